"""Gets the pinned Pyodide release: from the cache, from npm, or from Pyodide's CDN."""

import http.client
import shutil
import subprocess
import tarfile
import tempfile
import urllib.request
from pathlib import Path

from rules_py.cache import store
from rules_py.errors import RulesError

PYODIDE_VERSION = "314.0.8"
PYTHON_VERSION = "3.14.2"
EMSCRIPTEN_VERSION = "5.0.3"
BYTECODE_MAGIC = b"+\x0e\r\n"
# Pyodide wants a list of installable packages; ours is empty, so it never looks for any.
LOCK_FILE = {
    "info": {
        "abi_version": "2026_0",
        "arch": "wasm32",
        "platform": "emscripten_" + EMSCRIPTEN_VERSION.replace(".", "_"),
        "python": PYTHON_VERSION,
    },
    "packages": {},
}
PINS = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"


class _SourceError(Exception):
    """One source could not supply the release; another may."""


def pyodide_files() -> dict[str, bytes]:
    """Return the release's files by name. Nothing is cached until every file matches its pin."""
    cached = {name: data for name in PINS if (data := store.read(_key(name))) is not None}
    if len(cached) == len(PINS):
        return cached
    problems = []
    for source, fetch in (("npm", _from_npm), (CDN, _from_cdn)):
        try:
            files = fetch()
            _check_pins(files)
        except (_SourceError, OSError, EOFError, http.client.HTTPException, tarfile.TarError) as error:
            problems.append(f"  {source}: {error}")
        else:
            for name, data in files.items():
                store.write(_key(name), data)
            return files
    raise RulesError(
        f"Could not get Pyodide {PYODIDE_VERSION}, which runs the calculators.\n"
        + "\n".join(problems)
        + f"\nThe first build needs the network; later builds use the cache in {store.cache_folder()}."
    )


def _key(name: str) -> str:
    return f"{PINS[name][:16]}-{name}"


def _check_pins(files: dict[str, bytes]) -> None:
    for name, pin in PINS.items():
        if store.sha256(files.get(name, b"")) != pin:
            raise _SourceError(f"{name} does not match its pinned SHA-256")


def _from_npm() -> dict[str, bytes]:
    npm = shutil.which("npm")
    if npm is None:
        raise _SourceError("not installed")
    with tempfile.TemporaryDirectory() as scratch:
        command = [npm, "pack", f"pyodide@{PYODIDE_VERSION}", "--loglevel=error", "--fetch-retries=0"]
        try:
            done = subprocess.run(command, cwd=scratch, capture_output=True, timeout=600, check=False)
        except subprocess.TimeoutExpired:
            raise _SourceError("no answer in ten minutes") from None
        if done.returncode != 0:
            raise _SourceError(done.stderr.decode(errors="replace").strip().partition("\n")[0] or "failed")
        with tarfile.open(Path(scratch, f"pyodide-{PYODIDE_VERSION}.tgz")) as archive:
            return {
                name: file.read()
                for member in archive
                if (name := member.name.removeprefix("package/")) in PINS
                and (file := archive.extractfile(member))
            }


def _from_cdn() -> dict[str, bytes]:
    files = {}
    for name in PINS:
        with urllib.request.urlopen(CDN + name, timeout=30) as response:
            files[name] = response.read()
    return files
