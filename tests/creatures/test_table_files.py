import json

import pytest

from rules_py import RulesError
from rules_py.cli.table_file import read_table_file
from rules_py.compiler import load_games
from rules_py.language.seats import creature_numbers
from rules_py.upgrade_table import upgraded_table, with_abilities
from tests.saved_tables import UPGRADES, saved_table


def read(tmp_path, *creatures):
    (tmp_path / "table.json").write_text(saved_table("maneuvers", *creatures), encoding="utf-8")
    return read_table_file(tmp_path / "table.json", {})


@pytest.mark.parametrize(("old", "new"), UPGRADES)
def test_an_earlier_table_is_upgraded_whole(old, new):
    def upgraded(table):
        table, keys = upgraded_table(table), creature_numbers(load_games()[table["game"]])
        return table | {"creatures": [with_abilities(each, keys) for each in table["creatures"]]}

    assert upgraded(old) == new == upgraded(new)


def test_a_game_that_still_has_the_fixed_slots_keeps_them():
    creature = {"numbers": {"other_attacks": "1", "blast_dc": "15"}, "state": {"blast_spent": "true"}}
    assert with_abilities(creature, {"abilities", "other_attacks", "blast_damage"}) == creature


def test_abilities_become_a_number_and_sources_are_kept(tmp_path):
    abilities = {"Bite": {"action": "attack", "damage": "1d6"}}
    held = {"state": {"grips": "12, 15, 18"}, "sources": {"grips": ["Gone", "Wolf", "Bear"]}}
    table = read(
        tmp_path,
        ("Bear", "foe", {"away": True}),
        ("Pip", "you", held),
        ("Wolf", "foe", {"abilities": abilities}),
    )
    pip, wolf = table.members
    assert json.loads(wolf.numbers["abilities"]) == abilities
    assert (pip.sources, wolf.id) == (held["sources"], "Wolf")


@pytest.mark.parametrize(("side", "found"), [("enemy", "the side “enemy”"), (None, "no side")])
def test_a_bad_side_is_named(tmp_path, side, found):
    with pytest.raises(
        RulesError, match=f"table.json: Entry 2 of “creatures”, “Rat”, has {found}. Expected “you”"
    ):
        read(tmp_path, ("Pip", "you", {}), ("Rat", side, {}))


def test_the_tables_distance_is_read(tmp_path):
    (tmp_path / "table.json").write_text(
        json.dumps(json.loads(saved_table("classic")) | {"distance": "60 ft"})
    )
    assert read_table_file(tmp_path / "table.json", load_games()).distance == 60
