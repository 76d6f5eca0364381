"""`rules-py check`: every fault in some rule files."""

from collections.abc import Iterable
from pathlib import Path

import click

from ..compiler import (
    Fault,
    SourceError,
    checked_library,
    notices,
    outdated_examples,
    rule_folders,
    unread_markdown,
)
from .options import json_option
from .terminal import print_json, print_line

_FATES = {
    "dropped": "Inherited examples dropped, as they no longer hold",
    "stripped": "Inherited examples shown without their working, as the rule changed",
}


@click.command("check", short_help="Check rule files and run their examples.")
@click.argument("places", metavar="[DIR]...", nargs=-1)
@json_option
def command(places: tuple[str, ...], as_json: bool) -> None:
    """Report every fault in the rule files, and run their examples.

    DIR is a game, a folder of games, or a site with a mkdocs.yml. By default it is the current folder.
    """
    try:
        folders = [folder for place in places or (".",) for folder in rule_folders(Path(place))]
        library, names = checked_library(folders)
    except SourceError as error:
        if as_json:
            print_json({"ok": False, "games": {}, "faults": _listed(error.faults)})
        raise
    games = {name: library.game(name) for name in names}
    unread, noticed = unread_markdown(folders), [each for game in games.values() for each in notices(game)]
    counts = {
        name: {
            "actions": len(game.ruleset.actions),
            "examples": sum(len(action.examples) for action in game.ruleset.actions.values()),
        }
        for name, game in games.items()
    }
    if as_json:
        told = {name: counts[name] | outdated_examples(game) for name, game in games.items()}
        listed = _listed([*unread, *noticed])
        print_json({"ok": True, "games": told, "faults": []} | ({"notices": listed} if listed else {}))
        return
    for name, counted in counts.items():
        parts = [
            f"{count} {what.removesuffix('s') if count == 1 else what}" for what, count in counted.items()
        ]
        print_line(f"{name}: no faults in {' and '.join(parts)}.")
        for fate, count in outdated_examples(games[name]).items():
            if count:
                print_line(f"  {_FATES[fate]}: {count}.")
    for notice in unread:
        print_line(f"{notice.path}: {notice.message}")
    for notice in noticed:
        print_line(str(notice))


def _listed(faults: Iterable[Fault]) -> list[dict[str, object]]:
    return [
        {"file": str(path), "line": line, "column": column, "message": text}
        for path, line, column, text in faults
    ]
