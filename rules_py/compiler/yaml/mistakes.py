"""Plain words for the YAML mistakes that people make most."""

import re

import yaml

from ...errors import quote
from ..limits import MAX_NESTING

STARTS_WITH_BRACE = 'Text that starts with { is read as a mapping. Put the whole text in "quotes".'
TOO_DEEP = f"This nests deeper than the limit of {MAX_NESTING} levels."
SPECIAL_SPACE = re.compile(r"[\xa0\u2000-\u200b\u202f\u3000]")
INDENTED_ODDLY = "This line is indented with a no-break or other special space. Use plain spaces."

_KEY = r"""\s*(?:- +)?(?:[^\s"'#{\[][^:]*: +)"""
_ODD_SPACE = (
    ".*:" + SPECIAL_SPACE.pattern,
    "The space after the colon is a no-break or other special one. Use a plain space.",
)
_NO_SPACE = (r"\s*[\w.]+:[^\s/]", "A key needs a space after its colon.")
#: Each mistake as it looks on a line, the likeliest first.
_MISTAKES = (
    (r" *\t", "This line is indented with a tab. YAML allows only spaces."),
    (" *" + SPECIAL_SPACE.pattern, INDENTED_ODDLY),
    _ODD_SPACE,
    ("```", "This line is a Markdown code fence, copied with the text. Delete it and its partner."),
    (r"(<{7}|={7}|>{7})( |$)", "This line marks a merge conflict. Keep one version, and delete the marks."),
    (_KEY + r"?\{[^{}:]*\} *[^\s,}#]", STARTS_WITH_BRACE),
    (
        _KEY + r"?\[[^\[\]]*\] *[^\s,}\]#]",
        'Text that starts with [ is read as a list. Put the whole text in "quotes".',
    ),
    (_KEY + r"?[*&@`%]", 'Text can\'t start with * & @ ` or %. Put the whole text in "quotes".'),
    (
        _KEY + r"""?("[^"]*"|'[^']*') *[^\s,:}\]#]""",
        "Text that starts with a quote must end at the closing one. Put all of it in the other quotes.",
    ),
    (
        _KEY + r"""[^\s"'{\[|>#][^#]*:( |$)""",
        'A colon and a space inside text start a new key. Put the whole text in "quotes".',
    ),
    (_KEY + r"""?\{[^"']*[^\s:,\[] *[{\[]""", 'Inside {braces}, text that holds { or [ needs "quotes".'),
    (
        _KEY + r"""?\{[^"']*: [^,"'{}]*: """,
        'Inside {braces}, put a comma between entries, and "quotes" round text that holds a colon.',
    ),
    (
        _KEY + r"""?[{\[][^"'}\]]* #""",
        'A space and a # start a comment, which cuts this line short. Put the text in "quotes".',
    ),
    _NO_SPACE,
)


def _spoilt_key_above(at: int, lines: list[str]) -> tuple[int, str] | None:
    """A mapping's first key with no plain space after it reads as text, so only the next key is refused."""
    above = next((each for each in reversed(range(at)) if lines[each].strip()[:1] not in ("", "#")), at)
    for pattern, advice in (_ODD_SPACE, _NO_SPACE):
        if re.match(pattern, lines[above][:400]):
            return above + 1, advice
    return None


def explain(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    """The line of a syntax error, and what to do about it."""
    marks = [min(mark.line, len(lines) - 1) for mark in (error.problem_mark, error.context_mark) if mark] or [
        0
    ]
    context = error.context or ""
    # The parser notices an unfinished key, quote or bracket only on a later line.
    unfinished = any(word in context for word in ("simple key", "quoted", "flow"))
    suspects = [marks[-1], marks[0]] if unfinished else [marks[0]]
    for pattern, advice in _MISTAKES:
        for at in suspects:
            if re.match(pattern, lines[at][:400]):
                return at + 1, advice
    at = suspects[0]
    if "escape" in (error.problem or ""):
        advice = "Inside \"double quotes\" a backslash starts an escape. Use 'single quotes', or write \\\\."
    elif "quoted" in context:
        advice = "The quote that opens on this line is never closed."
    elif "flow" in context:
        advice = "A { or [ is not closed, or a comma is missing inside it."
    elif "simple key" in context:
        advice = "Expected “key: value”. If the line goes on from the one above, indent it further."
    elif spoilt := _spoilt_key_above(at, lines):
        return spoilt
    else:
        advice = "Check that it is indented like its neighbours, and that text with a colon is in quotes."
    return at + 1, f"YAML can't read {quote(lines[at].strip())}. {advice}"
