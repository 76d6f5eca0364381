"""Times both sides of each question."""

from collections.abc import Callable, Iterator
from statistics import median
from time import perf_counter

from rules_py.catalog import Catalog

from .caches import cache_clearers
from .questions import QUESTIONS, Question, agree

#: Seconds for each question.
_BUDGET = 0.8


def _time(question: Question, catalog: Catalog) -> tuple[float, float]:
    question.ours(catalog)  # plans its steps
    clearers = cache_clearers()

    def cold(side: Callable[[], object], times: list[float]) -> object:
        for clear in clearers:
            clear()
        started = perf_counter()
        answer = side()
        times.append(perf_counter() - started)
        return answer

    ours: list[float] = []
    theirs: list[float] = []
    deadline = perf_counter() + _BUDGET
    while not ours or perf_counter() < deadline:
        answers = cold(lambda: question.ours(catalog), ours), cold(question.icepool, theirs)
    if not agree(*answers):
        raise AssertionError(f"The two answers differ: {question.name}")
    return median(ours), median(theirs)


def timings(catalog: Catalog) -> Iterator[tuple[float, float]]:
    """For each question, our seconds and icepool's."""
    for question in QUESTIONS:
        yield _time(question, catalog)
