"""Reads a creature's abilities and traits: each is one of the game's actions, with its slots filled."""

import re
from collections.abc import Container, Mapping
from math import ceil
from typing import Any, NamedTuple, get_args

from ....errors import InputError, RulesError, quote, suggest
from ....language.battles import FREE, WHOLE_TURN
from ....language.inputs import as_text, entries_in, read_inputs, read_value
from ....language.model import Action, Input, Moment, Ruleset
from ....language.seats import side_of
from .spells import SPELL, Casting, Written, slots_for_the_fight, written_out

MAX_ABILITIES = 60
MAX_PARTS = 20
#: Among what a creature has spent, this comes before the level of a slot.
SLOT_NAME = "slot:"
#: A spent ability comes back when this die shows its `recharge` or more.
RECHARGE_DIE = 6
#: What any ability may have beside its action's slots.
COUNTS = {
    "uses": Input(label="Uses a day", type="number", min=0, max=100, optional=True),
    "recharge": Input(
        label=f"Comes back on a d{RECHARGE_DIE} of", type="number", min=1, max=RECHARGE_DIE, optional=True
    ),
    "spent": Input(label="Uses spent", type="number", min=0, max=100, optional=True),
    "regains": Input(label="Uses that a rest brings back", type="number", min=1, max=100, optional=True),
    "price": Input(label="How much of its cost it takes", type="number", min=1, max=20, optional=True),
}
#: How an ability is played when nobody chooses, each as the end of a sentence.
USES = {
    "best": "when it does the most",
    "first": "as soon as it can",
    "hurt": "at half hit points",
    "critical": "only on a critical hit",
    "never": "never",
}
SELF, OTHERS, FALLEN = "self", "others", "fallen"
#: What any ability may pick from.
CHOICES = {
    "use": Input(label="It is played", type="choice", options=USES),
    "targets": Input(
        label="Whom it may be aimed at",
        type="choice",
        options={
            "any": "Anyone",
            SELF: "Only its user",
            OTHERS: "Only others",
            FALLEN: "Anyone, even a foe that its hit has dropped",
        },
    ),
}
KEYS = (
    "action",
    "makes",
    "cost",
    "area",
    "at",
    "on_hit",
    "on_drop",
    "shares",
    "outcome",
    "readies",
    "after",
    "back",
    *COUNTS,
    *CHOICES,
)
#: The area of what is centred on its user.
EVERY_ENEMY, _CROWD = "all", 1_000


class Ability(NamedTuple):
    name: str
    #: None for one that `makes` others.
    action: Action | None
    #: By input.
    filled: Mapping[str, Any] = {}
    #: For each thing that it makes, the abilities to pick from.
    parts: tuple[tuple[str, ...], ...] = ()
    cost: str = ""
    #: How many enemies it catches.
    area: int = 1
    uses: int | None = None
    recharge: int | None = None
    spent: int = 0
    price: int = 1
    #: It is used at this moment, and not on its creature's turn.
    at: str = ""
    #: The abilities that follow when it hits.
    on_hit: tuple[str, ...] = ()
    #: Those that follow when it drops its target.
    on_drop: tuple[str, ...] = ()
    #: The ability whose uses it spends, as a dragon's second breath does.
    shares: str = ""
    use: str = "best"
    targets: str = "any"
    #: For a hit: the chance of the other action that counts as one, if not the usual.
    outcome: str = ""
    #: The condition that its creature has for as long as it can use this.
    readies: str = ""
    #: The action that its creature must have taken in this turn.
    after: str = ""
    #: The rest that brings its uses back, beside a full one. And how many, if not all.
    back: str = ""
    regains: int | None = None
    casting: Casting | None = None

    @property
    def listed_as(self) -> str:
        return self.casting.name if self.casting else self.name

    @property
    def riders(self) -> tuple[str, ...]:
        return (*self.on_hit, *self.on_drop)

    @property
    def slot(self) -> int:
        """The level of the slot that it spends, or 0."""
        return self.casting.level if self.casting and self.casting.takes_slot else 0

    @property
    def spends(self) -> str:
        return slot_name(self.slot) if self.slot else self.shares or self.name

    @property
    def is_sustained(self) -> bool:
        return bool(self.casting and self.casting.is_sustained)

    @property
    def is_cast(self) -> bool:
        """It is the casting of a spell, and not what follows from one."""
        return bool(self.casting and not (self.casting.is_part or self.casting.during))

    @property
    def lasts_the_day(self) -> bool:
        return self.uses is not None and not self.recharge

    @property
    def makes(self) -> tuple[str, ...]:
        return tuple([choices[0] for choices in self.parts])

    @property
    def limit(self) -> int | None:
        return 1 if self.uses is None and self.recharge else self.uses


def slot_name(level: int) -> str:
    return f"{SLOT_NAME}{level}"


def slots_of(ruleset: Ruleset, action: Action) -> dict[str, str]:
    """Each slot with its input. Unless the action lists them, they are the numbers of whoever takes it."""
    if action.slots:
        return {slot: name for slot, name in action.slots.items() if name in action.inputs}
    return {
        seat.key: name
        for name, spec in action.inputs.items()
        if (seat := side_of(name, spec)) and seat.side == "you" and name not in ruleset.state
        if not spec.means and (spec.type != "flag" or spec.belongs_to)
    }


def trait_slots(ruleset: Ruleset, action: Action) -> dict[str, str]:
    return {name: name for name in action.inputs if name not in ruleset.inputs and "." not in name}


def read_abilities(
    ruleset: Ruleset, text: str, usable: Mapping[str, Action], numbers: Mapping[str, Any] = {}
) -> list[Ability]:
    """`usable` has the actions that the battle can follow. Spells take the creature's `numbers`."""
    listed, found = _listed(text, "abilities"), dict[str, Ability]()
    for name, keys in listed.items():
        try:
            written = [Written(name, keys)]
            if SPELL in keys:
                written = written_out(
                    ruleset, name, keys, numbers, slots_for_the_fight(ruleset, listed, numbers)
                )
            names = {*listed, *[one.name for one in written]}
            for one in written:
                found[one.name] = _ability(ruleset, one.name, one.keys, usable, names)._replace(
                    casting=one.casting
                )
        except RulesError as error:
            raise RulesError(f"The ability {quote(name)}: {error}") from None
    for each in found.values():
        if each.shares:
            owner = found.get(each.shares)
            if owner is None or owner.shares or owner.limit is None:
                raise RulesError(
                    f"The ability {quote(each.name)} shares the uses of {quote(each.shares)}, which"
                    " is not one "
                    "of its creature's abilities with uses of its own."
                )
            found[each.name] = each._replace(uses=owner.uses, recharge=owner.recharge)
        for part in (*[name for choices in each.parts for name in choices], *each.riders):
            # A spell of several rays counts as one thing.
            is_many = part in found and found[part].makes and (part in each.riders or not found[part].casting)
            if part not in found or is_many or _goes_on(each, found[part]):
                plain = [name for name, other in found.items() if not other.makes]
                raise RulesError(
                    f"The ability {quote(each.name)} makes {quote(part)}, which is not one of its creature's "
                    f"single abilities. {suggest(part, plain) if plain else ''}".strip()
                )
    for name in [name for each in found.values() for name in each.on_drop]:
        if found[name].targets in (SELF, OTHERS):
            raise RulesError(f"The ability {quote(name)} follows a drop, so it is aimed at whoever dropped.")
        found[name] = found[name]._replace(targets=FALLEN)
    parts = {part for each in found.values() for part in each.makes}
    for each in found.values():
        if each.action and each.action.targets == "ally" and each.name in parts:
            raise RulesError(f"The ability {quote(each.name)} helps an ally, so it can't be a part.")
    return list(found.values())


def _goes_on(ability: Ability, rider: Ability) -> bool:
    """A hit, its rider and what that drops: no chain is longer, so none can circle."""
    if rider.name in ability.on_drop:
        return bool(rider.riders)
    return rider.name in ability.on_hit and bool(rider.on_hit)


def read_traits(ruleset: Ruleset, text: str, *, is_party: bool = False) -> dict[str, Mapping[str, Any]]:
    """Each trait that a creature has, in the game's order, with the inputs that it fills."""
    written, found = _listed(text, "traits"), dict[str, Mapping[str, Any]]()
    for name in written.keys() - ruleset.traits.keys():
        advice = suggest(name, ruleset.traits) if ruleset.traits else ""
        raise RulesError(f"The game has no trait {quote(name)}. {advice}".strip())
    for name, trait in ruleset.traits.items():
        if trait.action and (trait.everyone or (trait.party and is_party) or name in written):
            try:
                found[name] = _filled(trait.action, trait_slots(ruleset, trait.action), written.get(name, {}))
            except RulesError as error:
                raise RulesError(f"The trait {quote(name)}: {error}") from None
    return found


def _listed(text: str, what: str) -> dict[str, dict[str, str]]:
    """Without the keys that were left empty."""
    entries = entries_in(text)
    if len(entries) > MAX_ABILITIES:
        raise RulesError(f"That is {len(entries)} {what}; the limit is {MAX_ABILITIES}.")
    for name, keys in entries.items():
        if not isinstance(keys, dict):
            raise RulesError(f"Among its {what}, {quote(name)} has no keys of its own.")
    return {
        name: {key: as_text(value) for key, value in keys.items() if as_text(value).strip()}
        for name, keys in entries.items()
    }


def _ability(
    ruleset: Ruleset, name: str, keys: dict[str, str], usable: Mapping[str, Action], names: Container[str]
) -> Ability:
    cost, costs = keys.get("cost", ""), [*ruleset.turn, WHOLE_TURN, FREE]
    if cost and cost not in costs:
        raise RulesError(f"{quote(cost)} is not a cost in this game. {suggest(cost, costs)}")
    counts = _read(COUNTS, {key: keys.get(key, "") for key in COUNTS})
    if (at := keys.get("at", "")) and at not in get_args(Moment):
        raise RulesError(f"{quote(at)} is not a moment. {suggest(at, get_args(Moment))}")
    plain = Ability(name, None, cost=cost, uses=counts["uses"], recharge=counts["recharge"], at=at)
    plain = plain._replace(spent=counts["spent"] or 0, price=counts["price"] or 1)
    plain = plain._replace(on_hit=_names(keys.get("on_hit", "")), on_drop=_names(keys.get("on_drop", "")))
    if (readies := keys.get("readies", "")) and f"you.{readies}" not in ruleset.state:
        raise RulesError(f"{quote(readies)} is not one of the game's conditions.")
    plain = plain._replace(shares=keys.get("shares", ""), outcome=keys.get("outcome", ""), readies=readies)
    if (after := keys.get("after", "")) and after not in ruleset.actions:
        raise RulesError(f"There is no action {quote(after)} for it to come after.")
    if (back := keys.get("back", "")) and back not in ruleset.rests:
        raise RulesError(f"The game has no rest {quote(back)}. {suggest(back, ruleset.rests)}")
    plain = plain._replace(
        back=back,
        regains=counts["regains"],
        after=after,
        **_read(CHOICES, {key: keys[key] for key in CHOICES if key in keys}),
    )
    if "makes" in keys:
        makes = _names(keys["makes"])
        if not 0 < len(makes) <= MAX_PARTS:
            raise RulesError(f"It can make 1 to {MAX_PARTS} others.")
        parts = [(each,) if each in names else _names(each.replace(" or ", ",")) for each in makes]
        return plain._replace(parts=tuple(parts))
    if (action := usable.get(keys.get("action", ""))) is None:
        raise RulesError(f"It needs an “action” that has effects. {suggest(keys.get('action', ''), usable)}")
    filled = _filled(action, slots_of(ruleset, action), {k: v for k, v in keys.items() if k not in KEYS})
    return plain._replace(action=action, filled=filled, area=_area(ruleset, keys.get("area", "1")))


def _names(text: str) -> tuple[str, ...]:
    return tuple([each.strip() for each in text.split(",") if each.strip()])


def _read(specs: Mapping[str, Input], typed: Mapping[str, str]) -> dict[str, Any]:
    try:
        return read_inputs(specs, typed)
    except InputError as error:
        key, fault = next(iter(error.faults.items()))
        raise RulesError(f"its {quote(key)} can't be used. {fault}") from None


def _filled(action: Action, slots: Mapping[str, str], typed: Mapping[str, str]) -> dict[str, Any]:
    values = _read({slot: action.inputs[name] for slot, name in slots.items()}, typed)
    return {slots[slot]: value for slot, value in values.items()}


def _area(ruleset: Ruleset, text: str) -> int:
    """From a count of enemies, or a size and one of the game's shapes."""
    if text.strip().lower() == EVERY_ENEMY:
        return _CROWD
    size = re.search(r"\d{1,6}", text)
    shapes = [shape for shape in ruleset.areas if shape in text.lower()]
    if size and len(shapes) == 1:
        return max(1, ceil(int(size[0]) / max(1, ruleset.areas[shapes[0]])))
    if text.strip().isdecimal():
        return int(read_value(Input(label="", type="number", min=1), text))
    sized = "".join(f", or a size and a shape such as “30 ft {shape}”" for shape in list(ruleset.areas)[:1])
    raise RulesError(f"its area is {quote(text)}. Expected a number of enemies, or “{EVERY_ENEMY}”{sized}.")
