"""Dice as people type them."""

from .dice import Dice
from .limits import LIMITS
from .simple import read_bonus, read_dice

__all__ = ["LIMITS", "Dice", "read_bonus", "read_dice"]
