"""From format 2 to 3: inputs that both sides have, and the `state`, become `creature` and `conditions`."""

from dataclasses import replace

from ...language.model import Input, swap_side
from ..drafts import Draft
from ..faults import Faults
from ..marks import keys_of
from ..sides import SUBJECTS, swapped
from ..yaml.nodes import BROKEN, SIDES, Node, same
from ..yaml.templates import Templates


def declare_once(draft: Draft) -> Draft:
    head = draft.head
    templates = Templates(head["templates"], Faults())
    inputs = dict(_own_entries(head["inputs"], templates))
    state = _own_entries(head["state"], templates)
    tables: dict[str, dict[str, Node]] = {"creature": {}, "conditions": {}}
    for key in dict.fromkeys(name.partition(".")[2] for name in (*inputs, *state) if swap_side(name) != name):
        names = [f"{side}.{key}" for side in SIDES]
        part = _part([state.get(name) for name in names], head, templates)
        pair = [inputs.get(name, BROKEN) for name in names]
        table, entry = _declared(key, pair, part, templates)
        if entry:
            tables[table][key] = entry
            inputs = {name: each for name, each in inputs.items() if name not in names}
        elif part:  # its inputs stay as they are, and are merged over it
            tables["conditions"][key] = part
    if rivals := _rivals(state, templates):  # the later of two changes to an input wins, so their order stays
        for key in rivals:
            if entry := tables["creature"].pop(key, None) or tables["conditions"].pop(key, None):
                tables["conditions"][key] = entry
    # What has the wrong shape stays, for the compiler to report.
    unread = {
        name: each
        for name, each in state.items()
        if each.value is not None and (swap_side(name) == name or not _is_mapping(each))
    }
    entries: dict[str, Node] = {}
    places = {"creature": head["inputs"].place, "conditions": head["state"].place}
    for key, node in head.entries.items():
        if key not in ("inputs", "state") or not _is_mapping(node):
            entries |= {key: node} if key != "state" or node.value is not None else {}
            continue
        entries |= {
            name: Node(found, places[name], merged=node.merged) for name, found in tables.items() if found
        }
        if rest := inputs if key == "inputs" else unread:
            entries[key] = replace(node, value=rest)
    return replace(draft, head=replace(head, value=entries))


def _rivals(state: dict[str, Node], templates: Templates) -> list[str]:
    """The parts that have `changes`, if two of them change one input in different ways."""
    changes = {name: templates.expand(part)["changes"].entries for name, part in state.items()}
    ways = {(key.partition(".")[2], each.text) for table in changes.values() for key, each in table.items()}
    if len(ways) == len(dict(ways)):
        return []
    return list(
        dict.fromkeys(name.partition(".")[2] for name, table in changes.items() if table and "." in name)
    )


def _is_mapping(node: Node) -> bool:
    return node is not BROKEN and (isinstance(node.value, dict) or node.value == "")


def _own_entries(table: Node, templates: Templates) -> dict[str, Node]:
    return (templates.expand(table) if "like" in table.entries else table).entries


def _part(written: list[Node | None], head: Node, templates: Templates) -> Node | None:
    """The state's keys, which now speak of whoever has it as `you`."""
    yours, theirs = (templates.expand(each) if each and _is_mapping(each) else None for each in written)
    theirs = theirs and swapped(theirs, head["values"].entries)
    if yours and theirs:
        return _joined(yours, theirs)
    either = yours or theirs
    return either and either.having({})


def _joined(yours: Node, theirs: Node) -> Node:
    entries = {}
    for key in yours.entries | theirs.entries:
        given = {
            side: node[key] for side, node in zip(SIDES, (yours, theirs), strict=True) if key in node.entries
        }
        first, *other = given.values()
        entries[key] = first if other and same(first, *other) else Node(given, first.place)
    return Node(entries, yours.place, merged=yours.merged or theirs.merged)


def _declared(key: str, pair: list[Node], part: Node | None, templates: Templates) -> tuple[str, Node | None]:
    """The table and the entry that give these two inputs. There is no entry if they are better left apart."""
    whole = [templates.expand(each) for each in pair]
    if not all(each["label"].text and each["type"].text for each in whole):
        return "", None
    if any(name not in keys_of(Input) for each in whole for name in each.entries):
        return "", None
    is_flag = whole[0]["type"].text == "flag"
    if is_flag != (whole[1]["type"].text == "flag"):
        return "", None
    if is_flag and any(each["label"].text[:1].islower() for each in whole):
        return "", None
    if is_flag and not part and [each["belongs_to"].text for each in whole] != list(SIDES):
        return "", None  # it belongs to the moment, and not to a creature
    entry = _joined(*(pair if pair[0]["like"].text == pair[1]["like"].text else whole))
    if is_flag:
        entry = _shortened(key, entry if part else entry.without("belongs_to"), whole)
    if not part:
        return "creature", entry
    if is_flag and "like" not in entry.entries:
        entry = entry.without("type")
    if whole[0]["type"].text == "number" and not {"health", "ends"} & part.entries.keys():
        part = part.having({"wears": Node("true", part.place)})  # the table kept it as the creature's own
    elif is_flag or (whole[0]["place"].text == "situation" and "health" not in part.entries):
        return "conditions", entry.having(part.entries)
    # A number on the main form keeps its place there. Any key of the state's marks it as a part.
    has_keys = any(each.value is not None for each in part.entries.values())
    return "creature", entry.having(part.entries if has_keys else {"ends": Node("never", part.place)})


def _shortened(key: str, entry: Node, whole: list[Node]) -> Node:
    """Without as much of a flag's two labels as goes without saying."""
    words = whole[0]["label"].text.removeprefix(f"{SUBJECTS['you']} ")
    if not words[:1].islower() or [each["label"].text for each in whole] != [
        f"{SUBJECTS[side]} {words}" for side in SIDES
    ]:
        return entry
    if words == key.replace("_", " ") and "like" not in entry.entries:
        return entry.without("label")
    return entry.having({"label": replace(whole[0]["label"], value=words)})
