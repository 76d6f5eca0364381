"""What a stat block says, in words that belong to no one game."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from ..errors import RulesError
from ..notation import read_dice

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
WEAPON_TYPES = ("bludgeoning", "piercing", "slashing")
DAMAGE_TYPES = (
    *("acid", "cold", "fire", "force", "lightning", "necrotic", "poison", "psychic", "radiant", "thunder"),
    *WEAPON_TYPES,
)
#: Each with the ability that it falls back on.
SKILLS = {
    "athletics": "strength",
    "acrobatics": "dexterity",
    "sleight_of_hand": "dexterity",
    "stealth": "dexterity",
    "perception": "wisdom",
}
#: What comes before the facts of each sort of attack in a turn. The first sort does the most harm.
ATTACK_PREFIXES = ("", "other_", "third_")
#: The numbers of a caster. A spell that differs in one has it as a fact of its own.
OF_A_CASTER = ("caster_level", "spell_dc", "spell_attack", "spell_modifier")
#: Every fact that a game's `stat_block` can take.
FACTS = (
    *("hp", "ac", "unarmored_ac", "unarmed_dc", "escape_dc", "size", "type", "speed", "initiative", "xp"),
    *ABILITIES,
    *SKILLS,
    *OF_A_CASTER,
    "slots",
    *[f"{ability}_save" for ability in ABILITIES],
    *[prefix + name for prefix in ATTACK_PREFIXES for name in ("attack", "damage", "attacks")],
    *("damage_type", "magical", "resistances", "immunities", "vulnerabilities", "condition_immunities"),
    *[f"{sort}_{name}" for sort in ("rider", "blast") for name in ("damage", "type", "dc", "half")],
    *("blast_save", "blast_recharge", "evasion", "typed_damage", "regeneration_stopped_by"),
    *(
        "features",
        "extra_damage",
        "parry",
        "save_advantages",
        "absorbs",
        "legendary_actions",
        "legendary_resistance",
    ),
)
_RIDER = ("rider_damage", "rider_type", "rider_dc", "rider_half")
_OF_A_HIT = ("attack", "damage", *_RIDER, "critical_extra", "needs", "edge", "largest", "magical")
_OF_A_SAVE = ("damage", "dc", "save", "half", "range", "area", "recharge", "magic")
#: Each sort of deed that a game's `abilities` can take, with its facts.
SORTS = {
    "melee": (*_OF_A_HIT, "reach"),
    "ranged": (*_OF_A_HIT, "range", "long_range"),
    "save": _OF_A_SAVE,
    "affliction": (
        *_OF_A_SAVE,
        *("no_save", "gives", "only_harms", "until", "meanwhile", "each_turn", "push", "once", "only_once"),
        *("needs", "largest", "affects", "holds", "then", "badly", "stubborn", "deepens", "drops"),
        *("or_dexterity", "emboldens", "softens", "corrodes", "blunts", "pits", "webs", "drains", "feeds"),
        *("jinxes", "stabilizes"),
    ),
    "overwhelming": (*_OF_A_SAVE, "up_to", "gives", "kills", "needs"),
    **dict.fromkeys(
        ("healing", "regeneration", "undying", "relentless", "rush", "gullet", "retching", "flurry"),
        ("amount",),
    ),
    **dict.fromkeys(("vanishing", "undead_fortitude", "invisible", "bloodied", "blood_frenzy", "hunter"), ()),
    **dict.fromkeys(("ambush", "watchful", "absorption", "feeding", "unhealing"), ()),
    "boon": ("gives",),
}
#: The keys that name what follows an ability.
RIDERS = ("on_hit", "on_drop")
#: Facts that are keys of any ability, so that no game need list them.
OF_ANY_DEED = ("area", "at", "cost", "price", "uses", "recharge", "shares", *RIDERS, "use", "targets")
#: Facts that a game may do without, and still take the deed.
OPTIONAL = ("attack", *_RIDER, "reach", "range", "long_range", "magic", "dc", "save", "half", "magical")
#: The sort of a deed that is made of others, and its one fact.
MAKES = "makes"
#: The sort of a deed that casts a spell, and the fact that names it. Any game that has the spell takes it.
SPELL = "spell"
#: Facts of a spell: the entry whose uses it shares with others; "cantrip" if it must be one.
POOL, WHICH = "pool", "which"
#: More than any game takes, so that a count such as 999999 is refused and not written out.
_MOST_MADE = 100


class Deed(NamedTuple):
    """One thing that a creature does, which a game may take as an ability or a trait."""

    name: str
    sort: str
    facts: dict[str, str]
    #: The lines that no longer name something as left out once it is taken.
    counts: tuple[str, ...] = ()
    #: It is the attack that the creature's own numbers describe.
    is_main: bool = False


class Weapon(NamedTuple):
    name: str
    bonus: str
    #: Empty if a hit deals none.
    damage: str

    @property
    def mean(self) -> Fraction:
        return mean_of(self.damage)


class StatBlock:
    def __init__(self, name: str) -> None:
        self.name = name
        self.facts: dict[str, str] = {}
        #: Only to be shown, such as its challenge rating.
        self.printed: dict[str, str] = {}
        self.attacks: list[Weapon] = []
        self.deeds: list[Deed] = []
        #: For some facts: what to name as not counted, in a game that doesn't take them.
        self.missed_without: dict[str, str] = {}
        #: What no fact holds.
        self.left_out: list[str] = []
        #: What no deed holds either.
        self.lost: list[str] = []

    def add_turn(self, turn: Iterable[tuple[Weapon, int]], apart: str = "") -> dict[Weapon, str]:
        """The attacks of one turn, each with how often it is made. The one named `apart` comes first.

        Gives each with the line that names it where it is left out, the main attack first.
        """
        lines: dict[Weapon, str] = {}
        alike: dict[tuple[bool, str, str], list[tuple[Weapon, int]]] = {}
        for weapon, times in turn:
            alike.setdefault((weapon.name == apart, weapon.bonus, weapon.damage), []).append((weapon, times))
        harm = {key: (key[0], sum(weapon.mean * times for weapon, times in alike[key])) for key in alike}
        for at, key in enumerate(sorted(alike, key=harm.__getitem__, reverse=True)):
            (_, bonus, damage), group = key, alike[key]
            names = " and ".join(dict.fromkeys(weapon.name for weapon, _ in group))
            lines |= {weapon: names for weapon, _ in group}
            if at >= len(ATTACK_PREFIXES):
                self.left_out.append(names)
                continue
            prefix, times = ATTACK_PREFIXES[at], sum(times for _, times in group)
            found = {"attack": bonus, "damage": damage, "attacks": str(times)}
            self.facts |= {prefix + name: text for name, text in found.items() if text}
            self.missed_without[f"{prefix}damage"] = names
        if "damage" in self.facts:
            self.facts["typed_damage"] = self.facts["damage"]
        return lines

    def add_multiattack(
        self, name: str, turn: Iterable[tuple[str, int]], counts: tuple[str, ...] = ()
    ) -> None:
        """From the names of other deeds, each with how often it is made."""
        made = [each for each, times in turn for _ in range(min(times, _MOST_MADE))]
        if len(made) > 1:
            self.deeds.append(Deed(name, MAKES, {MAKES: ", ".join(made)}, counts))


def riders_of(keys: Mapping[str, str]) -> list[str]:
    return [name for key in RIDERS if key in keys for name in keys[key].split(", ")]


def mean_of(damage: str) -> Fraction:
    try:
        return read_dice(damage).mean
    except RulesError:
        return Fraction(0)


def proficiency(challenge: int) -> int:
    return 2 + max(0, challenge - 1) // 4


def signed(number: int | str) -> str:
    return f"{int(number):+}"


def experience(challenge: str) -> int | None:
    """None for a rating of 0, which is worth 0 or 10, and for one that no table has."""
    whole = (
        *(200, 450, 700, 1_100, 1_800, 2_300, 2_900, 3_900, 5_000, 5_900, 7_200, 8_400, 10_000, 11_500),
        *(13_000, 15_000, 18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000),
        *(90_000, 105_000, 120_000, 135_000, 155_000),
    )
    known = {"1/8": 25, "1/4": 50, "1/2": 100} | {str(at): each for at, each in enumerate(whole, 1)}
    return known.get(challenge)
