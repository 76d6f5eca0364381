"""The whole table as one battle, in the game of tests/brawl.py, on a phone."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.brawl import BRAWL
from tests.browser.player import Calculator
from tests.browser.support import serve
from tests.browser.table_player import Player
from tests.saved_tables import saved_table
from tests.sites import TINY_GAME, build_once, write_files

PIP, BANDIT = ("Pip", "you", {}), ("Bandit", "foe", {})
OGRE = ("Ogre", "foe", {"numbers": {"size": "large", "hp": "9"}})


@pytest.fixture
def start(page, tmp_path_factory):
    files = {name: text for name, text in TINY_GAME.items() if not name.startswith("rules/")} | BRAWL
    site = build_once(tmp_path_factory, "brawl", lambda: write_files(tmp_path_factory.mktemp("brawl"), files))
    page.set_viewport_size({"width": 360, "height": 740})
    with serve(site) as host:

        def start(name, *creatures):
            page.goto(host.url)
            stored = ["rules-and-odds:/:brawl", saved_table("brawl", *creatures)]
            page.evaluate("([key, text]) => localStorage.setItem(key, text)", stored)
            return Player(page), Calculator.open(page, f"{host.url}brawl/{name}.html")

        yield start


def test_a_typed_grip_is_the_foes_goes_into_links_and_ends_with_its_holder(start, browser):
    player, compare = start("compare", PIP, OGRE, BANDIT)
    compare.enter("you.grips", "17")
    assert player.pick("Bandit").chances()["escape.free"] == Fraction(1, 4)
    expect(player.chip("Pip")).to_have_text("Pip grips 17 by Ogre")
    with browser.new_context(service_workers="block") as friend:
        link = compare.root.locator("a[data-page=escape]").evaluate("(link) => link.href")
        assert Calculator.open(friend.new_page(), link).chances()["free"] == Fraction(1, 4)
    player.tap("Table").dialog.get_by_label("Hit points of Ogre").fill("-9")
    player.close()
    expect(player.chip("Pip")).to_have_text("Pip")
    assert compare.wait().chances()["escape.free"] == Fraction(1, 2)
    player.undo()
    assert player.chips() == ["Pip grips 17 by Ogre", "Ogre 9", "Bandit"]


def test_a_push_moves_the_table_and_a_new_fight_keeps_only_wear(start):
    player, compare = start("compare", ("Pip", "you", {"state": {"armor": "1", "hp": "3"}}), BANDIT)
    player.apply("Shove", outcome="Shoved")
    expect(compare.control("distance")).to_have_value("15")
    expect(compare.slot("gist:punch")).to_have_text("It is too far.")
    player.tap("Apply Shove").dialog.get_by_label("Which").select_option("prone")
    player.tap("Shoved")
    expect(player.chip("Bandit")).to_have_text("Bandit prone")
    player.tap("Table").tap("New fight")
    table = player.exported()
    assert (table["creatures"][0]["state"], "distance" in table) == ({"armor": "1"}, False)
    player.undo()
    expect(compare.control("distance")).to_have_value("15")


def test_an_ability_has_a_line_and_is_applied_one_roll_at_a_time(start):
    abilities = {
        "<b>Jab": {"action": "punch", "damage": "3"},
        "Flurry": {"makes": "<b>Jab, <b>Jab", "uses": "1"},
    }
    player, compare = start("compare", ("Pip", "you", {"abilities": abilities}), OGRE)
    expect(compare.slot("gist::Flurry")).to_have_text("Damage: 3")
    player.tap("Apply Flurry")
    for damage in "32":
        expect(player.dialog.get_by_label("Damage")).to_have_value("")
        player.dialog.get_by_label("Damage").fill(damage)
        player.tap("Apply")
    expect(player.chip("Ogre")).to_have_text("Ogre 4/9")
    expect(compare.slot("gist::Flurry")).to_have_text("No use of it is left.")
    compare.wait().follow_line("<b>Jab")
    expect(player.page.locator("[data-lines]")).to_have_count(0)
    assert Calculator(player.page).wait().means()["damage"] == Fraction(3, 2)


def test_an_actions_page_offers_an_abilitys_numbers_and_keeps_the_creatures_own(start):
    player, punch = start(
        "punch", ("Pip", "you", {"abilities": {"Slam": {"action": "punch", "damage": "8"}}}), OGRE
    )
    player.tap("Slam")
    assert punch.wait().means()["damage"] == 4
    assert player.exported()["creatures"][0]["numbers"] == {}
