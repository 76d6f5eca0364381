"""The bestiary's page, and what follows a creature from it."""

import json
from urllib.parse import quote, urlsplit

from playwright.sync_api import expect

from tests.browser.support import serve
from tests.browser.table_player import Player, stored_table
from tests.saved_tables import saved_table


def seat(tab, *creatures):
    key = f"rules-and-odds:{urlsplit(tab.url).path}:srd-5.1"
    text = saved_table("srd-5.1", *creatures)
    tab.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def test_a_creature_is_found_read_and_added(page, site):
    with serve(site, "/path") as host:
        page.goto(f"{host.url}srd-5.1/bestiary.html")
        table = stored_table("srd-5.1", ("Pip", "you", {"ac": "16"}))
        page.evaluate("(text) => localStorage.setItem('rules-and-odds:/path/:srd-5.1', text)", table)
        page.reload()
        page.get_by_label("Name").fill("spider")
        page.get_by_label("Challenge").select_option("1")
        expect(page.locator(".ro-listed:visible")).to_have_count(1)
        page.get_by_role("link", name="Giant Spider").click()
        block = page.get_by_role("dialog", name="Giant Spider")
        # +5 against AC 16 needs an 11.
        expect(block.locator("[data-slot='ability:Bite']")).to_contain_text("50%")
        block.get_by_role("button", name="Add to the table").click()
        expect(block).to_contain_text("Added Giant Spider.")
        assert page.url.endswith("#giant-spider")
        page.go_back()
        expect(block).to_be_hidden()
        expect(page.get_by_role("link", name="Giant Spider")).to_be_focused()
        page.go_forward()
        expect(block).to_be_visible()
        page.reload()
        block.get_by_role("button", name="Close").click()
        expect(page).to_have_url(f"{host.url}srd-5.1/bestiary.html")


def test_a_link_keeps_what_is_not_counted(tab):
    seat(tab, ("Witch", "foe", {"numbers": {"hp": "12"}, "not_counted": ["Hex"]}))
    said = "Witch's Hex isn't counted, and could only lower it."
    expect(tab.open("srd-5.1/fight.html").root).to_contain_text(said)
    link = tab.page.url.removeprefix(tab.url)
    expect(tab.open("srd-5.1/attack.html").root).to_contain_text("Not counted for Witch: Hex.")
    assert quote(json.dumps({"foe": ["Witch", "Hex"]}, separators=(",", ":")), safe="") in link
    seat(tab)
    tab.open("srd-5.1/attack.html")
    visited = tab.open(link)
    expect(visited.root).to_contain_text(said)
    Player(tab.page).tap("Keep these")
    expect(visited.root).to_contain_text("Foe from a link's Hex isn't counted")


def test_a_running_estimate_can_be_stopped(tab):
    tough = {"numbers": {"hp": "150"}}
    seat(tab, *[(f"{side} {at}", side, tough) for side in ("you", "foe") for at in range(4)])
    root = tab.open("srd-5.1/encounter.html", "computing").root
    expect(root).to_contain_text("Still running.")
    root.get_by_role("button", name="Stop").click()
    expect(root).to_contain_text("Stopped early.")
    expect(root.locator("[data-estimate]")).to_be_visible()
    expect(root.locator("[data-chance=win]")).to_have_count(0)


def test_a_hidden_condition_shows_only_if_it_lasts_and_can_be_cleared(tab):
    seat(tab, ("Pip", "you", {"state": {"charmed": "true", "parried": "true"}}))
    tab.open("srd-5.1/death-saves.html")
    tab.page.get_by_role("textbox", name="Failures so far").fill("2")
    tab.open("srd-5.1/attack.html")
    line = tab.page.locator(".ro-seats__opener")
    expect(line).to_contain_text("Pip charmed, Death saves failed 2 against")
    Player(tab.page).tap("Table").tap("Pip", exact=False).tap("Clear: charmed").close()
    expect(line).to_contain_text("Pip Death saves failed 2 against")


def test_a_creatures_fields_can_be_loaded_again(page, site):
    with serve(site, "/path", faults={"*creature-fields*": "refused"}) as host:
        page.goto(f"{host.url}srd-5.1/attack.html")
        table = stored_table("srd-5.1", ("Pip", "you", {"ac": "16"}))
        page.evaluate("(text) => localStorage.setItem('rules-and-odds:/path/:srd-5.1', text)", table)
        page.reload()
        player = Player(page).tap("Edit Pip")
        expect(player.dialog).to_contain_text("Its fields couldn't be loaded.")
        host.faults = {}
        player.tap("Try again")
        expect(player.dialog.locator("[name=ac]")).to_have_value("16")
