"""A creature on the command line: a name, a stat block, a file, FILE#NAME, or - for standard input."""

import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path

import click

from ..creatures.creature import Creature, find_creatures
from ..creatures.heroes import build_named
from ..errors import RulesError, quote, suggest
from ..language.model import Ruleset
from ..wording import folded

#: Above the most characters that are read, in any encoding.
_MAX_BYTES = 20_000_000


def _as_pairs(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in each for each in typed):
        raise click.BadParameter("Expected KEY=VALUE, such as pb=3 or weapon=maul.")
    return {key.strip(): number for key, _, number in (each.partition("=") for each in typed)}


given_option = click.option(
    "--given",
    multiple=True,
    metavar="KEY=VALUE",
    callback=_as_pairs,
    help="What a stat block's numbers hang on, such as pb=3, or a hero's choice, such as weapon=maul.",
)


class Finder:
    """Reads several members. Heroes take what is given for their choices, and stat blocks the rest."""

    def __init__(
        self, ruleset: Ruleset, bestiary: Mapping[str, Creature], given: Mapping[str, str], most: int
    ) -> None:
        self._ruleset, self._bestiary, self._given, self._most = ruleset, bestiary, given, most
        self._used: set[str] = set()

    def __call__(self, typed: str) -> list[Creature]:
        (text, pick), heroes, own = text_and_pick(typed), self._ruleset.heroes, {}
        if self._given and folded(text) not in map(folded, self._bestiary):
            is_hero = build_named(heroes, text) is not None
            own = {key: each for key, each in self._given.items() if (key in heroes.choices) == is_hero}
        self._used.update(own)
        return find_creatures(self._ruleset, self._bestiary, text, self._most, pick, own)

    def check_all_used(self) -> None:
        choices = self._ruleset.heroes.choices
        for key in [each for each in self._given if each not in self._used]:
            advice = suggest(key, choices) if choices and key not in choices else ""
            raise RulesError(f"No hero or stat block here takes {quote(key)}. {advice}".strip())


def text_and_pick(typed: str) -> tuple[str, str | None]:
    """What to read, and which of its creatures is meant."""
    path, _, pick = (typed, "", "") if _is_file(typed) else typed.rpartition("#")
    if "-" in (typed, path):
        return _decoded(sys.stdin.buffer.read(_MAX_BYTES + 1), "Standard input"), pick if path else None
    if not _is_file(path):
        if "\n" not in typed and (path or typed).endswith((".json", ".md", ".yaml", ".yml", ".txt")):
            raise RulesError(f"There is no file {quote(path or typed)}.")
        return typed, None
    try:
        with Path(path).open("rb") as file:
            return _decoded(file.read(_MAX_BYTES + 1), quote(path)), pick or None
    except OSError as error:
        raise RulesError(f"{quote(path)} can't be read: {error.strerror}.") from None


def _is_file(typed: str) -> bool:
    return os.path.isfile(typed)  # noqa: PTH113 (Path.is_file fails on a text that is too long for a name)


def _decoded(data: bytes, called: str) -> str:
    if len(data) > _MAX_BYTES:
        raise RulesError(f"{called} is over {_MAX_BYTES // 1_000_000} MB, too large for a file of creatures.")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise RulesError(f"{called} is not UTF-8 or UTF-16. Save it as UTF-8.") from None
