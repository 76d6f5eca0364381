"""Tells each bonus input which dice it is added to, so that its field can know them when they are pasted."""

from ..language.formula import parse
from ..language.inputs import default_text
from ..language.model import Action, Ask, Ruleset, swap_side
from ..language.program import Assign, Roll, Say, all_steps, formulas_of
from ..language.scope import Scope
from ..language.trees import Tree, leaves, parts_of
from ..notation import read_dice
from ..notation.tree import write_pool
from ..records import replace
from .derive import borrowed_inputs
from .marks import marked_in


def with_own_dice(ruleset: Ruleset, action: Action) -> Action:
    """For an action with no fault. The actions that it asks must have been through here first."""
    scope, marks = Scope(ruleset, action), marked_in(action)
    borrowed = borrowed_inputs(ruleset, marks)
    for ask in [marked.mark for marked in marks if isinstance(marked.mark, Ask)]:
        inputs = ruleset.actions[ask.action].inputs if ask.action in ruleset.actions else {}
        for supposed, formula in ask.suppose.items():
            if supposed in inputs and inputs[supposed].type == "bonus":
                borrowed = dict.fromkeys(scope.names_behind([formula]), inputs[supposed]) | borrowed
    added_to: dict[str, list[str]] = {
        name: [] for name, spec in action.inputs.items() if spec.type == "bonus"
    }
    for roll in all_steps(action.program.steps):
        if isinstance(roll, Roll):
            for name in scope.names_under([roll.bonus]) & added_to.keys():
                added_to[name] += [_counted(dice, roll.count) for dice in _dice_in(roll.dice, scope)]
    for name, dice in added_to.items():
        if not dice and (asked := borrowed.get(name) or borrowed.get(swap_side(name))):
            dice += asked.added_to
        if not dice:
            dice += _dice_beside(name, scope)
    changed = {
        name: replace(action.inputs[name], added_to=tuple(dict.fromkeys(dice)))
        for name, dice in added_to.items()
    }
    return replace(action, inputs=action.inputs | changed)


def _dice_beside(name: str, scope: Scope) -> list[str]:
    """For a bonus that a formula adds by itself, as in `hope.total + fear.total + modifier`."""
    assert scope.action is not None
    program = scope.action.program
    steps = all_steps(program.steps)
    rolls = {step.name: step for step in steps if isinstance(step, Roll)}
    sets = {step.name: step.value for step in steps if isinstance(step, Assign)}

    def addends(tree: Tree, open_results: tuple[str, ...] = ()) -> list[Tree]:
        match tree:
            case "+", left, right:
                return addends(left, open_results) + addends(right, open_results)
            case "-", left, _:
                return addends(left, open_results)
            case "result", result if result in sets and result not in open_results:
                return addends(sets[result], (*open_results, result))
        return [tree]

    waiting = [tree for step in steps if not isinstance(step, Say) for tree in formulas_of(step)]
    waiting += [figure.value for figure in program.figures.values()]
    for tree in waiting:
        waiting += parts_of(tree)
        parts = addends(tree) if tree[0] == "+" else []
        results = [part[1].rpartition(".")[0] for part in parts if part[0] == "result"]
        added = [rolls[each] for each in results if each in rolls]
        # The compiler has given the bonus a roll of its own.
        others = [roll for roll in added if name not in scope.names_under([roll.dice])]
        dice = [_counted(each, roll.count) for roll in others for each in _dice_in(roll.dice, scope)]
        if len(others) < len(added) and (pools := [pool for each in dice for pool in read_dice(each).pools]):
            alike = 1 if pools[0].keep else pools.count(pools[0])
            return [write_pool(pools[0]._replace(dice=pools[0].dice * alike))]
    return []


def _dice_in(tree: Tree, scope: Scope) -> list[str]:
    assert scope.action is not None
    game, action = scope.ruleset, scope.action
    formulas = game.constants | game.values | action.constants | action.values
    found = leaves(tree, "dice")
    for name in dict.fromkeys(leaves(tree, "name")):
        if name in action.program.values:
            found += _dice_in(action.program.values[name], scope)
        elif name in formulas:
            found += _dice_in(parse(formulas[name]).tree, scope)
        elif name in action.inputs and action.inputs[name].type == "dice":
            found.append(default_text(action.inputs[name]))
    return list(dict.fromkeys(found))


def _counted(dice: str, count: Tree) -> str:
    """`dice: 1d6, count: 2` is 2d6."""
    read = read_dice(dice)
    is_fixed = count[0] == "value" and isinstance(count[1], int) and 1 < count[1] <= 100
    if is_fixed and read.count == 1:
        return write_pool(read.pools[0]._replace(dice=count[1]))
    return read.read_as
