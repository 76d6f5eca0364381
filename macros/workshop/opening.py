"""A zip or a folder as a draft's files. Either may be a stranger's."""

import io
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath

from rules_py.compiler.compiling import base_named
from rules_py.compiler.faults import Faults
from rules_py.compiler.files.folders import read_sources
from rules_py.compiler.ids import RULESET, slug
from rules_py.compiler.library import Source
from rules_py.compiler.limits import MAX_FILES
from rules_py.compiler.yaml.text import tidied
from rules_py.errors import RulesError, quote
from rules_py.wording import join_words

from .drafts import MAX_DRAFT_BYTES

_DEEPEST = 12
#: Given the most bytes that are wanted, it gives no more than those.
Reader = Callable[[int], bytes]


def from_zip(name: str, data: bytes) -> tuple[str, dict[str, str]]:
    """The game's name and its files."""

    def reader(entry: zipfile.ZipInfo) -> Reader:
        def read(most: int) -> bytes:
            # Only these two are unpacked a little at a time.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or entry.flag_bits & 1:
                raise RulesError(
                    f"{quote(name)} has a password or unusual packing. Unzip it, and open its folder."
                )
            return archive.open(entry).read(most)

        return read

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [each for each in archive.infolist() if not each.is_dir()]
            return _one_game({f"{Path(name).stem}/{each.filename}": reader(each) for each in entries})
    except RulesError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
        raise RulesError(f"{quote(name)} is not a zip, or is damaged.") from None


def from_folder(files: Mapping[str, bytes]) -> tuple[str, dict[str, str]]:
    """`files` are by their paths, which start with the folder's name."""

    def reader(data: bytes) -> Reader:
        return lambda most: data[:most]

    return _one_game({path: reader(data) for path, data in files.items()})


def _one_game(readers: Mapping[str, Reader]) -> tuple[str, dict[str, str]]:
    paths = {PurePosixPath(name.replace("\\", "/")): read for name, read in readers.items()}
    # This also passes over every path that leads out of the folder.
    paths = {
        path: read
        for path, read in paths.items()
        if {".yaml", ".yml"} & {each.lower() for each in path.suffixes}
        and len(path.parts) <= _DEEPEST
        and "site-packages" not in path.parts  # where pip has put the built-in games
        and not any(part.startswith((".", "__", "/")) for part in path.parts)
    }
    folders = {path.parent for path in paths if slug(path.name.partition(".")[0]) == RULESET}
    if not folders:
        raise RulesError("There is no ruleset.yaml in it, so it holds no game.")
    wanted = {path: read for path, read in paths.items() if not folders.isdisjoint(path.parents)}
    if len(wanted) > MAX_FILES:
        raise RulesError(f"It has {len(wanted):,} rule files. The limit is {MAX_FILES}.")
    with tempfile.TemporaryDirectory() as scratch:
        _write(Path(scratch), wanted)
        faults = Faults()
        sources = read_sources([Path(scratch, each) for each in sorted(folders)], faults)
        if found := faults.found.union(*[each.faults for each in sources.values()]):
            first = min(found)
            raise RulesError(f"{first.path.name}: {first.message}".replace(f"{scratch}/", ""))
    source = _last_heir(sources)
    return source.name, {name: tidied(Path(name), text or "") for name, text in source.texts}


def _write(folder: Path, readers: Mapping[PurePosixPath, Reader]) -> None:
    left = MAX_DRAFT_BYTES
    for path, read in readers.items():
        data = read(left + 1)
        if (left := left - len(data)) < 0:
            raise RulesError(f"Its rule files are over the limit of {MAX_DRAFT_BYTES // 10**6} MB.")
        try:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
        except (OSError, ValueError):
            raise RulesError(f"{quote(path.name)} can't be the name of a file.") from None


def _last_heir(sources: Mapping[str, Source]) -> Source:
    """An export holds the game that its house rules extend, if that isn't built in."""
    bases = {
        base for name, each in sources.items() if (base := base_named(dict(each.texts), each.folder)) != name
    }
    heirs = [name for name in sources if name not in bases] or list(sources)
    if len(heirs) > 1:
        raise RulesError(f"It has several games: {join_words(heirs[:10])}. Open the folder of one.")
    return sources[heirs[0]]
