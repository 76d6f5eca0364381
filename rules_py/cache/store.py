"""The cache's files. Each starts with its own checksum, so that a damaged one counts as absent."""

import hashlib
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from ..errors import RulesError


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def cache_folder() -> Path:
    import platformdirs  # only here, as the browser keeps nothing on disk

    chosen = os.environ.get("RULES_CACHE_DIR")
    return Path(chosen) if chosen else platformdirs.user_cache_path("rules-and-odds")


def read(key: str) -> bytes | None:
    """Return what was stored under `key`, or None if it is absent or damaged."""
    path = cache_folder() / key
    try:
        checksum, _, data = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    with suppress(OSError):
        os.utime(path)  # `trim` goes by this
    return data if checksum == _checksum(key, data) else None


def write(key: str, data: bytes) -> None:
    """Store `data` whole or not at all, even when builds run side by side."""
    path = cache_folder() / key
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache_folder(), prefix="unfinished-") as scratch:
            draft = Path(scratch, path.name)
            draft.write_bytes(_checksum(key, data) + b"\n" + data)
            draft.replace(path)
    except OSError as error:
        raise RulesError(
            f"Cannot write to the cache in {cache_folder()} ({error.strerror}). "
            "Set RULES_CACHE_DIR to a folder you can write to."
        ) from error


def _checksum(key: str, data: bytes) -> bytes:
    """It covers the key, so that a sound file under another's name is refused too."""
    return sha256(f"{key} {sha256(data)}".encode()).encode()


def trim(subfolder: str, most_bytes: int) -> None:
    """Delete the files that have gone unused the longest, until the rest fit."""
    with suppress(OSError):  # another process may be trimming too
        files = [(entry.stat(), entry.path) for entry in os.scandir(cache_folder() / subfolder)]
        for status, path in sorted(files, key=lambda file: -file[0].st_mtime):
            most_bytes -= status.st_size
            if most_bytes < 0:
                Path(path).unlink()
