"""A fight that is run at the table."""

from random import Random

import pytest

from rules_py import RulesError
from rules_py.solve.battle.party.running import Running, cases
from rules_py.solve.battle.party.story import recovering
from rules_py.solve.battle.questions.encounter import Switches
from rules_py.solve.battle.table.edits import table_state
from tests.party.support import COIN, GAMES, members, stored

GAME, LISTED = "srd-5.1", Switches(order="listed")


def started(party, foes, game=GAME, switches=LISTED, seed=0):
    running = Running(GAMES[game], members(game, party, foes), {}, switches, Random(seed))
    running.start()
    return running


def reloaded(running, change=lambda creatures: creatures):
    creatures, progress = stored(running)
    again = Running(running.rules.cast.page.ruleset, change(creatures), {}, running.switches, Random(1))
    again.resume(progress)
    return again


def pick(running, name, target=None):
    return next(each for each in running.picks() if each.offer.name == name and target in (None, each.target))


def apply(
    running,
    name,
    target=None,
    typed=None,
    best=lambda case: len(case.change.edits) + len(case.change.came_true),
):
    picked = pick(running, name, target)
    case = max(cases(picked), key=best)
    running.apply(picked, case.change, case.harm(typed))


def summary(running):
    battle, cast, states = running.battle, running.rules.cast, []
    for who, state in enumerate(battle.states):
        values = table_state(cast, who, state, battle.hp[who]) | {"slots_spent": None}
        # The table has a number that wears as the creature's own, and its slots as a condition.
        marks = [mark for mark in state.marks if mark.key in cast.conditions.usual.keys() - {"slots_spent"}]
        states.append((values, marks, state.spent))
    due = [each._replace(rolled=[str(dice.with_types) for _, dice in each.rolled]) for each in battle.due]
    return (
        battle.hp,
        states,
        battle.places,
        battle.order,
        battle.round,
        battle.turn,
        battle.spent,
        battle.made,
        due,
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "party", "foes"),
    [
        (
            "srd-5.1",
            ["paladin 6", "cleric 6", "monk 6", "wizard 6"],
            ["adult white dragon", "ghoul", "zombie"],
        ),
        ("srd-5.2", ["rogue 5", "bard 5", "ranger 5", "barbarian 5"], ["troll", "giant spider", "crocodile"]),
        ("maneuvers", [{}, {}], [{}, {}]),
        ("classic", [{}, {}], [{}, {}]),
        ("opposed", [{"attacks": 2}, {}], [{"attacks": 2}, {}]),
    ],
)
def test_a_fight_that_is_stored_after_any_move_goes_on_as_it_was(game, party, foes):
    random, running = Random(game), started(party, foes, game, Switches(distance=30))
    for _ in range(45):
        if running.battle.winner is not None:
            break
        if picks := running.picks():
            picked = picks[0] if random.random() < 0.7 else random.choice(picks)
            running.apply(picked, *random.choice(picked.offer.outcomes.draws[1]))
        else:
            running.pass_on()
        if running.battle.winner is None:
            before, running = summary(running), reloaded(running)
            assert summary(running) == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "party", "foes"),
    [
        ("srd-5.1", ["paladin 6", "cleric 6", "wizard 6"], ["young white dragon", "ghoul"]),
        ("opposed", ["Sample knight", "Sample duelist"], ["Sample brute", "Sample bandit"]),
    ],
)
def test_a_table_that_takes_each_step_by_itself_has_the_whole_fight(game, party, foes):
    running, since, creatures = started(party, foes, game), None, None
    while running.battle.winner is None:
        creatures, progress = stored(running, since, creatures)
        again = Running(GAMES[game], creatures, {}, LISTED)
        again.resume(progress)
        assert summary(again) == summary(running)
        since = running.battle.copy()
        running.play_turn()


def test_a_roll_stops_at_an_area_and_at_the_next_turn():
    running = started([{"hp": 200}] * 2, ["young red dragon"])
    running.pass_on()
    running.pass_on()
    running.roll(pick(running, "Fire Breath"))
    assert (running.is_an_area, running.battle.hp[:2]) == (True, [200, 200])
    for _ in range(3):
        running.play_turn()
    assert recovering(running.battle) == "Fire Breath"


def test_a_corrected_initiative_leaves_the_turn_where_it_is():
    running = started([{}, {}], [{}])
    running.reorder({"id2": 20})
    assert (running.battle.order, running.battle.actor) == ((2, 0, 1), 0)
    assert reloaded(running).battle.order == (2, 0, 1)


def test_initiative_may_be_typed():
    running = Running(GAMES[GAME], members(GAME, [{}, {}], [{}]), dice=Random(0))
    running.start({"id2": 30, "id0": -5})
    assert running.battle.order == (2, 1, 0)


def test_a_save_comes_due_as_the_turn_ends():
    running = started([{"hp": 50, "constitution": 3}], ["ghoul"])
    running.pass_on()
    apply(running, "Claws", typed=5)
    apply(running, running.picks()[0].offer.name)
    running = reloaded(running)
    assert (running.battle.actor, running.picks()) == (0, [])
    running.pass_on()
    assert recovering(running.battle) == "paralyzed"
    assert [each.chance for each in cases(running.picks()[0]) if each.change.sheds] == [0.7]


def test_an_area_catches_those_that_the_player_names_and_then_recharges():
    running = started([{"hp": 99}] * 4, ["young red dragon"])
    for _ in range(4):
        running.pass_on()
    breath = pick(running, "Fire Breath")
    running.apply(
        breath,
        *next(
            (case.change, case.harm(None))
            for case in cases(breath)
            if case.change.then[0].rolled[0][1].max == 50
        ),
    )
    assert running.is_an_area
    results = [(each, case.change, case.harm(None)) for each in running.picks() for case in cases(each)]
    running.apply_to_all(
        [each for each in results if (each[0].target, each[2][1]) in ((0, 50), (1, 25), (2, 50), (3, 25))]
    )
    assert running.battle.hp[:4] == [49, 74, 49, 74]
    running = reloaded(running)
    for _ in range(4):
        running.pass_on()
    assert recovering(running.battle) == "Fire Breath"


def test_a_legendary_action_is_offered_after_a_turn_and_may_be_let_go():
    running = started([{"hp": 99}] * 2, ["adult red dragon"])
    running.pass_on()
    assert running.may_pass and "Tail Attack" in " ".join(each.offer.name for each in running.picks())
    running.pass_on()
    assert (running.battle.actor, running.battle.due) == (1, ())


def test_creatures_may_come_and_go():
    running = started([{}, {}], [{}])
    running.pass_on()
    assert reloaded(running, lambda all: [all[0], all[2]]).entrants[1].id == "id2"
    assert reloaded(running, lambda all: [all[0], all[2]]).battle.actor == 1
    assert reloaded(running, lambda all: [all[2]._replace(id="new"), *all]).battle.order == (1, 2, 3, 0)


def test_the_chance_to_win_follows_the_fight():
    running = started([COIN], [COIN])
    assert list(running.chance_to_win(2000))[-1].estimate == pytest.approx(2 / 3, abs=0.03)
    running.pass_on()
    assert list(running.chance_to_win(2000))[-1].estimate == pytest.approx(1 / 3, abs=0.03)


def test_damaged_progress_is_refused():
    with pytest.raises(RulesError, match="can't be read"):
        started([{}], [{}]).resume({"creatures": 3})
