"""Reads the traits and actions of a fifth-edition stat block."""

from .reader import add_entries
from .strikes import ATTACK
from .wording import WEAKNESS

__all__ = ["ATTACK", "WEAKNESS", "add_entries"]
