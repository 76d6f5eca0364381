"""Every Opposed action against a model that enumerates the dice, straight from the rules."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rules_py
from rules_py.catalog import find_action
from rules_py.compiler import load_games
from rules_py.solve.attempt import Attempt
from rules_py.view.words.sentence import result_line
from tests.sites import write_files

#: Each as typed: the sides of its dice, and its flat part.
WEAPONS = {"1d8+3": ([8], 3), "2d4": ([4, 4], 0), "1d4-2": ([4], -2), "1d6+1d3+1": ([6, 3], 1), "5": ([], 5)}
BONUS_DICE = {"": [0], "+1d4": [1, 2, 3, 4], "-1d3": [-1, -2, -3]}
WEARS = {("bludgeoning", "heavy"), ("piercing", "medium"), ("slashing", "light")}
STATUSES = ["overwhelmed", "prone", "disarmed", "stunned"]

FLAG = st.booleans()
RARELY = st.sampled_from([False, False, False, True])
BONUS = st.tuples(st.integers(-3, 12), st.sampled_from(list(BONUS_DICE)))
ROLLED = {"rolled": st.one_of(st.none(), st.none(), st.integers(0, 30))}
GM = dict.fromkeys(["you.advantage", "you.disadvantage", "foe.advantage", "foe.disadvantage"], RARELY)
RULINGS = {
    "ruling.both_natural": st.sampled_from(["totals", "attacker", "defender"]),
    "ruling.damage_advantage": st.sampled_from(["whole", "each_die"]),
    "ruling.armor_rounding": st.sampled_from(["down", "up"]),
    "ruling.armor_order": st.sampled_from(["soak_first", "wear_first"]),
    "ruling.minimum_damage": st.sampled_from([0, 1]),
    "ruling.parry_overwhelms": st.sampled_from(["at_once", "afterwards"]),
    "ruling.stunned_defense": st.sampled_from(["normal", "overwhelmed", "none"]),
}

seeded = settings(derandomize=True, deadline=None, max_examples=100, database=None)


def inputs(*parts):
    return given(
        st.fixed_dictionaries({name: each for part in (RULINGS, *parts) for name, each in part.items()})
    )


def rolls(attacker, defender, statuses=STATUSES):
    bonuses = dict.fromkeys([f"{attacker}.attack", f"{defender}.defend", f"{defender}.arcana"], BONUS)
    return bonuses | GM | {f"{defender}.{status}": RARELY for status in statuses}


def blows(attacker, defender):
    return {
        f"{attacker}.damage": st.sampled_from(list(WEAPONS)),
        f"{attacker}.damage_type": st.sampled_from(["bludgeoning", "piercing", "slashing", "other"]),
        f"{defender}.armor": st.integers(0, 9),
        f"{defender}.armor_weight": st.sampled_from(["light", "medium", "heavy"]),
        f"{defender}.hp": st.integers(1, 12),
    }


def ask(action, v, rules=()):
    typed = {name: f"{each[0]}{each[1]}" if isinstance(each, tuple) else each for name, each in v.items()}
    return rules_py.odds(action, typed, rules=rules)


def other(side):
    return "foe" if side == "you" else "you"


def d20(v, side, bonus, hindered=False):
    """Counts each pair of "a natural 20" and total."""
    better, worse = v[f"{side}.advantage"], v[f"{side}.disadvantage"] or hindered
    pairs = product(range(1, 21), repeat=2)
    kept = [pair[0] if better == worse else max(pair) if better else min(pair) for pair in pairs]
    return Counter((face == 20, face + bonus[0] + extra) for face in kept for extra in BONUS_DICE[bonus[1]])


def exchange(v, attacker, *more_statuses, rolled=None):
    """The chance of each way in which one attack ends."""
    defender = other(attacker)
    has = {status for status in STATUSES if v.get(f"{defender}.{status}")} | set(more_statuses)
    stunned = v["ruling.stunned_defense"] if "stunned" in has else "normal"
    attacks = d20(v, attacker, v[f"{attacker}.attack"])
    if rolled is not None:
        attacks = {roll: ways for roll, ways in attacks.items() if roll[1] == rolled} or {(False, rolled): 1}
    skill = v[f"{defender}.arcana" if "disarmed" in has else f"{defender}.defend"]
    defenses = d20(v, defender, skill, bool(has & {"overwhelmed", "prone"}) or stunned == "overwhelmed")
    ends = dict.fromkeys(["critical_strike", "hit", "miss", "critical_defense"], 0)
    for (attack, ways), (defense, defense_ways) in product(attacks.items(), defenses.items()):
        lands = attack >= defense
        if attack[0] and defense[0] and v["ruling.both_natural"] != "totals":
            lands = v["ruling.both_natural"] == "attacker"
        if lands or stunned == "none":
            ends["critical_strike" if attack[0] else "hit"] += ways * defense_ways
        else:
            ends["critical_defense" if defense[0] else "miss"] += ways * defense_ways
    return {end: Fraction(ways, sum(ends.values())) for end, ways in ends.items()}


def landing(ends):
    return ends["critical_strike"] + ends["hit"]


def modifier(v, armor):
    return armor // 2 + (armor % 2 if v["ruling.armor_rounding"] == "up" else 0)


def harm(v, attacker, ends, armor=None):
    """The chance of each pair of damage and wear."""
    defender = other(attacker)
    armor = v[f"{defender}.armor"] if armor is None else armor
    sides, flat = WEAPONS[v[f"{attacker}.damage"]]
    throws = list(product(*[range(1, each + 1) for each in sides]))
    twice = product(throws, repeat=2)
    if v["ruling.damage_advantage"] == "whole":
        best = [max(sum(first), sum(second)) for first, second in twice]
    else:
        best = [sum(map(max, first, second)) for first, second in twice]
    wears = [1, 2, 3, 4] if (v[f"{attacker}.damage_type"], v[f"{defender}.armor_weight"]) in WEARS else [0]
    found = Counter({(0, 0): ends.get("miss", 0) + ends.get("critical_defense", 0)})
    for end, totals, losses in (("hit", list(map(sum, throws)), [0]), ("critical_strike", best, wears)):
        for (total, ways), loss in product(Counter(totals).items(), losses):
            left = max(0, armor - loss)
            soak = modifier(v, left if v["ruling.armor_order"] == "wear_first" else armor)
            damage = max(v["ruling.minimum_damage"], total + flat - soak)
            found[damage, armor - left] += ends.get(end, 0) * Fraction(ways, len(totals) * len(losses))
    return found


def spread(joint, value=lambda damage, wear: damage):
    found = Counter()
    for pair, chance in joint.items():
        found[value(*pair)] += chance
    return dict(+found)


def wear_of(joint):
    return spread(joint, lambda damage, wear: wear)


def dropping(joint, hp):
    return sum(chance for (damage, _), chance in joint.items() if damage >= hp)


@seeded
@inputs(rolls("you", "foe"), blows("you", "foe"), ROLLED)
def test_attack(v):
    result, ends = ask("opposed/attack", v), exchange(v, "you", rolled=v["rolled"])
    joint = harm(v, "you", ends)
    assert result.chances == ends | {"lands": landing(ends), "dropped": dropping(joint, v["foe.hp"])}
    assert result.amounts["damage"].distribution == spread(joint)
    assert result.amounts["armor_damage"].distribution == wear_of(joint)


@seeded
@inputs(rolls("foe", "you"), blows("foe", "you"), ROLLED)
def test_defend_gives_the_damage_taken(v):
    joint = harm(v, "foe", exchange(v, "foe", rolled=v["rolled"]))
    result = ask("opposed/defend", v | {"incoming": 1})
    assert result.amounts["damage"].distribution == spread(joint)
    assert result.chances["dropped"] == dropping(joint, v["you.hp"])


def test_several_attacks_wear_out_the_foes_defenses():
    even = {"you.attack": 3, "foe.defend": 3, "foe.attacks": 1, "you.attacks": 2}
    # The first is stopped 19 times in 40, and the second, against disadvantage, 247 times in 800.
    assert rules_py.odds("opposed/attack", even).chances["lands"] == 1 - Fraction(19, 40) * Fraction(247, 800)


def test_a_stunned_fighter_cannot_attack():
    assert not rules_py.odds("opposed/attack", {"you.stunned": True}).allowed


@seeded
@inputs(
    rolls("foe", "you"),
    ROLLED,
    {"you.attacks": st.integers(1, 3), "incoming": st.integers(1, 4), "defended": st.integers(0, 2)},
)
def test_defend(v):
    hits, no_strike, no_defense = {0: 1}, 1, 1
    for earlier in range(v["incoming"]):
        spent = ["overwhelmed"] * (v["defended"] + earlier >= v["you.attacks"])
        ends = exchange(v, "foe", *spent, rolled=None if earlier else v["rolled"])
        lands = landing(ends)
        hits = {n: hits.get(n, 0) * (1 - lands) + hits.get(n - 1, 0) * lands for n in range(earlier + 2)}
        no_strike *= 1 - ends["critical_strike"]
        no_defense *= 1 - ends["critical_defense"]
    result = ask("opposed/defend", v)
    assert result.amounts["hits"].distribution == {n: chance for n, chance in hits.items() if chance}
    del result.chances["dropped"]
    assert result.chances == {
        "untouched": hits[0],
        "hit_once": hits[1],
        "hit_more": 1 - hits[0] - hits[1],
        "critical_strike": 1 - no_strike,
        "critical_defense": 1 - no_defense,
    }


@seeded
@inputs(blows("you", "foe"))
def test_critical_strike(v):
    result = ask("opposed/critical-strike", v)
    critical, ordinary = harm(v, "you", {"critical_strike": 1}), harm(v, "you", {"hit": 1})
    assert result.chances["dropped"] == dropping(critical, v["foe.hp"])
    assert result.chances["ordinary_dropped"] == dropping(ordinary, v["foe.hp"])
    assert {name: amount.distribution for name, amount in result.amounts.items()} == {
        "damage": spread(critical),
        "ordinary_damage": spread(ordinary),
        "armor_damage": wear_of(critical),
        "modifier_after": spread(critical, lambda damage, wear: modifier(v, v["foe.armor"] - wear)),
    }


@seeded
@inputs(rolls("foe", "you", STATUSES[:3]), rolls("you", "foe", STATUSES[:3]), blows("you", "foe"))
def test_critical_defense(v):
    result, guard = ask("opposed/critical-defense", v), exchange(v, "foe")
    expected = {"critical_defense": guard["critical_defense"], "miss": guard["miss"], "hit": landing(guard)}
    if v["you.disarmed"]:
        assert (result.chances, result.amounts) == (expected, {})
        return
    fresh, overwhelmed = exchange(v, "you"), exchange(v, "you", "overwhelmed")
    parry = overwhelmed if v["ruling.parry_overwhelms"] == "at_once" else fresh
    joint = harm(v, "you", parry)
    assert result.chances == expected | {
        "parry_hit": landing(parry),
        "parry_dropped": dropping(joint, v["foe.hp"]),
        "next_hit": landing(overwhelmed),
        "next_hit_without": landing(fresh),
    }
    assert result.amounts["parry_damage"].distribution == spread(joint)
    mean = sum(damage * chance for damage, chance in spread(joint).items())
    assert result.amounts["damage_per_attack"].mean == guard["critical_defense"] * mean


@seeded
@inputs(blows("foe", "you"), {"critical": FLAG})
def test_armor(v):
    result, ends = ask("opposed/armor", v), {"critical_strike" if v["critical"] else "hit": 1}
    joint = harm(v, "foe", ends)
    unhurt, dropped = spread(joint).get(0, 0), dropping(joint, v["you.hp"])
    assert result.chances == {"unhurt": unhurt, "hurt": 1 - unhurt - dropped, "dropped": dropped}
    assert {name: amount.distribution for name, amount in result.amounts.items()} == {
        "damage": spread(joint),
        "damage_without": spread(harm(v, "foe", ends, armor=0)),
        "modifier": {modifier(v, v["you.armor"]): 1},
    } | ({"armor_damage": wear_of(joint)} if v["critical"] else {})


@seeded
@inputs(rolls("foe", "you", []), rolls("you", "foe", []), {"status": st.sampled_from(["none", *STATUSES])})
@pytest.mark.slow
def test_statuses(v):
    hit = {f"hit_{status}": landing(exchange(v, "foe", status)) for status in ["none", *STATUSES]}
    assert ask("opposed/statuses", v).chances == hit | {
        "hit": hit[f"hit_{v['status']}"],
        "miss": 1 - hit[f"hit_{v['status']}"],
        "lands": landing(exchange(v, "you", v["status"])),
        "lands_none": landing(exchange(v, "you")),
    }


#: What can pay for each part of a plan.
PAYS = {
    "attack": ["standard"],
    "disengage": ["standard"],
    "standard_uses": ["standard"],
    "moves": ["movement", "standard"],
    "recover": ["movement"],
    "bonus_uses": ["bonus", "standard"],
    "reaction_uses": ["reaction"],
}


@settings(seeded, max_examples=400)
@inputs(
    dict.fromkeys(["attack", "disengage", "recover", "stand_up", "you.stunned", "you.prone"], RARELY),
    dict.fromkeys(
        ["moves", "bonus_uses", "standard_uses", "reaction_uses"], st.sampled_from([0, 0, 0, 1, 2])
    ),
)
def test_turn(v):
    plan = [payers for part, payers in PAYS.items() for _ in range(v[part])]
    fits = not plan if v["stand_up"] else any(len(set(paid)) == len(plan) for paid in product(*plan))
    result = ask("opposed/turn", v)
    assert result.allowed == (fits and not v["you.stunned"])
    if result.allowed:
        assert result.amounts["spare"].mean == (0 if v["stand_up"] else 4 - len(plan))


@pytest.mark.parametrize(
    ("plan", "left"),
    [
        ({}, "2 actions left: Bonus and Reaction"),
        ({"attack": False, "moves": 0}, "4 actions left: Standard, Bonus, Movement and Reaction"),
        ({"bonus_uses": 1}, "1 action left: your Reaction"),
        ({"attack": False, "moves": 0, "stand_up": True}, "0 actions left"),
    ],
)
def test_a_turn_names_the_actions_that_are_left(plan, left):
    turn = Attempt.read(*find_action(load_games(), "opposed/turn"), plan)
    assert result_line(turn, turn.result()) == f"That fits, with {left}."


FLURRY = """
title: Flurry
summary: Several attacks on one foe.
rolls:
  strike:
    like: exchange
    attack: {like: your_attack}
    defense: {like: foe_defense, disadvantage: {it has run out of defenses: attack_number > foe.attacks}}
    times: you.attacks
    damage: {like: your_damage}
chances:
  dropped: {label: Dropped, when: strike.damage >= foe.hp}
amounts:
  damage: {label: Damage, value: strike.damage}
  wear: {label: Wear, value: strike.wear}
"""


@pytest.fixture(scope="module")
def house_rules(tmp_path_factory):
    game = tmp_path_factory.mktemp("rules") / "house"
    game.mkdir()
    (game / "ruleset.yaml").write_text("format: 3\ntitle: House\nextends: opposed\n", encoding="utf-8")
    (game / "flurry.yaml").write_text(FLURRY, encoding="utf-8")
    return [game.parent]


@settings(seeded, max_examples=40)
@inputs(
    rolls("you", "foe", STATUSES[:3]),
    blows("you", "foe"),
    {"you.damage_type": st.just("slashing"), "foe.armor_weight": st.just("light")},
    {"you.attacks": st.integers(2, 3), "foe.attacks": st.integers(1, 2)},
)
def test_wear_carries_from_one_attack_to_the_next(house_rules, v):
    joint = {(0, 0): 1}
    for earlier in range(v["you.attacks"]):
        ends = exchange(v, "you", *["overwhelmed"] * (earlier >= v["foe.attacks"]))
        by_wear = {worn: harm(v, "you", ends, v["foe.armor"] - worn) for worn in wear_of(joint)}
        before, joint = joint, Counter()
        for (dealt, worn), chance in before.items():
            for (damage, wear), next_chance in (+by_wear[worn]).items():
                joint[dealt + damage, worn + wear] += chance * next_chance
    result = ask("house/flurry", v, house_rules)
    assert result.amounts["damage"].distribution == spread(joint)
    assert result.amounts["wear"].distribution == wear_of(joint)


@pytest.mark.parametrize("soak", ["soak: armor_left}}", "soak: whole}}\nvalues: {whole: armor_left}"])
def test_the_armor_modifier_is_one_formula_for_the_words_and_the_odds(tmp_path, soak):
    rules = f"format: 3\nextends: opposed\ntemplates: {{through_armor: {{{soak}\n"
    games = load_games([write_files(tmp_path, {"house/ruleset.yaml": rules})])
    armor = Attempt.read(*find_action(games, "house/armor"), {"you.armor": 5, "foe.damage": "1d8+1"})
    assert (armor.figure("modifier"), armor.figure("damage")) == (5, Fraction(1 + 2 + 3 + 4, 8))
    assert "gives a Modifier of 5," in " ".join(armor.explain().why)
    strike = Attempt.read(*find_action(games, "house/critical-strike"), {"foe.armor": 5})
    assert strike.figure("modifier_after") == Fraction(4 + 3 + 2 + 1, 4)
