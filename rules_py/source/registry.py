"""Every kind, by the name that a rule file gives it."""

from .. import analysis, kinds

KINDS = {kind.KIND: kind for kind in (*kinds.KINDS, *analysis.KINDS)}
