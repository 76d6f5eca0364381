import subprocess
import sys

import pytest

from rules_py.errors import RulesError
from rules_py.probability import Distribution, check_work
from rules_py.probability.work import MAX_BITS, MAX_STEPS, power_bits

TOO_MUCH = [
    "D.die(10**12)",
    "D.die(6).repeat(10**12)",
    "D.die(6).best_of(10**12)",
    "D.die(6).worst_of(10**12)",
    "D.die(6).keep_highest(10**12, 3)",
    "D.die(1000).keep_highest(1000, 99)",
    "D.die(2).repeat(15_000)",
    "D({0: 1, 1: 2, 10**12: 1}).repeat(100)",
    "D.die(50_000).map(lambda n: n * 10**6) + D.die(50_000)",
    "D.die(100).repeat(100) + D.die(99).repeat(100)",
    "D.mix([(1, D.constant(0)), (1, D.die(100).repeat(100))]).repeat(20)",
    "D.mix((1, D({0: 1, 1: n})) for n in range(1, 20_000))",
    "D({0: 1, 1: 10**4300})",
]
UNDER_A_CAP = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
from rules_py.errors import RulesError
from rules_py.probability import Distribution as D
for code in sys.argv[1:]:
    try:
        eval(code)
        print("allowed:", code)
    except RulesError as error:
        print("too large to work out exactly" in str(error))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_too_much_work_is_refused_within_a_gigabyte():
    run = subprocess.run([sys.executable, "-c", UNDER_A_CAP, *TOO_MUCH], capture_output=True, text=True)
    assert run.stdout.splitlines() == ["True"] * len(TOO_MUCH), run.stderr


def test_larger_numbers_leave_room_for_fewer_steps():
    check_work(MAX_STEPS)
    for steps, bits in [(MAX_STEPS + 1, 0), (MAX_STEPS // 2, 1000), (1, MAX_BITS + 1)]:
        with pytest.raises(RulesError, match="Use fewer or smaller dice"):
            check_work(steps, bits)


def test_the_largest_total_can_be_printed():
    assert len(str(Distribution.die(2).best_of(MAX_BITS - 1).total)) < 4300


@pytest.mark.parametrize("total", [1, 2, 3, 6, 255, 256, 1000, 2**64, 3**50])
@pytest.mark.parametrize("count", [1, 2, 15, 16, 17, 100])
def test_the_size_of_a_power_is_never_underestimated(total, count):
    assert power_bits(total, count) >= (total**count).bit_length()
