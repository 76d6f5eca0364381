"""The shapes of roll. Python owns their control flow; a rule file picks one and fills its slots."""

from .base import Curves, Explanation, Roll, Table

__all__ = ["Curves", "Explanation", "Roll", "Table"]
