"""The shapes of roll. Python owns their control flow; a rule file picks one and fills its slots."""

from .attack import Attack
from .base import Explanation, Roll, Table
from .check import Check
from .check_then_save import CheckThenSave
from .hit import Hit
from .opposed_attack import OpposedAttack

__all__ = ["Attack", "Check", "CheckThenSave", "Explanation", "Hit", "OpposedAttack", "Roll", "Table"]
