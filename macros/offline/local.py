"""The site as a folder that is opened by double-click, under ``file://``."""

import re
import unicodedata
import zipfile
from collections.abc import Iterable
from pathlib import Path

from ..assets import SOURCES
from .contents import SEARCH_INDEX

SEARCH_SCRIPT = "search/search_index.js"
_COMPRESSIBLE = (".html", ".css", ".js", ".json", ".svg", ".txt")


def search_shim() -> bytes:
    """Lets Material's search run. It replaces ``Worker``, so the real one is first put aside for Python."""
    return b"window.NativeWorker ??= window.Worker;\n" + (SOURCES / "vendor/iframe-worker.js").read_bytes()


def write_search_script(folder: Path) -> None:
    """Material looks for its index in this script, because it cannot fetch the JSON."""
    if (folder / SEARCH_INDEX).is_file():
        (folder / SEARCH_SCRIPT).write_bytes(b"var __index = " + (folder / SEARCH_INDEX).read_bytes())


def zip_name(site_name: str) -> str:
    plain = unicodedata.normalize("NFKD", site_name).encode("ascii", "ignore").decode()
    return "-".join([*re.findall(r"[a-z0-9]+", plain.lower())[:6], "offline.zip"])


def write_zip(folder: Path, name: str, paths: Iterable[str]) -> None:
    """The same files always give the same bytes."""
    with zipfile.ZipFile(folder / name, "w") as archive:
        for path in paths:
            entry = zipfile.ZipInfo(f"{name.removesuffix('.zip')}/{path}")
            entry.create_system = 3  # Otherwise it records whether this is Windows.
            entry.external_attr = 0o100644 << 16
            if path.endswith(_COMPRESSIBLE):
                entry.compress_type = zipfile.ZIP_DEFLATED
            archive.writestr(entry, (folder / path).read_bytes())
