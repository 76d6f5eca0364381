"""The harm of one turn or one round: what a creature deals at best, and the chance that its foes drop it."""

from collections.abc import Generator, Hashable, Sequence
from fractions import Fraction

from ....language.battles import NEVER, BattleSpec
from ....language.scope import Scope
from ....language.seats import FOE, YOU
from ..cast import Cast
from ..creature.members import Member
from ..effects import NO_CHANGE, NO_HARM, TARGET
from ..playing.tactics import Routine, best_play
from ..rules import Pick, Rules
from ..scenes import NOTHING_MORE, Offer
from ..state import Battle
from ..walkers.forward import round_by_round
from ..walkers.graph import Graph
from ..walkers.play import Play


def chance_to_drop(
    page: Scope, spec: BattleSpec, you: Member, foes: Sequence[Member]
) -> Generator[float, None, Fraction]:
    """Before your next turn, if each foe follows its routine against you."""
    rules = Rules(Cast(page, spec, [you, *foes]))
    rules.cast.require_standing()
    battle = rules.entered(range(len(foes) + 1))
    battle.round, battle.is_ending = 1, False
    rules.apply(battle, NOTHING_MORE, FOE, NO_CHANGE, NO_HARM)
    if battle.winner is not None:
        return Fraction(battle.winner == FOE)
    graph = Graph(Play(rules, Routine(rules), battle, exact=True, rounds=1))
    yield from graph.explore()
    return next(round_by_round(graph)).lost


def damage_in_a_turn(
    page: Scope, spec: BattleSpec, actor: Member, target: Member, distance: int | None = None
) -> Fraction:
    """The mean harm of its most harmful first turn, without moving or using what lasts the day."""
    rules, known = (
        Rules(Cast(page, spec, [actor._replace(side=YOU), target._replace(side=FOE)], capped=False)),
        dict[Hashable, Fraction](),
    )

    every = best_play(rules)

    def counts(offer: Offer) -> bool:
        ability = offer.option and offer.option.ability
        lasts_the_day = bool(ability and ability.lasts_the_day)
        return (
            offer.routine != NEVER
            and not lasts_the_day
            and not any(any(each.moved) for each in offer.outcomes.ways if each.moved[0])
        )

    def mean_from(battle: Battle) -> Fraction:
        if battle.winner is not None or battle.round > 1:
            return Fraction(0)
        if (key := battle.key()) not in known:
            is_yours = rules.chooser(battle) == YOU
            picks = [each for each in every(battle) if counts(each.offer)] or [Pick(NOTHING_MORE, FOE)]
            known[key] = max(mean_of(battle, *each[:2]) for each in (picks if is_yours else picks[:1]))
        return known[key]

    def mean_of(battle: Battle, offer: Offer, target: int) -> Fraction:
        total, is_ours = Fraction(0), (rules.chooser(battle), target) == (YOU, FOE)
        for change, harms in offer.outcomes.ways.items():
            after = battle.copy()
            rules.apply(after, offer, target, change, NO_HARM)
            dealt = sum([max(0, harm[TARGET]) * ways for harm, ways in harms.items()]) if is_ours else 0
            total += dealt + sum(harms.values()) * mean_from(after)
        return total / offer.outcomes.total

    return mean_from(rules.start((YOU,), distance))
