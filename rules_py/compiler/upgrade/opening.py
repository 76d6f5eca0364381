"""Builds a game from files in an old format.

House rules go onto today's base game if they fit it. If not, they stay on the newest old one that they fit.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ...errors import quote
from ..building import build, checked
from ..checks.examples import example_findings
from ..drafts import FORMAT, Draft
from ..faults import Fault, Faults, TooManyFaults
from ..game import Game, Old
from ..inheritance.outdated_examples import numbered_examples
from ..limits import MAX_FAULTS
from ..sides import SIDED_TABLES
from .changes import restated, restated_alone
from .conflicts import conflicts
from .releases import RELEASES, built_in_id, released, whole
from .steps import format_of, upgraded, with_bestiary_as_action


class _Trial(NamedTuple):
    game: Game | None
    faults: set[Fault]
    #: Those, and the author's own examples that don't hold.
    objections: set[Fault]


def build_old(name: str, draft: Draft, base: Game | None, faults: Faults) -> Game | None:
    number = format_of(draft)
    for table in SIDED_TABLES:
        if table in draft.head.entries:
            faults.add(
                draft.head[table].place,
                f"{quote(table)} needs format {FORMAT}. Run “rules-py upgrade” first, and then add it.",
            )
    draft = replace(draft, head=draft.head.without(*SIDED_TABLES))
    if number == 1:
        draft = with_bestiary_as_action(draft, faults)
    origins = _origins(base, number) if base else []
    if base is None or not origins:
        game = build(name, restated_alone(draft, base.draft) if base else upgraded(draft), base, faults)
        if game:
            game.old = Old(number, None if base else draft)
        return game
    tried = []
    for trial in _trials(name, draft, base, origins):
        tried.append(trial)
        if not trial.objections:
            break
    best = min(tried, key=lambda each: len(each.objections))
    faults.found |= best.faults
    return best.game


def _origins(base: Game, number: int) -> list[tuple[str, Draft]]:
    """Each old form of the base game that the author may have had, oldest first, with words for it."""
    if base.old:
        return [("its base game as that is written", base.old.draft)] if base.old.draft else []
    name = built_in_id(base)
    return [
        (f"{name} as release {release} had it", draft)
        for each, release in RELEASES.items()
        if name and each >= number and (draft := released(release, name))
    ]


def _trials(name: str, house: Draft, base: Game, origins: list[tuple[str, Draft]]) -> Iterator[_Trial]:
    """The best way to open the house rules comes first."""
    first, *later = origins
    # A later release ran them too, but may have come to mean something else by their words.
    fitting = [each for each in reversed(later) if not conflicts(house, first[1], each[1])]
    for words, origin in (*fitting, first, *[each for each in later if each not in fitting]):
        merging = Faults()
        merged, changes, before = whole(origin, house, merging), restated(house, origin), upgraded(origin)
        unplaced = conflicts(changes, before, base.draft)
        for kept_on in (words,) if unplaced else ("", words):
            over = checked(base.ruleset.id, before, base.base, Faults()) if kept_on else base
            trial = _tried(name, changes, over, merging)
            if trial.game:
                trial.game.old = Old(format_of(house), merged, kept_on, tuple(unplaced))
            unplaced = unplaced or sorted(trial.objections)
            yield trial


def _tried(name: str, changes: Draft, base: Game | None, merging: Faults) -> _Trial:
    faults, game = Faults(MAX_FAULTS), None
    with suppress(TooManyFaults):
        game = build(name, changes, base, faults)
    # A misspelling may have been lost in the upgrade.
    told = {fault[:2] for fault in faults.found}
    found = faults.found | {fault for fault in merging.found if fault[:2] not in told}
    return _Trial(game, found, found or set(_failed_examples(game) if game else ()))


def _failed_examples(game: Game) -> Iterator[Fault]:
    for name, action in game.ruleset.actions.items():
        for at, example in () if name in game.unsound else numbered_examples(action).items():
            place = game.nodes[name].place_of("examples", at)
            if place.path in game.draft.files:
                yield from (
                    Fault(*place, text) for _, text in example_findings(game.ruleset, action, example)
                )
