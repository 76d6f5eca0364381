"""The manual's `pycon` and `console` examples. In their output, `...` stands for anything."""

import doctest
import os
import re
import shlex
import subprocess
import sys

import pytest

from tests.sites import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md"))]
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "pycon")], ids=lambda page: page.name
)
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, None, None
    )
    outcome = doctest.DocTestRunner(optionflags=LOOSELY).run(examples)
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize(
    ("command", "output"),
    [
        session.partition("\n")[::2]
        for page in PAGES
        for block in blocks(page, "console")
        for session in re.split(r"^\$ ", block, flags=re.M)[1:]
    ],
    ids=lambda text: text.partition("\n")[0][:40],
)
def test_command_examples(command, output):
    program, *arguments = shlex.split(command)
    assert program == "rules-py"
    done = subprocess.run(
        [sys.executable, "-m", "rules_py", *arguments],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"},
        check=True,
    )
    assert doctest.OutputChecker().check_output(output, done.stdout, LOOSELY), done.stdout
