"""`rules-py new`: a site of your own, from the files in starter/."""

import json
import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import click

from ..catalog import find_ruleset
from ..compiler import load_games
from ..compiler.files.starter import DISTRIBUTION, name_game, starter_files
from ..errors import RulesError
from .terminal import print_line

_TWINS = {".yml": ".yaml", ".yaml": ".yml"}


@click.command("new", short_help="Start a site of your own.")
@click.argument("place", metavar="DIR")
@click.option("--extends", metavar="GAME", help="Start house rules for a built-in game, not a new game.")
def command(place: str, extends: str | None) -> None:
    """Make a site in DIR, with a small game named after it. No file is ever overwritten."""
    built_in = load_games()
    base = None if extends is None else find_ruleset(built_in, extends.lower())
    game, title = name_game(Path(os.path.abspath(place)).name, built_in)  # noqa: PTH100 (keeps a link's name)
    source = install_source()
    files = starter_files(game, title, base, source)
    _write_new({Path(place, name): text for name, text in files.items()})

    print_line(f"Made {title} in {place}. Next:", "bold")
    if Path(place) != Path():
        print_line(f"  cd {_for_shell(place)}")
    print_line("  mkdocs serve      to see the site; it follows your changes")
    print_line("  rules-py check    to find every fault in the rules")
    print_line(f"Start with rules/{game}/ruleset.yaml. README.md says how to publish.")
    if not source or "file:" in source:
        print_line("Before you publish, put an address that GitHub can reach in requirements.txt.")


def _for_shell(word: str) -> str:
    """Double quotes work in every shell, unless the word has a sign that is special inside them."""
    if re.search(r'["$`!]', word):
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w./-]+", word) else f'"{word}"'


def install_source() -> str:
    """Where pip got this package, as a requirement's address. Empty if it kept no record."""
    for distribution in metadata.distributions(name=DISTRIBUTION):
        if record := distribution.read_text("direct_url.json"):
            origin = json.loads(record)
            address: str = origin["url"]
            if vcs := origin.get("vcs_info"):
                address = f"{vcs['vcs']}+{address}@{vcs['commit_id']}"
            return address + (f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else "")
    return ""


def _in_the_way(path: Path) -> Iterator[Path]:
    """A file under the other spelling of .yaml counts too, since ours would hide it or clash with it."""
    yield from filter(os.path.lexists, (path, path.with_suffix(_TWINS.get(path.suffix, path.suffix))))
    yield from (each for each in path.parents if os.path.lexists(each) and not each.is_dir())


def _write_new(files: dict[Path, str]) -> None:
    """Writes all of the files, or none."""
    made: list[Path] = []
    try:
        if found := sorted({each for path in files for each in _in_the_way(path)}):
            listed = "".join(f"\n  {path}" for path in found)
            raise RulesError(f"Nothing was written, because these are in the way:{listed}")
        for path, text in files.items():
            for folder in reversed(path.parents):
                if not folder.is_dir():
                    folder.mkdir()
                    made.append(folder)
            with path.open("x", encoding="utf-8", newline="\n") as file:
                made.append(path)
                file.write(text)
    except OSError as error:
        for path in reversed(made):
            with suppress(OSError):
                (path.rmdir if path.is_dir() else path.unlink)()
        failed = error.filename or "a file"
        raise RulesError(f"Nothing was written, because {failed} can't be made: {error.strerror}.") from None
