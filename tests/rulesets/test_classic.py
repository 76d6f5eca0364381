"""Every Classic action against a model that enumerates the dice, straight from the rules."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import Die, d

import rules_py
from rules_py.compiler import load_games
from rules_py.solve.attempt import headline

GAME = load_games()["classic"]

WEAPONS = {"1d8": d(8), "2d6": 2 @ d(6), "1d4-2": d(4) - 2, "3": Die([3])}
BONUS_DICE = {"": [0], "+1d4": [1, 2, 3, 4], "-1d4": [-1, -2, -3, -4]}

FLAG = st.booleans()
RARELY = st.sampled_from([False, False, False, True])
BONUS = st.tuples(st.integers(-3, 14), st.sampled_from(list(BONUS_DICE)))
AC = st.integers(3, 26)
NATURALS = {"ruling.naturals": st.sampled_from(["none", "attacks"])}
YOU = {"you.advantage": RARELY, "you.disadvantage": RARELY}
ATTACK = {
    "you.attack": BONUS,
    "you.damage": st.sampled_from(list(WEAPONS)),
    "foe.ac": AC,
    "foe.hp": st.integers(1, 14),
    "foe.dodging": RARELY,
    "ruling.minimum_damage": st.sampled_from([0, 1]),
    **YOU,
    **NATURALS,
}
STRENGTH = {"you.strength": st.integers(-3, 4)}
SHOT = {
    "you.dexterity": st.integers(-3, 4),
    "distance": st.sampled_from([5, 30, 60, 65, 120, 125]),
    "range": st.sampled_from([60, 100]),
    "into_melee": FLAG,
    "melee_cover": FLAG,
    "threatened": RARELY,
    "threat_incapacitated": FLAG,
}
ROLLED = {"rolled": st.one_of(st.none(), st.none(), st.integers(-2, 32))}

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)


def inputs(*parts):
    return given(st.fixed_dictionaries({name: each for part in parts for name, each in part.items()}))


def ask(action, v):
    typed = {name: f"{each[0]}{each[1]}" if isinstance(each, tuple) else each for name, each in v.items()}
    return rules_py.odds(f"classic/{action}", typed)


def faces(better, worse):
    if better == worse:
        return list(range(1, 21))
    return [(max if better else min)(pair) for pair in product(range(1, 21), repeat=2)]


def to_hit(v, kept, bonus, modifier, ac, rolled=None):
    rolls = [(face, face + bonus[0] + extra + modifier) for face in kept for extra in BONUS_DICE[bonus[1]]]
    if rolled is not None:
        rolls = [roll for roll in rolls if roll[1] == rolled] or [(10, rolled)]
    decisive = (1, 20) if v["ruling.naturals"] == "attacks" else ()
    return Fraction(sum(face == 20 if face in decisive else total >= ac for face, total in rolls), len(rolls))


def dealt(v, modifier, hit):
    """The chance of each amount of damage, where the attack hits with this chance."""
    die, chances = WEAPONS[v["you.damage"]], {0: 1 - hit}
    for roll in die.outcomes():
        damage = max(v["ruling.minimum_damage"], roll + modifier)
        chances[damage] = chances.get(damage, 0) + hit * die.probability(roll)
    return {damage: chance for damage, chance in chances.items() if chance}


def melee_hit(v):
    kept = faces(v["you.advantage"], v["you.disadvantage"] or v["foe.dodging"])
    return to_hit(v, kept, v["you.attack"], v["you.strength"], v["foe.ac"], v.get("rolled"))


def shot_faces(v, dodged):
    crowded = v["threatened"] and not v["threat_incapacitated"]
    return faces(v["you.advantage"], v["you.disadvantage"] or crowded or v["distance"] > v["range"] or dodged)


def ranged_hit(v):
    ac = v["foe.ac"] + 2 * (v["into_melee"] and v["melee_cover"])
    return to_hit(
        v, shot_faces(v, v["foe.dodging"]), v["you.attack"], v["you.dexterity"], ac, v.get("rolled")
    )


def dropping(v, damage):
    return sum(chance for amount, chance in damage.items() if amount >= v["foe.hp"])


@seeded
@inputs(
    ATTACK, STRENGTH, ROLLED, {"distance": st.sampled_from([5, 10]), "reach": st.sampled_from([5, 10, 15])}
)
@pytest.mark.slow
def test_melee_attack(v):
    result = ask("melee-attack", v)
    assert result.allowed == (v["distance"] <= v["reach"])
    if result.allowed:
        hit = melee_hit(v)
        damage = dealt(v, v["you.strength"], hit)
        assert result.chances == {"hit": hit, "miss": 1 - hit, "dropped": dropping(v, damage)}
        assert result.amounts["damage"].distribution == damage


@seeded
@inputs(
    ATTACK,
    SHOT,
    ROLLED,
    {
        "allies_ac": st.lists(AC, max_size=3),
        "ruling.stray_chance": st.sampled_from(["percent", "third"]),
        "ruling.ally_cover": st.sampled_from(["half", "none"]),
    },
)
def test_ranged_attack(v):
    result = ask("ranged-attack", v)
    assert result.allowed == (v["distance"] <= 2 * v["range"])
    if not result.allowed:
        return
    hit, ally_hit = ranged_hit(v), Fraction(0)
    strays = Fraction(33, 100) if v["ruling.stray_chance"] == "percent" else Fraction(1, 3)
    cover = 2 if v["ruling.ally_cover"] == "half" else 0
    for ac in v["allies_ac"] if v["into_melee"] else []:
        lands = to_hit(v, shot_faces(v, False), v["you.attack"], v["you.dexterity"], ac + cover)
        ally_hit += (1 - hit) * strays * lands / len(v["allies_ac"])
    damage = dealt(v, v["you.dexterity"], hit)
    expected = {"hit": hit, "ally_hit": ally_hit, "miss": 1 - hit - ally_hit, "dropped": dropping(v, damage)}
    assert result.chances == expected
    assert result.amounts["damage"].distribution == damage
    assert result.amounts["ally_damage"].distribution == dealt(v, v["you.dexterity"], ally_hit)


@seeded
@inputs(
    ATTACK, STRENGTH, SHOT, {"attack_type": st.sampled_from(["melee", "ranged"]), "within": st.integers(1, 4)}
)
def test_damage(v):
    result, melee = ask("damage", v), v["attack_type"] == "melee"
    assert result.allowed == (melee or v["distance"] <= 2 * v["range"])
    if not result.allowed:
        return
    damage = (
        dealt(v, v["you.strength"], melee_hit(v)) if melee else dealt(v, v["you.dexterity"], ranged_hit(v))
    )

    def drops(hp, tries):
        if hp <= 0 or tries == 0:
            return hp <= 0
        return sum(chance * drops(hp - amount, tries - 1) for amount, chance in damage.items())

    assert result.chances["dropped"] == drops(v["foe.hp"], v["within"])
    if set(damage) == {0}:
        assert "attacks" not in result.amounts
        return
    means = {}
    for hp in range(1, v["foe.hp"] + 1):
        onward = sum(chance * means.get(hp - amount, 0) for amount, chance in damage.items() if amount)
        means[hp] = (1 + onward) / (1 - damage.get(0, Fraction(0)))
    assert result.amounts["attacks"].mean == means[v["foe.hp"]]


@seeded
@inputs(
    YOU,
    NATURALS,
    {"foe.attack": BONUS, "you.ac": AC, "save_target": st.integers(0, 21)},
    {"foe.advantage": RARELY, "foe.disadvantage": RARELY},
)
def test_dodge(v):
    chances = ask("dodge", v).chances
    for dodging, suffix in ((True, ""), (False, "_without")):
        kept = faces(v["foe.advantage"], v["foe.disadvantage"] or dodging)
        assert chances["hit" + suffix] == to_hit(v, kept, v["foe.attack"], 0, v["you.ac"])
        low = faces(v["you.disadvantage"], v["you.advantage"] or dodging)
        assert chances["saved" + suffix] == Fraction(sum(face <= v["save_target"] for face in low), len(low))


@seeded
@inputs(
    dict.fromkeys(["stow", "drop", "ready"], FLAG),
    dict.fromkeys(["attacks", "fetch", "pick_up", "drink", "other"], st.integers(0, 2)),
)
def test_actions(v):
    plan = [step for step, times in v.items() for _ in range(times)]
    free = {"drop", "ready"} if "attacks" in plan else {"drop"}
    amounts = ask("actions", v).amounts
    assert amounts["actions"].mean == amounts["turns"].mean == sum(step not in free for step in plan)


@pytest.mark.parametrize("action", ["melee-attack", "ranged-attack"])
def test_the_big_number_of_an_attack_is_its_damage(action):
    assert headline(GAME.actions[action]) == "damage"


def test_what_the_game_does_not_say_is_marked_as_a_ruling():
    assert "[You don't have to see them](ruling.dodge_sight)" in GAME.actions["dodge"].text
    assert "unable to act](ruling.incapacitated)" in GAME.terms["incapacitated"].text
