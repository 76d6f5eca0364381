"""`rules-py schema`: the JSON Schemas that editors check rule files against."""

from pathlib import Path

import click

from ..compiler.schema import TITLE, schema_files
from ..errors import RulesError
from .terminal import print_line


@click.command("schema", short_help="Write the JSON Schemas of rule files, for editors.")
@click.argument("place", metavar="DIR")
def command(place: str) -> None:
    """Write ruleset.json and action.json into DIR, in place of older copies.

    After an upgrade, run `rules-py schema schema` in a site made by `rules-py new`.
    """
    files = {Path(place, name): text for name, text in schema_files().items()}
    try:
        for path in files:
            if path.exists() and f'"{TITLE}'.encode() not in path.read_bytes():
                raise RulesError(
                    f"Nothing was written, because {path} is there and is not one of our schemas."
                )
        Path(place).mkdir(parents=True, exist_ok=True)
        for path, text in files.items():
            path.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        raise RulesError(f"{error.filename or place} can't be written: {error.strerror}.") from None
    print_line(f"Wrote {' and '.join(map(str, files))}.")
