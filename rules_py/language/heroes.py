"""What a rule file says of spells, ready-made heroes and rests. Their {braces} hold formulas."""

from dataclasses import field
from typing import Literal

from ..records import record
from .prose import Prose

#: An ability's keys, as a creature would have them.
Keys = dict[str, str]


@record
class Spell:
    """Abilities that any creature can have by one name. Its formulas use `slot` and the caster's numbers."""

    level: int
    text: Prose = ""
    #: The heroes that may pick it.
    classes: tuple[str, ...] = ()
    #: Words for a hero's `spell_keys` to ask about, such as its school.
    tags: tuple[str, ...] = ()
    concentration: bool = False
    does: Keys
    #: A formula for how often it does that, each time at a target of its own choice.
    times: str = ""
    #: What follows when it hits.
    on_hit: Keys = field(default_factory=dict)
    #: What its caster can do for as long as it lasts.
    again: Keys = field(default_factory=dict)


@record
class Choice:
    """Something of a hero that its player may change. It starts as the hero's value of the same name."""

    label: str
    type: Literal["number", "option", "spells"] = "option"
    min: int = 0
    max: int = 100
    #: By label: the formulas that each option gives the names `CHOICE.KEY`.
    options: dict[str, Keys] = field(default_factory=dict)
    #: The same, where an option leaves a key out.
    usual: Keys = field(default_factory=dict)
    #: A formula for whether a hero has this choice.
    when: str = "true"


@record
class Hero:
    """How one ready-made creature is worked out from its level and its player's choices."""

    summary: str = ""
    #: It comes at levels from 1 to this. With 0 it has no level.
    levels: int = 0
    side: Literal["party", "foes"] = "party"
    #: Named formulas.
    values: Keys = field(default_factory=dict)
    numbers: Keys = field(default_factory=dict)
    #: Each may have a formula `when`.
    abilities: dict[str, Keys] = field(default_factory=dict)
    traits: dict[str, Keys] = field(default_factory=dict)
    #: Those that it starts with, once it can cast them.
    spells: tuple[str, ...] = ()
    #: Keys for each of its spells. Their formulas may also use `spell.name`, `spell.level` and `spell.tags`.
    spell_keys: Keys = field(default_factory=dict)
    #: What the odds leave out, each with a formula for when it has that.
    not_counted: Keys = field(default_factory=dict)


@record
class Sides:
    """An encounter's creatures by name, as in "fighter 5" or "4 goblin"."""

    party: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()


@record
class Heroes:
    """A game's ready-made creatures."""

    #: What the list of them is called.
    title: str = "Ready-made"
    choices: dict[str, Choice] = field(default_factory=dict)
    #: What all of them have, unless they say otherwise.
    common: Hero = field(default_factory=Hero)
    #: By name.
    each: dict[str, Hero] = field(default_factory=dict)
    #: What Encounter shows while the table is empty.
    example: Sides = field(default_factory=Sides)


@record
class Rest:
    """What a party gets back between two fights. Its formulas use the numbers of whoever rests."""

    label: str
    #: All hit points, uses and slots.
    full: bool = False
    #: What one healing gives, and how many a creature has between full rests.
    heals: str = "0"
    times: str = "0"
    #: Whether its slots come back.
    slots: str = "false"
