"""What the Spells page shows for the spell that is open."""

from collections.abc import Generator, Iterator

from ...errors import InputError, RulesError
from ...language.model import Ruleset
from ...language.scope import Scope
from ..fields import Pairs, fault_update
from ..markup import notice
from ..table.request import Extras
from ..update import Update, in_slices
from .at_foes import at_foes
from .casting import OneCasting
from .fields import spell_inputs
from .for_allies import for_allies


def spell_updates(ruleset: Ruleset, pairs: Pairs, extras: Extras) -> Iterator[Update]:
    try:
        slots = yield from in_slices(_slots(OneCasting(ruleset, pairs, extras)))
        yield {"state": "ready", "invalid": [], "slots": slots}
    except InputError as error:
        specs = spell_inputs(ruleset)
        yield fault_update(error, specs, lambda name: Scope(ruleset).fill(specs[name].label), pairs)
    except RulesError as error:
        told = notice("No odds for this", [str(error)], "fault")
        yield {"state": "error", "invalid": [], "slots": {"answer": told}}


def _slots(casting: OneCasting) -> Generator[None, None, dict[str, str]]:
    return (yield from at_foes(casting) if casting.is_resisted else for_allies(casting))
