"""Works out which inputs and rulings an action has."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from ..errors import RulesError
from ..language.battles import Move
from ..language.formula import parse, split_placeholders
from ..language.inputs import RULING, ruling_input
from ..language.model import Action, Ask, Condition, CountsAs, Gives, Input, Ruleset
from ..language.prose import Text
from ..language.seats import Seat, side_of
from ..language.surroundings import SURROUNDINGS
from ..records import replace
from .marks import Marked, marked_in


def switches(ruleset: Ruleset) -> dict[str, Input]:
    return {RULING + name: ruling_input(each) for name, each in ruleset.rulings.items() if each.options}


def twin_of(name: str, spec: Input, inputs: Mapping[str, Input]) -> str:
    """The input that is the same thing for the other side. One that speaks of neither is its own."""
    return _twin(name, spec, _by_seat(inputs))


def _by_seat(inputs: Mapping[str, Input]) -> dict[Seat | None, str]:
    """The first input for each seat."""
    return {side_of(name, spec): name for name, spec in reversed([*inputs.items()])}


def _twin(name: str, spec: Input, by_seat: Mapping[Seat | None, str]) -> str:
    seat = side_of(name, spec)
    return by_seat.get(seat.opposite, ".".join(seat.opposite)) if seat else name


def _inputs_of_actions(ruleset: Ruleset) -> dict[str, Input]:
    found: dict[str, Input] = {}
    for each in ruleset.actions.values():
        found |= each.inputs
    return found


def passed_inputs(ask: Ask, target: Action, ruleset: Ruleset) -> dict[str, str]:
    """The inputs that an ask takes from its own page, each with its name in the action that it asks."""
    by_seat = _by_seat(ruleset.inputs | _inputs_of_actions(ruleset)) if ask.swap else {}
    counted = ask.one_of if isinstance(ask, Move) and not ask.swap else ""
    return {
        _twin(name, spec, by_seat) if ask.swap else name: name
        for name, spec in target.inputs.items()
        if name == counted or (name not in ask.suppose and name not in ask.hides)
        if spec.place not in ("rolled", "outcome")
    }


def _formulas(ruleset: Ruleset, action: Action, marks: list[Marked]) -> Iterator[str]:
    figures = action.chances | action.amounts
    for marked in marks:
        if marked.route[0] == "state":
            continue
        if marked.route[0] in ("effects", "set_aside") and not isinstance(marked.mark, Text):
            # The state is the creatures', so these can read it with no field on this page.
            with suppress(RulesError):
                names = () if marked.text in (*figures, "") else parse(marked.text).names
                yield from set(names) - figures.keys() - ruleset.state.keys()
        elif isinstance(marked.mark, Text):
            yield from split_placeholders(marked.text)[1::2]
        elif (
            isinstance(marked.mark, Gives)
            and marked.route[0] != "values"
            and marked.text not in marked.mark.words
        ):
            yield marked.text
    yield from action.program.names
    yield from (each for each in split_placeholders(action.answer)[1::2] if each not in figures)


def borrowed_inputs(ruleset: Ruleset, marks: list[Marked]) -> dict[str, Input]:
    """The inputs that an action passes on, as the actions that it asks declare them."""
    borrowed: dict[str, Input] = {}
    for marked in marks:
        if isinstance(marked.mark, Ask) and (target := ruleset.actions.get(marked.mark.action)):
            for name, theirs in passed_inputs(marked.mark, target, ruleset).items():
                spec = target.inputs[theirs]
                if name != theirs and re.search(r"(?i)\b(your?|foe)\b", spec.label):
                    spec = replace(spec, label=f"{spec.label} (with you and the foe changed over)")
                if name != theirs and spec.belongs_to != "roll":
                    spec = replace(spec, belongs_to="", twin="")  # its id says whose it is
                borrowed.setdefault(name, spec)
    return borrowed


def names_used(ruleset: Ruleset, action: Action, marks: list[Marked]) -> set[str]:
    """Every name in an action's formulas and texts, and in the named values that those use."""
    values = ruleset.values | action.values
    used: set[str] = set()
    waiting = list(_formulas(ruleset, action, marks))
    while waiting:
        with suppress(RulesError):  # reported when the formula is checked
            fresh = set(parse(waiting.pop()).names) - used
            used |= fresh
            waiting += [values[name] for name in fresh if name in values]
    return used


def names_reached(ruleset: Ruleset, action: Action, *, in_texts: bool = True) -> set[str]:
    """As `names_used`, and the names behind the constants too."""
    followed = replace(action, constants={}, values=ruleset.constants | action.constants | action.values)
    marks = [marked for marked in marked_in(followed) if in_texts or not isinstance(marked.mark, Text)]
    return names_used(ruleset, followed, marks)


def state_changes(state: Mapping[str, Condition], read: set[str]) -> tuple[CountsAs, ...]:
    """The changes that the game's state makes to these inputs, and to those that the changes rest on."""
    changes = [
        CountsAs(condition=name, input=target, formula=formula)
        for name, condition in state.items()
        for target, formula in condition.changes.items()
    ]
    while more := _names_in(each for each in changes if each.input in read) - read:
        read = read | more
    return tuple(each for each in changes if each.input in read)


def _names_in(changes: Iterable[CountsAs]) -> set[str]:
    return {name for each in changes for name in (each.condition, *parse(each.formula).names)}


def _battle_names(ruleset: Ruleset, action: Action) -> set[str]:
    """What a page's battles read, beyond the formulas of their moves."""
    is_whole = any(roll.whole for roll in action.rolls.values())
    state = action.state | (ruleset.state if is_whole else {})
    texts = [
        text
        for each in state.values()
        for text in (each.unless, each.chance, each.held_while, *each.changes.values())
    ]
    texts += ruleset.turn.values() if is_whole else ()
    names = {*state, *(name for each in action.state.values() for name in each.changes)}
    names |= {
        name for name, spec in ruleset.inputs.items() if is_whole and spec.means not in ("", "distance")
    }
    return names | names_used(
        ruleset,
        Action(title="", summary=""),
        [Marked(("turn",), Gives("any"), text) for text in texts if text],
    )


def _unseen_inputs(ruleset: Ruleset, action: Action, inputs: Mapping[str, Input]) -> dict[str, Input]:
    """For a whole battle: numbers that have no field, but that an ability or the foe may use."""
    if not any(roll.whole for roll in action.rolls.values()):
        return {}
    usable = [each for each in ruleset.actions.values() if each.effects and not each.rolls]
    specs = {name: spec for each in usable for name, spec in each.inputs.items()} | dict(inputs)
    declared = specs | ruleset.inputs
    found, by_seat = {}, _by_seat(declared)
    for name, spec in specs.items():
        if (seat := side_of(name, spec)) and not spec.same_as:
            twin = _twin(name, spec, by_seat)
            found[name] = ruleset.inputs.get(name, spec)
            mirrored = replace(
                spec, twin="", belongs_to=spec.belongs_to and ("foe" if seat.side == "you" else "you")
            )
            found.setdefault(twin, declared.get(twin, mirrored))
    return {name: replace(spec, place="hidden") for name, spec in found.items() if name not in inputs}


def with_inputs(ruleset: Ruleset, action: Action, marks: list[Marked]) -> Action:
    """The action as loaded. The actions that it asks must have been through here first."""
    borrowed = borrowed_inputs(ruleset, marks)
    read = names_used(ruleset, action, marks) | _battle_names(ruleset, action)
    changed = {name for each in action.state.values() for name in each.changes}
    changes = state_changes(
        action.state | ruleset.state, read & (ruleset.inputs | action.inputs).keys() | changed
    )
    used = {*action.inputs, *borrowed, *read, *_names_in(changes)}
    used |= {SURROUNDINGS} if used.intersection(ruleset.surroundings) else set()
    rulings = switches(ruleset)
    declared = ruleset.inputs | action.inputs
    declared |= {
        name: spec for name, spec in borrowed.items() if name not in declared and name not in rulings
    }
    others = _inputs_of_actions(ruleset)
    declared |= {
        name: replace(others[name], place="hidden") for name in changed - declared.keys() if name in others
    }
    if any(roll.is_symmetric for roll in action.rolls.values()):
        by_seat = _by_seat(others | declared)
        twins = {_twin(name, declared[name], by_seat) for name in used if name in declared}
        declared |= {name: others[name] for name in sorted(twins - declared.keys()) if name in others}
        used |= twins
    inputs = {name: spec for name, spec in (declared | rulings).items() if name in used}
    return replace(
        action,
        inputs=inputs | _unseen_inputs(ruleset, action, inputs),
        changes=changes,
        rulings=tuple(name for name in ruleset.rulings if name in action.rulings or RULING + name in used),
    )
