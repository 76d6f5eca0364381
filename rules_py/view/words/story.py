"""A battle's moves in words, for the page and the terminal alike."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from ...language.operations import spell
from ...solve.battle.cast import Cast
from ...solve.battle.effects import ACTOR, TARGET, Change
from ...solve.battle.party.story import Happening
from ...wording import capitalize, join_words


def condition_text(cast: Cast, key: str, value: Any) -> str:
    """As it follows a creature's name: “is prone”, “is no longer prone” or “has Armor 3”."""
    spec = cast.conditions.specs[key]
    label = cast.page.fill(spec.label)
    if spec.type != "flag":
        return f"has {label[:1].lower()}{label[1:]}: {spell(value) or 'none'}"
    state = label.removeprefix("The foe is ") if label.startswith("The foe is ") else key.replace("_", " ")
    return f"is {state}" if value else f"is no longer {state}"


def is_told(cast: Cast, role: int, key: str) -> bool:
    """The rest is the rules' own bookkeeping."""
    if (rule := cast.conditions.rules.get(key)) is None:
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


def _results(cast: Cast, each: Happening) -> list[str]:
    names, told = [cast.members[who].name for who in each.who], dict[str, list[str]]()
    for name, who, lost, hp in zip(names, each.who, each.harm, each.hp, strict=True):
        if lost > 0:
            told.setdefault(name, []).extend([f"takes {lost}", *["drops"] * (0 < hp <= lost)])
        elif regained := min(-lost, cast.full[who] - hp):
            told.setdefault(name, []).extend([f"regains {regained}", *["gets up"] * (hp <= 0)])
    for role, key, value in each.news:
        if is_told(cast, role, key) and not 0 < each.hp[role] <= each.harm[role]:
            told.setdefault(names[role], []).append(condition_text(cast, key, value))
    found = [f"{name} {join_words(parts)}" for name, parts in told.items()]
    return found + movement_texts(each.change, names[ACTOR], names[TARGET])


def _recovery_text(cast: Cast, each: Happening) -> str:
    name, has_ended = cast.members[each.who[ACTOR]].name, bool(each.change.is_more_than_harm)
    if each.recovering in cast.conditions.rules:
        state = condition_text(cast, each.recovering, not has_ended)
        return f"{name} {state if has_ended else state.replace('is ', 'is still ', 1)}."
    return f"{name}'s {each.recovering} {'comes back' if has_ended else 'is still spent'}."


def happening_text(cast: Cast, each: Happening) -> str:
    """Empty for what a reader needn't be told."""
    if each.option is None:
        return _recovery_text(cast, each)
    actor, title, results = (
        cast.members[each.who[ACTOR]].name,
        each.option.title(cast.page),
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
    if each.change.then or each.change.edits or each.option.helps_ally:
        return f"{lead}."
    return f"{lead}: nothing changes." if each.option.is_trait else f"{lead} on {target}: no effect."


def turns_told(cast: Cast, story: Sequence[Happening]) -> list[tuple[int, str, str]]:
    """For each turn in which anything happened: its round, whose it was, and that in words."""
    found = []
    for (number, who), same in groupby(story, lambda each: (each.round, each.turn_of)):
        if text := " ".join(filter(None, [happening_text(cast, each) for each in same])):
            found.append((number, cast.members[who].name, text))
    return found
