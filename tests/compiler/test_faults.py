"""Each mistake gives one fault, on its line, and nothing that merely follows from it."""

import pytest

from rules_py import RulesError
from rules_py.compiler import SourceError, check_games, load_games
from tests.compiler.games import assert_one_fault, faults_of, tiny

# Each is the old text, the new text, a piece of the faulty line, and pieces of the message.
IN_RULESET = [
    ("format: 3\n", "", "title", "needs the line “format: 3”"),
    ("format: 3", "format: 4\nnovelty: x", "format", "format “4”", "up to 3", "Upgrade"),
    ("format: 3", "format: one", "format", "“one”", "Expected 3"),
    ("title: Tiny\n", "", "format", "needs the key “title”"),
    ("templates:", "templats:", "templats", "Unknown key “templats”", "“templates”"),
    ("constants:", "constant:", "constant", "Unknown key", "“constants”"),
    ("", "id: other\n", "id:", "Unknown key “id”"),
    ("[leap]", "[laep]", "order", "no action “laep”", "“leap”"),
    ("[leap]", "leap", "order", "Expected a list"),
    ("type: bonus", "type: bonsu", "you.skill", "“bonsu”", "Did you mean “bonus”"),
    ("label: Skill, ", "", "you.skill", "needs the key “label”"),
    ("label: Skill", "lable: Skill", "you.skill", "Unknown key “lable”", "“label”"),
    ("default: +2", "default: 2d", "you.skill", "default of “you.skill”"),
    ("default: medium", "default: meduim", "meduim", "not an option", "“medium”"),
    (", default: 0", "", "gap:", "needs a “default”"),
    ("default: 0", "default: 500", "gap:", "out of range"),
    ("default: 0", "default: 0, min: low", "gap:", "“low”", "whole number"),
    ("default: 0", "default: 0, min: 5, max: 1", "gap:", "above “max”"),
    ("default: 0", "default: 0, step: 0", "gap:", "1 or more"),
    ("type: flag", "type: flag, optional: maybe", "windy:", "true or false"),
    ("type: flag", "type: flag, optional: yes", "windy:", "Only a number or a list"),
    ("type: flag", "type: flag, options: {a: A}", "windy:", "Only a choice, a scale or words"),
    (", options: {low: Low, high: High}", "", "stance", "needs “options”"),
    ("  stance:", "  my-stance:", "my-stance", "can't use the name"),
    ("  stance:", "  d20:", "d20", "can't use the name"),
    ("  stance:", "  ruling.stance:", "ruling.stance", "“rulings”"),
    ("  dc: 11", "  dc: 11\n  stance: 1", "stance: 1", "already an input"),
    ("dc: 11", "dc: 11 + gap", "dc: 11", "“gap” is an input", "only constants"),
    ("dc: 11", "dc: other\n  other: dc", "dc: other", "dc → other → dc"),
    ("dc: 11", "dc:", "dc:", "formula is empty"),
    ("dc + gap", "dc + target", "target:", "target → target"),
    ("dc + gap", "dc + gapp", "target:", "Unknown name “gapp”", "“gap”"),
    ("dc + gap", "dc + gap\n  spare: 1 +", "spare", "can't be read"),
    ("bonus: you.skill", "bonus: you.skil", "you.skil", "“you.skill”", "in the action “leap”"),
    ("    title: Ties", "    title: Ties\n    default: pas", "default: pas", "not an option", "“pass”"),
    ("  skill_roll:", "  skill_roll:\n    like: skill_roll", "like", "loop: skill_roll"),
    ("templates:", "templates:\n  a: {x: {like: b}}\n  b: {like: a}", "like: a", "loop: a, b"),
    ("templates:", "templates:\n  a: 5", "a: 5", "Expected a mapping"),
    ("terms:", "terms:\n  leap: {title: L, text: T}", "leap: {", "also the id of a page"),
    ("(leap)", "(lep)", "fallen", "link to “lep” is broken", "“leap”"),
    ("", "source: {text: Me, url: 'javascript:x'}\n", "source", "https://"),
    ("", "actions:\n  leap: {title: A, summary: B}\n", "leap: {", "also in", "leap.yaml"),
    ("", "actions:\n  sheet: {title: A, summary: B}\n", "sheet", "a page that every game has"),
    ("", "actions:\n  ../up: {title: A, summary: B}\n", "../up", "has “/” in it"),
    ("", "actions:\n  old: ~\n", "old: ~", "extends another"),
    ("", "extends: maneuver\n", "extends", "no game “maneuver”", "“maneuvers”"),
]

IN_ACTION = [
    ("summary: Jump a gap.\n", "", "title", "needs the key “summary”"),
    ("Jump a gap.", "[a, b]", "summary", "is a list", "Expected text"),
    ("Jump a gap.", "# of feet", "summary", "is empty", "quotes"),
    ("", "title: Again\n", "Again", "already on line 1"),
    ("", "format: 4\n", "format", "Upgrade"),
    ("chances:", "chance:", "chance:", "Unknown key", "“chances”"),
    ("kind: check", "kind: chekc", "kind", "no kind “chekc”", "“check”"),
    ("kind: check", "knid: check", "knid", "Unknown key", "“kind”"),
    ("    kind: check\n", "", "jump:", "has no “kind”", "check_then_save"),
    ("against:", "aginst:", "aginst", "Unknown key", "“against”"),
    ("    against: target\n", "", "jump:", "needs the key “against”"),
    ("{like: skill_roll}", "1d20", "roll: 1d20", "Expected a mapping", "label"),
    ("like: skill_roll", "like: skill_rol", "like", "no template", "“skill_roll”"),
    ("like: skill_roll", "lik: skill_roll", "lik", "Unknown key", "“like”"),
    (
        "like: skill_roll",
        "like: skill_roll, disadvantage: {it is windi: ~}",
        "windi",
        "to remove",
        "it is windy",
    ),
    ("like: skill_roll", "like: skill_roll, naturals: gap", "naturals", "is a number", "true or false"),
    ("like: skill_roll", "like: skill_roll, die: windy and 1d4", "die", "is dice", "true or false"),
    ("like: skill_roll", "like: skill_roll, rolled: rolled + 1", "rolled", "may be left empty"),
    ("against: target", "against: rolled", "against", "may be left empty"),
    ("against: target", "against: you.skill", "against", "is dice", "Expected a list"),
    ("against: target", "against: 2 * you.skill", "against", "is dice"),
    ("against: target", "against: stance", "against", "is a word"),
    ("against: target", "against: 5 if windy else 'high'", "against", "in one case"),
    ("against: target", "against: 5 if gap else 6", "against", "“gap” is a number"),
    ("against: target", "against: count(gap)", "against", "a list or a condition"),
    ("against: target", "against: target / 2", "against", "//"),
    ("against: target", "against: __import__('os')", "against", "may use only"),
    ("against: target", "against: jump.total", "against", "only after the roll"),
    ("against: target", "against: target + armor_left", "against", "Unknown name “armor_left”"),
    ("== 'pass'", "== 'pas'", "ties_pass", "not one of the options", "“pass”"),
    ("== 'pass'", "== 1", "ties_pass", "is a number", "pass, fail"),
    ("== 'pass'", "== fail", "ties_pass", "single quotes: 'fail'"),
    ("== 'pass'", "< 'pass'", "ties_pass", "only == and !="),
    ("ruling.ties == 'pass'", "you.size > 'huge'", "ties_pass", "“huge”", "not one of the options"),
    ("ruling.ties == 'pass'", "you.skill > 2", "ties_pass", "is dice"),
    ("ruling.ties == 'pass'", "ruling.style == 'a'", "ties_pass", "has no options"),
    ("{dc}", "{dx}", "{dx}", "Unknown name “dx”"),
    ("{dc}", "{gap}", "{gap}", "only constants"),
    ("{dc}", "{dc // 0}", "{dc", "divides by zero"),
    ("{dc}", "{}", "{}", "braces are empty"),
    ("(fallen)", "(falen)", "(falen)", "is broken", "“fallen”"),
    ("(fallen)", "(../leap.md)", "leap.md", "is broken", "id of an action"),
    ("(fallen)", "(javascript:alert(1))", "javascript", "is broken"),
    ("{clear} of", "{claer} of", "answer", "Unknown name", "“clear”"),
    ("{clear} of", "{jump.total} of", "answer", "only after the roll"),
    ("jump.passed == 1", "jump.pased == 1", "pased", "no fact", "“passed”"),
    ("jump.passed == 1", "jmp.passed == 1", "jmp", "Unknown name", "“jump.passed”"),
    ("jump.passed == 1", "jump.passed", "clear:", "is a number"),
    ("jump.passed == 0", "jump.total < 5", "chances", "add up to 7/10"),
    ("tone: good", "tone: god", "god", "“good”"),
    ("  total:", "  clear:", "Total", "already a chance"),
    ("jump.total}", "jump.total, suppose: {gapp: 1}}", "gapp", "to suppose", "“gap”"),
    ("jump.total}", "jump.total, suppose: {dc: 1}}", "suppose", "no input or value “dc”"),
    ("jump.total}", "jump.total, suppose: {windy: 3}}", "suppose", "true or false"),
    ("jump.total}", "jump.total, suppose: {gap: jump.total}}", "suppose", "only after the roll"),
    ("jump.total}", "jump.total, suppose: {you.size: 1}}", "suppose", "small, medium, large"),
    ("jump.total}", "jump.total, suppose: {stance: \"'mid'\"}}", "suppose", "“mid”"),
    ("rolls:", "rolls:\n  foe: {kind: hit, damage: {dice: 1}}", "foe", "can't be called"),
    ("rolls:", "rolls:\n  gap: {kind: hit, damage: {dice: 1}}", "gap: {", "clashes"),
    ("rolls:", "rolls:\n  h: {kind: hit, damage: {dice: 1, critical: hole}}", "hole", "“whole”"),
    ("rolls:", "rolls:\n  h: {kind: hit, damage: {dice: 1, critical: stance}}", "stance", "may be “low”"),
    (
        "rolls:",
        "values: {v: armor_left}\nrolls:\n  h: {kind: hit, damage: {dice: v, soak: v}}",
        "dice: v",
        "doesn't supply",
    ),
    ("", "values: {gap: 1}\n", "values", "already an input"),
    ("", "inputs: {windi: {}}\n", "windi", "no input “windi”", "“windy”"),
    ("", "inputs:\n  gap: {max: -1, min: -5}\n", "gap: {max", "out of range"),
    ("[gap]", "[windy]", "charts", "not a number or bonus input"),
    ("", "under: jumps\n", "under", "no action “jumps”"),
    ("", "under: leap\n", "under", "leap → leap"),
    ("", "rulings: [stile]\n", "rulings", "no ruling", "“style”"),
    ("3/5", "2/5", "expect", "“2/5”", "the rules give 3/5"),
    ("3/5", "0.61", "expect", "the rules give 0.6000"),
    ("3/5", "1", "expect", "the rules give 0.6000"),
    ("3/5", "59.9%", "expect", "60.0000%"),
    ("3/5", "likely", "expect", "not a figure"),
    ("3/5", "3/0", "expect", "not a figure"),
    ("clear: 3/5", "claer: 3/5", "expect", "no chance or amount", "“clear”"),
    ("you.skill: 2", "you.skil: 2", "given", "“you.skill”"),
    ("expect: {clear: 3/5}", "allowed: false", "allowed", "the rules allow it"),
    ("", "forbidden: {Too far.: gap == 0}\n", "given", "refused: Too far."),
]

YAML_SLIPS = [
    ("    against", "\tagainst", "against", "tab"),
    ("  If you", "\tIf you", "If you", "tab"),
    ("    against", "\xa0\xa0\xa0\xa0against", "against", "no-break"),
    ("You clear it {clear}", "{clear} is your share", "answer", "starts with {", "quotes"),
    ("Jump a gap.", "{dc}", "summary", "starts with {"),
    ("Jump a gap.", "[Leap](leap) far.", "summary", "starts with ["),
    ("Jump a gap.", "**Jump** far.", "summary", "can't start with *"),
    ("Jump a gap.", "Note: far", "summary", "colon"),
    ("Jump a gap.", '"Far" is a word.', "summary", "closing one"),
    ("Jump a gap.", '"Never closed', "summary", "never closed"),
    ("Jump a gap.", '"C:\\path"', "summary", "backslash"),
    ("Jump a gap.", "See rule #3 first", "summary", "“#3 first”", "comment"),
    ("Jump a gap.", "!!python/object/apply:os.getcwd []", "summary", "YAML tag"),
    ("Jump a gap.", "*missing", "summary", "no finished anchor"),
    ("", "keywords: &a [*a]\n", "keywords", "no finished anchor"),
    ("summary: Jump", "summary:Jump", "summary", "space after its colon"),
    ("summary: Jump", "summary:\xa0Jump", "summary", "after the colon is a no-break"),
    ("title: Leap", "```yaml\ntitle: Leap", "```", "code fence"),
    ("title: Leap", "title:Leap", "title", "space after its colon"),
    ("label: Total", "label: Total, with bonus", "with bonus", "“with bonus”", "comma"),
    ("label: Total", "label: Total: all", "Total: all", "colon"),
    ("label: Total", "label: Total of {dc}", "Total of", 'needs "quotes"'),
    ("label: Total", "label: Total #1", "Total #1", "#"),
    ("jump.total}", "jump.total", "total:", "not closed"),
    ("    against", "   against", "against", "indented"),
    ("", "---\ntitle: More\n", "More", "second document"),
    ("charts:", "<<<<<<< ours\ncharts:", "<<<<", "merge conflict"),
    ("Jump a gap.", "Jump\x07", "summary", "U+0007"),
]


def name(case):
    return case[1] or f"without {case[0]}"


def test_the_game_that_these_tests_break_is_sound(tmp_path):
    assert list(check_games(tiny(tmp_path))) == ["tiny"]


@pytest.mark.parametrize("case", IN_RULESET, ids=name)
@pytest.mark.slow
def test_a_fault_in_the_ruleset(tmp_path, case):
    assert_one_fault(tiny(tmp_path, ruleset=case[:2]), "ruleset.yaml", *case[2:])


@pytest.mark.parametrize("case", IN_ACTION + YAML_SLIPS, ids=name)
@pytest.mark.slow
def test_a_fault_in_an_action(tmp_path, case):
    assert_one_fault(tiny(tmp_path, leap=case[:2]), "leap.yaml", *case[2:])


@pytest.mark.parametrize(
    ("text", "words"), [("", "empty"), ("# later\n", "empty"), ("- a\n", "Found a list")]
)
def test_a_file_that_holds_no_mapping(tmp_path, text, words):
    assert_one_fault(tiny(tmp_path, other=text), "other.yaml", 1, words)


def test_an_action_must_answer_at_its_defaults(tmp_path):
    folder = tiny(tmp_path, leap=("against: target", "against: 11 // gap", "you.skill: 2", "gap: 1"))
    assert_one_fault(folder, "leap.yaml", "rolls", "default inputs", "divides by zero")


def test_faults_of_every_stage_and_file_come_at_once(tmp_path):
    folder = tiny(
        tmp_path,
        ruleset=("(leap)", "(lep)"),
        leap=("3/5", "1/5", "[gap]", "[gapp]"),
        first="title: A\ntitle: B\nsummary: S\ncolour: red\nvalues: {v: nothing}\n",
        second="title: A\n\tsummary: S\n",
    )
    with pytest.raises(SourceError) as caught:
        check_games(folder)
    places = [(fault.path.name, fault.line) for fault in caught.value.faults]
    assert places == [
        *[("first.yaml", line) for line in (2, 4, 5)],
        *[("leap.yaml", line) for line in (19, 22)],
        ("ruleset.yaml", 30),
        ("second.yaml", 2),
    ]
    assert isinstance(caught.value, RulesError)
    lines = str(caught.value).split("\n")
    assert len(lines) == 7
    assert lines[0].startswith(f"{folder / 'first.yaml'}:2: The key “title”")


def test_an_unreadable_ruleset_hides_no_fault_of_an_action_and_adds_none(tmp_path):
    folder = tiny(tmp_path, ruleset=("  dc", "\tdc"), leap=("charts", "chart", "", "inputs: {gap: {}}\n"))
    assert [(fault.path.name, fault.line) for fault in faults_of(folder)] == [
        ("leap.yaml", 19),
        ("ruleset.yaml", 5),
    ]


def test_a_fault_in_a_shared_template_is_told_once(tmp_path):
    other = "title: O\nsummary: S\nvalues: {you.skip: 1}\n"
    other += "rolls: {r: {kind: check, roll: {like: skill_roll}, against: 5}}\n"
    folder = tiny(tmp_path, ruleset=("bonus: you.skill", "bonus: you.skil"), other=other)
    assert_one_fault(folder, "ruleset.yaml", 27, "Unknown name")


def test_loading_does_not_run_examples_but_does_check_types(tmp_path):
    assert "tiny" in load_games(tiny(tmp_path, leap=("3/5", "1/5")))
    assert len(faults_of(tiny(tmp_path, leap=("target", "targt")), lambda at: load_games(at)["tiny"])) == 1
