"""Numbers as a reader sees them."""

from fractions import Fraction
from functools import lru_cache

MINUS = "−"


def _rounded(value: Fraction, places: int) -> str:
    """Halves round away from zero, as people expect, and trailing zeros go."""
    scale = 10**places
    whole, part = divmod(
        (2 * abs(value.numerator) * scale + value.denominator) // (2 * value.denominator), scale
    )
    digits = f"{whole}.{part:0{places}}".rstrip("0").rstrip(".")
    return MINUS + digits if value < 0 and digits != "0" else digits


def percent(chance: Fraction, places: int = 2) -> str:
    """A chance in percent. 0% and 100% appear only when they are exact."""
    if 0 < chance * 1000 < 1:
        return "<0.1%"
    if 999 < chance * 1000 < 1000:
        return ">99.9%"
    text = _rounded(chance * 100, places)
    if text in ("0", "100") and chance not in (0, 1):
        text = _rounded(chance * 100, 1)
    return text + "%"


def decimal(value: Fraction | int, places: int = 2) -> str:
    """A mean or a count. Only an exact zero reads as 0."""
    text = _rounded(Fraction(value), places)
    if text == "0" and value:
        least = _rounded(Fraction(1, 10**places), places)
        return f"<{least}" if value > 0 else f">{MINUS}{least}"
    return text


def with_unit(number: str, unit: str) -> str:
    """A unit may give its singular and its plural, as in "action/actions"."""
    one, _, many = unit.partition("/")
    return f"{number} {one if number == '1' else many or one}".rstrip()


def join_words(words: list[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def capitalize(text: str) -> str:
    return text[:1].upper() + text[1:]


def ranges(numbers: list[int]) -> str:
    """Rising numbers as runs: "3 to 7, 9"."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return ", ".join(" to ".join(map(decimal, run)) for run in runs)


_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def ordinal(number: int) -> str:
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def ordinals(numbers: list[int]) -> str:
    """Rising numbers, as in "first and third" or "second to fifth"."""
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"{ordinal(numbers[0])} to {ordinal(numbers[-1])}"
    return join_words([ordinal(number) for number in numbers])


@lru_cache(maxsize=1024)
def folded(name: str) -> str:
    """As names are compared: without case, spaces or punctuation."""
    return "".join(filter(str.isalnum, name.casefold()))
