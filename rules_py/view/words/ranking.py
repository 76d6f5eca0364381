"""A ranking of moves and their targets in words, for Compare and a fight that is being run."""

import re
from collections.abc import Sequence
from fractions import Fraction

from ...language.seats import YOU
from ...solve.battle.party.ranking import Ranked, Ranking, concerns_target
from ...solve.battle.rules import Pick, Rules
from ...solve.battle.state import Battle
from ...solve.left_out import LeftOut, left_out_of
from ...wording import capitalize, join_words, percent
from ..markup import escape
from .encounter import margin_text, share_text
from .left_out import caveat_html, qualifier

#: Of the moves that are too close to the first, more than this are only counted.
_NAMED = 1


def _group_text(rules: Rules, enemies: Sequence[int], caught: int) -> str:
    """“the goblins”, “3 of the foes” or “the party”."""
    kinds = {re.sub(r" #?\d+$", "", rules.cast.members[who].name) for who in enemies}
    group = "the party" if rules.sheets[enemies[0]].side == YOU else "the foes"
    # A plural that takes more than an s would be a guess.
    if group != "the party" and len(kinds) == 1 and not re.search(r"([^a-z]|[sxzyfh]|man)$| of ", min(kinds)):
        group = f"the {min(kinds).lower()}s"
    return group if caught >= len(enemies) else f"{caught} of {group}"


def target_text(rules: Rules, battle: Battle, pick: Pick) -> str:
    """Empty for a move that is the same whoever its maker faces."""
    option, actor = pick.offer.option, rules.chooser(battle)
    if option is None or (pick.target == actor and not rules.cast.sides[rules.sheets[actor].side][1:]):
        return ""
    area, enemies = option.ability.area if option.ability else 1, rules.enemies(battle, actor)
    if option.helps_ally:
        if option.ability and option.ability.targets == "self":
            return ""
        return rules.cast.members[pick.target].name + " and others" * (area > 1)
    if area > 1 and enemies[1:]:
        return _group_text(rules, enemies, area)
    name = rules.cast.members[pick.target].name
    return {"Foe": "the foe", "You": "you"}.get(name, name) if concerns_target(pick) else ""


def move_text(rules: Rules, battle: Battle, pick: Pick) -> str:
    """“Fireball on the goblins”, “Healing Word on Brak” or “Dodge”."""
    if pick.offer.option is None:
        return "Let it pass" if battle.due else "End the turn"
    title, target = capitalize(pick.offer.option.title(rules.cast.page)), target_text(rules, battle, pick)
    return f"{title} on {target}" if target else title


def chance_text(move: Ranked) -> str:
    return share_text(move.drawn) if move.drawn else percent(Fraction(move.win).limit_denominator(10**9), 0)


def _mark(move: Ranked) -> str:
    return f'data-{"estimate" if move.drawn else "exact"}="{move.win}"'


def chance_html(move: Ranked, label: str = "to win") -> str:
    """For a line of the list. An estimate has its margin."""
    margin = f"±{max(1, round(move.drawn.margin * 100))} " if move.drawn else ""
    return f"<b {_mark(move)}>{escape(chance_text(move))}</b> <small>{margin}{label}</small>"


def too_close_text(rules: Rules, battle: Battle, ranking: Ranking) -> str:
    """Follows the advised move. Empty if that is clearly the best."""
    close = [move_text(rules, battle, each.pick) for each in ranking.moves[1:] if each.is_close]
    named = close[:_NAMED] + [f"{len(close) - _NAMED} more"] * (len(close) > _NAMED)
    return f"Too close to call between {join_words(['that', *named])}." if close else ""


def left_out_for(side: int, entrants: Sequence[tuple[str, int, Sequence[str]]]) -> list[LeftOut]:
    """As it bears on one side's chance to win. Each entrant is its name, its side and what isn't counted."""
    return [line for name, own, lines in entrants for line in left_out_of(name, lines, gains=own == side)]


def _advised_html(rules: Rules, battle: Battle, pick: Pick) -> str:
    return f'<strong class="ro-advice">{escape(move_text(rules, battle, pick))}.</strong>'


def first_sight_html(rules: Rules, battle: Battle, usual: Pick) -> str:
    """Stands for the advice until there are enough fights to give a number."""
    told = "A first guess, by its usual play. The chance to win is on its way."
    return (
        f'<p class="ro-sentence">{_advised_html(rules, battle, usual)}</p>'
        f'<p class="ro-sentence"><small>{told}</small></p>'
    )


def advice_html(rules: Rules, battle: Battle, ranking: Ranking, left_out: Sequence[LeftOut] = ()) -> str:
    return verdict_html(rules, battle, ranking, left_out) + caveat_html(left_out)


def verdict_html(rules: Rules, battle: Battle, ranking: Ranking, left_out: Sequence[LeftOut]) -> str:
    """The move, its side's chance to win after it, and how sure that is. `left_out` is as for that side."""
    best, side = ranking.moves[0], rules.sheets[rules.chooser(battle)].side
    name, shown = rules.cast.members[rules.chooser(battle)].name, chance_text(best)
    wins = ("The party wins", "The foes win")[side]
    if not rules.cast.sides[side][1:]:
        wins = "You win" if name == "You" else f"{name} wins"
    about = qualifier(left_out, shown) or "about " * bool(best.drawn and shown[0].isdigit())
    told = [too_close_text(rules, battle, ranking)]
    if best.drawn:
        estimate = "An estimate" if ranking.done == 1 else "Still sharpening"
        luck = " for luck alone" * bool(left_out)
        told.insert(0, f"{estimate}: give or take {margin_text(best.drawn)}{luck}.")
    small = escape(" ".join(filter(None, told)))
    return (
        f'<p class="ro-sentence">{_advised_html(rules, battle, best.pick)} '
        f'{escape(wins)} {about}<b class="ro-lead" {_mark(best)}>{escape(shown)}</b> of the time.</p>'
        + f'<p class="ro-sentence"><small>{small}</small></p>'
        * bool(small)
    )
