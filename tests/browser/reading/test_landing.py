"""On a phone, links, Back and a reload land where the player expects, and a keyboard works the drawer."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Calculator
from tests.browser.support import PHONE, serve
from tests.browser.tiny_site import LONG_TEXT, across, live_chances, search, tiny_project
from tests.sites import build, write_files

TERMS = f"""# Terms

<!-- rules: calculator tiny/leap -->

[Jump to prone](#term-prone), [this page](terms.md), [other terms](others.md)

{LONG_TEXT}

<details id="term-prone"><summary>Prone</summary><p>You crawl.</p>
<details><summary>Standing up</summary><p id="standing">It costs half your speed.</p></details></details>

[Onward](others.md), [back to the top](terms.md)

{LONG_TEXT}
"""
OTHERS = """# Others

<a href="../terms/#term-prone">prone</a>, <a href="../terms/#standing">standing</a>

<details id="term-prone"><summary>Prone here</summary><p>Another game's.</p></details>
"""


@pytest.fixture(scope="module", params=["swapped", pytest.param("loaded", marks=pytest.mark.long)])
def built(request, tmp_path_factory):
    project = tiny_project(tmp_path_factory.mktemp("p"), look=True, keep_alive=request.param == "swapped")
    write_files(project, {"docs/terms.md": TERMS, "docs/others.md": OTHERS})
    return build(project, project / "site")


@pytest.fixture
def host(page, built):
    page.set_viewport_size(PHONE)
    with serve(built, "/a/") as host:
        yield host


def link(page, name):
    return page.locator("article").get_by_role("link", name=name, exact=True)


def expect_title(page, title):
    expect(page.locator("main h1")).to_have_text(title)


def expect_at(page, element, top):
    is_there = "([element, top]) => Math.abs(element.getBoundingClientRect().top - top) < 2"
    page.wait_for_function(is_there, arg=[element.element_handle(), top], timeout=5000)


def test_an_anchor_opens_the_folds_that_it_is_or_is_in(page, host):
    page.goto(f"{host.url}terms/#standing")
    expect(page.locator("#standing")).to_be_in_viewport()
    page.goto(f"{host.url}others/")
    link(page, "standing").click()
    expect(page.locator("#standing")).to_be_in_viewport()
    page.go_back()
    link(page, "prone").click()
    expect(page.get_by_text("You crawl.")).to_be_in_viewport()
    expect(page.locator("#standing")).to_be_hidden()
    link(page, "Onward").click()
    expect_title(page, "Others")
    expect(page.get_by_text("Another game's.")).to_be_hidden()


def test_back_and_reload_put_the_same_thing_under_the_thumb(page, host):
    calculator = Calculator.open(page, f"{host.url}terms/?c1.you.agility=5")
    calculator.unfold("How this is worked out")
    page.get_by_text("Prone", exact=True).click()
    onward = link(page, "Onward")
    onward.evaluate("link => link.scrollIntoView({ block: 'center' })")
    top = onward.bounding_box()["y"]
    onward.click()
    expect_title(page, "Others")
    assert page.evaluate("scrollY") == 0

    for move in (page.go_back, page.reload):
        move()
        expect_at(page, onward, top)
        # What Python writes may be of any height, and Safari doesn't make up for it.
        page.add_style_tag(content="* { overflow-anchor: none }")
        calculator.settle().slot("working").evaluate("slot => slot.innerHTML += '<p>More</p>'.repeat(9)")
        expect_at(page, onward, top)
        expect(calculator.slot("working")).to_be_visible()
        expect(page.get_by_text("You crawl.")).to_be_visible()
        expect(page.locator("#standing")).to_be_hidden()


def test_links_and_back_within_a_page_keep_its_inputs(page, host):
    page.goto(f"{host.url}terms/")
    live_chances(page, 4)
    link(page, "Jump to prone").click()
    expect(page.get_by_text("You crawl.")).to_be_in_viewport()
    link(page, "back to the top").click()
    expect(page.locator("main h1")).to_be_in_viewport()
    assert live_chances(page) == across(4)

    live_chances(page, 7)
    page.go_back()
    expect(page).to_have_url(f"{host.url}terms/?c1.you.agility=7#term-prone")
    expect(page.get_by_text("You crawl.")).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_text("You crawl.")).to_be_hidden()
    assert live_chances(page) == across(7)


def test_a_link_that_another_script_has_handled_is_left_alone(page, host):
    page.goto(f"{host.url}terms/")
    page.evaluate("document.addEventListener('click', (event) => event.preventDefault())")
    link(page, "Jump to prone").click()
    assert page.url == f"{host.url}terms/"
    expect(page.get_by_text("You crawl.")).to_be_hidden()


def test_materials_search_forgets_the_old_scroll_position_and_keeps_the_inputs(page, host):
    def open_result(word):
        page.evaluate("scrollTo(0, 900)")
        page.locator("header label[for=__search]").first.click()
        expect(page.locator("body")).to_have_attribute("data-md-scrolllock", "")
        search(page, word).click()
        expect(page.locator("#__search")).not_to_be_checked()
        # Material scrolls back a moment after its search has closed.
        page.clock.run_for(1000)

    page.clock.install()
    page.goto(f"{host.url}terms/")
    live_chances(page, 4)
    open_result("crawl")
    assert page.evaluate("scrollY") == 0
    assert live_chances(page) == across(4)
    page.reload()
    open_result("Tales")
    expect_title(page, "Tales")
    assert page.evaluate("scrollY") == 0


def test_a_keyboard_opens_and_closes_the_drawer_and_skips_it_while_closed(page, host):
    def tab(times):
        stops = []
        for _ in range(times):
            page.keyboard.press("Tab")
            stops.append(page.evaluate("Boolean(document.activeElement.closest('.md-sidebar--primary'))"))
        return stops

    menu = page.get_by_role("button", name="Menu")
    page.goto(f"{host.url}lore/old-tales/")
    assert not any(tab(12))
    menu.press("Enter")
    expect(menu).to_have_attribute("aria-expanded", "true")
    assert all(tab(5))
    page.keyboard.press("Escape")
    expect(page.locator("#__drawer")).not_to_be_checked()
    expect(menu).to_be_focused()

    page.keyboard.press("Space")
    expect(page.locator(":focus")).to_have_text("Lore")
    page.keyboard.press("Enter")
    tab(3)
    expect(page.locator(":focus")).to_be_in_viewport()
    page.locator(".md-sidebar--primary").get_by_role("link", name="Others").press("Enter")
    expect_title(page, "Others")
    expect(menu).to_have_attribute("aria-expanded", "false")


def test_our_own_search_opens_a_rule_at_its_top_and_keeps_the_situation(page, site):
    def look_up(word):
        page.evaluate("scrollTo(0, 1500)")
        page.keyboard.press("/")
        page.keyboard.type(word)
        expect(page.get_by_role("dialog").get_by_text(word).first).to_be_visible()
        page.keyboard.press("Enter")
        expect(page.locator("main h1")).to_contain_text(word)
        expect(page.locator("main h1")).to_be_in_viewport()

    page.set_viewport_size(PHONE)
    with serve(site, "/odds/", not_found_page=True) as host:
        grapple = Calculator.open(page, f"{host.url}maneuvers/grapple.html").enter("free_hand", "false")
        page.locator("main h1").click()
        look_up("Grapple")
        expect(grapple.control("free_hand")).not_to_be_checked()
        look_up("Shove")
        assert page.evaluate("scrollY") == 0

        page.goto(f"{host.url}no/such/page.html", wait_until="commit")
        expect(page.get_by_role("link", name="Go to the home page")).to_have_attribute("href", "/odds/")
        page.wait_for_function("document.readyState === 'complete'")
        look_up("Shove")
