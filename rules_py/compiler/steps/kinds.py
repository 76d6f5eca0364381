"""Kinds: named lists of steps with slots. The built-in ones are rule files too."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from ...errors import quote, suggest
from ...language.model import Gives
from ...records import record
from ..battle_kinds import BATTLE, battle_kinds
from ..checks.formula_types import Type
from ..faults import Faults
from ..yaml import shapes
from ..yaml.nodes import Node
from ..yaml.reader import read_yaml

KIND_KEYS = ("slots", "values", "steps", "facts", "carries")
SLOT_TYPES = ("number", "flag", "dice", "list", "word", "text", "reasons", "bonuses")
#: Those that are a mapping from a reason to a formula, and that `SLOT.why` puts into words.
WITH_REASONS = ("reasons", "bonuses")
_FOLDER = Path(__file__).parent.parent / "kinds"


@record
class Slot:
    """Something that whoever uses a kind fills in."""

    #: One of `SLOT_TYPES`, or a kind, whose own slots are then filled in here.
    type: str
    default: str = ""
    optional: bool = False
    #: For a word, those that it may be.
    options: tuple[str, ...] = ()
    #: Results of the kind that the formulas in this slot may read.
    sees: tuple[str, ...] = ()
    #: Its formula is a rule for some dice, which it calls by this name. `SLOT.VALUE` applies it to a value.
    of_dice: str = ""
    #: It takes several of that kind, each under a name.
    many: bool = False
    #: That kind's slots may also be written beside this kind's own.
    inline: bool = False
    #: Only the steps of another kind fill it.
    hidden: bool = False

    @property
    def is_required(self) -> bool:
        return not (self.default or self.optional or self.hidden or self.type in WITH_REASONS)

    @property
    def gives(self) -> Gives:
        return Gives(self.type, self.options, self.optional)  # type: ignore[arg-type]


@dataclass(frozen=True)
class Kind:
    name: str
    slots: dict[str, Slot]
    node: Node
    #: The kinds that its slots and steps can name.
    neighbours: dict[str, "Kind"]
    #: It serves only as the type of a slot.
    is_part: bool = False
    is_built_in: bool = False
    #: For a built-in kind, once it has been written out: the type of each of its facts.
    fact_types: dict[str, Type] = field(default_factory=dict)


def read_kinds(table: Node, inherited: dict[str, Kind], faults: Faults) -> dict[str, Kind]:
    """The kinds under one `kinds:` key, with those that they add to."""
    kinds = dict(inherited)
    if table.value and not table.entries:
        faults.add(table.place, f"“kinds” is {table.described()}. Expected a mapping of kinds by name.")
    for name, node in table.entries.items():
        if isinstance(node.value, dict):
            node = shapes.respell(node, KIND_KEYS, faults)
            kinds[name] = Kind(name, _slots(node["slots"], faults), node, kinds)
        else:
            faults.add(
                node.place, f"The kind {quote(name)} is {node.described()}. Expected “slots” and “steps”."
            )
    for name in table.entries.keys() & kinds.keys():
        _check_slots(kinds[name], faults)
    return kinds


def _slots(table: Node, faults: Faults) -> dict[str, Slot]:
    if table.value and not table.entries:
        faults.add(table.place, f"“slots” is {table.described()}. Expected a mapping of names and types.")
    written = {
        name: Node({"type": node}, node.place) if node.text else node for name, node in table.entries.items()
    }
    built = {name: shapes.build(Slot, node, name, faults)[0] for name, node in written.items()}
    return {name: slot for name, slot in built.items() if slot}


def _check_slots(kind: Kind, faults: Faults) -> None:
    for name, slot in list(kind.slots.items()):
        place, known = kind.node.place_of("slots", name), [*SLOT_TYPES, *kind.neighbours]
        if slot.type not in known:
            faults.add(place, f"There is no type or kind {quote(slot.type)}.", suggest(slot.type, known))
            kind.slots[name] = Slot(type="any", optional=True)
        elif slot.type == "word" and not slot.options:
            faults.add(place, f"The word {quote(name)} needs “options”, a list of the words that it may be.")
        elif slot.type in SLOT_TYPES and (slot.many or slot.inline):
            faults.add(place, "Only a slot whose type is a kind can be “many” or “inline”.")
        elif slot.optional and slot.type in ("flag", "dice", "word"):
            faults.add(place, f"A slot of the type {slot.type} can't be optional. Give it a “default”.")


@cache
def built_in_kinds() -> dict[str, Kind]:
    faults = Faults()
    kinds: dict[str, Kind] = {}
    for path in sorted([*_FOLDER.glob("*.yaml"), *_FOLDER.glob("parts/*.yaml")]):
        node = read_yaml(path, path.read_text(encoding="utf-8"), faults)
        kinds[path.stem] = Kind(
            path.stem, _slots(node["slots"], faults), node, kinds, path.parent != _FOLDER, True
        )
    faults.raise_any()
    return kinds


def usable_kinds(kinds: dict[str, Kind]) -> list[str]:
    """The names that a roll's `kind` may have."""
    return [*(name for name, kind in kinds.items() if not kind.is_part), *battle_kinds(), BATTLE]


def names_seen(kinds: dict[str, Kind]) -> list[str]:
    return sorted({name for kind in kinds.values() for slot in kind.slots.values() for name in slot.sees})
