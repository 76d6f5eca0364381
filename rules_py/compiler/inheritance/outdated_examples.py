"""Keeps of the examples that a house rule inherits only what is still true."""

from dataclasses import replace

from ...errors import InputError
from ...language.inputs import default_text, read_inputs
from ...language.model import Action, Ask, Example, Input, Ruleset
from ..checks.examples import example_findings, example_given
from ..derive import names_reached
from ..game import Game
from ..marks import marked_in


def drop_outdated_examples(game: Game) -> None:
    """An example's figures can be tested. Its working can't, so that stays only while the rule does."""
    actions, counts = game.ruleset.actions, game.outdated_examples
    counts.update(dropped=0, stripped=0)
    for name, action in actions.items():
        if name in game.unsound:
            continue
        node, kept = game.nodes[name], {}
        for at, example in enumerate(action.examples):
            author = game
            while author.base and node.place_of("examples", at).path not in author.draft.files:
                author = author.base
                if author.ruleset.standalone:
                    break
            if author is game:
                kept[at] = example
            elif not _is_in_base(game, name, example):
                continue  # the base game has dropped it already
            elif not _still_holds(game.ruleset, author.ruleset, action, example):
                counts["dropped"] += 1
            elif game.ruleset.standalone:
                # A game of its own answers for all of its text, inherited or not.
                kept[at] = example
            elif example.text and _differs(game.ruleset, author.ruleset, name, set(example.given)):
                kept[at] = replace(example, text="", counting="")
                counts["stripped"] += 1
            else:
                kept[at] = example
        actions[name] = replace(action, examples=tuple(kept.values()))
        examples = replace(node["examples"], value=[node.nearest(("examples", at)) for at in kept])
        game.nodes[name] = node.having({"examples": examples})


def _is_in_base(game: Game, name: str, example: Example) -> bool:
    action = game.base and game.base.ruleset.actions.get(name)
    inherited = action.examples if action else ()
    return any((each.given, each.expect) == (example.given, example.expect) for each in inherited)


def _still_holds(new: Ruleset, old: Ruleset, action: Action, example: Example) -> bool:
    """A fight is too slow to solve as a game loads, so its example holds only while its rule is the same."""
    if new.standalone or not any(roll.whole for roll in action.rolls.values()):
        return not example_findings(new, action, example)
    try:
        read_inputs(action.inputs, example_given(example), new.rulings)
    except InputError:
        return False
    is_alike = _battle_rules(new) == _battle_rules(old)
    # An ability that the example gives a creature may be any action.
    has_entries = any(action.inputs[name].type == "entries" for name in example.given.keys() & action.inputs)
    others = [name for name, each in old.actions.items() if has_entries and each.effects]
    return is_alike and not any(_differs(new, old, name, set(example.given)) for name in (action.id, *others))


def _battle_rules(ruleset: Ruleset) -> tuple[object, ...]:
    """What a fight rests on beside its actions."""
    texts = [*ruleset.turn.values()]
    for each in ruleset.state.values():
        texts += [each.unless, each.chance, each.held_while or "true", *each.changes.values()]
    reading = Action(title="", summary="", forbidden={str(at): text for at, text in enumerate(texts)})
    traits = [each.action for each in ruleset.traits.values() if each.action]
    return (
        ruleset.state,
        ruleset.turn,
        ruleset.areas,
        ruleset.traits,
        [_rule(ruleset, each, set()) for each in (reading, *traits)],
    )


def _differs(new: Ruleset, old: Ruleset, name: str, given: set[str]) -> bool:
    """Whether an action's rule has changed, for someone who sets the `given` inputs."""
    waiting, seen = [name], {name}
    while waiting:
        each = waiting.pop()
        if each not in old.actions or each not in new.actions:
            return True
        typed = given if each == name else set()
        if _rule(new, new.actions[each], typed) != _rule(old, old.actions[each], typed):
            return True
        asked = {
            marked.mark.action for marked in marked_in(new.actions[each]) if isinstance(marked.mark, Ask)
        }
        waiting += asked - seen - {""}
        seen |= asked
    return False


def _rule(ruleset: Ruleset, action: Action, given: set[str]) -> tuple[object, ...]:
    formulas = ruleset.constants | ruleset.values | action.constants | action.values
    used = names_reached(ruleset, replace(action, examples=()))
    return (
        (action.forbidden, action.rolls, action.program, action.chances, action.amounts),
        (action.effects, action.cost, action.state),
        {name: text for name, text in formulas.items() if name in used},
        {name: _meaning(spec, name in given) for name, spec in action.inputs.items()},
    )


def _meaning(spec: Input, is_given: bool) -> tuple[object, ...]:
    return spec.type, spec.type == "scale" and list(spec.options), is_given or default_text(spec)
