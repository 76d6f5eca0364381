"""Whether a slot, or any use that lasts the day, is worth spending now."""

from collections.abc import Sequence
from typing import NamedTuple

from ..scenes import NOTHING_MORE, Offer

#: The hit points of harm that a use must bring over what is free, and a slot for each of its levels.
PRICE = 2
#: A condition that lasts while its caster concentrates is taken to last this many turns.
_SUSTAINED_TURNS = 2


def lasts_the_day(offer: Offer) -> bool:
    return bool(offer.option and offer.option.ability and offer.option.ability.lasts_the_day)


def price_of(offer: Offer) -> int:
    ability = offer.option and offer.option.ability
    return PRICE * max(1, ability.slot) if ability and ability.lasts_the_day else 0


class _Candidate(NamedTuple):
    offer: Offer
    harm: float
    hinders: float
    #: How many it catches. With 0 it is several blows, which can move on from one that drops.
    area: int
    price: float
    #: How much of its cost it takes.
    share: int


class Weighing:
    """Offers that can be told apart only by their targets' hit points, as harm past 0 is wasted."""

    def __init__(self, free: Offer, dear: Sequence[Offer], turn_worth: float, usual_harm: float) -> None:
        """`turn_worth` is the harm that a target's lost turn is as good as."""
        # One that can do little for free has no better use for what it would save.
        scale = min(1, usual_harm / (2 * PRICE))
        self._turn_worth, self._candidates = turn_worth, []
        for offer in (free, *dear):
            ability = offer.option and offer.option.ability
            turns = _SUSTAINED_TURNS if ability and ability.is_sustained else 1
            area = 0 if offer.one_of > 1 or (ability and ability.makes) else ability.area if ability else 1
            harm, hinders = float(offer.mean_harm), float(offer.hinders) * turns
            self._candidates.append(
                _Candidate(
                    offer, harm, hinders, area, price_of(offer) * scale, ability.price if ability else 1
                )
            )

    def best(self, hit_points: Sequence[int]) -> Offer:
        """`hit_points` are the enemies', with the target's first."""
        best, most = NOTHING_MORE, -1.0
        for offer, harm, hinders, area, price, share in self._candidates:
            worth = 0.0
            for left in hit_points[:area] if area else (sum(hit_points),):
                worth += harm + min(hinders * self._turn_worth, (left - harm) / 2) if harm < left else left
            if (worth := (worth - price) / share) > most:
                best, most = offer, worth
        return best
