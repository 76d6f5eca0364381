"""A creature's abilities and traits: edited on its screen, and carried to the calculators."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from macros.pages.game_data import data_script
from rules_py.creatures.creature import Creature
from tests.browser.player import Calculator
from tests.browser.support import serve
from tests.browser.table_player import Player
from tests.saved_tables import saved_table

ABILITIES = {
    "Multiattack": {"makes": "Bite, Claw, Claw"},
    "Bite": {"action": "attack", "attack": "+7", "damage": "1d6+4 piercing", "uses": "2", "spent": "1"},
    "Claw": {"action": "attack", "attack": "+7", "damage": "2d6+4 slashing"},
}
TRAITS = {"regeneration": {"amount": "10"}}
TROLL = {"numbers": {"hp": "20"}, "state": {"hp": "9"}, "abilities": ABILITIES, "traits": TRAITS}


@pytest.fixture
def meet(tab):
    """Opens a page with a troll on the table."""

    def meet(keys, page="attack"):
        key = f"rules-and-odds:{urlsplit(tab.url).path}:srd-5.1"
        text = saved_table("srd-5.1", ("Troll", "foe", keys))
        tab.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
        tab.open(f"srd-5.1/{page}.html")
        return Player(tab.page)

    return meet


def edit(player):
    return player.tap("Table").tap("Troll foe", exact=False)


def card(player, name):
    found = player.dialog.locator(".ro-listed").filter(
        has=player.page.locator(f"summary > :text-is('{name}')")
    )
    if found.get_attribute("open") is None:
        player.pause()
        player.press(found.locator("summary").first)
    return found


def field(within, key):
    return within.locator(f"[name$='.{key}']")


def troll(player):
    return player.close().exported()["creatures"][0]


def test_abilities_and_a_trait_are_added_on_a_phone(meet):
    player = edit(meet({}))
    size = player.page.viewport_size
    player.page.set_viewport_size({"width": 360, "height": 740})
    expect(player.dialog.get_by_label("New ability", exact=True)).to_be_hidden()
    player.pause()
    player.press(player.dialog.get_by_text("Abilities and traits"))
    player.dialog.get_by_label("New ability", exact=True).select_option("attack")
    player.tap("Add the new ability")
    field(card(player, "Attack"), "damage").fill("2d6+4")
    player.dialog.get_by_label("New ability", exact=True).select_option(label="Makes several others")
    player.tap("Add the new ability")
    expect(card(player, "Several")).to_contain_text("Name the abilities that it makes.")
    field(card(player, "Several"), "makes").fill("Attack, Attack")
    player.dialog.get_by_label("New trait", exact=True).select_option("regeneration")
    player.tap("Add the new trait")
    field(card(player, "Regeneration"), "amount").fill("5")
    assert player.dialog.locator(".ro-screen-dialog__body").evaluate(
        "(it) => it.scrollWidth <= it.clientWidth"
    )
    player.page.set_viewport_size(size)
    made = troll(player)
    assert made["abilities"] == {
        "Attack": {"action": "attack", "damage": "2d6+4"},
        "Several": {"makes": "Attack, Attack"},
    }
    assert made["traits"] == {"regeneration": {"amount": "5"}}


def test_a_rename_is_followed_and_a_removal_is_undone(meet):
    player = edit(meet(TROLL))
    claw = card(player, "Claw")
    claw.get_by_label("Its name").fill("Bite")
    player.page.keyboard.press("Tab")
    expect(claw).to_contain_text("Another ability has that name.")
    claw.get_by_label("Its name").fill("<i>Rend</i>")
    player.page.keyboard.press("Tab")
    card(player, "Bite")
    player.tap("Remove this ability")
    expect(card(player, "Multiattack")).to_contain_text("makes “Bite”, which is not one")
    player.undo()
    assert list(troll(player)["abilities"].items()) == [
        ("Multiattack", {"makes": "Bite, <i>Rend</i>, <i>Rend</i>"}),
        ("Bite", ABILITIES["Bite"]),
        ("<i>Rend</i>", ABILITIES["Claw"]),
    ]


def test_nothing_typed_is_lost_to_a_fault_another_action_or_escape(meet):
    player = edit(meet(TROLL))
    claw = card(player, "Claw")
    field(claw, "damage").fill("2d6+")
    expect(field(claw, "damage")).to_have_attribute("aria-invalid", "true")
    expect(claw.locator("[data-slot='field:damage'] .ro-fault")).to_be_visible()
    for action in ("shove", "attack"):
        claw.get_by_label("Action", exact=True).select_option(action)
    claw.get_by_label("Its name").fill("Rend")
    player.page.keyboard.press("Escape")
    expect(player.dialog).to_be_hidden()
    assert player.exported()["creatures"][0]["abilities"]["Rend"] == ABILITIES["Claw"] | {"damage": "2d6+"}


def test_a_fight_and_its_link_carry_what_has_no_field_and_a_new_fight_gives_back_uses(meet, tab):
    player = meet(TROLL, "fight")
    expect(player.calculator.control("foe.abilities")).to_be_hidden()
    query = urlsplit(player.page.url).query
    link = {name: text for name, (text,) in parse_qs(query).items()}
    assert (json.loads(link["foe.abilities"]), json.loads(link["foe.traits"])) == (ABILITIES, TRAITS)
    assert (link["foe.hp"], link["foe.full_hp"]) == ("9", "20")
    player.tap("Table").tap("New fight")
    assert "spent" not in player.exported()["creatures"][0]["abilities"]["Bite"]
    tab.open(f"srd-5.1/fight.html?{query}")
    kept = player.tap("Keep", exact=False).exported()["creatures"][-1]
    assert (kept["abilities"], kept["traits"]) == (ABILITIES, TRAITS)


def test_a_creature_of_the_bestiary_brings_its_abilities(page, site):
    creature = Creature(name="Hound", abilities={"Bite": {"action": "attack"}}, traits=TRAITS)
    script = data_script([creature.for_table()])
    page.route("**/*bestiar*.js", lambda route: route.fulfill(body=script, content_type="text/javascript"))
    with serve(site) as host:
        Calculator.open(page, f"{host.url}srd-5.1/attack.html")
        (hound,) = Player(page).add("foe", "Hound").exported()["creatures"]
    assert (hound["abilities"], hound["traits"]) == ({"Bite": {"action": "attack"}}, TRAITS)
