"""The figures of single actions that a house rule moves."""

from collections.abc import Generator, Iterator
from contextlib import suppress

from ...errors import RulesError
from ...language.battles import FREE, WHOLE_TURN
from ...language.inputs import RULING, default_text, read_inputs
from ...language.model import Action, Ruleset
from ...language.scope import Scope
from ...solve.attempt import Attempt, battle_of, headline
from ...solve.result import Result
from ...wording import capitalize, join_words
from ..fields import Pairs, read_pairs, side_label
from ..markup import escape
from ..update import Update
from ..words.sentence import result_line
from .before_after import Row, base_attempt, before_and_after, rows_html
from .differences import Difference, battles_differ, difference
from .situations import Situation, in_situation, situation_text, situations

#: How many other situations are tried for the rule on show, and for each of the rest.
_TRIES_ON_SHOW, _TRIES = 200, 40
#: The sections that aren't folded away.
_IN_VIEW = 2
WORKING = '<p class="ro-small-print" data-working>Working it out…</p>'


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def solved(attempt: Attempt, *, whole: bool = False) -> Generator[Update, None, Result]:
    """Only the `whole` result has the amounts that take many attempts."""
    for _ in () if attempt.refusals() else attempt.progress():
        yield {}
    result = attempt.result(of_one_attempt=not whole)
    yield {}
    return result


class Moved:
    """Fills the slot `moved`, an action at a time."""

    def __init__(self, ruleset: Ruleset, base: Ruleset, action_id: str, pairs: Pairs) -> None:
        self._ruleset, self._base, self._shown, self._pairs = ruleset, base, action_id, pairs
        self._sections: list[str] = []
        #: The actions whose rule differs, though no figure was found to move.
        self._unmoved: list[str] = []
        self._told_inputs: set[str] = set()
        #: Those in which a change came out, the rule on show's first.
        self.situations: list[Situation] = []
        #: The actions that are new, or whose rule or cost differs.
        self.changed: set[str] = set()
        self.reaches_anything = False

    def quick_updates(self) -> Iterator[Update]:
        """The rule on show, and all that takes one attempt."""
        ruleset, base = self._ruleset, self._base
        if self._shown in ruleset.actions:
            yield from self._add(ruleset.actions[self._shown])
        if removed := [
            _title(base, base.actions[each]) for each in base.actions if each not in ruleset.actions
        ]:
            self._sections.append(paragraph(f"These house rules remove {join_words(removed)}."))
            self.reaches_anything = True
        for action in ruleset.actions.values():
            if action.id != self._shown and not action.rolls:
                yield from self._add(action)
        self.reaches_anything |= battles_differ(ruleset, base)
        yield self._update(is_final=not self._slow_actions())

    def slow_updates(self) -> Iterator[Update]:
        """The actions that span turns, apart from the game's fight."""
        for action in self._slow_actions():
            yield from self._add(action)
        yield self._update(is_final=True)

    def _slow_actions(self) -> list[Action]:
        fight = battle_of(self._ruleset)
        return [
            action
            for action in self._ruleset.actions.values()
            if action.rolls and action.id != self._shown
            if not (fight and fight[0].id == action.id and action.id in self._base.actions)
        ]

    def _update(self, *, is_final: bool) -> Update:
        # One shared number can move a dozen rules.
        first, rest = self._sections[:_IN_VIEW], self._sections[_IN_VIEW:]
        html = "".join(first)
        if rest:
            title = f"{len(rest)} more {'rules change' if rest[1:] else 'rule changes'}"
            html += f'<details class="ro-fold"><summary>{title}</summary>{"".join(rest)}</details>'
        if self._unmoved:
            html += paragraph(
                f"The rule differs for {join_words(self._unmoved)} too, but no figure moves at the starting "
                "numbers."
            )
        if is_final and not self.reaches_anything:
            html = paragraph("These house rules change no odds yet: every rule works out as it did.")
        elif is_final and not html:
            html = paragraph("No single roll changes. What differs is how a fight is played.")
        return {"slots": {"moved": html + WORKING * (not is_final)}}

    def _add(self, action: Action) -> Iterator[Update]:
        title = _title(self._ruleset, action)
        try:
            pairs = self._pairs if action.id == self._shown else ()
            values = read_pairs(pairs, lambda typed: _known_values(action, typed))
            attempt = Attempt(self._ruleset, action, values)
            section = yield from (self._changed if action.id in self._base.actions else self._added)(attempt)
        except RulesError as error:
            section, self.reaches_anything = paragraph(f"{title} can't be compared. {error}"), True
        if section:
            self._sections.append(f'<div data-moved="{escape(action.id)}">{section}</div>')
        yield self._update(is_final=False) if section else {}

    def _added(self, attempt: Attempt) -> Generator[Update, None, str]:
        self.reaches_anything, told = True, f"{_title(self._ruleset, attempt.action)} is new."
        self.changed.add(attempt.action.id)
        if headline(attempt.action):
            told += f" {result_line(attempt, (yield from solved(attempt, whole=True)))}"
        return paragraph(told)

    def _changed(self, attempt: Attempt) -> Generator[Update, None, str]:
        action, title = attempt.action, _title(self._ruleset, attempt.action)
        is_shown, found = action.id == self._shown, difference(self._ruleset, self._base, action.id)
        terms = self._terms(action)
        if found.in_odds or found.in_effects or terms:
            self.reaches_anything = True
            self.changed.add(action.id)
        # What spans turns asks other actions, so it may move though its own rule is the same.
        may_move = found.in_odds or bool(action.rolls and (is_shown or self.reaches_anything))
        rows = (yield from self._rows(attempt, whole=is_shown)) if may_move else []
        self.reaches_anything |= bool(rows)
        where = "at these numbers" if is_shown else "at its starting numbers"
        html = rows_html(f"{title}, {where}" if rows else title, rows + terms) if rows + terms else ""
        if found.in_odds and not rows and not action.rolls:
            html += yield from self._elsewhere(attempt, found)
        if found.in_effects:
            html += paragraph(f"What {title} does to the creatures has changed, which shows in a fight.")
        return html or paragraph(f"The odds of {title} don't change.") * is_shown

    def _rows(
        self, attempt: Attempt, *, whole: bool = False, old: Attempt | None = None
    ) -> Generator[Update, None, list[Row]]:
        after = yield from solved(attempt, whole=whole)
        try:
            old = old or base_attempt(attempt, self._base)
            before = yield from solved(old, whole=whole)
        except RulesError:
            raise RulesError("The base game has no odds for these inputs.") from None
        return before_and_after(old, before, attempt, after)

    def _elsewhere(self, attempt: Attempt, found: Difference) -> Generator[Update, None, str]:
        """The first situation in which a figure moves."""
        title, is_shown = _title(self._ruleset, attempt.action), attempt.action.id == self._shown
        for situation in situations(attempt, found.suspects, _TRIES_ON_SHOW if is_shown else _TRIES):
            with suppress(RulesError):  # that situation has no odds, and another may
                tried = in_situation(attempt, situation)
                if rows := (yield from self._rows(tried, old=self._base_in(attempt, situation))):
                    self.situations.append(situation)
                    lead = paragraph("Nothing moves at these numbers, but it does here:") * is_shown
                    return lead + rows_html(f"{title}, {situation_text(attempt, situation)}", rows)
        if not is_shown:
            self._unmoved += [title] * (not found.surroundings)
            return paragraph(f"{title} changes only in the course of a fight.") * bool(found.surroundings)
        why = (
            "It rests on what else happens in a fight, so see the encounters."
            if found.surroundings
            else "Nor does one with a box ticked or another option picked. Try other numbers."
        )
        return paragraph(f"The rule of {title} differs, but no figure moves at these numbers. {why}")

    def _base_in(self, attempt: Attempt, situation: Situation) -> Attempt:
        """An input or an option that the base game lacks is left as it was."""
        old = base_attempt(attempt, self._base)
        for name, text in situation:
            with suppress(RulesError):
                old = old.having(name, text) if name in old.action.inputs else old
        return old

    def _terms(self, action: Action) -> list[Row]:
        """What changes that is no figure: its cost, and the numbers that its form starts with."""
        old, fill = self._base.actions[action.id], Scope(self._ruleset, action).fill
        rows = [("Cost", _cost_text(self._base, old), _cost_text(self._ruleset, action))]
        for name, spec in action.inputs.items():
            if name in old.inputs and name not in self._told_inputs and not name.startswith(RULING):
                was, now = (default_text(each) or "empty" for each in (old.inputs[name], spec))
                if was != now:
                    self._told_inputs.add(name)
                    rows.append((f"{side_label(name, fill(spec.label))}, to start with", was, now))
        return [row for row in rows if row[1] != row[2]]


def _known_values(action: Action, typed: dict[str, str]) -> dict[str, object]:
    """An edit may have taken away an input that the form still holds."""
    return read_inputs(action.inputs, {name: text for name, text in typed.items() if name in action.inputs})


def _title(ruleset: Ruleset, action: Action) -> str:
    return Scope(ruleset, action).fill(action.title)


def _cost_text(ruleset: Ruleset, action: Action) -> str:
    cost = action.cost or next(iter(ruleset.turn))
    return {WHOLE_TURN: "The whole turn", FREE: "Free"}.get(cost, capitalize(cost.replace("_", " ")))
