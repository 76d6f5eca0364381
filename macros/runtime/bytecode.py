"""Precompiles Python for the browser, where compiling would take most of the start-up time."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from rules_py.cache import store

from .archives import unzip, zip_files
from .download import BYTECODE_MAGIC, LOCK_FILE, PYODIDE_VERSION, pyodide_files

UNCOMPILED = "none"
# Marks bytecode as "never compare with a source file", in place of the time at which it was compiled.
_HEADER = BYTECODE_MAGIC + (1).to_bytes(4, "little") + bytes(8)


class _CompileError(Exception):
    """One compiler failed; another may work."""


@dataclass(frozen=True)
class Compiler:
    name: str
    available: Callable[[], bool]
    # Given a folder with sources.zip and an optimisation level, returns a zip of .pyc files.
    run: Callable[[Path, int], bytes]


def precompile(
    stdlib: Mapping[str, bytes], package: Mapping[str, bytes], warn: Callable[[str], None]
) -> tuple[str, bytes, bytes]:
    """Return the name of the first compiler that works, then importable zips of `stdlib` and `package`."""
    # Installed compilers go first, so that the output does not depend on what others left in the cache.
    for compiler in sorted(COMPILERS, key=lambda compiler: not compiler.available()):
        try:
            # Our own code keeps its asserts and docstrings, so that it behaves as it does under pytest.
            if (library := _compiled(compiler, stdlib, 2)) and (ours := _compiled(compiler, package, 0)):
                return compiler.name, library, ours
        except _CompileError as error:
            warn(f"Precompiling with {compiler.name} failed: {error}")
    warn(
        "The calculators' Python is not precompiled. They give the same answers, but take about twice "
        "as long to start. To precompile, install Node 20 or later, or build on Python 3.14 with "
        "pyodide-build installed."
    )
    return UNCOMPILED, zip_files(stdlib), zip_files(package)


def _compiled(compiler: Compiler, files: Mapping[str, bytes], optimize: int) -> bytes | None:
    sources = zip_files(files)
    key = f"bytecode-{PYODIDE_VERSION}-{compiler.name}-O{optimize}-{store.sha256(sources)[:32]}"
    if (cached := store.read(key)) or not compiler.available():
        return cached
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "sources.zip").write_bytes(sources)
        output = unzip(compiler.run(Path(scratch), optimize))
    if not all(output.get(f"{name}c", b"").startswith(BYTECODE_MAGIC) for name in files):
        raise _CompileError(f"its output is not bytecode for Pyodide {PYODIDE_VERSION}")
    compiled = zip_files({name: _HEADER + code[len(_HEADER) :] for name, code in output.items()})
    store.write(key, compiled)
    return compiled


def _run(command: list[str], folder: Path, output: str, **environment: str) -> bytes:
    try:
        done = subprocess.run(
            command, cwd=folder, env=os.environ | environment, capture_output=True, timeout=600, check=False
        )
        if done.returncode != 0:
            last_lines = done.stderr.decode(errors="replace").strip().splitlines()[-4:]
            raise _CompileError("\n".join(line[:200] for line in last_lines) or "it gave no reason")
        return (folder / output).read_bytes()
    except (OSError, subprocess.TimeoutExpired) as error:
        raise _CompileError(str(error)) from error


def _has_pyodide_build() -> bool:
    # It compiles with the Python that runs it, and says nothing when that is the wrong version.
    return importlib.util.MAGIC_NUMBER == BYTECODE_MAGIC and all(
        importlib.util.find_spec(name) for name in ("pyodide_build", "pyodide_cli")
    )


def _run_pyodide_build(folder: Path, optimize: int) -> bytes:
    command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", "sources.zip"]
    return _run(command, folder, "sources.zip", PYTHONOPTIMIZE=str(optimize), PYTHONHASHSEED="0")


def _run_node(folder: Path, optimize: int) -> bytes:
    for name, data in pyodide_files().items():
        (folder / name).write_bytes(data)
    (folder / "lock.json").write_text(json.dumps(LOCK_FILE), encoding="utf-8")
    shutil.copy(Path(__file__).with_name("compile.mjs"), folder)
    return _run([shutil.which("node") or "node", "compile.mjs", str(optimize)], folder, "bytecode.zip")


PYODIDE_BUILD = Compiler("pyodide-build", _has_pyodide_build, _run_pyodide_build)
NODE = Compiler("node", lambda: shutil.which("node") is not None, _run_node)
COMPILERS = (PYODIDE_BUILD, NODE)
