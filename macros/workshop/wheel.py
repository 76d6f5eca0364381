"""This package as a wheel. It is not on PyPI, so a site that the workshop exports carries it along."""

import base64
import hashlib
import io
import zipfile
from importlib import metadata
from pathlib import Path

import rules_py
from rules_py.cache import digest, kept
from rules_py.compiler.files.starter import DISTRIBUTION

from .packing import files_under

_ABOUT = "Wheel-Version: 1.0\nGenerator: rules-and-odds\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def own_wheel() -> tuple[str, bytes]:
    """Its name and its bytes, made from the files that are installed."""
    installed = next(each for each in metadata.distributions(name=DISTRIBUTION) if each.read_text("METADATA"))
    stem = f"{DISTRIBUTION.replace('-', '_')}-{installed.version}"
    files = dict(files_under(Path(rules_py.__file__).parent, "rules_py"))
    files |= files_under(Path(__file__).parent.parent, "rules_macros")
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{stem}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{stem}.dist-info/WHEEL"] = _ABOUT.encode()
    record = "".join(f"{name},sha256={_hashed(data)},{len(data)}\n" for name, data in files.items())
    files[f"{stem}.dist-info/RECORD"] = f"{record}{stem}.dist-info/RECORD,,\n".encode()
    return f"{stem}-py3-none-any.whl", kept("wheel", digest(record), lambda: _deflated(files))


def _hashed(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def _deflated(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
