"""What a creature deals to a target that only stands there: in its best turn, and over a few rounds."""

from collections.abc import Generator
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

from ....language.battles import BattleSpec
from ....language.scope import Scope
from ....language.seats import FOE, YOU, health_key, key_meaning
from ....language.surroundings import BESIDE
from ..cast import Cast
from ..creature.members import Member
from ..effects import ACTOR, TARGET
from ..playing.tactics import Routine
from ..rules import Pick, Rules
from ..scenes import NOTHING_MORE, Offer
from ..state import Battle
from ..walkers.sampled import Luck, drawn
from .encounter import CONFIDENCE
from .harm import damage_in_a_turn

#: The length of an ordinary fight.
ROUNDS = 3
#: Hit points that outlast them.
_ENDLESS = 10_000
#: Being beside its target may hinder a shot, so a creature is also tried from a step away.
DISTANCES = (BESIDE, 2 * BESIDE)


class BestTurn(NamedTuple):
    damage: Fraction
    distance: int


class Mean(NamedTuple):
    """Of the fights drawn. The true mean is within the margin 19 times in 20."""

    estimate: float
    margin: float


def best_turn(page: Scope, spec: BattleSpec, actor: Member, target: Member) -> BestTurn:
    """From beside the target, unless a step away is better."""
    has_distance = any(each.means == "distance" for each in page.inputs.values())
    tried = [
        BestTurn(damage_in_a_turn(page, spec, actor, target, feet), feet)
        for feet in DISTANCES[: 1 + has_distance]
    ]
    return max(tried, key=lambda each: each.damage)


def undroppable(page: Scope, member: Member) -> Member:
    healths = (health_key(page.ruleset), key_meaning(page.ruleset, "full_health"))
    return member._replace(values={**member.values, **{key: _ENDLESS for key in healths if key}})


def damage_over_a_fight(
    page: Scope, spec: BattleSpec, actor: Member, target: Member, distance: int, fights: int
) -> Generator[None, None, Mean]:
    """By its routine, limited uses included. The target neither strikes back nor drops. The seed is fixed."""
    members = [actor._replace(side=YOU), undroppable(page, target)._replace(side=FOE)]
    rules, luck = Rules(Cast(page, spec, members, by_routine=True)), Luck(len(members))
    sheet, scene = rules.sheets[YOU], rules.cast.scene(rules.entered((YOU,), distance), YOU, FOE)
    sheet.on_turn = tuple([name for name in sheet.on_turn if not _only_hinders(scene.offer(name))])
    routine, dealt = Routine(rules, luck=luck), []
    for fight in range(fights):
        luck.start(fight)
        battle, total = rules.start((YOU, FOE), distance), 0
        while battle.winner is None and battle.round <= ROUNDS:
            who = rules.chooser(battle)
            pick = Pick(NOTHING_MORE, YOU) if _holds_back(rules, battle) else routine.step(battle)
            (offer, aim, third), (change, harm) = pick, drawn(pick, luck[who])
            total += max(0, harm[TARGET]) * (aim == FOE) + max(0, harm[ACTOR]) * (who == FOE)
            rules.apply(battle, offer, aim, change, harm, third)
        dealt.append(total)
        yield
    mean = sum(dealt) / fights
    variance = sum([(each - mean) ** 2 for each in dealt]) / (fights - 1)
    return Mean(mean, CONFIDENCE * sqrt(variance / fights))


def _only_hinders(offer: Offer | None) -> bool:
    """That is wasted on a target that does nothing anyway. But an opening move may add to the damage."""
    return bool(
        offer and offer.option and offer.option.use != "first" and offer.hinders and not offer.mean_harm
    )


def _holds_back(rules: Rules, battle: Battle) -> bool:
    """The target makes its saves and has its traits, but takes no move and uses no ability."""
    if rules.chooser(battle) != FOE:
        return False
    if not battle.due:
        return True
    option = rules.sheets[FOE].options.get(battle.due[0].names[0])
    return option is not None and not option.is_trait
