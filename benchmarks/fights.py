"""A fight and the duel, beside the last release."""

from collections.abc import Iterator

from .copies import RELEASE, copy_of_checkout, copy_of_release, run_python
from .report import Row, at_most, duration

#: Each takes the fastest of this many runs, in turns with the release.
_RUNS = 3
_ACTIONS = {"The Fight of Maneuvers": "maneuvers/fight", "The duel of Opposed": "opposed/duel"}
_SCRIPT = """
import sys, time, rules_py
rules_py.odds(sys.argv[1], {"you.hp": 1, "foe.hp": 1})
started = time.process_time()
rules_py.odds(sys.argv[1], {"you.hp": 100, "foe.hp": 100})
print(time.process_time() - started)
"""


def measure() -> Iterator[Row]:
    copies = copy_of_checkout(), copy_of_release()
    for title, action in _ACTIONS.items():
        runs = [[float(run_python(copy, "-c", _SCRIPT, action)[1]) for copy in copies] for _ in range(_RUNS)]
        time, before = map(min, zip(*runs, strict=True))
        name = f"{title} at 100 hit points, beside {RELEASE}"
        yield at_most(name, duration(time), duration(before), time / before, 1.5)
