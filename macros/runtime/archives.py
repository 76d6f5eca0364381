"""Zip and gzip files whose bytes depend on their contents alone."""

import gzip
import io
import zipfile
from collections.abc import Callable, Mapping


def zip_files(files: Mapping[str, bytes]) -> bytes:
    """Store without compression: gzip over the whole is smaller, and the browser unpacks it natively."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Otherwise it records whether this is Windows.
            archive.writestr(entry, files[name])
    return buffer.getvalue()


def unzip(data: bytes, wanted: Callable[[str], bool] = lambda name: True) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if wanted(name)}


def compress(data: bytes) -> bytes:
    # Unlike gzip.compress, GzipFile writes the same header on every system and Python version.
    buffer = io.BytesIO()
    with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as file:
        file.write(data)
    return buffer.getvalue()
