"""Sums up a creature's turn as a few plain numbers, for pages and games that take no abilities."""

from collections import Counter
from fractions import Fraction

from ...notation import read_dice
from ..facts import WEAPON_TYPES, Deed, StatBlock, mean_of
from .deeds import venom_facts
from .multiattack import Part
from .strikes import Strike


def best_turn(turns: list[list[Part]], usable: dict[str, Strike]) -> Counter[str]:
    """The most harmful turn in melee, or else at range."""

    def worth(name: str) -> tuple[bool, Fraction]:
        return usable[name].is_melee, usable[name].harm

    found = [Counter([name]) for name in usable]
    for turn in turns:
        choices = [[name for name in part.names if name in usable] for part in turn]
        found.insert(len(found) - len(usable), Counter(max(names, key=worth) for names in choices if names))
    return max(
        filter(None, found),
        key=lambda turn: (
            any(usable[name].is_melee for name in turn),
            sum(usable[name].harm * times for name, times in turn.items()),
        ),
    )


def add_turn(block: StatBlock, made: list[tuple[Strike, int]]) -> tuple[Strike, dict[str, tuple[str, ...]]]:
    """Gives the main attack, and for each attack the lines that name what these numbers lose of it."""
    first = max(made, key=lambda each: (bool(each[0].venom), each[0].harm * each[1]))[0]
    lines = block.add_turn(
        [
            (each.weapon._replace(name=each.name, damage=each.weapon.damage or "0"), times)
            for each, times in made
        ],
        apart=first.name if first.venom else "",
    )
    main = next(each for each, _ in made if each.name == next(iter(lines)).name)
    types = {each.name: read_dice(each.damage or "0").labels for each, _ in made}
    mixed: tuple[str, ...] = ()
    if types[main.name]:
        block.facts["damage_type"] = usual = types[main.name][0]
        others = dict.fromkeys(name for each in types.values() for name in each if name != usual)
        if others and not {usual, *others} <= set(WEAPON_TYPES):
            mixed = (f"Damage types: its {' and '.join(others)} damage counts as {usual}",)
            block.left_out += mixed
    if len(set(types[main.name])) > 1:
        block.facts["typed_damage"] = main.damage
    if main.venom:
        block.facts |= venom_facts(main.venom)
        block.missed_without["rider_damage"] = f"{main.name}: the damage after a save"
    return main, {weapon.name: (line, *mixed) for weapon, line in lines.items()}


def add_blast(block: StatBlock, deeds: list[Deed]) -> None:
    """The most harmful action that calls for a save, such as a breath weapon."""
    limited = {"needs", "uses", "at", "cost"}
    blasts = [
        each for each in deeds if {"damage", "dc"} <= each.facts.keys() and not limited & each.facts.keys()
    ]
    blasts = [each for each in blasts if len(each.facts["damage"].split()) == 2]
    if not blasts:
        return
    blast = max(blasts, key=lambda each: mean_of(each.facts["damage"]))
    owner = next((each for each in deeds if each.name == blast.facts.get("shares")), blast)
    dice, kind = blast.facts["damage"].split()
    facts = {"damage": dice, "type": kind, "dc": blast.facts["dc"], "save": blast.facts["save"]}
    facts |= {"half": blast.facts.get("half", "false"), "recharge": owner.facts.get("recharge", "1")}
    block.facts |= {f"blast_{name}": text for name, text in facts.items()}
    block.missed_without["blast_damage"] = blast.name
    block.left_out.remove(blast.name)
    lost = [f"{blast.name}: catching more than one creature"] * ("area" in blast.facts)
    lost += [f"{blast.name}: what else a failed save brings"] * (blast.sort != "save")
    block.left_out += lost
    block.deeds[block.deeds.index(blast)] = blast._replace(counts=(*blast.counts, *lost))
