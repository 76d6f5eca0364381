import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest
from rules_macros.runtime.archives import unzip
from rules_macros.runtime.selection import module_name, package_sources, stdlib_sources

import rules_py

# Compiled or frozen into Pyodide's wasm file, so they are there whatever is trimmed.
BUILT_IN = {
    *("abc", "builtins", "codecs", "collections.abc", "gc", "io", "itertools", "math", "os", "sys", "time"),
    *("array", "unicodedata"),
}
PACKAGE = Path(rules_py.__file__).parent
# rules_py.odds() reads rule files on demand, and the browser never calls it.
MAY_IMPORT_BUILD_ONLY_CODE = {"rules_py/__init__.py"}


def imports(node):
    """Yield every import statement that can run, including those inside functions."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        yield node
    for_types = isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")
    for child in node.orelse if for_types else ast.iter_child_nodes(node):
        yield from imports(child)


def unshipped_imports(package, release):
    sources = package_sources(package)
    library = release["python_stdlib.zip"]
    shipped = BUILT_IN | set(map(module_name, [*sources, *stdlib_sources(library)]))
    existing = set(map(module_name, unzip(library))) | {
        module_name(f"rules_py/{path.relative_to(package).as_posix()}") for path in package.rglob("*.py")
    }
    for path, source in sources.items():
        for node in imports(ast.parse(source)):
            names = [alias.name for alias in node.names]
            if isinstance(node, ast.ImportFrom):
                parent = path.rpartition("/")[0].replace("/", ".")
                base = resolve_name("." * node.level + (node.module or ""), parent)
                names = [base, *(f"{base}.{name}" for name in names if f"{base}.{name}" in existing)]
            for name in names:
                excused = path in MAY_IMPORT_BUILD_ONLY_CODE and name.startswith("rules_py.compiler")
                if name not in shipped and not excused:
                    yield f"{path}:{node.lineno} imports {name}"


def test_the_browser_has_everything_that_our_package_imports(release):
    missing = list(unshipped_imports(PACKAGE, release))
    assert not missing, (
        "These imports would fail in the browser:\n  " + "\n  ".join(missing) + "\n"
        "Do without them, or add each module and what it imports to macros/runtime/selection.py."
    )


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("import json, wave", ["wave"]),
        ("def later():\n    from statistics import mean", ["statistics"]),
        ("from urllib import parse, request", ["urllib.request"]),
        ("from . import __main__", ["rules_py.__main__"]),
        ("import yaml", ["yaml"]),
        ("if TYPE_CHECKING:\n    import pathlib", []),
    ],
)
def test_the_check_finds_what_is_not_shipped(tmp_path, release, source, found):
    for name, text in {"__init__.py": "", "__main__.py": "", "part.py": source}.items():
        (tmp_path / name).write_text(text)
    assert [line.split()[-1] for line in unshipped_imports(tmp_path, release)] == found


def test_build_only_code_stays_behind(tmp_path):
    shipped = ["__init__.py", "solve/compiler.py", "view/cli.py"]
    behind = [
        "compiler/a.py",
        "rulesets/a.py",
        "starter/a.py",
        "cli/a.py",
        "__main__.py",
        "py.typed",
    ]
    for name in shipped + behind:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert list(package_sources(tmp_path)) == [f"rules_py/{name}" for name in shipped]
