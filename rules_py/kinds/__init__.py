"""The shapes of roll. Python owns their control flow; a rule file picks one and fills its slots."""

from .attack import Attack
from .base import Curves, Explanation, Roll, Table
from .check import Check
from .check_then_save import CheckThenSave
from .hit import Hit
from .opposed_attack import OpposedAttack

KINDS: tuple[type[Roll], ...] = (Check, CheckThenSave, Attack, OpposedAttack, Hit)

__all__ = [
    "KINDS",
    "Attack",
    "Check",
    "CheckThenSave",
    "Curves",
    "Explanation",
    "Hit",
    "OpposedAttack",
    "Roll",
    "Table",
]
