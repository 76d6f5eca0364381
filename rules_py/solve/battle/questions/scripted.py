"""Small battles in which only you act: two turns of a plan, and attempts that add up to a goal."""

from contextlib import suppress
from fractions import Fraction
from itertools import islice

from ....errors import RulesError
from ....language.battles import BattleSpec, Move
from ....language.model import Condition, Effect, Input, Plan
from ....language.scope import Scope
from ....language.seats import SIDES, YOU
from ....records import replace
from ...attempt import Attempt
from ...result import Amount
from ..cast import Cast
from ..creature.members import page_members
from ..playing.tactics import best_play, in_order
from ..rules import Pick, Rules
from ..scenes import NOTHING_MORE
from ..state import Battle
from ..walkers.backward import solved
from ..walkers.forward import round_by_round
from ..walkers.graph import explored
from ..walkers.play import Play

_MOST_WORK_IN_PASSING = 200_000
_ROUNDING = 1e-9
#: For a plan that `sets` flags: the condition of having done so.
_SET_UP = "is_set_up"


def _alone(page: Scope, moves: dict[str, Move], health: str = "") -> Rules:
    spec = BattleSpec(moves=moves, whole=False, foe_acts=False, health=health)
    return Rules(Cast(page, spec, page_members(page)))


def attempts_needed(attempt: Attempt, name: str) -> Amount | None:
    """For an amount that `adds_up_to` a goal. None if it never does, or if that would be slow to find."""
    scope, goal = attempt.scope, attempt.action.amounts[name].adds_up_to
    if scope.number(goal) <= 0:
        return Amount(Fraction(0), None)
    # Its fraction could run to thousands of digits, and the page's other figures would wait for it.
    with suppress(RulesError):
        rules = _alone(scope.having({}), {"": Move(action=attempt.action.id, reads=name)}, goal)
        graph = explored(Play(rules, in_order(rules), rules.start((YOU,)), exact=False))
        if graph.edge_count * scope.number(goal) <= _MOST_WORK_IN_PASSING:
            ending = solved(graph).at(0, graph.start)
            return Amount(Fraction(ending.rounds), None, exact=False) if ending.win > 1 - _ROUNDING else None
    return None


def plan_chances(page: Scope, plan: Plan) -> tuple[Fraction, Fraction] | None:
    """The chance of the goal within two turns: by the plan, and by trying twice. None if forbidden."""
    assert page.action is not None
    flags = dict.fromkeys([f"{side}.{_SET_UP}" for side in SIDES], Input(label="", type="flag"))
    action = replace(page.action, inputs=page.action.inputs | flags, state=dict.fromkeys(flags, Condition()))
    then = Move(action=plan.then, effects={"goal": Effect(when=plan.goal, wins=True)})
    setting_up = {"set_up": Effect(when=plan.success, set={f"you.{_SET_UP}": "true"})} if plan.sets else None
    moves = {
        "first": Move(action=plan.first, effects=setting_up),
        "helped": replace(then, when=f"you.{_SET_UP}", suppose=dict.fromkeys(plan.sets, "true")),
        "then": then,
    }
    rules = _alone(Scope(page.ruleset, action, page.given), moves)
    every, tried = best_play(rules), set[str]()

    def within_two_turns(opening: tuple[str, ...]) -> Fraction:
        def script(battle: Battle) -> list[Pick]:
            wanted = opening if battle.round == 1 else ("helped", "then")
            steps = [step for step in every(battle) if step.offer.name in wanted][:1]
            tried.update(step.offer.name for step in steps)
            return steps or [Pick(NOTHING_MORE, 1 - YOU)]

        graph = explored(Play(rules, script, rules.start((YOU,)), exact=True, rounds=2))
        return next(islice(round_by_round(graph), 2, None)).won

    planned = within_two_turns(("first",))
    return (planned, within_two_turns(("then",))) if "first" in tried and len(tried) > 1 else None
