"""A rule's numbers as plain fields. Each knows the place in the draft's files that it writes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rules_py.compiler.derive import names_reached
from rules_py.compiler.game import Game
from rules_py.compiler.ids import RULESET
from rules_py.compiler.yaml.nodes import Node
from rules_py.language.inputs import RULING
from rules_py.language.model import Action, Ruleset
from rules_py.language.scope import Scope
from rules_py.wording import capitalize

from .drafts import Draft, file_of
from .published import lineage

_COST_ROW = "Cost"
#: A constant that holds a sentence is no number.
_WORDS = re.compile(r"'.* .*'")
_COMMENT = re.compile(r"\s#\s*(.+)")


@dataclass(frozen=True)
class Setting:
    label: str
    text: str
    file: str
    route: tuple[str, ...]
    #: What the base game has. A field that is set back to this leaves nothing in the file.
    usual: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    help: str = ""
    #: Where the label of the option that is picked goes too, so that the page says the same.
    told_at: tuple[str, ...] = ()


def in_words(name: str) -> str:
    return capitalize(re.sub(r"\b(dc|ac|hp)\b", lambda found: found[0].upper(), name.replace("_", " ")))


def place_of(draft: Draft, action: str) -> tuple[str, tuple[str, ...]]:
    """The file in which the draft writes an action, and the keys that lead to it there."""
    main, whole = file_of(draft.files, RULESET), draft.game.draft
    written = (whole.written or whole).actions.get(action)
    if written and str(written.place.path) == main:
        return main, ("actions", action)
    return file_of(dict(draft.texts), action), ()


def numbers_of(draft: Draft, action: Action) -> list[Setting]:
    return [*_constants(draft, action), *_cost(draft, action)]


def _constants(draft: Draft, action: Action) -> Iterator[Setting]:
    game, reached = draft.game, names_reached(draft.game.ruleset, action)
    for name, text in (game.ruleset.constants | action.constants).items():
        if name in reached and isinstance(text, str) and not _WORDS.fullmatch(text):
            is_own = name in action.constants
            file, route = place_of(draft, action.id) if is_own else (file_of(draft.files, RULESET), ())
            usual = _constant(game.base, action.id, name)
            about = _comment(draft, usual or _constant(game, action.id, name))
            route = (*route, "constants", name)
            yield Setting(in_words(name), text, file, route, usual.text if usual else None, help=about)


def _constant(game: Game | None, action: str, name: str) -> Node | None:
    owners = [game.nodes.get(action), game.head] if game else []
    return next(
        (each["constants"][name] for each in owners if each and name in each["constants"].entries), None
    )


def _comment(draft: Draft, node: Node | None) -> str:
    """What its author wrote at the end of its line."""
    for source, _ in lineage(draft.library, draft.id) if node else ():
        for name, text in source.texts:
            if node and text and source.folder / name == node.place.path:
                line = "".join(text.splitlines()[node.place.line - 1 : node.place.line])
                return found[1] if (found := _COMMENT.search(line)) else ""
    return ""


def _cost(draft: Draft, action: Action) -> Iterator[Setting]:
    ruleset, base = draft.game.ruleset, draft.game.base
    if len(ruleset.turn) < 2 or not action.effects:
        return
    first = next(iter(ruleset.turn))
    options = {name: in_words(name) for name in ruleset.turn} | {"turn": "The whole turn", "free": "Nothing"}
    before = base.ruleset.actions.get(action.id) if base else None
    file, route = place_of(draft, action.id)
    usual = (before.cost or first) if before else None
    told_at = (*route, "glance", _COST_ROW) if _COST_ROW in action.glance else ()
    label = "What it costs in a turn"
    yield Setting(label, action.cost or first, file, (*route, "cost"), usual, options, told_at=told_at)


def rulings_of(draft: Draft, action: Action) -> Iterator[Setting]:
    ruleset, base = draft.game.ruleset, draft.game.base
    fill, main = Scope(ruleset).fill, file_of(draft.files, RULESET)
    for name, ruling in ruleset.rulings.items():
        if RULING + name in action.inputs:
            yield Setting(
                fill(ruling.title),
                _reading(ruleset, name) or "",
                main,
                ("rulings", name, "default"),
                _reading(base.ruleset, name) if base else None,
                {option: fill(label) for option, label in ruling.options.items()},
            )


def _reading(ruleset: Ruleset, name: str) -> str | None:
    ruling = ruleset.rulings.get(name)
    return (ruling.default or next(iter(ruling.options), None)) if ruling else None
