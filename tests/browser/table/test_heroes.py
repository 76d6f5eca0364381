"""Ready-made heroes on a phone. The numbers are from the class tables."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import Calculator
from tests.browser.support import PHONE, serve
from tests.browser.table_player import Player


def gather(player, level, *classes):
    player.page.get_by_role("combobox", name="Level", exact=True).select_option(str(level))
    for name in classes:
        player.tap(f"Add {name}")
    expect(player.page.locator("[data-creature]")).to_have_count(len(classes))
    return player


@pytest.fixture
def phone(tab):
    tab.page.set_viewport_size(PHONE)
    tab.open("srd-5.1/encounter.html")
    return Player(tab.page)


def edit(player, name):
    player.pause()
    player.press(player.chip(name))
    expect(player.button("Level up")).to_be_visible()
    return player.dialog


def unfold(player, title):
    player.pause()
    player.press(player.dialog.locator("summary", has_text=title).first)


def test_four_taps_make_a_party_that_a_reload_keeps(page, site):
    page.set_viewport_size(PHONE)
    with serve(site, "/") as host:
        page.goto(host.url + "srd-5.1/encounter.html")
        Calculator(page).wait("ready")
        assert not [path for path in host.paths if "heroes" in path]
        player = gather(Player(page), 5, "Fighter", "Cleric", "Rogue", "Fighter")
        party = ["Fighter 5 44", "Cleric 5 38", "Rogue 5 38", "Fighter 5 #2 44"]
        assert (player.taps, player.chips()) == (4, party)
        edit(player, "Cleric 5").get_by_label("Weapon", exact=True).select_option("Maul")
        expect(player.dialog.locator(".ro-hero__numbers")).to_contain_text("Damage 2d6+2")
        before = player.close().exported()
        page.reload()
        expect(page.locator("[data-creature]")).to_have_text(party)
        assert player.exported() == before
        expect(edit(player, "Cleric 5").get_by_label("Weapon", exact=True)).to_have_value("Maul")
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_level_up_keeps_what_the_player_changed(phone):
    gather(phone, 4, "Fighter").tap("Table").dialog.get_by_label("Hit points of Fighter 4").fill("29")
    screen = edit(phone.close(), "Fighter 4")
    screen.get_by_label("Weapon", exact=True).select_option("Maul")
    expect(screen.locator(".ro-hero__numbers")).to_contain_text("Damage 2d6+4")
    unfold(phone, "How it plays")
    screen.get_by_label("Action Surge", exact=True).select_option("never")
    unfold(phone, "All its numbers")
    screen.locator("[name=ac]").fill("19")
    phone.tap("Level up")
    expect(screen.locator(".ro-hero__numbers")).to_contain_text("Hit points 44 AC 19 Attack bonus +7")
    expect(screen.locator(".ro-way > summary")).to_contain_text("never uses Action Surge")
    expect(screen.get_by_text("AC stays 19, as you entered it.")).to_be_visible()
    saved = phone.close().exported()
    [fighter] = saved["creatures"]
    assert (fighter["name"], fighter["state"]) == ("Fighter 5", {"hp": "37"})
    assert (fighter["build"]["level"], fighter["build"]["changed"]) == (5, {"weapon": "Maul"})
    phone.undo()
    expect(phone.page.locator("[data-creature]")).to_have_text(["Fighter 4 29/36"])
    phone.bring_in(json.dumps(saved).encode(), adding=True)
    assert phone.exported()["creatures"][1]["build"] == fighter["build"]


def test_casting_from_compare_spends_a_slot_and_lasts_while_you_concentrate(phone, tab):
    gather(phone, 5, "Cleric").add("foe", "ogre")
    tab.open("srd-5.1/compare.html")
    phone.apply("Spirit Guardians", outcome="Cast it")
    again = phone.page.locator("[data-line=':Spirit Guardians: again']")
    expect(again).to_be_visible()
    phone.tap("Edit Cleric 5")
    left = phone.dialog.locator("[data-slots-left='3']")
    expect(left).to_have_text("1 of 2")
    unfold(phone, "All its numbers")
    unfold(phone, "Right now")
    phone.dialog.locator("[name=concentrating]").uncheck()
    expect(phone.button("Undo", exact=False)).to_contain_text("Spirit Guardians ends")
    phone.undo().close().tap("Table").tap("New fight")
    [cleric, _] = phone.exported()["creatures"]
    assert cleric["state"] == {"slots_spent": "3"}
    assert "lasting" not in cleric["abilities"]["Spirit Guardians"]
    phone.tap("Edit Cleric 5").tap("Get all back")
    expect(left).to_have_text("2 of 2")


def test_a_monster_is_given_a_spell_and_a_way_to_play_it(phone):
    phone.add("foe", "2 ogre").pause()
    phone.press(phone.chip("Ogre 1"))
    if phone.dialog.get_by_label("New ability", exact=True).is_hidden():
        unfold(phone, "Abilities and traits")
    phone.dialog.get_by_label("New ability", exact=True).select_option(label="Fireball")
    phone.tap("Add the new ability")
    card = phone.dialog.locator(".ro-listed[open]")
    phone.pause()
    phone.press(card.get_by_text("Cost, uses and more"))
    card.locator("[name$='.uses']").fill("1")
    card.locator("[name$='.spell_dc']").fill("15")
    ways = phone.close().page.locator("article [data-slot=ways]")
    phone.pause()
    phone.press(ways.get_by_text("Spends Fireball where that beats"))
    ways.get_by_label("Fireball").select_option("first")
    expect(ways).to_contain_text("Opens with Fireball.")
    fireball = phone.exported()["creatures"][0]["abilities"]["Fireball"]
    assert fireball == {"spell": "Fireball", "uses": "1", "spell_dc": "15", "use": "first"}


@pytest.mark.long
def test_two_heroes_are_compared_as_whole_builds(phone, tab):
    gather(phone, 1, "Fighter", "Warlock")
    compare = tab.open("srd-5.1/compare.html")
    compare.unfold("Two builds")
    builds = compare.slot("builds")
    expect(builds).to_contain_text("Fighter 1 is 5 ft", timeout=60_000)
    expect(builds).to_contain_text("Chance to win", timeout=60_000)
    expect(builds).to_contain_text("Damage in a turn, by their level", timeout=180_000)
