"""Times both sides of each question."""

from collections.abc import Iterator
from statistics import median
from time import perf_counter

from rules_py.catalog import Catalog

from .caches import cache_clearers
from .questions import QUESTIONS, Question, agree

#: Seconds for each question. A slower one is asked just once more after the check of its answers.
_BUDGET = 0.6


def _time(question: Question, catalog: Catalog) -> tuple[float, float]:
    sides = (lambda: question.ours(catalog), question.icepool)
    if not agree(sides[0](), sides[1]()):
        raise AssertionError(f"The two answers differ: {question.name}")
    clearers = cache_clearers()
    times: tuple[list[float], list[float]] = ([], [])
    deadline = perf_counter() + _BUDGET
    while not times[0] or perf_counter() < deadline:
        for side, samples in zip(sides, times, strict=True):
            for clear in clearers:
                clear()
            started = perf_counter()
            side()
            samples.append(perf_counter() - started)
    return median(times[0]), median(times[1])


def timings(catalog: Catalog) -> Iterator[tuple[float, float]]:
    """For each question, our seconds and icepool's."""
    for question in QUESTIONS:
        yield _time(question, catalog)
