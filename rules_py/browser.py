"""What the worker calls. Only JSON crosses over."""

import json
from collections.abc import Iterator
from time import perf_counter

from .catalog import Catalog, load_catalog
from .view.pages import updates
from .view.update import Update, merge

#: The answer goes at once. Other updates gather for this many seconds; then a newer request can cut in.
_SLICE = 0.008

_catalog: Catalog = {}


def load(rules_json: str | bytes) -> None:
    global _catalog
    _catalog = load_catalog(rules_json)


def respond(request_json: str) -> Iterator[str]:
    request = json.loads(request_json)
    gathered: list[Update] = []
    started = perf_counter()
    calculator, given, unfolded = request["calculator"], request["given"], request.get("unfolded", ())
    for update in updates(_catalog, calculator, given, unfolded, request):
        gathered.append(update)
        if "state" in update or "running" in update or perf_counter() - started > _SLICE:
            yield json.dumps(merge(gathered))
            gathered, started = [], perf_counter()
    yield json.dumps(merge(gathered) | {"done": True})
