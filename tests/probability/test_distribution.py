from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_py.errors import RulesError
from rules_py.probability import Distribution, sums

seeded = settings(derandomize=True, max_examples=80, deadline=None)
weight = st.integers(1, 5) | st.integers(1, 2**70)
tables = st.one_of(
    st.dictionaries(st.integers(-6, 9), weight, min_size=1, max_size=5),
    st.dictionaries(st.integers(-3, 3).map(lambda n: 7 * n + 1), weight, min_size=1, max_size=4),
    st.builds(lambda low, n: dict.fromkeys(range(low, low + n), 1), st.integers(-3, 3), st.integers(1, 6)),
)
wide_tables = tables | st.one_of(
    st.dictionaries(st.integers(-30, 30), weight, min_size=25),
    st.dictionaries(st.integers(-(10**9), 10**9), weight, min_size=1),
)


def enumerated(rolls, combine):
    ways = Counter()
    for faces in product(*(roll.items() for roll in rolls)):
        ways[combine([face for face, _ in faces])] += prod(weight for _, weight in faces)
    return ways


def assert_matches(found, ways):
    total = sum(ways.values())
    expected = [(outcome, Fraction(ways[outcome], total)) for outcome in sorted(ways) if ways[outcome]]
    assert list(found.probabilities().items()) == expected
    assert found.total == sum(found.weights.values())


def test_reading_a_distribution():
    roll = Distribution({5: 1, -1: 2, 0: 0, 2: 3})
    assert list(roll.weights.items()) == [(-1, 2), (2, 3), (5, 1)]
    assert (roll.total, roll.min, roll.max, roll.mean) == (6, -1, 5, Fraction(3, 2))
    assert (roll.probability(2), roll.probability(0)) == (Fraction(1, 2), 0)
    assert (roll.at_least(2), roll.at_most(2)) == (Fraction(2, 3), Fraction(5, 6))
    assert (roll.at_least(6), roll.at_most(-2)) == (0, 0)


def test_equality_is_by_chances():
    assert Distribution({1: 3, 2: 3}) == Distribution.die(2)
    assert hash(Distribution({1: 3, 2: 3})) == hash(Distribution.die(2))
    assert Distribution({1: 1, 2: 3}) != Distribution({1: 3, 2: 1})
    assert Distribution({1: 1, 2: 3}) != Distribution.die(2)


@seeded
@given(wide_tables, wide_tables)
def test_adding_and_subtracting(first, second):
    a, b = Distribution(first), Distribution(second)
    assert_matches(a + b, enumerated([first, second], sum))
    assert_matches(a - b, enumerated([first, second], lambda faces: faces[0] - faces[1]))


@seeded
@given(wide_tables, st.integers(-8, 8))
def test_changing_each_outcome(table, n):
    roll = Distribution(table)
    assert_matches(n + roll, enumerated([table], lambda faces: faces[0] + n))
    assert_matches(n - roll, enumerated([table], lambda faces: n - faces[0]))
    assert_matches(roll.no_less_than(n), enumerated([table], lambda faces: max(faces[0], n)))
    assert_matches(roll.map(abs), enumerated([table], lambda faces: abs(faces[0])))


@seeded
@given(tables, st.integers(0, 5))
def test_repeating(table, count):
    assert_matches(Distribution(table).repeat(count), enumerated([table] * count, sum))


@seeded
@given(tables, st.integers(1, 4))
def test_the_power_recurrence_on_rolls_too_small_to_be_sent_to_it(table, count):
    weights = Distribution(table).weights
    row = sums._power(sums.to_row(weights), count)
    assert sums.from_row(row, min(table) * count) == enumerated([table] * count, sum)


@seeded
@given(tables, st.integers(1, 5), st.data())
def test_keeping(table, count, data):
    keep = data.draw(st.integers(0, count))
    roll, rolls = Distribution(table), [table] * count
    assert_matches(roll.best_of(count), enumerated(rolls, max))
    assert_matches(roll.worst_of(count), enumerated(rolls, min))
    assert_matches(roll.keep_lowest(count, keep), enumerated(rolls, lambda f: sum(sorted(f)[:keep])))
    assert_matches(
        roll.keep_highest(count, keep), enumerated(rolls, lambda f: sum(sorted(f)[count - keep :]))
    )


@seeded
@given(st.lists(st.tuples(st.integers(0, 9), tables), min_size=1, max_size=4).filter(lambda p: p[0][0]))
def test_mixing(parts):
    expected = Counter()
    for share, table in parts:
        for outcome, ways in table.items():
            expected[outcome] += Fraction(share * ways, sum(table.values()))
    assert_matches(Distribution.mix((share, Distribution(table)) for share, table in parts), expected)


@pytest.mark.parametrize(("count", "sides"), [(30, 6), (31, 2), (7, 20), (4, 100)])
def test_many_dice_agree_with_icepool(count, sides):
    assert_matches(Distribution.die(sides).repeat(count), count @ icepool.d(sides))


@pytest.mark.parametrize("table", [dict.fromkeys(range(1, 21), 1), {1: 2, 2: 2, 3: 8, 5: 8, 6: 9}])
@pytest.mark.parametrize(("count", "keep"), [(20, 10), (10, 3), (9, 8)])
def test_large_pools_agree_with_icepool(table, count, keep):
    assert_matches(Distribution(table).keep_highest(count, keep), icepool.Die(table).highest(count, keep))
    assert_matches(Distribution(table).keep_lowest(count, keep), icepool.Die(table).lowest(count, keep))


def attack(dice, sides):
    hit = Distribution.die(sides).repeat(dice)
    return Distribution.mix([(7, Distribution.constant(0)), (12, hit + 5), (1, hit + hit + 5)])


def test_twenty_attacks_agree_with_icepool():
    one = icepool.Die([0, 2 @ icepool.d6 + 5, 4 @ icepool.d6 + 5], times=[7, 12, 1])
    assert_matches(attack(2, 6).repeat(20), 20 @ one)


def test_twenty_large_attacks():
    damage = attack(10, 10).repeat(20)
    assert damage.total == sum(damage.weights.values())
    assert damage.mean == 12 * 60 + 115
    assert damage.probability(0) == Fraction(7, 20) ** 20
    assert damage.probability(20 * 205) == Fraction(1, 20 * 10**20) ** 20


def test_a_hundred_d100():
    roll = Distribution.die(100).repeat(100)
    assert sum(roll.weights.values()) == roll.total == 100**100
    assert (roll.mean, roll.weights[102]) == (5050, 5050)  # 102 is one 3 (100 ways) or two 2s (4950)
    variance = Fraction(sum((n - 5050) ** 2 * ways for n, ways in roll.weights.items()), roll.total)
    assert variance == Fraction(100 * (100**2 - 1), 12)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Distribution({}),
        lambda: Distribution({1: 2, 2: -1}),
        lambda: Distribution.die(0),
        lambda: Distribution.mix([(0, Distribution.die(2))]),
        lambda: Distribution.mix([(2, Distribution.die(2)), (-1, Distribution.die(3))]),
        lambda: Distribution.die(6).repeat(-1),
        lambda: Distribution.die(6).best_of(0),
        lambda: Distribution.die(6).worst_of(0),
        lambda: Distribution.die(6).keep_highest(2, 3),
    ],
)
def test_nonsense_is_refused(make):
    with pytest.raises(RulesError):
        make()
