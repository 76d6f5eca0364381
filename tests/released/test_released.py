"""What a release answered, and the rule files written for it, hold in every later one."""

import json
from fractions import Fraction
from pathlib import Path
from zipfile import ZipFile

import pytest

import rules_py
from rules_py.catalog import find_action
from rules_py.compiler import check_games, load_games
from rules_py.compiler.upgrade import releases
from rules_py.errors import InputError
from tests.released.record import HERE, RULES, summary

CASES: dict[tuple[str, str], list[dict]] = {}
for release in releases.RELEASES.values():
    for line in (HERE / f"{release}.answers.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        CASES.setdefault((release, case["action"]), []).append(case)

#: The cases in which a release's built-in game was wrong, each after why.
CORRECTED = {
    "maneuvers/double-strike": (
        "Unarmed strikes had their weapons' damage.",
        lambda given: given.get("weapons") in ("one", "unarmed"),
    ),
    "maneuvers/disarm": (
        "Hands weren't counted, so a third could disarm.",
        lambda given: "," in given.get("foe.grips", ""),
    ),
    "maneuvers/fight": (
        "Nobody could let go, or get a weapon back.",
        lambda given: "foe.grips" in given and given.get("you.disarmed") == "true",
    ),
}
NEW_DEFAULTS = {
    # It was a second value for the foe's weapon. Left empty, it is the foe's own.
    ("maneuvers/break", "break_value"): "",
    # This was the first option, and so the default.
    **{(f"{game}/fight", "foe.tactics"): "best" for game in ("maneuvers", "srd-5.1", "srd-5.2")},
}
#: The actions whose rolls span turns, or that have plans. An upgrade rewrites those.
REWRITTEN = ("damage", "duel", "fight", "hold", "compare")


def as_floats(answer):
    figures = answer["chances"] | {name: mean for name, (mean, _) in answer["amounts"].items()}
    figures |= {f"move {name}": chance for name, chance in answer.get("moves", {}).items()}
    return {name: float(Fraction(text)) for name, text in figures.items()}


def assert_same(case, result):
    """A later release may add figures."""
    found = summary(result)
    assert found["allowed"] == case["allowed"], case["given"]
    if not result.exact:
        floats = {name: as_floats(found).get(name) for name in as_floats(case)}
        assert floats == pytest.approx(as_floats(case), abs=1e-9), case["given"]
        return
    for part in case.keys() - {"action", "given", "defaults", "allowed"}:
        assert {name: found[part].get(name) for name in case[part]} == case[part], case["given"]


@pytest.mark.parametrize(("release", "action"), CASES)
@pytest.mark.slow
def test_an_action_answers_as_it_did(release, action):
    specs = find_action(load_games([RULES]), action)[1].inputs
    heirs = {gone: name for name, spec in specs.items() for gone in spec.replaces}
    _, is_corrected = CORRECTED.get(action, ("", lambda given: False))
    for case in CASES[release, action]:
        for name, default in case.get("defaults", {}).items():
            if name in specs:
                assert specs[name].default == NEW_DEFAULTS.get((action, name), default), name
                continue
            with pytest.raises(InputError, match=f"gone, and “{heirs[name]}”"):
                rules_py.odds(action, {name: default}, rules=[RULES])
        if not is_corrected(case["given"]) and not case["given"].keys() & heirs.keys() - specs.keys():
            # A move that isn't the best may gain from moves that a later release adds.
            kept = {key: each for key, each in case.items() if key != "moves"}
            assert_same(kept, rules_py.odds(action, case["given"], rules=[RULES]))


@pytest.fixture(scope="module")
def old_games(tmp_path_factory):
    """For each release, a folder with its built-in games as an author's own: `classic` is `old-classic`."""
    folders = {}
    for release in releases.RELEASES.values():
        folders[release] = folder = tmp_path_factory.mktemp("release")
        with ZipFile(Path(releases.__file__).with_name(f"{release}.zip")) as archive:
            archive.extractall(folder)
        for game in list(folder.iterdir()):
            main = game.rename(folder / f"old-{game.name}") / "ruleset.yaml"
            main.write_text(main.read_text("utf-8").replace("extends: ", "extends: old-"), "utf-8")
    return folders


@pytest.mark.parametrize(
    ("release", "action"),
    [
        pytest.param(release, action, marks=[pytest.mark.long] * (release == "0.1.0" or "5.2" in action))
        for release, action in CASES
        if action.endswith(tuple(f"/{each}" for each in REWRITTEN))
        and releases.released(release, action.partition("/")[0])
    ],
)
@pytest.mark.slow
def test_a_releases_own_files_answer_as_they_did(old_games, release, action):
    for case in CASES[release, action]:
        assert_same(case, rules_py.odds(f"old-{action}", case["given"], rules=[old_games[release]]))


@pytest.mark.slow
def test_a_releases_own_bestiary_can_fight(old_games):
    rules = [old_games["0.2.0"]]
    assert (
        rules_py.encounter("old-srd-5.2", ["troll"], ["goblin warrior"], fights=50, rules=rules).win.estimate
        == 1
    )


@pytest.mark.slow
def test_the_rule_files_pass_their_check():
    assert len(check_games([RULES])) == len(list(RULES.iterdir()))
