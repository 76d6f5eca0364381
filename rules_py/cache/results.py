"""Keeps what is slow to work out, under a hash of all that it depends on."""

import gc
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import markdown_it
import yaml

from ..errors import RulesError
from . import store

MAX_BYTES = 200_000_000
_SUBFOLDER = "results"
_PACKAGE = Path(__file__).parent.parent
#: A game's own files are hashed by whatever uses them, so that editing one game leaves the others alone.
_NOT_CODE = ("rulesets", "starter", "assets")
_CODE_ENDINGS = (".py", ".yaml", ".html", ".zip")

#: How many of each large thing stay in memory. An attack's program takes about 1 MB.
_LARGE_IN_MEMORY = {"game": 4, "ruleset": 4, "bestiary": 4, "program": 120}
_FINDINGS_IN_MEMORY = 500

_Found = TypeVar("_Found")


def digest(*parts: object) -> str:
    """The parts must have a `repr` that shows all of them, and is the same in every process."""
    return store.sha256(ascii(parts).encode())


def kept(
    name: str,
    depends_on: object,
    work: Callable[[], _Found],
    *,
    only_if: Callable[[_Found], bool] = lambda found: True,
) -> _Found:
    """What `work` returns, from the cache if this code has done it before for the same `depends_on`."""
    if _in_memory is not None:
        return _remembered(_in_memory, f"{name}-{digest(depends_on)}", work, only_if)
    libraries = sys.version, yaml.__version__, yaml.__with_libyaml__, markdown_it.__version__
    key = f"{_SUBFOLDER}/{name}-{digest(libraries, code_digest(_PACKAGE), depends_on)[:40]}"
    with _seldom_collecting_garbage():
        if (data := store.read(key)) is not None:
            known: _Found = pickle.loads(data)
            return known
        found = work()
        if only_if(found):
            _make_room()
            with suppress(RulesError):  # with nowhere to write, it is only slower
                store.write(key, pickle.dumps(found))
        return found


_in_memory: dict[str, Any] | None = None


def keep_in_memory() -> None:
    """For the browser, which has no disk, and whose code never changes while it runs."""
    global _in_memory
    _in_memory = {}


def _remembered(
    memory: dict[str, Any], key: str, work: Callable[[], _Found], only_if: Callable[[_Found], bool]
) -> _Found:
    with _seldom_collecting_garbage():
        found: _Found = memory.pop(key) if key in memory else work()
    if only_if(found):
        memory[key] = found
    # By name, so that a few whole games don't push out the many small findings, nor fill the memory.
    name = key.rpartition("-")[0]
    alike = [each for each in memory if each.rpartition("-")[0] == name]
    if len(alike) > _LARGE_IN_MEMORY.get(name, _FINDINGS_IN_MEMORY):
        del memory[alike[0]]
    return found


@cache
def code_digest(package: Path) -> str:
    """Of the files as first seen and as they are now, since a process that outlives an edit runs a mix."""
    now = [
        (path.relative_to(package).as_posix(), store.sha256(path.read_bytes()))
        for top in sorted(package.iterdir())
        if top.name not in _NOT_CODE
        for path in (top, *sorted(top.rglob("*")))
        if path.suffix in _CODE_ENDINGS and path.is_file()
    ]
    return digest(_first_seen.setdefault(package, digest(now)), now)


_first_seen: dict[Path, str] = {}
code_digest(_PACKAGE)


def notice_code_changes() -> None:
    """For a process that builds again and again."""
    code_digest.cache_clear()


@cache
def _make_room() -> None:
    """Once in each process."""
    store.trim(_SUBFOLDER, MAX_BYTES)


@contextmanager
def _seldom_collecting_garbage() -> Iterator[None]:
    """Compiling and solving make millions of lasting objects, which the collector would keep rereading."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
