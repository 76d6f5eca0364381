"""Exact distributions of whole numbers, and the limits on the work they may take."""

from .distribution import Distribution
from .work import check_work

__all__ = ["Distribution", "check_work"]
