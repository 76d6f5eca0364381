"""The report of what a house rule changes."""

from collections.abc import Iterator

from ...language.model import Ruleset
from ..fields import Pairs
from ..table.encounter import encounter_action
from ..table.request import Extras
from ..update import Update
from .encounters import encounter_updates
from .fight import fight_updates
from .moved import WORKING, Moved, paragraph


def report_updates(
    ruleset: Ruleset, base: Ruleset, action_id: str, pairs: Pairs, extras: Extras
) -> Iterator[Update]:
    """Fills the slots `moved`, `fight` and `encounter`, in that order, and yields often.

    `action_id` is the rule on show, or "", and `pairs` are its calculator's inputs as typed. `extras`
    are for the encounters, and all are optional:

    - `creatures`: the party, each a `Present` with the side "you". Any foes are passed over.
    - `rulings`: the readings that were picked at the table, which count before and after.
    - `stages`: the kept encounters, each with a `name`, `switches` as typed, and `foes` as `Present`s.

    The first update fills all three slots. A slot that is still being worked out holds an element with
    `data-working`. No update has a `state`, and bad input is told of in its slot.
    """
    moved = Moved(ruleset, base, action_id, pairs)
    yield {"slots": dict.fromkeys(("moved", "fight", "encounter"), WORKING)}
    yield from moved.quick_updates()
    yield from fight_updates(ruleset, base, ruleset.actions.get(action_id), pairs, moved)
    yield from moved.slow_updates()
    if encounter_action(ruleset) and encounter_action(base):
        yield from encounter_updates(ruleset, base, extras)
    else:
        whose = "The base game" if encounter_action(ruleset) else "This game"
        yield {"slots": {"encounter": paragraph(f"{whose} has no encounters.")}}
