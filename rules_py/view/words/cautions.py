"""Warnings about dice that were read as typed, but may not mean what the player thinks."""

from ...language.program import PART_TYPE
from ...language.scope import Scope
from ...notation import Dice
from ...notation.reading.words import DAMAGE_TYPES, QUALITIES


def cautions(scope: Scope, name: str, text: str) -> list[str]:
    """For the dice or the bonus in one input of the scope's action."""
    assert scope.action is not None
    spec, dice, text = scope.action.inputs[name], scope.typed(name), text.lower()
    found = _types_unused(scope, dice) if _follows_types(scope) else _type_clashes(scope, name, dice)
    if (
        spec.type == "bonus"
        and not dice.notes
        and ("damage" in text or DAMAGE_TYPES.intersection(dice.labels))
    ):
        found.append("This looks like damage, but here it is a bonus to the roll.")
    if spec.type == "dice" and not dice.notes and "to hit" in text:
        found.append(f"This looks like an attack roll, but here it is {scope.fill(spec.label).lower()}.")
    # A stat block's bonus to hit, like a number after dice, usually has every modifier in it.
    is_total = dice.typed.is_total if spec.type == "bonus" else dice.constant is None and dice.flat_part
    is_dealt_with = dice.typed.is_total and any(
        f"typed_total({name})" in each for each in scope.ruleset.values.values()
    )
    return found + [scope.fill(spec.if_total)] * bool(spec.if_total and is_total and not is_dealt_with)


def _follows_types(scope: Scope) -> bool:
    """Whether the odds take each part of the damage by its type, here or in an action that is asked."""
    assert scope.action is not None
    return PART_TYPE in scope.action.program.names or any(
        PART_TYPE in formula for formula in scope.ruleset.values.values()
    )


def _types_unused(scope: Scope, dice: Dice) -> list[str]:
    """Types that the game doesn't have, and those that stand where no part can take them."""
    choices = [spec.options for spec in scope.inputs.values() if spec.type == "choice"]
    known, dealt = DAMAGE_TYPES.intersection(set[str]().union(*choices)), dice.damage_types()
    return [
        f"“{label}” is not one of this game's damage types, so it counts as a type of its own."
        if label in dealt
        else f"“{label}” is only a label here. Put it straight after the dice that deal it."
        for label in dice.labels
        if known and label in DAMAGE_TYPES - QUALITIES and not (label in known and label in dealt)
    ]


def _type_clashes(scope: Scope, name: str, dice: Dice) -> list[str]:
    """In other games a type after the dice is only a label, which matters where the form asks for one too."""
    assert scope.action is not None
    side = name.partition(".")[0] + "."
    return [
        f"“{label}” is only a label here. "
        f"The odds use {scope.fill(spec.label)}: {scope.fill(spec.options[chosen])}."
        for label in dice.labels
        for other, spec in scope.action.inputs.items()
        if other.startswith(side) and spec.type == "choice" and DAMAGE_TYPES.intersection(spec.options)
        if other == f"{name}_type" or f"{name}_type" not in scope.action.inputs
        if (chosen := scope[other]) != label
        if label in spec.options
        or (label in DAMAGE_TYPES and chosen in DAMAGE_TYPES and chosen not in dice.labels)
    ]
