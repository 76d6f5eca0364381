"""A file's bytes as text."""

import json
from pathlib import Path

from ..faults import Fault, SourceError
from ..limits import MAX_FILE_BYTES
from ..yaml.text import end_of, tidied


def decoded(path: Path, most_bytes: int = MAX_FILE_BYTES) -> str:
    """From UTF-8, UTF-16 or UTF-32."""

    def refusal(message: str, before: str = "") -> SourceError:
        return SourceError([Fault(*end_of(path, before), message)])

    try:
        if not path.is_file():
            raise refusal("This is not a file that can be read. It may be a link to one that has gone.")
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise refusal(f"The file can't be read: {error.strerror}.") from None
    if len(data) > most_bytes:
        size = f"{most_bytes // 1024} KB" if most_bytes < 10**6 else f"{most_bytes // 10**6} MB"
        raise refusal(f"The file is over the limit of {size}.")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise refusal(
            f"The byte 0x{error.object[error.start]:02X} is not {error.encoding.upper()}: the file is "
            "damaged, or in a legacy encoding such as Windows-1252. Save it as UTF-8.",
            error.object[: error.start].decode(error.encoding, "replace"),
        ) from None


def read_text(path: Path) -> str:
    return tidied(path, decoded(path))
