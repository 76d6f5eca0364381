from fractions import Fraction

import pytest
from click.testing import CliRunner

import rules_py
from rules_py.cli import main
from rules_py.compiler import SourceError, check_games
from tests.sites import write_files

FILES = {
    "moor/ruleset.yaml": "format: 3\nextends: maneuvers\n",
    "moor/bestiary.yaml": """
        Bog Hound:
          numbers: {hp: 22, ac: 13, fortitude: +5}
          not_counted: [Pack Tactics]
        Wisp:
          numbers: {hp: 1}
        """,
    "fen/ruleset.yaml": "format: 3\nextends: moor\n",
    "fen/bestiary.yaml": "Wisp: null\nNewt: {numbers: {hp: 2}}\n",
}


def test_a_games_creature_is_found_by_name_and_fills_a_seat(tmp_path):
    folder = write_files(tmp_path, FILES)
    assert rules_py.creature("moor", " bog-hound\n", rules=[folder]).inputs["foe.fortitude"] == "+5"
    done = CliRunner().invoke(main, ["odds", "moor/shove", "--foe", "Bog Hound", "--rules", str(folder)])
    # Equal bonuses, and a tie goes to the save.
    assert str(Fraction(190, 400)) in done.output
    assert "Bog Hound: Pack Tactics" in done.output


def test_house_rules_inherit_a_bestiary_and_change_it(tmp_path):
    folder = write_files(tmp_path, FILES)
    assert rules_py.creature("fen", "Bog Hound", rules=[folder]).numbers["hp"] == "22"
    with pytest.raises(rules_py.RulesError, match="no creature “Wisp”"):
        rules_py.creature("fen", "Wisp", rules=[folder])


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ("{hitpoints: 1}", "bestiary.yaml:5: A creature of this game has no “hitpoints”"),
        ("{hp: 0}", "bestiary.yaml:5: The “hp” of “Wisp” can't be used"),
        ("3", "bestiary.yaml:5: “numbers” is “3”"),
    ],
)
@pytest.mark.slow
def test_a_fault_in_a_bestiary_names_its_line(tmp_path, wrong, message):
    files = FILES | {"moor/bestiary.yaml": FILES["moor/bestiary.yaml"].replace("{hp: 1}", wrong)}
    with pytest.raises(SourceError, match=message):
        check_games([write_files(tmp_path, files) / "moor"])


def test_in_format_1_that_file_is_an_action(tmp_path):
    files = {
        "old/ruleset.yaml": "format: 1\ntitle: Old\n",
        "old/bestiary.yaml": "title: Bestiary\nsummary: Beasts.\n",
    }
    assert list(check_games([write_files(tmp_path, files)])["old"].actions) == ["bestiary"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("creatures: {stat_block: {hp: health}}", "A stat block has no fact “health”"),
        ("creatures: {groups: {Looks: [colour]}}", "has no “colour”"),
        ("actions: {escape: {inputs: {grips: {same_as: you.grip}}}}", "Did you mean “you.grips”"),
        ("compare: {builds: {along: foe.size}}", "not a number input"),
    ],
)
@pytest.mark.slow
def test_what_a_game_says_of_creatures_is_checked(tmp_path, line, message):
    with pytest.raises(SourceError, match=message):
        check_games(
            [write_files(tmp_path, {"moor/ruleset.yaml": f"format: 3\nextends: maneuvers\n{line}\n"})]
        )


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("mele: {action: attack}", "no sort of ability “mele”. Did you mean “melee”"),
        ("melee: {damage: damage}", "“melee” needs either an “action” or a “trait”"),
        ("melee: {action: stabb}", "There is no action “stabb”. Did you mean “stab”"),
        ("melee: {action: stab, damge: damage}", "“stab” has no slot “damge”"),
        ("melee: {action: stab, damage: dice}", "“melee” has no fact “dice”"),
    ],
)
def test_a_fault_in_what_a_stat_block_becomes_names_its_line(tmp_path, entry, message):
    rules = f"""
        format: 3
        title: Moor
        creatures: {{abilities: {{{entry}}}}}
        creature: {{damage: {{type: dice, default: 1d6}}}}
        actions:
          stab: {{title: Stab, summary: It lands., chances: {{deep: {{label: Deep, when: you.damage > 3}}}}}}
        """
    with pytest.raises(SourceError, match=f"ruleset.yaml:3: .*{message}"):
        check_games([write_files(tmp_path, {"moor/ruleset.yaml": rules}) / "moor"])
