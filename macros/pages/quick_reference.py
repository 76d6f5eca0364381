"""A game's overview, and the entries that open in place from a page's links."""

import re
from html import unescape

from rules_py.compiler.prose import linked_names, opens_in_place
from rules_py.language.inputs import RULING
from rules_py.language.model import Ruleset
from rules_py.language.scope import Scope

_OPENS = re.compile(r'data-opens="[^"/]*/([^"]*)"')


def overview_groups(ruleset: Ruleset, action_order: list[str]) -> dict[str, list[str]]:
    """The ids under each heading. Every action is there, even one that the game's `overview` leaves out."""
    groups = {Scope(ruleset).fill(heading): list(names) for heading, names in ruleset.overview.items()}
    listed = {name for names in groups.values() for name in names}
    everything = "Recipes" if ruleset.recipes else "Actions"
    groups.setdefault("More" if listed else everything, []).extend(
        name for name in action_order if name not in listed
    )
    if not listed & ruleset.terms.keys():
        groups.setdefault("Terms", []).extend(ruleset.terms)
    return {heading: names for heading, names in groups.items() if names}


def opened_from(ruleset: Ruleset, html: str) -> list[str]:
    """The ids of all that this HTML opens in place, and of all that those open in turn."""
    names = list(dict.fromkeys(map(unescape, _OPENS.findall(html))))
    for name in names:  # grows as it goes
        for linked in linked_names(_preview_text(ruleset, name)):
            if opens_in_place(ruleset, linked) and linked not in names:
                names.append(linked)
    return names


def _preview_text(ruleset: Ruleset, name: str) -> str:
    entry = ruleset.terms.get(name) or ruleset.rulings[name.removeprefix(RULING)]
    return Scope(ruleset).fill(entry.text)
