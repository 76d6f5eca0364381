"""What the worker calls. Only JSON crosses over."""

import json
from collections import ChainMap
from collections.abc import Iterator
from dataclasses import replace
from time import perf_counter
from typing import Any

from .catalog import Catalog, load_catalog
from .view.pages import updates
from .view.update import Update, merge

#: The answer goes at once. Other updates gather for this many seconds; then a newer request can cut in.
_SLICE = 0.008

_published: Catalog = {}
_catalog: Catalog = {}


def load(rules_json: str | bytes) -> None:
    global _catalog, _published
    _catalog = _published = load_catalog(rules_json)


def _play(games_json: str, bases: dict[str, str]) -> None:
    """Puts the workshop's games over the site's. `bases` has the new id of each that they hide."""
    global _catalog
    _catalog = {}  # if they fail to load, the site's must not answer in their place
    moved = {new_id: replace(_published[name], id=new_id) for name, new_id in bases.items()}
    _catalog = ChainMap(load_catalog(games_json), moved, _published)  # type: ignore[arg-type]


def respond(request_json: str) -> Iterator[str]:
    request = json.loads(request_json)
    if "games" in request:
        _play(request["games"], request["bases"])
    else:
        yield from replies(_catalog, request)


def replies(catalog: Catalog, request: Any) -> Iterator[str]:
    calculator, given, unfolded = request["calculator"], request["given"], request.get("unfolded", ())
    return in_batches(updates(catalog, calculator, given, unfolded, request))


def in_batches(found: Iterator[Update]) -> Iterator[str]:
    gathered: list[Update] = []
    started = perf_counter()
    for update in found:
        gathered.append(update)
        if "state" in update or "running" in update or perf_counter() - started > _SLICE:
            yield json.dumps(merge(gathered))
            gathered, started = [], perf_counter()
    yield json.dumps(merge(gathered) | {"done": True})
