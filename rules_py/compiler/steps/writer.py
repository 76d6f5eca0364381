"""Writes out a list of steps, with the kinds that it uses, as steps of a program."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count

from ...errors import quote, suggest
from ...language.formula import joined
from ...language.model import Gives
from ...language.program import ROLL_FACTS, Alternative, Block, Choose, Repeat, Roll, Say, Step
from ...language.trees import EMPTY, FALSE, TRUE, Tree, all_of, results_in
from ..battle_kinds import spans_turns
from ..checks.formula_types import DICE, NUMBER, UNKNOWN, Typed
from ..checks.names import Names
from ..yaml.nodes import Node
from ..yaml.shapes import misspelt, respell
from .context import Context, Entries
from .filling import Filler
from .formulas import ZERO, Formulas, TooLong
from .kinds import usable_kinds
from .results import Results
from .roll_lines import plus_lines, roll_lines

#: Each sort of step, under the key that starts it, with its other keys. Any step may have a `when`.
STEP_KEYS = {
    "roll": ("dice", "count", "keep", "explodes", "tally", "bonus", "plus", "rolled", "label", "explained"),
    "set": (),
    "repeat": ("steps", "label", "counter"),
    "each": ("of", "steps"),
    "choose": ("options", "only", "most", "least", "steps"),
    "say": ("varying",),
    "why": (),
    "steps": (),
}
MAX_STEPS = 5000
_FLAG, _NUMBER, _ANY = Gives("flag"), Gives("number"), Gives("any")


class Writer:
    def __init__(self, names: Names) -> None:
        self.names, self.faults = names, names.faults
        self.formulas = Formulas(names)
        self.results = Results(names, self.formulas.notice_result)
        self._numbers = count(1)
        self._open_kinds: list[int] = []
        self._prefixes: set[str] = set()
        #: What the action's author calls the step that is being written.
        self._title = ""

    def steps(self, node: Node, context: Context) -> list[Step]:
        if node.value and not isinstance(node.value, list):
            self.faults.add(
                node.place, f"“steps” is {node.described()}. Expected a list, with a - before each step."
            )
        return [
            step
            for each in (node.value if isinstance(node.value, list) else ())
            for step in self._step(each, context)
        ]

    def _step(self, node: Node, context: Context) -> list[Step]:
        sort = next((key for key in STEP_KEYS if key in node.entries), None)
        if sort in (None, "steps") and (key := misspelt(node.without("steps", "when"), *STEP_KEYS)):
            self.faults.add(node[key].place, f"Unknown key {quote(key)}.", suggest(key, STEP_KEYS))
            self.names.excuse_unknown_names()
            return []
        if sort is None:
            self.faults.add(node.place, f"A step starts with one of: {', '.join(STEP_KEYS)}.")
            self.names.excuse_unknown_names()
            return []
        if sort == "roll":
            self.results.check_name(node["roll"].text, context, node.place_of("roll"))
            return self.roll(node["roll"].text, node.without("roll"), context)
        node = respell(node, [sort, *STEP_KEYS[sort], "when"], self.faults)
        if context.kind is None:
            self._title = node["label"].text or next(iter(node[sort].entries), "") or node[sort].text
        if sort in ("say", "why"):
            return self._say(node, sort, context)
        writers = {"set": self._set, "repeat": self._repeat, "each": self._each, "choose": self._choose}
        write = writers.get(sort, lambda node, context: self.steps(node["steps"], context))
        return self._when(node, context, lambda: write(node, context), may_skip=sort == "repeat")

    def _when(
        self, node: Node, context: Context, write: Callable[[], list[Step]], *, may_skip: bool = False
    ) -> list[Step]:
        if next(self._numbers) > MAX_STEPS:
            raise TooLong
        before: list[Step] = []
        when = self.rolling(node["when"], _FLAG, context, before)[0] if "when" in node.entries else TRUE
        known, title = set(context.results), self._title
        steps = write()
        if when != TRUE or may_skip:
            before += self.results.zeroes(
                [name for name in context.results if name not in known], context, node.place
            )
        if when in (TRUE, FALSE):
            return before + steps if when == TRUE else before
        return [*before, Block(when=when, steps=tuple(steps), title=title)]

    def rolling(self, node: Node, gives: Gives, context: Context, steps: list[Step]) -> Typed:
        """A formula in which each mention of dice is a roll. The rolls are added to the steps."""

        def roll(dice: Tree) -> Tree:
            name = f"{context.prefix}{next(self._numbers)}"
            self.results.types[f"{name}.total"] = NUMBER
            steps.append(Roll(name=name, dice=dice, title=self._title))
            return "result", f"{name}.total"

        return self.formulas.formula(node, gives, context, roll=roll)

    def roll(self, name: str, node: Node, context: Context) -> list[Step]:
        if context.kind is None:
            self._title = name
        if "kind" in node.entries and (blanks := self._never_rolled(name, node, context)):
            return blanks
        if "kind" in node.entries:
            return self._when(node, context, lambda: self._use(name, node.without("when"), context))
        if "dice" in node.entries:
            node = respell(node, [*STEP_KEYS["roll"], "when"], self.faults)
            return self._when(node, context, lambda: self._dice(name, node, context))
        if not isinstance(node.value, dict):
            self.faults.add(
                node.place, f"{quote(name)} is {node.described()}. Expected a mapping with a “kind”."
            )
        elif key := misspelt(node, "kind", "like", "dice"):
            self.faults.add(
                node[key].place, f"Unknown key {quote(key)}.", suggest(key, ("kind", "like", "dice"))
            )
        else:
            advice = f"{suggest('', usable_kinds(context.kinds))} Or give it “dice”."
            self.faults.add(node.place, f"The roll {quote(name)} has no “kind”. {advice}")
        self.names.excused_rolls.add(name)
        return []

    def _never_rolled(self, name: str, node: Node, context: Context) -> list[Step]:
        """Most of a built-in kind's optional parts go unused, and writing those out would triple the work."""
        part = _slot_named(node["kind"].text, context)
        if not (isinstance(part, Context) and part.itself[0] == EMPTY and "when" in node.entries):
            return []
        if not (part.kind and part.kind.is_built_in and context.kind and context.kind.is_built_in):
            return []
        if self.rolling(node["when"], _FLAG, context, [])[0] != FALSE:
            return []
        known = part.kind.fact_types
        if known.keys() != _facts(part).keys():
            # A spare writer learns the types, so that a program never depends on what was compiled before it.
            Writer(self.names)._use(
                name, node.without("when"), replace(context, results=dict(context.results))
            )
        if known.keys() != _facts(part).keys():
            return []
        facts = {f"{name}.{fact}": known[fact] for fact in _facts(part)}
        for fact, found in facts.items():
            self.results.declare(fact, found, context, node.place)
        return list(self.results.zeroes(list(facts), context, node.place))

    def _dice(self, name: str, node: Node, context: Context) -> list[Step]:
        steps: list[Step] = []
        full = context.prefix + name
        face = {"face": (("result", f"{full}.face"), NUMBER)}
        dice, found = self.formulas.formula(node["dice"], Gives("dice"), context)
        Filler(self.formulas, context).check_die(node["dice"], "dice")
        if "count" in node.entries and found not in (DICE, UNKNOWN) and results_in(dice):
            self.names.report(
                node.place_of("dice"),
                f"{quote(node['dice'].text)} has been rolled already, so it is a number.",
            )
        given: dict[str, Tree] = {
            key: self.rolling(node[key], _NUMBER, context, steps)[0]
            for key in ("count", "keep")
            if key in node.entries
        }
        for key, gives in (
            ("bonus", Gives("dice")),
            ("rolled", Gives("number", optional=True)),
            ("explodes", _FLAG),
        ):
            if key in node.entries:
                given[key] = self.formulas.formula(
                    node[key], gives, context, face if key == "explodes" else {}
                )[0]
        if "plus" in node.entries:
            given["bonus"] = (
                "+",
                given.get("bonus", ZERO),
                self.formulas.bonuses(node["plus"], context, {})[0],
            )
        if node["tally"].value and not node["tally"].entries:
            self.faults.add(node["tally"].place, "Expected a name for each tally, as in {sixes: face == 6}.")
        tallies = {
            key: self.formulas.formula(each, _NUMBER, context, face)[0]
            for key, each in node["tally"].entries.items()
        }
        for key in tallies:
            self.results.check_tally(key, node.place_of("tally", key))
        roll = Roll(name=full, dice=dice, tallies=tallies, title=self._title, **given)  # type: ignore[arg-type]
        for fact in (*ROLL_FACTS, *tallies):
            self.results.declare(f"{name}.{fact}", NUMBER, context, node.place)
        if "label" not in node.entries:
            return [*steps, roll]
        label = self.formulas.text(node["label"].text, node["label"], context)
        # A built-in kind reads other facts only for its own workings, which a player needn't be told of.
        told = ("total",) if context.kind and context.kind.is_built_in else (*ROLL_FACTS, *tallies)
        facts = [fact for fact in told if f"{name}.{fact}" in context.words]
        explained = self._explained(node, context)
        added = self.formulas.bonuses(node["plus"], context, {}, in_words=True)[0]
        return [
            *steps,
            roll,
            *plus_lines(roll, label, added, explained),
            *roll_lines(roll, label, facts, explained),
        ]

    def _explained(self, node: Node, context: Context) -> Tree:
        if "explained" not in node.entries:
            return context.explained
        return all_of(context.explained, self.formulas.formula(node["explained"], _FLAG, context)[0])

    def _use(self, name: str, node: Node, caller: Context) -> list[Step]:
        prefix = f"{caller.prefix}{name}:"
        prefix += f"{next(self._numbers)}:" if prefix in self._prefixes else ""
        self._prefixes.add(prefix)
        context = self._filled_kind(name, node, caller, prefix)
        if context is None or context.kind is None:
            self.names.excused_rolls.add(name)
            return []
        kind, explained = context.kind, self._explained(node, caller)
        context = replace(
            context, prefix=prefix, caller=caller, explained=explained, results={}, words=kind.node.words()
        )
        self._open_kinds.append(id(kind))
        steps = self.steps(kind.node["steps"], context)
        self._open_kinds.pop()
        for value in kind.node["values"].entries:
            self.formulas.formula(
                Node(value, kind.node.place_of("values", value)), Gives("any", optional=True), context
            )
        for fact, formula in _facts(context).items():
            tree, found = self.rolling(formula, _ANY, context, steps)
            steps.append(self.results.assign(f"{name}.{fact}", tree, found, caller, node.place, self._title))
            if kind.is_built_in and found != UNKNOWN:
                kind.fact_types[fact] = found
        return [Block(steps=tuple(steps), title=self._title)]

    def _filled_kind(self, name: str, node: Node, caller: Context, prefix: str) -> Context | None:
        """A step may name a kind, or a slot that a kind fills, to which it can add."""
        wanted, given = node["kind"].text, node.without("kind", "explained")
        filler, found = Filler(self.formulas, caller), _slot_named(wanted, caller)
        if isinstance(found, Context) and found.kind:
            given = respell(given, found.kind.slots, self.faults)
            added = {
                key: filler.slot(found.kind, key, each, key, f"{prefix}{key}:")
                for key, each in given.entries.items()
            }
            return replace(found, slots=found.slots | added)
        kind = caller.kinds.get(wanted)
        if kind and not kind.is_part and id(kind) not in self._open_kinds:
            return filler.kind(kind, given, name, prefix)
        if kind and not kind.is_part:
            self.faults.add(
                node.place_of("kind"), f"The kind {quote(wanted)} uses itself. Use “repeat” instead."
            )
        elif spans_turns(wanted):
            self.faults.add(
                node.place_of("kind"), f"The kind {quote(wanted)} spans turns, so it goes under “rolls”."
            )
        else:
            advice = suggest(wanted, usable_kinds(caller.kinds))
            self.faults.add(node.place_of("kind"), f"There is no kind {quote(wanted)}. {advice}")
        return None

    def _set(self, node: Node, context: Context) -> list[Step]:
        if not node["set"].entries:
            self.faults.add(node.place_of("set"), "Expected names, each with a formula, as in {damage: 0}.")
        steps: list[Step] = []
        for name, formula in node["set"].entries.items():
            self.results.check_name(name, context, formula.place)
            tree, found = self.rolling(formula, _ANY, context, steps)
            steps.append(self.results.assign(name, tree, found, context, formula.place, self._title))
        return steps

    def _inside(self, node: Node, context: Context) -> list[Step]:
        if not node["steps"].value:
            self.faults.add(node.place, "This step needs “steps” of its own.")
        return self.steps(node["steps"], context)

    def _repeat(self, node: Node, context: Context) -> list[Step]:
        steps: list[Step] = []
        times, title = self.rolling(node["repeat"], _NUMBER, context, steps)[0], self._title
        counter = node["counter"].text or str(next(self._numbers))
        if "counter" in node.entries:
            self.results.check_name(counter, context, node.place_of("counter"))
        self.results.declare(counter, NUMBER, context, node.place)
        inside = tuple(self._inside(node, context))
        self.results.forget(counter, context)
        if any(context.prefix + counter in each.sets for each in inside):
            self.faults.add(node.place_of("counter"), f"The counter {quote(counter)} can't be set.")
        label = node["label"].text or "time"
        return [
            *steps,
            Repeat(times=times, counter=context.prefix + counter, label=label, steps=inside, title=title),
        ]

    def _entries(self, node: Node, context: Context) -> Entries | None:
        """Those that a key names or lists. None if it holds a formula instead."""
        found = _slot_named(node.text, context)
        if isinstance(found, Entries):
            return found
        return Filler(self.formulas, context).options(node) if node.entries else None

    def _each(self, node: Node, context: Context) -> list[Step]:
        name, title = node["each"].text, self._title
        self.results.check_name(name, context, node.place_of("each"))
        if entries := self._entries(node["of"], context):
            steps = []
            for entry in entries.entries:
                steps += self._inside(node, replace(context, slots=context.slots | {name: entry}))
            return steps
        items: Tree = self.formulas.formula(node["of"], Gives("list"), context)[0]
        items = items if items[0] == "as_list" else ("as_list", items)
        counter, known = f"{context.prefix}{next(self._numbers)}", set(context.results)
        item = self.results.assign(
            name, ("item", items, ("result", counter)), NUMBER, context, node.place, title
        )
        inside = (item, *self._inside(node, context))
        zeroes = self.results.zeroes(
            [each for each in context.results if each not in known], context, node.place
        )
        return [*zeroes, Repeat(times=("count", items), counter=counter, steps=inside, title=title)]

    def _choose(self, node: Node, context: Context) -> list[Step]:
        name, title, given = node["choose"].text, self._title, node["options"]
        self.results.check_name(name, context, node.place_of("choose"))
        entries = self._entries(given, context) or Filler(self.formulas, context).options(given)
        if not entries.entries or ("most" in node.entries) == ("least" in node.entries):
            self.faults.add(
                node.place, "A choice needs “options”, and either “most” or “least”: what the chooser wants."
            )
        aim = node["most"] if "most" in node.entries else node["least"]
        aims = aim.value if isinstance(aim.value, list) else [aim] if aim.value else []
        options = []
        for entry in entries.entries:
            inside = replace(context, slots=context.slots | {name: entry})
            conditions = [node["only"]] if "only" in node.entries else []
            conditions += [Node(f"{name}.when", node.place)] if "when" in entry.slots else []
            when = joined("and", [self.formulas.formula(each, _FLAG, inside)[0] for each in conditions])
            steps = [
                self.results.assign(name, *entry.itself, context, node.place, title),
                *self._inside(node, inside),
            ]
            goals = [self.formulas.formula(each, _NUMBER, inside)[0] for each in aims]
            goals = goals if "most" in node.entries else [("negate", goal) for goal in goals]
            options.append(Alternative(when=when, steps=tuple(steps), goals=tuple(goals)))
        return [Choose(options=tuple(options), title=title)]

    def _say(self, node: Node, key: str, context: Context) -> list[Step]:
        words, values = self.formulas.pieces(node[key].text, node[key], context)
        when = self.formulas.formula(node["when"], _FLAG, context)[0] if "when" in node.entries else TRUE
        if (varying := node["varying"].text) not in ("", "true", "false"):
            self.faults.add(node["varying"].place, "“varying” is true or false.")
        if FALSE in (when, context.explained):
            return []
        say = Say(
            when=all_of(context.explained, when),
            words=tuple(words),
            values=tuple(tree for tree, _ in values),
            conditions=tuple(at for at, (_, found) in enumerate(values) if found.sort == "flag"),
            is_reason=key == "why",
            varying=varying,
            title=self._title,
        )
        return [say]


def _slot_named(path: str, context: Context) -> object:
    found: object = context
    for name in path.split("."):
        found = found.slots.get(name) if isinstance(found, Context) else None
    return found


def _facts(context: Context) -> dict[str, Node]:
    """A kind's facts, each with its formula. Unless it lists them, they are all that it sets."""
    assert context.kind
    node = context.kind.node["facts"]
    if isinstance(node.value, list):
        return {each.text: each for each in node.value}
    return node.entries or {name: Node(name, node.place) for name in context.results if "." not in name}
