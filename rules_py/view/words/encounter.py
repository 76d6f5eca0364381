"""An encounter's estimate in words, for the page and the terminal alike."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ...language.seats import FOE, YOU
from ...solve.battle.budget import Spending
from ...solve.battle.party.deciders import Deciders, Source, typical_fight
from ...solve.battle.questions.encounter import Encounter, Estimate, Share
from ...solve.battle.walkers.sampled import MAX_ROUNDS
from ...solve.left_out import LeftOut
from ...wording import capitalize, decimal, join_words, with_unit
from .story import turns_told

#: In points. The fights that are drawn can't tell less from luck.
_LEAST_EDGE = 3


def share_text(share: Share) -> str:
    """An estimate is never called certain."""
    whole = round(share.estimate * 100)
    return "<1%" if whole < 1 else ">99%" if whole > 99 else f"{whole}%"


def margin_text(share: Share) -> str:
    return with_unit(decimal(max(1, round(share.margin * 100))), "point/points")


def sampling_text(share: Share, left_out: Sequence[LeftOut]) -> str:
    """The margin must not seem to cover what is left out."""
    drawn = f"This is an estimate from {share.fights:,} fights"
    if left_out:
        return (
            f"{drawn}. Luck alone may move it {margin_text(share)}, and what isn't counted may move it more."
        )
    return f"{drawn}, give or take {margin_text(share)}."


def summary_lines(estimate: Estimate) -> list[str]:
    """What follows the party's chance to win."""
    lines = [sampling_text(estimate.win, estimate.left_out)]
    if estimate.unfinished.times:
        lines.append(f"{share_text(estimate.unfinished)} of them were still going after {MAX_ROUNDS} rounds.")
    return lines


def _mean(value: float, places: int = 1) -> str:
    return decimal(Fraction(value), places)


def figures(estimate: Estimate) -> list[tuple[str, str, str]]:
    """What the fight costs the party: each with its label, its number, and what follows that."""
    found = [("Someone drops", share_text(estimate.someone_drops), "")]
    if estimate.someone_dies is not None:
        found.append(("Someone dies", share_text(estimate.someone_dies), "counting lost fights"))
    if estimate.rounds:
        found.append(("Rounds", _mean(estimate.rounds), "on average"))
    # A party that starts hurt may heal more than it loses.
    label = f"{estimate.hit_points} {'lost' if estimate.hp_lost >= 0 else 'regained'}"
    found.append((label, _mean(abs(estimate.hp_lost), 0), f"of {estimate.hp:,}"))
    if estimate.slots:
        found.append(("Slots spent", _mean(estimate.slots_spent), f"of {estimate.slots}"))
    return found


def budget_lines(budget: Spending) -> list[str]:
    spent, lines = f"{budget.spent:,} {budget.unit}", []
    if budget.is_known and budget.budgets:
        verdict = f"within the {budget.grade}" if budget.grade else f"over the {list(budget.budgets)[-1]}"
        lines.append(f"The foes are worth {spent}, which is {verdict} budget.")
    elif not budget.without_worth:
        lines.append(f"The foes are worth {spent}.")
    else:
        lines.append(f"No {budget.unit} is known for {join_words(budget.without_worth)}.")
        lines += [f"The other foes are worth {spent}."] * bool(budget.spent)
    if budget.without_level:
        lines.append(f"There is no budget without a hero's level for {join_words(budget.without_level)}.")
    else:
        grades = join_words([f"{grade} {most:,}" for grade, most in budget.budgets.items()])
        lines.append(f"This party's budgets are {grades}.")
    return lines


def _harm_text(source: Source, side: str) -> str:
    whose = f"{source.creature}'s " if source.creature else ""
    return f"{capitalize(whose + source.move)} does {round(source.share * 100)}% of the harm to {side}."


def decider_lines(found: Deciders) -> list[str]:
    lines = [
        _harm_text(sources[0], side)
        for sources, side in zip(found.harmed_by, ("the party", "the foes"), strict=True)
        if sources
    ]
    first, last = found.going_first, found.going_last
    edge = round(first.estimate * 100) - round(last.estimate * 100)
    if abs(edge) < _LEAST_EDGE:
        return [*lines, "Going first hardly changes who wins."]
    return [
        *lines,
        f"Going first {'is worth' if edge > 0 else 'costs'} about {abs(edge)} points: the party wins "
        f"{share_text(first)} if it all goes first, and {share_text(last)} if it all goes last.",
    ]


class Round(NamedTuple):
    number: int
    #: Whose each was, and what happened in it.
    turns: list[tuple[str, str]]
    #: How things stand at its end.
    after: str


def typical_rounds(encounter: Encounter, estimate: Estimate) -> list[Round]:
    story, battle = typical_fight(encounter, estimate)
    turns, rounds = turns_told(encounter.rules.cast, story), []
    ending = {YOU: "The party wins. ", FOE: "The party loses. ", None: "Nobody has won. "}[battle.winner]
    numbers = sorted({number for number, _, _ in turns})
    for number in numbers:
        hp = story.hp.get(number + 1, battle.hp)
        left = ", ".join(
            f"{each.name} has {points}"
            for each, points in zip(encounter.members, hp, strict=True)
            if points > 0
        )
        after = ending * (number == numbers[-1]) + f"{estimate.hit_points} left: {left or 'none'}."
        rounds.append(Round(number, [(name, text) for at, name, text in turns if at == number], after))
    return rounds


def plural(name: str) -> str:
    """Of a creature's name. One that has no simple plural is left as it is."""
    head, of, rest = name.partition(" of ")
    if not head[-1:].isalpha() or head.endswith(("s", "folk", "fish")):
        return name
    for ending, many in (("lf", "lves"), ("rf", "rves"), ("ch", "ches"), ("sh", "shes"), ("x", "xes")):
        if head.endswith(ending):
            return head.removesuffix(ending) + many + of + rest
    is_ies = head.endswith("y") and head[-2:-1] not in "aeiou"
    return (f"{head[:-1]}ies" if is_ies else f"{head}s") + of + rest


def counted(count: int, name: str) -> str:
    return f"{count} {name if count == 1 else plural(name)}"
