"""Fights and the duel, beside the last release."""

import json
from collections.abc import Iterator
from pathlib import Path

from .copies import RELEASE, copy_of_checkout, copy_of_release, run_python
from .report import Row, at_most, duration

#: Each takes the fastest of this many runs, in turns with the release.
_RUNS = 3
_LARGE = {"you.hp": 100, "foe.hp": 100}
_FIGHTS: dict[str, tuple[str, dict[str, object]]] = {
    "The Fight of Maneuvers at 100 hit points": ("maneuvers/fight", {**_LARGE}),
    "The same at 12 and 9, with grips that count": (
        "maneuvers/fight",
        {"ruling.conditions": "fifth_edition"},
    ),
    "The Fight of Classic at 100 hit points": ("classic/fight", {**_LARGE}),
    "The duel of Opposed at 100 hit points": ("opposed/duel", {**_LARGE}),
    "The Fight of SRD 5.1 at 100 hit points": ("srd-5.1/fight", {**_LARGE}),
    "The Fight of SRD 5.2 at 100 hit points": ("srd-5.2/fight", {**_LARGE}),
}
_AGAINST_A_TROLL = {
    **{"you.hp": 44, "you.ac": 18, "you.attack": 7, "you.damage": "1d8+4", "you.attacks": 2},
    **{
        "foe.hp": 84,
        "foe.ac": 15,
        "foe.attack": 7,
        "foe.damage": "2d6+4",
        "foe.attacks": 3,
        "foe.size": "large",
    },
}
_REGENERATION = {"foe.traits": json.dumps({"regeneration": {"amount": "10"}})}
_SCRIPT = """
import json, sys, time, rules_py
rules_py.odds(sys.argv[1], {"you.hp": 1, "foe.hp": 1})
started = time.process_time()
rules_py.odds(sys.argv[1], json.loads(sys.argv[2]))
print(time.process_time() - started)
"""


def _fastest(action: str, *trials: tuple[Path, dict[str, object]]) -> list[float]:
    runs = [
        [float(run_python(copy, "-c", _SCRIPT, action, json.dumps(given))[1]) for copy, given in trials]
        for _ in range(_RUNS)
    ]
    return [min(times) for times in zip(*runs, strict=True)]


def measure() -> Iterator[Row]:
    ours, release = copy_of_checkout(), copy_of_release()
    for title, (action, given) in _FIGHTS.items():
        time, before = _fastest(action, (ours, given), (release, given))
        yield at_most(f"{title}, beside {RELEASE}", duration(time), duration(before), time / before, 1.5)
    time, without = _fastest(
        "srd-5.1/fight", (ours, _AGAINST_A_TROLL | _REGENERATION), (ours, _AGAINST_A_TROLL)
    )
    title = "44 hit points against 84 that regenerate 10, beside no regeneration"
    yield at_most(title, duration(time), duration(without), time / without, 1.5)
