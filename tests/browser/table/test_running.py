"""Running a fight on a phone. No test rests on how the dice fall."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import PATIENCE, Calculator
from tests.browser.reading.test_accessibility import AXE, VIOLATIONS
from tests.browser.run_player import Runner
from tests.browser.support import PHONE, serve
from tests.browser.table_player import stored_table

HERO = {"hp": "20", "ac": "11", "attack": "+0", "damage": "1d6"}
PAIR = [("Brak", "you", HERO), ("Ogre", "foe", HERO)]


@pytest.fixture
def url(page, site):
    page.set_viewport_size(PHONE)
    with serve(site) as host:
        yield host.url


@pytest.fixture
def run(tab):
    """Opens the Run page of the shared tab with these creatures, who act as listed."""

    def run(*creatures):
        tab.page.set_viewport_size(PHONE)
        text = stored_table("srd-5.1", *creatures)
        tab.page.evaluate("(text) => localStorage['rules-and-odds:/some/deep/path/:srd-5.1'] = text", text)
        tab.follow("srd-5.1/run.html?start&order=listed")
        return Runner(tab.page).start()

    return run


def gather(player, *names):
    for name in names:
        player.tap(f"Add {name}")
    expect(player.page.locator("[data-creature]")).to_have_count(len(names), timeout=PATIENCE)


def plan_fifth_edition(player):
    player.page.get_by_role("combobox", name="Level", exact=True).select_option("5")
    player.taps += 2
    gather(player, "Fighter", "Rogue", "Cleric", "Wizard")
    for typed in ("young green dragon", "4 kobolds"):
        player.tap("Add foes")
        player.page.keyboard.insert_text(typed)
        player.tap("Add")
        expect(player.dialog).to_be_hidden()


def plan_opposed(player):
    gather(player, "Sample knight", "Sample duelist", "Sample mystic", "Sample knight")
    player.tap("Add foes").tap("Add Sample brute").tap("More").tap("More").tap("Add Sample bandit")
    expect(player.page.locator("[data-creature]")).to_have_count(8, timeout=PATIENCE)
    player.close()


def make_tough(runner, hp, *names):
    """So that three rounds can't end the fight."""
    runner.tap("Table")
    for name in names:
        runner.dialog.get_by_label(f"Hit points of {name}", exact=True).fill(hp)
    runner.close().wait()
    assert sum(f"{hp}/{hp}" in each for each in runner.order()) == len(names)


def play_round(runner, number):
    """Each turn starts with its first move rolled, and the routine plays whatever is left."""
    while (turn := runner.turn()).startswith(f"Round {number} "):
        runner.taps = 0
        if runner.moves.get_by_role("button", name="Roll").count():
            runner.step("Roll")
        if runner.moves.get_by_role("button", name="Apply to all").count():
            runner.step("Apply to all")
        if runner.turn() == turn:
            runner.step("Play turn")
        assert runner.turn() != turn and runner.taps <= 4


@pytest.mark.parametrize(
    ("game", "plan", "tough"),
    [
        ("srd-5.1", plan_fifth_edition, ("900", "Fighter 5", "Young Green Dragon")),
        ("opposed", plan_opposed, ("300", "Sample knight", "Sample brute")),
    ],
)
def test_a_fight_is_planned_and_run_for_three_rounds_through_a_reload_and_a_second_tab(
    page, url, game, plan, tough
):
    Calculator.open(page, f"{url}{game}/encounter.html")
    runner = Runner(page)
    plan(runner)
    runner.press(page.get_by_role("link", name="Start", exact=True))
    runner.start()
    assert runner.taps <= 12
    make_tough(runner, *tough)
    play_round(runner, 1)
    before = runner.screen()
    page.reload()
    assert runner.wait().screen() == before
    play_round(runner, 2)
    second = Runner(page.context.new_page())
    second.page.set_viewport_size(PHONE)
    second.page.goto(page.url)
    assert second.wait().screen() == runner.screen()
    play_round(second, 3)
    expect(page.locator("[data-slot=turn]")).to_have_text(second.turn(), timeout=PATIENCE)
    assert runner.wait().screen() == second.screen()
    expect(page.locator("[data-slot=chance] [data-estimate]")).to_be_visible(timeout=PATIENCE)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_defenses_run_out_and_come_back(page, url):
    creatures = [("A", "you", {}), ("B", "you", {}), ("Orc", "foe", {"hp": "50"})]
    text = json.dumps(stored_table("opposed", *creatures))
    page.add_init_script(f"localStorage['rules-and-odds:/:opposed'] ??= {text}")
    page.goto(f"{url}opposed/run.html?start&order=listed")
    runner = Runner(page).start()

    def lands():
        return int(re.search(r"Lands (\d+)%", runner.row("Attack").text_content())[1])

    defended = lands()
    runner.type_result("Attack").step("Miss")
    page.reload()
    assert "defended 1" in runner.wait().order()[2]
    assert lands() > defended
    runner.step("Next")
    assert "defended" not in runner.order()[2]


def test_a_typed_result_can_be_mended_undone_and_ends_the_fight(run):
    runner = run(*PAIR)
    runner.type_result("Attack", "7x").tap("Hit")
    expect(runner.dialog.get_by_role("alert")).to_contain_text("whole number")
    expect(runner.dialog.get_by_label("Damage taken")).to_have_value("7x")
    runner.dialog.get_by_label("Damage taken").fill("7")
    assert runner.step("Hit").order()[1] == "Ogre (foe) 13/20"
    assert runner.undo().wait().screen()[:2] == (
        "Round 1 Brak's turn",
        ["Brak (party) 20/20", "Ogre (foe) 20/20"],
    )
    runner.type_result("Attack", "20").step("Hit", "over")
    assert runner.turn() == "Round 1 The party has won"
    runner.tap("New fight", exact=False).wait("empty")
    assert "run" not in runner.exported()


def test_a_creature_is_corrected_from_the_order(run):
    runner = run(*PAIR).tap("Ogre", exact=False)
    expect(runner.dialog.get_by_label("Hit points now")).to_have_value("20")
    runner.dialog.get_by_label("Hit points now").fill("-7")
    runner.dialog.locator("[name=prone]").check()
    expect(runner.dialog.get_by_label("Hit points now")).to_have_value("13")
    assert runner.close().wait().order()[1] == "Ogre (foe) 13/20, prone"


def test_typed_initiatives_outlast_a_newcomer(run):
    runner = run(*PAIR).tap("End the fight").wait("starting")
    runner.moves.get_by_label("Ogre").fill("17")
    runner.tap("Add foes")
    runner.page.keyboard.insert_text("goblin")
    runner.tap("Add")
    expect(runner.moves.get_by_label("Goblin")).to_have_value("")
    expect(runner.moves.get_by_label("Ogre")).to_have_value("17")


def test_a_long_turn_shows_what_happened_last(run):
    brak = ("Brak the Bold, Warden of the Marches", "you", HERO | {"attacks": "4"})
    runner = run(brak, ("The Ogre from under the Old Bridge", "foe", HERO))
    for _ in range(3):
        runner.type_result("Attack", "1").step("Hit")
    hidden = (
        "(box) => box.firstElementChild.getBoundingClientRect().bottom - box.getBoundingClientRect().bottom"
    )
    assert runner.told.evaluate("(box) => box.scrollTop") > 0
    assert runner.told.evaluate(hidden) < 4  # its margin


def test_a_double_tap_is_one_step(run):
    runner = run(*PAIR)
    runner.pause()
    before = runner.changes()
    runner.button("Next", exact=False).evaluate("(button) => { button.click(); button.click(); }")
    expect(runner.page.locator("[data-slot=turn]")).to_contain_text("Ogre")
    assert runner.wait().changes() == before + 1


def test_a_tab_that_has_fallen_behind_applies_nothing(run):
    runner = run(*PAIR)
    # A page hears nothing of what it stores itself, so this is another tab's change that went unnoticed.
    change = {"version": 3, "id": "x", "time": 9e12, "tab": "other", "label": "Ogre"}
    change["steps"] = [{"id": "Ogre", "state": {"hp": "3"}}]
    key = "rules-and-odds:/some/deep/path/:srd-5.1:change:x"
    runner.page.evaluate("([key, text]) => localStorage[key] = text", [key, json.dumps(change)])
    runner.tap("Next", exact=False)
    expect(runner.page.locator("[data-said]")).to_contain_text("that tap did nothing")
    assert runner.wait().screen()[:2] == ("Round 1 Brak's turn", ["Brak (party) 20/20", "Ogre (foe) 3/20"])


def test_a_newcomer_joins_and_the_fight_survives_a_file(run):
    runner = run(*PAIR).step("Next")
    runner.tap("Add foes")
    runner.page.keyboard.insert_text("goblin")
    runner.tap("Add")
    expect(runner.page.locator("[data-edits]").last).to_have_text("Goblin (foe) 7/7")
    runner.wait().page.get_by_text("Initiative", exact=True).click()
    runner.page.locator("[data-slot=initiative]").get_by_label("Goblin").fill("9")
    before = runner.step("Set the order").screen()
    assert (before[0], before[1][0]) == ("Round 1 Ogre's turn", "Goblin (foe) 7/7")
    table = runner.exported() | {"encounters": {"Ambush": {"foes": []}}}
    runner.tap("End the fight").wait("starting")
    runner.bring_in(json.dumps(table).encode())
    runner.tap("Replace my table").close()
    assert runner.wait().screen() == before
    assert runner.exported()["encounters"] == table["encounters"]


@pytest.mark.skipif(not AXE.exists(), reason="axe-core is missing: run `npm ci`")
def test_axe_finds_nothing_in_a_fight(run):
    runner = run(*PAIR, ("Imp", "foe", HERO))
    runner.page.add_script_tag(path=AXE)
    expect(runner.page.locator("[data-best]").first).to_be_attached(timeout=PATIENCE)
    assert runner.page.evaluate(VIOLATIONS, None) == []
    runner.type_result("Attack")
    assert runner.page.evaluate(VIOLATIONS, None) == []
    runner.tap("Cancel")
