"""What a calculation would cost, so that it can be refused before it starts.

The unit is a step: one multiply-and-add of small integers in a Python loop.
"""

from rules_py.errors import RulesError

MAX_STEPS = 20_000_000
MAX_OUTCOMES = 100_000
#: About 4,200 digits. Python refuses to print an integer of more than 4,300.
MAX_BITS = 14_000

TOO_LARGE = (
    "That is too large to work out exactly. Use fewer or smaller dice, fewer rolls, or a smaller target."
)


def check_work(steps: int, bits: int = 0) -> None:
    """Refuse a loop of `steps` rounds of arithmetic on integers of up to `bits` bits, if it is too much."""
    if bits > MAX_BITS or steps * (400 + bits) > MAX_STEPS * 400:
        raise RulesError(TOO_LARGE)


def check_size(outcomes: int, bits: int) -> None:
    """Refuse a result that would take too long to hold, reduce to fractions and print."""
    if outcomes > MAX_OUTCOMES:
        raise RulesError(TOO_LARGE)
    check_work(outcomes * (20 + bits // 40), bits)


def product_steps(products: int, bits: int, other_bits: int) -> int:
    """The cost of adding up `products` products of two integers of these sizes."""
    return products + products * (bits + 60) * (other_bits + 60) // 50_000


def power_bits(total: int, count: int) -> int:
    """No fewer than the bits in `total ** count`, found without working it out."""
    if total.bit_length() > 64:
        return total.bit_length() * count
    return (total**16 - 1).bit_length() * count // 16 + 1
