"""Checks what a game says under `compare`."""

from collections.abc import Iterable

from ...errors import quote, suggest
from ...language.model import Action, Contrast
from ...solve.attempt import battle_of
from ...solve.compare import compared
from ..faults import Faults
from ..game import Game

MAX_PLACES = 60


def check_comparing(game: Game, faults: Faults) -> None:
    actions, compare = game.ruleset.actions, game.ruleset.compare

    def expect(name: str, known: Iterable[str], what: str, *route: str | int) -> None:
        if name not in (known := list(known)):
            faults.add(
                game.head.place_of("compare", *route), f"{quote(name)} is not {what}.", suggest(name, known)
            )

    def sound(name: str, *route: str | int) -> list[Action]:
        # A house rule may remove an action that the base game compares.
        if game.head.place_of("compare", *route).path in game.draft.files:
            expect(name, game.draft.actions, "an action of this game", *route)
        return [actions[name]] if name in actions and name not in game.unsound else []

    def expect_figures(action: Action, figures: Iterable[str], *route: str) -> None:
        for figure in figures:
            expect(
                figure,
                (*action.chances, *action.amounts),
                f"a chance or amount of {action.id}",
                *route,
                figure,
            )

    def inputs(action: Action, kind: str) -> list[str]:
        return [name for name, spec in action.inputs.items() if spec.type == kind]

    for at, name in enumerate(compare.omit):
        sound(name, "omit", at)
    placed: set[str] = set()
    for key, group in compare.groups.items():
        for name in group.actions:
            if name in placed:
                faults.add(
                    game.head.place_of("compare", "groups", key, "actions", name),
                    f"{quote(name)} is in two groups.",
                )
            placed.add(name)
            for action in sound(name, "groups", key, "actions", name):
                expect_figures(action, group.rank_by, "groups", key, "rank_by")

    def check_contrast(
        contrast: Contrast, slots: tuple[str, ...], sorts: tuple[str, ...], *route: str
    ) -> None:
        if not 0 < contrast.max - contrast.min < MAX_PLACES:
            place = game.head.place_of("compare", *route)
            faults.add(place, f"From “min” to “max” must be 2 to {MAX_PLACES} numbers.")
        for slot in slots:
            for action in sound(getattr(contrast, slot), *route, slot):
                expect_figures(action, contrast.by, *route, "by")
                numbers = [name for sort in sorts for name in inputs(action, sort)]
                expect(contrast.along, numbers, f"a number input of {action.id}", *route, "along")

    for key, crossing in compare.crossings.items():
        check_contrast(crossing, ("action", "overtakes"), ("number",), "crossings", key)
    if compare.builds and game.head.place_of("compare", "builds").path in game.draft.files:
        builds, place = compare.builds, game.head.place_of("compare", "builds")
        check_contrast(builds, ("action",) if builds.action else (), ("number", "bonus"), "builds")
        if bool(builds.action) != bool(builds.by):
            faults.add(place, "Give both “action” and “by”, or neither for the damage of the best turn.")
        elif not builds.action and not game.unsound:
            if combat := battle_of(game.ruleset):
                numbers = [*inputs(combat[0], "number"), *inputs(combat[0], "bonus")]
                expect(builds.along, numbers, f"a number input of {combat[0].id}", "builds", "along")
            else:
                faults.add(place, "The game has no fight or duel to find a best turn in. Give an “action”.")
    for key, plan in compare.plans.items():
        for slot, chance in (("first", "success"), ("then", "goal")):
            for action in sound(getattr(plan, slot), "plans", key, slot):
                if slot == "then" or plan.success or plan.sets:
                    expect(
                        getattr(plan, chance),
                        action.chances,
                        f"a chance of {action.id}",
                        "plans",
                        key,
                        chance,
                    )
                for name in plan.only_with if slot == "then" else ():
                    expect(
                        name,
                        inputs(action, "number"),
                        f"a number input of {action.id}",
                        "plans",
                        key,
                        "only_with",
                    )
                for at, name in enumerate(plan.sets if slot == "then" else ()):
                    expect(
                        name, inputs(action, "flag"), f"a flag input of {action.id}", "plans", key, "sets", at
                    )
    _check_shared_inputs(game, faults)


def _check_shared_inputs(game: Game, faults: Faults) -> None:
    """Compare has one field for each id, so two actions' own inputs with one id must be the same thing."""
    first: dict[str, Action] = {}
    for action in compared(game.ruleset):
        for name, spec in action.inputs.items():
            if name in game.ruleset.inputs or spec.place == "rolled" or action.id in game.unsound:
                continue
            other = first.setdefault(name, action)
            if (spec.label, spec.type) != (other.inputs[name].label, other.inputs[name].type):
                places = [game.nodes[each.id].place_of("inputs", name) for each in (action, other)]
                faults.add(
                    next((place for place in places if place.path in game.draft.files), places[0]),
                    f"The input {quote(name)} is {quote(other.inputs[name].label)} in {other.id} but "
                    f"{quote(spec.label)} in {action.id}, and Compare would give both the same value. "
                    "Give one another id, or the same label and type if they are the same thing.",
                )
