"""Building sites for the tests."""

import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

from filelock import FileLock

from rules_py.compiler import load_games

REPOSITORY = Path(__file__).parent.parent
MKDOCS = [sys.executable, "-m", "mkdocs"]
# The actions that have odds. A few, such as Ready, are only text.
ACTIONS = [
    f"{game}/{name}"
    for game, ruleset in load_games().items()
    for name, action in ruleset.actions.items()
    if action.chances or action.amounts
]

TINY_GAME = {
    "mkdocs.yml": """
        site_name: Tiny
        theme: {name: material, font: false}
        plugins:
          - search
          - rules: {folders: [rules], nav_position: 1}
        """,
    "docs/index.md": "# Tiny\n",
    "rules/tiny/ruleset.yaml": """
        format: 3
        title: Tiny game
        constants: {gap: 12}
        inputs:
          you.agility: {label: Agility, type: bonus, default: 1}
        """,
    "rules/tiny/leap.yaml": """
        title: Leap
        summary: Clear a gap by rolling {gap} or more.
        rolls:
          leap: {kind: check, roll: {label: your leap, bonus: you.agility}, against: gap}
        chances:
          across: {label: Across, when: leap.passed > 0}
        """,
}


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return folder


def run_build(project, destination):
    command = [*MKDOCS, "build", "--strict", "--site-dir", str(destination)]
    return subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8", check=False)


def build(project, destination):
    done = run_build(project, destination)
    assert done.returncode == 0, done.stdout + done.stderr
    return destination


def build_once(tmp_path_factory, name, make_project):
    """The site called `name`, which all the processes of a run share. The first to ask builds it."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with FileLock(shared / f"{name}.lock"):
        if not (shared / name).exists():
            build(make_project(), shared / f"{name}-unfinished").rename(shared / name)
    return shared / name
