"""Packs the runtime into content-hashed files, with the manifest that runtime/engine.js reads."""

import base64
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import rules_py
from rules_py.cache import store

from ..scripts import bundle
from .archives import compress
from .bytecode import precompile
from .download import LOCK_FILE, pyodide_files
from .notices import LICENCE_FOLDER, NOTICES, WORKSHOP_NOTICES, Notice
from .selection import package_sources, stdlib_sources

_WORKER = Path(__file__).parent.parent / "assets" / "js" / "runtime" / "worker" / "main.js"
_SLOW_TO_COMPRESS = ("glue", "wasm", "stdlib")


@dataclass(frozen=True)
class Runtime:
    """Everything that the calculators load. All file names belong in one folder."""

    files: dict[str, bytes]
    manifest: dict[str, Any]
    local_only: frozenset[str]
    """The files that only a site opened through ``file://`` loads."""
    compiler: str
    """``pyodide-build``, ``node``, or ``none`` when sources are shipped."""
    notices: tuple[Notice, ...]
    workshop: dict[str, Any] | None = None
    """Described as the manifest's parts are."""

    @property
    def parts(self) -> list[dict[str, Any]]:
        return [*self.manifest["parts"].values(), *filter(None, [self.workshop])]


def build_runtime(
    rules_json: str,
    *,
    warn: Callable[[str], None],
    local_file_support: bool = True,
    package: Path | None = None,
) -> Runtime:
    """Build the runtime for these rules. `package` is a folder to ship in place of ``rules_py``.

    Raises RulesError if Pyodide can be neither found in the cache nor downloaded.
    """
    pyodide = pyodide_files()
    compiler, stdlib, our_code = precompile(
        stdlib_sources(pyodide["python_stdlib.zip"]),
        package_sources(package or Path(rules_py.__file__).parent),
        warn,
    )
    # Downloads start in this order, so that the scripts can run while the rest arrives.
    parts = {
        "loader": pyodide["pyodide.mjs"],
        "glue": pyodide["pyodide.asm.mjs"],
        "wasm": pyodide["pyodide.asm.wasm"],
        "stdlib": stdlib,
        "package": our_code,
        "rules": rules_json.encode(),
    }
    files: dict[str, bytes] = {}
    entries = {part: _add_part(files, part, data, local_file_support) for part, data in parts.items()}
    notices = _add_notices(files, NOTICES)
    local_only = frozenset(entry["local"] for entry in entries.values() if "local" in entry)
    # The worker's script travels in the manifest, so that it starts without waiting for a download.
    manifest = {"worker": bundle(_WORKER), "parts": entries, "lockFile": LOCK_FILE}
    return Runtime(files, manifest, local_only, compiler, notices)


def with_workshop(runtime: Runtime, archive: bytes) -> Runtime:
    """Adds the one further part that the workshop's Python is started with."""
    files = dict(runtime.files)
    entry = _add_part(files, "workshop", archive, bool(runtime.local_only))
    return replace(
        runtime,
        files=files,
        workshop=entry,
        local_only=runtime.local_only | ({entry["local"]} if "local" in entry else set()),
        notices=runtime.notices + _add_notices(files, WORKSHOP_NOTICES),
    )


def _add(files: dict[str, bytes], stem: str, suffix: str, data: bytes) -> str:
    name = f"{stem}.{store.sha256(data)[:12]}{suffix}"
    files[name] = data
    return name


def _add_part(files: dict[str, bytes], part: str, data: bytes, local_file_support: bool) -> dict[str, Any]:
    digest = store.sha256(data)
    packed = _compress_once(data, digest) if part in _SLOW_TO_COMPRESS else compress(data)
    # Not ".gz", which some hosts unpack, refuse or relabel.
    entry = {"name": _add(files, part, ".bin", packed), "size": len(data), "sha256": digest}
    return entry | ({"local": _add(files, part, ".js", _as_script(packed))} if local_file_support else {})


def _add_notices(files: dict[str, bytes], notices: tuple[Notice, ...]) -> tuple[Notice, ...]:
    def added(name: str) -> str:
        stem = "licence-" + name.removesuffix(".txt")
        return _add(files, stem, ".txt", (LICENCE_FOLDER / name).read_bytes())

    return tuple(replace(each, licence_file=added(each.licence_file)) for each in notices)


def _compress_once(data: bytes, digest: str) -> bytes:
    key = f"gzip-{digest[:32]}"
    packed = store.read(key)
    if packed is None:
        packed = compress(data)
        store.write(key, packed)
    return packed


def _as_script(packed: bytes) -> bytes:
    """Under ``file://`` a classic script is the only way to read a file."""
    return b'document.currentScript.packed = "' + base64.b64encode(packed) + b'";\n'
