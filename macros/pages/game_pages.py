"""The pages that each game gets."""

from dataclasses import dataclass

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
    if game.bestiary and "bestiary" not in game.ruleset.actions:
        tools["bestiary"] = "Bestiary", "Pick a monster"
    if game.has_spells_page:
        tools["spells"] = "Spells", "What will it do?"
    return tools


def game_pages(game: Game) -> list[GamePage]:
    """In the order of the menu, the overview first. A game of recipes gets its others from `recipe_pages`."""
    ruleset = game.ruleset
    encounter, fight = encounter_action(ruleset), game_fight(ruleset)
    overview = render("overview.html", game=game, tools={} if ruleset.recipes else _tools(game))
    pages = [GamePage(f"{ruleset.id}/index", "Overview", overview)]

    def add(
        name: str, title: str, template: str, boost: float = 1, summary: str = "", **values: object
    ) -> None:
        html = render(template, game=game, **values)
        pages.append(GamePage(f"{ruleset.id}/{name}", title, html, boost, summary))

    if not ruleset.recipes:
        add(
            "compare",
            "Compare",
            "compare.html",
            summary="This turn: every move against your foe, best first.",
            form=game.form(turn_action(ruleset), hidden=stand_ins(ruleset)),
            lines={line.key: line for line in lines_of(ruleset)},
            groups=groups(ruleset),
            fight=fight,
            combat=combat[0] if (combat := battle_of(ruleset)) else None,
            has_builds=bool(measured_by(ruleset)),
        )
        for action in game.index():
            add(action.id, game.name(action), "action.html", boost=3, action=action, recipe="")
        if encounter:
            summary = "Is this fight too deadly? The party's chance against all of its foes."
            add(
                encounter.id,
                encounter.title,
                "encounter.html",
                summary=summary,
                form=game.form(encounter),
                assumptions=assumptions(ruleset, encounter),
                rests={name: each.label for name, each in rests_of(ruleset).items()},
                example=example_of(ruleset, game.bestiary),
            )
    if game.has_run_page:
        add("run", "Run", "run.html", summary="Run a fight: initiative, turns and dice, with the odds live.")
    if game.bestiary and "bestiary" not in ruleset.actions:
        listed = [(anchor_of(each.name), each, kind_of(each)) for each in game.bestiary.values()]
        add(
            "bestiary",
            "Bestiary",
            "bestiary.html",
            summary="The game's monsters, ready to fight.",
            creatures=listed,
            filters=filters(ruleset, game.bestiary.values()),
        )
    if game.has_spells_page:
        spells = listed_spells(ruleset)
        add(
            "spells",
            "Spells",
            "spells.html",
            summary="The spell list, by class and level, with each spell's odds.",
            spells=spells,
            filters=spell_filters(spells),
            fields=spell_form(ruleset, spells),
        )
    switches = {name: impacts(game, name) for name, ruling in ruleset.rulings.items() if ruling.options}
    if ruleset.rulings or not ruleset.recipes:
        summary = "How this site reads the points that the game leaves open."
        add("rulings", "Rulings", "rulings.html", summary=summary, impacts=switches)
    if not ruleset.recipes:
        form = game.form(compare_action(ruleset), view="sheet")
        add(
            "sheet",
            "Reference sheet",
            "sheet.html",
            summary="A cheat sheet of the game, to print.",
            form=form,
        )
    return pages
