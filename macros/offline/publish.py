"""The last step of a build: the service worker, with its list of files, and the zip."""

import json
import re
from hashlib import sha256
from pathlib import Path

from ..assets import FOLDER, SOURCES
from ..runtime import Runtime
from ..scripts import bundle
from .contents import SEARCH_INDEX, needed_files
from .local import SEARCH_SCRIPT, write_search_script, write_zip

#: At the top of the site, because a service worker looks after only its own folder.
WORKER = "rules-service-worker.js"
_SCRIPTS = SOURCES / "js/offline/service-worker"
_STAMP = re.compile(rb'<template data-stamp="\w+"></template>')


def publish(folder: Path, runtime: Runtime, zip_name: str) -> None:
    """Call this when everything else has been written to `folder`."""
    write_search_script(folder)
    paths = [path for path in needed_files(folder) if path not in (WORKER, zip_name)]
    local_only = {SEARCH_SCRIPT, *(f"{FOLDER}/{name}" for name in runtime.local_only)}
    unpacked = {f"{FOLDER}/{part['name']}": part["sha256"] for part in runtime.parts}

    files = {path: _describe(folder / path, unpacked.get(path)) for path in paths if path not in local_only}
    script = f"((FILES) => {{\n{bundle(_SCRIPTS / 'main.js')}\n}})({json.dumps(files)});\n"
    (folder / WORKER).write_bytes(script.encode())

    hosted_only = {SEARCH_INDEX, "sitemap.xml", *unpacked}
    zipped = [path for path in paths if path not in hosted_only]
    write_zip(folder, zip_name, zipped)


def retire(folder: Path) -> None:
    """Write a worker that no page registers. A browser that has an earlier one takes it as the update."""
    (folder / WORKER).write_bytes(bundle(_SCRIPTS / "retire.js").encode())


def _describe(file: Path, unpacked_sha256: str | None) -> dict[str, str]:
    """What the worker checks a download against: see service-worker/store.js."""
    stamp = _stamp(file) if file.suffix == ".html" else None
    entry = {"sha256": sha256(file.read_bytes()).hexdigest(), "unpacked": unpacked_sha256, "stamp": stamp}
    return {key: value for key, value in entry.items() if value}


def _stamp(page: Path) -> str | None:
    """End the page with its own hash, which survives a host that adds its markup to pages."""
    html = _STAMP.sub(b"", page.read_bytes())
    before, end, after = html.rpartition(b"</body>")
    if not end:
        return None
    stamp = sha256(html).hexdigest()[:20]
    page.write_bytes(before + f'<template data-stamp="{stamp}"></template>'.encode() + end + after)
    return stamp
