"""The rules of who may import whom."""

import ast
import re
import sys
import tomllib
from importlib.util import resolve_name

import pytest

from rules_py.compiler import load_games
from tests.sites import REPOSITORY

#: A part imports only the parts before it.
PARTS = [
    *("errors", "wording", "records", "probability", "notation", "language", "solve", "upgrade_table"),
    *("creatures", "catalog", "view", "browser", "cache", "compiler", "cli", "__init__", "__main__"),
]
NOT_SHIPPED = {"cache", "compiler", "cli", "__main__"}
PACKAGE = sorted((REPOSITORY / "rules_py").rglob("*.py"))
PLUGIN = sorted((REPOSITORY / "macros").rglob("*.py"))


def imports(path):
    package = ".".join(path.relative_to(REPOSITORY).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}".split(".") for alias in node.names)


@pytest.mark.parametrize("path", PACKAGE, ids=lambda path: str(path.relative_to(REPOSITORY)))
def test_a_part_imports_only_earlier_parts(path):
    part = path.relative_to(REPOSITORY).parts[1].removesuffix(".py")
    for top, *rest in imports(path):
        if top == "rules_py":
            assert rest and rest[0] in PARTS[: PARTS.index(part) + 1]
        else:
            assert top not in ("macros", "rules_macros")
            assert top in sys.stdlib_module_names or part in NOT_SHIPPED


def test_one_file_imports_mkdocs():
    importers = [path.name for path in PACKAGE + PLUGIN if any(top == "mkdocs" for top, *_ in imports(path))]
    assert importers == ["plugin.py"]


def test_no_code_names_a_game():
    named = re.compile(rf"[\"']({'|'.join(map(re.escape, load_games()))})[\"'/]")
    assert [path.name for path in PACKAGE + PLUGIN if named.search(path.read_text(encoding="utf-8"))] == []


def test_every_package_is_installed():
    listed = tomllib.loads((REPOSITORY / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]
    folders = {".".join(path.relative_to(REPOSITORY).parts[:-1]) for path in PACKAGE + PLUGIN}
    assert {name.replace("rules_macros", "macros") for name in listed["packages"]} == folders
