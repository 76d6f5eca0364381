"""What a game has without declaring it: the numbers that a battle needs, and its surroundings."""

from collections.abc import Iterable
from dataclasses import replace

from ..language.model import Input, Ruleset
from ..language.seats import SIDES, health_key, in_games_words
from ..language.surroundings import SURROUNDINGS, when_alone
from .yaml.nodes import Node

_ABILITIES = Input(label="Abilities", type="entries", place="hidden", means="abilities")
_TRAITS = Input(label="Traits", type="entries", place="hidden", means="traits")
_ENDINGS = Input(label="How its conditions end", type="entries", place="hidden", means="endings")
_RANK = Input(
    label="Stands",
    type="choice",
    options={"front": "In front", "back": "At the back"},
    place="hidden",
    means="rank",
)
_FULL = Input(
    label="Most hit points",
    type="number",
    min=1,
    max=10_000,
    optional=True,
    place="situation",
    means="full_health",
    help="Healing stops here. If empty, at the hit points that the fight starts with.",
)


def with_provided(ruleset: Ruleset, nodes: Iterable[Node]) -> Ruleset:
    """`nodes` are the game's head and its actions. A name that the game uses itself is left to it."""
    nodes, actions = list(nodes), ruleset.actions.values()
    taken = {*ruleset.inputs, *ruleset.values, *ruleset.constants}
    taken |= {name for action in actions for name in (*action.inputs, *action.values, *action.constants)}
    rolls = {name for node in nodes for name in node["rolls"].entries}
    # A fight must know which of the two gave a condition, whether or not a formula asks.
    given = {
        name.replace("you.", "theirs.").replace("foe.", "yours.")
        for name, each in ruleset.state.items()
        if each.has_source
    }
    around = {
        word: formula
        for word in sorted(given.union(*[node.words() for node in nodes]) - taken)
        if word.partition(".")[0] not in rolls
        if (formula := when_alone(word, ruleset.inputs.get(f"foe.{word.partition('.')[2]}")))
    }
    numbers = {}
    if any(roll.whole for action in actions for roll in action.rolls.values()):
        numbers = {"abilities": _ABILITIES, "rank": _RANK} | ({"traits": _TRAITS} if ruleset.traits else {})
        timed = [each.ends in ("next_turn_end", "source_turn_end") for each in ruleset.state.values()]
        if any(timed) or any(each.until for action in actions for each in action.effects.values()):
            numbers["endings"] = _ENDINGS
    if (health := health_key(ruleset)) and any(
        each.heal or any(name.endswith(f".{health}") for name in each.set)
        for action in actions
        for each in action.effects.values()
    ):
        numbers[f"full_{health}"] = replace(
            _FULL, label=in_games_words(ruleset, _FULL.label), help=in_games_words(ruleset, _FULL.help)
        )
    meant = {spec.means for spec in ruleset.inputs.values()}
    inputs = {
        f"{side}.{key}": spec
        for key, spec in numbers.items()
        if spec.means not in meant and not taken & {f"{each}.{key}" for each in SIDES}
        for side in SIDES
    }
    if around and SURROUNDINGS not in taken:
        inputs[SURROUNDINGS] = Input(
            label="Surroundings", type="entries", place="hidden", means="surroundings"
        )
    return replace(
        ruleset, inputs=ruleset.inputs | inputs, values=ruleset.values | around, surroundings=tuple(around)
    )
