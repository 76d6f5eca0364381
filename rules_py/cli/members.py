"""A creature on the command line: a name, a stat block, a file, FILE#NAME, or - for standard input."""

import json
import os
import sys
from pathlib import Path

import click

from ..errors import RulesError, quote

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
