"""A game's files as one tree, with house rules merged over the game that they extend."""

from dataclasses import dataclass, replace
from pathlib import Path

from ..errors import quote, suggest
from .faults import Faults, Place
from .folders import RULESET, check_slug, files_of, slug
from .prose import PAGES
from .reading import read_file
from .tree import BROKEN, Node, merge

FORMAT = 1
HOUSE_RULES = " (house rules)"


@dataclass(frozen=True)
class Draft:
    """A game before its templates are written out."""

    #: ruleset.yaml without its actions.
    head: Node
    actions: dict[str, Node]
    #: Its own files, as against those of a game that it extends.
    files: frozenset[Path]


def _has_known_format(node: Node, faults: Faults) -> bool:
    given = node["format"]
    if "format" not in node.entries or given.text == str(FORMAT):
        return True
    if given.text.isdecimal() and given.text.lstrip("0") not in ("", str(FORMAT)):
        faults.add(
            given.place,
            f"This file is in format {quote(given.text)}, and this version of Rules & Odds reads format {FORMAT}. "
            "Upgrade rules-and-odds.",
        )
        return False
    faults.add(
        given.place,
        f"“format” is {quote(given.text) if given.text else given.described()}. Expected {FORMAT}.",
    )
    return True


def read_draft(folder: Path, faults: Faults) -> Draft:
    files = files_of(folder, faults)
    own = frozenset(files.values())
    head = read_file(files.pop(RULESET), faults) if RULESET in files else BROKEN
    if not _has_known_format(head, faults):
        return Draft(BROKEN, {}, own)
    inline = head["actions"]
    if inline.value and not inline.entries:
        faults.add(inline.place, f"“actions” is {inline.described()}. Expected a mapping of actions by id.")
    named = [(name, Place(path), read_file(path, faults)) for name, path in files.items()]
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
            actions[name] = node.without("format") if node.entries else node
    if head is not BROKEN:
        if "format" not in head.entries:
            faults.add(head.place, f"The file needs the line “format: {FORMAT}”.")
        head = head.without("actions").having({"format": Node(str(FORMAT), head.place)})
    return Draft(head, actions, own)


def extend(base: Draft, house: Draft, faults: Faults) -> Draft:
    """The house rules' draft, merged over the base game's."""
    head, actions = house.head, dict(base.actions)
    title = base.head["title"]
    if "title" not in head.entries and title.text:
        head = head.having(
            {"title": replace(title, value=title.text.removesuffix(HOUSE_RULES) + HOUSE_RULES)}
        )
    for name, constant in head["constants"].entries.items():
        owners = [each for each, action in actions.items() if name in action["constants"].entries]
        if owners and name not in base.head["constants"].entries:
            for each in owners:
                actions[each] = merge(
                    actions[each],
                    Node({"constants": Node({name: constant}, constant.place)}, actions[each].place),
                )
            head = head.having({"constants": head["constants"].without(name)})
    removed = []
    for name, action in house.actions.items():
        if action.value is not None:
            actions[name] = merge(actions[name], action) if name in actions else action
        elif actions.pop(name, None):
            removed.append(name)
        else:
            faults.add(
                action.place, f"There is no action {quote(name)} to remove. {suggest(name, base.actions)}"
            )
    order = base.head["order"]
    if isinstance(order.value, list) and "order" not in head.entries:
        head = head.having(
            {"order": replace(order, value=[each for each in order.value if each.text not in removed])}
        )
    for name, action in actions.items():
        if action["under"].text in removed and action["under"].place.path not in house.files:
            actions[name] = action.without("under")
        inherited, own = base.actions.get(name, BROKEN)["examples"].value, action["examples"]
        if isinstance(inherited, list) and isinstance(own.value, list) and own.value is not inherited:
            actions[name] = actions[name].having({"examples": replace(own, value=inherited + own.value)})
    return Draft(merge(base.head, head), actions, house.files)
