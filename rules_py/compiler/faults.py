"""Faults in rule files, gathered so that an author sees them all at once."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..errors import RulesError, quote


class Place(NamedTuple):
    path: Path
    line: int = 1
    column: int = 1


#: The place of a stand-in for something already reported. A fault there would only be an echo.
NOWHERE = Place(Path(), 0)


class Fault(NamedTuple):
    path: Path
    line: int
    column: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


class SourceError(RulesError):
    """Every fault found in some rule files."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))


class TooManyFaults(Exception):
    """Ends the reading of a game that is past mending from a list."""


class Faults:
    """Collects faults. One in a shared template is kept once, however many actions use it."""

    def __init__(self, limit: int | None = None) -> None:
        self.limit = limit
        self.found: set[Fault] = set()
        #: Counts repeats and echoes too, so it rises whenever a stage meets something faulty.
        self.met = 0
        #: Counts the harmless ones too.
        self.heard = 0
        self._told: set[tuple[Path, int, str]] = set()

    def add(self, place: Place, message: str, advice: str = "", *, harmless: bool = False) -> None:
        """A repeat on a line is dropped, whatever its advice. A `harmless` fault can't change any odds."""
        self.met += not harmless
        self.heard += 1
        # One line may declare an input for both sides, and its fault needs telling only once.
        told = place.path, place.line, message.replace("“foe.", "“you.")
        if place != NOWHERE and told not in self._told:
            self._told.add(told)
            if self.limit and len(self._told) > self.limit:
                self.found.add(Fault(*place, f"Checking stopped here, at the limit of {self.limit} faults."))
                raise TooManyFaults
            # A message may quote the file, and must stay one line of plain text.
            line = "".join(each if each.isprintable() else " " for each in f"{message} {advice.strip()}")
            self.found.add(Fault(*place, line.strip()))

    def has(self, place: Place, name: str) -> bool:
        """Whether a fault on this line already names it."""
        return any(fault[:2] == place[:2] and quote(name) in fault.message for fault in self.found)

    def echo(self) -> None:
        """Notes that a stage has met something whose fault is already reported."""
        self.met += 1
        self.heard += 1

    def raise_any(self) -> None:
        if self.found:
            raise SourceError(self.found)
