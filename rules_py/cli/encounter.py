"""`rules-py encounter`: a party against its foes, named on the command line or exported from the table."""

from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from ..catalog import base_of, find_ruleset
from ..compiler import load_games
from ..creatures.members import entrants
from ..language.inputs import default_text
from ..language.seats import FOE, YOU
from ..solve.attempt import finish
from ..solve.battle.party.deciders import FIGHTS, deciders
from ..solve.battle.playing.tactics import TARGETING
from ..solve.battle.questions.encounter import MAX_CREATURES, ORDERS, Encounter, Switches, left_out_of_members
from ..view.varying.encounters import VariedEncounter
from ..view.words.encounter import (
    Round,
    budget_lines,
    decider_lines,
    figures,
    share_text,
    summary_lines,
    typical_rounds,
)
from ..view.words.left_out import caveat, qualifier
from .members import Finder, given_option
from .options import json_option, rules_option
from .table_file import read_table_file
from .terminal import print_json, print_line, print_section, print_table
from .varying import check_options, csv_option, filled, print_grid, read_axes, vary_option

_TARGETING, _USUAL = click.Choice(list(TARGETING)), Switches()
_LISTS = ("--with", "--against")


class _TakingLists(click.Command):
    """Reads `--with a b` as `--with a --with b`, as click has no option that takes any number of values."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        spread, option = list[str](), ""
        for arg in args:
            if arg.startswith("--"):
                option = arg if arg in _LISTS else ""
            elif option and spread[-1] != option:
                spread.append(option)
            spread.append(arg)
        return super().parse_args(ctx, spread)


@click.command("encounter", cls=_TakingLists, short_help="Estimate how a party fares against its foes.")
@click.argument("source", metavar="GAME|FILE")
@click.option(
    "--with", "party", multiple=True, metavar="MEMBER…", help="The party, by name, stat block or file."
)
@click.option("--against", "foes", multiple=True, metavar="MEMBER…", help="The foes. “4 goblin” is four.")
@click.option(
    "--party",
    "party_targets",
    type=_TARGETING,
    default=_USUAL.party_targets,
    show_default=True,
    help="Whom the party attacks.",
)
@click.option(
    "--foes",
    "foes_targets",
    type=_TARGETING,
    default=_USUAL.foes_targets,
    show_default=True,
    help="Whom the foes attack.",
)
@click.option(
    "--order",
    type=click.Choice(list(ORDERS)),
    default=_USUAL.order,
    show_default=True,
    help="The order of play.",
)
@click.option("--distance", default=_USUAL.distance, show_default=True, help="The feet between the sides.")
@click.option("--fights", default=_USUAL.fights, show_default=True, help="How many fights to draw.")
@click.option("--seed", default=_USUAL.seed, help="Another seed draws other fights.")
@click.option("--explain", is_flag=True, help="Add what decides the fight, and one typical fight.")
@vary_option
@csv_option
@given_option
@json_option
@rules_option
def command(
    source: str,
    party: tuple[str, ...],
    foes: tuple[str, ...],
    given: dict[str, str],
    explain: bool,
    varied: tuple[str, ...],
    as_csv: bool,
    as_json: bool,
    folders: tuple[str, ...],
    **switches: Any,
) -> None:
    """Estimate how a party fares against its foes: in GAME, or as in FILE, a table exported from the site."""
    check_options(varied, as_csv, as_json)
    if varied and explain:
        raise click.UsageError("--explain tells of one encounter, so it can't go with --vary.")
    games = load_games(folders)
    if party or foes:
        ruleset, rulings = find_ruleset(games, source), {}
        bestiary = games.bestiary(source)
        find = Finder(ruleset, bestiary, given, MAX_CREATURES)
        members = entrants(ruleset, bestiary, party, YOU, find) + entrants(ruleset, bestiary, foes, FOE, find)
        find.check_all_used()
    elif source in games and not Path(source).is_file():
        raise click.UsageError("Name the two sides, with --with and --against.")
    elif given:
        raise click.UsageError("--given changes only those named with --with and --against.")
    else:
        table = read_table_file(Path(source), games)
        ruleset, members, rulings = find_ruleset(games, table.game), table.members, table.rulings
        is_asked = click.get_current_context().get_parameter_source("distance") != ParameterSource.DEFAULT
        if table.distance is not None and not is_asked:
            switches["distance"] = table.distance
    encounter = Encounter(ruleset, members, rulings, Switches(**switches))
    if varied:
        subject = VariedEncounter(encounter, rulings, base_of(games, ruleset))
        axes = read_axes(subject, varied)
        subject.check_fights(axes)
        cautions = [line for axis in axes for line in subject.cautions(axis.name)]
        grid = filled(subject, axes, left_out_of_members(encounter.members))
        print_grid(grid, list(subject.measures), as_csv=as_csv, as_json=as_json, cautions=cautions)
        return
    estimate = finish(encounter.estimate())
    found = finish(deciders(encounter, min(FIGHTS, estimate.win.fights))) if explain else None
    rounds = typical_rounds(encounter, estimate) if explain else []
    if as_json:
        explained = found and {"deciders": found.to_json(), "typical": list(map(_round_json, rounds))}
        print_json(estimate.to_json() | (explained or {}))
        return
    shown = share_text(estimate.win)
    print_line(f"The party wins {qualifier(estimate.left_out, shown)}{shown} of the time.", "bold")
    if estimate.left_out:
        print_line(caveat(estimate.left_out))
    print_line(" ".join(summary_lines(estimate)))
    print_section(
        "The cost", [f"{label}: {number} {rest}".rstrip() for label, number, rest in figures(estimate)]
    )
    if estimate.budget:
        print_section(estimate.budget.title, budget_lines(estimate.budget))
    rows = [
        (member.name, ("Party", "Foes")[member.side], share_text(share))
        for member, share in zip(estimate.members, estimate.drops, strict=True)
    ]
    print_table(rows, ("Creature", "Side", "Drops"), numbers={2})
    print_section("Not counted", estimate.not_counted)
    print_section("Not entered, so assumed", _assumed(encounter))
    print_section("What decides it", decider_lines(found) if found else [])
    for each in rounds:
        turns = [f"{name}: {text}" for name, text in each.turns]
        print_section(f"A typical fight, round {each.number}", [*turns, each.after])


def _round_json(told: Round) -> dict[str, Any]:
    turns = [{"name": name, "text": text} for name, text in told.turns]
    return {"round": told.number, "turns": turns, "after": told.after}


def _assumed(encounter: Encounter) -> list[str]:
    return [
        f"{member.name}: {' '.join(f'{key}={default_text(spec)}' for key, spec in assumed.items())}"
        for member in encounter.members
        if (assumed := encounter.assumed(member))
    ]
