"""How the build grows with the number of actions."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

import rules_py
from tests.sites import build, write_files

from .report import Row, at_most, duration
from .sites import scratch_folder

_GAME = Path(rules_py.__file__).parent / "rulesets" / "maneuvers"
_ACTIONS = [path for path in _GAME.glob("*.yaml") if path.stem != "ruleset"]
_SETTINGS = """
    site_name: Bench
    use_directory_urls: false
    theme: {name: material, font: false}
    plugins:
      - search
      - rules: {folders: [rules], nav_position: 1, look: true, offline: true, keep_alive: true}
    """


def _project(copies: int) -> Path:
    project: Path = write_files(scratch_folder(), {"mkdocs.yml": _SETTINGS, "docs/index.md": "# Bench\n"})
    game = shutil.copytree(_GAME, project / "rules" / "bench")
    for number in range(1, copies):
        for action in _ACTIONS:
            shutil.copy(action, game / f"{action.stem}-{number}.yaml")
    return project


def _cpu_seconds(project: Path) -> float:
    before = os.times()
    build(project, project / "site")
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def measure() -> Iterator[Row]:
    small, large = _project(1), _project(10)
    _cpu_seconds(small)  # fills the runtime's cache, which would otherwise flatter the ratio
    many, few = _cpu_seconds(large), _cpu_seconds(small)
    name = f"Build: {10 * len(_ACTIONS)} actions, beside {len(_ACTIONS)}"
    yield at_most(name, duration(many), duration(few), many / few, 12)
