"""Compiling house rules as the workshop does, beside a whole compile of the game that they change."""

import json
from collections.abc import Iterator

from .copies import copy_of_checkout, run_python
from .report import Row, at_most, duration

#: Each takes the fastest of this many runs.
_RUNS = 3
#: By id: the game's name, and a constant that several of its actions read.
_GAMES = {"maneuvers": ("Maneuvers", "size_gap"), "srd-5.2": ("SRD 5.2", "half_cover")}
_SCRIPT = """
import json, sys, time, yaml
del yaml.CBaseLoader  # the browser has no libyaml
from pathlib import Path
from rules_py.cache import keep_in_memory
from rules_py.compiler import Library, load_games
from rules_py.compiler.library import Source

keep_in_memory()
game, constant, is_whole = sys.argv[1], sys.argv[2], sys.argv[3] == "whole"
site = load_games(is_checked=not is_whole)

def seconds(head="", grapple="summary: Hold on."):
    texts = ("ruleset.yaml", f"format: 3\\nextends: {game}\\n{head}"), ("grapple.yaml", grapple)
    started = time.process_time()
    (site if is_whole else Library([Source(game, Path(), texts, frozenset())], site)).game(game)
    return time.process_time() - started

note = "notes: {The foe is down.: foe.prone}"
print(json.dumps([seconds(), seconds(grapple=note), seconds(f"constants: {{{constant}: 3}}", note)]))
"""


def measure() -> Iterator[Row]:
    ours = copy_of_checkout()
    for game, (name, constant) in _GAMES.items():
        runs = [
            [
                json.loads(run_python(ours, "-c", _SCRIPT, game, constant, how)[1])
                for how in ("whole", "house")
            ]
            for _ in range(_RUNS)
        ]
        whole = min(times[0] for times, _ in runs)
        first, action, number = map(min, zip(*[times for _, times in runs], strict=True))
        for title, time, limit in (
            (f"The first compile of house rules for {name}, beside a whole compile of it", first, 1.5),
            ("The same after an edit to one action", action, 0.25),
            ("The same after an edit to a constant", number, 0.25),
        ):
            yield at_most(title, duration(time), duration(whole), time / whole, limit)
