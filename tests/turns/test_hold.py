"""The hold's other figures. Its chance after some rounds is in the brute-force cases."""

from fractions import Fraction

import pytest

import rules_py
from tests.sites import write_files


def hold(given, **options):
    return rules_py.odds("maneuvers/hold", given, **options).chances


def test_only_a_grip_out_of_reach_holds_for_ever():
    # Grips of 6 to 25 land against Fortitude +3 in 229 ways; 24 and 25, past Overpower +3, in 20 each.
    assert hold({"foe.overpower": 3})["never_escapes"] == Fraction(40, 229)
    assert hold({"foe.overpower": 5})["never_escapes"] == 0
    assert hold({"foe.overpower": 3, "ruling.naturals": "all"})["never_escapes"] == 0


def test_reinforcing_can_put_the_grip_out_of_reach():
    # A grip of 24 holds 19 times in 20 against +4, and then becomes 25 once in 20:
    # x = 19/20 × (1/20 + 19/20 × x).
    chances = hold({"grip": 24, "foe.overpower": 4, "reinforce": True})
    assert chances["never_escapes"] == Fraction(19, 39)


def test_holding_for_ever_is_the_limit_of_holding_for_long():
    chances = hold({"foe.overpower": 2, "reinforce": True, "rounds": 50})
    assert 0 < chances["held"] - chances["never_escapes"] < 1e-4


def test_both_ways_of_holding_are_given_side_by_side():
    # Grip 15 holds 1/2 against +4. Reinforce keeps it on ten faces, or makes 16 to 25: holds 11/20 to 1.
    chances = hold({"grip": 15, "foe.overpower": 4, "rounds": 2})
    assert chances["held_without_reinforce"] == Fraction(1, 4)
    assert chances["held_with_reinforce"] == Fraction(1, 2) * Fraction(10 * 10 + sum(range(11, 21)), 400)


def test_a_grapple_that_cannot_land_has_no_hold():
    result = rules_py.odds("maneuvers/hold", {"you.overpower": 0, "foe.fortitude": 30})
    assert (result.reasons, result.chances) == (("It can never land, so there is no hold.",), {})


@pytest.mark.slow
def test_a_house_rule_on_escape_changes_the_hold(tmp_path):
    rules = """
        format: 3
        extends: maneuvers
        actions:
          escape: {rolls: {struggle: {roll: {bonus: you.overpower + 5}}}}
        """
    write_files(tmp_path, {"house/ruleset.yaml": rules})
    result = rules_py.odds("house/hold", {"grip": 15, "foe.overpower": 4, "rounds": 2}, rules=[tmp_path])
    assert result.chances["held"] == Fraction(1, 16)


def test_too_many_grips_are_refused():
    with pytest.raises(rules_py.RulesError, match="too many"):
        hold({"you.overpower": "10d100"})


def test_an_input_of_yours_does_not_help_the_foe_to_escape(tmp_path):
    rules = """
        format: 3
        extends: maneuvers
        inputs: {raging: {label: You are raging, type: flag, belongs_to: you}}
        templates: {your_roll: {advantage: {you are raging: raging}}}
        """
    write_files(tmp_path, {"house/ruleset.yaml": rules})
    given = {"raging": True, "grip": 15, "foe.overpower": 4, "rounds": 3}
    # The foe needs an 11 on one plain d20.
    assert rules_py.odds("house/hold", given, rules=[tmp_path]).chances["held"] == Fraction(1, 8)


def test_a_grip_with_no_greatest_value_is_refused_with_a_way_out():
    with pytest.raises(rules_py.RulesError, match=r"Give the total a limit"):
        rules_py.odds("maneuvers/hold", {"you.overpower": "3 + 1d4!"})
    assert 0 < rules_py.odds("maneuvers/hold", {"you.overpower": "3 + min(1d4!, 12)"}).chances["held"] < 1


def test_the_foe_is_asked_about_its_own_free_hand(tmp_path):
    rules = """
        format: 3
        extends: maneuvers
        actions:
          escape: {rolls: {struggle: {roll: {advantage: {you have a free hand: free_hand}}}}}
        """
    write_files(tmp_path, {"house/ruleset.yaml": rules})

    def held(given):
        given = given | {"grip": 15, "foe.overpower": 4, "rounds": 1}
        return rules_py.odds("house/hold", given, rules=[tmp_path]).chances["held"]

    assert held({"free_hand": True, "foe.free_hand": False}) == Fraction(1, 2)
    assert held({"free_hand": True, "foe.free_hand": True}) == Fraction(1, 4)


def test_a_grapple_that_lands_less_often_leaves_only_its_own_grips(tmp_path):
    change = "actions: {grapple: {chances: {grappled: {when: grab.landed and grab.total >= 24}}}}"
    write_files(tmp_path, {"house/ruleset.yaml": f"format: 3\nextends: maneuvers\n{change}\n"})
    # Overpower +3 can't reach a grip of 24.
    assert rules_py.odds("house/hold", {"foe.overpower": 3}, rules=[tmp_path]).chances["never_escapes"] == 1


def test_two_grips_break_together_or_one_at_a_time():
    # At +4 with disadvantage, both d20s show 11 or more in 100 of 400 rolls, and 8 or more in 169.
    chances = hold({"grip": 15, "second_grip": 12, "foe.overpower": 4, "rounds": 2})
    assert chances["held"] == Fraction(400 - 169, 400) * Fraction(3, 4) + Fraction(169 - 100, 400) * Fraction(
        1, 2
    )
