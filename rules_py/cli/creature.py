"""`rules-py creature`: a creature of a bestiary, or one read from a stat block."""

import click

from ..catalog import find_ruleset
from ..compiler import load_games
from ..creatures.creature import find_creature
from .members import given_option, text_and_pick
from .options import json_option, rules_option
from .terminal import print_json, print_line, print_section, print_table


@click.command("creature", short_help="Show a creature's numbers.")
@click.argument("game")
@click.argument("name")
@given_option
@json_option
@rules_option
def command(game: str, name: str, given: dict[str, str], as_json: bool, folders: tuple[str, ...]) -> None:
    """Show a creature of GAME's bestiary. NAME may also be a stat block, a file, or - for standard input.

    Of a file with many creatures, FILE#NAME picks one.
    """
    games = load_games(folders)
    found = find_creature(find_ruleset(games, game), games.bestiary(game), *text_and_pick(name), given)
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
