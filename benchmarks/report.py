"""The table of results."""

from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    ours: str
    beside: str
    ratio: str
    target: str
    holds: bool


def rounded(value: float) -> str:
    """Two significant figures, or a whole number."""
    return f"{value:,.0f}" if value >= 9.95 else f"{value:#.2g}"


def duration(seconds: float) -> str:
    return f"{rounded(seconds)} s" if seconds >= 10 else f"{rounded(seconds * 1000)} ms"


def at_most(measure: str, ours: str, beside: str, ratio: float, limit: float) -> Row:
    return Row(measure, ours, beside, f"{ratio:.2f}", f"≤ {limit:.2g}", ratio <= limit)


def faster(measure: str, ours: str, beside: str, ratio: float, least: float) -> Row:
    return Row(measure, ours, beside, f"{rounded(ratio)}× faster", f"≥ {least:g}×", ratio >= least)


def markdown(rows: Iterable[Row]) -> Iterable[str]:
    yield "| Measure | Ours | Beside | Ratio | Target | Met |"
    yield "|---|--:|--:|--:|--:|---|"
    for *cells, holds in rows:
        met = "yes" if holds else "**no**"
        yield f"| {' | '.join(map(str, cells))} | {met} |"
