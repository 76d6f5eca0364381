"""What the working says of a roll that has a label."""

from ...language.program import ROLL_FACTS, Roll, Say
from ...language.trees import EMPTY, FALSE, Tree, all_of


def roll_lines(roll: Roll, label: Tree, facts: list[str], explained: Tree) -> list[Say]:
    """`facts` are those that the author uses."""
    if explained == FALSE:
        return []
    lines, unrolled = [], explained
    if roll.rolled != EMPTY:
        is_rolled: Tree = ("filled", roll.rolled)
        unrolled = all_of(explained, ("not", is_rolled))
        words = ("", " is already rolled: ", ".")
        lines.append(
            Say(when=all_of(explained, is_rolled), words=words, values=(label, roll.rolled), is_reason=True)
        )
    notation: Tree = (
        "roll_notation",
        roll.dice,
        roll.count,
        roll.keep,
        roll.bonus,
        ("value", roll.explodes != FALSE),
    )
    if "total" in facts:
        total: Tree = ("result", f"{roll.name}.total")
        lines.append(Say(when=unrolled, words=("", " is ", ": ", "."), values=(label, notation, total)))
    else:
        lines.append(Say(when=unrolled, words=("", " is ", "."), values=(label, notation)))
    for fact in facts:
        if fact not in ("total", "natural"):
            measure = f"{fact} die" if fact in ROLL_FACTS else fact.replace("_", " ")
            values = (label, ("result", f"{roll.name}.{fact}"))
            lines.append(Say(when=explained, words=("", f", {measure}: ", "."), values=values))
    return lines


def plus_lines(roll: Roll, label: Tree, added: Tree, explained: Tree) -> list[Say]:
    """`added` is its `plus` in words."""
    if explained == FALSE or added == ("value", ""):
        return []
    applies = all_of(("!=", added, ("value", "")), ("not", ("filled", roll.rolled)))
    words = ("Added to ", ": ", ".")
    return [Say(when=all_of(explained, applies), words=words, values=(label, added), is_reason=True)]
