"""The `rules-py` command. Each of its subcommands is one module."""

from typing import Any

import click

from ..errors import RulesError
from . import check, creature, dice, encounter, listing, new, odds, schema, show, upgrade
from .terminal import printable, tolerate_any_encoding

BAD_INPUT = 2


class _Commands(click.Group):
    """Turns bad input into a message and an exit code, for every subcommand."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        tolerate_any_encoding()
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except RulesError as error:
            click.echo(printable(str(error)), err=True)
            ctx.exit(BAD_INPUT)


@click.group(
    cls=_Commands,
    commands=[
        each.command for each in (listing, show, odds, creature, encounter, dice, check, upgrade, new, schema)
    ],
)
def main() -> None:
    """Exact odds for the actions of tabletop role-playing games."""
