"""The editor's help for each key, read from the comments of the model that defines it."""

import inspect
import re

from rules_py.language import battles, heroes, model
from rules_py.solve.battle.questions import roll

_CLASS = re.compile(
    r'^class \w+.*:\n    """(?P<about>.+?)(?:"""|\n)(?P<body>(?:\n|    .*\n|.*"""\n)*)', re.MULTILINE
)
_KEY = re.compile(r"(?P<comment>(?:    #: .*\n)+)    (?P<key>\w+):")


def described_keys() -> dict[str, dict[str, str]]:
    """By the first line of a record's docstring, which is how the schema names it, and then by key."""
    return {
        record["about"]: {
            found["key"]: " ".join(found["comment"].replace("#: ", "").replace("`", "").split())
            for found in _KEY.finditer(record["body"])
        }
        for module in (model, battles, heroes, roll)
        for record in _CLASS.finditer(inspect.getsource(module))
    }
