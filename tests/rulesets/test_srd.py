"""Fifth edition: every action of both versions against a model, and their licence notices."""

from fractions import Fraction
from random import Random

import pytest
from icepool import d, d20

import rules_py
from rules_py.compiler import load_games
from rules_py.language.inputs import default_text
from rules_py.solve.attempt import Attempt, headline
from tests.rulesets.fifth_edition_model import DAMAGE, EXTRAS, MODELS, Scene
from tests.rulesets.models import as_typed, comparable

GAMES = load_games()
GAME = GAMES["srd-5.1"]
ACTIONS = [
    (game, name)
    for game in ("srd-5.1", "srd-5.2")
    for name, action in GAMES[game].actions.items()
    if headline(action) and name != "fight"
]
NOTICE = (
    'This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the '
    "Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is "
    "licensed under the Creative Commons Attribution 4.0 International License available at "
    "https://creativecommons.org/licenses/by/4.0/legalcode."
)
NEWER_NOTICE = (
    "This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast "
    "LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons "
    "Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode."
)
SCENES = 60
#: These are tested in fights, where a reaction is spent and a mark has a giver.
TESTED_IN_PLAY = (".parry", ".marked", ".mark_damage")
#: A few harms, so that a creature's resistances and an attack's type often meet.
HARMS = ["unknown", "slashing", "fire", "poison", "nonmagical", "prone", "grappled"]
NUMBERS = {
    "attacks": range(3),
    "critical_from": (18, 19, 20),
    "ability": range(-1, 5),
    "modifier": range(-3, 4),
}
NUMBERS |= {
    "distance": (0, 5, 5, 6, 20, 21, 61),
    "range": (5, 20, 60),
    "long_range": (60, 120),
    "foes": range(4),
}
NUMBERS |= {"speed": range(65), "taken": range(80), "save": range(-2, 9)}


def any_value(name, spec, random, rarity):
    """Most inputs stay as they start, or nearly every scene would be forbidden, or cancel out."""
    usual, is_varied = default_text(spec), random.random() < rarity
    is_main = spec.place in ("auto", "main") or name.startswith("ruling.") or name == "you.mastery"
    if spec.type == "flag":
        return (usual == "true") != (random.random() < (0.5 if spec.place == "main" else rarity / 3))
    if spec.type == "bonus":
        return random.randint(-3, 10), random.choice(["", "", *EXTRAS])
    if spec.type == "dice":
        return random.choice(list(DAMAGE)) if is_main or is_varied else usual
    if spec.type == "words":
        return [each for each in spec.options if each in HARMS and is_varied and random.random() < 0.5]
    if spec.options:
        options = (
            [each for each in spec.options if each in HARMS] if "fire" in spec.options else list(spec.options)
        )
        picked = random.choice(options) if is_main or is_varied or "fire" in spec.options else usual
        return int(picked) if picked.isdecimal() else picked
    if not is_main and not is_varied:
        return int(usual) if usual else None
    wanted = NUMBERS.get(name.rpartition(".")[2], range(1, 28))
    return random.choice([each for each in wanted if spec.min <= each <= spec.max] or [spec.min])


@pytest.mark.parametrize(("game", "action"), ACTIONS)
@pytest.mark.slow
def test_an_action_agrees_with_its_model(game, action):
    """Every input of the page is varied, so one that the model doesn't know of shows as a difference."""
    random, allowed = Random(action), 0
    for _ in range(SCENES):
        rarity = random.choice([0.1, 0.25])
        values = {
            name: any_value(name, spec, random, rarity)
            for name, spec in GAMES[game].actions[action].inputs.items()
            if spec.place != "hidden" and not name.endswith(TESTED_IN_PLAY)
        }
        result = rules_py.odds(f"{game}/{action}", {name: as_typed(each) for name, each in values.items()})
        expected = MODELS[action](Scene(values, is_new=game == "srd-5.2"))
        assert result.allowed == (expected is not None), values
        amounts = {
            name: each.distribution
            for name, each in result.amounts.items()
            if name not in ("rounds", "cleave_damage")
        }
        assert result.chances | amounts == {
            name: comparable(each) for name, each in (expected or {}).items()
        }, values
        allowed += result.allowed
    assert allowed > SCENES / 5


@pytest.mark.parametrize("game", ["srd-5.1", "srd-5.2"])
def test_the_rounds_to_drop_a_foe(game):
    given = {
        "you.attack": 5,
        "you.damage": "1d8+3",
        "you.attacks": 2,
        "foe.ac": 15,
        "foe.hp": 30,
        "helped": True,
    }
    swing = d20.map(lambda face: 2 @ d(8) + 3 if face == 20 else d(8) + 3 if face >= 10 else 0)
    rounds = rules_py.odds(f"{game}/attack", given).amounts["rounds"]
    assert float(rounds.mean) == pytest.approx(float((2 @ swing).mean_time_to_sum(30)), abs=1e-9)
    assert "rounds" not in rules_py.odds(f"{game}/attack", {"foe.takes": "immune"}).amounts


def test_cleave_strikes_a_second_foe_once_without_the_modifier():
    given = {"you.attack": 5, "you.damage": "1d12+3", "you.ability": 3, "you.attacks": 2, "foe.ac": 16}
    found = rules_py.odds("srd-5.2/attack", given | {"you.mastery": "cleave"}).amounts["cleave_damage"]
    # One of two attacks hits 3 times in 4. Then nine faces deal 6.5, and the 20 deals 13.
    assert found.mean == Fraction(3, 4) * (9 * Fraction(13, 2) + 13) / 20


def test_the_newer_rules_name_their_makers_in_the_notice_alone():
    source = GAMES["srd-5.2"].source
    assert source.notice == NEWER_NOTICE
    assert "Wizards" not in source.text + GAMES["srd-5.2"].text


def test_the_licence_notice_is_word_for_word():
    assert GAME.source.notice == NOTICE
    assert GAME.source.licence == "CC BY 4.0"
    assert "changed" in GAME.source.text


@pytest.mark.parametrize(
    ("action", "success"), [("grapple", "grappled"), ("shove", "shoved"), ("escape", "free")]
)
def test_a_tied_contest_changes_nothing(action, success):
    # Of the 400 pairs of d20s, 20 tie, and half of the rest win.
    even = {"you.athletics": 5, "foe.athletics": 5}
    assert rules_py.odds(f"srd-5.1/{action}", even).chances[success] == Fraction(190, 400)


@pytest.mark.parametrize(
    ("distance", "hit"), [(5, "1/4"), (6, "1/2"), (80, "1/2"), (81, "1/4"), (320, "1/4"), (321, None)]
)
def test_the_edges_of_the_range_bands(distance, hit):
    # The attack needs an 11: one d20 shows that half the time, and both of two a quarter.
    shot = {"you.attack": 5, "foe.ac": 16, "range": 80, "long_range": 320, "distance": distance}
    assert rules_py.odds("srd-5.1/ranged-attack", shot).chances.get("hit") == (hit and Fraction(hit))


@pytest.mark.parametrize("ruling", [name for name, ruling in GAME.rulings.items() if ruling.options])
def test_a_switch_moves_a_default_or_an_example(ruling):
    def answers(action, values):
        options = GAME.rulings[ruling].options
        asked = [values | {f"ruling.{ruling}": option} for option in options]
        return [rules_py.odds(f"srd-5.1/{action.id}", each).to_json() for each in asked]

    cases = [
        answers(action, values)
        for action in GAME.actions.values()
        if ruling in action.rulings
        for values in ({}, *(example.given for example in action.examples))
    ]
    assert any(one != other for one, other in cases)


def test_only_the_general_rulings_are_on_no_action_page():
    stated = {name for action in GAME.actions.values() for name in action.rulings}
    assert set(GAME.rulings) - stated == {"checks", "sizes"}


@pytest.mark.parametrize("action", ["attack", "ranged-attack", "two-weapon-fighting"])
def test_the_big_number_of_an_attack_is_its_damage(action):
    assert headline(GAME.actions[action]) == "damage"


def test_dash_says_that_you_cannot_move_at_speed_0():
    held = Attempt.read(GAME, GAME.actions["dash"], {"you.immobile": True, "dragging": True})
    assert list(held.explain().why) == ["Your speed is 0, so you can't move, even with Dash."]


@pytest.mark.parametrize(
    ("action", "values", "said", "unsaid"),
    [
        ("grapple", {"foe.incapacitated": True}, "without a roll", "1d20"),
        ("escape", {"rolled_acrobatics": 4}, "Acrobatics check is already rolled", "Your Athletics"),
        ("hide", {"passive": True, "foe.advantage": True}, ": 17.", "keep the"),
        ("hide", {"passive": True}, ": 12.", "is rolled"),
    ],
)
def test_the_working_tells_only_of_rolls_that_are_made(action, values, said, unsaid):
    explanation = Attempt.read(GAME, GAME.actions[action], values).explain()
    told = " ".join(explanation.why + explanation.steps)
    assert said in told
    assert unsaid not in told


def test_graze_is_not_doubled_and_cleave_is_critical_against_the_paralyzed():
    given = {
        "you.attack": 0,
        "you.damage": "1d4+3",
        "you.damage_type": "slashing",
        "you.ability": 3,
        "foe.ac": 40,
    }
    grazed = rules_py.odds(
        "srd-5.2/attack", given | {"you.mastery": "graze", "foe.vulnerabilities": "slashing"}
    )
    # Nineteen faces graze for 3, and the 20 deals 2d4+3, doubled.
    assert grazed.amounts["damage"].mean == Fraction(19 * 3 + 16, 20)
    sure = given | {"you.mastery": "cleave", "foe.paralyzed": True, "foe.ac": 1}
    # With advantage, each swing misses only on two 1s. A critical Cleave deals 2d4.
    assert rules_py.odds("srd-5.2/attack", sure).amounts["cleave_damage"].mean == Fraction(399, 400) ** 2 * 5


@pytest.mark.parametrize("action", ["ranged-attack", "two-weapon-fighting"])
def test_great_weapon_fighting_needs_a_melee_weapon_in_both_hands(action):
    assert "you.great_weapon" not in GAMES["srd-5.2"].actions[action].inputs
