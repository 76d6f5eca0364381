"""A page shows what its reader needs: nothing of the table at first, and then one line of it."""

import json
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.browser.player import PATIENCE, Calculator
from tests.browser.support import NO_PYTHON, serve
from tests.browser.table_player import BETWEEN_TAPS_MS, Player, stored_table

PHONE = {"width": 360, "height": 640}
BRAK = ("Brak", "you", {"hp": "30", "overpower": "+7"})
BANDIT = ("Bandit", "foe", {"hp": "11", "fortitude": "+1"})
LONG_NAME = ("Brakka Stonefist, Warden of the Northern Marches", "you", {"hp": "9"})
#: Whatever is in sight, and has less room than its text needs.
CUT_SHORT = """() => [
  ...document.querySelectorAll("article :is(button, button *, select[name], legend *, td)")]
  .filter((each) => each.checkVisibility()).flatMap((each) => {
    if (!(each instanceof HTMLSelectElement))
      return each.clientWidth && each.scrollWidth > each.clientWidth + 1 ? each.textContent : [];
    // A phone's font has about 7.5 px to a letter, whatever fonts this machine has.
    return [...each.options].map(({ text }) => text)
      .filter((text) => text.length * 7.5 > each.clientWidth - 32);
  })"""


def is_uncovered(target):
    return target.evaluate(
        """(target) => {
          const { x, top, bottom, width } = target.getBoundingClientRect();
          const isOnTop = (y) => target.contains(document.elementFromPoint(x + width / 2, y));
          return isOnTop(top + 2) && isOnTop(bottom - 2);
        }"""
    )


def test_from_the_home_page_to_a_grapple_with_no_scrolling(tab):
    page = tab.page
    page.set_viewport_size(PHONE)
    tab.open("index.html")
    for name, heading in (("Maneuvers", "Maneuvers"), ("Grapple", "Grapple")):
        link = page.locator("article").get_by_role("link", name=name, exact=True).first
        assert is_uncovered(link)
        link.click()
        expect(page.locator("h1")).to_contain_text(heading)
    grapple = Calculator(page).wait()
    for name, text in (("you.overpower", "5"), ("foe.fortitude", "3")):
        assert is_uncovered(grapple.control(name))
        grapple.enter(name, text)
    assert grapple.wait().chances()["grappled"] == Fraction(229, 400)
    assert page.evaluate("scrollY") == 0
    expect(page.locator("[data-assumed], [data-creature]")).to_have_count(0)
    assert grapple.root.get_by_role("button").all_text_contents() == [
        *"−+" * 3,
        "Reset",
        "Copy link",
        "Add creatures",
    ]
    expect(page.get_by_role("button", name="Undo")).to_have_count(0)


@pytest.mark.parametrize("game", ["opposed", "srd-5.2"])
def test_an_overview_starts_with_the_ways_in(tab, game):
    tab.page.set_viewport_size(PHONE)
    tab.open(f"{game}/attack.html").page.locator(".ro-game").click()
    ways = tab.page.locator(".ro-questions a")
    expect(ways).to_have_count(6 if game == "srd-5.2" else 4)
    assert all(
        map(
            is_uncovered,
            [*ways.all(), tab.page.locator(".ro-quick").get_by_role("link", name="Attack", exact=True)],
        )
    )


def test_a_recipe_has_no_table(tab):
    expect(tab.open("cookbook/two-dice.html").root.get_by_text("Add creatures")).to_have_count(0)


def test_a_reset_can_be_undone_on_a_plain_page(tab):
    grapple = tab.open("maneuvers/grapple.html").enter("you.overpower", "9")
    Player(tab.page).tap("Reset").undo()
    expect(grapple.control("you.overpower")).to_have_value("9")


def test_a_closed_fold_says_what_it_holds_and_then_what_is_set(tab):
    grapple = tab.open("maneuvers/grapple.html")
    summary = grapple.root.locator("[data-fold=situation] > summary")
    expect(summary).to_contain_text("advantage, hands, reach", use_inner_text=True)
    grapple.enter("foe.dodging", "true").enter("in_reach", "false")
    summary.click()
    expect(summary).to_contain_text("The foe is dodging · The foe is in your reach: no", use_inner_text=True)


def test_the_line_stays_in_sight_as_a_fights_move_is_applied(sit, tab):
    tab.page.set_viewport_size(PHONE)
    player, fight = sit("maneuvers/fight.html", BRAK, BANDIT)
    fight.root.locator("[data-move=dodge]").scroll_into_view_if_needed()
    player.apply("Attack", "7")
    line = tab.page.locator(".ro-seats__opener")
    expect(line).to_have_text("Brak 30 against Bandit 4/11")
    assert is_uncovered(line)


def test_a_fights_move_leads_to_its_page_with_the_same_numbers(sit, tab):
    _, fight = sit("maneuvers/fight.html", BRAK, ("Knight", "foe", {"armor_break_value": "15"}))
    fight.root.get_by_role("link", name="Break its armor").click()
    expect(tab.page.locator("h1")).to_contain_text("Break")
    # With disadvantage, +5 reaches 15 when both dice show 10 or more.
    assert Calculator(tab.page).wait().chances()["too_weak"] == 1 - Fraction(11, 20) ** 2
    expect(tab.page.get_by_text("came with the link")).to_have_count(0)


def test_compare_has_its_best_three_on_the_first_screen_and_no_empty_heading(sit, tab):
    tab.page.set_viewport_size(PHONE)
    _, compare = sit("maneuvers/compare.html", BRAK, BANDIT)
    assert all(map(is_uncovered, compare.root.locator("[data-lines=ranked] summary").all()[:3]))
    expect(compare.root.get_by_text("Get the better of it")).to_be_visible()
    expect(
        compare.enter("foe.size", "large")
        .enter("you.size", "tiny")
        .wait()
        .root.get_by_text("Get the better of it")
    ).to_be_hidden()


def test_the_fight_asks_about_conditions_once(sit, tab):
    wrestler = ("Brak", "you", {"hp": "6", "overpower": "+15", "sleight": "-5", "destruction": "-5"})
    _, fight = sit("maneuvers/fight.html", wrestler, ("Bandit", "foe", {"hp": "5"}))
    answer = fight.root.get_by_role("button", name="As in fifth edition")
    expect(answer).to_contain_text("You win", timeout=PATIENCE)
    promised = answer.locator("small").inner_text()
    answer.click()
    expect(fight.root.locator("[data-move=grapple]")).to_be_visible(timeout=PATIENCE)
    assert " ".join(fight.wait().answer.inner_text().split()).startswith(promised.removesuffix("."))
    fight.enter("ruling.conditions", "none")
    compare = tab.open("maneuvers/compare.html")
    expect(compare.slot("question")).to_contain_text("Grapple and Shove gain nothing")
    expect(compare.slot("question").get_by_role("button")).to_have_count(0)


def test_a_friend_gets_the_senders_numbers_from_a_line_of_compare(sit):
    _, compare = sit("maneuvers/compare.html", BRAK, BANDIT)
    link = compare.root.locator("[data-line=shove] a[data-page]").get_attribute("href")
    _, shove = sit(f"maneuvers/{link}", ("Mira", "you", {"overpower": "+1"}))
    assert shove.chances()["shoved"] == Fraction(295, 400)
    expect(shove.root).to_contain_text("came with the link")


def test_plus_stops_at_full_hit_points(sit):
    player, attack = sit("maneuvers/attack.html", BRAK, (*BANDIT, {"hp": "10"}))
    for _ in range(3):
        player.tap("Foe Hit points: more")
    expect(attack.control("foe.hp")).to_have_value("11")
    assert player.chips() == ["Brak 30", "Bandit 11"]


@pytest.mark.parametrize(
    ("pasted", "stepped"),
    [("+7 (1d8+3)", "+8 (1d8+3)"), ("1d20+7", "1d20+8"), ("Axe +1 +7, 1d8+3", "Axe +1 +8, 1d8+3")],
)
def test_plus_works_on_a_pasted_total(tab, pasted, stepped):
    attack = tab.open("classic/melee-attack.html").enter("you.attack", pasted)
    Player(tab.page).tap("You Attack bonus: more")
    expect(attack.control("you.attack")).to_have_value(stepped)
    assert attack.wait().chances()["hit"] == Fraction(15, 20)


@pytest.mark.parametrize(
    ("choice", "chips"),
    [
        ("Replace my table", ["Brak 30", "Bandit 11"]),
        ("Add to my table", ["Brak 30", "Bandit 9", "Bandit 2 11"]),
    ],
)
def test_an_import_asks_whether_it_replaces_or_adds(sit, choice, chips):
    player, _ = sit("maneuvers/attack.html", BRAK, ("Bandit", "foe", {"hp": "9"}))
    expect(player.bring_in(stored_table("maneuvers", BRAK, BANDIT).encode())).to_contain_text("replace")
    assert player.tap(choice).chips() == chips
    assert player.undo().chips() == ["Brak 30", "Bandit 9"]


def test_a_duplicated_tab_has_an_undo_of_its_own(page, site):
    with serve(site, faults=NO_PYTHON) as host:
        page.goto(f"{host.url}maneuvers/attack.html")
        Player(page).add("foe", "Ogre").close()
        copy = page.context.new_page()
        copied = page.evaluate("JSON.stringify({ ...sessionStorage })")
        copy.add_init_script(f"Object.assign(sessionStorage, JSON.parse({json.dumps(copied)}))")
        copy.goto(page.url)
        Calculator(copy).enter("foe.ac", "19")
        page.reload()
        expect(Player(page).button("Undo", exact=False)).to_have_text("Undo Added Ogre")


@pytest.mark.parametrize(
    "address", ["maneuvers/double-strike", "opposed/attack", "srd-5.1/attack", "srd-5.2/compare"]
)
def test_nothing_is_cut_short_on_a_phone(sit, tab, address):
    tab.page.set_viewport_size(PHONE)
    player, calculator = sit(f"{address}.html", LONG_NAME, ("Other", "you", {"hp": "9"}), BANDIT)
    calculator.enter("foe.hp", "5")
    calculator.root.evaluate(
        "form => form.querySelectorAll('.ro-fold').forEach((fold) => { fold.open = true })"
    )
    calculator.settle()
    player.reach("Table")
    assert tab.page.evaluate(CUT_SHORT) == []
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_back_closes_the_menu(tab):
    page = tab.page
    page.set_viewport_size(PHONE)
    tab.open("maneuvers/grapple.html")
    page.locator(".ro-menu").click()
    expect(page.locator("#__drawer")).to_be_checked()
    page.go_back()
    expect(page.locator("#__drawer")).not_to_be_checked()
    expect(page.locator("h1")).to_contain_text("Grapple")

    page.wait_for_timeout(BETWEEN_TAPS_MS)
    page.locator(".ro-menu").click()
    page.locator(".ro-drawer").get_by_role("link", name="Shove").click()
    expect(page.locator("h1")).to_contain_text("Shove")
    page.go_back()
    expect(page.locator("h1")).to_contain_text("Grapple")
    expect(page.locator("#__drawer")).not_to_be_checked()
