"""JSON Schemas for editors. They know the keys; only the compiler knows the names and the formulas.

Any key may be missing, since templates and base games can supply it, or null, which removes an inherited one.
"""

import inspect
import json
from typing import Any, Literal, get_args, get_origin

from ..language.battles import FoeMove, Move
from ..language.model import Action, Condition, Input, Ruleset, Trait
from ..solve.battle.questions.roll import BattleRoll
from .battle_kinds import BATTLE, battle_kinds
from .drafts import FORMATS, PARTS
from .marks import keys_of, takes_list, unwrap
from .sides import SIDED_TABLES
from .steps.filling import keys_for
from .steps.kinds import SLOT_TYPES, Kind, Slot, built_in_kinds, usable_kinds
from .steps.writer import STEP_KEYS
from .yaml.nodes import SIDES, Node

Schema = dict[str, Any]

TITLE = "Rules & Odds"
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_FORMULA: Schema = {"type": [*_TEXT["type"], "array"]}
_LIKE: Schema = {"type": ["string", "null"], "description": "The template that this is merged over."}


def _keys(keys: dict[str, Schema]) -> Schema:
    return {"type": ["object", "null"], "properties": keys | {"like": _LIKE}, "additionalProperties": False}


def _mapping(values: Schema) -> Schema:
    return {"type": ["object", "null"], "properties": {"like": _LIKE}, "additionalProperties": values}


def _list(items: Schema) -> Schema:
    return {"type": ["array", "null"], "items": items}


def _defined(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _of_type(hint: Any) -> Schema:
    if takes_list(hint):
        return _FORMULA
    hint = unwrap(hint)[0]
    origin, arguments = get_origin(hint), get_args(hint)
    if hint is Action:
        return _defined("action")
    if hint is Trait:
        own = {name: _of_type(each) for name, each in keys_of(Trait).items()}
        return _record(Action, rolls=_mapping(_defined("roll")), steps=_list(_defined("step")), **own)
    if hasattr(hint, "__dataclass_fields__"):
        return _record(hint)
    if origin is Literal:
        return {"enum": [*filter(None, arguments), None]}
    if origin in (dict, tuple):
        return _mapping(_of_type(arguments[1])) if origin is dict else _list(_of_type(arguments[0]))
    if hint in (int, bool):  # editors read `yes` and `1_000` as text
        return {"type": ["integer" if hint is int else "boolean", "string", "null"]}
    return _TEXT if hint is str else _FORMULA


def _record(shape: Any, **more: Schema) -> Schema:
    keys = {name: _of_type(hint) for name, hint in keys_of(shape).items() if name != "state"}
    return _keys(keys | more) | {"description": inspect.cleandoc(shape.__doc__)}


def _for_both_sides() -> Schema:
    keys = {name: _of_type(hint) for name, hint in (keys_of(Input) | keys_of(Condition)).items()}
    either = {name: {"anyOf": [each, _keys(dict.fromkeys(SIDES, each))]} for name, each in keys.items()}
    return _keys(either) | {"description": "Declared once for both sides. Any key may be {you: …, foe: …}."}


def _of_slot(slot: Slot, kind: Kind) -> Schema:
    if slot.type not in SLOT_TYPES:
        inner = _keys(_slots(kind.neighbours[slot.type]))
        return _mapping(inner) if slot.many else inner
    return {"reasons": _mapping(_TEXT), "bonuses": _mapping(_TEXT), "list": _FORMULA}.get(slot.type, _TEXT)


def _slots(kind: Kind) -> dict[str, Schema]:
    inline = [kind.neighbours[slot.type] for slot in kind.slots.values() if slot.inline]
    known = {name: _of_slot(slot, owner) for owner in (*inline, kind) for name, slot in owner.slots.items()}
    return {name: known[name] for name in keys_for(kind)}


def _of_blank(slot: str, battle: Node) -> Schema:
    """By where a kind that spans turns puts it."""
    for key, shape in (("moves", Move), ("foe_moves", FoeMove)):
        if f"${slot}" in (battle[key].text, battle[key]["from"].text):
            return _mapping(_record(shape))
        if any(move["from"].text == f"${slot}" for move in battle[key].entries.values()):
            return _record(shape)
    return _FORMULA


def _definitions() -> dict[str, Schema]:
    kinds, shared = built_in_kinds(), {"kind": _TEXT, "when": _TEXT, "explained": _TEXT}
    uses = {name: _keys(_slots(kinds[name]) | shared) for name in usable_kinds(kinds) if name in kinds}
    uses[BATTLE] = _record(BattleRoll, kind=_TEXT)
    uses |= {
        name: _keys({slot: _of_blank(slot, kind[BATTLE]) for slot in kind["slots"].entries} | shared)
        for name, kind in battle_kinds().items()
    }
    nested: dict[str, Schema] = {
        "steps": _list(_defined("step")),
        "set": _mapping(_FORMULA),
        "tally": _mapping(_TEXT),
        "plus": _mapping(_TEXT),
    }
    nested |= {"options": {}, "of": {}}
    plain = {
        sort: _keys({key: nested.get(key, _FORMULA) for key in (sort, *keys, "when")})
        for sort, keys in STEP_KEYS.items()
    }
    roll = {
        "type": ["object", "null"],
        "properties": {"kind": {"anyOf": [{"enum": list(uses)}, _TEXT]}},
        "allOf": [
            {
                "if": {"type": "object", "properties": {"kind": {"const": name}}, "required": ["kind"]},
                "then": _defined(name),
            }
            for name in uses
        ],
    }
    kind = _keys(
        {
            "slots": _mapping({"anyOf": [_TEXT, _record(Slot, default=_FORMULA)]}),
            "values": _mapping(_FORMULA),
            "steps": nested["steps"],
            "carries": _mapping(_TEXT),
            "facts": {"anyOf": [_list(_TEXT), _mapping(_TEXT)]},
        }
    )
    step = {"anyOf": [*plain.values(), {"type": "object", "required": ["roll", "kind"]}]}
    return uses | {"roll": roll, "kind": kind, "step": step, "sided": _for_both_sides()}


def json_schema(which: Literal["ruleset", "action"]) -> Schema:
    """The schema of `ruleset.yaml`, or of an action's file."""
    of_a_file = {
        "format": {"enum": [*FORMATS, *map(str, FORMATS)], "description": "The version of the file format."},
        "templates": _mapping({"type": ["object", "null"]}),
        "kinds": _mapping(_defined("kind")),
        "conditions": _mapping(_defined("sided")),
    }
    action = _record(Action, rolls=_mapping(_defined("roll")), steps=_list(_defined("step")), **of_a_file)
    of_a_game = of_a_file | dict.fromkeys(SIDED_TABLES, _mapping(_defined("sided")))
    game = _record(Ruleset, **of_a_game)
    # An editor can't tell a file that holds one part of the game from an action's.
    parts = {"properties": action["properties"] | {name: game["properties"][name] for name in PARTS}}
    top = game | {"required": ["format"]} if which == "ruleset" else action | parts
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"{TITLE} {which}",
        **top,
        "$defs": _definitions() | ({"action": action} if which == "ruleset" else {}),
    }


def schema_files() -> dict[str, str]:
    """Each file's name and text."""
    return {
        "ruleset.json": json.dumps(json_schema("ruleset"), indent=1) + "\n",
        "action.json": json.dumps(json_schema("action"), indent=1) + "\n",
    }
