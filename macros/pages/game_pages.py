"""The pages that each game gets."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from rules_py.language.model import Action
from rules_py.solve.attempt import battle_of
from rules_py.solve.battle.party.day import rests_of
from rules_py.solve.compare import compare_action, groups
from rules_py.solve.this_turn.lines import game_fight, lines_of, stand_ins, turn_action
from rules_py.view.builds.page import measured_by
from rules_py.view.table.encounter import encounter_action

from .assumptions import assumptions
from .bestiary import filters
from .example import example_of
from .game import Game
from .impact import impacts
from .spells import listed_spells, spell_filters, spell_form
from .stat_blocks import kind_of
from .table import anchor_of
from .templating import render


@dataclass(frozen=True)
class GamePage:
    #: From the top of the site, without ".html".
    path: str
    #: In the game's own menu.
    title: str
    html: str
    #: Its weight in the results of Material's search.
    boost: float = 1
    #: For our own search. The overview and the actions have theirs in the rule files.
    summary: str = ""


def _tools(game: Game) -> dict[str, tuple[str, str]]:
    """The pages that answer a question about a whole turn or fight: each with its title and that question."""
    tools = {"compare": ("Compare", "What should I do?")}
    if combat := battle_of(game.ruleset):
        tools[combat[0].id] = game.name(combat[0]), "Who wins, one on one?"
    if encounter := encounter_action(game.ruleset):
        tools[encounter.id] = encounter.title, "Will the party live?"
    if game.has_run_page:
        tools["run"] = "Run", "Whose turn is it?"
    if game.has_bestiary_page:
        tools["bestiary"] = "Bestiary", "Pick a monster"
    if game.has_spells_page:
        tools["spells"] = "Spells", "What will it do?"
    return tools


def game_pages(game: Game) -> list[GamePage]:
    return [make() for make in page_makers(game).values()]


def page_makers(game: Game) -> dict[str, Callable[[], GamePage]]:
    """By name, in the order of the menu. A game of recipes gets its actions' from `recipe_pages`."""
    ruleset = game.ruleset
    makers: dict[str, Callable[[Game], GamePage]] = {"index": _overview}
    if not ruleset.recipes:
        makers["compare"] = _compare
        makers |= {action.id: partial(_action, action) for action in game.index()}
        if encounter := encounter_action(ruleset):
            makers[encounter.id] = partial(_encounter, encounter)
    if game.has_run_page:
        makers["run"] = _run
    if game.has_bestiary_page:
        makers["bestiary"] = _bestiary
    if game.has_spells_page:
        makers["spells"] = _spells
    if ruleset.rulings or not ruleset.recipes:
        makers["rulings"] = _rulings
    if not ruleset.recipes:
        makers["sheet"] = _sheet
    return {name: partial(make, game) for name, make in makers.items()}


def _page(game: Game, name: str, title: str, summary: str, **values: object) -> GamePage:
    html = render(f"{name}.html", game=game, **values)
    return GamePage(f"{game.ruleset.id}/{name}", title, html, summary=summary)


def _overview(game: Game) -> GamePage:
    html = render("overview.html", game=game, tools={} if game.ruleset.recipes else _tools(game))
    return GamePage(f"{game.ruleset.id}/index", "Overview", html)


def _action(action: Action, game: Game) -> GamePage:
    html = render("action.html", game=game, action=action, recipe="")
    return GamePage(f"{game.ruleset.id}/{action.id}", game.name(action), html, boost=3)


def _compare(game: Game) -> GamePage:
    ruleset = game.ruleset
    return _page(
        game,
        "compare",
        "Compare",
        "This turn: every move against your foe, best first.",
        form=game.form(turn_action(ruleset), hidden=stand_ins(ruleset)),
        lines={line.key: line for line in lines_of(ruleset)},
        groups=groups(ruleset),
        fight=game_fight(ruleset),
        combat=combat[0] if (combat := battle_of(ruleset)) else None,
        has_builds=bool(measured_by(ruleset)),
    )


def _encounter(encounter: Action, game: Game) -> GamePage:
    ruleset = game.ruleset
    return _page(
        game,
        encounter.id,
        encounter.title,
        "Is this fight too deadly? The party's chance against all of its foes.",
        form=game.form(encounter),
        assumptions=assumptions(ruleset, encounter),
        rests={name: each.label for name, each in rests_of(ruleset).items()},
        example=None if game.is_draft else example_of(ruleset, game.bestiary),
    )


def _run(game: Game) -> GamePage:
    return _page(game, "run", "Run", "Run a fight: initiative, turns and dice, with the odds live.")


def _bestiary(game: Game) -> GamePage:
    return _page(
        game,
        "bestiary",
        "Bestiary",
        "The game's monsters, ready to fight.",
        creatures=[(anchor_of(each.name), each, kind_of(each)) for each in game.bestiary.values()],
        filters=filters(game.ruleset, game.bestiary.values()),
    )


def _spells(game: Game) -> GamePage:
    spells = listed_spells(game.ruleset)
    return _page(
        game,
        "spells",
        "Spells",
        "The spell list, by class and level, with each spell's odds.",
        spells=spells,
        filters=spell_filters(spells),
        fields=spell_form(game.ruleset, spells),
    )


def _rulings(game: Game) -> GamePage:
    switches = [name for name, ruling in game.ruleset.rulings.items() if ruling.options]
    return _page(
        game,
        "rulings",
        "Rulings",
        "How this site reads the points that the game leaves open.",
        impacts={name: [] if game.is_draft else impacts(game, name) for name in switches},
    )


def _sheet(game: Game) -> GamePage:
    form = game.form(compare_action(game.ruleset), view="sheet")
    return _page(game, "sheet", "Reference sheet", "A cheat sheet of the game, to print.", form=form)
