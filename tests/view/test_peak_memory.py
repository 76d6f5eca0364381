"""No input that is accepted may take a page past 300 MB, charts and all."""

import subprocess
import sys
from pathlib import Path

import pytest

# VmHWM is the peak of this program alone. `ru_maxrss` would start from that of the test run.
DRAW_PAGE = """
import re, sys
from rules_py.compiler import load_games
from rules_py.view.pages import updates

action, *inputs = sys.argv[1].split()
shown = list(updates(load_games(), action, [tuple(each.split("=")) for each in inputs]))
assert "charts" in shown[-1]["slots"], shown[-1]
print(re.search(r"VmHWM:\\s+(\\d+) kB", open("/proc/self/status").read())[1])
"""


@pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="It reads Linux's record of the peak.")
@pytest.mark.parametrize("page", ["srd-5.1/attack you.attack=100d100", "opposed/attack you.damage=100d100"])
@pytest.mark.slow
def test_a_page_of_huge_rolls_stays_under_300_mb(page):
    drawn = subprocess.run([sys.executable, "-c", DRAW_PAGE, page], capture_output=True, text=True)
    assert drawn.returncode == 0, drawn.stderr
    assert int(drawn.stdout) < 300_000
