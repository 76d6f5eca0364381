"""What one compile takes from another never shows in the game or in its faults."""

import gc
import random
from contextlib import suppress
from pathlib import Path

import pytest

from rules_py.cache import keep_in_memory, results
from rules_py.compiler import Library, SourceError, load_games, outdated_examples
from rules_py.compiler.library import Source
from rules_py.compiler.steps.formulas import Formulas
from rules_py.compiler.yaml import reader
from rules_py.compiler.yaml.nodes import Node
from rules_py.solve.attempt import Attempt
from tests.compiler.games import LEAP, RULESET

BASE = {
    "ruleset.yaml": RULESET.replace("dc: 11", "dc: 11\n  penalty: 2\n  sturdiness: 8")
    + """\
creature:
  hp: {label: Hit points, type: number, min: 0, default: 9, health: true}
  power: {type: number, default: 1}
conditions:
  shaken: {}
spells:
  Spark: {level: 0, does: {action: punch, power: "{penalty}"}}
heroes:
  each:
    Brute:
      levels: 2
      numbers: {hp: "{sturdiness * level}"}
      abilities: {Fist: {action: punch, power: "{level}"}}
""",
    "leap.yaml": LEAP,
    "punch.yaml": """\
title: Punch
summary: Hit them.
constants: {reach: 1}
steps:
  - {roll: blow, label: your blow, dice: 1d6, bonus: you.power}
  - {say: "The wind takes −{penalty - reach}.", when: windy}
answer: You deal {harm}.
amounts:
  harm: {label: Harm, value: "max(0, blow.total - (penalty if windy else 0))"}
effects:
  hurt: {lower: {foe.hp: harm}}
examples:
  - {text: One more than the die., expect: {harm: 9/2}}
""",
}

#: By file and key: the texts that it may have in a house rule. The faulty ones come second.
EDITS = {
    ("ruleset.yaml", "constants"): (
        ["{dc: 12}", "{penalty: 3}", "{sturdiness: 20}", "{penalty: dc - 7}"],
        ["{penalty: 0}", "{penalty: -1}", "{dc: 1d6}", "{dc: true > 'a'}", "{sturdiness: 90}", "{dcc: 1}"],
    ),
    ("ruleset.yaml", "values"): (["{target: dc - gap}", "{target: 5}"], ["{target: windy +}", "{target: ~}"]),
    ("ruleset.yaml", "templates"): (
        ["{skill_roll: {die: 2d10}}", "{skill_roll: {advantage: {it is calm: not windy}}}"],
        ["{skill_roll: {die: 20}}", "{skill_roll: {like: skill_roll}}"],
    ),
    ("ruleset.yaml", "inputs"): (
        ["{gap: {default: 3}}", "{windy: {label: It blows}}", "{you.skill: {type: number, default: 1}}"],
        ["{windy: {type: number, default: 0}}", "{gap: {default: far}}", "{windy: ~}", "{gap: {lable: G}}"],
    ),
    ("ruleset.yaml", "creature"): (["{hp: {max: 50}}", "{power: {default: 2}}"], ["{hp: {max: 10}}"]),
    ("ruleset.yaml", "conditions"): (
        ["{shaken: {changes: {you.power: you.power - 1}}}", "{dazed: {}}", "{shaken: ~}"],
        ["{shaken: {changes: {you.powr: 0}}}"],
    ),
    ("ruleset.yaml", "rulings"): (["{ties: {default: fail}}"], ["{ties: {options: {pass: ~}}}"]),
    ("ruleset.yaml", "heroes"): (
        ["{title: Folk}", "{each: {Brute: {levels: 3}}}"],
        ["{each: {Imp: {spells: [X]}}}"],
    ),
    ("ruleset.yaml", "spells"): (["{Spark: {level: 1}}"], ["{Spark: {level: 99}}"]),
    ("ruleset.yaml", "terms"): (["{fallen: ~}"], ["{fallen: {text: '[Up](rise)'}}"]),
    ("leap.yaml", "rolls"): (
        ["{jump: {against: target + 1}}", "{jump: {roll: {bonus: you.skill + count(foe.shaken)}}}"],
        ["{jump: {against: targt}}", "{jump: {kind: chek}}", "{jump: ["],
    ),
    ("leap.yaml", "constants"): (["{dc: 5}", "{dc: 15}"], ["{dc: gap}"]),
    ("leap.yaml", "summary"): (["Hop.", "Beat {dc}."], ["Beat {d}.", "'[Far](away)'"]),
    ("punch.yaml", "constants"): (["{reach: 2}", "{reach: 0}"], ["{reach: 5}"]),
    ("punch.yaml", "slots"): (["{power: you.power}", "{might: you.power}"], ["[power]"]),
    ("punch.yaml", "inputs"): (["{you.power: {max: 1}}"], ["{blow: {label: Blow, type: flag}}"]),
    ("punch.yaml", "amounts"): (["{top: {label: Top, value: blow.highest}}"], ["{harm: {value: blow.totl}}"]),
    ("punch.yaml", "effects"): (
        ["{hurt: {set: {foe.shaken: true}}}", "~"],
        ["{hurt: {set: {foe.sad: true}}}"],
    ),
}

FIFTH_EDITION_EDITS = {
    ("ruleset.yaml", "constants"): (["{half_cover: 3}", "{shield_bonus: 4}"], ["{half_cover: 1d4 > 'a'}"]),
    ("ruleset.yaml", "conditions"): (["{prone: {label: flat}}"], ["{prone: {type: number}}"]),
    ("grapple.yaml", "notes"): (["{The foe is down.: foe.prone}"], ["{The foe is down.: foe.prne}"]),
    ("attack.yaml", "summary"): (["Strike."], ["[a]"]),
}


@pytest.fixture(autouse=True)
def as_in_the_browser(monkeypatch):
    monkeypatch.setattr(results, "_in_memory", None)
    keep_in_memory()


def source(name, files):
    return Source(name, Path(name), tuple(files.items()), frozenset())


def house_rules(base, lines):
    files = {"ruleset.yaml": f"format: 3\nextends: {base}\n"}
    for (file, key), text in lines.items():
        files[file] = files.get(file, "") + f"{key}: {text}\n"
    return source("house", files)


def edits(table, seed, count):
    """Each time one line is written, changed or taken out. A faulty one is soon mended."""
    chance, lines, faulty = random.Random(seed), {}, []
    for _ in range(count):
        mends = faulty and chance.random() < 0.7
        where = faulty.pop() if mends else chance.choice(list(table))
        is_faulty = not mends and chance.random() < 0.4
        faulty += [where] * is_faulty
        lines[where] = chance.choice(table[where][is_faulty])
        if len(lines) > 4:
            del lines[next(iter(lines))]
        yield dict(lines)


def outcome(house, site, *, run):
    library = Library([house], site)
    game, faults = library.compiled("house")
    told = sorted(library.check(["house"]) if run else faults)
    if faults or not run:
        return told, game and sorted(game.unsound), game and not faults and rules_of(game.ruleset)
    return told, repr(game.ruleset), outdated_examples(game)


def rules_of(ruleset):
    """Without the examples, which would have to be solved."""
    actions = [vars(each) | {"examples": ()} for each in ruleset.actions.values()]
    tables = [vars(ruleset) | {"actions": {}}, *actions]
    return [{key: each for key, each in table.items() if not key.startswith("_")} for table in tables]


def afresh(monkeypatch, house, sources, *, run):
    """With no cache, no file read before, no slot compiled before, and nothing taken on trust."""
    with monkeypatch.context() as patch:
        patch.setattr(results, "_remembered", lambda memory, key, work, only_if: work())
        patch.setattr(reader, "_last_read", {})
        patch.setattr(reader, "_FILES_KEPT", 0)
        patch.setattr(Formulas, "_member", Formulas._compile_member)
        return outcome(house, Library(sources), run=run)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_after_each_edit_the_game_and_its_faults_are_those_of_a_fresh_compile(monkeypatch, seed):
    sources = [source("tiny", BASE)]
    assert not Library(sources).check(["tiny"])
    site, were_faulty = Library(sources, is_checked=True), set()
    for lines in edits(EDITS, seed, 60):
        house = house_rules("tiny", lines)
        found = outcome(house, site, run=True)
        assert found == afresh(monkeypatch, house, sources, run=True), lines
        were_faulty.add(bool(found[0]))
    assert were_faulty == {False, True}


@pytest.mark.slow
def test_each_edit_alone_is_as_in_a_fresh_compile(monkeypatch):
    sources = [source("tiny", BASE)]
    site = Library(sources, is_checked=True)
    for where, (sound, faulty) in EDITS.items():
        for text in (*sound, *faulty):
            house = house_rules("tiny", {where: text})
            assert outcome(house, site, run=True) == afresh(monkeypatch, house, sources, run=True), text


@pytest.mark.long
def test_so_it_is_in_fifth_edition(monkeypatch):
    sources = list(load_games().sources.values())
    site = Library(sources, is_checked=True)
    for lines in edits(FIFTH_EDITION_EDITS, 0, 8):
        house = house_rules("srd-5.2", lines)
        assert outcome(house, site, run=False) == afresh(monkeypatch, house, sources, run=False), lines


@pytest.mark.slow
def test_a_standalone_game_is_the_same_when_taken_on_trust():
    sources = list(load_games().sources.values())
    trusted = Library(sources, is_checked=True)["srd-5.2"]
    keep_in_memory()
    assert rules_of(trusted) == rules_of(Library(sources)["srd-5.2"])


@pytest.mark.parametrize(
    "lines", [{("leap.yaml", "constants"): "{dc: 5}"}, {("ruleset.yaml", "inputs"): "{windy: ~}"}]
)
def test_loading_solves_nothing(monkeypatch, lines):
    solved = []
    monkeypatch.setattr(Attempt, "read", lambda *given: solved.append(given))
    with suppress(SourceError):
        Library([source("tiny", BASE), house_rules("tiny", lines)]).game("house")
    assert not solved


@pytest.mark.slow
def test_house_rules_that_change_nothing_drop_no_example(monkeypatch):
    monkeypatch.setattr(results, "_in_memory", None)  # the base game's own are solved once, for all tests
    library = Library([house_rules("srd-5.2", {})], load_games())
    assert outdated_examples(library.game("house")) == {"dropped": 0, "stripped": 0}
    for name, action in load_games()["srd-5.2"].actions.items():
        assert library["house"].actions[name].examples == action.examples


@pytest.mark.slow
def test_hundreds_of_edits_keep_no_more_games_than_a_few_do():
    site = Library([source("tiny", BASE)], is_checked=True)

    def nodes_after(numbers):
        for number in numbers:
            lines = {("leap.yaml", "rolls"): f"{{jump: {{against: target + {number}}}}}"}
            Library([house_rules("tiny", lines)], site)["house"]
        gc.collect()
        return sum(type(each) is Node for each in gc.get_objects())

    assert nodes_after(range(20)) >= nodes_after(range(20, 220))
