"""`rules-py list`: the games, a game's actions, or an action's inputs."""

from typing import Any

import click

from ..catalog import Catalog, find_action, find_ruleset, sound_games
from ..compiler import SourceError, load_games, plain_prose
from ..creatures.creature import Creature
from ..language.heroes import Choice, Heroes
from ..language.inputs import default_text
from ..language.model import Action, Input, Ruleset
from ..language.scope import Scope
from .options import json_option, rules_option
from .terminal import print_json, print_line, print_table

#: What `--json` prints. The readable form is made from it, so the two always agree.
Entry = dict[str, Any]

_TAKES = {
    "bonus": "number or dice",
    "dice": "dice",
    "flag": "true, false",
    "entries": "JSON",
    "spells": "spells, with commas",
}


@click.command("list", short_help="Show the games, their actions and their inputs.")
@click.argument("name", metavar="[RULESET[/ACTION]]", default="")
@json_option
@rules_option
def command(name: str, as_json: bool, folders: tuple[str, ...]) -> None:
    """Show the games' actions, one game's, an action's inputs, RULESET/bestiary or RULESET/heroes."""
    catalog = load_games(folders)
    name, faulty = name.removesuffix("/"), list[str]()
    game, _, page = name.partition("/")
    if not name:
        games, faulty = sound_games(catalog)
        entry, show = {"rulesets": [_game_entry(each) for each in games]}, _print_games
    elif page == "bestiary" and page not in find_ruleset(catalog, game).actions:
        creatures = [_creature_entry(each) for each in catalog.bestiary(game).values()]
        entry, show = {"creatures": creatures}, _print_creatures
    elif page == "heroes" and page not in find_ruleset(catalog, game).actions:
        entry, show = _heroes_entry(catalog[game].heroes), _print_heroes
    elif "/" in name or _names_only_an_action(catalog, name):
        entry, show = _action_entry(*find_action(catalog, name)), _print_action
    else:
        entry, show = _game_entry(find_ruleset(catalog, name)), _print_game
    if as_json:
        print_json(entry)
    else:
        show(entry)
    if faulty:  # the sound games are listed all the same
        raise SourceError(catalog.check(faulty))


def _names_only_an_action(catalog: Catalog, name: str) -> bool:
    """Then the nearest action is a better hint than the nearest game."""
    return name not in catalog and any(name in game.actions for game in sound_games(catalog)[0])


def _heading(name: str, owner: Ruleset | Action, scope: Scope) -> Entry:
    return {"id": name, "title": scope.fill(owner.title), "summary": plain_prose(owner.summary, scope)}


def _game_entry(game: Ruleset) -> Entry:
    actions = [_heading(f"{game.id}/{name}", each, Scope(game, each)) for name, each in game.actions.items()]
    return _heading(game.id, game, Scope(game)) | {"actions": actions}


def _action_entry(game: Ruleset, action: Action) -> Entry:
    scope = Scope(game, action)
    return _heading(f"{game.id}/{action.id}", action, scope) | {
        "inputs": {name: _input_entry(spec, scope) for name, spec in action.inputs.items()},
        "chances": {name: scope.fill(chance.label) for name, chance in action.chances.items()},
        "amounts": {name: scope.fill(amount.label) for name, amount in action.amounts.items()},
    }


def _creature_entry(creature: Creature) -> Entry:
    return {"name": creature.name, "printed": creature.printed, "not_counted": list(creature.not_counted)}


def _heroes_entry(heroes: Heroes) -> Entry:
    def choice(spec: Choice) -> Entry:
        span = {"min": spec.min, "max": spec.max} if spec.type == "number" else {}
        options = {"options": list(spec.options)} if spec.options else {}
        return {"label": spec.label, "type": spec.type, **span, **options}

    return {
        "title": heroes.title,
        "heroes": [
            {"name": name, "levels": each.levels, "side": each.side, "summary": each.summary}
            for name, each in heroes.each.items()
        ],
        "choices": {name: choice(each) for name, each in heroes.choices.items() if each.when != "false"},
    }


def _input_entry(spec: Input, scope: Scope) -> Entry:
    entry: Entry = {"label": scope.fill(spec.label), "type": spec.type, "default": default_text(spec)}
    if spec.type in ("number", "list", "bonus"):
        entry |= {"min": spec.min, "max": spec.max}
    extras = {
        "options": {name: scope.fill(label) for name, label in spec.options.items()},
        "unit": spec.unit,
        "optional": spec.optional,
        "help": scope.fill(spec.help),
    }
    return entry | {key: value for key, value in extras.items() if value}


def _print_heading(entry: Entry) -> None:
    print_line(f"{entry['title']} ({entry['id']})", "bold")
    if entry["summary"]:
        print_line(entry["summary"])


def _print_games(entry: Entry) -> None:
    for game in entry["rulesets"]:
        _print_game(game)
        print_line()
    print_line("For an action's inputs: rules-py list RULESET/ACTION")


def _print_game(entry: Entry) -> None:
    _print_heading(entry)
    print_table([(action["id"], action["summary"]) for action in entry["actions"]])


def _print_creatures(entry: Entry) -> None:
    rows = [(each["name"], "; ".join(each["not_counted"])) for each in entry["creatures"]]
    print_table(rows, ("Creature", "Not counted"))
    if not rows:
        print_line("This game has no bestiary.")


def _print_heroes(entry: Entry) -> None:
    if not entry["heroes"]:
        print_line("This game has no ready-made heroes.")
        return
    print_line(entry["title"], "bold")
    print_table(
        [
            (each["name"], f"1 to {each['levels']}" if each["levels"] else "", each["side"], each["summary"])
            for each in entry["heroes"]
        ],
        ("Name", "Levels", "Side", "Summary"),
    )
    print_table([(name, _takes(each)) for name, each in entry["choices"].items()], ("For --given", "Takes"))


def _print_action(entry: Entry) -> None:
    _print_heading(entry)
    print_table(
        [(name, each["default"], _takes(each), each["label"]) for name, each in entry["inputs"].items()],
        ("Input", "Default", "Takes", "Meaning"),
    )
    print_table(entry["chances"].items(), ("Chance", "Meaning"))
    print_table(entry["amounts"].items(), ("Amount", "Meaning"))


def _takes(entry: Entry) -> str:
    if "options" in entry:
        return ", ".join(entry["options"])
    if entry["type"] in _TAKES:
        return _TAKES[entry["type"]]
    span = f"{entry['min']} to {entry['max']} {entry.get('unit', '').split('/')[-1]}".rstrip()
    return ("list, each " if entry["type"] == "list" else "") + span + ", or empty" * ("optional" in entry)
