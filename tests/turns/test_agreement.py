"""Drawn creatures, states and house rules: the three walkers, both seats and Apply give one answer."""

import json
from fractions import Fraction
from itertools import islice
from random import Random

import pytest

from rules_py.compiler import load_games
from rules_py.compiler.derive import twin_of
from rules_py.language.inputs import RULING, as_text, default_text
from rules_py.language.seats import FOE, YOU, side_of
from rules_py.solve.attempt import Attempt, amount_tree, battle_of, finish
from rules_py.solve.battle.creature.members import Entrant
from rules_py.solve.battle.playing.tactics import Routine
from rules_py.solve.battle.questions.encounter import Encounter, Switches
from rules_py.solve.battle.questions.results import Rolled, carried_inputs
from rules_py.solve.battle.walkers.backward import solved
from rules_py.solve.battle.walkers.forward import round_by_round
from rules_py.solve.battle.walkers.graph import explored
from rules_py.solve.battle.walkers.play import Play
from rules_py.solve.this_turn.lines import ThisTurn
from tests.sites import write_files

#: Each game's ordinary attack, and what else is drawn for its creatures beside their conditions.
GAMES = {
    "maneuvers": (
        "attack",
        {"range": (0, 0, 30), "speed": (10, 30), "size": ("small", "medium"), "sleight": (0, 9)},
    ),
    "classic": ("melee-attack", {"range": (0, 20, 60), "dexterity": (0, 4), "strength": (0, 2)}),
    "opposed": (
        "attack",
        {"armor": (0, 1, 3), "critical_defense": ("none", "none", "parry", "stun", "disarm")},
    ),
    "srd-5.1": ("attack", {"athletics": (-1, 6), "size": ("small", "medium", "large")}),
    "srd-5.2": ("attack", {"size": ("small", "medium", "large")}),
}
EVERYONE = {
    "hp": range(1, 8),
    "attack": range(2, 9),
    "ac": range(9, 16),
    "damage": ("1d4", "1d6+1", "3"),
    "attacks": (1, 1, 2),
}
#: ATTACK stands for the game's ordinary attack.
HOUSE_RULES = {
    "as written": "",
    "a hit rattles": """
conditions: {rattled: {ends: next_turn_end}}
actions:
  ATTACK:
    forbidden: {You are rattled.: you.rattled and you.hp < 3}
    effects: {rattle: {when: damage > 1, set: {foe.rattled: true}}}
""",
    "a hit feeds you": """
actions: {ATTACK: {effects: {feed: {when: damage > 2, heal: {you.hp: 1}}}}}
""",
    "the wounded mend": """
traits:
  mending: {at: turn_end, everyone: true, effects: {mend: {when: you.hp == 1, heal: {you.hp: 1}}}}
""",
}
FIGHTS = 1_000


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rules")
    files = {
        f"{game}-{at}/ruleset.yaml": f"format: 3\nextends: {game}\n{text.replace('ATTACK', attack)}"
        for game, (attack, _) in GAMES.items()
        for at, text in enumerate(HOUSE_RULES.values())
    }
    write_files(folder, files)
    return load_games([folder])


class Drawn:
    """A fight between two creatures, as its page's inputs."""

    def __init__(self, games, game, seed):
        self.random = random = Random(f"{game} {seed}")
        house = seed % len(HOUSE_RULES)
        self.ruleset = ruleset = games[f"{game}-{house}" if house else game]
        self.action, self.roll = battle_of(ruleset)
        self.given = {name: default_text(spec) for name, spec in self.action.inputs.items()}
        choices = EVERYONE | GAMES[game][1]
        for name, spec in self.action.inputs.items():
            seat = side_of(name, spec)
            if seat and seat.key in choices:
                self.given[name] = str(random.choice(choices[seat.key]))
            elif name in ruleset.state and spec.type == "flag" and random.random() < 0.08:
                self.given[name] = "true"
            elif spec.means == "distance":
                self.given[name] = random.choice(("5", "5", "5", "20", "70"))
            # That ruling makes a thousand situations, which the cases cover.
            elif name.startswith(RULING) and name != "ruling.conditions":
                self.given[name] = random.choice(list(spec.options))
        for side in ("you", "foe"):
            if random.random() < 0.4:
                limit = random.choice(({"uses": "1"}, {"recharge": "5"}))
                smash = {"action": GAMES[game][0], "damage": "1d6+2", **limit}
                self.given[f"{side}.abilities"] = json.dumps({"Smash": smash})
            if f"{side}.full_hp" in self.given:
                self.given[f"{side}.full_hp"] = "7"

    def attempt(self, changes={}):  # noqa: B006
        return Attempt.read(self.ruleset, self.action, self.given | changes)

    def win(self, changes={}):  # noqa: B006
        return self.attempt(changes).chance("win")

    def entrant(self, side):
        seats = {name: side_of(name, spec) for name, spec in self.action.inputs.items()}
        own = {seat.key: self.given[name] for name, seat in seats.items() if seat and seat.side == side}
        return Entrant(side, YOU if side == "you" else FOE, own)


def draws(test):
    """A quick run gives each game its own rules and one house rule. A long run gives it all, many times."""
    cases = [
        pytest.param(game, seed, marks=pytest.mark.slow if seed in (0, 1 + at % 3) else pytest.mark.long)
        for at, game in enumerate(GAMES)
        for seed in range(6 * len(HOUSE_RULES))
    ]
    return pytest.mark.parametrize(("game", "seed"), cases)(test)


def assert_forward_agrees(endings):
    win, lose, _ = endings.at(0, endings.graph.start)
    for won, lost in islice(round_by_round(endings.graph, endings.best_move), 2_000):
        assert won <= win + 1e-9 and lost <= lose + 1e-9
        if win + lose - won - lost < 1e-7:
            return
    pytest.fail("The forward walk never gets there.")


@draws
def test_the_three_walkers_agree(games, game, seed):
    drawn = Drawn(games, game, seed)
    scope = drawn.attempt().scope
    rules = drawn.roll.rules(scope)
    finish(drawn.roll.solving(scope))
    play = Play(rules, Routine(rules), drawn.roll.start(scope), exact=False)
    play.answers_later_turns = True
    endings = solved(explored(play))
    assert_forward_agrees(endings)
    switches = Switches("listed", rules.cast.distance, fights=FIGHTS, seed=seed)
    members = [drawn.entrant("you"), drawn.entrant("foe")]
    sampled = finish(Encounter(drawn.ruleset, members, drawn.given, switches).estimate()).win
    assert abs(sampled.estimate - endings.at(0, endings.graph.start).win) < 2 * sampled.margin


@draws
def test_both_seats_agree(games, game, seed):
    drawn = Drawn(games, game, seed)
    inputs = drawn.action.inputs
    swapped = {twin_of(name, inputs[name], inputs): text for name, text in drawn.given.items()}
    ours, theirs = drawn.attempt(), drawn.attempt(swapped | {"first": "foe"})
    # Each seat takes a stalemate for no win of its own, so one that can force it may not from the other.
    if ours.chance("stalemate") == theirs.chance("stalemate") == 0:
        assert ours.chance("win") == pytest.approx(theirs.chance("lose"), abs=1e-9)
    else:
        assert ours.chance("win") + theirs.chance("win") <= 1 + 1e-9


def win_after_apply(drawn, action, given):
    """The action's own page gives the odds, Apply the state, and the fight's page the rest."""
    carried = {name: drawn.given[name] for name in carried_inputs(drawn.ruleset) if name in drawn.given}
    rolled, win = Rolled(drawn.ruleset, action, carried | given), Fraction(0)
    names = [
        name
        for name in (*action.chances, *rolled.amounts)
        if not (action.chances | action.amounts)[name].suppose
    ]
    rows = rolled.attempt.together([amount_tree(action, name) for name in names]) if names else {(): 1}
    for row, ways in rows.items():
        fell = dict(zip(names, row, strict=True))
        came_true = [name for name in action.chances if fell.get(name)]
        changes = rolled.changes(came_true, {name: str(fell[name]) for name in rolled.amounts})
        after = {name: as_text(value) for name, value in changes.items()}
        win += ways * (1 if after.get("foe.hp") == "0" else drawn.win(after | {"first": "foe"}))
    return win / sum(rows.values())


@draws
def test_apply_leads_to_the_fight_that_was_promised(games, game, seed):
    drawn = Drawn(games, game, seed)
    drawn.given["you.abilities"] = ""
    # A turn of one roll, which no reaction breaks into.
    drawn.given |= {name: "none" for name in drawn.given if name.endswith("critical_defense")}
    drawn.given |= {"you.attacks": "1"} | {name: "5" for name in drawn.given if name == "distance"}
    drawn.given |= {
        name: "false"
        for name in drawn.given
        if name in drawn.ruleset.state and name.startswith("you.") and drawn.given[name] == "true"
    }
    turn = ThisTurn(drawn.ruleset, {name: text for name, text in drawn.given.items() if name != "first"})
    promised = drawn.attempt().result().moves or {"attack": drawn.win()}
    lines = [line for line in turn.lines if line.move in promised]
    for line in lines:
        found = win_after_apply(drawn, line.action, turn.given_for(line))
        assert found == pytest.approx(promised[line.move], abs=1e-9), line.key
    assert lines
