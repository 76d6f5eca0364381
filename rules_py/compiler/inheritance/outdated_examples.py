"""Keeps of the examples that a house rule inherits only what is still true."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from ...errors import InputError
from ...language.inputs import default_text, read_inputs
from ...language.model import Action, Example, Input, Ruleset
from ...records import replace
from ..checks.examples import example_findings, example_given
from ..derive import names_reached
from ..fingerprints import has_same_odds
from ..game import Game
from ..marks import asks_in


class SiftedExamples(Sequence[Example]):
    """Stands for an action's tuple of examples. Sifting may solve them, so it waits until they are read."""

    def __init__(self, game: Game, base: Game, action: Action) -> None:
        self._ruleset, self._name, self._written = game.ruleset, action.id, action.examples
        in_base = base.ruleset.actions.get(action.id)
        self._in_base = in_base.examples if in_base else ()
        self._authors = [_author(game, action.id, at).ruleset for at in range(len(action.examples))]

    @cached_property
    def fates(self) -> dict[int, Example | None]:
        """Each by its place in the merged files: as it is kept, or None if these rules drop it."""
        return {
            at: example if author is self._ruleset else self._fate(example, author)
            for at, (example, author) in enumerate(zip(self._written, self._authors, strict=True))
            if author is self._ruleset or self._is_in_base(example)
        }

    def _is_in_base(self, example: Example) -> bool:
        """The base game may have dropped it already."""
        return any((each.given, each.expect) == (example.given, example.expect) for each in self._in_base)

    def _fate(self, example: Example, author: Ruleset) -> Example | None:
        """An example's figures can be tested. Its working can't, so that stays only while the rule does."""
        ruleset = self._ruleset
        if not _still_holds(ruleset, author, ruleset.actions[self._name], example):
            return None
        # A game of its own answers for all of its text, inherited or not.
        if (
            example.text
            and not ruleset.standalone
            and _differs(ruleset, author, self._name, {*example.given})
        ):
            return replace(example, text="", counting="")
        return example

    @property
    def counts(self) -> dict[str, int]:
        kept = {at: each for at, each in self.fates.items() if each}
        stripped = sum(each != self._written[at] for at, each in kept.items())
        return {"dropped": len(self.fates) - len(kept), "stripped": stripped}

    def __iter__(self) -> Iterator[Example]:
        return filter(None, self.fates.values())

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, at: Any) -> Any:
        return tuple(self)[at]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | SiftedExamples) and tuple(self) == tuple(other)

    def __repr__(self) -> str:
        return repr(tuple(self))


def sift_examples(game: Game, base: Game) -> None:
    actions = game.ruleset.actions
    for name, action in actions.items():
        if action.examples and name not in game.unsound:
            actions[name] = replace(action, examples=SiftedExamples(game, base, action))


def numbered_examples(action: Action) -> dict[int, Example]:
    """Each by its place among those of the action's node."""
    examples: Sequence[Example] = action.examples
    fates = examples.fates.items() if isinstance(examples, SiftedExamples) else enumerate(examples)
    return {at: each for at, each in fates if each}


def outdated_examples(game: Game) -> dict[str, int]:
    """For house rules, how many inherited examples are `dropped`, and how many `stripped` of their text."""
    every: list[Sequence[Example]] = [action.examples for action in game.ruleset.actions.values()]
    counts = [each.counts for each in every if isinstance(each, SiftedExamples)]
    return {fate: sum(each[fate] for each in counts) for fate in ("dropped", "stripped") if game.base}


def _author(game: Game, name: str, at: int) -> Game:
    """The game that answers for an example."""
    author, path = game, game.nodes[name].place_of("examples", at).path
    while author.base and path not in author.draft.files:
        author = author.base
        if author.ruleset.standalone:
            break
    return author


def _still_holds(new: Ruleset, old: Ruleset, action: Action, example: Example) -> bool:
    """A fight is too slow to solve for this, so its example holds only while its rule is the same."""
    if not new.standalone and has_same_odds(new, old, action.id):
        return True
    if new.standalone or not any(roll.whole for roll in action.rolls.values()):
        return not example_findings(new, action, example)
    try:
        read_inputs(action.inputs, example_given(example), new.rulings)
    except InputError:
        return False
    is_alike = _battle_rules(new) == _battle_rules(old)
    # An ability that the example gives a creature may be any action.
    has_entries = any(action.inputs[name].type == "entries" for name in example.given.keys() & action.inputs)
    others = [name for name, each in old.actions.items() if has_entries and each.effects]
    return is_alike and not any(_differs(new, old, name, set(example.given)) for name in (action.id, *others))


def _battle_rules(ruleset: Ruleset) -> tuple[object, ...]:
    """What a fight rests on beside its actions."""
    texts = [*ruleset.turn.values()]
    for each in ruleset.state.values():
        texts += [each.unless, each.chance, each.held_while or "true", *each.changes.values()]
    reading = Action(title="", summary="", forbidden={str(at): text for at, text in enumerate(texts)})
    traits = [each.action for each in ruleset.traits.values() if each.action]
    return (
        ruleset.state,
        ruleset.turn,
        ruleset.areas,
        ruleset.traits,
        [_rule(ruleset, each, set()) for each in (reading, *traits)],
    )


def _differs(new: Ruleset, old: Ruleset, name: str, given: set[str]) -> bool:
    """Whether an action's rule has changed, for someone who sets the `given` inputs."""
    waiting, seen = [name], {name}
    while waiting:
        each = waiting.pop()
        if each not in old.actions or each not in new.actions:
            return True
        typed = given if each == name else set()
        if _rule(new, new.actions[each], typed) != _rule(old, old.actions[each], typed):
            return True
        asked = {ask.action for ask in asks_in(new.actions[each])}
        waiting += asked - seen - {""}
        seen |= asked
    return False


def _rule(ruleset: Ruleset, action: Action, given: set[str]) -> tuple[object, ...]:
    formulas = ruleset.constants | ruleset.values | action.constants | action.values
    used = names_reached(ruleset, replace(action, examples=()))
    return (
        (action.forbidden, action.rolls, action.program, action.chances, action.amounts),
        (action.effects, action.cost, action.state),
        {name: text for name, text in formulas.items() if name in used},
        {name: _meaning(spec, name in given) for name, spec in action.inputs.items()},
    )


def _meaning(spec: Input, is_given: bool) -> tuple[object, ...]:
    return spec.type, spec.type == "scale" and list(spec.options), is_given or default_text(spec)
