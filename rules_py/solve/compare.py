"""A game's actions side by side, against one foe."""

from collections.abc import Generator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, NamedTuple

from ..errors import RulesError
from ..language.inputs import RULING, default_text, read_inputs, read_value
from ..language.model import COMPARE, Action, Contrast, Crossing, Group, Input, Plan, Ruleset
from ..language.scope import Scope
from .attempt import Attempt, finish, headline
from .battle.questions.scripted import plan_chances
from .result import Result


def groups(ruleset: Ruleset) -> dict[str, Group]:
    """The game's own groups, and then one for every other action that has odds and is not left out."""
    found = {name: group for name, group in ruleset.compare.groups.items() if members(ruleset, group)}
    placed = {*ruleset.compare.omit, *(name for group in found.values() for name in group.actions)}
    rest = {
        name: ""
        for name, action in ruleset.actions.items()
        if name not in placed and headline(action) and all(roll.is_exact for roll in action.rolls.values())
    }
    return found | {"": Group(title="Other actions" if found else "Actions", actions=rest)} if rest else found


def members(ruleset: Ruleset, group: Group) -> list[Action]:
    """A house rule may have removed some."""
    return [ruleset.actions[name] for name in group.actions if name in ruleset.actions]


def compared(ruleset: Ruleset) -> list[Action]:
    return [action for group in groups(ruleset).values() for action in members(ruleset, group)]


def plans(ruleset: Ruleset) -> dict[str, Plan]:
    known = {action.id for action in compared(ruleset)}
    return {name: plan for name, plan in ruleset.compare.plans.items() if {plan.first, plan.then} <= known}


def crossings(ruleset: Ruleset) -> dict[str, Crossing]:
    """Each over the part of its range that both actions accept. A house rule may have narrowed that."""
    known, found = {action.id: action for action in compared(ruleset)}, {}
    for name, each in ruleset.compare.crossings.items():
        if {each.action, each.overtakes} <= known.keys():
            specs = [known[action].inputs[each.along] for action in (each.action, each.overtakes)]
            low = max(each.min, *[spec.min for spec in specs])
            high = min(each.max, *[spec.max for spec in specs])
            if low < high:
                found[name] = replace(each, min=low, max=high)
    return found


def _shared_input(specs: list[Input]) -> Input:
    """One field for an input that several actions have. It offers only what all of them accept."""
    first = specs[0]
    if all(spec == first for spec in specs):
        return first
    shared = replace(
        first,
        min=max(spec.min for spec in specs),
        max=min(spec.max for spec in specs),
        optional=all(spec.optional for spec in specs),
        options={
            name: label
            for name, label in first.options.items()
            if all(name in spec.options for spec in specs)
        },
    )
    for default in (*map(default_text, specs), *shared.options):
        with suppress(RulesError):
            for spec in specs:
                read_value(spec, default)
            return replace(shared, default=default)
    return first  # No default suits them all, which the game's check reports.


def compare_action(ruleset: Ruleset) -> Action:
    """Stands for the comparison where an action is expected. It has the inputs of all that are compared."""
    specs: dict[str, list[Input]] = {}
    constants: dict[str, str] = {}
    for action in compared(ruleset):
        for name, spec in action.inputs.items():
            if spec.place != "rolled":
                specs.setdefault(name, []).append(spec)
        constants = action.constants | constants
    inputs = {name: _shared_input(each) for name, each in specs.items()}
    # What the game leaves empty starts empty, as only an action's own page is about a shot from 30 ft, say.
    inputs |= {
        name: replace(inputs[name], default="", label=spec.label, help=spec.help)
        for name, spec in ruleset.inputs.items()
        if name in inputs and spec.optional and inputs[name].default and not spec.default
    }
    order = [*ruleset.inputs, *(name for name in inputs if not name.startswith(RULING)), *inputs]
    return Action(
        id=COMPARE,
        title="Compare",
        summary="Every action against one foe, side by side.",
        constants=constants,
        inputs={name: inputs[name] for name in order if name in inputs},
    )


class PlanOdds(NamedTuple):
    """The chance of the goal within two turns."""

    plan: Fraction
    trying_twice: Fraction


class Sweep(NamedTuple):
    """One figure of two actions, as an input varies."""

    places: list[int]
    challenger: list[Fraction | None]
    holder: list[Fraction | None]

    @property
    def ahead(self) -> list[int]:
        """Where the challenger has more."""
        rows = zip(self.places, self.challenger, self.holder, strict=True)
        return [place for place, one, other in rows if one is not None and other is not None and one > other]


def sweeps(
    contrast: Contrast, challenger: Attempt, holder: Attempt
) -> Generator[Any, None, dict[str, Sweep]]:
    """Yields an empty update after each place, so that a page can drop the work."""
    places = list(range(contrast.min, contrast.max + 1))
    found = {figure: Sweep(places, [], []) for figure in contrast.by}
    for place in places:
        one, other = (each.having(contrast.along, place) for each in (challenger, holder))
        for figure, sweep in found.items():
            sweep.challenger.append(one.figure(figure))
            sweep.holder.append(other.figure(figure))
        yield {}
    return found


@dataclass(frozen=True)
class Comparison(Result):
    """Its own chances and amounts are those of the actions, named as in `grapple.grappled`."""

    actions: dict[str, Result] = field(default_factory=dict)
    #: For each ranked group and each figure that it is ranked by: the actions with the most.
    best: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    #: None where the rules forbid one of its actions, or the plan doesn't fit the inputs.
    plans: dict[str, PlanOdds | None] = field(default_factory=dict)
    crossings: dict[str, dict[str, Sweep]] = field(default_factory=dict)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "actions": {name: result.to_json() for name, result in self.actions.items()},
            "best": self.best,
            "plans": {
                name: odds and {key: str(chance) for key, chance in odds._asdict().items()}
                for name, odds in self.plans.items()
            },
            "crossings": {
                name: {
                    figure: {"tried": sweep.places, "ahead": sweep.ahead} for figure, sweep in sweeps.items()
                }
                for name, sweeps in self.crossings.items()
            },
        }


class Contenders:
    """The compared actions, each with its share of one set of inputs as typed."""

    def __init__(self, ruleset: Ruleset, given: Mapping[str, object]) -> None:
        self.ruleset, self.action = ruleset, compare_action(ruleset)
        # Actions may differ on an input's default, but here they all face the same foe.
        typed = {name: default_text(spec) for name, spec in self.action.inputs.items()} | dict(given)
        self.values = read_inputs(self.action.inputs, typed, ruleset.rulings)
        self.attempts = {
            action.id: Attempt.read(
                ruleset, action, {name: typed[name] for name in action.inputs if name in typed}
            )
            for action in compared(ruleset)
        }

    def best(self, group: Group) -> dict[str, list[str]]:
        found = {}
        for figure in group.rank_by:
            values = {
                action.id: self.attempts[action.id].figure(figure) for action in members(self.ruleset, group)
            }
            most = max((value for value in values.values() if value), default=None)
            found[figure] = [name for name, value in values.items() if most and value == most]
        return found

    def plan(self, plan: Plan) -> PlanOdds | None:
        then = self.attempts[plan.then]
        if any(then.scope[name] != value for name, value in plan.only_with.items()):
            return None
        chances = plan_chances(Scope(self.ruleset, self.action, self.values), plan)
        return chances and PlanOdds(*chances)

    def sweeps(self, crossing: Crossing) -> Generator[Any, None, dict[str, Sweep]]:
        return sweeps(crossing, self.attempts[crossing.action], self.attempts[crossing.overtakes])

    def result(self) -> Comparison:
        results = {name: attempt.result() for name, attempt in self.attempts.items()}
        return Comparison(
            action=f"{self.ruleset.id}/{COMPARE}",
            chances={
                f"{name}.{key}": each
                for name, found in results.items()
                for key, each in found.chances.items()
            },
            amounts={
                f"{name}.{key}": each
                for name, found in results.items()
                for key, each in found.amounts.items()
            },
            actions=results,
            best={name: self.best(group) for name, group in groups(self.ruleset).items() if group.rank_by},
            plans={name: self.plan(plan) for name, plan in plans(self.ruleset).items()},
            crossings={name: finish(self.sweeps(each)) for name, each in crossings(self.ruleset).items()},
        )
