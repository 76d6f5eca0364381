"""Questions that span several rolls. They refer to actions by id, so a house rule changes them too."""

from ..kinds import Roll
from .attrition import Attrition
from .duel import Duel
from .hold import Hold

KINDS: tuple[type[Roll], ...] = (Attrition, Hold, Duel)
