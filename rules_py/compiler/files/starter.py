"""The files of a new site, from those in starter/."""

import json
import re
import unicodedata
from collections.abc import Container, Iterator
from pathlib import Path

from ...language.model import Ruleset
from ...language.scope import Scope
from ..schema import schema_files

STARTER = Path(__file__).parents[2] / "starter"
DISTRIBUTION = "rules-and-odds"

# They are kept without their dots, so that packaging includes them and Git doesn't obey them.
_HIDDEN = ("gitignore", "github/")
_MARKER = re.compile(r"__([A-Z]+)__")


def name_game(folder: str, taken: Container[str]) -> tuple[str, str]:
    """The id and the title of a game in a folder of this name."""

    def words(text: str, also: str = "") -> list[str]:
        kept = [each if unicodedata.category(each)[0] in "LNM" or each in also else " " for each in text]
        return "".join(kept).split()

    name = unicodedata.normalize("NFC", folder)
    name = name if words(name) else "my game"
    game = "-".join(words(re.sub("['’]", "", name.lower())))
    title = " ".join(words(name, ".,:'’&+!?()" + "-" * (" " in name)))
    if game in taken:
        return f"my-{game}", f"My {title}"
    return game, title[0].upper() + title[1:]


def _requirement(source: str) -> str:
    """Never a bare name: the project is not on PyPI, where anyone could take that name."""
    pattern = f"# {DISTRIBUTION} @ git+https://HOST/OWNER/REPOSITORY@COMMIT"
    if not source:
        return f"# Fill in where you got it, and take the # off:\n{pattern}"
    line = f"{DISTRIBUTION} @ {source}"
    if "file:" in source:
        return (
            f"# The last line works only on this computer. To publish, make it like this:\n{pattern}\n{line}"
        )
    return line


def _yaml_text(text: str) -> str:
    return (
        text if re.fullmatch(r"[\w+-]*\w", text) and text != "null" else json.dumps(text, ensure_ascii=False)
    )


def _constant_lines(base: Ruleset) -> Iterator[str]:
    """A constant that actions set differently is left out, since one line would change them all."""
    values: dict[str, set[str]] = {}
    for action in base.actions.values():
        for name, value in action.constants.items():
            values.setdefault(name, set()).add(value)
    agreed = {name: min(each) for name, each in values.items() if len(each) == 1}
    for name, value in (base.constants | agreed | base.constants).items():
        yield f"  #{name}: {_yaml_text(value)}"


def _ruling_lines(base: Ruleset) -> Iterator[str]:
    for name, ruling in base.rulings.items():
        if ruling.options:
            default = _yaml_text(ruling.default or next(iter(ruling.options)))
            about = f"{Scope(base).fill(ruling.title)}: {', '.join(ruling.options)}"
            yield f"  #{name}: {{default: {default}}}  # {about}"


def starter_files(game: str, title: str, base: Ruleset | None, source: str) -> dict[str, str]:
    """Each file's place in the site, and its text."""
    fills = {"ID": game, "TITLE": title, "REQUIREMENT": _requirement(source)}
    if base:
        fills["BASE"] = base.id
        fills["CONSTANTS"] = "\n".join(_constant_lines(base))
        fills["RULINGS"] = "\n".join(_ruling_lines(base))
    files = {f"schema/{name}": text for name, text in schema_files().items()}
    for part, prefix in (("common", ""), ("house-rule" if base else "game", f"rules/{game}/")):
        for path in sorted((STARTER / part).rglob("[!.]*")):
            if path.is_file():
                name = path.relative_to(STARTER / part).as_posix()
                text = _MARKER.sub(lambda marker: fills[marker[1]], path.read_text(encoding="utf-8"))
                files[prefix + "." * name.startswith(_HIDDEN) + name] = text
    return files
