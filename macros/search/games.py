"""A game's entries. They come from the model, so that forms and examples stay out of the search."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from urllib.parse import quote

from markupsafe import Markup

from rules_py.view.table.creature import numbers_text

from ..pages.game import Game
from ..pages.game_pages import GamePage
from ..pages.spells import listed_spells
from ..pages.table import anchor_of
from .entries import Entry, opening


def game_entries(game: Game, pages: Sequence[GamePage], language_folder: str) -> Iterator[Entry]:
    ruleset = game.ruleset
    folder = f"{language_folder}{quote(ruleset.id)}/"
    entry = partial(Entry, place=game.title, folder=folder, nicknames=ruleset.keywords)
    yield entry(
        "overview",
        f"{folder}index.html",
        game.title,
        place="Overview",
        summary=_words(game.inline(ruleset.summary)),
        text=_words(game.prose(ruleset.text)),
        keywords=("overview", "quick reference", *ruleset.keywords),
    )
    for action in game.index():
        rows = [game.inline(f"{label} {text}", action) for label, text in action.glance.items()]
        yield entry(
            "page" if ruleset.recipes else "rule",
            f"{folder}{quote(action.id)}.html",
            game.name(action),
            summary=_words(game.inline(action.summary, action)),
            text=_words(*rows, game.prose(action.text, action)),
            keywords=action.keywords,
        )
    for name, term in ruleset.terms.items():
        text = _words(game.prose(term.text))
        address = f"{folder}index.html#term-{quote(name)}"
        yield entry(
            "term", address, game.plain(term.title), summary=opening(text), text=text, keywords=term.keywords
        )
    for name, ruling in ruleset.rulings.items():
        text = _words(game.prose(ruling.text))
        address = f"{folder}rulings.html#ruling-{quote(name)}"
        yield entry("ruling", address, game.plain(ruling.title), summary=opening(text), text=text)
    for creature in game.bestiary.values() if "bestiary" not in ruleset.actions else ():
        summary = numbers_text(ruleset, replace(creature, numbers=dict(islice(creature.numbers.items(), 2))))
        yield entry(
            "creature",
            f"{folder}bestiary.html#{quote(anchor_of(creature.name))}",
            creature.name,
            summary=summary,
        )
    for spell in listed_spells(ruleset) if game.has_spells_page else ():
        text = _words(game.prose(spell.text))
        address = f"{folder}spells.html#{quote(spell.anchor)}"
        yield entry("spell", address, spell.name, summary=opening(text))
    for page in pages:
        if page.summary:
            yield entry("page", f"{language_folder}{quote(page.path)}.html", page.title, summary=page.summary)


def _words(*html: Markup) -> str:
    return Markup(" ").join(html).striptags()
