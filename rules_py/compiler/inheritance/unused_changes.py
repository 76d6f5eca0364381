"""Finds what a house rule writes in an action to no effect, leaving the base game's odds on show."""

from collections.abc import Iterator

from ...errors import quote, suggest
from ...language.model import Ask
from ..derive import names_reached
from ..faults import Faults
from ..game import Game
from ..marks import marked_in
from ..yaml.nodes import Node


def check_unused_changes(game: Game, base: Game, faults: Faults) -> None:
    actions = game.ruleset.actions
    asks = [
        marked.mark for each in actions.values() for marked in marked_in(each) if isinstance(marked.mark, Ask)
    ]
    for name, written in game.draft.written.actions.items() if game.draft.written else ():
        if name not in actions or name in game.unsound:
            continue
        used = names_reached(game.ruleset, actions[name])
        tables = {
            "constants": (used, game.ruleset.constants | actions[name].constants),
            "values": (used, game.ruleset.values | actions[name].values),
            "templates": (likes := templates_reached(game, game.draft.actions[name]), likes),
        }
        for table, (read, known) in tables.items():
            for key, node in _added(written[table]):
                if key not in read and not faults.has(node.place, key):
                    others = sorted(each for each in known if each in read)
                    advice = suggest(key, others) if others else ""
                    faults.add(
                        node.place,
                        f"The action {quote(name)} never reads the {table.removesuffix('s')} {quote(key)}, "
                        "so this changes nothing.",
                        "To change it for the whole game, set it in ruleset.yaml."
                        if key in base.draft.head[table].entries
                        else advice,
                    )
        _check_only_told(game, name, written, faults)
        if old := base.nodes.get(name):
            read = {each.partition(".")[0] for each in used}
            read |= {ask.reads for ask in asks if ask.action == name}
            for key, node in _added(written["rolls"]):
                if key not in read and key not in old["rolls"].entries:
                    others = [each for each in game.nodes[name]["rolls"].entries if each in read]
                    faults.add(
                        node.place,
                        f"No chance or amount reads the roll {quote(key)}, so it changes no odds.",
                        f"To change a roll, use its name. {suggest(key, others)}" if others else "",
                    )


def _check_only_told(game: Game, name: str, written: Node, faults: Faults) -> None:
    """One page may tell of a number that only another page's odds use."""
    ruleset = game.ruleset
    for key, node in _added(written["constants"]):
        if key not in ruleset.constants or faults.has(node.place, key):
            continue
        readers = [
            each
            for each, action in ruleset.actions.items()
            if key in names_reached(ruleset, action, in_texts=False)
        ]
        unchanged = [each for each in readers if key not in ruleset.actions[each].constants]
        if unchanged and name not in readers:
            faults.add(
                node.place,
                f"Set here, {quote(key)} changes only the words of {quote(name)}, and not the odds of "
                f"{quote(unchanged[0])}. To change it for the whole game, set it in ruleset.yaml.",
            )


def _added(table: Node) -> list[tuple[str, Node]]:
    return [(key, node) for key, node in table.entries.items() if node.value is not None and key != "like"]


def _likes(node: Node) -> Iterator[str]:
    if node["like"].text:
        yield node["like"].text
    for each in node.value if isinstance(node.value, list) else node.entries.values():
        yield from _likes(each)


def templates_reached(game: Game, node: Node) -> set[str]:
    reached: set[str] = set()
    waiting = [node.without("templates")]
    while waiting:
        fresh = set(_likes(waiting.pop())) - reached
        reached |= fresh
        waiting += [owner["templates"][name] for name in fresh for owner in (game.draft.head, node)]
    return reached
