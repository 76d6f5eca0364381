"""A fight's moves and its plan."""

from collections.abc import Iterator

from ..language.inputs import as_text, default_text
from ..solve.attempt import Attempt
from ..solve.battle.creature.sheets import Option
from ..solve.battle.questions.roll import BattleRoll
from ..solve.result import number_text
from ..solve.this_turn.lines import differs_in_effect
from ..wording import percent
from .markup import bullets, escape, meter
from .update import Update, in_slices
from .words.fight import foe_play, healing_limit, places_to_tell_apart, plan_lines, ranked


def moves_update(attempt: Attempt, fight: BattleRoll) -> Update:
    adviser, scope = fight.adviser(attempt.scope), attempt.scope
    moves = ranked(adviser.move_chances(), adviser.best())
    places, rows = places_to_tell_apart([chance for _, chance in moves]), ""
    for name, chance in moves:
        option, title = adviser.options[name], escape(adviser.title(name))
        action = option.action or attempt.action
        badge = ' <span class="ro-badge">best</span>' if name == adviser.best() else ""
        link = f'<a data-page="{escape(action.id)}">{title}</a>'
        is_the_fights = bool(option.ability) or differs_in_effect(attempt.ruleset, option.move)
        applied = f"{attempt.ruleset.id}/{(attempt.action if is_the_fights else action).id}"
        apply = (
            f'<button type="button" data-result="{escape(applied)}" '
            f'data-part="{escape(name) if is_the_fights else ""}" '
            f'data-title="{title}" aria-label="Apply {title}">Apply</button>'
        )
        rows += (
            f'<li data-move="{escape(name)}" data-exact="{number_text(chance, False)}" '
            f'data-line="{escape(name)}" data-inputs="{escape(" ".join(action.inputs))}">'
            f"<span>{link if option.action else title}{badge}</span>"
            f"<b>{escape(percent(chance, places))}</b>{apply if is_the_fights or action.effects else ''}"
            f"{meter(chance, 'good')}</li>"
        )
    listed = f'<ol class="ro-moves" aria-label="Your chance to win with each move">{rows}</ol>'
    told = "Your chance to win if you make that move now, and play your best after it. "
    told += escape(foe_play(fight, scope))
    return {
        "slots": {
            "moves": f'{limit_html(attempt, fight)}{listed}<p class="ro-small-print">{told}</p>'
            if rows
            else ""
        },
        "links": {name: _own_inputs(attempt, adviser.options[name]) for name, _ in moves},
    }


def limit_html(attempt: Attempt, fight: BattleRoll) -> str:
    told = healing_limit(fight, attempt.scope)
    return f'<p class="ro-message">{escape(told)}</p>' if told else ""


def _own_inputs(attempt: Attempt, option: Option) -> dict[str, str]:
    """What a move's own page would not have as the fight does."""
    here, there, move = attempt.action.inputs, option.action.inputs if option.action else {}, option.move
    unlike = {
        name: as_text(attempt.scope.typed(name))
        for name, spec in there.items()
        if name in here and default_text(spec) != default_text(here[name])
    }
    supposed = {name: as_text(attempt.scope.value(formula)) for name, formula in move.suppose.items()}
    supposed |= {name: as_text(value) for name, value in option.filled.items()}
    return {name: text for name, text in (unlike | supposed).items() if name in there}


def plan_updates(attempt: Attempt, fight: BattleRoll) -> Iterator[Update]:
    lines = yield from in_slices(plan_lines(attempt, fight))
    yield {"slots": {"plan": bullets(lines, "ro-plan")}}
