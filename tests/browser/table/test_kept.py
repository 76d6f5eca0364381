"""Kept encounters, their links and the day, on a phone."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE
from tests.browser.table.support import seat_at, without_violations
from tests.browser.table_player import Player
from tests.saved_tables import saved_table

GAME, PAGE = "srd-5.1", "srd-5.1/encounter.html"
#: It hits half the time, and any hit drops a creature like it.
COIN = {"numbers": {"hp": "1", "ac": "11", "attack": "0", "damage": "1", "tactics": "attacks"}}
BITE = {"abilities": {"Bite": {"action": "attack", "damage": "1"}}}
STORED = "Object.keys(localStorage).filter((key) => key.startsWith('rules-and-odds'))"


@pytest.fixture
def player(tab):
    """With one encounter kept, in which the party goes first."""
    tab.page.set_viewport_size(PHONE)
    seat_at(tab, GAME, ("Ann", "you", COIN), ("Rat", "foe", COIN | BITE))
    tab.open(PAGE).control("order").select_option("listed")
    tab.page.get_by_label("Keep these foes as").fill("<b>Cellar")
    return Player(tab.page).tap("Keep")


def row(page, name):
    found = page.locator("[data-kept-list] > details").filter(has_text=name)
    if found.get_attribute("open") is None:
        found.locator("summary").click()
    return found


def test_an_encounter_is_put_back_renamed_and_deleted_undoably(tab, player):
    page = tab.page
    player.tap("Table").tap("New fight")
    if player.dialog.is_visible():
        player.close()
    tab.open(PAGE)
    row(page, "<b>Cellar")
    player.tap("Put it on the table")
    expect(player.calculator.control("order")).to_have_value("listed")
    page.get_by_label("New name").fill("Vault")
    player.tap("Rename")
    row(page, "Vault")
    without_violations(page)
    player.tap("Delete")
    expect(page.locator("[data-kept-list] > details")).to_have_count(0)
    table = player.undo().exported()
    assert [(each["name"], each.get("away")) for each in table["creatures"]] == [("Ann", None), ("Rat", None)]
    assert list(table["encounters"]) == ["Vault"]
    assert table["encounters"]["Vault"]["foes"][0]["abilities"] == BITE["abilities"]


def test_a_link_shows_its_odds_in_a_fresh_profile_and_changes_nothing_until_accepted(tab, player, page):
    row(tab.page, "Cellar")
    player.tap("Copy link with the party")
    link = tab.page.get_by_label("Link to").input_value()
    sent = json.loads(zlib.decompress(urlsafe_b64decode(link.partition("#encounter=1.")[2] + "===")))
    assert [each["name"] for each in sent["creatures"]] == ["Ann"]
    page.set_viewport_size(PHONE)
    page.goto(link)
    win = page.locator("[data-offer] [data-chance=win]")
    expect(win).to_be_visible(timeout=60_000)
    assert float(win.get_attribute("data-exact")) == pytest.approx(2 / 3, abs=0.03)
    expect(page.get_by_role("heading", name="<b>Cellar")).to_be_visible()
    without_violations(page)
    assert page.evaluate(STORED) == []
    shown, reader = win.text_content(), Player(page).tap("Put it on the table")
    expect(page.locator("form [data-slot=answer] [data-chance=win]")).to_have_text(shown, timeout=60_000)
    assert "#" not in page.url
    assert list(reader.exported()["encounters"]) == ["<b>Cellar"]


def test_a_link_that_cannot_be_read_says_why(tab):
    def packed(text):
        return "1." + urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")

    tab.open(PAGE)
    no_foes = json.dumps(json.loads(saved_table(GAME)) | {"encounters": {"A": {"foes": 3}}})
    for fragment, told in (
        (packed(saved_table(GAME))[:-9], "is damaged, or was cut short"),
        ("2.abc", "is from a newer version"),
        ("1.%%", "is damaged"),
        (packed(" " * 5_000_000), "more than the limit of 1 MB"),
        (packed(saved_table("classic")), "is for the game “classic”"),
        (packed(no_foes), "has no list under “foes”"),
    ):
        tab.page.evaluate("(text) => { location.hash = text }", f"encounter={fragment}")
        expect(tab.page.get_by_role("alert")).to_contain_text(told)
    Player(tab.page).tap("Close")
    expect(tab.page.locator("form[data-calculator]")).to_be_visible()
    assert tab.page.evaluate(STORED) == []


def test_a_day_is_worked_out_and_kept(tab, player):
    page = tab.page
    page.get_by_text("A day").first.click()
    player.tap("Add <b>Cellar to the day").tap("Add <b>Cellar to the day")
    page.get_by_label("Rest before 2").select_option("short")
    tab.open(PAGE)
    page.get_by_text("A day").first.click()
    expect(page.get_by_label("Rest before 2")).to_have_value("short")
    whole = page.locator("[data-day-odds] [data-final] [data-estimate]")
    expect(whole).to_be_visible(timeout=60_000)
    assert float(whole.get_attribute("data-estimate")) == pytest.approx(4 / 9, abs=0.045)
    without_violations(page)
