"""Planning an encounter on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PATIENCE
from tests.browser.support import PHONE
from tests.browser.table_player import Player

#: It hits half the time, and any hit drops a creature like it.
COIN = {"hp": "1", "ac": "11", "attack": "+0", "damage": "1"}


@pytest.fixture(autouse=True)
def phone(tab):
    tab.page.set_viewport_size(PHONE)


@pytest.mark.parametrize(("game", "count"), [("srd-5.2", 7), ("opposed", 7)])
def test_the_example_is_on_no_table_until_it_is_taken(tab, game, count):
    page, player = tab.page, Player(tab.page)
    root = tab.open(f"{game}/encounter.html").root
    expect(root.get_by_text("An example.")).to_be_in_viewport()
    expect(root.locator("[data-chance=win]")).to_be_in_viewport()
    assert not page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('rules-and-odds'))")
    player.tap("Use the example")
    expect(page.locator("[data-creature]")).to_have_count(count)
    expect(root.get_by_text("An example.")).to_have_count(0)
    expect(root.locator("[data-estimate]")).to_be_visible(timeout=PATIENCE)
    player.tap("Undo", exact=False)
    expect(root.get_by_text("An example.")).to_be_visible()


def test_four_heroes_a_boss_and_minions_take_12_taps_at_most(tab):
    page, player = tab.page, Player(tab.page)
    encounter = tab.open("srd-5.1/encounter.html")
    page.get_by_role("combobox", name="Level", exact=True).select_option("5")
    player.taps += 2
    for name in ("Fighter", "Rogue", "Cleric", "Wizard"):
        player.tap(f"Add {name}")
    expect(page.locator("[data-creature]")).to_have_count(4)
    for typed in ("young green dragon", "4 kobolds"):
        player.tap("Add foes")
        page.keyboard.insert_text(typed)
        player.tap("Add")
        expect(player.dialog).to_be_hidden()
    start = page.get_by_role("link", name="Start", exact=True)
    assert (len(player.chips()), player.taps + 1) == (9, 11)
    # 3,900 + 4 × 25, against four times 500, 750 and 1,100.
    expect(encounter.slot("figures")).to_contain_text("4,000 XP, which is within the High", timeout=PATIENCE)
    encounter.enter("order", "listed")
    assert start.get_attribute("href").endswith(
        "run.html?start&party=weakest&foes=spread&order=listed&distance=5"
    )
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_what_is_tuned_goes_on_the_table_and_can_be_undone(sit):
    player, encounter = sit("maneuvers/encounter.html?order=listed", ("A", "you", COIN), ("Imp", "foe", COIN))
    page, curve = player.page, player.page.locator("[data-curve]")
    encounter.unfold("Tune")
    page.get_by_label("What to change").select_option(label="How many Imps")
    page.get_by_label("Party wins (%)").fill("20")
    expect(curve).to_contain_text("from 500 fights", timeout=PATIENCE)
    with page.expect_download() as saved:
        player.tap("Save as CSV")
    assert saved.value.path().read_text().startswith("imp.count,win,")
    player.tap("Put 2 Imps on the table")
    assert player.chips() == ["A 1", "Imp 1", "Imp 2 1"]
    # You must drop one before either hits (4/7), and then the other goes first (1/3).
    assert float(encounter.wait().chances()["win"]) == pytest.approx(4 / 21, abs=0.025)
    expect(player.button("That is on the table")).to_be_disabled(timeout=PATIENCE)
    player.tap("Undo", exact=False)
    assert player.chips() == ["A 1", "Imp 1"]

    page.get_by_label("What to change").select_option(label="Hit points of Imp")
    page.get_by_label("From", exact=True).fill("3")
    page.get_by_label("To", exact=True).fill("3")
    player.tap("Put hit points 3 on the table")
    assert player.chips() == ["A 1", "Imp 3"]
