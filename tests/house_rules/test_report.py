"""The report of what a house rule changes."""

import re

import pytest

from rules_py.view.house_rules.report import report_updates
from rules_py.view.update import merge
from tests.house_rules.support import house, starter
from tests.view.table_page import plain, words

pytestmark = pytest.mark.slow

GAME = "maneuvers"
PRONE_BONUS = "rolls: {grab: {check: {bonus: you.overpower + (2 if foe.prone else 0)}}}"
#: It hits on an 11, and any hit drops a creature like it.
COIN = {"hp": 1, "ac": 11, "attack": 0, "damage": "1"}
PLUS_FIVE = "rolls: {attack: {strikes: {weapon: {roll: {bonus: you.attack + (5 if you.speed > 30 else 0)}}}}}"


def report(library, action="", given=None, **extras):
    updates = report_updates(library[GAME], library[f"{GAME}-base"], action, [*(given or {}).items()], extras)
    slots = merge(updates)["slots"]
    assert not any("data-working" in html for html in slots.values())
    return slots


def stage(name, **numbers):
    return {"name": name, "switches": {"order": "listed"}, "foes": [plain("Bo", "foe", **COIN | numbers)]}


def test_a_change_that_reaches_nothing_says_so():
    slots = report(house(GAME, grapple="summary: Grab it."), "grapple")
    assert words(slots["moved"]).startswith("These house rules change no odds")
    assert "don't change this fight" in words(slots["fight"])
    assert "keep it" in slots["encounter"]


def test_the_rule_on_show_is_compared_at_its_inputs():
    """Against a 17 the foe fails on 13 faces. With 2 less to its save, on 15."""
    library = house(GAME, "templates: {fortitude_save: {bonus: foe.fortitude - 2}}")
    moved = words(report(library, "grapple", {"rolled": "17", "foe.dexterity": "-5", "gone": "1"})["moved"])
    assert moved.startswith("Grapple, at these numbers Figure Before After Grappled 65% 75%")
    assert "Shove, at its starting numbers" in moved


@pytest.mark.parametrize("shown", ["grapple", "attack", ""])
def test_it_finds_the_flag_that_brings_a_change_out(shown):
    """The foe's die must beat yours by 2, in 171 pairs of 400, and then by 4, in 136."""
    moved = words(report(house(GAME, grapple=PRONE_BONUS), shown)["moved"])
    assert "Grapple, when the foe is prone Figure Before After Grappled 57.25% 66%" in moved


def test_it_finds_two_new_inputs_that_work_only_together():
    grapple = """
inputs:
  oiled: {label: <Oil>, type: flag, default: true}
  glove: {label: Glove, type: choice, options: {none: None, spiked: Spiked}}
rolls: {grab: {check: {bonus: you.overpower + (2 if glove == 'spiked' and not oiled else 0)}}}
"""
    html = report(house(GAME, grapple=grapple), "grapple")["moved"]
    assert "with “Glove” set to Spiked and with “<Oil>” unticked" in words(html)
    assert "57.25% 66%" in words(html)
    assert "<Oil>" not in html


def test_added_and_removed_actions_and_figures_are_named():
    kick = "{title: Kick, summary: Kick., steps: [{roll: kick, dice: 1d4}],\n"
    kick += " chances: {lands: {label: It lands, when: kick.total > 1}}}"
    library = house(GAME, "actions: {dash: ~}", kick=kick, grapple="chances: {resisted: ~}\nexamples: ~")
    moved = words(report(library, "kick")["moved"])
    assert moved.startswith("Kick is new. It lands: 75% These house rules remove Dash.")
    assert "Resisted 42.75% —" in moved


def test_what_is_no_figure_is_told_too():
    library = house(
        GAME,
        "creature: {ac: {default: {foe: 18}}}",
        shove="cost: free",
        grapple="effects: {hold: {when: grappled and grip > 10}}",
    )
    moved = words(report(library)["moved"])
    assert "Cost Action Free" in moved
    assert len(re.findall(r"the foe's AC, to start with \d+ 18", moved)) == 1
    assert "What Grapple does to the creatures has changed" in moved


def test_bad_input_is_told_in_its_slot():
    slots = report(house(GAME, grapple=PRONE_BONUS), "grapple", {"you.overpower": "lots"})
    assert words(slots["moved"]).startswith("Grapple can't be compared.")
    assert "You win" in slots["fight"]


def test_the_fight_takes_what_was_entered():
    """Going first with chances p and q, you win p / (p + q - pq): 2/3 with two coins, and 6/7 with 3/4."""
    attack = "inputs: {high: {label: You are above it, type: flag, belongs_to: you}}\n"
    attack += PLUS_FIVE.replace("you.speed > 30", "high")
    moves = ", ".join(
        f"{name}: {{when: false}}" for name in ("double_strike", "disarm", "break_weapon", "break_armor")
    )
    given = {f"{side}.{key}": str(value) for side in ("you", "foe") for key, value in COIN.items()}
    fight = words(
        report(
            house(GAME, attack=attack, fight=f"rolls: {{fight: {{moves: {{{moves}}}}}}}"),
            "fight",
            given | {"high": "true"},
        )["fight"]
    )
    assert "Best move Attack Attack You win 66.67% 85.71%" in fight


def test_kept_encounters_share_their_dice():
    """As above. Against a foe that is as quick, it is 3/4 / (1 - 1/16)."""
    party = [plain("Ann", "you", **COIN, speed=40), plain("Passed over", "foe")]
    stages = [stage("<Gate>"), stage("Quick", speed=40), stage("Broken", ac="high")]
    html = report(house(GAME, attack=PLUS_FIVE), creatures=party, stages=stages)["encounter"]
    found = [float(each) for each in re.findall('data-estimate="(.*?)"', html)]
    assert found == pytest.approx([2 / 3, 6 / 7, 2 / 3, 4 / 5], abs=0.025)
    change, margin = map(float, re.search(r"\+([\d.]+) points, give or take ([\d.]+)", html).groups())
    assert abs(change - 100 * (6 / 7 - 2 / 3)) <= margin + 1 <= 3
    assert "from 2,500 fights each" in html
    assert "“Broken” can't be compared. “Bo”, AC:" in words(html)
    assert "<Gate>" not in html


@pytest.mark.parametrize(("picked", "before"), [({}, 0), ({"ruling.naturals": "attacks"}, 2 / 21)])
def test_an_encounter_has_each_games_own_ruling_unless_the_table_picked_one(picked, before):
    """Against AC 40 only a 20 that always hits can win: 1/20 / (1 - 19/20 * 1/2)."""
    library = house(GAME, "rulings: {naturals: {default: attacks}}")
    extras = {"creatures": [plain("Ann", "you", **COIN)], "stages": [stage("A", ac=40)], "rulings": picked}
    html = report(library, "attack", {"ruling.naturals": "attacks"}, **extras)["encounter"]
    found = [float(each) for each in re.findall('data-estimate="(.*?)"', html)]
    assert found == pytest.approx([before, 2 / 21], abs=0.025)


def test_an_encounter_that_no_change_reaches_ends_alike_every_time():
    slots = report(
        house(GAME, attack=PLUS_FIVE), creatures=[plain("Ann", "you", **COIN)], stages=[stage("A")]
    )
    assert "No fight ended otherwise" in slots["encounter"]


def test_the_fight_is_tried_with_what_a_changed_move_needs():
    library = starter("quick-potions", "srd-5.1")
    slots = merge(report_updates(library["srd-5.1"], library["srd-5.1-base"], "potion", [], {}))["slots"]
    assert "Cost Action Bonus" in words(slots["moved"])
    tried = words(slots["fight"]).partition("with your “Healing potions” set to 1")[2]
    before, after = map(float, re.findall(r"([\d.]+)%", tried))
    assert before < after
