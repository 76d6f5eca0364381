"""`rules-py show`: a rule file, as it is written."""

import click

from ..compiler import rule_text
from .options import rules_option
from .terminal import printable


@click.command("show", short_help="Print the rule file of a game or an action.")
@click.argument("name", metavar="RULESET[/ACTION]")
@rules_option
def command(name: str, folders: tuple[str, ...]) -> None:
    """Print a game's ruleset.yaml or an action's file, to see the keys that a house rule can change."""
    click.echo(printable(rule_text(name, folders)).rstrip("\n"))
