"""Where a fight stands: the round, the order, what has just happened, and who is likely to win."""

import re
from collections.abc import Mapping
from math import floor

from ...language.operations import spell
from ...language.seats import YOU
from ...solve.battle.party.running import Running
from ...solve.battle.questions.encounter import Share
from ...solve.battle.table.edits import table_state
from ...solve.left_out import LeftOut
from ..markup import escape
from ..words.encounter import share_text
from ..words.left_out import caveat_html, qualifier
from ..words.ranking import left_out_for
from .request import Told
from .words import button, name_of, spaced


def left_out(running: Running) -> list[LeftOut]:
    still_in = [
        each
        for each, hp in zip(running.entrants, running.battle.hp, strict=True)
        if hp > 0 or each.side == YOU
    ]
    return left_out_for(YOU, [(each.name, each.side, each.not_counted) for each in still_in])


def estimate_text(share: Share) -> str:
    return f"{share_text(share)} ±{max(1, round(share.margin * 100))}"


def chance_html(share: Share, lacking: list[LeftOut]) -> str:
    return (
        f"Party wins {qualifier(lacking, share_text(share))}"
        f'<b data-estimate="{share.estimate}">{escape(estimate_text(share))}</b>'
    )


def left_out_html(lacking: list[LeftOut]) -> str:
    """Folded, as it is the same for the whole fight and the moves need the room."""
    told = caveat_html(lacking, "the party's chance")
    return (
        told
        and f'<details class="ro-run__left-out"><summary>Not everything is counted</summary>{told}</details>'
    )


def turn_html(running: Running) -> str:
    battle = running.battle
    if battle.winner is not None:
        told = "The party has won" if battle.winner == YOU else "The party has lost"
    else:
        told = f"{name_of(running, battle.actor)}'s turn"
    return f"<small>Round {battle.round}</small> <b>{escape(told)}</b>"


def _conditions(running: Running, who: int) -> list[str]:
    cast, battle, found = running.rules.cast, running.battle, []
    sheet, own = cast.sheets[who], running.entrants[who].numbers
    readied = {each.ability.readies for each in sheet.readied if each.ability}
    for key, value in table_state(cast, who, battle.states[who], battle.hp[who]).items():
        if (rule := cast.conditions.rules.get(key)) is None or key in readied:
            continue
        spec = cast.conditions.specs[key]
        # A number that wears is worth watching in any creature that has it.
        is_usual = value == (sheet.values[key] if rule.wears else cast.conditions.usual[key])
        is_watched = rule.wears and key in own and value
        is_passing = spec.place == "hidden" and rule.ends == "turn_end"
        if (is_watched or not is_usual) and not (is_passing or spec.means == "slots_spent"):
            # A key such as “failures” says too little where no field explains it.
            is_obscure = (
                spec.place == "hidden" and spec.type != "flag" and rule.ends == "never" and not rule.wears
            )
            name = cast.page.fill(spec.label).lower() if is_obscure else spaced(key)
            found.append(name if value is True else f"{name} {spell(value) or 'none'}")
    return found


def order_html(running: Running, full: Mapping[str, str]) -> str:
    battle, items = running.battle, ""
    for who in battle.order:
        each, is_down = running.entrants[who], battle.hp[who] <= 0
        is_acting = who == battle.actor and battle.winner is None
        conditions = [] if is_down and each.side != YOU else _conditions(running, who)
        most = re.match(r"\s*(\d+)", full.get(each.id, ""))
        state = ", ".join([f"{battle.hp[who]}/{most[1]}" if most else str(battle.hp[who]), *conditions])
        marks = ' aria-current="step"' * is_acting + " data-dropped" * is_down
        side = "party" if each.side == YOU else "foe"
        items += (
            f'<li><button type="button" data-edits="{escape(each.id)}" data-side="{side}"{marks}>'
            f'<span>{escape(each.name)}</span> <span class="ro-unseen">({side})</span> '
            f"<small>{escape(state)}</small></button></li>"
        )
    return f'<ol class="ro-run__order" aria-label="The order of play">{items}</ol>'


def told_html(told: list[Told]) -> str:
    turns = [f"<p><b>{escape(name)}, round {number}.</b> {escape(text)}</p>" for number, name, text in told]
    return "".join(reversed(turns)) or "<p>Nothing has happened yet.</p>"


def initiative_html(running: Running, *, is_starting: bool) -> str:
    fields, is_rolled = "", running.switches.order == "rolled"
    for who in running.battle.order:
        each = running.entrants[who]
        text = (
            'placeholder="Roll"' * is_rolled if is_starting else f'value="{floor(running.initiative[who])}"'
        )
        fields += (
            f'<div class="ro-field"><label for="ro-initiative-{who}">{escape(each.name)}</label>'
            f'<input type="text" inputmode="numeric" id="ro-initiative-{who}" '
            f'name="{escape(each.id)}" {text}></div>'
        )
    if not is_starting:
        act, told = (
            button("Set the order", {"act": "reorder"}),
            "The highest goes first. It stays the same creature's turn.",
        )
    elif is_rolled:
        act = button("Roll initiative and start", {"act": "start"}, is_main=True)
        told = "Type any initiative that was rolled at the table. The rest are rolled for you."
    else:
        act = button("Start", {"act": "start"}, is_main=True)
        told = "They act as listed, unless you type an initiative. The highest goes first."
    return (
        f'<div data-entry><div class="ro-run__buttons">{act}</div><p class="ro-fault" role="alert"></p>'
        f'<p class="ro-small-print">{told}</p><div class="ro-rest">{fields}</div></div>'
    )


def ways_on_html(running: Running) -> str:
    """The two buttons that are always in the same place."""
    battle = running.battle
    if not battle.due:
        label, small = "Next", "End turn"
    else:
        label, small = ("Pass", "Don't act") if running.may_pass else ("Skip", "Leave out")
    return button("Play turn", {"act": "turn"}, small="By routine", is_main=True) + button(
        label, {"act": "pass"}, small=small
    )
