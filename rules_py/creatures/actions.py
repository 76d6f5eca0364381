"""Reads the traits and actions of a fifth-edition stat block."""

import re
from fractions import Fraction
from typing import NamedTuple

from ..errors import RulesError
from ..language.surroundings import BESIDE
from ..notation import read_dice
from ..notation.reading.attack_lines import attacks_in
from ..notation.reading.text import Text
from .facts import ABILITIES, DAMAGE_TYPES, WEAPON_TYPES, Deed, StatBlock, Weapon, mean_of
from .layout import Entry
from .multiattack import best_turn

ATTACK = re.compile(r"(?i)attack(?: roll)? ?: ?[+-]")
_AMOUNT = r"\d+ ?\((?P<dice>\d+d\d+(?: ?[+-] ?\d+)?)\) (?P<type>[a-z]+) damage"
_ABILITY = rf"(?P<save>{'|'.join(ABILITIES)})"
#: Damage that a save halves or prevents, in the older layout and in the newer.
_SAVES = [
    re.compile(
        rf"(?i)DC (?P<dc>\d+) {_ABILITY} saving throw"
        r"(?:(?: against this magic)?, taking| or take|\. On a failure, a target takes)"
        rf" {_AMOUNT}(?P<rest>.*)"
    ),
    re.compile(rf"(?i){_ABILITY} saving throw ?: ?DC (?P<dc>\d+)[^:]*Failure ?: ?{_AMOUNT}(?P<rest>.*)"),
]
_HALF = re.compile(
    r"(?i)(?: on a failed save)?,? or half as much damage on a successful one"
    r"|success ?: ?half damage(?: only)?"
)
#: Damage that needs more than a creature's action: a victim in its grip, say.
_NEEDS_MORE = re.compile(
    r"(?i)(?<!not )(?:grappled|restrained|charmed|engulfed) by|grappling|condition\b.*failure ?:|\bwall\b"
)
_REGENERATION = re.compile(r"(?i)\bregains (\d+) hit points at the start of (?:each of )?its turns?\b")
_STOPPED_BY = re.compile(r"(?i)\btakes ([a-z, ]+?) damage\b[^.]*(?:doesn't|does not) function")
#: The sentences of that trait that are understood.
_OF_REGENERATION = re.compile(
    r"(?i)at least 1 hit|(?:doesn't|does not) function|dies only|\bregains \d+ hit points at[a-z ]*turns?$"
)
_LENGTH = r"(\d+)[- ]+(?:foot|feet|ft\.?)"
_SHAPE = re.compile(
    rf"(?i){_LENGTH}(?:[- ]+(?:long|radius))?(?:, \d+-foot-wide)? (cone|line|sphere|cube)"
    rf"|\bline [a-z ]*?{_LENGTH} long"
)


class _Save(NamedTuple):
    facts: dict[str, str]
    #: It does more than this damage.
    has_more: bool


class _Strike(NamedTuple):
    weapon: Weapon
    entry: Entry
    damage_types: tuple[str, ...]
    #: Its damage with the type of each part.
    typed_damage: str
    rider: _Save | None
    has_more: bool

    @property
    def is_melee(self) -> bool:
        return bool(re.match(r"(?i)melee", self.entry.text))

    @property
    def harm(self) -> Fraction:
        return self.weapon.mean + (mean_of(self.rider.facts["damage"]) / 2 if self.rider else 0)


def add_entries(block: StatBlock, entries: list[Entry]) -> None:
    strikes = [strike for each in entries if (strike := _strike(each))]
    block.attacks = [strike.weapon for strike in strikes]
    # Without a heading, as in a partial paste, actions stand among the traits.
    own = "actions" if any(each.section == "actions" for each in entries) else "traits"
    actions = [each for each in entries if each.section == own]
    heads = re.search(r"has (\w+) heads", " ".join(each.text for each in entries))
    counted = _add_turn(
        block, [each for each in strikes if each.entry in actions], actions, heads[1] if heads else ""
    )
    counted += _add_blast(block, [each for each in actions if not ATTACK.search(each.text)])
    for entry in entries:
        if entry.name == "Evasion" or entry.name in ("Magic Weapons", "Angelic Weapons", "Hellish Weapons"):
            fact = "evasion" if entry.name == "Evasion" else "magical"
            block.facts[fact], block.missed_without[fact] = "true", entry.name
        elif entry.name == "Regeneration" and _REGENERATION.search(entry.text):
            _add_regeneration(block, entry)
        elif entry.section.startswith(("legendary", "lair", "mythic")):
            block.left_out.append(entry.section.capitalize())
        elif entry not in counted:
            block.left_out.append(entry.name)


def _strike(entry: Entry) -> _Strike | None:
    if not ATTACK.search(entry.text[:60]):
        return None
    try:
        (attack, *_) = attacks_in(Text(entry.text[:400]))
    except (RulesError, ValueError):
        return None
    # Of several damages, the plain one comes first, unless another is marked as the usual case.
    plain = next((text for text, when in attack.damages if when in ("", "otherwise")), None)
    printed = plain or next((text for text, _ in attack.damages), "")
    save = _save(entry.text)
    rider = save if save and save.facts["save"] == "constitution" else None
    try:
        labels = read_dice(printed).labels if printed else ()
    except RulesError:
        printed, labels = "", ()
    has_more = rider.has_more if rider else bool(attack.rest) or len(attack.damages) > 1
    weapon = Weapon(entry.name, attack.bonuses[0].text, _bare(printed))
    typed = read_dice(printed).with_types if printed else "0"
    return _Strike(weapon, entry, tuple(labels), _tight(typed), rider, has_more)


def _tight(damage: str) -> str:
    """Spaces stay only between the parts: 2d6+5 slashing + 1d8 acid."""
    return re.sub(r"(?<=\d) ([+-]) ", r"\1", damage)


def _bare(damage: str) -> str:
    """Without printed averages and words: 2d6+5+1d8 for "12 (2d6 + 5) slashing plus 4 (1d8) acid"."""
    return read_dice(damage).read_as.replace(" ", "") if damage else ""


def _save(text: str) -> _Save | None:
    found = next(filter(None, (pattern.search(text) for pattern in _SAVES)), None)
    if not found or re.match(r" (?:at the|for every|plus)", found["rest"]):
        return None
    rest, halves = _HALF.subn("", found["rest"])
    facts = {
        "damage": found["dice"].replace(" ", ""),
        "type": found["type"].lower(),
        "dc": found["dc"],
        "save": found["save"].lower(),
        "half": "true" if halves or re.search(r"(?i)success.*\bhalf\b", rest) else "false",
    }
    return _Save(facts, bool(rest.strip(" .")))


def _add_turn(block: StatBlock, strikes: list[_Strike], actions: list[Entry], heads: str) -> list[Entry]:
    """Gives the entries that it counts."""
    usable = [each for each in strikes if each.harm and not re.search(r"(?i)recharge|day", each.entry.note)]
    usable = [each for each in usable if not _NEEDS_MORE.search(_target(each.entry))]
    if not usable:
        block.facts |= {"damage": "0", "typed_damage": "0", "attacks": "1"}
        return []
    multiattack = next((each for each in actions if each.name == "Multiattack"), None)
    worth = {each.weapon.name: (each.is_melee, each.harm) for each in usable}
    listed = re.sub(r"as many (.*) as it has heads", rf"{heads} \1", multiattack.text) if multiattack else ""
    turn, is_whole = best_turn(listed, worth)
    made = [
        (next(each for each in usable if each.weapon.name == name), times) for name, times in turn.items()
    ]
    first = max(made, key=lambda each: (bool(each[0].rider), each[0].harm * each[1]))[0]
    lines = block.add_turn(
        [(each.weapon._replace(damage=each.weapon.damage or "0"), times) for each, times in made],
        apart=first.weapon.name if first.rider else "",
    )
    named = {weapon.name: line for weapon, line in lines.items()}
    first = next(each for each in usable if each.weapon.name == next(iter(named)))
    mixed: tuple[str, ...] = ()
    if first.damage_types:
        block.facts["damage_type"] = main = first.damage_types[0]
        others = dict.fromkeys(name for each, _ in made for name in each.damage_types if name != main)
        if others and not {main, *others} <= set(WEAPON_TYPES):
            mixed = (f"Damage types: its {' and '.join(others)} damage counts as {main}",)
            block.left_out += mixed
    if len(set(first.damage_types)) > 1:
        block.facts["typed_damage"] = first.typed_damage
    if first.rider:
        block.facts |= {f"rider_{name}": text for name, text in first.rider.facts.items() if name != "save"}
        block.missed_without["rider_damage"] = f"{first.weapon.name}: the damage after a save"
    block.left_out += [
        f"{each.weapon.name}: its other effects"
        for each, _ in made
        if each.has_more or (each.rider and each is not first)
    ]
    for each in usable:
        _add_strike(block, each, first, (named.get(each.weapon.name, ""), *mixed))
    block.add_multiattack("Multiattack", turn.items())
    if multiattack and first.is_melee:
        _add_volley(block, listed, usable)
    if multiattack is None or sum(turn.values()) == 1:
        return [each.entry for each, _ in made]
    block.left_out += [] if is_whole else ["Multiattack: the rest of it"]
    return [multiattack, *[each.entry for each, _ in made]]


def _ranges(strike: _Strike) -> dict[str, str]:
    found = re.search(r"(?i)\branged? (\d+)(?: ft\.?)?(?: ?/ ?(\d+))?", _target(strike.entry))
    return {"range": found[1], "long_range": found[2] or found[1]} if found else {}


def _shot_name(strike: _Strike) -> str:
    return f"{strike.weapon.name} (ranged)" if strike.is_melee else strike.weapon.name


def _add_strike(block: StatBlock, strike: _Strike, main: _Strike, counts: tuple[str, ...]) -> None:
    """An attack that can be made both ways is two deeds."""
    name, rider, more = strike.weapon.name, strike.rider, f"{strike.weapon.name}: its other effects"
    facts = {"attack": strike.weapon.bonus, "damage": strike.typed_damage}
    if rider:
        facts |= {f"rider_{fact}": text for fact, text in rider.facts.items()}
    elif main.rider:  # or it would take the creature's own
        facts["rider_damage"] = "0"
    deed = Deed(
        name, "melee", facts, (name, more, *counts), (more,) if strike.has_more else (), strike is main
    )
    ranges = _ranges(strike)
    if strike.is_melee or not ranges:
        reach = re.search(r"(?i)\breach (\d+)", _target(strike.entry))
        longer = {"reach": reach[1]} if reach and int(reach[1]) > BESIDE else {}
        block.deeds.append(deed._replace(facts=facts | longer))
    if ranges:
        block.deeds.append(deed._replace(name=_shot_name(strike), sort="ranged", facts=facts | ranges))


def _add_volley(block: StatBlock, multiattack: str, strikes: list[_Strike]) -> None:
    """What its Multiattack comes to from a distance, if it can all be made from there."""
    shots = {each.weapon.name: each for each in strikes if _ranges(each)}
    if shots:
        turn, _ = best_turn(multiattack, {name: (False, each.harm) for name, each in shots.items()})
        block.add_multiattack(
            "Multiattack (ranged)", [(_shot_name(shots[name]), n) for name, n in turn.items()]
        )


def _add_regeneration(block: StatBlock, entry: Entry) -> None:
    amount, stopped = _REGENERATION.search(entry.text), _STOPPED_BY.search(entry.text)
    assert amount is not None
    left_out = [f"{entry.name}: getting up from 0 hit points"] if re.search("dies only", entry.text) else []
    if stopped and (types := [each for each in DAMAGE_TYPES if each in stopped[1].lower()]):
        block.facts["regeneration_stopped_by"] = ", ".join(types)
    if not all(_OF_REGENERATION.search(each) for each in re.split(r"\. (?=[A-Z])", entry.text.rstrip("."))):
        left_out.append(f"{entry.name}: the rest of it")
    block.left_out.append(entry.name)
    block.deeds.append(
        Deed(entry.name, "regeneration", {"amount": amount[1]}, (entry.name,), tuple(left_out))
    )


def _target(entry: Entry) -> str:
    """What an attack says of its target, before its damage."""
    return re.split(r"Hit:|damage", re.sub(r"\(.*?\)", "", entry.text))[0]


def _add_blast(block: StatBlock, actions: list[Entry]) -> list[Entry]:
    """The most harmful action that calls for a save, such as a breath weapon."""
    found = []
    for at, entry in enumerate(actions):
        # The older layout lists a dragon's breaths under one entry, which has the recharge.
        shared = actions[at - 1] if at and actions[at - 1].name == "Breath Weapons" else entry
        recharge = re.fullmatch(r"(?i)recharge (\d)(?:-6)?", shared.note)
        if (
            (save := _save(entry.text))
            and (recharge or not shared.note)
            and not _NEEDS_MORE.search(entry.text)
        ):
            found.append(
                (mean_of(save.facts["damage"]), save, recharge[1] if recharge else "1", entry, shared)
            )
    if not found:
        return []
    _, save, recharges_on, entry, shared = max(found, key=lambda each: each[0])
    block.facts |= {f"blast_{name}": text for name, text in save.facts.items()}
    block.facts["blast_recharge"], block.missed_without["blast_damage"] = recharges_on, entry.name
    block.left_out += [f"{entry.name}: its other effects"] if save.has_more else []
    facts = save.facts | _area(entry.text) | {"damage": f"{save.facts['damage']} {save.facts['type']}"}
    facts |= {} if recharges_on == "1" else {"recharge": recharges_on}
    crowd = f"{entry.name}: catching more than one creature"
    block.left_out += [crowd] if re.search(r"(?i)\beach creature", entry.text) else []
    block.deeds.append(Deed(entry.name, "save", facts, (entry.name, crowd if "area" in facts else "")))
    return [entry, shared]


def _area(text: str) -> dict[str, str]:
    """Its shape and size, and how far it reaches."""
    shape, within = _SHAPE.search(text), re.search(rf"(?i)\bwithin {_LENGTH}", text)
    facts = {"range": within[1]} if within else {}
    if shape:
        size, name = shape[1] or shape[3], (shape[2] or "line").lower()
        facts |= {"area": f"{size} ft {name}"} | ({"range": size} if name in ("cone", "line") else {})
    return facts
