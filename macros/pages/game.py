"""One game as the templates see it: its addresses, and its texts as HTML."""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from urllib.parse import quote, urlencode

from markupsafe import Markup

from rules_py.catalog import Catalog
from rules_py.compiler import example_given, odds_fingerprint, render_inline, render_prose
from rules_py.creatures.creature import Creature
from rules_py.errors import RulesError
from rules_py.language.inputs import RULING
from rules_py.language.model import Action, Crossing, Example, Plan, Ruleset
from rules_py.language.scope import Scope
from rules_py.solve import compare
from rules_py.solve.attempt import Attempt
from rules_py.view.house_rules.before_after import base_attempt, before_and_after
from rules_py.view.table.encounter import encounter_action
from rules_py.view.update import Update
from rules_py.view.words.sentence import brief_text, figure_label, result_line
from rules_py.wording import capitalize

from ..cache import kept
from .changes import changed_settings, differences, marked
from .entries import EntryForms, entry_forms
from .forms import Field, Form, make_form
from .quick_reference import opened_from, overview_groups
from .table import creature_fields, table_rules, usual_text

WORKSHOP = "workshop"
_TIMES = re.compile(r"(?<!\{)(\{\w+\})\s+times\b")


def _with_twice(text: str, scope: Scope) -> str:
    """Nobody says "2 times", but the rule must follow a constant that a house rule may change."""
    return _TIMES.sub(lambda found: "twice" if scope.fill(found[1]) == "2" else found[0], text)


@dataclass(frozen=True)
class Game:
    catalog: Catalog
    ruleset: Ruleset
    #: The way from the page being written to the top of the site.
    root: str = "../"
    bestiary: Mapping[str, Creature] = field(default_factory=dict)
    #: The script that holds those, from the top of the site.
    bestiary_path: str = ""
    #: The same for their stat blocks.
    stat_blocks_path: str = ""
    #: The same for its ready-made heroes.
    heroes_path: str = ""
    #: The same for the fields of a creature's own screen.
    fields_path: str = ""
    links_to_workshop: bool = False
    #: Its pages are made in the browser, and so leave all that is slow to their calculators.
    is_draft: bool = False
    #: An action's page is shown within another, and its form keeps its own numbers under this prefix.
    form_prefix: str = ""

    @property
    def title(self) -> str:
        return self.plain(self.ruleset.title)

    @property
    def base(self) -> "Game | None":
        """The game that this one extends. Its links lead to this game's pages, as it may have none."""
        if not self.ruleset.extends or self.ruleset.standalone:
            return None
        return Game(self.catalog, replace(self.catalog[self.ruleset.extends], id=self.ruleset.id), self.root)

    @property
    def has_bestiary_page(self) -> bool:
        return bool(self.bestiary or self.bestiary_path) and "bestiary" not in self.ruleset.actions

    @property
    def has_spells_page(self) -> bool:
        return bool(self.ruleset.spells) and "spells" not in self.ruleset.actions

    @property
    def has_run_page(self) -> bool:
        ruleset = self.ruleset
        return not ruleset.recipes and bool(encounter_action(ruleset)) and "run" not in ruleset.actions

    def leads_to_spells(self, action: Action) -> bool:
        """Some spell does one of the actions that are filed under this one."""
        done = {spell.does.get("action") for spell in self.ruleset.spells.values()}
        return self.has_spells_page and any(each.id in done for each in self.filed_under(action.id))

    def differences(self, action: Action) -> list[str]:
        return differences(self.ruleset, self.base.ruleset, action) if self.base else []

    def changed_settings(self) -> list[str]:
        """The changed constants, values and defaults of all the actions, each once."""
        base = self.base
        found = [changed_settings(self.ruleset, base.ruleset, each) for each in self.index()] if base else []
        return list(dict.fromkeys(line for lines in found for line in lines))

    def game_text(self, table: str = "", name: str = "", *, inline: bool = False) -> Markup:
        """The game's text, or that of one of its "terms" or "rulings", with a house rule's changes marked."""

        def html(game: Game) -> Markup:
            owner = getattr(game.ruleset, table).get(name) if table else game.ruleset
            return (game.inline if inline else game.prose)(owner.text if owner else "")

        return marked(html(self.base), html(self)) if self.base else html(self)

    def reworded(self) -> list[str]:
        """The titles of the terms and rulings that a house rule adds or rewords."""
        base = self.base
        return [
            self.plain(each.title)
            for table in ("terms", "rulings")
            for name, each in getattr(self.ruleset, table).items()
            if base and getattr(getattr(base.ruleset, table).get(name), "text", None) != each.text
        ]

    def keywords(self, action: Action) -> str:
        """Each word once, because a word that came twice would outrank a page with it in its title."""
        seen: set[str] = set()
        phrases = []
        for phrase in action.keywords:
            fresh = [word for word in phrase.split() if word.lower().rstrip("s") not in seen]
            seen.update(word.lower().rstrip("s") for word in fresh)
            phrases += [" ".join(fresh)] * bool(fresh)
        return capitalize(", ".join(phrases))

    def removed(self) -> list[str]:
        base = self.base
        if base is None:
            return []
        return [
            base.name(each) for name, each in base.ruleset.actions.items() if name not in self.ruleset.actions
        ]

    def worded(self, action: Action, part: str, row: str = "") -> Markup:
        """An action's "summary", its "text" or a row of its "glance", with a house rule's changes marked."""

        def html(game: Game, each: Action) -> Markup:
            text = each.glance.get(row, "") if part == "glance" else getattr(each, part)
            return game.prose(text, each) if part == "text" else game.inline(text, each)

        base = self.base
        if base is None or action.id not in base.ruleset.actions:
            return html(self, action)
        return marked(html(base, base.ruleset.actions[action.id]), html(self, action))

    def starting_change(self, action: Action) -> list[tuple[str, str, str]]:
        """The first figure that the house rules move at the starting numbers, if any."""
        base = self.base
        if base is None or action.id not in base.ruleset.actions:
            return []
        attempt = Attempt(self.ruleset, action, {})
        try:
            old = base_attempt(attempt, base.ruleset)
            return before_and_after(old, old.result(), attempt, attempt.result())[:1]
        except RulesError:
            return []

    def href(self, name: str, given: Mapping[str, str] = {}) -> str:
        """The address of an action, a term, a ruling or another of the game's pages."""
        folder = f"{self.root}{quote(self.ruleset.id)}/"
        if name.startswith(RULING):
            return f"{folder}rulings.html#ruling-{quote(name.removeprefix(RULING))}"
        if name in self.ruleset.terms and name not in self.ruleset.actions:
            return f"{folder}index.html#term-{quote(name)}"
        return f"{folder}{quote(name)}.html" + (
            f"?{urlencode(given, safe=',', quote_via=quote)}" if given else ""
        )

    def workshop_href(self, action: Action) -> str:
        return f"{self.root}{WORKSHOP}.html?{urlencode({'game': self.ruleset.id, 'rule': action.id})}"

    def leaves_odds(self, action: Action) -> bool:
        """Only its calculator works them out, as they span turns."""
        return self.is_draft and bool(action.rolls)

    def plain(self, text: str, action: Action | None = None) -> str:
        return Scope(self.ruleset, action).fill(text)

    def prose(self, text: str, action: Action | None = None) -> Markup:
        scope = Scope(self.ruleset, action)
        return Markup(render_prose(_with_twice(text, scope), scope, self.href))

    def inline(self, text: str, action: Action | None = None) -> Markup:
        scope = Scope(self.ruleset, action)
        return Markup(render_inline(_with_twice(text, scope), scope, self.href))

    def name(self, action: Action) -> str:
        return self.plain(action.title, action)

    def filed_under(self, parent: str) -> list[Action]:
        return [action for action in self.ruleset.actions.values() if action.under == parent]

    def index(self, parent: str = "") -> list[Action]:
        """The actions, each followed by those filed under it."""
        return [each for action in self.filed_under(parent) for each in (action, *self.index(action.id))]

    def overview(self) -> dict[str, list[str]]:
        return overview_groups(self.ruleset, [action.id for action in self.index()])

    def opened_from(self, html: str) -> list[str]:
        return opened_from(self.ruleset, html)

    def form(
        self,
        action: Action,
        given: Mapping[str, str] = {},
        prefix: str = "",
        view: str = "",
        hidden: Container[str] = (),
    ) -> Form:
        return make_form(
            self.catalog,
            f"{self.ruleset.id}/{action.id}",
            self.name(action),
            action.inputs,
            fill=Scope(self.ruleset, action).fill,
            given=given,
            prefix=prefix,
            view=view,
            hidden=hidden,
            first=self._unanswered(action) if self.is_draft else None,
        )

    def _unanswered(self, action: Action) -> Update:
        """The slots that decide a form's layout, empty."""
        names = ["before"] * bool(self.base and action.id in self.base.ruleset.actions)
        names += ["moves"] * any(roll.gives_advice for roll in action.rolls.values())
        names += [f"row:{each.id}" for each in self.index() if each.chances or each.amounts]
        return {
            "slots": dict.fromkeys(names, "") | {"answer": "<p>Working it out…</p>"},
            "settled": {name: usual_text(spec) for name, spec in action.inputs.items()},
        }

    @cached_property
    def table_rules(self) -> str:
        return table_rules(self.ruleset, self.bestiary_path, self.fields_path, self.heroes_path)

    @cached_property
    def creature_fields(self) -> dict[str, list[Field]]:
        return creature_fields(self.ruleset)

    @cached_property
    def entry_forms(self) -> EntryForms | None:
        return entry_forms(
            self.ruleset, [each for fields in self.creature_fields.values() for each in fields]
        )

    def plans(self) -> dict[str, Plan]:
        return compare.plans(self.ruleset)

    def crossings(self) -> dict[str, Crossing]:
        return compare.crossings(self.ruleset)

    def example_answer(self, action: Action, example: Example) -> str:
        depends_on = odds_fingerprint(self.ruleset, action), example
        return kept("example-answer", depends_on, lambda: self._example_answer(action, example))

    def _example_answer(self, action: Action, example: Example) -> str:
        """The first sentence. An example has no bar, so a disaster that it expects is added in words."""
        attempt = Attempt.read(self.ruleset, action, example_given(example))
        result = attempt.result()
        disasters = [
            f"{figure_label(attempt, name)}: {brief_text(action, result, name)}."
            for name, chance in result.chances.items()
            if chance
            and action.chances[name].tone == "awful"
            and name in example.expect
            and f"{{{name}}}" not in action.answer
        ]
        return " ".join([result_line(attempt, result, brief=True), *disasters])

    def example_href(self, action: Action, example: Example) -> str:
        # With no input in it, the address would open on the reader's saved numbers.
        first = {field: spec.default for field, spec in action.inputs.items() if spec.default}
        return self.href(action.id, example_given(example) or first)
