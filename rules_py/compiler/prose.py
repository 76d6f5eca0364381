"""A rule's text as HTML. Raw HTML and images stay text."""

import html
import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from ..language.inputs import RULING
from ..language.model import Ruleset
from ..language.scope import Scope

#: The pages that every game has, beside its actions.
PAGES = ("index", "rulings", "compare", "sheet")

_URL = re.compile(r"https?://[^\s/]|mailto:\S", re.IGNORECASE)


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


@cache
def _link_finder() -> MarkdownIt:
    """Sees the links that the renderer would leave as text too, so that they are reported."""
    finder = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    finder.validateLink = lambda url: True  # type: ignore[method-assign]
    return finder


def is_url(target: str) -> bool:
    return bool(_URL.match(target))


def _named_links(tokens: list[Token]) -> Iterator[tuple[Token, str]]:
    for block in tokens:
        for token in block.children or ():
            if token.type == "link_open" and not is_url(target := str(token.attrs["href"])):
                yield token, unquote(target)


def linked_names(text: str) -> tuple[str, ...]:
    """The link targets in the text that are not web or mail addresses."""
    return _linked_names(text) if "]" in text or "<" in text else ()


@lru_cache(maxsize=1024)
def _linked_names(text: str) -> tuple[str, ...]:
    return tuple(name for _, name in _named_links(_link_finder().parse(text)))


def opens_in_place(ruleset: Ruleset, name: str) -> bool:
    """Whether a link to this id shows its text on the same page, as those to terms and rulings do."""
    return name in ruleset.terms or (name.startswith(RULING) and name.removeprefix(RULING) in ruleset.rulings)


def _html(tokens: list[Token], ruleset: Ruleset, link: Callable[[str], str]) -> str:
    for token, name in _named_links(tokens):
        token.attrs["href"] = link(name)
        if opens_in_place(ruleset, name):
            token.attrs["data-opens"] = f"{ruleset.id}/{name}"
    return str(_markdown().renderer.render(tokens, _markdown().options, {}))


def render_prose(text: str, scope: Scope, link: Callable[[str], str]) -> str:
    """`link` gives the address of an action, a term, a ruling or one of the game's pages."""
    tokens = _markdown().parse(scope.fill(text))
    taken: set[str] = set()
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            words = "".join(each.content for each in tokens[at + 1].children or ())
            name = stem = "-".join(re.findall(r"\w+", words.lower().replace("'", ""))) or "section"
            while name in taken:
                name = f"{stem}-{len(taken) + 1}" if name == stem else f"{name}-1"
            taken.add(name)
            token.attrs["id"] = name
    return _html(tokens, scope.ruleset, link)


def render_inline(text: str, scope: Scope, link: Callable[[str], str]) -> str:
    """As `render_prose`, for one line with no paragraph round it."""
    return _html(_markdown().parseInline(scope.fill(text).strip()), scope.ruleset, link)


def plain_prose(text: str, scope: Scope) -> str:
    """One line with no markup, for a terminal."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", render_inline(text, scope, str))).split())
