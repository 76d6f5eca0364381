"""Runs the questions in Pyodide."""

from collections.abc import Iterator
from pathlib import Path

import icepool

import rules_py
from rules_py.catalog import dump_catalog
from rules_py.compiler import load_games
from tests.pyodide import run_in_pyodide

from ..report import Row, duration, faster
from .questions import QUESTIONS

_MAIN = """
import json, pathlib
from benchmarks.odds.timing import timings
from rules_py.catalog import load_catalog
print(json.dumps(list(timings(load_catalog(pathlib.Path("rules.json").read_bytes())))))
"""


def measure() -> Iterator[Row]:
    packages = (Path(icepool.__file__).parent, Path(rules_py.__file__).parent, Path(__file__).parent.parent)
    sources = {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for package in packages
        for path in package.rglob("*.py")
    }
    measured = run_in_pyodide(_MAIN, sources | {"rules.json": dump_catalog(load_games()).encode()})
    for question, (ours, theirs) in zip(QUESTIONS, measured, strict=True):
        yield faster(f"{question.name}, beside icepool", duration(ours), duration(theirs), theirs / ours, 1)
