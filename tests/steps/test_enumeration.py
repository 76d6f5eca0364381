"""Random lists of steps, against following every face of every die."""

import json
import random
from collections import Counter
from fractions import Fraction
from itertools import product
from types import SimpleNamespace

import pytest

from tests.steps.games import attempt

NAMES = ("a", "b", "c")
FACTS = ("total", "natural", "highest", "lowest", "high")


def number(pick, rolls, depth=2):
    if not depth or pick.random() < 0.3:
        facts = [f"{roll}.{pick.choice(FACTS)}" for roll in rolls]
        return pick.choice([*NAMES, *facts, *facts, "n", str(pick.randint(-2, 4))])
    left, right = (number(pick, rolls, depth - 1) for _ in range(2))
    test = condition(pick, rolls, depth - 1)
    forms = ["({} + {})", "({} + {})", "({} - {})", "max({}, {})", "min({}, {})", "({} // 2)", "abs({})"]
    forms += ["({} * 2)", "({} % 3)", "({} if {test} else {})", "count({test})"]
    return pick.choice(forms).format(left, right, test=test)


def condition(pick, rolls, depth=1):
    comparison = pick.choice(["<", "<=", ">", ">=", "==", "!="])
    plain = f"{number(pick, rolls, depth)} {comparison} {number(pick, rolls, 0)}"
    return pick.choice(
        [plain, plain, plain, f"(not {plain})", f"(on and {plain})", f"({plain} or a > 1)", "on"]
    )


def any_steps(pick, rolls, depth):
    steps = []
    for _ in range(pick.randint(1, 3)):
        sort = pick.choice(
            ["roll", "roll", "set", "add", "add", "repeat", "choose", "group", "each"][: 9 if depth else 5]
        )
        step = {"when": condition(pick, rolls)} if pick.random() < 0.3 else {}
        name = pick.choice(NAMES)
        if sort == "roll":
            step |= {
                "roll": pick.choice(["r", "s"]),
                "dice": pick.choice(["1d2", "1d3"]),
                "keep": pick.choice([0, 0, 1, -1]),
            }
            step |= {
                "count": pick.choice([1, 2, "1 + count(a > 0)", "count(on)"]),
                "bonus": pick.choice([0, "n", "b"]),
            }
            step["tally"] = {"high": pick.choice(["face >= 2", "face > a"])}
            rolls.append(step["roll"])
        elif sort in ("set", "add"):
            step["set"] = {name: (f"{name} + " if sort == "add" else "") + number(pick, rolls)}
        else:
            more = {
                "repeat": {"repeat": pick.choice([0, 1, 2, 3, "1 + count(b > 1)"])},
                "each": {"each": f"item{depth}", "of": ["n", 2]},
                "choose": {
                    "choose": f"way{depth}",
                    "options": {"x": {"k": 0}, "y": {"k": 1}},
                    pick.choice(["most", "least"]): name,
                },
                "group": {},
            }[sort]
            inside = any_steps(pick, rolls, depth - 1)
            own = {"each": f"c + item{depth}", "choose": f"{name} + (1 - c if way{depth}.k > 0 else c)"}.get(
                sort
            )
            step |= more | {"steps": [{"set": {name: own}}, *inside] if own else inside}
        steps.append(step)
    return steps


class Oracle:
    """A world is the value of every name so far. Python works the formulas out, and nothing is dropped."""

    def __init__(self, inputs):
        self.inputs = inputs | {"count": int}

    def value(self, formula, world, **more):
        names = dict(world)
        grouped = {}
        for name in [name for name in names if "." in name]:
            owner, fact = name.split(".")
            grouped.setdefault(owner, {})[fact] = names.pop(name)
        return eval(
            str(formula),
            self.inputs
            | names
            | {owner: SimpleNamespace(**facts) for owner, facts in grouped.items()}
            | more,
        )

    def run(self, steps, worlds):
        for step in steps:
            # A roll that has not been made yet is all zeroes, each time that a loop comes round to it.
            after = Counter()
            for world, chance in worlds.items():
                world = tuple(sorted((dict(world) | dict.fromkeys(step.get("first", ()), 0)).items()))
                taken = self.step(step, world) if self.value(step.get("when", True), world) else {world: 1}
                for outcome, share in taken.items():
                    after[outcome] += chance * share
            worlds = after
        return worlds

    def step(self, step, world):
        def having(world, changes):
            return tuple(sorted((dict(world) | changes).items()))

        if "set" in step:
            return {
                having(
                    world, {name: int(self.value(formula, world)) for name, formula in step["set"].items()}
                ): 1
            }
        if "roll" in step:
            found = Counter()
            throws = list(
                product(range(1, int(step["dice"][-1]) + 1), repeat=self.value(step["count"], world))
            )
            for faces in throws:
                natural = sum({0: faces, 1: sorted(faces)[-1:], -1: sorted(faces)[:1]}[step["keep"]])
                high = sum(self.value(step["tally"]["high"], world, face=face) for face in faces)
                facts = (
                    natural + self.value(step["bonus"], world),
                    natural,
                    max(faces, default=0),
                    min(faces, default=0),
                    high,
                )
                named = {f"{step['roll']}.{fact}": value for fact, value in zip(FACTS, facts, strict=True)}
                found[having(world, named)] += Fraction(1, len(throws))
            return found
        if "choose" in step:
            ways = [self.run(step["steps"], {having(world, {f"{step['choose']}.k": k}): 1}) for k in (0, 1)]
            aim, best = (step["most"], max) if "most" in step else (step["least"], min)
            return best(
                ways, key=lambda way: sum(self.value(aim, each) * chance for each, chance in way.items())
            )
        worlds = {world: 1}
        if "each" in step:
            for item in step["of"]:
                worlds = self.run([{"set": {step["each"]: item}}, *step["steps"]], worlds)
            return worlds
        for _ in range(self.value(step.get("repeat", 1), world)):
            worlds = self.run(step["steps"], worlds)
        return worlds


def mark_first_rolls(steps, known):
    """Notes on each step the facts that it is the first to name."""
    for step in steps:
        before = set(known)
        known.update(f"{step['roll']}.{fact}" for fact in FACTS if "roll" in step)
        mark_first_rolls(step.get("steps", ()), known)
        step["first"] = known - before


@pytest.mark.parametrize("seed", range(60))
@pytest.mark.slow
def test_random_steps_agree_with_enumeration(tmp_path, seed):
    pick, rolls = random.Random(seed), ["r"]
    first = {"roll": "r", "dice": "1d3", "keep": 0, "count": 1, "bonus": 0, "tally": {"high": "face >= 2"}}
    steps = [
        {"set": {"a": 0}},
        first,
        {"set": {"b": 1}},
        {"set": {"c": "r.total"}},
        *any_steps(pick, rolls, 2),
    ]
    steps += any_steps(pick, rolls, 1)
    amounts = {name: {"label": name, "value": name} for name in NAMES}
    amounts["mixed"] = {"label": "Mixed", "value": number(pick, rolls), "given": condition(pick, rolls)}
    inputs = {"n": {"label": "N", "type": "number", "default": 1}, "on": {"label": "On", "type": "flag"}}
    parts = {"inputs": inputs, "steps": [*steps, {"say": "It is {a}."}], "amounts": amounts}
    holds = condition(pick, rolls)
    parts["chances"] = {"holds": {"label": "Holds", "when": holds}}
    action = "".join(f"{key}: {json.dumps(part)}\n" for key, part in parts.items())
    mark_first_rolls(steps, set())
    ours = attempt(tmp_path, action)
    # One compiled action serves all three, so a plan that is wrongly reused would show.
    for given in ({"n": 2, "on": True}, {"n": -1, "on": False}, {"n": 0, "on": True}):
        ours, oracle = ours.having("n", given["n"]).having("on", given["on"]), Oracle(given)
        worlds, result = oracle.run(steps, {(): Fraction(1)}), ours.result()
        assert result.chances["holds"] == sum(
            chance for world, chance in worlds.items() if oracle.value(holds, world)
        )
        for name, amount in amounts.items():
            expected = Counter()
            for world, chance in worlds.items():
                if oracle.value(amount.get("given", True), world):
                    expected[int(oracle.value(amount["value"], world))] += chance
            expected = {value: chance / expected.total() for value, chance in expected.items()}
            assert (result.amounts[name].distribution if name in result.amounts else {}) == expected, name
        assert (
            ours.explain()
            .steps[-1]
            .startswith(f"It is {min(result.amounts['a'].distribution)}".replace("-", "−"))
        )
