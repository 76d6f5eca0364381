"""A fight that is under way, as a table keeps it: its creatures' states, and all the rest in one record."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ....errors import RulesError
from ....language.inputs import as_text, read_value
from ....language.seats import FOE, YOU, key_meaning
from ....notation import read_dice
from ..conditions import settled, with_marks
from ..creature.abilities import SLOT_NAME
from ..creature.members import Entrant
from ..rules import Rules
from ..state import LASTING, NOBODY, Battle, Due, Mark, State
from ..table.edits import Edit, edits_to

#: JSON, in which creatures go by their ids.
Progress = dict[str, Any]


class Kept(NamedTuple):
    """How the table's creatures must change to be as they are in a battle."""

    edits: list[Edit]
    #: By id and by ability: its keys `spent` and `lasting`, where they have changed. Empty takes one away.
    abilities: dict[str, dict[str, dict[str, str]]]


def kept(rules: Rules, entrants: Sequence[Entrant], battle: Battle, since: Battle | None = None) -> Kept:
    """The table has the creatures as they were entered, or else as they were in the battle `since`."""
    cast, ids, changed = rules.cast, [each.id for each in entrants], dict[str, dict[str, dict[str, str]]]()
    for who, state in enumerate(battle.states):
        earlier = since.states[who] if since else cast.entered(who)
        before, now = (_keys_of_abilities(rules, who, each) for each in (earlier, state))
        for (name, key), text in now.items():
            if text != before[name, key]:
                changed.setdefault(entrants[who].id, {}).setdefault(name, {})[key] = text
    written = edits_to(cast, ids, _with_slots(rules, since)) if since else []
    edits = edits_to(
        cast, ids, _with_slots(rules, battle), {(ids.index(each.id), each.key) for each in written}
    )
    return Kept([each for each in edits if each not in written], changed)


def _with_slots(rules: Rules, battle: Battle) -> Battle:
    """A table keeps the slots that are spent as a condition."""
    key, after = key_meaning(rules.cast.page.ruleset, "slots_spent"), battle.copy()
    for who, state in enumerate(battle.states) if key in rules.conditions.usual else ():
        levels = [int(each.removeprefix(SLOT_NAME)) for each in state.spent if each.startswith(SLOT_NAME)]
        after.states[who] = rules.conditions.edited(state, key, tuple(sorted(levels)), (), NOBODY)
    return after


def _keys_of_abilities(rules: Rules, who: int, state: State) -> dict[tuple[str, str], str]:
    found = {}
    for each in rules.sheets[who].abilities:
        if each.limit is not None and each.spends == each.listed_as:
            found[each.listed_as, "spent"] = str(state.spent.count(each.spends) or "")
        if each.casting and each.casting.lasts:
            level = str(each.casting.level) if LASTING + each.name in state.spent else ""
            found[each.listed_as, "lasting"] = found.get((each.listed_as, "lasting")) or level
    return found


def progress_of(
    rules: Rules, entrants: Sequence[Entrant], battle: Battle, initiative: Sequence[float]
) -> Progress:
    ruleset, ids = rules.cast.page.ruleset, [each.id for each in entrants]

    def id_of(who: int) -> str:
        return "" if who == NOBODY else ids[who]

    def own(who: int) -> dict[str, Any]:
        marks, spent = battle.states[who]
        of_the_page = [
            mark
            for mark in marks
            if mark.key in rules.conditions.rules and f"you.{mark.key}" not in ruleset.state
        ]
        return {
            "initiative": initiative[who],
            "place": battle.places[who],
            "paid": [name for name in spent if name in ruleset.turn],
            "marks": {mark.key: as_text(mark.value) for mark in of_the_page},
            "worn": {mark.key: mark.value for mark in marks if mark.key not in rules.conditions.rules},
        }

    return {
        "round": battle.round,
        "turn": ids[battle.actor],
        "paid": list(battle.spent),
        "made": battle.made,
        "ending": battle.is_ending,
        # Any other end shows in the creatures, and is taken back if they are corrected.
        "won": battle.winner if all(battle.standing) else None,
        "creatures": {ids[who]: own(who) for who in battle.order},
        "due": [
            each._asdict()
            | {key: id_of(getattr(each, key)) for key in ("actor", "target", "spares")}
            | {"names": list(each.names), "caught": list(map(id_of, each.caught))}
            | {"rolled": {name: as_text(dice) for name, dice in each.rolled}}
            for each in battle.due
        ],
    }


def resumed(
    rules: Rules, entrants: Sequence[Entrant], progress: Progress, distance: int
) -> tuple[Battle, list[float]]:
    """And each creature's initiative. One that has joined since goes last, and stands with its side."""
    try:
        return _resumed(rules, entrants, progress, distance)
    except (KeyError, TypeError, ValueError, AttributeError, IndexError, OverflowError):
        raise RulesError("What is stored of this fight can't be read. End it, and start again.") from None


def _resumed(
    rules: Rules, entrants: Sequence[Entrant], progress: Progress, distance: int
) -> tuple[Battle, list[float]]:
    numbers, told = {each.id: who for who, each in enumerate(entrants)} | {"": NOBODY}, progress["creatures"]
    least = min([float(each["initiative"]) for each in told.values()]) - 1
    initiative = [float(told[each.id]["initiative"]) if each.id in told else least for each in entrants]
    places = {name: at for at, name in enumerate(told)}
    order = sorted(
        range(len(entrants)), key=lambda who: (-initiative[who], places.get(entrants[who].id, len(places)))
    )
    battle = rules.entered(order, distance)
    for who, each in enumerate(entrants):
        allies = [
            told[other.id] for other in (each, *entrants) if other.side == each.side and other.id in told
        ]
        battle.places[who] = int(allies[0]["place"]) if allies else battle.places[who]
        if each.id in told:
            battle.states[who] = rules.cast.readied(
                rules.sheets[who], _with_own(rules, battle.states[who], told[each.id])
            )
    battle.round, battle.is_ending = max(1, int(progress["round"])), progress["ending"] is True
    battle.winner = {YOU: YOU, FOE: FOE}.get(progress.get("won", NOBODY))
    if progress["turn"] in numbers:
        battle.turn = order.index(numbers[progress["turn"]])
        battle.spent, battle.made = tuple(sorted(map(str, progress["paid"]))), int(progress["made"])
        battle.due = tuple(filter(None, [_due(rules, each, numbers) for each in progress["due"]]))
    else:  # it has left, so the turn is over for whoever went before it
        earlier = [
            who for who in order if places.get(entrants[who].id, len(places)) < places[progress["turn"]]
        ]
        battle.turn, battle.is_ending = (len(earlier) - 1) % len(order), True
        battle.round -= not earlier
    rules.take_up(battle)
    return battle, initiative


def _with_own(rules: Rules, state: State, own: dict[str, Any]) -> State:
    specs, costs = rules.conditions.specs, rules.cast.page.ruleset.turn
    marks = [
        Mark(key, settled(specs[key], read_value(specs[key], text)))
        for key, text in own["marks"].items()
        if key in specs
    ]
    marks += [Mark(key, int(value)) for key, value in own["worn"].items() if key.startswith(":")]
    spent = sorted([*state.spent, *[name for name in own["paid"] if name in costs]])
    return with_marks(State((), tuple(spent)), [*state.marks, *marks])


def _due(rules: Rules, told: dict[str, Any], numbers: dict[str, int]) -> Due | None:
    """None if it is no longer anyone's to do."""
    if not {told["actor"], told["target"]} <= numbers.keys() or not told["actor"]:
        return None
    actor = numbers[told["actor"]]
    names = [name for name in told["names"] if rules.can_be_due(actor, name)]
    due = Due(
        actor,
        numbers[told["target"]],
        tuple(names),
        tuple([(name, read_dice(text)) for name, text in told["rolled"].items()]),
        int(told["more"]),
        tuple([numbers[each] for each in told["caught"] if each in numbers]),
        int(told["harm"]),
        told["is_critical"] is True,
        numbers.get(told["spares"], NOBODY),
    )
    return due if names else None
