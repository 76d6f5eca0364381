"""Finds the bonus to hit and the damage in a whole attack, by the shape that games print it in."""

import re
from contextlib import suppress
from typing import NamedTuple

from rules_py.errors import Reading, RulesError, quote, with_readings

from .parser import Parser
from .text import Text
from .words import DAMAGE_TYPES
from .wrappers import unwrap

_BONUS = r"[+-] ?\d{1,3}(?!\d|\s?d\d)"
_DICE = r"\d*d(?:\d+|%|f\b)"
_LABEL = r" ?\[[^\[\]]*\]"
_TYPES = "|".join(sorted(DAMAGE_TYPES))
#: Names of dice that are added to a roll to hit, and not to its damage.
_AIDS = "bless|bane|guidance|bardic|inspiration"
#: More of the roll to hit, straight after the bonus: "+ 1d4 bless", "with advantage".
_MODIFIER = (
    rf" ?(?:[+-]|plus|minus) ?(?:{_DICE}|\d+\b(?! ?\())(?: (?:{_AIDS}))*|{_LABEL}"
    r"|,? (?:with |at )?(?:dis)?adv(?:antage)?\b(?! (?:if|when|while|against))"
)
#: Dice with no brackets may as well be added to the bonus, unless they have a number or a type, or follow a
#: comma. A d20, a lone d4 and advantage all belong to the roll to hit.
_BEFORE_PLAIN_DAMAGE = (
    rf"(?: ?[,;/] ?| (?:for )?(?={_DICE}(?: ?[+-] ?\d| (?:{_TYPES}))))"
    rf"(?={_DICE})(?!\d*d(?:20|100)|1?d4$|.*\b(?:{_AIDS}|(?:dis)?adv))"
)
#: What follows the bonus in older games and in notes: "melee (1d8)", "(agile), Damage 1d8" or ", 1d8+3".
_UP_TO_DICE = (
    rf"(?: [a-z]+){{0,2}} ?\((?={_DICE}(?!\d* (?:{_AIDS})))|[^.;]{{0,60}}?\b(?:damage|dmg):? (?={_DICE})"
    rf"|{_BEFORE_PLAIN_DAMAGE}"
)
#: A bonus is the head of an attack if it is `named`, is `to_hit`, or leads straight to dice.
_HEAD = re.compile(
    rf"(?i)(?P<named>attack(?: roll)? ?: ?)?(?P<bonus>{_BONUS})(?P<more>(?:/[+-]?\d{{1,3}}(?!\d*d\d))*)"
    r"(?P<to_hit> to hit|(?=[,. ]*(?:reach \d|range \d|hit:)))?"
    rf"(?P<modifiers>(?:{_MODIFIER})*)(?P<old>{_UP_TO_DICE})?"
)
#: These find only where a roll starts and ends. The parser reads it, or refuses it.
_OPERAND = rf"(?:(?:max|min)?\((?:[^()]|\([^()]*\))*\)|d?[\d%][a-z\d!<>=%]*)(?:{_LABEL})?"
_OPERATOR = r" ?(?:[-+*x]|/(?= ?[234]\b(?!-))) ?"  # other slashes lead to a critical range: "1d6/19-20"
_ROLL_START = rf"(?<![/\w])(?<!reach )(?<!range )(?=(?:\(|max|min|\d+ ?[-+*x] ?)*{_DICE})"
#: One amount of damage: "7 (1d8 + 3)", "1d8+3" or "1", and the words for its type.
_AMOUNT = re.compile(
    rf"(?i)(?:(?P<printed>\d+ ?\( ?{_DICE}[^()]*\))"
    rf"|(?P<dice>{_ROLL_START}{_OPERAND}(?:{_OPERATOR}{_OPERAND})*)"
    r"|(?P<flat>\d+)(?=(?: [a-z]+){0,2} damage))"
    r"(?P<words>(?:,? (?!plus|if|and|on|with)[a-z]+){0,8}? damage"
    rf"|(?: (?:{_TYPES}|sneak attack|sneak)\b)*)\)?"
)
_PLUS = re.compile(r"(?i)[,-]? ?(?:plus|and|\+) ?(?:an? (?:extra|additional) )?")
_OR = re.compile(rf"(?i)[ ,-]*or |, (?=\d+ ?\()| ?\((?:or |versatile:? )?(?={_DICE})")
_CONDITION = re.compile(
    r"(?i),? (?:if|when|while|with|in|against|on|to|at|using|for|vs)\b[^.,;]*?(?=[,.;]|[ -]or \d|-plus|$)"
)
#: A condition that the player can't know of beforehand, so it is no choice.
_LEFT_TO_CHANCE = re.compile(r"(?i),? (?:on|if|when)\b[^.,;]*?\b(?:crit|natural 20|fail|sav(?:e|ing)\b)")
_BEFORE_DAMAGE = re.compile(
    r"(?i).*?\bhit ?: ?(?:the target takes )?"
    rf"|(?:(?!saving|\bdc\b|damage:? [a-z]).)*?(?={_ROLL_START}|\b(?:\d+ ?\(|\d+ [a-z]+ damage))"
)
_CLAUSE_END = re.compile(r"\. [A-Z]|,? and the ")
_OTHER_BONUS = re.compile(rf" ?\((?:({_BONUS})(?: to hit)?|([+-] ?{_DICE})) ?([^()]*)\)")
_NEXT_NAME = re.compile(r"(?i)(?:[,;]|\band|\bor) [\w ]{0,40}[a-z] $")
_SEVERAL = re.compile(r"(?i)\b(?:two|three|four|five|six|[2-9]|1\d)x? [a-z]")
#: A clause between the bonus and the damage that bears on the roll to hit, or on the damage.
_ON_HITTING = re.compile(rf"(?i)[^,.;()]*(?:advantage|{_DICE}|[+-]\d)[^,.;()]*")
_ON_DAMAGE = re.compile(r"(?i)\b(?:half|double|twice|triple|max|maximum|crit|critical)\b[^,.;()]*$")


class Attack(NamedTuple):
    #: Each with the words that say when it applies.
    bonuses: list[Reading]
    damages: list[Reading]
    #: What stands in front of the bonus.
    name: str
    #: What is left out that may bear on the roll to hit, and what follows the damage.
    beside_bonus: str
    rest: str
    #: The text would read as plain dice too, but wrongly: "+7 (1d8+3)" is no printed average.
    looks_like_an_average: bool


def attacks_in(source: Text) -> list[Attack]:
    """Empty unless the text has the shape of an attack."""
    line = _tidied(source.cased)
    heads = [
        head for head in _HEAD.finditer(line) if head["named"] or head["old"] or head["to_hit"] is not None
    ]
    if not heads or re.search(rf"\b{_DICE}|\d ?\(", line[: heads[0].start()], re.IGNORECASE):
        return []
    first = heads[0]
    if not re.search(r"(?i)\d|target|creature|hit:|^[ .]*$", line[first.end() :]):
        return []  # a bonus, with words that may change it
    # A sign before brackets may also add more damage, so a further attack needs a name of its own.
    later = [
        head
        for head in heads[1:]
        if head["named"] or (head["old"] and _NEXT_NAME.search(line, 0, head.start()))
    ]
    heads = [first, *later]
    ends = [*[head.start() for head in heads[1:]], len(line)]
    return [_attack(head, line[:end]) for head, end in zip(heads, ends, strict=True)]


def _tidied(text: str) -> str:
    """Without Markdown, the tags of rules sites, or the line breaks of a PDF."""
    text = re.sub(r"\{@hit (\d)", r"{@hit +\1", text).replace("{@h}", "Hit: ")
    text = re.sub(r"\{@\w+ ([^{}|]*)[^{}]*\}", r"\1", text)
    text = re.sub(r"(?P<times>[\d)](?:\*| \* )(?=[\d(]))|[_`*]|^ *>", r"\g<times>", text)
    # A magic weapon's own bonus is part of its name: "Axe +1 +7, 1d8+4".
    text = re.sub(rf"(?i)(?<=[a-z]) \+[1-3](?= {_BONUS}(?:[,;/] ?| ){_DICE})", "", text)
    return " ".join(re.sub(r"(?<=[a-z])- +(?=[a-z])", "", text).split())


def _attack(head: re.Match[str], line: str) -> Attack:
    bonus, modifiers = head["bonus"].replace(" ", ""), head["modifiers"]
    bonuses = [Reading(bonus + modifiers, "")]
    bonuses += [
        Reading(f"{int(each):+}{modifiers}", "a later attack") for each in head["more"].split("/")[1:]
    ]
    after_bonus = head.end("modifiers")
    if other := _OTHER_BONUS.match(line, after_bonus):
        bonuses.append(
            Reading(f"{other[1]}{modifiers}" if other[1] else f"{bonus}{modifiers} {other[2]}", other[3])
        )
        after_bonus = other.end()
    lead = None if head["old"] else _BEFORE_DAMAGE.match(line, after_bonus)
    start = lead.end() if lead else max(after_bonus, head.end())
    damages, end = _plain_damage(line, start) or _damages(line, start)
    between, before = line[after_bonus:start], line[: head.start()]
    if change := _ON_DAMAGE.search(between):  # the parser says what to type in its place
        damages = [Reading(change[0] + text, when) for text, when in damages]
    return Attack(
        bonuses,
        damages,
        name=re.split(r"[.,;)]", before)[-1].strip(),
        beside_bonus=", ".join(each.strip() for each in _ON_HITTING.findall(between)),
        rest=line[end:].strip(" .,;)"),
        looks_like_an_average=bool(head["old"]) and not _is_added(head["bonus"], before),
    )


def _is_added(number: str, before: str) -> bool:
    """As the 7 is in "1 fire damage + 7 (2d6)", and isn't in "Axe +1 +7 (1d8+4)"."""
    follows_damage = re.search(rf"(?i)(?:^\d+|damage|{_TYPES}) ?$", before)
    return bool(re.search(r"\d", before) and (" " in number or follows_damage))


def _plain_damage(line: str, at: int) -> tuple[list[Reading], int] | None:
    """The rest of the line, or of its clause, if that reads just as it stands; and where it ends."""
    clause_end = _CLAUSE_END.search(line, at)
    for end in (len(line), *([clause_end.start()] if clause_end else [])):
        text = Text(line[at:end])
        with suppress(RulesError):
            Parser(text, unwrap(text, bonus=False)).read()
            return [Reading(line[at:end], "")], end
    return None


def _amounts(line: str, at: int) -> tuple[list[str], int]:
    """Amounts of damage that are added to one another on a plain hit, and where they end."""
    amounts, end = list[str](), at
    while found := _AMOUNT.match(line, at):
        if amounts and _LEFT_TO_CHANCE.match(line, found.end()):
            break
        types = [word for word in found["words"].lower().split() if word in DAMAGE_TYPES]
        labels = types[-1:] + ["sneak"] * ("sneak" in found["words"].lower())
        amounts.append(" ".join([found["printed"] or found["dice"] or found["flat"], *labels]))
        end = found.end()
        if not (plus := _PLUS.match(line, end)):
            break
        at = plus.end()
    return amounts, end


def _damages(line: str, at: int) -> tuple[list[Reading], int]:
    """Each damage that a hit may deal, with its condition; and where they end."""
    options: list[tuple[list[str], str]] = []
    end = at
    while (found := _amounts(line, at))[0]:
        amounts, end = found
        condition = _CONDITION.match(line, end)
        is_followed = condition and (_OR.match(line, condition.end()) or options)
        if condition and len(amounts) > 1 and not is_followed:  # only the last amount has the condition
            options.append((amounts[:-1], "otherwise"))
        if condition and (is_followed or len(amounts) > 1):
            end = condition.end()
        options.append((amounts, condition[0].strip(", ") if condition and end == condition.end() else ""))
        if not (another := _OR.match(line, end)):
            break
        at = another.end()
    shared, shared_end = (
        _amounts(line, plus.end()) if options and (plus := _PLUS.match(line, end)) else ([], end)
    )
    if _LEFT_TO_CHANCE.match(line, shared_end):
        shared = []
    return [
        Reading(" plus ".join(each + shared), when) for each, when in options
    ], shared_end if shared else end


def part_of(attacks: list[Attack], *, bonus: bool) -> tuple[str, list[str]]:
    """The text for a field, with notes on what is left out. Raises RulesError if the player must choose."""
    what = "bonus to hit" if bonus else "damage"
    options: dict[str, str] = {}
    for attack in attacks:
        for text, when in attack.bonuses if bonus else attack.damages:
            options.setdefault(text, when or (attack.name if len(attacks) > 1 else ""))
    if not options:
        raise RulesError(
            "A hit with this attack deals no damage of its own. Type the dice to count.", position=1
        )
    attack = attacks[0]
    left_out = attack.beside_bonus if bonus else attack.rest
    notes = [f"Left out: {quote(left_out)}."] if left_out else []
    if len(options) > 1:
        readings = [
            Reading(re.sub(r"\d+ ?\(([^()]*)\)", r"\1", text), when) for text, when in options.items()
        ]
        message = " ".join([f"This gives more than one {what}, so choose one.", *notes])
        raise RulesError(with_readings(message, readings), position=1, readings=readings)
    (text,) = options
    notes.insert(0, f"Only the attack's {what} is used.")
    if len(attacks) > 1 or _SEVERAL.search(attack.name):
        notes.append("That is for one attack: the number of attacks is left out.")
    return text, notes
