"""The cache gives what the work would give, or does the work."""

import os
from dataclasses import replace

import pytest

from rules_py.cache import code_digest, kept, notice_code_changes, store
from rules_py.compiler import load_games
from rules_py.compiler.fingerprints import mentioned, odds_fingerprint
from tests.sites import write_files


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("RULES_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_work_is_done_once_for_each_thing_that_it_depends_on():
    answers = iter(range(9))
    asked = [("sum", 1), ("sum", 1), ("sum", "1"), ("product", 1), ("sum", 1)]
    assert [kept(name, given, lambda: next(answers)) for name, given in asked] == [0, 0, 1, 2, 0]


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data, other: b"", id="emptied"),
        pytest.param(lambda data, other: data[:-1], id="cut"),
        pytest.param(lambda data, other: data.replace(b"right", b"wrong"), id="changed"),
        pytest.param(lambda data, other: other, id="another entry"),
    ],
)
def test_a_damaged_entry_is_worked_out_again_and_mended(folder, damage):
    kept("ours", (), lambda: "right")
    kept("other", (), lambda: "wrong")
    other, ours = sorted(folder.glob("results/*"))
    ours.write_bytes(damage(ours.read_bytes(), other.read_bytes()))
    assert [kept("ours", (), lambda text=text: text) for text in ("afresh", "again")] == ["afresh"] * 2


def test_with_nowhere_to_write_the_work_is_still_done(folder):
    folder.write_text("A file is in the way.")
    assert [kept("sum", (), lambda number=number: number) for number in (1, 2)] == [1, 2]


def test_trimming_spares_what_was_used_last(folder):
    for age, name in enumerate(["new", "old", "oldest"]):
        store.write(f"results/{name}", bytes(1000))
        os.utime(folder / "results" / name, (1000 - age, 1000 - age))
    store.write("download", bytes(9000))
    store.read("results/oldest")
    store.trim("results", 2500)
    assert {path.name for path in folder.rglob("*") if path.is_file()} == {"new", "oldest", "download"}


@pytest.mark.parametrize(
    ("name", "counts"),
    [("a/b.py", True), ("a/kind.yaml", True), ("a/page.html", True), ("rulesets/game/b.yaml", False)],
)
def test_the_code_counts_but_a_games_files_do_not(tmp_path, name, counts):
    before, after = (write_files(tmp_path / text, {name: text}) for text in ("before", "after"))
    assert (code_digest(before) != code_digest(after)) == counts


def test_a_process_that_outlives_an_edit_shares_nothing_with_either_version(tmp_path):
    running, old, new = (write_files(tmp_path / name, {"a.py": "old"}) for name in ("running", "old", "new"))
    assert code_digest(running) == code_digest(old)
    for package in (running, new):
        write_files(package, {"a.py": "new"})
    notice_code_changes()
    assert code_digest(running) not in (code_digest(old), code_digest(new))


@pytest.mark.parametrize(
    "text",
    ["reach", "1−reach", "{reach} ft", repr("1 +\nreach"), repr("1 +\xa0reach"), "foe.reach", "ｒeach"],
)
def test_a_formula_depends_on_all_that_it_mentions_and_on_nothing_else(text):
    constants, values = {"लंबाई": "5", "unused": "1"}, {"you.reach": "arm * 2", "arm": "लंबाई"}
    assert [set(each) for each in mentioned(text, constants, values)] == [{"लंबाई"}, {"you.reach", "arm"}]


def test_a_fight_is_worked_out_again_when_its_question_changes():
    game = load_games()["maneuvers"]
    reworded = {"conditions": replace(game.rulings["conditions"], question="Well?")}
    edited = replace(game, rulings=game.rulings | reworded)
    assert odds_fingerprint(edited, game.actions["fight"]) != odds_fingerprint(game, game.actions["fight"])
