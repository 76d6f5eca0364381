"""The chance to drop this round, and what a result does, against icepool and hand arithmetic."""

from fractions import Fraction

import pytest
from icepool import d

from rules_py import InputError
from rules_py.catalog import find_action
from rules_py.compiler import load_games
from rules_py.language.seats import FOE
from rules_py.solve.attempt import finish
from rules_py.solve.battle.creature.members import Entrant
from rules_py.solve.battle.questions.results import Rolled
from rules_py.solve.this_turn.danger import danger
from rules_py.solve.this_turn.lines import ThisTurn

GAMES = load_games()
FOES = [
    Entrant("Wolf", FOE, {"attack": "+4", "damage": "2d4+2", "attacks": "2"}),
    Entrant("Ogre", FOE, {"attack": "+6", "damage": "2d8+4", "prone": "true", "grappled": "true"}),
]


def swing(die, bonus, dice, flat):
    """Fifth edition, against AC 15."""
    return die.map(lambda face: 2 @ dice + flat if face == 20 else dice + flat if face + bonus >= 15 else 0)


@pytest.mark.parametrize("hp", [1, 12, 30])
def test_every_foe_attacks_in_its_own_state(hp):
    found = finish(danger(ThisTurn(GAMES["srd-5.1"], {"you.hp": str(hp)}), FOES))
    # The ogre is held, so it stays prone, and has disadvantage either way.
    for chance, die in ((found.chance, d(20)), (found.after["dodge"], d(20).lowest(2))):
        total = 2 @ swing(die, 4, 2 @ d(4), 2) + swing(d(20).lowest(2), 6, 2 @ d(8), 4)
        assert chance == Fraction(total.quantity(">=", hp), total.denominator())


def test_a_game_with_a_duel_has_its_danger_too():
    given = {"you.hp": "1", "you.armor": "0", "you.defend": "0", "foe.attack": "0"}
    # Equal bonuses, and a tie hits: 210 of 400 pairs.
    assert finish(danger(ThisTurn(GAMES["opposed"], given), [])).chance == Fraction(210, 400)


def rolled(action, **given):
    game, _, name = action.partition("/")
    return Rolled(
        GAMES[game],
        GAMES[game].actions[name],
        {key.replace("_", ".", 1): text for key, text in given.items()},
    )


def test_a_result_offers_only_what_changes_something():
    assert rolled("maneuvers/shove").cases() == [["shoved"]]
    assert rolled("maneuvers/shove", foe_prone="true").cases() == []
    assert rolled("maneuvers/throw", foe_grips="15").cases() == [["prone"], []]


def test_only_a_roll_that_can_fail_can_do_nothing():
    assert rolled("maneuvers/attack").can_do_nothing
    assert rolled("maneuvers/grapple").can_do_nothing
    assert not rolled("maneuvers/dodge").can_do_nothing


def test_a_second_dodge_renews_the_first():
    again = rolled("maneuvers/dodge", you_dodging="true")
    assert again.changes([], {}) == {}


@pytest.mark.parametrize("game", ["srd-5.1", "srd-5.2"])
def test_a_reaction_neither_ends_your_dodge_nor_stands_you_up(game):
    state = {"you_dodging": "true", "you_prone": "true"}
    assert rolled(f"{game}/attack", **state).changes([], {"damage": "0"}) == {
        "you.dodging": False,
        "you.prone": False,
    }
    assert rolled(f"{game}/opportunity-attack", **state).changes([], {"damage": "0"}) == {}


def test_a_result_follows_the_effects():
    assert rolled("opposed/attack").changes([], {"damage": "4 + 3", "armor_damage": "2"}) == {
        "foe.hp": 2,
        "foe.armor": 3,
        "foe.defended": 1,
    }
    assert rolled("opposed/attack").changes([], {"damage": "20"}) == {"foe.hp": 0, "foe.defended": 1}
    escape = rolled("maneuvers/escape", grips="12, 18", you_grips="12, 18")
    assert escape.changes(["partly_free"], {"grips_broken": "1"}) == {"you.grips": (18,)}
    assert escape.changes(["free"], {}) == {"you.grips": ()}


@pytest.mark.parametrize(
    ("typed", "message"), [("", "Enter the number"), ("1d8", "came to"), ("-3", "below 0")]
)
def test_a_result_needs_a_number_that_was_rolled(typed, message):
    with pytest.raises(InputError, match=message):
        rolled("maneuvers/attack").changes([], {"damage": typed})


@pytest.mark.parametrize(("rolled", "grips"), [("9", {}), ("20", {"foe.grips": (20,)})])
def test_a_reinforce_never_weakens_a_grip(rolled, grips):
    reinforce = Rolled(*find_action(load_games(), "maneuvers/reinforce"), {"foe.grips": "18", "grip": "18"})
    assert reinforce.changes([], {"grip": rolled}) == grips
