"""Prints the table in docs/project/speed.md, or some parts of it."""

import os
import platform
from collections.abc import Callable, Iterable
from importlib.metadata import version

import click

from macros.runtime.download import PYODIDE_VERSION

from . import build_time, compiling, fights, sampling
from .browser import first_answer, pages, repaint
from .odds import part as odds
from .report import Row, markdown

PARTS: dict[str, Callable[[], Iterable[Row]]] = {
    "start": first_answer.measure,
    "pages": pages.measure,
    "repaint": repaint.measure,
    "odds": odds.measure,
    "fights": fights.measure,
    "sampling": sampling.measure,
    "compiling": compiling.measure,
    "build": build_time.measure,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    """Measure PARTS, or all of them."""
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores; "
        f"CPython {platform.python_version()}, Pyodide {PYODIDE_VERSION}, icepool {version('icepool')}.\n"
    )
    for line in markdown(row for name in parts or PARTS for row in PARTS[name]()):
        print(line, flush=True)


if __name__ == "__main__":
    main()
