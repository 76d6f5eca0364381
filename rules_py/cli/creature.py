"""`rules-py creature`: a hero, a creature of a bestiary, or one read from a stat block."""

import click

from ..catalog import find_ruleset
from ..compiler import load_games
from ..creatures.creature import find_creature
from ..creatures.heroes import HeroSheet, build_named
from ..language.seats import FOE, YOU
from ..solve.battle.creature.members import Entrant
from ..view.table.ways import ways_of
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
    """Show a monster of GAME, or a hero such as "cleric 7".

    NAME may also be a stat block, a file, or - for standard input. Of a file with many creatures, FILE#NAME
    picks one.
    """
    games = load_games(folders)
    ruleset, bestiary, (text, pick) = find_ruleset(games, game), games.bestiary(game), text_and_pick(name)
    found = find_creature(ruleset, bestiary, text, pick, given)
    build = None if found in bestiary.values() else build_named(ruleset.heroes, text, given)
    sheet = HeroSheet(ruleset, ruleset.heroes, build) if build else None
    side = YOU if sheet is not None and sheet.hero.side == "party" else FOE
    ways = ways_of(ruleset, Entrant(found.name, side, found.all_numbers))
    choices = {} if sheet is None else {each: _chosen(sheet, each) for each in sheet.choices}
    if as_json:
        extra = {"plays": ways and ways.sentence, "choices": choices}
        print_json(found.to_json() | {key: each for key, each in extra.items() if each})
        return
    print_line(found.name or "A creature with no name", "bold")
    if ways:
        print_line(ways.sentence)
    if choices:
        print_table(choices.items(), ("For --given", "Now"))
    print_table((f"foe.{key}", text) for key, text in found.numbers.items())
    print_table(
        [(each.name, each.bonus, each.damage) for each in found.attacks], ("Attack", "Bonus", "Damage")
    )
    print_section("Abilities", [each.in_words for each in found.abilities])
    print_section("Traits", [each.in_words for each in found.traits])
    print_section("Not counted", found.not_counted)


def _chosen(sheet: HeroSheet, choice: str) -> str:
    if sheet.choices[choice].type == "spells":
        return ", ".join(sheet.castable(sheet[choice]))
    return sheet.text_of(choice)
