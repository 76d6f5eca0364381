"""What the worker calls. Only text crosses over."""

import json
from collections.abc import Iterator
from time import perf_counter

from .catalog import load_catalog
from .model import Ruleset
from .view.pages import updates
from .view.update import Update, merge

#: Updates gather for this many seconds; then the page gets them, and a newer request can cut in.
_SLICE = 0.012

_catalog: dict[str, Ruleset] = {}


def load(rules_json: str) -> None:
    _catalog.update(load_catalog(rules_json))


def respond(request_json: str) -> Iterator[str]:
    request = json.loads(request_json)
    gathered: list[Update] = []
    started = perf_counter()
    for update in updates(_catalog, request["calculator"], request["given"], request.get("unfolded", ())):
        gathered.append(update)
        if perf_counter() - started > _SLICE:
            yield json.dumps(merge(gathered))
            gathered, started = [], perf_counter()
    yield json.dumps(merge(gathered) | {"done": True})
