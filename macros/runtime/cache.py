"""A per-user store for what is slow to download or compile."""

import hashlib
import os
import tempfile
from pathlib import Path

import platformdirs

from rules_py.errors import RulesError


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def cache_folder() -> Path:
    chosen = os.environ.get("RULES_CACHE_DIR")
    return Path(chosen) if chosen else platformdirs.user_cache_path("rules-and-odds")


def read(key: str) -> bytes | None:
    """Return what was stored under `key`, or None if it is absent or damaged."""
    try:
        checksum, _, data = (cache_folder() / key).read_bytes().partition(b"\n")
    except OSError:
        return None
    return data if checksum == sha256(data).encode() else None


def write(key: str, data: bytes) -> None:
    """Store `data` whole or not at all, even when builds run side by side."""
    folder = cache_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix="unfinished-") as scratch:
            draft = Path(scratch, key)
            draft.write_bytes(sha256(data).encode() + b"\n" + data)
            draft.replace(folder / key)
    except OSError as error:
        raise RulesError(
            f"Cannot write to the cache in {folder} ({error.strerror}). "
            "Set RULES_CACHE_DIR to a folder you can write to."
        ) from error
