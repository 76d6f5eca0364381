"""A creature's abilities and traits, in a bestiary and on its screen."""

import json

import rules_py
from rules_py.compiler import load_games
from rules_py.view.table.entries import entry_faults
from tests.sites import write_files

FILES = {
    "moor/ruleset.yaml": "format: 2\nextends: maneuvers\n",
    "moor/bestiary.yaml": """
        Hound:
          abilities:
            Frenzy: {makes: [Bite, Bite]}
            Bite: {action: attack, attack: +4}
        Ooze: {traits: {regeneration: {amount: 10}}}
        """,
}


def test_a_bestiary_gives_abilities_and_traits(tmp_path):
    hound, ooze = (
        rules_py.creature("moor", name, rules=[write_files(tmp_path, FILES)]) for name in ("hound", "ooze")
    )
    written = {"Frenzy": {"makes": "Bite, Bite"}, "Bite": {"action": "attack", "attack": "+4"}}
    assert [each.name for each in (*hound.abilities, *ooze.traits)] == ["Frenzy", "Bite", "regeneration"]
    assert json.loads(hound.inputs["foe.abilities"]) == hound.for_table()["abilities"] == written
    assert ooze.to_json()["traits"] == [{"name": "regeneration", "amount": "10"}]
    assert ooze.to_json()["abilities"] == []


def test_each_fault_is_told_under_its_own_ability():
    abilities = {
        "Frenzy": {"makes": "Bite, Claw"},
        "Flurry": {"makes": "Clw"},
        "Bite": {"action": "atack"},
        "Claw": {"action": "attack"},
    }
    faults = entry_faults(load_games()["srd-5.1"], "abilities", abilities)
    assert faults.keys() == {"Flurry", "Bite"}
    assert "makes “Clw”" in faults["Flurry"]
