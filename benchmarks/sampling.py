"""Sampled fights, beside a plain simulator that is written for one battle."""

import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from time import process_time

import rules_py

from .report import Row, at_most, duration

_FIGHTS, _RUNS = 2_500, 3
_FIGHTER = {"hp": "12", "ac": "16", "attack": "+5", "damage": "1d8+3", "strength": "+5"}


@dataclass
class _Fighter:
    hp: int
    ac: int
    is_prone: bool = False
    passed: int = 0
    failed: int = 0


def _strike(
    random: Random, target: _Fighter, bonus: int, dice: tuple[int, int, int], advantage: bool
) -> bool:
    natural = max(random.randint(1, 20) for _ in range(2 if advantage else 1))
    if natural == 1 or (natural < 20 and natural + bonus < target.ac):
        return False
    count, sides, plus = dice
    target.hp -= plus + sum(random.randint(1, sides) for _ in range(count * (2 if natural == 20 else 1)))
    return True


def _death_save(random: Random, hero: _Fighter) -> None:
    if hero.passed < 3 and hero.failed < 3:
        natural = random.randint(1, 20)
        if natural == 20:
            hero.hp, hero.passed, hero.failed = 1, 0, 0
        elif natural >= 10:
            hero.passed += 1
        else:
            hero.failed += 2 if natural == 1 else 1


def _party_beats_wolves(random: Random) -> bool:
    party, wolves = [_Fighter(12, 16) for _ in range(4)], [_Fighter(11, 13) for _ in range(5)]
    while True:
        for hero in party:
            hero.is_prone = False
            if hero.hp <= 0:
                _death_save(random, hero)
            standing = [each for each in wolves if each.hp > 0]
            if hero.hp > 0 and standing:
                _strike(random, min(standing, key=lambda each: each.hp), 5, (1, 8, 3), advantage=False)
        pack = [each for each in wolves if each.hp > 0]
        for _ in pack:
            if standing := [each for each in party if each.hp > 0]:
                target = min(standing, key=lambda each: each.hp)
                if _strike(random, target, 4, (2, 4, 2), advantage=len(pack) > 1 or target.is_prone):
                    target.is_prone |= random.randint(1, 20) + 5 < 11
        if not pack or all(each.hp <= 0 for each in party):
            return not pack


def _plain() -> float:
    random = Random(0)
    return sum(_party_beats_wolves(random) for _ in range(_FIGHTS)) / _FIGHTS


def _ours(party: int, wolves: int) -> float:
    found = rules_py.encounter(
        "srd-5.1",
        [_FIGHTER] * party,
        [f"{wolves} wolf"],
        order="listed",
        foes_targets="weakest",
        fights=_FIGHTS,
    )
    return found.win.estimate


def _fastest(work: Callable[[], float]) -> tuple[float, float]:
    """The least time, and what it found."""
    times = []
    for _ in range(_RUNS):
        started, found = process_time(), work()
        times.append(process_time() - started)
    return min(times), found


def measure() -> Iterator[Row]:
    (time, ours), (beside, theirs) = _fastest(lambda: _ours(4, 5)), _fastest(_plain)
    if abs(ours - theirs) > 0.04:
        raise AssertionError(f"The two disagree: {ours} and {theirs}.")
    title = "Four fighters and five wolves, beside a simulator of just that"
    yield at_most(title, duration(time), duration(beside), time / beside, 3)
    crowd, few = _fastest(lambda: _ours(16, 24))[0], _fastest(lambda: _ours(4, 6))[0]
    yield at_most(
        "Forty creatures, beside four times ten", duration(crowd), duration(4 * few), crowd / 4 / few, 1.5
    )
    tracemalloc.start()
    _ours(16, 24)
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    yield at_most("The memory of forty creatures", f"{peak:.0f} MB", "150 MB", peak / 150, 1)
