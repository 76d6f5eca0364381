"""A small sound game for tests to break, and ways to write and read it."""

import pytest

from rules_py.compiler import SourceError, check_games

RULESET = """\
format: 3
title: Tiny
order: [leap]
constants:
  dc: 11
inputs:
  you.skill: {label: Skill, type: bonus, default: +2}
  you.size:
    label: Size
    type: scale
    default: medium
    options: {small: Small, medium: Medium, large: Large}
  stance: {label: Stance, type: choice, options: {low: Low, high: High}}
  windy: {label: It is windy, type: flag}
  gap: {label: Gap, type: number, default: 0}
  rolled: {label: Your total, type: number, optional: true, place: rolled}
values:
  target: dc + gap
rulings:
  ties:
    title: Ties
    options: {pass: A tie passes, fail: A tie fails}
  style: {title: Style}
templates:
  skill_roll:
    label: your check
    bonus: you.skill
    disadvantage: {it is windy: windy}
terms:
  fallen: {title: Fallen, text: "After a failed [leap](leap)."}
"""

# A d20 + 2 reaches 11 on a 9 or more: 12 faces of 20.
LEAP = """\
title: Leap
summary: Jump a gap.
text: |
  Roll against {dc}.

  If you fail you have [fallen](fallen).
rolls:
  jump:
    kind: check
    roll: {like: skill_roll}
    against: target
    ties_pass: ruling.ties == 'pass'
answer: You clear it {clear} of the time.
chances:
  clear: {label: Clear, when: jump.passed == 1, tone: good}
  fall: {label: Fall, when: jump.passed == 0, tone: bad}
amounts:
  total: {label: Total, value: jump.total}
charts: [gap]
examples:
  - given: {you.skill: 2}
    expect: {clear: 3/5}
"""

TINY = {"ruleset.yaml": RULESET, "leap.yaml": LEAP}


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def edited(text, *changes):
    """The text with each old piece replaced by the new one after it. An empty old piece appends."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1) if old else text + new
    return text


def tiny(tmp_path, ruleset=(), leap=(), **others):
    files = {"ruleset.yaml": edited(RULESET, *ruleset), "leap.yaml": edited(LEAP, *leap)}
    return write(tmp_path / "tiny", files | {f"{name}.yaml": text for name, text in others.items()})


def faults_of(folders, load=check_games):
    with pytest.raises(SourceError) as caught:
        load(folders)
    return caught.value.faults


def assert_one_fault(folders, file, line, *words):
    """`line` is its number, or a piece of it."""
    faults = faults_of(folders)
    assert len(faults) == 1, "\n".join(map(str, faults))
    (fault,) = faults
    assert fault.path.name == file, fault
    if isinstance(line, str):
        assert line in fault.path.read_text(encoding="utf-8").split("\n")[fault.line - 1], fault
    else:
        assert fault.line == line, fault
    for each in words:
        assert each in fault.message, fault
