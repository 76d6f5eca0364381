"""The Maneuvers game: a published table, what it forbids, what it says, and its house rules."""

from fractions import Fraction

import pytest

import rules_py
from rules_py.catalog import find_action
from rules_py.compiler import load_games
from rules_py.language.scope import Scope
from rules_py.solve.attempt import Attempt, headline
from rules_py.view.words.sentence import result_line

GAME = load_games()["maneuvers"]

#: Percent won in an opposed d20 roll where the defender wins ties, at a lead of 0 to 13.
#: By GeoffWatson, https://forums.giantitp.com/archive/index.php/t-640927.html
OPPOSED_D20 = [47.5, 52.5, 57.25, 61.75, 66, 70, 73.75, 77.25, 80.5, 83.5, 86.25, 88.75, 91, 93]


def odds(action, given):
    return rules_py.odds(f"maneuvers/{action}", given)


@pytest.mark.parametrize(("lead", "percent"), list(enumerate(OPPOSED_D20)))
def test_the_published_table_of_opposed_rolls(lead, percent):
    given = {"you.overpower": 2 + lead, "foe.fortitude": 2}
    assert odds("shove", given).chances["shoved"] == Fraction(percent) / 100
    assert odds("grapple", given | {"foe.dexterity": 0}).chances["grappled"] == Fraction(percent) / 100


@pytest.mark.parametrize(
    ("action", "given", "reason"),
    [
        ("double-strike", {"weapons": "same"}, "different weapon"),
        ("double-strike", {"one_target": False}, "same creature"),
        ("break", {"break_value": 16, "weapon_break_value": 16}, "higher than the item's 16"),
        ("break", {"item_exposed": False}, "outermost"),
        ("break", {"in_reach": False}, "reach"),
        ("disarm", {"foe.size": "large"}, "larger"),
        ("disarm", {"free_hand": False}, "free hand"),
        ("disarm", {"in_reach": False}, "reach"),
        ("disarm", {"item_visible": False}, "visible"),
        ("disarm", {"built_in": True}, "built into"),
        ("grapple", {"foe.size": "large"}, "larger"),
        ("grapple", {"free_hand": False}, "free hand"),
        ("grapple", {"in_reach": False}, "reach"),
        ("reinforce", {"holding": False}, "hold"),
        ("throw", {"holding": False}, "hold"),
        ("throw", {"you.carry": 100, "foe.weight": 201}, "200 lb"),
        ("throw", {"you.carry": 100, "foe.weight": 301, "both_hands": True}, "300 lb"),
        ("shove", {"foe.size": "large"}, "larger"),
        ("shove", {"in_reach": False}, "reach"),
    ],
)
def test_a_forbidden_action_gives_its_reason_and_no_number(action, given, reason):
    result = odds(action, given)
    assert [reason in each for each in result.reasons] == [True]
    assert not result.chances and not result.amounts


@pytest.mark.parametrize("weapons", ["one", "unarmed"])
def test_unarmed_strikes_stand_in_for_weapons(weapons):
    # Each attack is at +5 − 8 and needs a 17, so both miss 4/5 × 4/5 of the time.
    given = {"weapons": weapons, "you.attack": 5, "you.second_attack": 5, "foe.ac": 14}
    assert odds("double-strike", given).chances["hit"] == Fraction(9, 25)


def test_twenty_attacks():
    result = odds("attack", {"you.attacks": 20, "you.attack": 5, "you.damage": "2d6+3", "foe.ac": 16})
    assert result.chances["miss"] == Fraction(1, 2**20)
    assert result.amounts["damage"].mean == 100


@pytest.mark.parametrize(
    ("action", "given", "words"),
    [
        ("grapple", {}, "The foe's best save is Fortitude"),
        ("grapple", {"foe.size": "tiny"}, "Advantage on your Overpower check: the foe is much smaller"),
        ("disarm", {"foe.size": "tiny"}, "Disadvantage on your Sleight of Hand check"),
        ("disarm", {"in_hand": False}, "must save with Dexterity"),
        ("break", {"foe.dodging": True, "foe.immobile": True}, "Dodge has ended"),
        ("attack", {"foe.dodging": True, "foe.sees_you": False}, "can't see you"),
        ("escape", {"grips": [12, 18]}, "more than one source"),
        ("escape", {"grips": [12, 18]}, "against both grips"),
        ("escape", {"grips": [12, 15, 18]}, "against all 3 grips"),
        ("disengage", {"foes": 2}, "Both foes"),
        ("dash", {"you.speed": 0}, "no movement"),
        ("dash", {"dragging": True}, "stand still"),
        ("throw", {"foe.size": "large"}, "already hold"),
        ("hide", {"seen": True}, "lose your hidden value"),
    ],
)
def test_the_answer_says_why(action, given, words):
    attempt = Attempt.read(*find_action(load_games(), f"maneuvers/{action}"), given)
    assert words in " ".join(attempt.explain().why)


@pytest.mark.parametrize(
    ("action", "given", "sentence"),
    [
        ("escape", {"rolled": 20}, "You break free 100% of the time."),
        (
            "escape",
            {"rolled": 20, "other_source": True},
            "You break this grip 100% of the time, but something else still holds you.",
        ),
        (
            "escape",
            {"rolled": 20, "grips": [12, 18], "other_source": True},
            "You break these grips 100% of the time, but something else still holds you.",
        ),
        ("hold", {"grip": 30, "rounds": 1}, "After 1 round, you still hold the foe 100% of the time."),
    ],
)
def test_the_answer_fits_the_situation(action, given, sentence):
    attempt = Attempt.read(GAME, GAME.actions[action], given)
    assert result_line(attempt, attempt.result()) == sentence


def test_no_outcome_of_an_escape_is_called_free():
    assert not any("free" in chance.label.lower() for chance in GAME.actions["escape"].chances.values())


@pytest.mark.parametrize("action", ["attack", "double-strike"])
def test_the_big_number_of_an_attack_is_its_damage(action):
    assert headline(GAME.actions[action]) == "damage"


@pytest.mark.parametrize(
    ("action", "ruling"),
    [
        ("hide", "hidden_value"),
        ("hide", "hiding_limit"),
        ("double-strike", "double_strike"),
        ("shove", "shove_hands"),
        ("throw", "throw_release"),
    ],
)
def test_a_ruling_is_marked_in_the_rule_and_in_the_small_table(action, ruling):
    page, mark = GAME.actions[action], f"](ruling.{ruling})"
    assert mark in page.text
    assert mark in " ".join(page.glance.values())


def test_the_switches_and_their_defaults():
    switches = {name: ruling for name, ruling in GAME.rulings.items() if ruling.options}
    assert {name: list(ruling.options) for name, ruling in switches.items()} == {
        "ties": ["roller", "dc"],
        "naturals": ["none", "attacks", "all"],
        "critical_damage": ["none", "double_dice"],
        "save_choice": ["after", "before"],
        "held_item": ["either", "fortitude"],
        "throw_distance": ["down", "up", "grid"],
        "conditions": ["none", "fifth_edition"],
    }
    assert all(ruling.default in ("", next(iter(ruling.options))) for ruling in switches.values())


def test_every_ruling_is_on_some_page_or_marked_in_a_term():
    listed = {name for action in GAME.actions.values() for name in action.rulings}
    terms = " ".join(term.text for term in GAME.terms.values())
    assert [name for name in GAME.rulings if name not in listed and f"](ruling.{name})" not in terms] == []


def test_a_remembered_input_means_the_same_on_every_page():
    seen = {}
    for action in GAME.actions.values():
        for name, spec in action.inputs.items():
            if name.startswith(("you.", "foe.")):
                meaning = spec.label, spec.type, spec.default, spec.min, spec.max
                assert seen.setdefault(name, meaning) == meaning, name


def test_a_constant_changes_the_prose_and_the_odds_together(tmp_path):
    (tmp_path / "table").mkdir()
    (tmp_path / "table" / "ruleset.yaml").write_text(
        "format: 3\ntitle: Our table\nextends: maneuvers\nconstants: {double_strike_penalty: 4}\n"
    )
    game, action = find_action(load_games([tmp_path]), "table/double-strike")
    assert "**−4** penalty" in Scope(game, action).fill(action.text)
    # Each attack is at +5 − 4 and needs an 11.
    given = {"you.attack": 5, "you.second_attack": 5, "foe.ac": 12}
    assert rules_py.odds("table/double-strike", given, rules=[tmp_path]).chances["hit"] == Fraction(3, 4)
