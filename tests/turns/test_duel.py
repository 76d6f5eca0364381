from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean, pstdev

import pytest

import rules_py
from rules_py.catalog import find_action
from rules_py.compiler import load_games
from rules_py.solve.attempt import Attempt, finish
from tests.sites import write_files
from tests.turns.duel_simulation import Fighter, Table

#: icepool and a separate solver agree on this fight's figures to ten places.
PUBLISHED = {
    **{"you.attack": 5, "you.defend": 4, "you.damage": "1d8+3", "you.armor": 6},
    **{"foe.attack": 4, "foe.defend": 3, "foe.damage": "2d6+2", "foe.armor": 4},
    **{"you.damage_type": "slashing", "foe.armor_weight": "light"},
    **{"foe.damage_type": "piercing", "you.armor_weight": "medium"},
}
#: Any hit ends it, and an attack with no status in play lands 21 times in 40.
SUDDEN_DEATH = {
    f"{side}.{name}": value
    for side in ("you", "foe")
    for name, value in {"attack": 3, "defend": 3, "arcana": 3, "hp": 1, "armor": 0}.items()
}
FIGHTS = 12_000


def duel(given, **options):
    return rules_py.odds(f"{options.pop('game', 'opposed')}/duel", given, **options)


@pytest.mark.parametrize(("hp", "win"), [(3, 0.7110209454), (5, 0.6476682946), (20, 0.6043704205)])
def test_the_published_fight(hp, win):
    chances = duel(PUBLISHED | {"you.hp": hp, "foe.hp": hp}).to_json()["chances"]
    assert float(chances["win"]) == pytest.approx(win, abs=6e-11)
    assert float(chances["lose"]) == pytest.approx(1 - win, abs=6e-11)
    assert chances["stalemate"] == "0"


# Both defend well and attack often, so that Critical Defenses come up in most fights and decide many.
YOU = Fighter(0, 13, -4, 6, 2, "slashing", 3, 4, "medium", 7, "none")
FOE = Fighter(2, 12, -4, 8, 1, "piercing", 3, 3, "light", 7, "none")


@pytest.mark.parametrize(
    ("yours", "theirs", "changes"),
    [
        ("none", "none", {"attacks": 1}),
        ("parry", "none", {}),
        ("knock_prone", "none", {}),
        ("disarm", "none", {}),
        ("stun", "none", {}),
        ("blink", "none", {}),
        ("parry", "parry", {"attacks": 2, "ruling.parry_overwhelms": "afterwards"}),
        ("stun", "knock_prone", {"ruling.stunned_defense": "none", "first": "foe"}),
        ("disarm", "parry", {"attacks": 4}),
        ("disarm", "stun", {"ruling.stunned_defense": "overwhelmed"}),
    ],
)
@pytest.mark.slow
def test_each_effect_agrees_with_a_simulation(yours, theirs, changes):
    changes = dict(changes)
    you = replace(YOU, critical_defense=yours, attacks=changes.pop("attacks", YOU.attacks))
    foe = replace(FOE, critical_defense=theirs)
    solved = duel(you.inputs("you") | foe.inputs("foe") | changes)
    order = (foe, you) if "first" in changes else (you, foe)
    table = Table(Random(1), changes)
    wins, rounds = zip(
        *(table.fight(*(replace(each, statuses=set()) for each in order)) for _ in range(FIGHTS)), strict=True
    )
    first_wins = solved.chances["lose" if "first" in changes else "win"]
    for figure, played in ((first_wins, wins), (solved.amounts["rounds"].mean, rounds)):
        assert abs(fmean(played) - figure) < 3.5 * pstdev(played) / sqrt(FIGHTS)


@pytest.mark.parametrize(
    ("effect", "after_it"),
    [
        # Your chance to win after the foe's Critical Defense, from x, your chance on your own turn.
        ("blink", lambda x: Fraction(19, 40) * x),
        ("disarm", lambda x: Fraction(19, 40) * x),
        ("stun", lambda x: Fraction(19, 40) ** 2 * x),
        ("knock_prone", lambda x: Fraction(247, 800) * Fraction(19, 40) * x),
        ("parry", lambda x: Fraction(247, 800) ** 2 * x),
    ],
)
def test_each_effect_by_hand(effect, after_it):
    guarded, stopped = Fraction(19, 400), Fraction(19, 40)
    win = Fraction(21, 40) / (1 - (stopped - guarded) * stopped - guarded * after_it(1))
    assert duel(SUDDEN_DEATH | {"foe.critical_defense": effect}).chances["win"] == pytest.approx(
        win, abs=1e-12
    )


def test_the_chart_by_round_is_a_geometric_series():
    ruleset = load_games()["opposed"]
    attempt = Attempt.read(ruleset, ruleset.actions["duel"], SUDDEN_DEATH)
    won, lost = finish(attempt.action.rolls["fight"].curves(attempt.scope)).lines.values()
    ended = [1 - (19 / 40) ** (2 * rounds) for rounds in range(len(won))]
    assert len(won) > 3
    assert won == pytest.approx([40 / 59 * share for share in ended])
    assert lost == pytest.approx([19 / 59 * share for share in ended])


def test_fighters_who_cannot_hurt_each_other_have_a_stalemate_and_no_length():
    # Your criticals wear the foe's armor away, but your damage is still nothing.
    result = duel(
        {"you.damage": "0", "foe.damage": "1", "foe.damage_type": "other", "you.critical_defense": "parry"}
    )
    assert result.chances == {"win": 0, "lose": 0, "stalemate": 1}
    assert result.amounts == {}


def test_wear_can_break_what_looks_like_a_stalemate():
    given = {"you.damage": "1", "foe.armor": 8, "foe.damage": "1", "foe.damage_type": "other"}
    assert duel(given).chances == {"win": 1, "lose": 0, "stalemate": 0}


def test_a_fight_that_is_all_but_won_is_not_certain():
    chances = duel({"you.hp": 100, "foe.hp": 1, "you.attack": 30, "foe.damage_type": "other"}).chances
    assert 0 < chances["lose"] < 1e-20 and chances["win"] < 1


def test_a_house_rule_on_armor_changes_the_duel(tmp_path):
    write_files(
        tmp_path, {"house/ruleset.yaml": "format: 3\nextends: opposed\nconstants: {armor_divisor: 1}\n"}
    )
    unworn = {"you.damage_type": "other", "foe.damage_type": "other"}
    housed = duel(unworn | {"you.armor": 2, "foe.armor": 3}, game="house", rules=[tmp_path])
    assert housed.chances == duel(unworn | {"you.armor": 4, "foe.armor": 6}).chances


@pytest.mark.slow
def test_too_large_a_duel_is_refused():
    huge = {
        f"{side}.{name}": value for side in ("you", "foe") for name, value in (("hp", 300), ("armor", 60))
    }
    with pytest.raises(rules_py.RulesError, match="too large"):
        duel(huge)


def housed(tmp_path, rules, given):
    write_files(tmp_path, {"house/ruleset.yaml": f"format: 3\nextends: opposed\n{rules}\n"})
    return duel(given, game="house", rules=[tmp_path])


PARRIED = {"foe.critical_defense": "parry", "you.attacks": 2}


def own_slots(slots):
    return f"actions: {{duel: {{rolls: {{fight: {{{slots}}}}}}}}}"


def hindered_by(condition):
    return f"templates: {{your_attack: {{disadvantage: {{it is hard: {condition}}}}}}}"


#: An attack lands this often, and this often with disadvantage: 1² + 2² + … + 20² of 8,000 rolls.
PLAIN, HINDERED = 21 / 40, 2870 / 8000


def first_to_land(yours, theirs):
    return yours / (1 - (1 - yours) * (1 - theirs))


def test_a_rule_that_reads_hit_points_is_followed_as_they_fall(tmp_path):
    given = SUDDEN_DEATH | {"you.hp": 2, "you.damage": "1", "foe.damage": "1"}
    # At 1 hit point each, both are hindered. While you have 2, only the foe is.
    level = first_to_land(HINDERED, HINDERED)
    win = (PLAIN + (1 - PLAIN) * HINDERED * level) / (1 - (1 - PLAIN) * (1 - HINDERED))
    assert housed(tmp_path, hindered_by("you.hp <= 1"), given).chances["win"] == pytest.approx(win)


def test_an_attack_that_hit_points_forbid_is_no_longer_made(tmp_path):
    given = SUDDEN_DEATH | {"you.hp": 2, "foe.hp": 2, "you.damage": "1", "foe.damage": "1"}
    # Whoever lands first is never struck back.
    found = housed(tmp_path, "actions: {attack: {forbidden: {Too weak.: you.hp < 2}}}", given)
    assert found.chances["win"] == pytest.approx(first_to_land(PLAIN, PLAIN))


def test_an_attack_that_is_rolled_twice_is_followed(tmp_path):
    found = housed(tmp_path, "actions: {attack: {rolls: {strike: {times: 2}}}}", SUDDEN_DEATH)
    either = 1 - (1 - PLAIN) ** 2
    assert found.chances["win"] == pytest.approx(first_to_land(either, either))


def test_a_defense_that_tires_with_each_attack_is_followed(tmp_path):
    rules = "actions: {attack: {rolls: {strike: {defense: {bonus: foe.defend + 1 - attack_number}}}}}"
    given = {name: value for name, value in SUDDEN_DEATH.items() if "arcana" not in name}
    found = housed(tmp_path, rules, given | {"you.attacks": 2, "foe.attacks": 2})
    # At +1 the attacker gains 19 near-ties, less the one in which the defender has a natural 20.
    either = 1 - (1 - PLAIN) * (1 - (210 + 18) / 400)
    assert found.chances["win"] == pytest.approx(first_to_land(either, either))


def test_a_change_to_the_amount_of_damage_is_followed(tmp_path):
    rules = "actions: {attack: {amounts: {damage: {value: strike.damage + strike.hits}}}}"
    given = SUDDEN_DEATH | {"you.hp": 2, "foe.hp": 2, "you.damage": "1", "foe.damage": "1"}
    assert housed(tmp_path, rules, given).chances["win"] == pytest.approx(first_to_land(PLAIN, PLAIN))


def test_a_foe_that_may_not_attack_is_named(tmp_path):
    rules = "actions: {attack: {forbidden: {Outmatched.: you.attacks < foe.attacks}}}"
    assert "The foe can't" in housed(tmp_path, rules, PARRIED).reasons[0]


@pytest.mark.slow
def test_the_best_critical_defense_is_no_worse_than_any_of_its_skill():
    given = YOU.inputs("you") | FOE.inputs("foe")
    wins = {
        effect: duel(given | {"you.critical_defense": effect}).chances["win"]
        for effect in ("parry", "knock_prone", "disarm", "best")
    }
    assert wins.pop("best") >= max(wins.values()) > min(wins.values())


def test_the_best_critical_defense_by_hand():
    # With one hit to win, a Parry's free attack on an Overwhelmed foe beats the other effects.
    best, parry = (duel(SUDDEN_DEATH | {"foe.critical_defense": each}) for each in ("best", "parry"))
    assert best.chances["win"] == pytest.approx(parry.chances["win"], abs=1e-12)


@pytest.mark.parametrize(
    ("condition", "given"),
    [
        ("you.prone", {"you.critical_defense": "knock_prone"}),
        ("foe.armor > 9", {"you.damage_type": "other", "foe.damage_type": "other"}),
    ],
)
@pytest.mark.slow
def test_a_condition_that_cannot_arise_in_this_fight_leaves_its_odds_alone(tmp_path, condition, given):
    assert housed(tmp_path, hindered_by(condition), given).chances == duel(given).chances


@pytest.mark.parametrize("twin", ["", ", foe.dazzled: {label: It is dazzled, type: flag}"])
def test_a_new_input_of_one_fighter_does_not_reach_the_other(tmp_path, twin):
    rules = f"inputs: {{you.dazzled: {{label: Dazzled, type: flag}}{twin}}}\n{hindered_by('you.dazzled')}"
    # Of 8,000 rolls, the lower of your two d20s meets the foe's in 1² + 2² + … + 20² = 2,870.
    hindered, plain = 2870 / 8000, 21 / 40
    win = housed(tmp_path, rules, SUDDEN_DEATH | {"you.dazzled": True}).chances["win"]
    assert win == pytest.approx(hindered / (1 - (1 - hindered) * (1 - plain)))
    if twin:
        win = housed(tmp_path, rules, SUDDEN_DEATH | {"foe.dazzled": True}).chances["win"]
        assert win == pytest.approx(plain / (1 - (1 - hindered) * (1 - plain)))


def test_a_flag_that_adds_to_armor_is_not_taken_for_something_that_changes(tmp_path):
    rules = """inputs: {foe.shield: {label: Shield, type: flag}}
templates:
  your_damage: {armor: foe.armor + (2 if foe.shield else 0)}
  foe_defense: {bonus: foe.defend + (1 if foe.shield else 0)}"""
    unworn = {"you.damage_type": "other"}
    shielded = housed(tmp_path, rules, unworn | {"foe.shield": True, "foe.armor": 4, "foe.defend": 3})
    assert shielded.chances == duel(unworn | {"foe.armor": 6, "foe.defend": 4}).chances


def test_an_effect_added_to_the_attack_reaches_the_duel(tmp_path):
    rules = "actions: {attack: {effects: {fell: {when: damage > 0, set: {foe.prone: true}}}}}"
    given = SUDDEN_DEATH | {"you.hp": 2, "foe.hp": 2, "you.damage": "1", "foe.damage": "1"}
    # Whoever is hit loses a turn to stand up, and is then attacked on its feet.
    level, second = first_to_land(PLAIN, PLAIN), 1 - first_to_land(PLAIN, PLAIN)
    ahead = (PLAIN + (1 - PLAIN) * PLAIN * second) / (1 - (1 - PLAIN) ** 2)
    win = level * ahead + second * (1 - ahead)
    assert housed(tmp_path, rules, given).chances["win"] == pytest.approx(win)


def test_no_pair_of_effects_in_the_built_in_game_is_refused():
    ruleset, action = find_action(load_games(), "opposed/duel")
    effects = action.inputs["you.critical_defense"].options
    names = (
        "you.critical_defense",
        "foe.critical_defense",
        "you.attacks",
        "foe.attacks",
        "ruling.stunned_defense",
    )
    for values in product(effects, effects, (1, 3), (1, 3), ("normal", "none")):
        assert Attempt.read(ruleset, action, dict(zip(names, values, strict=True))).refusals() == []


@pytest.mark.parametrize(
    ("rules", "given", "win"),
    [
        (
            "actions: {attack: {forbidden: {You can't attack a Stunned foe.: foe.stunned}}}",
            {"you.critical_defense": "stun"},
            0.9064,
        ),
        (
            own_slots("moves: {parry: {also: ~}}"),
            {"foe.critical_defense": "parry", "ruling.parry_overwhelms": "afterwards"},
            0.8855,
        ),
    ],
)
@pytest.mark.slow
def test_house_rules_hold_at_every_moment_of_the_duel(tmp_path, rules, given, win):
    """The figures are from a separate enumeration."""
    assert housed(tmp_path, rules, given).chances["win"] == pytest.approx(win, abs=5e-5)


def test_exploding_damage_is_followed_as_far_as_the_hit_points():
    fight = {"you.hp": 9, "foe.hp": 25, "foe.armor": 0, "you.armor": 0}
    exploding = duel(fight | {"you.damage": "1d4!"}).chances["win"]
    assert exploding == pytest.approx(duel(fight | {"you.damage": "min(1d4!, 25)"}).chances["win"], abs=1e-12)
    assert exploding > duel(fight | {"you.damage": "min(1d4!, 24)"}).chances["win"]
