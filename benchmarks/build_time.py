"""What an author waits for, beside the last release."""

import re
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from .copies import RELEASE, copy_of_checkout, copy_of_release, run_python
from .report import Row, at_most, duration

#: An action of each game. Each gets a new label for a chance, so all of its odds are worked out again.
_EDITED = ("maneuvers/shove", "classic/dodge", "opposed/defend", "srd-5.1/hide", "srd-5.2/hide")


def _build(copy: Path) -> float:
    return run_python(copy, "-m", "mkdocs", "build", "--strict", "--quiet")[0]


def _command(copy: Path) -> float:
    return min(run_python(copy, "-m", "rules_py", "odds", "srd-5.2/attack")[0] for _ in range(3))


def _rebuild(copy: Path, action: str) -> float:
    file = copy / "rules_py" / "rulesets" / f"{action}.yaml"
    text, edits = re.subn(
        r"(\nchances:\n(?:.*\n)*?.*?label: )", r"\1Edited ", file.read_text(encoding="utf-8"), count=1
    )
    assert edits, f"{action} has no chance to edit."
    file.write_text(text, encoding="utf-8")
    return _build(copy)


def measure() -> Iterator[Row]:
    ours, release = copy_of_checkout(), copy_of_release()
    first, first_then = _build(ours), _build(release)
    command, command_then = _command(ours), _command(release)
    rebuilds, rebuild_then = [_rebuild(ours, each) for each in _EDITED], _rebuild(release, _EDITED[0])
    for name, time, beside, limit in (
        ("The first build of this site", first, first_then, 1 / 2),
        ("A rebuild after editing one action: the median", median(rebuilds), rebuild_then, 1 / 7),
        ("The slowest of those rebuilds", max(rebuilds), rebuild_then, 1 / 7),
        ("`rules-py odds srd-5.2/attack`, a second time", command, command_then, 1 / 4),
    ):
        yield at_most(f"{name}, beside {RELEASE}", duration(time), duration(beside), time / beside, limit)
