"""A game's files as they are written."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ..errors import quote
from ..language.model import Action, Ruleset
from .faults import Faults, Place
from .ids import RULESET, check_slug, report_same_id, slug
from .limits import MAX_GAME_ENTRIES
from .marks import keys_of
from .prose import PAGES
from .sides import SIDED_TABLES
from .yaml.nodes import BROKEN, Node
from .yaml.reader import read_yaml
from .yaml.shapes import respell

FORMATS = (1, 2, 3)
FORMAT = FORMATS[-1]
BESTIARY = "bestiary.yaml"
#: Keys of ruleset.yaml that may stand alone in a file of the same name.
PARTS = ("creatures", "heroes", "spells", "terms", "traits")


@dataclass(frozen=True)
class Draft:
    """A game before its templates are written out."""

    #: ruleset.yaml without its actions.
    head: Node
    actions: dict[str, Node]
    #: Its own files, as against those of a game that it extends.
    files: frozenset[Path]
    #: For house rules, those files before they were merged over the base game's.
    written: "Draft | None" = None
    #: Its bestiary.yaml, and its text.
    bestiary: tuple[Path, str | None] | None = None
    #: These very texts are known to have no fault, so what only looks for faults can be left out.
    is_checked: bool = False


def _has_known_format(node: Node, faults: Faults) -> bool:
    given = node["format"]
    if "format" not in node.entries or given.text in map(str, FORMATS):
        return True
    if given.text.isdecimal() and given.text.lstrip("0") not in ("", *map(str, FORMATS)):
        faults.add(
            given.place,
            f"This file is in format {quote(given.text)}, and this version of Rules & Odds reads "
            f"formats up to {FORMAT}. Upgrade rules-and-odds.",
        )
        return False
    faults.add(
        given.place,
        f"“format” is {quote(given.text) if given.text else given.described()}. Expected {FORMAT}.",
    )
    return True


def files_by_id(paths: Iterable[Path], faults: Faults) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in paths:
        if (first := found.setdefault(slug(path.stem), path)) != path:
            report_same_id(slug(path.stem), Place(path), first, faults)
    return found


def read_draft(texts: Mapping[Path, str | None], faults: Faults) -> Draft:
    files = files_by_id(texts, faults)
    own = frozenset(files.values())
    main = files.pop(RULESET, None)
    if files and not main:
        faults.add(Place(min(own).parent), "There are rule files but no ruleset.yaml.")
    head = read_yaml(main, texts[main], faults) if main else BROKEN
    if not _has_known_format(head, faults):
        return Draft(BROKEN, {}, own)
    head = respell(head, [*keys_of(Ruleset), *SIDED_TABLES, "templates"], faults)
    inline = head["actions"]
    if inline.value and not inline.entries:
        faults.add(inline.place, f"“actions” is {inline.described()}. Expected a mapping of actions by id.")
    bestiary = files.pop(Path(BESTIARY).stem, None)
    named, size = [], head.size
    for name, path in files.items():
        named.append((name, Place(path), node := read_yaml(path, texts[path], faults)))
        if (size := size + node.size) > MAX_GAME_ENTRIES:
            faults.add(
                Place(path), f"With this file the game is over the limit of {MAX_GAME_ENTRIES:,} entries."
            )
            return Draft(BROKEN, {}, own)
    for name, place, node in named[:]:
        if name in PARTS and node.entries.keys() == {name} and head is not BROKEN:
            if name in head.entries:
                faults.add(place, f"{quote(name)} is also in ruleset.yaml. Keep one of the two.")
            head = head.having(node.entries)
            named.remove((name, place, node))
    named += [(slug(name), node.place, node) for name, node in inline.entries.items()]
    actions: dict[str, Node] = {}
    places: dict[str, Place] = {}
    for name, place, node in named:
        check_slug(name, place, faults)
        if name in PAGES:
            faults.add(place, f"{quote(name)} is the name of a page that every game has. Rename this action.")
        elif places.setdefault(name, place) != place:
            faults.add(
                place, f"The action {quote(name)} is also in {places[name].path}. Keep one of the two."
            )
        elif not _has_known_format(node, faults):
            actions[name] = BROKEN
        else:
            node = respell(node, [*keys_of(Action), "conditions", "templates", "like", "format"], faults)
            actions[name] = node.without("format") if node.entries else node
    if head is BROKEN or main is None:
        return Draft(BROKEN, {}, own)  # The actions may be changes to a base game, and so seem to lack keys.
    if "format" not in head.entries:
        faults.add(head.place, f"The file needs the line “format: {FORMAT}”.")
    if head["format"].text not in map(str, FORMATS):
        head = head.having({"format": Node(str(FORMAT), head.place)})
    if head["format"].text == str(FORMAT):
        head = _without_state(head, faults)
    actions = {name: _without_state(node, faults) for name, node in actions.items()}
    return Draft(
        head.without("actions"), actions, own, bestiary=(bestiary, texts[bestiary]) if bestiary else None
    )


def _without_state(node: Node, faults: Faults) -> Node:
    """The model has that key, but only the compiler fills it."""
    if "state" not in node.entries:
        return node
    faults.add(
        node["state"].place,
        f"Format {FORMAT} has no “state”. Declare each part once, with its input, under “conditions” or "
        "“creature”. To have that done for you, put the old “format” back and run “rules-py upgrade”.",
    )
    return node.without("state").having({"conditions": BROKEN})
