"""What one use of an ability does for a creature: the hit points that it heals, or how a turn changes."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ....language.battles import BattleSpec
from ....language.scope import Scope
from ....language.seats import FOE, YOU
from ....language.surroundings import BESIDE
from ..cast import Cast
from ..creature.members import Member
from ..effects import TARGET
from ..rules import Rules
from ..scenes import Offer
from .one_use import landing_chance
from .output import DISTANCES, best_turn


class Healing(NamedTuple):
    mean: Fraction
    least: int
    most: int


class Standing(NamedTuple):
    """How a creature fares against a foe."""

    #: In its best turn.
    damage: Fraction
    #: By the foe's most harmful attack. None if the foe has none.
    is_hit: Fraction | None


def healing_of(offer: Offer) -> Healing | None:
    healed = [-harm[TARGET] for _, harm, _ in offer.outcomes]
    return Healing(-offer.outcomes.mean_harm, min(healed), max(healed)) if max(healed) > 0 else None


def sure_conditions(offer: Offer) -> dict[str, object]:
    """By key, what it gives its target however the dice fall."""
    given = [
        {key: value for role, key, value in change.edits if role == TARGET} for change in offer.outcomes.ways
    ]
    return {key: value for key, value in given[0].items() if all(key in each for each in given)}


def offer_to(
    page: Scope, spec: BattleSpec, actor: Member, target: Member, name: str
) -> tuple[Offer | None, Sequence[str]]:
    """The ability as aimed at an ally or a foe in reach, or else why it can't be."""
    members = [actor._replace(side=YOU), target, *[actor._replace(side=FOE)] * (target.side == YOU)]
    rules = Rules(Cast(page, spec, members, capped=False, by_routine=True))
    scene = rules.cast.scene(rules.entered((YOU,), BESIDE), YOU, 1)
    attempt = scene.attempt(rules.sheets[YOU].options[name])
    return scene.offer(name, is_caught=True), attempt.refusals() if attempt else ()


def standing_of(page: Scope, spec: BattleSpec, ally: Member, foe: Member) -> Standing:
    return Standing(best_turn(page, spec, ally, foe).damage, _chance_to_hit(page, spec, foe, ally))


def _chance_to_hit(page: Scope, spec: BattleSpec, actor: Member, target: Member) -> Fraction | None:
    """An attack is whatever has the same chance to land as the game's first move."""
    rules = Rules(Cast(page, spec, [actor._replace(side=YOU), target._replace(side=FOE)], by_routine=True))
    plain = page.ruleset.actions.get(next(iter(spec.moves.values())).action)
    hit = plain and landing_chance(plain)
    attacks = [
        each
        for each in rules.sheets[YOU].options.values()
        if hit and each.action and not each.at and landing_chance(each.action) == hit
    ]
    for feet in DISTANCES:
        scene = rules.cast.scene(rules.entered((YOU,), feet), YOU, FOE)
        offers = [offer for each in attacks if (offer := scene.offer(each.name))]
        best = max(offers, key=lambda each: each.mean_harm, default=None)
        if hit and best and best.option and (attempt := scene.attempt(best.option)):
            return attempt.chance(hit)
    return None
