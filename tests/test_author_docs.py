"""The authors' pages, followed as a reader would follow them, and held against the code.

A fenced block whose title is a file's name is written to that file, or as a `diff` applied to it, at its
end if it removes nothing. A `console` block with a title is run in the same scratch folder. In its output,
`...` stands for anything.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from dataclasses import is_dataclass
from typing import Literal, get_args, get_origin

import pytest

from rules_py.compiler import check_games, limits
from rules_py.compiler.battle_kinds import battle_kinds
from rules_py.compiler.marks import keys_of, unwrap
from rules_py.compiler.steps import writer
from rules_py.compiler.steps.kinds import (
    KIND_KEYS,
    SLOT_TYPES,
    Slot,
    built_in_kinds,
    usable_kinds,
)
from rules_py.language import formula
from rules_py.language.battles import BattleSpec, Move
from rules_py.language.model import Ask, Effect, Gives, Ruleset
from rules_py.language.operations import CALLABLE
from rules_py.language.program import ROLL_FACTS
from rules_py.solve.steps import building, rolls, rows
from tests.sites import REPOSITORY, build, write_files
from tests.test_docs import LOOSELY

KINDS = built_in_kinds()
SHARED_PARTS = {"save_against": "save_against", "die_roll": "A die roll", "damage": "Damage"}


def page(name):
    return (REPOSITORY / "docs" / "authors" / name).read_text(encoding="utf-8")


def section(text, heading):
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", text, re.M | re.S)[1]


def follow(name, folder):
    """Gives the folder that the reader ends up in."""
    for language, title, text in re.findall(r'^```(\w+) title="(.*?)"\n(.*?)^```', page(name), re.M | re.S):
        if language == "console":
            for session in re.split(r"^\$ ", text, flags=re.M)[1:]:
                folder = run(*session.split("\n", 1), folder)
        elif language == "diff":
            old, new = ("".join(re.findall(rf"^[{sign}](.*\n)", text, re.M)) for sign in "-+")
            before = (folder / title).read_text(encoding="utf-8")
            assert old in before
            write_files(folder, {title: before.replace(old, new) if old else before + new})
        else:
            write_files(folder, {title: text})
    return folder


def run(command, expected, folder):
    program, *arguments = shlex.split(command)
    if program == "cd":
        return folder / arguments[0]
    assert program == "rules-py"
    done = subprocess.run(
        [sys.executable, "-m", "rules_py", *arguments],
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"},
        check=False,
    )
    output = (done.stdout + done.stderr).replace(os.sep, "/")
    assert doctest.OutputChecker().check_output(expected, output, LOOSELY), output
    assert done.returncode == (2 if re.match(r"\S+:\d+: ", expected) else 0)
    return folder


@pytest.mark.slow
def test_the_guide_ends_in_a_site_with_its_rules(tmp_path):
    site = build(follow("guide.md", tmp_path), tmp_path / "built")
    assert "You goad the foe" in (site / "our-table" / "taunt.html").read_text(encoding="utf-8")


def test_the_reference_examples_hold(tmp_path):
    games = check_games(follow("rule-files.md", tmp_path) / "rules")
    assert [example.expect for example in games["caves"].actions["leap"].examples] == [{"across": "1/4"}]
    assert [example.expect for example in games["bright-caves"].actions["leap"].examples] == [
        {"across": "3/4"}
    ]


def test_the_reference_formulas_are_sound(tmp_path):
    formulas = re.findall(r"\| `([^`]+)` \|$", section(page("rule-files.md"), "Formulas"), re.M)
    leap = follow("rule-files.md", tmp_path) / "rules" / "caves" / "leap.yaml"
    with leap.open("a", encoding="utf-8") as file:
        file.write("values:\n" + "".join(f'  sample_{at}: "{text}"\n' for at, text in enumerate(formulas)))
    values = check_games(leap.parent)["caves"].actions["leap"].values
    assert all(any(f"{name}(" in text for text in values.values()) for name in ("max", "count"))


def test_every_kind_has_an_example_that_holds(tmp_path):
    actions = check_games(follow("kinds.md", tmp_path) / "rules")["samples"].actions.values()
    assert sum(bool(each.examples) for each in actions) == len(usable_kinds(KINDS))
    for name in usable_kinds(KINDS):
        assert re.search(rf"kind: {name}\b", section(page("kinds.md"), name))


@pytest.mark.parametrize("name", ["steps.md", "new-kind.md", "fights.md", "creatures.md"])
@pytest.mark.slow
def test_every_example_of_steps_holds(tmp_path, name):
    (game,) = check_games(follow(name, tmp_path) / "rules").values()
    assert game.actions and all(action.examples for action in game.actions.values())


@pytest.mark.slow
def test_a_spell_and_a_hero_are_added_as_the_manual_says(tmp_path):
    assert "Frost Lance" in check_games(follow("heroes.md", tmp_path) / "rules")["frost"].spells


def words_of(hint, skip=()):
    """The keys and fixed words that a file can use inside something of this type."""
    hint, marks = unwrap(hint)
    words = {word for mark in marks if isinstance(mark, Gives) for word in mark.words}
    if get_origin(hint) is Literal:
        return set(get_args(hint)) - {""}
    if not is_dataclass(hint):
        return words.union(*[words_of(each, skip) for each in get_args(hint)])
    inherited = {key for base in hint.__mro__ if base in skip for key in keys_of(base)}
    own = {key: each for key, each in keys_of(hint).items() if key not in inherited}
    return words.union(own, *[words_of(each, skip) for each in own.values()])


def unmentioned(words, text):
    return sorted(word for word in words if f"`{word}`" not in text)


def slots_of(kind):
    """The slots that an author fills and their fixed words, with those of the parts that only it has."""
    words = set()
    for name, slot in kind.slots.items():
        if slot.hidden:
            continue
        if not (slot.inline and kind.is_part):
            words.add(name)
        words.update(slot.options, slot.sees)
        if slot.type in KINDS and slot.type not in SHARED_PARTS:
            words |= slots_of(KINDS[slot.type])
    return words


def facts_listed(text):
    rows = re.findall(r"^\| (`.*?`) \|", text.partition("| Facts |")[2], re.M)
    return [re.findall(r"\w+", row) for row in rows]


@pytest.mark.parametrize("name", [name for name, kind in KINDS.items() if not kind.is_part])
def test_every_slot_and_fact_is_described(name):
    text, facts = section(page("kinds.md"), name), KINDS[name].node["facts"]
    assert unmentioned(slots_of(KINDS[name]), text) == []
    listed = {fact for row in facts_listed(text) for fact in row}
    assert listed == set(facts.entries or [each.text for each in facts.value])


@pytest.mark.parametrize("name", battle_kinds())
def test_every_slot_and_fact_that_spans_turns_is_described(name):
    kind, text = battle_kinds()[name], section(page("kinds.md"), name)
    assert unmentioned(kind["slots"].entries, text) == []
    assert {fact for row in facts_listed(text) for fact in row} == set(kind["battle"]["facts"].entries)


def test_every_key_of_a_battle_is_described():
    assert unmentioned(words_of(Move, skip=(Ask, Effect)), section(page("kinds.md"), "A move")) == []
    shared = words_of(Move) | {"explained", "you", "foe"}
    assert unmentioned(words_of(BattleSpec) - shared, section(page("kinds.md"), "battle")) == []


def test_every_shared_slot_is_described():
    for name, heading in SHARED_PARTS.items():
        assert unmentioned(slots_of(KINDS[name]), section(page("kinds.md"), heading)) == []
    assert unmentioned(words_of(Ask), section(page("kinds.md"), "An ask")) == []


@pytest.mark.parametrize("sort", writer.STEP_KEYS)
def test_every_key_of_a_step_is_described(sort):
    heading = {"say": "say and why", "why": "say and why", "steps": "when"}.get(sort, sort)
    words = [sort, *writer.STEP_KEYS[sort], *(ROLL_FACTS if sort == "roll" else ())]
    assert unmentioned(words, section(page("steps.md"), heading)) == []


def test_every_key_of_a_kind_is_described():
    assert unmentioned([*KIND_KEYS, *SLOT_TYPES, *keys_of(Slot)], page("new-kind.md")) == []


def test_every_key_is_described():
    assert (
        unmentioned(
            words_of(Ruleset) | set(CALLABLE),
            page("rule-files.md") + page("fights.md") + page("creatures.md") + page("heroes.md"),
        )
        == []
    )


def test_the_limits_of_steps_are_the_real_ones():
    real = (building.MAX_REPEATS, rolls.MAX_DICE, rows.MAX_ROWS, rows.MAX_ROWS_IN_ALL, writer.MAX_STEPS)
    stated = re.findall(r"\| ([\d,]+) \|", section(page("steps.md"), "Limits"))
    assert stated == [f"{limit:,}" for limit in real]


def test_the_limits_are_the_real_ones():
    assert re.findall(r"\| ([\d,]+)(?: KB)? \|", section(page("rule-files.md"), "Limits")) == [
        f"{limit:,}"
        for limit in (
            limits.MAX_FILE_BYTES // 1024,
            limits.MAX_FILES,
            limits.MAX_NESTING,
            limits.MAX_ENTRIES,
            limits.MAX_GAME_ENTRIES,
            limits.MAX_CHAIN,
            formula.MAX_LENGTH,
            formula.MAX_DEPTH,
            limits.MAX_FAULTS,
        )
    ]
