"""The examples in the tables of the guide to dice notation."""

from pathlib import Path

import pytest

from rules_py.errors import RulesError
from rules_py.notation import LIMITS, read_bonus, read_dice

GUIDE = Path(__file__).parents[2] / "docs" / "guide" / "dice-notation.md"


def rows(heading):
    section = GUIDE.read_text("utf-8").split(f"## {heading}\n")[1].split("\n## ")[0]
    lines = [line for line in section.splitlines() if line.startswith("|")][2:]
    assert lines
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines]


@pytest.mark.parametrize(("purpose", "text", "read_as"), rows("What a dice field takes"))
def test_dice(purpose, text, read_as):
    assert read_dice(text).read_as == read_as


@pytest.mark.parametrize(("text", "read_as", "rolled"), rows("What a bonus field takes"))
def test_bonuses(text, read_as, rolled):
    bonus = read_bonus(text)
    assert bonus.read_as == read_as
    assert (bonus.advantage, bonus.disadvantage) == (
        rolled == "with advantage",
        rolled == "with disadvantage",
    )


@pytest.mark.parametrize(("text", "why", "instead"), rows("What is refused"))
def test_refusals(text, why, instead):
    with pytest.raises(RulesError):
        read_dice(text)
    if instead:
        assert read_dice(instead).constant is None


def test_limits():
    assert [most for _, most in rows("Limits")] == [f"{limit:,}" for limit in LIMITS]
