"""How a creature plays when nobody chooses for it, in a sentence, and what its player can change of that.

The words follow `support.py`, `thrift.py` and `tactics.py` in solve/battle/playing/.
"""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...errors import RulesError
from ...language.model import Ruleset
from ...language.seats import YOU, in_games_words, key_meaning
from ...solve.battle.creature.abilities import SELF, USES, Ability, read_abilities
from ...solve.battle.creature.members import Entrant
from ...solve.battle.creature.sheets import usable_actions
from ...wording import capitalize, join_words
from ..markup import escape
from .entries import MOMENTS
from .request import Present, entrant
from .slots import casting_numbers

_NEVER = {"never": "Never"}
_FIRST = "First, if the fight will last"


class Way(NamedTuple):
    """How one ability is played."""

    name: str
    use: str
    #: The uses that make sense for it, each with its label.
    options: dict[str, str]


class Ways(NamedTuple):
    sentence: str
    each: list[Way]


def ways_of(ruleset: Ruleset, creature: Entrant) -> Ways | None:
    """None if it has no abilities to be told apart by, or they can't be read."""
    text = creature.numbers.get(key_meaning(ruleset, "abilities"), "")
    if not (text or ruleset.spells):
        return None
    try:
        abilities = read_abilities(
            ruleset, text, usable_actions(ruleset), casting_numbers(ruleset, creature.numbers)
        )
    except RulesError:
        return None
    riders, played = {name for each in abilities for name in each.riders}, dict[str, Ability]()
    for each in abilities:
        is_whole = each.name not in riders and (each.is_cast or not each.casting)
        if is_whole and (each.limit is not None or each.use != "best" or _helps(each) or each.is_sustained):
            played.setdefault(each.listed_as, each)
    is_party = creature.side == YOU
    half = in_games_words(ruleset, "at half hit points")
    clauses = list(_clauses(list(played.values()), is_party, half)) or ["makes its most harmful attack"]
    told = ", ".join(clauses[:-1]) + "," * (len(clauses) > 2) + " and " * (len(clauses) > 1) + clauses[-1]
    each_way = [
        Way(
            name,
            each.use,
            {use: in_games_words(ruleset, text) for use, text in _options(each, is_party).items()},
        )
        for name, each in played.items()
    ]
    return Ways(f"{capitalize(told)}.", each_way)


def _helps(ability: Ability) -> bool:
    return bool(ability.action and ability.action.targets == "ally")


def _heals(ability: Ability) -> bool:
    effects = ability.action.effects.values() if ability.action else ()
    return _helps(ability) and any(each.heal for each in effects)


def _raises_the_dropped(ability: Ability, is_party: bool) -> bool:
    return is_party and _heals(ability) and ability.targets != SELF


def _is_weighed(ability: Ability) -> bool:
    """It is spent only where it is worth its price."""
    return ability.lasts_the_day and not _helps(ability)


def _options(ability: Ability, is_party: bool) -> dict[str, str]:
    first = _FIRST if ability.lasts_the_day else "First, whenever it can"
    if ability.at:
        found = {"best": "When it isn't wasted" if _is_weighed(ability) else "Whenever it can"}
        found |= {"critical": "Only on a critical hit"} if ability.at == "hitting" else {}
    elif _heals(ability):
        spare = "At half hit points, if it is idle"
        found = {
            "best": "When an ally drops" if _raises_the_dropped(ability, is_party) else spare,
            "hurt": "At half hit points" if ability.targets == SELF else "On anyone at half hit points",
        }
    elif _helps(ability):
        found = {"first": first}
    else:
        usual = "Whenever it is ready" if ability.recharge else "When it does the most"
        found = {"best": "When it beats a free attack" if _is_weighed(ability) else usual, "first": first}
    found |= _NEVER
    return found if ability.use in found else found | {ability.use: capitalize(USES[ability.use])}


def _clauses(abilities: Sequence[Ability], is_party: bool, half: str) -> Iterator[str]:
    def named(some: Sequence[Ability], last: str = "and") -> str:
        return join_words([each.listed_as for each in some], last)

    used = [each for each in abilities if each.use != "never"]
    on_turn = [each for each in used if not each.at]
    if openers := [each for each in on_turn if each.use == "first"]:
        # It concentrates on one thing at a time.
        either = named([each for each in openers if each.is_sustained], "or")
        others = named([each for each in openers if not each.is_sustained])
        yield f"opens with {' plus '.join(filter(None, [either, others]))}"
    healing = [each for each in on_turn if _heals(each) and each.use != "first"]
    if any(_raises_the_dropped(each, is_party) for each in healing):
        yield "heals whoever drops"
    if early := [each for each in healing if each.use == "hurt"]:
        whose = "" if all(each.targets == SELF for each in early) else " on anyone"
        yield f"uses {named(early, 'or')}{whose} {half}"
    if late := [each for each in healing if each.use != "hurt" and not _raises_the_dropped(each, is_party)]:
        yield f"uses {named(late, 'or')} {half} if it has time to spare"
    by_moment: dict[str, list[Ability]] = {}
    for each in used:
        if each.at:
            when = MOMENTS[each.at][0].lower() + MOMENTS[each.at][1:]
            when = "on a hit where it isn't wasted" if each.at == "hitting" and _is_weighed(each) else when
            by_moment.setdefault("only on a critical hit" if each.use == "critical" else when, []).append(
                each
            )
    for when, some in by_moment.items():
        yield f"uses {named(some, 'or')} {when}"
    harmful = [each for each in on_turn if each.use != "first" and not _helps(each)]
    if ready := [each for each in harmful if each.recharge]:
        yield f"uses {named(ready, 'or')} whenever it is ready"
    if dear := list(
        dict.fromkeys("slots" if each.slot else each.listed_as for each in harmful if _is_weighed(each))
    ):
        verb = "they beat" if dear[1:] or dear == ["slots"] else "that beats"
        yield f"spends {join_words(dear)} where {verb} its free attacks"
    idle = [each for each in on_turn if _helps(each) and not _heals(each) and each.use != "first"]
    if unused := [each for each in abilities if each.use == "never" or each in idle]:
        yield f"never uses {named(unused, 'or')}"


def _fields_html(ways: Ways, ids: Sequence[str], place: str) -> str:
    fields = ""
    for at, (name, use, options) in enumerate(ways.each):
        listed = "".join(
            f'<option value="{option}"{" selected" * (option == use)}>{escape(label)}</option>'
            for option, label in options.items()
        )
        marks = f'id="ro-{place}-{at}" data-use-of="{escape(name)}" data-whose="{escape(json.dumps(ids))}"'
        fields += (
            f'<div class="ro-field"><label for="ro-{place}-{at}">{escape(name)}</label>'
            f"<select {marks}>{listed}</select></div>"
        )
    return fields


def ways_html(ways: Ways | None, ids: Sequence[str], title: str = "How it plays", place: str = "way") -> str:
    """`place` starts the ids of its fields."""
    if ways is None:
        return ""
    if not ways.each:
        return f'<p class="ro-way"><b>{escape(title)}</b> <span>{escape(ways.sentence)}</span></p>'
    return (
        f'<details class="ro-fold ro-way"><summary>{escape(title)}'
        f"<span>{escape(ways.sentence)}</span></summary>"
        f'<div class="ro-fold__body">{_fields_html(ways, ids, place)}</div></details>'
    )


def everyones_ways_html(ruleset: Ruleset, creatures: Sequence[Present]) -> str:
    """Several foes that are alike share a line."""
    alike: dict[object, list[Present]] = {}
    for each in creatures:
        own = [each["numbers"].get(key_meaning(ruleset, meaning)) for meaning in ("abilities", "slots")]
        key = each["id"] if each["side"] == "you" else (each["name"].rstrip("0123456789 "), *own)
        alike.setdefault(key, []).append(each)
    groups = sorted(alike.values(), key=lambda group: group[0]["side"] != "you")
    html = "".join(
        ways_html(
            ways_of(ruleset, entrant(group[0])),
            [each["id"] for each in group],
            join_words([entrant(each).name for each in group]),
            f"way-{at}",
        )
        for at, group in enumerate(groups)
    )
    return html and f"<h3>How each one plays</h3>{html}"
