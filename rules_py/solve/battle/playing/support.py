"""What a creature's routine does before it harms anyone: it heals, and opens with what lasts."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from ....language.battles import NEVER
from ....language.seats import YOU
from ....language.surroundings import BESIDE
from ..creature.sheets import AN_ALLY, Option, Sheet, main_cost
from ..rules import Pick, Rules
from ..scenes import NOTHING_MORE, Offer
from ..state import Battle, Due
from .thrift import lasts_the_day, price_of

#: What lasts the day opens only a fight whose enemies will stand this many rounds of its side's free attacks.
_ROUNDS_WORTH_OPENING = 1.5


class Support:
    def __init__(self, rules: Rules, enemy_for: Callable[[Battle, int], int]) -> None:
        """`enemy_for` gives the one that a creature would attack."""
        self._rules, self._enemy_for, self._main = rules, enemy_for, main_cost(rules.cast.page.ruleset)
        self.usual_harm, self._openers = cache(self._usual_harm), cache(self._usable_openers)
        self._first = {sheet: self._played(sheet, "first") for sheet in rules.sheets}
        self._when_hurt = {sheet: self._played(sheet, "hurt") for sheet in rules.sheets}
        self._for_the_dropped = {sheet: self._healing_others(sheet) for sheet in rules.sheets}
        #: The sheets that have any of this to think of.
        self.concerns = {sheet for sheet in rules.sheets if sheet.helps_allies or self._first[sheet]}

    def _played(self, sheet: Sheet, use: str) -> tuple[str, ...]:
        return tuple([name for name in sheet.on_turn if sheet.options[name].use == use])

    def _healing_others(self, sheet: Sheet) -> tuple[str, ...]:
        """A foe that drops is dead, so only the party has any."""
        options = [sheet.options[name] for name in sheet.on_turn if sheet.side == YOU]
        asking = self._rules.cast.asking
        return tuple(
            [each.name for each in options if each.can_be_aimed_at(AN_ALLY) and asking(each).effects.can_heal]
        )

    def is_hurt(self, battle: Battle, who: int) -> bool:
        return 2 * battle.hp[who] <= self._rules.cast.full[who]

    def step(self, battle: Battle, actor: int) -> Pick | None:
        rules, sheet = self._rules, self._rules.sheets[actor]
        if battle.fallen and sheet.usable(self._for_the_dropped[sheet], battle.states[actor].spent):
            dropped = [ally for ally in rules.allies(battle, actor) if battle.hp[ally] <= 0]
            dropped = [ally for ally in dropped if self._could_fight_on(battle, ally)]
            for ally in dropped:
                if step := self.healing(battle, ally, len(dropped)):
                    return step
        if self._when_hurt[sheet] and (
            names := sheet.usable(self._when_hurt[sheet], battle.states[actor].spent)
        ):
            hurt = [ally for ally in battle.standing[sheet.side] if self.is_hurt(battle, ally)]
            for ally in sorted(hurt, key=battle.hp.__getitem__):
                if step := self.healing(battle, ally, len(hurt), names):
                    return step
        return self._opening(battle, actor) if self._first[sheet] else None

    def _could_fight_on(self, battle: Battle, ally: int) -> bool:
        """Nobody heals one who would lie helpless for the rest of the fight."""
        marks = battle.states[ally].marks
        endless = {"never", *[mark.key for mark in marks if mark.until == "never"]}
        lasting = tuple([mark for mark in marks if mark.until in endless])
        return self._rules.cast.can_act(self._rules.sheets[ally], lasting)

    def healing(self, battle: Battle, ally: int, needy: int, names: Sequence[str] = ()) -> Pick | None:
        """It reaches as many of the needy as it can, then keeps its action, and then its dearer slots."""

        def rank(offer: Offer) -> tuple[int, bool, int, float]:
            assert offer.option is not None
            reached = min(needy, offer.option.ability.area if offer.option.ability else 1)
            return -reached, offer.option.cost == self._main, price_of(offer), float(offer.mean_harm)

        offers = [
            each
            for each in self._rules.moves(battle, ally)
            if each.mean_harm < 0 and each.routine != NEVER and (not names or each.name in names)
        ]
        return Pick(min(offers, key=rank), ally) if offers else None

    def when_due(self, battle: Battle, due: Due) -> Pick:
        """The next ally for something that helps several."""
        rules = self._rules
        option = rules.sheets[due.actor].options[due.names[0]]
        for ally in self._by_need(battle, option, rules.targets(battle, due)):
            if (offer := rules.moves(battle, ally)[0]).name and offer.routine != NEVER:
                return Pick(offer, ally)
        return Pick(NOTHING_MORE, due.actor)

    def _by_need(self, battle: Battle, option: Option, allies: Iterable[int]) -> list[int]:
        """Healing goes first to whoever has least, and anything else to whoever hits hardest."""
        if self._rules.cast.asking(option).effects.can_heal:
            return sorted(allies, key=battle.hp.__getitem__)
        return sorted([each for each in allies if battle.hp[each] > 0], key=self.usual_harm, reverse=True)

    def _usable_openers(self, sheet: Sheet, spent: tuple[str, ...], is_sustaining: bool) -> list[Option]:
        """Each with its lowest slot. Only what goes on doing harm while it concentrates gets the highest."""
        found: dict[str, Option] = {}
        for option in map(sheet.options.__getitem__, sheet.usable(self._first[sheet], spent)):
            ability = option.ability
            assert ability is not None
            if is_sustaining and ability.is_sustained and ability.is_cast:
                continue
            goes_on = ability.is_sustained and ability.casting and ability.casting.lasts
            if goes_on or ability.listed_as not in found:
                found[ability.listed_as] = option
        return list(found.values())

    def _opening(self, battle: Battle, actor: int) -> Pick | None:
        rules, sheet = self._rules, self._rules.sheets[actor]
        for option in self._openers(sheet, battle.states[actor].spent, actor in battle.sustaining):
            assert option.ability is not None
            if option.cost in battle.spent or option.name in battle.spent:
                continue
            if option.ability.lasts_the_day and not self._will_last(battle, sheet.side):
                continue
            targets = (
                self._by_need(battle, option, battle.standing[sheet.side])
                if option.helps_ally
                else [self._enemy_for(battle, actor)]
            )
            for target in targets:
                if option.can_be_aimed_at(rules.whom(actor, target)):
                    for offer in rules.moves(battle, target):
                        if offer.option is option and offer.routine != NEVER:
                            return Pick(offer, target)
        return None

    def _will_last(self, battle: Battle, side: int) -> bool:
        left = sum([battle.hp[each] for each in battle.standing[1 - side]])
        return left >= _ROUNDS_WORTH_OPENING * sum(map(self.usual_harm, battle.standing[side]))

    def _usual_harm(self, who: int) -> float:
        """Of its best move that costs nothing of the day, against the first enemy that it can reach."""
        rules = self._rules
        battle = rules.entered((who,), BESIDE)
        for enemy in rules.enemies(battle, who):
            offers = [each for each in rules.moves(battle, enemy) if each.routine != NEVER]
            if most := max([each.mean_harm for each in offers if not lasts_the_day(each)], default=0):
                return float(most)
        return 0.0
