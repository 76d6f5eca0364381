"""`rules-py new`, `check` and `schema`."""

import json
import re
from fractions import Fraction
from importlib import metadata
from pathlib import Path
from unittest.mock import ANY

import pytest
import yaml
from jsonschema import validate

import rules_py
from rules_py.compiler import json_schema, load_games
from tests.compiler.games import LEAP, TINY, write
from tests.sites import REPOSITORY, TINY_GAME, run_build, write_files
from tests.test_cli import answer, answer_json, run


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def read(path):
    return Path(path).read_text(encoding="utf-8")


def edit(path, old, new):
    assert old in read(path)
    Path(path).write_text(read(path).replace(old, new), encoding="utf-8")


def refusal(*words):
    result = run(*words)
    assert (result.exit_code, result.stdout) == (2, "")
    return result.stderr.replace("\\", "/").splitlines()


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("place", ["mine", "mine/rules", "mine/rules/mine"])
def test_check_takes_a_site_a_folder_of_games_or_a_game(place):
    answer("new", "mine")
    assert answer("check", place) == ["mine: no faults in 3 actions and 4 examples."]


def test_check_takes_several_places_and_by_default_this_one(here):
    write_files(here, TINY_GAME)
    edit("mkdocs.yml", "site_name: Tiny", "site_name: !ENV [NAME, Tiny]\nextra: {x: !!python/name:a.b }")
    answer("new", "mine")
    assert answer("check") == ["tiny: no faults in 1 action and 0 examples."]
    assert answer_json("check", ".", "mine") == {
        "ok": True,
        "games": {"tiny": {"actions": 1, "examples": 0}, "mine": {"actions": 3, "examples": 4}},
        "faults": [],
    }


@pytest.mark.parametrize(
    ("config", "start"),
    [
        ("plugins:\n  rules: {folders: [gone]}", "gone:1: There is no such folder."),
        ("plugins:\n  - rules:\n      folders: rules", "mkdocs.yml:3: “folders” must be a list"),
        ("a: b\n\tplugins: c", "mkdocs.yml:2: This is not valid YAML"),
        ("", ".:1: There is no ruleset.yaml"),
    ],
)
def test_check_names_a_fault_in_the_site(here, config, start):
    write_files(here, {"mkdocs.yml": config})
    (line,) = refusal("check")
    assert line.startswith(start)


MISTAKES = {
    "climb.yaml": ("up: 12/20", "up: 11/20"),
    "strike.yaml": ("hits == 0, tone: bad", "hits == 0"),
    "trip.yaml": ("bonus: foe.balance", "bonus: foe.balanse"),
}


@pytest.mark.parametrize("names", [list(MISTAKES), ["climb.yaml", "strike.yaml"]])
@pytest.mark.slow
def test_check_and_the_build_report_the_same_faults(here, names):
    answer("new", "mine")
    for name in names:
        edit(f"mine/rules/mine/{name}", *MISTAKES[name])
    lines = refusal("check", "mine")
    assert [line.split(":")[0] for line in lines] == [f"mine/rules/mine/{name}" for name in names]

    built = run_build(here / "mine", here / "built")
    assert built.returncode and "Traceback" not in built.stderr
    assert re.findall(r"\w+\.yaml:\d+: .*", built.stderr) == [line.split("/", 3)[3] for line in lines]


@pytest.mark.parametrize("gap", ["\n", "\n\n# A comment.\n"])
@pytest.mark.parametrize(("space", "cause"), [("\xa0", "no-break"), ("", "needs a space")])
def test_a_bad_space_after_the_first_key_is_named(gap, space, cause):
    answer("new", "mine")
    edit("mine/rules/mine/ruleset.yaml", "format: 3\n", f"format:{space}3{gap}")
    (line,) = refusal("check", "mine")
    assert line.startswith("mine/rules/mine/ruleset.yaml:4: ") and cause in line


def test_check_gives_faults_as_json_too():
    answer("new", "mine")
    path = Path("mine/rules/mine/trip.yaml")
    edit(path, *MISTAKES["trip.yaml"])
    result = run("check", "mine", "--json")
    fault = {
        "file": str(path),
        "line": read(path).partition("balanse")[0].count("\n") + 1,
        "column": ANY,
        "message": "Unknown name “foe.balanse”. Did you mean “foe.balance”?",
    }
    assert (result.exit_code, json.loads(result.stdout)) == (2, {"ok": False, "games": {}, "faults": [fault]})


@pytest.mark.parametrize(
    ("folder", "game", "title"),
    [
        ("mygame", "mygame", "Mygame"),
        ("deep/down/our_table", "our-table", "Our table"),
        ("E\u0301pée & Half-Truths", "épée-half-truths", "Épée & Half-Truths"),
        ("Bob's {odd} #1", "bobs-odd-1", "Bob's odd 1"),
        ("Maneuvers", "my-maneuvers", "My Maneuvers"),
        ("null", "null", "Null"),
        ("龍の書", "龍の書", "龍の書"),
        ("+++", "my-game", "My game"),
    ],
)
def test_the_game_is_named_after_the_folder(folder, game, title):
    answer("new", folder)
    assert load_games(Path(folder, "rules"))[game].title == title
    assert yaml.safe_load(read(Path(folder, "mkdocs.yml")))["site_name"] == title


def test_the_starter_follows_its_constants_and_its_ruling():
    answer("new", "mine")
    given = {"you.athletics": 3, "rope": True, "ruling.ties": "dc"}
    # At +8, beating 12 takes a 5.
    assert rules_py.odds("mine/climb", given, rules=["mine/rules"]).chances["up"] == Fraction(16, 20)


@pytest.mark.parametrize("options", [(), ("--extends", "maneuvers")])
@pytest.mark.slow
def test_each_rule_file_fits_the_schema_that_it_points_at(here, options):
    answer("new", "mine", *options)
    paths = list(here.glob("mine/rules/mine/*"))
    assert len(paths) == (1 if options else 4)
    for path in paths:
        pointer = re.match(r"# yaml-language-server: \$schema=(.*)", read(path))[1]
        validate(yaml.safe_load(read(path)), json.loads(read(path.parent / pointer)))


@pytest.mark.parametrize("base", load_games())
@pytest.mark.slow
def test_a_new_house_rule_changes_nothing_even_with_every_line_uncommented(base):
    answer("new", "mine", "--extends", base)
    path, original = Path("mine/rules/mine/ruleset.yaml"), load_games()[base]
    for text in (read(path), read(path).replace("\n  #", "\n  ")):
        path.write_text(text, encoding="utf-8")
        game = load_games("mine/rules")["mine"]
        assert original.constants.items() <= game.constants.items()
        # An example that no longer held would have been dropped.
        assert [each.examples for each in game.actions.values()] == [
            each.examples for each in original.actions.values()
        ]
    assert set(yaml.safe_load(text)["rulings"] or ()) == {
        name for name, ruling in original.rulings.items() if ruling.options
    }


def test_an_unknown_base_writes_nothing(here):
    assert "Did you mean “maneuvers”?" in refusal("new", "mine", "--extends", "manoeuvres")[0]
    assert contents(here) == {}


@pytest.mark.parametrize("names", [[".gitignore", "docs/index.md"], ["mkdocs.yaml"], ["rules"]])
def test_new_never_overwrites(here, names):
    before = contents(write_files(here / "mine", dict.fromkeys(names, "Mine.")))
    assert refusal("new", "mine")[1:] == [f"  mine/{name}" for name in names]
    assert contents(here / "mine") == before


def test_new_shares_a_folder_with_other_files(here):
    write_files(here, {"docs/map.txt": "Mine."})
    assert not any(line.startswith("cd") for line in answer("new", "."))
    assert read("docs/map.txt") == "Mine."
    assert len(answer("check")) == 1


def test_a_failure_half_way_leaves_nothing(here, monkeypatch):
    real = Path.open

    def full_disk(path, mode="r", **options):
        if mode == "x" and path.name == "trip.yaml":
            raise OSError(28, "No space left on device", str(path))
        return real(path, mode, **options)

    monkeypatch.setattr(Path, "open", full_disk)
    assert "No space left on device" in refusal("new", "mine")[0]
    assert contents(here) == {}


@pytest.mark.parametrize(
    ("origin", "address", "publishable"),
    [
        (
            {"url": "https://example.org/r.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            "git+https://example.org/r.git@abc",
            True,
        ),
        (
            {"url": "https://example.org/r.zip", "subdirectory": "r"},
            "https://example.org/r.zip#subdirectory=r",
            True,
        ),
        ({"url": "file:///r.whl", "archive_info": {}}, "file:///r.whl", False),
        (None, None, False),
    ],
)
def test_the_requirement_is_where_the_package_came_from(here, monkeypatch, origin, address, publishable):
    record = write_files(here / "record", {"direct_url.json": json.dumps(origin)} if origin else {})
    monkeypatch.setattr(metadata, "distributions", lambda name: [metadata.PathDistribution(record)])
    told = answer("new", "mine")
    lines = [line for line in read("mine/requirements.txt").splitlines() if not line.startswith("#")]
    assert lines == ([f"rules-and-odds @ {address}"] if address else [])
    assert ("requirements.txt" not in told[-1]) == publishable


def test_the_starter_is_built_and_published_as_our_own_site_is():
    answer("new", "mine")
    workflow = ".github/workflows/pages.yml"
    assert read(f"mine/{workflow}") == read(REPOSITORY / workflow).replace(".txt .\n", ".txt\n")
    ours, theirs = (yaml.safe_load(read(folder / "mkdocs.yml")) for folder in (REPOSITORY, Path("mine")))
    assert theirs["theme"]["palette"] == ours["theme"]["palette"]


@pytest.mark.parametrize("which", ["ruleset", "action"])
def test_the_published_schema_is_current(which):
    published = json.loads(read(REPOSITORY / "docs" / "schema" / f"{which}.json"))
    assert published == json_schema(which), "Run: rules-py schema docs/schema"


def test_schema_replaces_only_its_own_files(here):
    write_files(here, {"old/action.json": '{"title": "Rules & Odds action"}', "other/action.json": "Mine."})
    answer("schema", "old")
    assert json.loads(read("old/action.json")) == json_schema("action")
    assert "other/action.json" in refusal("schema", "other")[0]
    assert list(contents(here / "other").values()) == [b"Mine."]
    assert "can't be written" in refusal("schema", "other/action.json")[0]


def test_a_site_s_own_games_need_no_rules_option(here, monkeypatch):
    answer("new", "mine", "--extends", "maneuvers")
    assert "no game" in refusal("list", "mine")[0]
    monkeypatch.chdir("mine")
    assert answer_json("list", "mine")["id"] == "mine"
    assert answer_json("odds", "mine/shove")["chances"] == answer_json("odds", "maneuvers/shove")["chances"]
    write_files(Path(), {"mkdocs.yml": "plugins: [rules]"})
    assert "mine" not in [game["id"] for game in answer_json("list")["rulesets"]]


def test_show_prints_a_rule_file_even_beside_faulty_house_rules(monkeypatch):
    answer("new", "mine", "--extends", "maneuvers")
    monkeypatch.chdir("mine")
    write_files(Path(), {"rules/mine/dash.yaml": "titel: Run\n"})
    originals = REPOSITORY / "rules_py" / "rulesets" / "maneuvers"
    assert run("show", "maneuvers").stdout == read(originals / "ruleset.yaml")
    assert run("show", "maneuvers/dash").stdout == read(originals / "dash.yaml")
    assert run("show", "mine/shove").stdout == read(originals / "shove.yaml")
    assert answer("show", "mine/dash") == ["titel: Run"]
    assert "“mine/shove”" in refusal("show", "mine/shuv")[0]
    assert "“maneuvers”" in refusal("show", "manuvers")[0]


def test_check_counts_the_inherited_examples_that_a_house_rule_outdates(here):
    write(here / "tiny", TINY | {"leap.yaml": LEAP + "  - {text: Roll 1d20+2., expect: {total: 12.5}}\n"})
    write(here / "house", {"ruleset.yaml": "format: 3\nextends: tiny\nconstants: {dc: 15}"})
    assert answer_json("check")["games"]["house"] == {
        "actions": 1,
        "examples": 1,
        "dropped": 1,
        "stripped": 1,
    }
    assert "Inherited examples dropped, as they no longer hold: 1." in "".join(answer("check"))


def test_check_names_markdown_in_a_games_folder_without_failing(here):
    notes = {"rules/tiny/lore.md": "# Lore\n", "rules/tiny/more/Tales.MD": "", "rules/tiny/__old/gone.md": ""}
    write_files(here, TINY_GAME | notes)
    assert "lore.md: Markdown in a game's folder isn't read." in " ".join(answer("check"))
    told = answer_json("check")
    assert (told["ok"], told["faults"]) == (True, [])
    assert [Path(notice["file"]).name for notice in told["notices"]] == ["lore.md", "Tales.MD"]
