"""Reads the traits that change a creature's numbers, or that act by themselves."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from ..facts import DAMAGE_TYPES
from .weightless import is_weightless
from .wording import CONDITION, DICE, NUMBER, TYPE, Line


@dataclass
class Passive:
    facts: dict[str, str] = field(default_factory=dict)
    #: Each sort of trait with its amount, if it has one.
    traits: dict[str, str] = field(default_factory=dict)
    #: The terms on which its attacks have advantage, each with "melee" if it is only for those.
    edges: dict[str, str] = field(default_factory=dict)
    #: Its sentences that say something else.
    rest: list[str] = field(default_factory=list)


Found = re.Match[str]
Handler = Callable[[Passive, Found], object]


def _facts(**facts: str) -> Handler:
    return lambda passive, found: passive.facts.update({k: found.expand(v) for k, v in facts.items()})


def _traits(**traits: str) -> Handler:
    return lambda passive, found: passive.traits.update({k: found.expand(v) for k, v in traits.items()})


def _edge(terms: str) -> Handler:
    return lambda passive, found: passive.edges.update({terms: "melee" * ("melee" in found[0])})


def _both(*handlers: Handler) -> Handler:
    return lambda passive, found: [each(passive, found) for each in handlers]


def _stopped(passive: Passive, found: Found) -> None:
    passive.facts["regeneration_stopped_by"] = ", ".join(each for each in DAMAGE_TYPES if each in found[1])


def _undying(passive: Passive, _: Found) -> None:
    passive.traits |= {"undying": passive.traits["regeneration"]} if "regeneration" in passive.traits else {}


def _steady(passive: Passive, found: Found) -> None:
    passive.facts["save_advantages"] = ", ".join(re.findall(CONDITION, found[0]))


def _nothing(passive: Passive, found: Found) -> None:
    """For a sentence that only spells out the one before it."""


_CONDITIONS = rf"(?:(?:,? or |,? and |, )?(?:knocked )?{CONDITION})+"
_ATTACKS = r"(?:an attack roll|(?:melee )?attack rolls)"
_ALLY_CAN_ACT = r"(?: (?:and (?:the|that) ally|that) (?:isn't|is not) incapacitated)?"
_DASH = r"the dash(?:,? (?:or )?(?:disengage|hide))* action"
_SENTENCES: list[tuple[str, Handler]] = [
    (
        rf"self has advantage on {_ATTACKS} against a creature if (?:at least )?(?:one|an|any)\b[a-z' ]*"
        rf"\ball(?:y|ies) is within 5 ft of (?:it|the \w+|that \w+){_ALLY_CAN_ACT}",
        _facts(features="pack_tactics"),
    ),
    (
        r"self has advantage on saves against spells(?: and other magical effects)?",
        _facts(features="magic_resistance"),
    ),
    (
        r"self has advantage on intelligence, wisdom, and charisma saves against magic",
        _facts(features="cunning"),
    ),
    (
        r"at the start of its turn, self can gain advantage on all melee (?:weapon )?attack rolls"
        r"(?: it makes)?(?: during that turn)?, but attack rolls against it have advantage until[a-z ]+",
        _facts(features="reckless"),
    ),
    (
        r"attack rolls against self (?:are made with|have) disadvantage(?: unless self is incapacitated)?",
        _facts(features="blurred"),
    ),
    (
        r"self can't be frightened while it can see an allied creature within \d+ ft of it",
        _facts(features="steadfast"),
    ),
    (
        rf"once per turn, self can deal an extra ({DICE}) damage to a creature it hits with a weapon attack"
        rf" if that creature is within 5 ft of an ally of self{_ALLY_CAN_ACT}",
        _facts(features="martial_advantage", extra_damage=r"\1"),
    ),
    (
        rf"self deals an extra ({DICE}) damage when it hits a target with a weapon attack and has advantage"
        rf" on the attack roll, or when the target is within 5 ft of an ally of self{_ALLY_CAN_ACT}"
        r"(?: and self doesn't have disadvantage on the attack roll)?",
        _facts(features="sneak_attack", extra_damage=r"\1"),
    ),
    (r"self's weapon attacks are magical(?: and .*\(included in the attacks\))?", _facts(magical="true")),
    (
        r"if self is subjected to .* dexterity save to take only half damage, self instead takes no"
        r" damage[a-z, ]+",
        _facts(evasion="true"),
    ),
    (
        r"it can't use this trait if it is incapacitated"
        r"|to do so, self must see the attacker and be wielding a melee weapon",
        _nothing,
    ),
    (r"self adds (\d+) to its ac against one melee attack that would hit it", _facts(parry=r"\1")),
    (r"trigger: self is hit by a melee attack roll while holding a weapon", _nothing),
    (
        r"response: self adds (\d+) to its ac against that attack, possibly causing it to miss",
        _facts(parry=r"\1"),
    ),
    (r"if self fails a save, it can choose to succeed instead", _facts(legendary_resistance="")),
    (
        r"(?:while it has more than one head, )?self has advantage on"
        rf" (?:wisdom \(perception\) checks and on )?saves against being {_CONDITIONS}"
        r"(?:, and magic can't put self to sleep)?"
        r"|self has advantage on strength and dexterity saves made against effects that would knock it prone",
        _steady,
    ),
    (
        r"self regains (\d+) hp at the start of (?:each of )?its turns?"
        r"(?: if it has at least 1 hp(?: and isn't in sunlight or running water)?)?",
        _traits(regeneration=r"\1"),
    ),
    (
        rf"if self takes ((?:{TYPE},? (?:or )?)+)damage(?: or damage from holy water)?, this trait"
        r" (?:doesn't|does not) function (?:(?:at the start of|on) (?:self's|its) next turn|for a round)",
        _stopped,
    ),
    (r"self dies only if it starts its turn with 0 hp and doesn't regenerate", _undying),
    (
        r"if damage reduces self to 0 hp, it (?:must make|makes) a constitution save .*\b5 ?(?:\+|plus)"
        r" ?the damage taken\)?,? unless the damage is radiant or from a critical hit",
        _both(
            _traits(undead_fortitude=""),
            _facts(features="undead_fortitude", regeneration_stopped_by="radiant"),
        ),
    ),
    (r"on a success(?:ful save)?, self drops to 1 hp instead", _nothing),
    (
        r"if self takes (\d+) damage or less that would reduce it to 0 hp, it is reduced to 1 hp instead",
        _traits(relentless=r"\1"),
    ),
    (
        rf"self has advantage on {_ATTACKS} against any creature that doesn't have all its hp",
        _edge("wounded"),
    ),
    (rf"self has advantage on {_ATTACKS} against any creature grappled by it", _edge("held")),
    (
        rf"while bloodied, self has advantage on {_ATTACKS}"
        rf"|self has advantage on {_ATTACKS} while it is bloodied",
        _edge("bloodied"),
    ),
    (
        rf"while bloodied, self has advantage on {_ATTACKS} and saves",
        _both(_edge("bloodied"), _facts(features="desperate")),
    ),
    (
        rf"during its first turn, self has advantage on {_ATTACKS} against any creature that hasn't"
        r" taken a turn",
        _edge("first"),
    ),
    (r"self is (?:invisible|self condition)|self has self condition", _traits(invisible="")),
    (
        r"(?:as a bonus action, self can move|self moves) up to (half )?its"
        r" speed(?: or burrow speed)?(?: straight)? toward (?:a hostile creature|an enemy)"
        r"(?: that)?(?: it can (?:see|sense))?",
        _traits(rush=r"\1"),
    ),
    (
        rf"whenever self is subjected to ({TYPE}) damage, it"
        r" (?:takes no damage and (?:instead )?)?regains a number of hp equal to[a-z ]+",
        _both(_facts(absorbs=r"\1"), _traits(absorption="")),
    ),
    (r"self can't regain hp or gain temporary hp", _traits(unhealing="")),
    (rf"(?:on each of its turns, )?self can use a bonus action to take {_DASH}", _traits(rush="")),
    (rf"self has {NUMBER} heads", _nothing),
]
_COMPILED = [(re.compile(pattern), handler) for pattern, handler in _SENTENCES]
#: Under one of these titles, a first sentence with the gist of the usual rule is taken for that rule.
_TITLES = {
    "Evasion": (r"\bno damage", {"evasion": "true"}),
    "Magic Weapons": (r"\bmagic", {"magical": "true"}),
    "Pack Tactics": (r"\badvantage.*\b(?:all(?:y|ies)|friend)", {"features": "pack_tactics"}),
    "Magic Resistance": (r"\badvantage.*\b(?:spell|magic)", {"features": "magic_resistance"}),
}
#: Dice or a bonus, which none of those rules has.
_MORE = re.compile(r"\dd\d|\+\d")


def read_passive(line: Line) -> Passive:
    passive = Passive()
    if line.entry.section == "bonus actions" and re.fullmatch(rf"self takes {_DASH}\.", line.text):
        return Passive(traits={"rush": ""})
    for sentence in line.sentences:
        for pattern, handler in _COMPILED:
            if found := pattern.fullmatch(sentence):
                handler(passive, found)
                break
        else:
            passive.rest.append(sentence)
    if not passive.facts and line.name in _TITLES:
        (gist, facts), first = _TITLES[line.name], "".join(passive.rest[:1])
        if not line.sentences or (re.search(gist, first) and not _MORE.search(first)):
            passive.facts, passive.rest = dict(facts), passive.rest[1:]
    if all(map(is_weightless, passive.rest)):
        passive.rest = []
    return passive
