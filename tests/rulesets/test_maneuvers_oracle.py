"""Every Maneuvers action against a model written in icepool, straight from the rules."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from icepool import Die, d, d20

import rules_py
from tests.rulesets.models import as_typed, comparable

SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"]
#: Each as typed: its dice, and its flat part.
DAMAGE = {
    "1d8+3": (d(8), 3),
    "2d6": (2 @ d(6), 0),
    "1d4-2": (d(4), -2),
    "1d6+1d4+1": (d(6) + d(4), 1),
    "3": (Die([0]), 3),
}
BONUS_DICE = {"": Die([0]), "+1d4": d(4), "-1d4": -d(4), "+2d3": 2 @ d(3)}

FLAG = st.booleans()
RARELY = st.sampled_from([False, False, False, True])
BONUS = st.tuples(st.integers(-6, 16), st.sampled_from(["", *BONUS_DICE]))
WEAPON = st.sampled_from(list(DAMAGE))
DC = st.integers(2, 28)
ROLLED = st.one_of(st.none(), st.none(), st.integers(-3, 32))
RULINGS = {
    "ruling.ties": st.sampled_from(["roller", "dc"]),
    "ruling.naturals": st.sampled_from(["none", "attacks", "all"]),
    "ruling.critical_damage": st.sampled_from(["none", "double_dice"]),
    "ruling.save_choice": st.sampled_from(["after", "before"]),
    "ruling.held_item": st.sampled_from(["either", "fortitude"]),
    "ruling.throw_distance": st.sampled_from(["down", "up", "grid"]),
}
YOU = {"you.advantage": RARELY, "you.disadvantage": RARELY}
FOE = {"foe.advantage": RARELY, "foe.disadvantage": RARELY}
SIZE = {"you.size": st.sampled_from(SIZES[:1:-1]), "foe.size": st.sampled_from(SIZES[:5])}
DODGE = {"foe.dodging": FLAG, "foe.incapacitated": RARELY, "foe.immobile": RARELY}
OVERPOWER = {"you.overpower": BONUS, "rolled": ROLLED, **YOU, **SIZE}
STRIKE = {"you.attack": BONUS, "you.damage": WEAPON, "foe.ac": DC, "foe.hp": st.integers(1, 25)}
STRIKE |= {"foe.sees_you": FLAG, "rolled": ROLLED, **YOU, **DODGE}

MODELS = {}


def model(action, inputs):
    """A model gives each chance, and each amount as a Die; or None if the rules forbid the action."""

    def register(function):
        MODELS[action] = function, st.fixed_dictionaries(inputs | RULINGS)
        return function

    return register


def bonus(v, name):
    flat, dice = v[name]
    return BONUS_DICE[dice] + flat


def face(v, side, advantage=False, disadvantage=False):
    advantage, disadvantage = advantage or v[f"{side}.advantage"], disadvantage or v[f"{side}.disadvantage"]
    if advantage == disadvantage:
        return d20
    return d20.highest(2) if advantage else d20.lowest(2)


def size_lead(v):
    return SIZES.index(v["you.size"]) - SIZES.index(v["foe.size"])


def dodging(v):
    return v["foe.dodging"] and not (v["foe.incapacitated"] or v["foe.immobile"])


def roll(kept, added, rolled=None):
    """Pairs of a face and a total. A known total that these dice can't make is neither a 1 nor a 20."""
    pairs = icepool.map(lambda natural, extra: (natural, natural + extra), kept, added)
    if rolled is None:
        return pairs
    fitting = {pair: ways for pair, ways in pairs.items() if pair[1] == rolled}
    return Die(fitting or {(2, rolled): 1})


def check(v, name, **edges):
    return face(v, "you", **edges) + bonus(v, name) if v["rolled"] is None else Die([v["rolled"]])


def overpower(v):
    return check(v, "you.overpower", advantage=size_lead(v) >= 2)


def beats(v, natural, total, dc, is_save=True):
    if is_save and v["ruling.naturals"] == "all" and natural in (1, 20):
        return natural == 20
    return total > dc or (total == dc and v["ruling.ties"] == "roller")


def chance(die, holds):
    return Fraction(sum(ways for outcome, ways in die.items() if holds(outcome)), die.denominator())


def failing(v, name, advantage=False, is_save=True):
    """The chance that the foe fails, as a function of the DC."""
    pairs = roll(face(v, "foe", advantage), bonus(v, name))

    def fails(dc):
        return chance(pairs, lambda pair: not beats(v, *pair, dc, is_save))

    fails.mean = pairs.marginals[1].mean()
    return fails


def landing(v, dcs, *saves, unseen=None):
    """For each DC, the chance that it is rolled and that the foe then fails its best save."""
    ways = [{dc: dcs.probability(dc) * fails(dc) for dc in dcs} for fails in saves]
    if v["ruling.save_choice"] == "before":
        odds = dcs if unseen is None else unseen
        picked = min(
            saves, key=lambda fails: (sum(odds.probability(dc) * fails(dc) for dc in odds), -fails.mean)
        )
        return ways[saves.index(picked)]
    return {dc: min(each[dc] for each in ways) for dc in dcs}


def either(success, failure, landed):
    return {success: sum(landed.values()), failure: 1 - sum(landed.values())}


def blow(v, pairs, ac, weapon):
    """One attack: the hits that it scores, and its damage."""
    dice, flat = DAMAGE[weapon]

    def hits(natural, total):
        return natural == 20 if v["ruling.naturals"] != "none" and natural in (1, 20) else total >= ac

    def damage(natural, total):
        doubled = natural == 20 and v["ruling.critical_damage"] == "double_dice"
        return ((dice + dice if doubled else dice) + flat).clip(0, None) if hits(natural, total) else 0

    return pairs.map(lambda *pair: int(hits(*pair)), star=True), pairs.map(damage, star=True)


def volley(blows):
    return sum((hits for hits, _ in blows), Die([0])), sum((damage for _, damage in blows), Die([0]))


def your_attacks(v, attacks):
    kept = face(v, "you", disadvantage=dodging(v) and v["foe.sees_you"])
    hits, damage = volley(
        [
            blow(v, roll(kept, added, None if at else v["rolled"]), v["foe.ac"], weapon)
            for at, (added, weapon) in enumerate(attacks)
        ]
    )
    miss, dropped = hits.probability(0), damage.probability(">=", v["foe.hp"])
    return {"hit": 1 - miss, "miss": miss, "dropped": dropped, "damage": damage}


@model("attack", STRIKE | {"you.attacks": st.integers(1, 4)})
def attack(v):
    return your_attacks(v, [(bonus(v, "you.attack"), v["you.damage"])] * v["you.attacks"])


@model("double-strike", STRIKE | {"you.second_attack": BONUS, "you.second_damage": WEAPON})
def double_strike(v):
    first = bonus(v, "you.attack") - 8, v["you.damage"]
    return your_attacks(v, [first, (bonus(v, "you.second_attack") - 8, v["you.second_damage"])])


@model(
    "break",
    {"you.destruction": BONUS, "foe.dexterity": BONUS, "rolled": ROLLED, **YOU, **FOE, **DODGE}
    | {"break_value": DC, "weapon_break_value": DC, "breaking_tool": FLAG, "foe.prone": RARELY},
)
def break_(v):
    if not (v["breaking_tool"] or v["weapon_break_value"] > v["break_value"]):
        return None
    helpless = v["foe.prone"] or v["foe.incapacitated"] or v["foe.immobile"]
    force = check(v, "you.destruction", disadvantage=not helpless)
    landed = landing(v, force, failing(v, "foe.dexterity", dodging(v)))
    broken = sum(each for dc, each in landed.items() if dc >= v["break_value"])
    too_weak = chance(force, lambda total: total < v["break_value"])
    return {"broken": broken, "saved": 1 - broken - too_weak, "too_weak": too_weak}


@model("dash", {"you.speed": st.integers(0, 120), "dragging": FLAG})
def dash(v):
    return {"movement": Die([v["you.speed"] if v["dragging"] else 2 * v["you.speed"]])}


@model(
    "disarm",
    {"you.sleight": BONUS, "foe.fortitude": BONUS, "foe.dexterity": BONUS, "in_hand": FLAG, "rolled": ROLLED}
    | {**YOU, **FOE, **SIZE, **DODGE},
)
def disarm(v):
    if size_lead(v) < 0:
        return None
    fortitude, dexterity = failing(v, "foe.fortitude"), failing(v, "foe.dexterity", dodging(v))
    held = [fortitude] if v["ruling.held_item"] == "fortitude" else [fortitude, dexterity]
    nimbleness, unseen = (
        check(each, "you.sleight", disadvantage=size_lead(v) >= 2) for each in (v, v | {"rolled": None})
    )
    return either(
        "disarmed",
        "resisted",
        landing(v, nimbleness, *(held if v["in_hand"] else [dexterity]), unseen=unseen),
    )


@model(
    "disengage",
    {"foes": st.integers(0, 4), "foe.attack": BONUS, "foe.damage": WEAPON, "you.ac": DC, "you.hp": DC, **FOE},
)
def disengage(v):
    one = blow(v, roll(face(v, "foe"), bonus(v, "foe.attack")), v["you.ac"], v["foe.damage"])
    hits, damage = volley([one] * v["foes"])
    return {
        "miss_without": hits.probability(0),
        "hit_without": 1 - hits.probability(0),
        "dropped_without": damage.probability(">=", v["you.hp"]),
        "hits_spared": hits,
        "damage_spared": damage,
    }


@model(
    "dodge",
    {"foe.attack": BONUS, "you.ac": DC, "you.dexterity": BONUS, "save_dc": DC, **YOU, **FOE}
    | {"attacker_visible": FLAG, "you.incapacitated": RARELY, "you.immobile": RARELY},
)
def dodge(v):
    def hit(dodges):
        kept = face(v, "foe", disadvantage=dodges and v["attacker_visible"])
        return blow(v, roll(kept, bonus(v, "foe.attack")), v["you.ac"], "3")[0].probability(1)

    def saved(dodges):
        pairs = roll(face(v, "you", advantage=dodges), bonus(v, "you.dexterity"))
        return chance(pairs, lambda pair: beats(v, *pair, v["save_dc"]))

    lasts = not (v["you.incapacitated"] or v["you.immobile"])
    without = {"hit_without": hit(False), "saved_without": saved(False)}
    return {"hit": hit(lasts), "miss": 1 - hit(lasts), "saved": saved(lasts), **without}


@model("grapple", OVERPOWER | {"foe.fortitude": BONUS, "foe.dexterity": BONUS, **FOE, **DODGE})
def grapple(v):
    if size_lead(v) < 0:
        return None
    saves = failing(v, "foe.fortitude"), failing(v, "foe.dexterity", dodging(v))
    landed = landing(v, overpower(v), *saves, unseen=overpower(v | {"rolled": None}))
    figures = either("grappled", "resisted", landed)
    if figures["grappled"]:
        figures["grip"] = {dc: each / figures["grappled"] for dc, each in landed.items() if each}
    return figures


@model("escape", OVERPOWER | {"grips": st.lists(DC, min_size=1, max_size=3), "other_source": RARELY})
def escape(v):
    hindered = size_lead(v) < 0 or len(v["grips"]) > 1 or v["other_source"]
    pairs = roll(face(v, "you", disadvantage=hindered), bonus(v, "you.overpower"), v["rolled"])
    free = chance(pairs, lambda pair: beats(v, *pair, max(v["grips"])))
    held = chance(pairs, lambda pair: not beats(v, *pair, min(v["grips"])))
    broken = pairs.map(lambda pair: sum(beats(v, *pair, grip) for grip in v["grips"]), star=False)
    chances = {"free": free, "partly_free": 1 - free - held, "held": held}
    return chances | ({"grips_broken": broken} if len(v["grips"]) > 1 else {})


@model("reinforce", OVERPOWER | {"grip": DC})
def reinforce(v):
    grip = icepool.highest(overpower(v), v["grip"])
    return {"improved": 1 - grip.probability(v["grip"]), "kept": grip.probability(v["grip"]), "grip": grip}


@model(
    "throw",
    OVERPOWER
    | {"foe.dexterity": BONUS, "both_hands": FLAG, **FOE, **DODGE}
    | {"you.carry": st.sampled_from([150, 100]), "foe.weight": st.sampled_from([80, 200, 201, 300, 301])},
)
def throw(v):
    if v["foe.weight"] > v["you.carry"] * (3 if v["both_hands"] else 2):
        return None
    feet = {"down": lambda n: n // 2, "up": lambda n: -(-n // 2), "grid": lambda n: n // 10 * 5}
    distance = overpower(v).map(feet[v["ruling.throw_distance"]]).clip(0, None)
    landed = landing(v, overpower(v), failing(v, "foe.dexterity", dodging(v)))
    return either("prone", "standing", landed) | {"distance": distance}


@model("hide", {"you.stealth": BONUS, "foe.perception": BONUS, "seen": RARELY, "rolled": ROLLED} | YOU | FOE)
def hide(v):
    landed = landing(v, check(v, "you.stealth"), failing(v, "foe.perception", is_save=False))
    value = {} if v["seen"] else {"hidden_value": check(v, "you.stealth")}
    return either("hidden", "noticed", {} if v["seen"] else landed) | value


@model("shove", OVERPOWER | {"foe.fortitude": BONUS, **FOE})
def shove(v):
    if size_lead(v) < 0:
        return None
    return either("shoved", "resisted", landing(v, overpower(v), failing(v, "foe.fortitude")))


@pytest.mark.parametrize("action", MODELS)
@settings(max_examples=80, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
@given(data=st.data())
@pytest.mark.slow
def test_an_action_agrees_with_its_model(action, data):
    work_out, inputs = MODELS[action]
    values = data.draw(inputs)
    result = rules_py.odds(f"maneuvers/{action}", {name: as_typed(each) for name, each in values.items()})
    expected = work_out(values)
    assert result.allowed == (expected is not None)
    found = result.chances | {name: amount.distribution for name, amount in result.amounts.items()}
    assert found == {name: comparable(figure) for name, figure in (expected or {}).items()}


def test_a_save_picked_before_the_roll_stays_picked_once_it_is_rolled():
    # Over every grip, this foe does best with Dexterity. Against a 20 it would rather have Fortitude.
    given = {"foe.fortitude": 3, "foe.dexterity": 0, "foe.dodging": True, "rolled": 20}
    after, before = (
        rules_py.odds("maneuvers/grapple", given | {"ruling.save_choice": when})
        for when in ("after", "before")
    )
    assert (after.chances["grappled"], before.chances["grappled"]) == (
        Fraction(16, 20),
        Fraction(19, 20) ** 2,
    )
