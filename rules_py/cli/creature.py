"""`rules-py creature`: a creature of a bestiary, or one read from a stat block."""

import json
import sys

import click

from ..catalog import find_ruleset
from ..compiler import load_games
from ..creatures.creature import find_creature
from ..errors import RulesError
from .options import json_option, rules_option
from .terminal import print_json, print_line, print_section, print_table


@click.command("creature", short_help="Show a creature's numbers.")
@click.argument("game")
@click.argument("name")
@json_option
@rules_option
def command(game: str, name: str, as_json: bool, folders: tuple[str, ...]) -> None:
    """Show a creature of GAME's bestiary. With - for NAME, standard input holds a name or a stat block."""
    games = load_games(folders)
    text = _standard_input() if name == "-" else name
    found = find_creature(find_ruleset(games, game), games.bestiary(game), text)
    if as_json:
        print_json(found.to_json())
        return
    print_line(found.name or "A creature with no name", "bold")
    print_table((f"foe.{key}", text) for key, text in found.numbers.items())
    print_table(
        [(each.name, each.bonus, each.damage) for each in found.attacks], ("Attack", "Bonus", "Damage")
    )
    print_section("Abilities", [each.in_words for each in found.abilities])
    print_section("Traits", [each.in_words for each in found.traits])
    print_section("Not counted", found.not_counted)


def _standard_input() -> str:
    data = sys.stdin.buffer.read()
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise RulesError("Standard input is not UTF-8 or UTF-16. Save it as UTF-8.") from None
