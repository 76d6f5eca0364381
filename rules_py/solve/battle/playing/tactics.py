"""How creatures pick among their moves. Each way gives the moves that are weighed, with their targets."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from random import Random

from ....language.battles import ALWAYS, IF_BEST, IF_STUCK, NEVER
from ....language.seats import FOE, YOU
from ....language.surroundings import BESIDE, BYSTANDER, DISTANCE
from ..creature.sheets import main_cost
from ..effects import ACTOR
from ..rules import Pick, Rules
from ..scenes import NOTHING_MORE, Offer
from ..state import NOBODY, Battle, Due
from .support import Support
from .thrift import Weighing, lasts_the_day

TARGETING = {
    "weakest": "Gangs up on the weakest",
    "spread": "Spreads out",
    "dangerous": "Goes for the most dangerous",
}


_WANTED = (ALWAYS, IF_BEST)


#: Where it gives several steps, the walker finds the best.
Tactics = Callable[[Battle], Sequence[Pick]]


def _helps(rules: Rules, due: Due) -> bool:
    option = rules.sheets[due.actor].options.get(due.names[0])
    return option is not None and option.helps_ally


def best_play(rules: Rules) -> Tactics:
    """Every move, for one against one."""

    def steps(battle: Battle) -> list[Pick]:
        actor = rules.chooser(battle)
        target = actor if battle.due and _helps(rules, battle.due[0]) else 1 - actor
        found = [Pick(offer, target) for offer in rules.moves(battle, target)]
        if rules.sheets[actor].helps_allies and not battle.due:
            helping = [Pick(offer, actor) for offer in rules.moves(battle, actor) if offer.name]
            found = sorted([*found, *helping], key=lambda step: not step.offer.name)
        return found

    return steps


def in_order(rules: Rules) -> Tactics:
    """The first move that is on offer."""
    every = best_play(rules)
    return lambda battle: every(battle)[:1]


def ordinary_attacks(rules: Rules) -> Tactics:
    """You make only the first of your moves, or what a routine does when that can't be made."""
    every, plain = best_play(rules), rules.sheets[YOU].on_turn[:1]

    def steps(battle: Battle) -> Sequence[Pick]:
        found = every(battle)
        if battle.due or battle.actor != YOU:
            return found
        usual = [
            step for step in found if step.offer.name in plain or step.offer.routine in (ALWAYS, IF_STUCK)
        ]
        return usual[:1] or [Pick(NOTHING_MORE, FOE)]

    return steps


def _only_heals(offer: Offer) -> bool:
    """A move that its rule leaves to the creature, and that does nothing but heal it."""
    is_chosen = offer.routine == IF_BEST and offer.option is not None and not offer.option.at
    return is_chosen and not offer.mean_harm and any(harm[ACTOR] < 0 for _, harm, _ in offer.outcomes)


def _starts_sustaining(offer: Offer) -> bool:
    ability = offer.option and offer.option.ability
    return bool(ability and ability.is_sustained and ability.is_cast)


def _is_for_enemies(offer: Offer) -> bool:
    return (offer.mean_harm > 0 or offer.hinders > 0) and not (offer.option and offer.option.helps_ally)


class Routine:
    """What a creature does when nobody chooses for it: the most useful thing on its own sheet.

    It heals an ally who has dropped. It heals itself at half its hit points, with what it can't attack with.
    It keeps up what it concentrates on, and spends what lasts the day only where that is worth it.
    """

    def __init__(
        self, rules: Rules, targeting: tuple[str, str] = ("weakest", "weakest"), luck: Sequence[Random] = ()
    ) -> None:
        """`luck` has each creature's dice."""
        self._rules, self._targeting, self.luck = rules, targeting, luck or [Random(0)] * len(rules.sheets)
        cast = rules.cast
        self._main = main_cost(cast.page.ruleset)
        self._has_ranks = any(sheet.is_at_back for sheet in rules.sheets)
        self._has_bystanders = any(cast.asking(each).effects.has_bystander for each in cast.options) or any(
            name.startswith(BYSTANDER) for name in cast.names
        )
        #: The sides whose hit points bear on what anyone picks.
        self.watchful = {
            sheet.side
            for sheet in rules.sheets
            for name in sheet.on_turn
            if cast.asking(sheet.options[name]).effects.can_heal
        }
        if any(each.ability and each.ability.lasts_the_day for each in cast.options):
            self.watchful = {YOU, FOE}
        self._spared = {key for key, each in cast.conditions.rules.items() if each.spared}
        self._threats: dict[int, Fraction] = {}
        self._support = Support(rules, self._enemy_for)

    def __call__(self, battle: Battle) -> list[Pick]:
        return [self.step(battle)]

    def step(self, battle: Battle) -> Pick:
        rules, support, due = self._rules, self._support, battle.due[0] if battle.due else None
        if due:
            if due.target != NOBODY:
                return self._against(battle, due.actor, due.target)
            return (
                support.when_due(battle, due) if _helps(rules, due) else self._harming(battle, due.actor, due)
            )
        actor = battle.order[battle.turn]
        if rules.sheets[actor] not in support.concerns:
            return self._harming(battle, actor, None)
        step = support.step(battle, actor) or self._harming(battle, actor, None)
        return (
            not step.offer.name and support.is_hurt(battle, actor) and support.healing(battle, actor, 1)
        ) or step

    def picks(self, battle: Battle, target: int) -> list[Pick]:
        """All that the chooser could do to this target, whether or not its routine would."""
        rules, due, actor = self._rules, battle.due[0] if battle.due else None, self._rules.chooser(battle)
        near = rules.cast.surroundings.beside(battle, target, actor) if self._has_bystanders else ()
        is_there = abs(battle.places[actor] - battle.places[target]) <= BESIDE
        third, is_enemy = near[0] if near else NOBODY, target in rules.enemies(battle, actor)
        is_screened = (
            is_enemy
            and rules.cast.surroundings.is_screened(battle, target)
            and not (due and due.target != NOBODY)
        )
        return [
            Pick(each, target, third)
            for each in rules.moves(battle, target, third)
            if not is_screened or self._reaches_back(each)
            if not (
                is_there
                and each.routine == IF_STUCK
                and any(change.moved[0] for change in each.outcomes.ways)
            )
        ]

    def _enemy_for(self, battle: Battle, actor: int) -> int:
        return self._target(battle, actor, self._rules.enemies(battle, actor))

    def _harming(self, battle: Battle, actor: int, due: Due | None) -> Pick:
        rules = self._rules
        enemies: Sequence[int] = battle.standing[1 - rules.sheets[actor].side] or range(len(battle.hp))
        if due and (due.caught or due.spares != NOBODY):
            enemies = [each for each in enemies if each not in due.caught and each != due.spares]
        step = self._against(battle, actor, self._target(battle, actor, enemies))
        if step.offer.routine in _WANTED or (due and not self.is_aimed(due)):
            return step
        has_acted = self._main in battle.spent and not (due or battle.made)
        if has_acted and rules.cast.surroundings.gap(battle, actor, step.target) <= BESIDE:
            return step
        # What can't be done to that one may be done to another.
        tried = step
        while tried.offer.routine not in _WANTED and len(enemies) > 1:
            enemies = [each for each in enemies if each != tried.target]
            tried = self._against(battle, actor, self._target(battle, actor, enemies))
            if tried.offer.routine in _WANTED or not step.offer.name:
                step = tried
        return step

    def is_aimed(self, due: Due) -> bool:
        """It is an ability or a move, and not a trait or a recovery."""
        option = self._rules.sheets[due.actor].options.get(due.names[0])
        return option is not None and not option.is_trait

    def _target(self, battle: Battle, actor: int, enemies: Sequence[int]) -> int:
        enemies = self._worth_harming(battle, enemies)
        if len(enemies) == 1:
            return enemies[0]
        way = self._targeting[self._rules.sheets[actor].side]
        if way == "spread":
            return enemies[int(self.luck[actor].random() * len(enemies))]
        if way == "weakest":
            return min(enemies, key=battle.hp.__getitem__)
        return max(enemies, key=lambda each: self._threat(each, actor))

    def _worth_harming(self, battle: Battle, enemies: Sequence[int]) -> Sequence[int]:
        if battle.all_can_act:
            return enemies
        return [each for each in enemies if not self._is_spared(battle, each)] or enemies

    def _is_spared(self, battle: Battle, who: int) -> bool:
        marks = battle.states[who].marks
        return any(mark.key in self._spared for mark in marks) and not self._rules.cast.can_act(
            self._rules.sheets[who], marks
        )

    def _threat(self, who: int, victim: int) -> Fraction:
        """The harm of its best opening move."""
        if who not in self._threats:
            offers = self._rules.moves(self._rules.entered((who,)), victim)
            self._threats[who] = max(
                [each.mean_harm for each in offers if each.routine != NEVER], default=Fraction(0)
            )
        return self._threats[who]

    def _against(self, battle: Battle, actor: int, target: int) -> Pick:
        rules, third, due = self._rules, NOBODY, battle.due[0] if battle.due else None
        if self._has_bystanders and (near := rules.cast.surroundings.beside(battle, target, actor)):
            third = self.luck[actor].choice(near)
        enemies = len(rules.enemies(battle, actor)) if rules.sheets[actor].has_areas else 1
        is_screened = (
            self._has_ranks
            and rules.cast.surroundings.is_screened(battle, target)
            and not (due and due.target != NOBODY)
        )
        is_hurt = bool(self.watchful) and self._support.is_hurt(battle, actor)
        picks = rules.cast.scene(battle, actor, target, third).picks
        key = (
            battle.spent,
            battle.states[actor].spent,
            due
            and (due.names, due.rolled, bool(due.more or due.caught), due.is_critical, actor == battle.actor),
            enemies,
            is_screened,
            is_hurt,
        )
        if (picked := picks.get(key)) is None:
            usable = self._usable(battle, actor, rules.moves(battle, target, third), is_screened, is_hurt)
            picked = picks[key] = self._pick(usable, enemies, due, actor, target)
        if isinstance(picked, Weighing):
            in_reach = () if due and due.target != NOBODY else rules.enemies(battle, actor)
            others = self._worth_harming(battle, in_reach)
            picked = picked.best([battle.hp[target], *[battle.hp[each] for each in others if each != target]])
        return Pick(picked, target, third)

    def _usable(
        self, battle: Battle, actor: int, offers: Sequence[Offer], is_screened: bool, is_hurt: bool
    ) -> list[Offer]:
        unwanted = (NEVER, IF_STUCK) if self._main in battle.spent else (NEVER,)
        keeps_up = actor in battle.sustaining and not (
            battle.due and (battle.due[0].more or battle.due[0].caught)
        )
        return [
            each
            for each in offers
            if each is not NOTHING_MORE
            and each.routine not in unwanted
            and (is_hurt or not _only_heals(each))
            and (not is_screened or self._reaches_back(each))
            and not (keeps_up and _starts_sustaining(each))
        ]

    def _pick(
        self, offers: Sequence[Offer], enemies: int, due: Due | None, actor: int, target: int
    ) -> Offer | Weighing:
        is_paid = bool(due and (due.more or due.caught))
        dear = [each for each in offers if lasts_the_day(each) and not is_paid and _is_for_enemies(each)]
        free = [each for each in offers if each not in dear]
        most_harm = max([each.mean_harm for each in free] + [Fraction(1)])

        def worth(offer: Offer) -> tuple[bool, bool, bool, Fraction]:
            ability = offer.option and offer.option.ability
            # A turn that the target loses is taken to be worth as much as a turn of its own.
            harm = (offer.mean_harm + offer.hinders * most_harm) * (
                min(ability.area, enemies) if ability else 1
            )
            comes_back = bool(ability and ability.recharge)
            return (
                offer.routine == ALWAYS or bool(due and ability and ability.use == "first" and offer.hinders),
                offer.routine != IF_STUCK,
                comes_back,
                harm / (ability.price if ability else 1),
            )

        best = max(free, key=worth, default=NOTHING_MORE)
        is_urgent, _, comes_back, _ = worth(best)
        if not dear or is_urgent or comes_back:
            return best
        if due:  # what answers a blow takes its lowest slot, and its highest only for a critical hit
            dear = dear[-1:] if due.is_critical else dear[:1] if due.target != NOBODY else dear
        usual_harm = self._support.usual_harm
        return Weighing(best, dear, max(float(most_harm), usual_harm(target)), usual_harm(actor))

    def _reaches_back(self, offer: Offer) -> bool:
        """Only a move whose rule knows of distance can."""
        option = offer.option
        is_whole = option is None or bool(option.at or (option.ability and option.ability.makes))
        return is_whole or option is None or DISTANCE in self._rules.cast.asking(option).names
