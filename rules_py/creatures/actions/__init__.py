"""Reads the traits and actions of a fifth-edition stat block."""

from .reader import add_entries
from .strikes import ATTACK

__all__ = ["ATTACK", "add_entries"]
