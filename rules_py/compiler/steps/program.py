"""An action's program: its rolls, then its steps, then the formulas of its figures."""

import re

from ...cache import kept
from ...language.model import Action, Chance, Gives, Input
from ...language.program import MOVES_MADE, Consult, Figure, Program, Step, all_steps, formulas_of
from ...language.trees import TRUE, Tree, leaves
from ..battle_kinds import spans_turns
from ..checks.formula_types import FLAG, NUMBER, Type, input_type
from ..checks.names import Names
from ..checks.texts import shown_if_negative
from ..fingerprints import mentioned
from ..yaml.nodes import Node
from .context import Context
from .filling import Filler
from .formulas import TooLong
from .kinds import Kind
from .writer import MAX_STEPS, Writer

_WRITTEN_OUT = ("kinds", "rolls", "steps", "chances", "amounts")


def compile_program(action: Action, names: Names, kinds: dict[str, Kind], *, is_sound: bool) -> Program:
    """This is most of the work of compiling, so the program of an action that `is_sound` so far is cached."""
    faults, before = names.faults, names.faults.heard
    if not is_sound or names.excused:
        return _written_out(action, names, kinds)

    def work() -> tuple[Program, dict[str, Type], list[str], set[str]]:
        return _written_out(action, names, kinds), dict(names.results), [*names.looked_up], {*names.signed}

    node = names.node
    written = repr([*[node[key].plain() for key in _WRITTEN_OUT], names.head["kinds"].plain()])
    facts = sorted(word for word in node.words() if word.partition(".")[2])
    used = mentioned(written, names.inputs, names.values, names.constants, show=_as_steps_see_it)
    program, results, looked_up, signed = kept(
        "program", (written, facts, used), work, only_if=lambda _: faults.heard == before
    )
    if faults.heard == before and any(shown_if_negative(formula, names) for formula in signed):
        return _written_out(action, names, kinds)  # to report it
    # The checks that follow need what writing the steps teaches `names`.
    names.results.update(results)
    for name in looked_up:
        names.type_of(name)
    return program


def _as_steps_see_it(entry: object) -> str:
    """A program names its inputs and constants, so it is the same whatever their labels and numbers."""
    if isinstance(entry, Input):
        return repr(input_type(entry))
    return "0" if re.fullmatch(r"0|[+-]?[1-9][0-9]{0,5}", str(entry)) else repr(entry)


def _written_out(action: Action, names: Names, kinds: dict[str, Kind]) -> Program:
    node, writer = names.node, Writer(names)
    context = Context(kinds=kinds, results=names.results, words=node.words())
    steps: list[Step] = []
    try:
        for name, roll in node["rolls"].entries.items():
            if not spans_turns(roll["kind"].text) or roll["kind"].text in kinds:
                steps += writer.roll(name, roll, context)
        steps += writer.steps(node["steps"], context)
        steps += _consultations(action, writer, context)
        figures = _figures(action, writer, context, steps)
    except (TooLong, RecursionError):
        _report_too_long(node, names)
        return Program()
    for tree, place in writer.formulas.compiled:
        writer.results.check_words(tree, place)
    read = [tree for step in all_steps(tuple(steps)) for tree in formulas_of(step)]
    values = _values_read(read, writer.formulas.values)
    return Program(
        steps=tuple(steps),
        figures=figures,
        values=values,
        carries=_carried(node, kinds, values),
        numbers=tuple(name for name, found in writer.results.types.items() if found == NUMBER),
        names=tuple(sorted(writer.formulas.mentioned)),
        kinds={name: roll["kind"].text for name, roll in node["rolls"].entries.items()},
    )


def _carried(node: Node, kinds: dict[str, Kind], values: dict[str, Tree]) -> dict[str, str]:
    return {
        f"{name}:{value}": fact.text if fact.text == MOVES_MADE else f"{name}.{fact.text}"
        for name, roll in node["rolls"].entries.items()
        if (kind := kinds.get(roll["kind"].text))
        for value, fact in kind.node["carries"].entries.items()
        if f"{name}:{value}" in values
    }


def check_kind(kind: Kind, names: Names) -> None:
    """Reports the faults of a kind that no action uses, too."""
    writer, node = Writer(names), kind.node
    try:
        unfilled = Filler(writer.formulas, Context()).kind(kind, None, kind.name, f"{kind.name}:")
        writer.roll(
            "trial", Node({"kind": Node("it", node.place)}, node.place), Context(slots={"it": unfilled})
        )
    except (TooLong, RecursionError):
        _report_too_long(node, names)


def _report_too_long(node: Node, names: Names) -> None:
    names.excuse_unknown_names()
    names.faults.add(
        node.place_of("steps"),
        f"With their kinds written out, these are over the limit of {MAX_STEPS:,} steps.",
    )


def _consultations(action: Action, writer: Writer, context: Context) -> list[Step]:
    steps: list[Step] = []
    for name, written in writer.names.node["rolls"].entries.items():
        if (roll := action.rolls.get(name)) is None:
            if spans_turns(written["kind"].text):
                writer.names.excused_rolls.add(name)
            continue
        for group, facts in enumerate(roll.fact_groups):
            results = tuple(f"{name}.{fact}" for fact in facts)
            context.results.update(dict.fromkeys(results, FLAG))
            steps.append(Consult(roll=name, group=group, names=results, title=name))
        context.results.update({f"{name}.{fact}": NUMBER for fact in roll.open_facts})
    return steps


def _figures(action: Action, writer: Writer, context: Context, steps: list[Step]) -> dict[str, Figure]:
    """Dice in a figure's formulas are rolled after the other steps."""
    open_facts = [f"{name}.{fact}" for name, roll in action.rolls.items() for fact in roll.open_facts]
    figures = {}
    for name, figure in (*action.chances.items(), *action.amounts.items()):
        table, key, gives = (
            ("chances", "when", "flag") if isinstance(figure, Chance) else ("amounts", "value", "number")
        )
        node = writer.names.node[table][name]
        value, _ = writer.rolling(node[key], Gives(gives), context, steps)  # type: ignore[arg-type]
        given = (
            writer.rolling(node["given"], Gives("flag"), context, steps)[0]
            if "given" in node.entries
            else TRUE
        )
        if node[key].text not in open_facts:
            figures[name] = Figure(value=value, given=given)
    return figures


def _values_read(trees: list[Tree], values: dict[str, Tree]) -> dict[str, Tree]:
    """Those that the steps read, and those of the action's own rolls, which another action may ask for."""
    waiting = [*trees, *[("name", name) for name in values if name.count(":") == 1]]
    read: dict[str, Tree] = {}
    for tree in waiting:
        for name in leaves(tree, "name"):
            if name in values and name not in read:
                read[name] = values[name]
                waiting.append(values[name])
    return read
