"""A ready-made hero at the table: its level and its choices, and the creature that they make."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from ...catalog import load_record
from ...creatures.entries import ABILITIES, LISTS
from ...creatures.heroes import Build, HeroSheet
from ...creatures.rebuilding import (
    NUMBERS,
    Place,
    edit_rows,
    edited,
    edits_in,
    read_edits,
    tables_of,
    texts_of,
)
from ...errors import RulesError, quote
from ...language.heroes import Choice, Heroes
from ...language.inputs import entries_text
from ...language.model import Ruleset
from ...language.scope import Scope
from ...language.seats import creature_numbers, declared_for
from ..markup import escape
from ..update import Update
from .request import Extras

#: A number with more values than this is typed, and not picked.
_MOST_OPTIONS = 40
#: The characters that a list shows in half of a phone's width.
_HALF_WIDTH = 15
#: How many of its first numbers stay in sight beside its choices.
_MAIN_NUMBERS = 5

heroes_in = lru_cache(maxsize=2)(load_record)


def hero_updates(ruleset: Ruleset, extras: Extras) -> Iterator[Update]:
    """With a `change`, it gives the creature afterwards. Without one, the top of the creature's screen."""
    try:
        hero = HeroAtTable(ruleset, heroes_in(extras["heroes"]), extras["saved"])
        if "change" in extras:
            yield {"state": "ready", "creatures": [hero.after(extras["change"])]}
        else:
            yield {"state": "ready", "slots": {"hero": hero.html()}}
    except RulesError as error:
        yield {"state": "error", "fault": str(error)}


class HeroAtTable:
    def __init__(self, ruleset: Ruleset, heroes: Heroes, saved: Mapping[str, Any]) -> None:
        """`saved` is as in a table's file. One that is being added has only its build."""
        self._ruleset, self._heroes, self._name, build = ruleset, heroes, saved.get("name"), saved["build"]
        if build["name"] not in heroes.each:
            raise RulesError(
                f"This game has no {quote(build['name'])} now. Its numbers are kept as they are."
            )
        plain, changed = Build(build["name"], build.get("level", 0)), {}
        for choice, text in build.get("changed", {}).items():
            # What came of a choice that the game has since lost counts as the player's own numbers.
            with suppress(RulesError):
                self._sheet_of(plain._replace(changed={choice: text}))
                changed[choice] = text
        self._sheet = self._sheet_of(plain._replace(changed=changed))
        self._creature = self._sheet.creature()
        self._made = texts_of(self._creature.for_table())
        self._now = texts_of(saved) if NUMBERS in saved else self._made
        self._edits = edits_in(self._now, self._made, read_edits(build.get("kept", ())))

    def _sheet_of(self, build: Build) -> HeroSheet:
        most = self._heroes.each[build.name].levels
        if not min(1, most) <= build.level <= most:
            raise RulesError(
                f"{quote(build.name)} has " + (f"levels from 1 to {most}." if most else "no levels.")
            )
        return HeroSheet(self._ruleset, self._heroes, build)

    def after(self, change: Mapping[str, Any]) -> dict[str, Any]:
        """A change has a `level`; levels to go `up`; a `choice` with its `text`; or a number to `release`.

        For a choice of spells, the text is one of them, and `ticked` says whether it comes or goes.
        """
        build, edits = self._sheet.build, dict(self._edits)
        level = int(change.get("level", build.level)) + change.get("up", 0)
        build = build._replace(level=min(level, self._sheet.hero.levels) if "up" in change else level)
        edits.pop(Place(NUMBERS, "", change.get("release", "")), None)
        if choice := change.get("choice"):
            text = change["text"]
            if "ticked" in change:
                edits.pop(Place(ABILITIES, text, ""), None)
                text = ", ".join(self._spells_with(choice, text, change["ticked"]))
            others = {name: each for name, each in build.changed.items() if name != choice}
            text = self._sheet_of(build._replace(changed=others | {choice: text})).text_of(choice)
            # Put back as it was, a choice follows the level again.
            is_usual = text == self._sheet_of(build._replace(changed=others)).text_of(choice)
            build = build._replace(changed=others if is_usual else others | {choice: text})
        made = self._sheet_of(build).creature()
        stem, mark, number = (self._name or "").partition(" #")
        is_unnamed = self._name is None or stem == self._creature.name
        return {
            "name": made.name + mark + number if is_unnamed else self._name,
            **tables_of(edited(texts_of(made.for_table()), edits)),
            "not_counted": list(made.not_counted),
            "build": build._asdict() | ({"kept": rows} if (rows := edit_rows(edits)) else {}),
        }

    def numbers_at(self, level: int) -> dict[str, str]:
        """With its abilities and its traits, each as one JSON text."""
        made = self.after({"level": level})
        return {**made[NUMBERS], **{key: entries_text(made[key]) for key in LISTS}}

    def _spells_with(self, choice: str, spell: str, is_ticked: bool) -> list[str]:
        """In the hero's own order, as it opens with the first that it can."""
        wanted = [each for each in self._sheet[choice] if each != spell] + [spell] * is_ticked
        return [each for each in dict.fromkeys([*self._sheet.hero.spells, *wanted]) if each in wanted]

    def html(self) -> str:
        sheet, rows, spells = self._sheet, dict[tuple[str, int], str](), ""
        for name, choice in sheet.choices.items():
            if choice.type == "spells":
                spells += self._spells_html(name, choice)
            else:  # numbers that start alike, such as six scores, stand together
                sort = choice.type, choice.min
                rows[sort] = rows.get(sort, "") + _choice_html(name, choice, sheet.text_of(name))
        fields = "".join(f'<div class="ro-rest">{row}</div>' for row in rows.values())
        told = f"{sheet.build.name}. {sheet.hero.summary}"
        return (
            f'<p class="ro-small-print">{escape(told)}</p>{self._level_html()}'
            f'<p class="ro-hero__numbers" role="status">{self._numbers_html()}</p>'
            f"{fields}{self._kept_html()}{spells}"
        )

    def _level_html(self) -> str:
        level, most = self._sheet.build.level, self._sheet.hero.levels
        if not most:
            return ""
        options = _options_html([str(each) for each in range(1, most + 1)], str(level))
        does = "data-up" if level < most else 'aria-disabled="true"'
        return (
            '<div class="ro-beside ro-adding"><div class="ro-field"><label for="ro-hero-level">Level</label>'
            f'<select id="ro-hero-level" data-level>{options}</select></div>'
            f'<button type="button" id="ro-hero-up" {does}>Level up</button></div>'
        )

    def _label(self, key: str) -> str:
        _, spec, action = declared_for("foe", creature_numbers(self._ruleset)[key])
        return Scope(self._ruleset, action).fill(spec.label)

    def _numbers_html(self) -> str:
        keys, inputs = list(self._creature.numbers), self._ruleset.inputs
        casting = [key for key in keys if (spec := inputs.get(f"you.{key}")) and spec.means == "casting"]
        shown = keys[:_MAIN_NUMBERS] + [key for key in casting if key != "level"][:2]
        return " ".join(
            f"<span>{escape(self._label(key))} <b>{escape(text)}</b></span>"
            for key in dict.fromkeys(shown)
            if (text := self._now.get(Place(NUMBERS, "", key)))
        )

    def _kept_html(self) -> str:
        """The numbers that no longer follow its choices, which the player would otherwise wonder at."""
        html = ""
        for place, text in self._edits.items():
            if (
                place.table == NUMBERS
                and place in self._made
                and place.key in creature_numbers(self._ruleset)
            ):
                told = f"{self._label(place.key)} stays {text or 'empty'}, as you entered it."
                html += (
                    f'<p class="ro-message">{escape(told)} <button type="button" '
                    f'data-release="{escape(place.key)}">Use {escape(self._made[place])}</button></p>'
                )
        return html

    def _spells_html(self, name: str, choice: Choice) -> str:
        by_level: dict[int, str] = {}
        offered = self._sheet.spells_on_offer(name)
        ticked = [each for each in offered if Place(ABILITIES, each, "") in self._now]
        for at, spell in enumerate(offered):
            level = self._ruleset.spells[spell].level
            by_level[level] = by_level.get(level, "") + (
                f'<label><input type="checkbox" id="ro-hero-{escape(name)}-{at}" '
                f'data-choice="{escape(name)}" '
                f'value="{escape(spell)}"{" checked" * (spell in ticked)}>{escape(spell)}</label>'
            )
        groups = "".join(
            f"<fieldset><legend>{f'Level {level}' if level else 'With no slot'}</legend>{boxes}</fieldset>"
            for level, boxes in by_level.items()
        )
        return (
            f'<details class="ro-fold ro-hero__spells"><summary>{escape(choice.label)}'
            f'<span class="ro-changed">{len(ticked)} of {len(offered)}</span></summary>{groups}</details>'
        )


def _options_html(options: list[str], picked: str) -> str:
    listed = options if picked in options else [picked, *options]
    return "".join(f"<option{' selected' * (each == picked)}>{escape(each)}</option>" for each in listed)


def _choice_html(name: str, choice: Choice, text: str) -> str:
    marks = f'id="ro-hero-{escape(name)}" data-choice="{escape(name)}"'
    if choice.type == "number" and choice.max - choice.min > _MOST_OPTIONS:
        control = f'<input type="text" inputmode="numeric" {marks} value="{escape(text)}">'
    else:
        options = list(choice.options) or [str(each) for each in range(choice.min, choice.max + 1)]
        control = f"<select {marks}>{_options_html(options, text)}</select>"
    is_wide = any(len(each) > _HALF_WIDTH for each in choice.options)
    return (
        f'<div class="ro-field ro-hero__{choice.type}{" ro-field--wide" * is_wide}">'
        f'<label for="ro-hero-{escape(name)}">{escape(choice.label)}</label>{control}</div>'
    )
