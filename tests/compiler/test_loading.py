"""What a sound game loads as."""

import unicodedata
from fractions import Fraction

import pytest
from click.testing import CliRunner

from rules_py import odds
from rules_py.cli import main
from rules_py.compiler import SourceError, check_games, compile_game, example_given, load_games
from rules_py.compiler.files.folders import BUILT_IN
from rules_py.solve.attempt import Attempt
from tests.compiler.games import LEAP, RULESET, TINY, assert_one_fault, faults_of, tiny, write


def leap_of(folder):
    return check_games(folder)["tiny"].actions["leap"]


def test_odds_come_from_a_folder(tmp_path):
    folder = tiny(tmp_path)
    assert odds("tiny/leap", {"gap": 4}, rules=[folder]).chances["clear"] == Fraction(8, 20)
    assert odds("tiny/leap", {"windy": True}, rules=[tmp_path]).chances["clear"] == Fraction(12, 20) ** 2


def test_an_action_has_the_inputs_it_uses_or_lists_in_the_games_order(tmp_path):
    own = "inputs:\n  luck: {label: Luck, type: flag}\n  stance: {}\n  gap: {max: 9}\nrulings: [style]\n"
    leap = leap_of(tiny(tmp_path, leap=("", own)))
    assert list(leap.inputs) == ["you.skill", "stance", "windy", "gap", "luck", "ruling.ties"]
    assert (leap.inputs["gap"].label, leap.inputs["gap"].max) == ("Gap", 9)
    assert leap.rulings == ("ties", "style")


def test_inputs_are_found_in_sentences_and_the_answer_but_not_in_unused_values(tmp_path):
    more = "notes: {'You are {you.size}.': true}\nvalues: {spare: rolled}\n"
    leap = leap_of(tiny(tmp_path, leap=("", more, "the time", "the time, standing {stance}")))
    assert {"you.size", "stance"} <= leap.inputs.keys()
    assert "rolled" not in leap.inputs


def test_a_mapping_merges_over_its_template_and_a_null_removes(tmp_path):
    templates = (
        "templates:\n  brave: {like: skill_roll, disadvantage: {it is windy: ~, it is wide: gap > 5}}\n"
    )
    leap = leap_of(tiny(tmp_path, leap=("like: skill_roll", "like: brave, label: mine", "", templates)))
    why = Attempt.read(load_games([tmp_path])["tiny"], leap, {"gap": 6}).explain().why
    assert why == ["Disadvantage on mine: it is wide."]
    assert "windy" not in leap.inputs


def test_scalars_stay_as_they_were_written(tmp_path):
    more = "keywords: [on, no, +5, 1:30, 010, 1e3, 2001-01-01]\nglance: {yes: 0x10, null: .inf}\n"
    leap = leap_of(tiny(tmp_path, leap=("", more)))
    assert leap.keywords == ("on", "no", "+5", "1:30", "010", "1e3", "2001-01-01")
    assert leap.glance == {"yes": "0x10", "null": ".inf"}


def test_numbers_and_flags_are_read_as_people_write_them(tmp_path):
    more = "inputs:\n  gap: {min: −3, max: +010}\n  rolled: {optional: Yes}\n  windy: {default: no}\nnotes:\n"
    inputs = leap_of(tiny(tmp_path, leap=("", more))).inputs
    assert (inputs["gap"].min, inputs["gap"].max, inputs["rolled"].optional) == (-3, 10, True)


def test_aliases_and_merge_keys_work(tmp_path):
    more = "inputs:\n  a: &a {label: A, type: flag}\n  b: *a\n  c: {<<: *a, label: C}\n"
    inputs = leap_of(tiny(tmp_path, leap=("", more))).inputs
    assert [(inputs[name].label, inputs[name].type) for name in "bc"] == [("A", "flag"), ("C", "flag")]


def test_a_supposed_word_is_a_place_on_its_scale(tmp_path):
    more = "  size: {label: S, value: you.size + 10, suppose: {you.size: \"'large'\"}}\ncharts"
    assert odds("tiny/leap", rules=tiny(tmp_path, leap=("charts", more))).amounts["size"].mean == 12


def test_actions_are_in_the_order_given_and_then_by_id(tmp_path):
    page = "{title: T, summary: S}"
    folder = tiny(tmp_path, ruleset=("", f"actions:\n  Big Swing: {page}\n"), zig=page, aim=page)
    assert list(load_games(folder)["tiny"].actions) == ["leap", "aim", "big-swing", "zig"]


SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be with a mark": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "document marks": lambda text: f"---\n{text}...\n".encode(),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, save):
    files = TINY | {"leap.yaml": LEAP.replace("Jump a gap", "Sauté 跳 🎲")}
    clean = check_games(write(tmp_path / "a/tiny", files))
    assert clean["tiny"].actions["leap"].summary == "Sauté 跳 🎲."
    assert (
        check_games(write(tmp_path / "b/tiny", {name: save(text) for name, text in files.items()})) == clean
    )
    broken = write(tmp_path / "c/tiny", TINY | {"leap.yaml": save(LEAP.replace("[gap]", "[x]"))})
    assert [fault.line - LEAP.split("\n").index("charts: [gap]") for fault in faults_of(broken)] == [
        2 if save is SAVED["document marks"] else 1
    ]


def test_a_legacy_encoding_is_named(tmp_path):
    folder = write(tmp_path / "tiny", TINY | {"leap.yaml": LEAP.replace("Jump", "Sauté").encode("cp1252")})
    assert_one_fault(folder, "leap.yaml", 2, "0xE9", "Windows-1252", "Save it as UTF-8")


def test_names_become_ids_and_stray_files_are_ignored(tmp_path):
    strays = dict.fromkeys(
        (".leap.yaml", "._leap.yaml", "~$leap.yaml", "leap.yaml~", "#leap.yaml", "a.txt"), "{"
    )
    name = unicodedata.normalize("NFD", "Coup d'Épée.YML")
    write(tmp_path / "Mon  Jeu", {"Ruleset.yml": RULESET, "leap.yml": LEAP, name: LEAP} | strays)
    assert list(check_games(tmp_path)["mon-jeu"].actions) == ["leap", "coup-d'épée"]


def test_two_files_or_folders_with_one_id(tmp_path):
    assert_one_fault(
        write(tmp_path / "a/tiny", TINY | {"leap.yml": LEAP}), "leap.yml", 1, "same id", "leap.yaml"
    )
    folders = [write(tmp_path / "b/tiny", TINY), write(tmp_path / "c/Tiny", TINY)]
    assert_one_fault(folders, "Tiny", 1, "same id")
    assert list(check_games([folders[0], tmp_path / "b"])) == ["tiny"]


def test_a_folder_that_holds_no_game(tmp_path):
    assert_one_fault(tmp_path / "nowhere", "nowhere", 1, "no such folder")
    assert_one_fault(write(tmp_path / "a/bare", {"leap.yaml": LEAP}), "bare", 1, "no ruleset.yaml")
    assert_one_fault(tmp_path / "a/bare/leap.yaml", "leap.yaml", 1, "Give its folder")
    tiny(tmp_path / "a")
    assert_one_fault(tmp_path / "a", "bare", 1, "rule files but no ruleset.yaml")


def test_the_current_folder_takes_its_own_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tiny(tmp_path))
    assert list(check_games(".")) == ["tiny"]


def test_a_folder_is_read_again_only_after_an_edit(tmp_path):
    folder = tiny(tmp_path)
    first = load_games([folder])
    assert load_games(str(folder)) is first
    tiny(tmp_path, ruleset=("dc: 11", "dc: 9"))
    assert load_games([folder])["tiny"].constants == {"dc": "9"}
    (folder / "aim.yaml").write_text("{title: T, summary: S}")
    assert "aim" in load_games([folder])["tiny"].actions


def test_a_game_is_compiled_from_texts_alone():
    game, faults = compile_game("tiny", TINY)
    assert (list(game.ruleset.actions), faults) == (["leap"], frozenset())
    changes = {"ruleset.yaml": "format: 3\nextends: tiny\nconstants: {dc: 5, spare: x +}"}
    _, faults = compile_game("house", changes, lambda name: compile_game(name, TINY))
    assert {(str(fault.path), fault.line, fault.column) for fault in faults} == {("ruleset.yaml", 3, 20)}


@pytest.mark.parametrize(
    "files",
    [
        {"ruleset.yaml": "format: 3\ntitle: [", "a.yaml": b"\xe9"},
        {"ruleset.yaml": "format: 3\nextends: classic", "dodge.yaml.txt": "title: Duck"},
        {"leap.yaml": LEAP},
        {"ruleset.yaml.txt": RULESET},
    ],
)
@pytest.mark.slow
def test_a_fault_in_one_games_folder_stops_only_that_game(tmp_path, files):
    tiny(tmp_path)
    write(tmp_path / "other", files)
    assert odds("tiny/leap", rules=[tmp_path]).chances["clear"] == Fraction(3, 5)
    with pytest.raises(SourceError):
        odds("other/dodge", rules=[tmp_path])
    assert all("other" in fault.path.parts for fault in faults_of(tmp_path))
    listed = CliRunner().invoke(main, ["list", "--rules", str(tmp_path)])
    assert listed.exit_code == 2
    assert "tiny/leap" in listed.stdout
    assert str(tmp_path / "other") in listed.stderr


@pytest.mark.parametrize("game", load_games())
def test_a_built_in_game_passes_its_checks(game):
    assert check_games(BUILT_IN / game) == {game: load_games()[game]}


@pytest.mark.parametrize("expect", ["clear: 6/10", "clear: 0.6", "clear: .600", "clear: 60 %", "total: 12.5"])
def test_an_example_may_be_written_in_several_ways(tmp_path, expect):
    assert not load_games(tiny(tmp_path, leap=("clear: 3/5", expect))).check(["tiny"])


def test_a_decimal_is_held_to_the_places_written(tmp_path):
    # With disadvantage, 11 faces of 20 twice over is 0.3025.
    example = "  - {given: {you.skill: 1, windy: yes}, expect: {clear: %s}}\n"
    more = "".join(example % each for each in ("0.3", "0.30", "30%", "0.3020"))
    (fault,) = faults_of(tiny(tmp_path, leap=("", more)))
    assert (fault.path.name, fault.line) == ("leap.yaml", 26)


def test_an_example_gives_lists_as_typed_and_may_expect_a_refusal(tmp_path):
    more = "  - {given: {dcs: [1, 2]}, allowed: no}\nforbidden: {One at a time.: count(dcs) > 1}\n"
    more += "inputs: {dcs: {label: DCs, type: list, default: 5}}\n"
    assert example_given(leap_of(tiny(tmp_path, leap=("", more))).examples[1]) == {"dcs": "1,2"}
