"""A battle's moves in words, for the page and the terminal alike."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from ...language.operations import spell
from ...solve.battle.cast import Cast
from ...solve.battle.creature.sheets import Option
from ...solve.battle.effects import ACTOR, TARGET, Change
from ...solve.battle.party.story import Happening
from ...wording import capitalize, join_words


def condition_text(cast: Cast, key: str, value: Any) -> str:
    """As it follows a creature's name: “is prone”, “is no longer prone” or “has Armor 3”."""
    spec = cast.conditions.specs[key]
    label = cast.page.fill(spec.label)
    if spec.type != "flag":
        shown = spec.options.get(spell(value), spell(value))
        return f"has {label[:1].lower()}{label[1:]}: {shown or 'none'}"
    state = label.removeprefix("The foe is ") if label.startswith("The foe is ") else key.replace("_", " ")
    return f"is {state}" if value else f"is no longer {state}"


def is_told(cast: Cast, role: int, key: str) -> bool:
    """The rest is the rules' own bookkeeping."""
    if (rule := cast.conditions.rules.get(key)) is None or rule.quiet:
        return False
    is_hidden = cast.conditions.specs[key].place == "hidden"
    return not (role == ACTOR and rule.ends == "turn_end") and not (is_hidden and rule.ends == "turn_end")


def movement_texts(change: Change, actor: str, target: str) -> list[str]:
    approach, push = change.moved
    told = (
        [f"{actor} {'closes in' if approach > 0 else 'backs off'} by up to {abs(approach)} ft"]
        if approach
        else []
    )
    return told + ([f"{target} is {'pushed' if push > 0 else 'pulled'} {abs(push)} ft"] if push else [])


def _news_text(cast: Cast, key: str, value: Any) -> str:
    """A count that is back at its start isn't news."""
    told, is_flag = cast.conditions.rules[key].told, cast.conditions.specs[key].type == "flag"
    if value == cast.conditions.usual.get(key) and (told or not is_flag):
        return ""
    return told or condition_text(cast, key, value)


def _results(cast: Cast, each: Happening) -> list[str]:
    names, told = [cast.members[who].name for who in each.who], dict[str, list[str]]()
    for name, who, lost, hp in zip(names, each.who, each.harm, each.hp, strict=True):
        if lost > 0:
            told.setdefault(name, []).extend([f"takes {lost}", *["drops"] * (0 < hp <= lost)])
        elif regained := min(-lost, cast.full[who] - hp):
            told.setdefault(name, []).extend([f"regains {regained}", *["gets up"] * (hp <= 0)])
    for role, key, value in each.news:
        is_news = is_told(cast, role, key) and not 0 < each.hp[role] <= each.harm[role]
        if is_news and (text := _news_text(cast, key, value)) and text not in told.get(names[role], ()):
            told.setdefault(names[role], []).append(text)
    found = [f"{name} {join_words(parts)}" for name, parts in told.items()]
    return found + movement_texts(each.change, names[ACTOR], names[TARGET])


def _recovery_text(cast: Cast, each: Happening) -> str:
    name, has_ended = cast.members[each.who[ACTOR]].name, bool(each.change.is_more_than_harm)
    if each.recovering in cast.conditions.rules:
        state = condition_text(cast, each.recovering, not has_ended)
        return f"{name} {state if has_ended else state.replace('is ', 'is still ', 1)}."
    return f"{name}'s {each.recovering} {'comes back' if has_ended else 'is still spent'}."


def _title(cast: Cast, option: Option) -> str:
    """What a spell does again goes by the spell's own name."""
    is_again = option.ability and option.ability.casting and option.ability.casting.during
    return option.ability.listed_as if option.ability and is_again else option.title(cast.page)


def _can_harm(option: Option) -> bool:
    return bool(option.action and any(each.lower for each in option.action.effects.values()))


def happening_text(cast: Cast, each: Happening) -> str:
    """Empty for what a reader needn't be told."""
    if each.option is None:
        return _recovery_text(cast, each)
    actor, title, results = (
        cast.members[each.who[ACTOR]].name,
        _title(cast, each.option),
        _results(cast, each),
    )
    target, casting = cast.members[each.who[TARGET]].name, each.option.ability and each.option.ability.casting
    if each.is_caught or (casting and casting.is_part):
        return capitalize("; ".join(results)) + "." if results else f"{target} is unharmed."
    if each.option.is_trait and not results and each.change.edits:
        return ""
    lead = title if each.who[ACTOR] == each.turn_of else f"{actor}'s {title}"
    if results:
        return f"{lead}: {'; '.join(results)}."
    if each.change.then or each.option.helps_ally or (each.change.edits and not _can_harm(each.option)):
        return f"{lead}."
    return f"{lead}: nothing changes." if each.option.is_trait else f"{lead} on {target}: no effect."


def _is_idle(each: Happening) -> bool:
    """A roll that nobody chose to make, and that left all as it was."""
    is_chosen = each.option is not None and not each.option.is_trait
    return not (is_chosen or each.is_caught or each.change.is_more_than_harm or any(each.harm))


def _joined(sentences: Sequence[str]) -> str:
    """Blows that follow each other on one target become one sentence."""
    told = []
    blows = [re.fullmatch(r"(.*\btakes )(\d+)( and drops)?\.", each) for each in sentences]
    for start, same in groupby(zip(blows, sentences, strict=True), lambda each: each[0] and each[0][1]):
        found, texts = zip(*same, strict=True)
        if start and len(found) > 1:
            told.append(
                f"{start}{join_words([each[2] for each in found])}{', and drops' * bool(found[-1][3])}."
            )
        else:
            told += texts
    return " ".join(told)


def turns_told(cast: Cast, story: Sequence[Happening]) -> list[tuple[int, str, str]]:
    """For each turn in which anything happened: its round, whose it was, and that in words."""
    found = []
    for (number, who), same in groupby(story, lambda each: (each.round, each.turn_of)):
        sentences = [happening_text(cast, each) for each in same if not _is_idle(each)]
        if text := _joined(list(filter(None, sentences))):
            found.append((number, cast.members[who].name, text))
    return found
