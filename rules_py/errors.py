"""The one error that bad input raises."""

from collections.abc import Iterable


class RulesError(ValueError):
    """Input that can't be answered. The message is written for the person who typed it."""

    def __init__(self, message: str, *, position: int | None = None) -> None:
        super().__init__(message)
        #: Where in the typed text the fault is, counted from 1.
        self.position = position


class InputError(RulesError):
    """Faults in an action's inputs, each under the id that it was given for."""

    def __init__(self, faults: dict[str, str]) -> None:
        super().__init__("\n".join(f"{shorten(name)}: {fault}" for name, fault in faults.items()))
        self.faults = faults


def shorten(text: str, length: int = 60) -> str:
    """Typed text, cut to fit in a message."""
    return text if len(text) <= length else text[: length - 1] + "…"


def quote(text: str) -> str:
    return f"“{shorten(text)}”"


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence that names the nearest of `known`, or lists them when none is near."""
    import difflib  # only on the way to an error, so that the browser starts without it

    names = list(known)
    wanted = shorten(name).lower()
    near = [each for each in names if wanted in each.lower().replace("/", ".").split(".")]
    near = near or difflib.get_close_matches(wanted, names, n=1)
    if near:
        return f"Did you mean {' or '.join(map(quote, near[:3]))}?"
    if not names:
        return "There is none to choose from."
    return f"Choose from: {', '.join(names[:24])}{', …' if len(names) > 24 else '.'}"
