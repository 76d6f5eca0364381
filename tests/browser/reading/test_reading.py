"""The site as a rulebook, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from rules_py.compiler import load_games
from tests.browser.player import Calculator
from tests.browser.support import KEPT_FOR_HOURS, NO_PYTHON, PHONE, serve
from tests.sites import ACTIONS

GAMES = load_games()


@pytest.fixture(scope="module")
def host(site):
    with serve(site, headers=KEPT_FOR_HOURS) as running:
        yield running


@pytest.fixture(scope="module")
def host_without_python(site):
    with serve(site, faults=NO_PYTHON) as running:
        yield running


@pytest.fixture
def phone(page):
    page.set_viewport_size(PHONE)
    return page


@pytest.fixture
def phone_without_scripts(browser):
    context = browser.new_context(viewport=PHONE, java_script_enabled=False)
    yield context.new_page()
    context.close()


def bottom(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


#: Where things are as the page opens, and then after each of the two links at its foot.
PLACES = """() => {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const after = (part, selector) => {
    const { x, y, width, height } = box(`[data-show=${part}]`);
    document.elementFromPoint(x + width / 2, y + height / 2).click();
    return box(selector).top;
  };
  const [foot, answer] = [box("[data-show=rule]"), box("[data-slot=answer] > :first-child")];
  const reached = [after("rule", "[data-rule]"), after("odds", "[data-calculator]")];
  return [answer.bottom, foot.top, foot.bottom, ...reached];
}"""


def test_every_first_screen_has_the_answer_with_the_rule_and_the_calculator_a_tap_away(
    phone_without_scripts, host
):
    for action in ACTIONS:
        phone_without_scripts.goto(f"{host.url}{action}.html")
        answer_bottom, foot_top, foot_bottom, rule, calculator = phone_without_scripts.evaluate(PLACES)
        assert answer_bottom <= foot_top < foot_bottom <= PHONE["height"], action
        assert 48 <= rule < PHONE["height"] / 2 and 48 <= calculator < 100, action


def test_going_to_the_rule_keeps_the_inputs_and_adds_no_step_to_back(phone, host):
    phone.goto(host.url + "maneuvers/index.html")
    shove = Calculator.open(phone, host.url + "maneuvers/shove.html").enter("foe.advantage", "true").wait()
    phone.locator("[data-show=rule]").click()
    expect(phone.locator("[data-rule] h2").first).to_be_in_viewport()
    phone.locator("[data-show=odds]").click()
    expect(shove.control("foe.advantage")).to_be_checked()
    phone.go_back()
    expect(phone).to_have_url(host.url + "maneuvers/index.html")


@pytest.mark.parametrize(
    ("action", "numbers"), [("maneuvers/shove", ["20 ft", "10 ft"]), ("maneuvers/hide", ["Dash"])]
)
def test_the_small_table_gives_the_numbers(phone_without_scripts, host, action, numbers):
    phone_without_scripts.goto(f"{host.url}{action}.html")
    for number in numbers:
        expect(phone_without_scripts.locator(".ro-glance")).to_contain_text(number)


def test_the_big_number_of_an_attack_is_its_damage(phone_without_scripts, host):
    for action in ("maneuvers/attack", "classic/melee-attack", "opposed/attack", "srd-5.1/attack"):
        phone_without_scripts.goto(f"{host.url}{action}.html")
        expect(phone_without_scripts.locator(".ro-big")).to_have_attribute("data-amount", "damage")
    phone_without_scripts.goto(f"{host.url}maneuvers/grapple.html")
    expect(phone_without_scripts.locator(".ro-big")).to_have_text("57%")


def test_the_home_page_starts_with_the_games(phone_without_scripts, host):
    phone_without_scripts.goto(host.url)
    assert bottom(phone_without_scripts.locator(".ro-games")) <= PHONE["height"]


@pytest.mark.parametrize("game", ["maneuvers", "classic", "opposed", "srd-5.1"])
def test_an_overview_leads_to_every_action_and_each_term_opens_in_place(phone, host_without_python, game):
    address = f"{host_without_python.url}{game}/index.html"
    phone.goto(address)
    assert bottom(phone.locator(".ro-quick ul").nth(2)) <= PHONE["height"]
    links = phone.locator(".ro-quick li > a, .ro-questions a").evaluate_all("all => all.map((a) => a.href)")
    assert set(links) > {address.replace("index", action) for action in GAMES[game].actions}
    for entry in phone.locator(".ro-quick [data-opens]").all():
        entry.press("Enter")
        expect(phone.locator("dialog[open] h2")).to_have_text(entry.inner_text())
        phone.keyboard.press("Escape")
        expect(entry).to_be_in_viewport()
    assert phone.url == address


def test_a_term_opens_in_place_even_with_a_double_tap_and_its_links_lead_on(phone, host_without_python):
    phone.goto(host_without_python.url + "maneuvers/shove.html")
    phone.locator(".ro-glance").get_by_role("link", name="prone").dblclick()
    preview = phone.get_by_role("dialog", name="Prone")
    expect(preview).to_be_visible()
    assert "shove.html" in phone.url
    preview.get_by_role("link", name="Break").first.press("Enter")
    expect(phone.locator("h1")).to_contain_text("Break")
    expect(preview).to_be_hidden()


def test_a_double_tap_on_the_menu_shows_this_games_pages(phone, host_without_python):
    phone.goto(host_without_python.url + "maneuvers/shove.html")
    phone.get_by_role("button", name="Menu").dblclick(delay=100)
    expect(phone.locator(".ro-drawer").get_by_role("link", name="Grapple")).to_be_in_viewport()


@pytest.mark.parametrize("way", ["Back", "Close", "a link to this page", "reload"])
def test_leaving_a_preview_keeps_the_place_the_inputs_and_the_history(phone, host, way):
    phone.goto(host.url + "credits.html")
    address = host.url + "maneuvers/shove.html?you.overpower=9"
    shove = Calculator.open(phone, address).settle()
    term = phone.locator("[data-rule]").get_by_role("link", name="prone")
    term.evaluate("link => link.scrollIntoView({block: 'center'})")
    place = centre(term)
    term.press("Enter")
    preview = phone.get_by_role("dialog", name="Prone")
    expect(preview).to_be_visible()
    {
        "Back": phone.go_back,
        "Close": preview.get_by_role("button", name="Close").click,
        "a link to this page": preview.get_by_role("link", name="Shove").click,
        "reload": phone.reload,
    }[way]()
    expect(preview).to_be_hidden()
    phone.wait_for_function("!history.state.modal")
    expect(shove.settle().control("you.overpower")).to_have_value("9")
    assert (phone.url.split("&")[0], centre(term)) == (address, pytest.approx(place, abs=2))
    phone.go_back()
    expect(phone).to_have_url(host.url + "credits.html")
    phone.go_forward()
    expect(phone).to_have_url(re.compile(re.escape(address) + "(&|$)"))
    expect(shove.control("you.overpower")).to_have_value("9")


def test_a_second_tap_on_a_previews_link_is_dropped_even_after_a_page_load(phone, host_without_python):
    phone.add_init_script("Object.defineProperty(performance, 'timeOrigin', { value: 0 })")
    phone.add_init_script("Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 })")
    phone.goto(host_without_python.url + "maneuvers/index.html")
    phone.locator(".ro-quick").get_by_role("link", name="Prone").press("Enter")
    tap = centre(phone.get_by_role("dialog").get_by_role("link", name="Shove"))
    phone.mouse.click(*tap)
    expect(phone.locator("h1")).to_contain_text("Shove")
    for arrive in (lambda: None, phone.reload):
        arrive()
        phone.evaluate("document.addEventListener('mousedown', () => { window.tapped = true })")
        phone.mouse.click(*tap)
        assert not phone.evaluate("window.tapped")


def test_on_a_wide_screen_a_terms_tile_has_its_start_and_a_preview_leaves_forward_alone(
    page, host_without_python
):
    page.goto(host_without_python.url + "maneuvers/index.html")
    page.goto(host_without_python.url + "credits.html")
    page.go_back()
    tile = page.locator(".ro-quick li", has=page.get_by_role("link", name="Prone"))
    expect(tile.get_by_text("Knocked down, as by a Shove")).to_be_visible()
    tile.click()
    page.keyboard.press("Escape")
    page.go_forward()
    expect(page).to_have_url(host_without_python.url + "credits.html")


def test_short_row_labels_stay_on_one_line(phone_without_scripts, host):
    phone_without_scripts.goto(host.url + "classic/damage.html")
    lines = """cells => cells.map((cell) => {
        const range = new Range();
        range.selectNodeContents(cell);
        return range.getClientRects().length;
    })"""
    assert phone_without_scripts.locator(".ro-glance th").evaluate_all(lines) == [1, 1, 1, 1]


def test_a_ruling_is_marked_where_it_appears_and_opens_in_place(phone, host_without_python):
    phone.goto(host_without_python.url + "maneuvers/double-strike.html")
    words = phone.locator('[data-rule] [data-opens="maneuvers/ruling.double_strike"]').first
    assert words.evaluate("link => getComputedStyle(link, '::after').content") == '"ruling"'
    words.click()
    expect(phone.get_by_role("dialog", name="Double-strike")).to_contain_text("your GM may differ")


def test_every_link_that_opens_in_place_has_its_text_on_the_page(site):
    for file in site.rglob("*.html"):
        html = file.read_text(encoding="utf-8")
        for piece in html.split('<a href="')[1:]:
            if opens := piece.partition(">")[0].partition('data-opens="')[2]:
                assert f'data-preview="{opens}' in html, file.name


@pytest.mark.parametrize(
    "action",
    [
        "maneuvers/grapple",
        *[pytest.param(each, marks=pytest.mark.long) for each in ("classic/ranged-attack", "opposed/attack")],
    ],
)
def test_no_control_moves_when_it_is_tapped(tab, action):
    phone = tab.page
    phone.set_viewport_size(PHONE)
    calculator = tab.open(f"{action}.html").settle()
    for fold in ("Situation", "I already rolled", "Rulings"):
        calculator.unfold(fold)
    for control in calculator.root.locator("[type=checkbox], [type=radio], [data-step]:last-child").all():
        control.evaluate("control => control.scrollIntoView({block: 'center'})")
        place = centre(control)
        for _ in range(2):
            phone.mouse.click(*place)
            phone.wait_for_function("!document.querySelector('[data-stale]')")
            assert centre(control) == pytest.approx(place, abs=1.5), control.evaluate("it => it.outerHTML")


def test_a_control_stays_when_the_answer_shrinks_at_the_top_of_the_page(tab):
    tab.page.set_viewport_size({"width": 360, "height": 1400})
    escape = tab.open("maneuvers/escape.html?you.overpower=x&grips=y", "error")
    escape.enter("grips", "15")
    place = centre(escape.control("you.overpower"))
    escape.enter("you.overpower", "3").settle()
    assert centre(escape.control("you.overpower")) == pytest.approx(place, abs=1.5)


def test_a_lone_field_takes_the_full_width_and_one_that_can_be_negative_has_no_number_pad(
    phone_without_scripts, host
):
    page = phone_without_scripts
    page.goto(host.url + "maneuvers/dash.html")
    speed = page.locator('[name="you.speed"]')
    assert speed.locator("..").bounding_box()["width"] > 280
    expect(speed).to_have_attribute("inputmode", "numeric")
    page.goto(host.url + "maneuvers/shove.html")
    assert page.locator("[name=rolled]").get_attribute("inputmode") is None
