"""Other tools' files. Each sample holds the creature of printed.txt, in its own tool's way."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

import rules_py
from rules_py.cli import main
from rules_py.creatures.formats.yaml_subset import read_yaml

FOLDER = Path(__file__).parents[1] / "cases" / "imports"
SAMPLES = {path.stem: path.read_text("utf-8") for path in sorted(FOLDER.iterdir())}
PRINTED = SAMPLES.pop("printed")
DRAKE = json.loads(SAMPLES["5etools"])["monster"][0]
TRACKED = json.loads(SAMPLES["improved-initiative"])["Creatures.a1"]
YAML = SAMPLES["obsidian"].split("```")[1].removeprefix("statblock\n")
MANY = json.dumps([DRAKE, DRAKE | {"name": "Elder", "ac": [18]}])


def read(data, **keywords):
    return rules_py.creature("srd-5.1", data if isinstance(data, str) else json.dumps(data), **keywords)


def with_action(*entries, name="Spit"):
    return DRAKE | {"action": [{"name": name, "entries": entries}], "legendary": None}


FORMS = SAMPLES | {
    "bare YAML": YAML,
    "front matter": f"---\nstatblock: true\n{YAML}---\nA note: with prose.\n\n---\nAnd more.",
    "callout": "> [!info]\n" + "".join(f"> {line}\n" for line in f"```statblock\n{YAML}```".splitlines()),
    "Windows": "\ufeff" + SAMPLES["obsidian"].replace("\n", "\r\n"),
    "old Mac": SAMPLES["obsidian"].replace("\n", "\r"),
    "a lone block": f"\ufeff```statblock\n{YAML}```",
    "fenced YAML": f"```yaml\n{YAML}```",
    "open5e-v2 with points": SAMPLES["open5e-v2"].replace('"param": 5', '"param": 5.0'),
    "fenced JSON": f"```json\n{SAMPLES['5etools']}```",
    "older backup": json.dumps({"ImprovedInitiative.Creatures.a1": json.dumps(TRACKED)}),
    "character": json.dumps({"PersistentCharacters.a1": {"Name": "Fen Drake", "StatBlock": TRACKED}}),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_format_gives_the_printed_creature(form):
    # Open5e's newer records don't say how many legendary actions there are.
    printed = read(PRINTED.replace("take 2", "take 3") if form.startswith("open5e-v2") else PRINTED)
    assert [each.name for each in printed.traits] == ["regeneration"]
    assert printed.not_counted == ()
    assert read(FORMS[form]) == printed


def test_an_earlier_record_of_open5e_has_its_limits_under_other_keys():
    newer = json.loads(SAMPLES["open5e-v2"])
    defenses = newer.pop("resistances_and_immunities")
    earlier = newer | {key: each for key, each in defenses.items() if not key.endswith("_display")}
    earlier["damage_resistances"] = ["bludgeoning", "cold", "piercing", "slashing"]
    earlier["nonmagical_attack_resistance"] = True
    for action in earlier["actions"]:
        limits = action.pop("usage_limits") or {}
        action.update(uses_type=limits.get("type"), uses_param=limits.get("param"))
        action["legendary_cost"] = action.pop("legendary_action_cost")
    assert read(earlier) == read(SAMPLES["open5e-v2"])


def test_the_newer_tags_of_5etools_read_as_the_newer_layout():
    tagged = (
        "{@actSave dex} {@dc 13}, one creature within 30 feet. {@actSaveFail} 7 ({@damage 2d6}) {@i Acid} "
        "damage. {@actSaveSuccess} Half damage."
    )
    keys = read(with_action(tagged, name="Spit {@recharge}")).abilities[0].keys
    assert {"2d6 acid", "13", "dexterity", "true"} <= set(keys.values())
    assert keys["recharge"] == "6"


def test_a_summoned_creature_of_5etools_asks_for_its_casters_numbers():
    summoned = with_action(
        "{@atk mw} {@hitYourSpellAttack} to hit, reach 5 ft., one target. "
        "{@h}{@damage 1d8 + 2 + summonSpellLevel} acid damage."
    ) | {"ac": [{"special": "11 + the level of the spell"}]}
    with pytest.raises(rules_py.RulesError, match="spell attack bonus"):
        read(summoned)
    numbers = read(summoned, given={"spell_level": 3, "spell_attack": 5}).numbers
    assert (numbers["ac"], numbers["attack"], numbers["damage"]) == ("14", "+5", "1d8+5")


@pytest.mark.parametrize(
    ("data", "initiative"),
    [(DRAKE | {"initiative": {"proficiency": 2}}, "+7"), (TRACKED | {"InitiativeModifier": 5}, "+6")],
)
def test_a_bonus_to_initiative_is_on_top_of_dexterity(data, initiative):
    assert read(data).numbers["initiative"] == initiative


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (with_action("It spits {@venom 3}."), "Spit: the unknown tag @venom"),
        (with_action("It spits.", {"type": "table", "rows": []}), "Spit: its table"),
        (DRAKE | {"legendaryGroup": {"name": "Drake"}}, "Lair actions"),
        (DRAKE | {"spellcasting": [{"name": "Fen Magic", "will": ["{@spell fog cloud}"]}]}, "Fog Cloud"),
        (DRAKE | {"hp": {"special": "half its rider's"}}, "Hit Points half its rider's"),
        (DRAKE | {"resist": [{"resist": ["fire"], "note": "while wet"}]}, "Resistances: fire while wet"),
        (DRAKE | {"ac": None}, "Armor Class: the file gives none"),
        (TRACKED | {"HP": {"Value": None}}, "Hit Points: the file gives none"),
        (YAML + "villain_actions:\n- name: Flood\n  desc: The weir breaks.", "Villain actions"),
        (YAML + "spells:\n- 1st level: fog cloud", "Spellcasting"),
        (SAMPLES["open5e-v2"].replace("RECHARGE_ON_ROLL", ""), "Bog Breath: the file gives no recharge"),
    ],
    ids=lambda each: each[:20] if isinstance(each, str) else "",
)
def test_what_isnt_resolved_is_named(data, named):
    assert named in "; ".join(read(data).not_counted)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"name": "Elder", "_copy": {"name": "Fen Drake"}}, "“Elder”: it is a “_copy” of “Fen Drake”"),
        ("```statblock\nmonster: Troll\nhp: 9\n```", "builds on “Troll”"),
        (YAML.replace("Basic 5e", "Pathfinder 2e"), "not fifth edition's"),
        (YAML.replace("18, 12, ", ""), "“stats” has 4 values"),
        (DRAKE | {"str": "strong"}, "“strength” is “strong”"),
        (DRAKE | {"action": ["Bite"]}, "“action” should hold keys"),
        (SAMPLES["5etools"][:200], "cut short at line 1[0-9]"),
        (SAMPLES["obsidian"].replace("size:", "   size:"), "Line 10 .* not indented"),
        (SAMPLES["obsidian"].replace("cr: 5", "cr: *usual"), "aliases"),
        (SAMPLES["obsidian"].replace("cr: 5", "ac: 5"), "“ac” is given twice"),
        ("// AC 15\n" + SAMPLES["5etools"], "JSON is broken .* line 1,"),
        (SAMPLES["open5e-v2"].replace('"LEGENDARY_ACTION"', '"EPIC"'), "the type “EPIC”"),
        (" ", "This is empty"),
        ({"spell": []}, "holds no creature"),
        ("[" * 100_000, "nested too deeply"),
        ("{}" + " " * 5_000_000, "may have 5,000,000"),
        (with_action("word " * 5_000), "over 20,000 characters"),
        (MANY, "holds 2 creatures. Pick one by its name: “Fen Drake”, “Elder”"),
    ],
    ids=lambda each: each[:20] if isinstance(each, str) else "",
)
def test_what_cant_be_read_is_refused_with_the_cause(data, message):
    with pytest.raises(rules_py.RulesError, match=message):
        read(data)


def test_one_of_many_is_picked_whatever_the_others_are():
    many = [DRAKE, {"name": "Copy", "_copy": {}}, DRAKE | {"name": "Elder", "ac": [18]}, DRAKE | {"ac": [9]}]
    assert [read(many, pick=each).numbers["ac"] for each in ("elder", "4")] == ["18", "9"]
    with pytest.raises(rules_py.RulesError, match="by its place: 1, 4"):
        read(many, pick="Fen Drake")


def test_all_of_a_file_join_an_encounter():
    estimate = rules_py.encounter("srd-5.1", ["commoner"], [MANY], fights=100)
    assert [each.name for each in estimate.members] == ["Commoner", "Fen Drake", "Elder"]


def test_the_commands_open_a_file(tmp_path):
    path = tmp_path / "fen.json"
    path.write_text(MANY.replace("[18]", '[{"special": "15 + PB"}]'), encoding="utf-16")

    def run(*words):
        return CliRunner().invoke(main, words).output

    assert "Give “pb”" in run("creature", "srd-5.1", f"{path}#Elder")
    shown = json.loads(run("creature", "srd-5.1", f"{path}#Elder", "--given", "pb=3", "--json"))
    assert shown["inputs"]["foe.ac"] == "18"
    told = run(
        "encounter", "srd-5.1", "--with", "commoner", "--against", f"2 {path}#fen drake", "--fights", "100"
    )
    assert "Fen Drake 2" in told
    assert "There is no file" in run("creature", "srd-5.1", "missing.json")


@pytest.mark.parametrize("style", [None, '"', "'", "|", ">"])
@pytest.mark.parametrize("flow", [True, False])
def test_yaml_is_read_as_pyyaml_reads_it(style, flow):
    data = json.loads(SAMPLES["open5e-v1"].replace("null", "1"), parse_int=str, parse_float=str)
    data["odd"] = ["it's", 'a "b" # c', "é – \\", "x: y", "one\ntwo", [], {}, [["a"], {"b": "c, d"}]]
    text = yaml.safe_dump(data, default_style=style, default_flow_style=flow, width=50)
    assert read_yaml(text) == yaml.safe_load(text)


@pytest.mark.slow
def test_a_pasted_stat_block_is_read_without_them():
    code = (
        "import sys, rules_py, rules_py.view.table.creature;"
        "rules_py.creature('srd-5.1', 'Rat: AC 12, hp 2');"
        "assert 'rules_py.creatures.formats' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
