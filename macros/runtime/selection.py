"""Which Python sources go to the browser."""

from pathlib import Path

from .archives import unzip

# A name is a module, or a package's __init__; "name.*" is a package with everything in it.
_IMPORTED_BY_PYODIDE = """
    __future__ _colorize _opcode_metadata _py_warnings _pyodide.* _weakrefset annotationlib ast codeop
    collections contextlib copy copyreg dataclasses dis encodings encodings.aliases encodings.utf_8 enum
    functools importlib importlib._abc importlib.abc inspect json json.decoder json.encoder json.scanner
    keyword linecache opcode operator pyodide pyodide._state pyodide.code pyodide.ffi re.* reprlib textwrap
    token tokenize traceback types typing warnings weakref
"""
_FOR_OUR_PACKAGE = """
    bisect csv difflib fractions heapq html html.entities ipaddress numbers random string urllib urllib.parse
"""
# The standard library imports these only when a function needs them, so no import statement of ours shows it.
_IMPORTED_ON_DEMAND = """
    _ast_unparse _pylong decimal encodings.ascii encodings.cp437 encodings.latin_1
    encodings.unicode_escape encodings.utf_8_sig struct
"""
STDLIB_MODULES = frozenset(f"{_IMPORTED_BY_PYODIDE} {_FOR_OUR_PACKAGE} {_IMPORTED_ON_DEMAND}".split())
#: What the compiler, the templates and their libraries need besides.
WORKSHOP_MODULES = frozenset(
    """
    _compat_pickle base64 datetime encodings.punycode encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le fnmatch glob hashlib logging pathlib pathlib._os
    pickle pprint shlex shutil tempfile threading zipfile.*
    """.split()  # noqa: SIM905
)

_BUILD_ONLY = frozenset({"cache", "compiler", "rulesets", "starter", "cli", "__main__.py"})


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def modules_named(full_library: bytes, names: frozenset[str]) -> dict[str, bytes]:
    whole_packages = tuple(name.removesuffix("*") for name in names if name.endswith(".*"))

    def wanted(path: str) -> bool:
        name = module_name(path)
        return path.endswith(".py") and (name in names or f"{name}.".startswith(whole_packages))

    return unzip(full_library, wanted)


def stdlib_sources(full_library: bytes) -> dict[str, bytes]:
    """Return the files of Pyodide's standard library that the browser needs."""
    startup = read_source(Path(__file__).with_name("startup.py"))
    return modules_named(full_library, STDLIB_MODULES) | {"sitecustomize.py": startup}


def package_sources(package: Path) -> dict[str, bytes]:
    """Return the modules in the folder `package` that run in the browser, as files of ``rules_py``."""
    return {
        f"rules_py/{path.relative_to(package).as_posix()}": read_source(path)
        for path in sorted(package.rglob("*.py"))
        if path.relative_to(package).parts[0] not in _BUILD_ONLY
    }


def read_source(path: Path) -> bytes:
    # A checkout on Windows must build the same files.
    return path.read_bytes().replace(b"\r\n", b"\n")
