"""What an action's `plus` entries add, for a reader who has picked no numbers yet."""

from collections.abc import Iterator

from rules_py.language.model import Action, Ruleset
from rules_py.language.operations import OPERATIONS
from rules_py.language.program import Say, all_steps
from rules_py.language.scope import Scope
from rules_py.language.trees import Tree, evaluator, leaves, parts_of

_BONUS = "bonus_reason"


def new_bonuses(ruleset: Ruleset, base: Ruleset, action: Action) -> list[str]:
    """Those that the base game lacks, each as the working says it where it applies."""
    lines, old = _lines(ruleset, action), base.actions.get(action.id)
    usual = _lines(base, old) if old and lines else []
    return [each for each in lines if each not in usual]


def _lines(ruleset: Ruleset, action: Action) -> list[str]:
    scope = Scope(ruleset, action)
    says = [step for step in all_steps(action.program.steps) if isinstance(step, Say) and step.values]
    lines = [_said(scope, say, bonus) for say in says for bonus in _bonuses(scope, say.values[-1])]
    return list(dict.fromkeys(lines))


def _said(scope: Scope, say: Say, bonus: str) -> str:
    """The bonus takes the place of the line's last value."""
    labels = [_value(scope, each) if _is_fixed(scope, each) else "a roll" for each in say.values[:-1]]
    return "".join(f"{words}{value}" for words, value in zip(say.words, [*labels, bonus, ""], strict=True))


def _bonuses(scope: Scope, tree: Tree) -> Iterator[str]:
    for part in parts_of(tree) if tree[0] == "reasons" else ():
        if part[0] == _BONUS and _is_fixed(scope, part[2]):
            _, amount, reason = part
            while amount[0] == "if" and _is_fixed(scope, amount[1]):
                amount = amount[2] if _value(scope, amount[1]) else amount[3]
            if amount[0] == "if" and amount[3] == ("value", 0):
                amount = amount[2]
            if not _is_fixed(scope, amount):
                yield f"an amount that varies ({_value(scope, reason)})"
            elif told := OPERATIONS[_BONUS](_value(scope, amount), _value(scope, reason)):
                yield told


def _is_fixed(scope: Scope, tree: Tree) -> bool:
    constants = scope.ruleset.constants | (scope.action.constants if scope.action else {})
    return not leaves(tree, "result") and constants.keys() >= set(leaves(tree, "name"))


def _value(scope: Scope, tree: Tree) -> object:
    return evaluator(tree)(scope, ())
