"""Compare's advice in a crowd, on a phone."""

from playwright.sync_api import expect

from tests.browser.support import PHONE
from tests.browser.table.support import seat_at, without_violations
from tests.browser.table_player import Player

SURE = {"ac": "1", "attack": "20", "tactics": "attacks"}
PLACES = "(rows) => rows.map((row) => [row.dataset.advised, row.getBoundingClientRect().top])"


def test_the_advice_sharpens_in_place_and_apply_goes_to_its_target(tab):
    tab.page.set_viewport_size(PHONE)
    seat_at(
        tab,
        "srd-5.1",
        ("Ann", "you", {"numbers": SURE | {"hp": "5", "damage": "2"}}),
        ("Post", "foe", {"numbers": SURE | {"hp": "1", "damage": "0"}}),
        ("Asp", "foe", {"numbers": SURE | {"hp": "2", "damage": "9"}}),
    )
    answer, player = tab.open("srd-5.1/compare.html").slot("answer"), Player(tab.page)
    rows = tab.page.locator("[data-advised]")
    first = rows.evaluate_all(PLACES)
    expect(answer).to_contain_text("An estimate", timeout=60_000)
    expect(answer).to_contain_text("Attack on Asp.")
    assert rows.evaluate_all(PLACES) == first
    expect(rows.first).to_contain_text("Attack on Post")
    player.tap("Sort again")
    expect(rows.first).to_contain_text("Attack on Asp")
    without_violations(tab.page)
    player.apply("Attack on Asp", "2")
    expect(answer).to_contain_text("One on one against Post")


def test_healing_goes_to_the_advised_ally(tab):
    tab.page.set_viewport_size(PHONE)
    hurt = {"numbers": {"hp": "30"}}
    mend = {"Mend": {"action": "healing", "dice": "5"}}
    seat_at(
        tab,
        "srd-5.1",
        ("Ann", "you", {"numbers": {"tactics": "attacks"}, "abilities": mend}),
        ("Brak", "you", hurt | {"state": {"hp": "0"}}),
        ("Cy", "you", hurt | {"state": {"hp": "20"}}),
        ("Orc", "foe", {}),
    )
    tab.open("srd-5.1/compare.html")
    tab.page.locator(".ro-advised details").evaluate_all("(folds) => folds.map((each) => each.open = true)")
    player = Player(tab.page).tap("Apply Mend on Cy")
    expect(player.dialog.get_by_label("On whom")).to_have_value("Cy")
    player.tap("Cancel")
