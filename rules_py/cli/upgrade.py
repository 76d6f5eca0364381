"""`rules-py upgrade`: old rule files, rewritten in today's format."""

from pathlib import Path

import click

from ..compiler import FORMAT, rule_folders, upgrade_folders
from ..errors import RulesError
from .terminal import print_line


@click.command("upgrade", short_help="Rewrite rule files in the newest format.")
@click.argument("places", metavar="[DIR]...", nargs=-1)
def command(places: tuple[str, ...]) -> None:
    """Rewrite rule files in the newest format, comments and all, and move house rules onto today's base.

    DIR is a game, a folder of games, or a site with a mkdocs.yml. By default it is the current folder.
    A game that can't be moved whole is left as it is.
    """
    done = upgrade_folders([folder for place in places or (".",) for folder in rule_folders(Path(place))])
    for name, paths in done.written.items():
        files = ", ".join(path.name for path in paths)
        print_line(
            f"{name}: now in format {FORMAT} ({files})." if paths else f"{name}: already in format {FORMAT}."
        )
    if done.left:
        lines = [
            line
            for name, faults in done.left.items()
            for line in (
                f"{name}: left as it is, and it still opens. To upgrade it, change these:",
                *map(str, faults),
            )
        ]
        raise RulesError("\n".join(lines))
