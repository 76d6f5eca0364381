"""A calculator's form, laid out from its inputs, with the answer for their starting values."""

import re
from collections import Counter
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field, replace

from rules_py.catalog import Catalog
from rules_py.compiler import odds_fingerprint
from rules_py.language.inputs import RULING, default_text
from rules_py.language.model import Input, Presets, Ruleset
from rules_py.language.seats import Seat, creature_numbers, seat_of
from rules_py.view.charts.action_charts import NO_CHARTS
from rules_py.view.fields import Pairs, side_label
from rules_py.view.pages import updates
from rules_py.view.update import Update, merge
from rules_py.view.varying.controls import is_offered

from ..cache import kept

SIDES = {"you": "You", "foe": "Foe"}
_LEAST_IN_A_FOLD = 3
_NAMED_IN_A_FOLD = 5
#: The characters that a list shows in half of a phone's width.
_HALF_WIDTH = 13


@dataclass(frozen=True)
class Field:
    name: str
    spec: Input
    label: str
    help: str
    options: dict[str, str]
    text: str
    #: The title of its fold, if it is placed under the situation.
    fold: str = "Situation"
    #: Whose number it shows at the table, if anyone's.
    seat: Seat | None = None
    #: It is a number that shows one entry of the creature's list.
    is_entry: bool = False
    #: Only a link can set it.
    hidden: bool = False
    #: The lists that stand before it, by label.
    presets: Mapping[str, Presets] = field(default_factory=dict)

    @property
    def usual(self) -> str:
        return default_text(self.spec)

    @property
    def subject(self) -> str:
        """The start of a flag's label, which goes without saying under its side's heading."""
        found = re.match(r"(?:You are|The foe is) ", self.label)
        return found[0] if found else ""

    @property
    def label_lacks_side(self) -> bool:
        return side_label(f"{self.side}.", self.label) != self.label

    @property
    def in_brief(self) -> str:
        """A flag's label is a sentence, where its id is a word or two, and the same for both sides."""
        if self.spec.type == "flag":
            return self.name.rpartition(".")[2].replace("_", " ")
        return self.label if self.label[1:2].isupper() else self.label[:1].lower() + self.label[1:]

    @property
    def is_wide(self) -> bool:
        return self.spec.type != "words" and any(len(each) > _HALF_WIDTH for each in self.options.values())

    @property
    def side(self) -> str:
        side, dot, _ = self.name.partition(".")
        return side if dot and side in SIDES else self.spec.belongs_to.replace("roll", "")

    @property
    def place(self) -> str:
        if self.name.startswith(RULING):
            return "rulings"
        if self.hidden:
            return "hidden"
        if self.spec.place != "auto":
            return self.spec.place
        return "situation" if self.spec.type == "flag" else "main"


@dataclass(frozen=True)
class Form:
    calculator: str
    title: str
    fields: list[Field]
    #: HTML for each slot.
    slots: dict[str, str]
    #: Sets this form's names apart from those of others on the page, in ids and in the address.
    prefix: str = ""
    #: Another view of the same calculator.
    view: str = ""
    #: For Compare: the lines of each of its lists.
    arranged: Mapping[str, list[str]] = field(default_factory=dict)
    #: The game whose table this form shares. A recipe, or an embedded form, keeps its own numbers.
    game: str = ""
    #: It has odds, and an input that they can be charted against.
    can_vary: bool = False

    @property
    def charted(self) -> bool:
        """The build doesn't draw a slow action's charts, so only a plain “none” counts against them."""
        return self.slots.get("charts") != NO_CHARTS

    @property
    def linked(self) -> dict[str, str]:
        """What a link needs to give the same answer."""
        return {
            each.name: each.text for each in self.fields if each.text != each.usual or each.place == "main"
        }

    def placed(self, place: str) -> list[Field]:
        return [each for each in self.fields if each.place == place]

    @property
    def folds(self) -> dict[str, list[Field]]:
        """The situation's fields by the title of their fold, Situation itself first."""
        found: dict[str, list[Field]] = {"Situation": []}
        fields = self.placed("situation")
        sizes = Counter(each.fold for each in fields)
        for each in fields:
            found.setdefault(each.fold if sizes[each.fold] >= _LEAST_IN_A_FOLD else "Situation", []).append(
                each
            )
        return {title: fields for title, fields in found.items() if fields}

    def contents(self, title: str) -> str:
        """What a fold holds, in a few words."""
        words = list(dict.fromkeys(each.in_brief for each in self.folds[title]))
        # Advantage is what readers look for most, and a game lists it last.
        words = sorted(
            (each for each in words if each != "disadvantage"), key=lambda each: each != "advantage"
        )
        more = len(words) - _NAMED_IN_A_FOLD
        return ", ".join(words[:_NAMED_IN_A_FOLD]) + (f" and {more} more" if more > 0 else "")


def presets_before(ruleset: Ruleset, key: str) -> dict[str, Presets]:
    return {label: each for label, each in ruleset.creatures.presets.items() if each.before == key}


def make_field(name: str, spec: Input, fill: Callable[[str], str], text: str) -> Field:
    options = {option: fill(label) for option, label in spec.options.items()}
    return Field(name, spec, fill(spec.label), fill(spec.help), options, text, fill(spec.fold) or "Situation")


def _first_answer(catalog: Catalog, calculator: str, pairs: Pairs, view: str) -> Update:
    game, _, name = calculator.rpartition("/")
    # A house rule's page compares it with its base game.
    games = [catalog[game], catalog.get(catalog[game].extends)] if game else []
    odds = [(each.standalone, odds_fingerprint(each, each.actions.get(name))) for each in games if each]
    return kept(
        "first-answer",
        (odds, calculator, pairs, view),
        lambda: merge(updates(catalog, calculator, pairs, extras={"view": view})),
    )


def make_form(
    catalog: Catalog,
    calculator: str,
    title: str,
    specs: Mapping[str, Input],
    *,
    fill: Callable[[str], str] = str,
    given: Mapping[str, str] = {},
    prefix: str = "",
    view: str = "",
    hidden: Container[str] = (),
    first: Update | None = None,
) -> Form:
    """`fill` replaces the constants in labels, `given` the starting values, and `first` their answer."""
    typed = {name: default_text(spec) for name, spec in specs.items()} | dict(given)
    first = first or _first_answer(catalog, calculator, list(typed.items()), view)
    typed |= first.get("settled", {})
    ruleset, fields = catalog.get(calculator.rpartition("/")[0]), []
    game = ruleset.id if ruleset and not (prefix or ruleset.recipes) else ""
    for name, spec in specs.items():
        made = replace(make_field(name, spec, fill, typed[name]), hidden=name in hidden)
        if ruleset and game and name not in hidden:
            source = ruleset.inputs.get(spec.same_as, spec)
            seat = seat_of(ruleset, name, spec)
            # What only one page's battle follows has a side, but is no number of a creature's.
            is_kept = seat and (spec.place != "hidden" or seat.key in creature_numbers(ruleset))
            made = replace(made, seat=seat if is_kept else None, is_entry=source.type != spec.type)
        if ruleset and name.startswith("you."):
            made = replace(made, presets=presets_before(ruleset, name.removeprefix("you.")))
        fields.append(made)
    action = ruleset and ruleset.actions.get(calculator.rpartition("/")[2])
    can_vary = bool(action and (action.chances or action.amounts) and any(map(is_offered, specs.values())))
    return Form(
        calculator, title, fields, first["slots"], prefix, view, first.get("arranged", {}), game, can_vary
    )
