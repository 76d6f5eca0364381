"""Builds a game from its draft."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from ..language.model import Action, Ruleset, Trait
from ..solve.battle.questions.roll import BattleRoll
from .battle_kinds import as_battle, spans_turns
from .drafts import Draft
from .faults import Fault, Faults
from .inheritance.extending import only_complete
from .inheritance.lookalike_keys import check_lookalike_keys
from .limits import MAX_GAME_ENTRIES
from .marks import keys_of
from .provided import with_provided
from .sides import with_both_sides
from .yaml import shapes
from .yaml.nodes import BROKEN, Node, merge
from .yaml.templates import Templates, drop_nulls

#: Starts the id of a trait's action, while it is compiled.
TRAIT = "trait:"


class Old(NamedTuple):
    """What is kept of a game whose files are in an older format."""

    format: int
    #: In that format and merged over its base, for the old house rules that extend it in turn.
    draft: Draft | None
    #: Words for the older base game that it stays on. Empty if it is on today's.
    kept_on: str = ""
    #: What doesn't fit today's.
    unplaced: tuple[Fault, ...] = ()


@dataclass
class Game:
    """A ruleset with the nodes that it came from, which know the lines and the names of its faulty parts."""

    ruleset: Ruleset
    head: Node
    nodes: dict[str, Node]
    draft: Draft
    #: The actions with a fault that may bear on their odds.
    unsound: set[str] = field(default_factory=set)
    #: The game that it extends.
    base: "Game | None" = None
    #: Nothing under `compare` has a fault, so Compare can be run.
    can_compare: bool = False
    old: Old | None = None

    @property
    def is_checked(self) -> bool:
        return (self.draft.written or self.draft).is_checked

    def inherits(self, file: Path) -> bool:
        return self.base is not None and (file in self.base.draft.files or self.base.inherits(file))


def build_game(name: str, draft: Draft, faults: Faults) -> Game | None:
    """Everything that has the right shape. Formulas are not yet checked, nor inputs derived."""
    before = faults.met
    table = BROKEN if draft.head is BROKEN else draft.head["templates"]
    Templates(table, faults).check()
    ruleset, head, traits = None, BROKEN, dict[str, Node]()
    if draft.head is not BROKEN:
        head = Templates(table, faults).expand(draft.head.without("templates"))
        head = drop_nulls(with_both_sides(head, faults), faults, draft.files)
        head, traits = _traits_apart(head)
        ruleset, head = shapes.build(Ruleset, head, "ruleset.yaml", faults)
        check_lookalike_keys(head, draft.files, faults)
    unsound = set(draft.actions) if faults.met > before else set()
    actions, nodes, size = {}, {}, 0
    for each, node in (draft.actions | traits).items():
        before = faults.met
        if node.value is None:
            faults.add(node.place, "Only a game that extends another can remove an action.")
            continue
        size += table.size if "templates" in node.entries else 0
        node = _written_out(node, table, head, faults)
        size += node.size
        if size > MAX_GAME_ENTRIES:
            faults.add(
                node.place, f"Written out, the game is over the limit of {MAX_GAME_ENTRIES:,} entries."
            )
            return None
        action, nodes[each] = _build_action(
            each, drop_nulls(node, faults, draft.files), head["kinds"].entries, faults
        )
        if action:
            check_lookalike_keys(nodes[each], draft.files, faults)
            actions[each] = action
        if faults.met > before:
            unsound.add(each)
    if ruleset is None:
        return None
    listed = [each for each in (*ruleset.order, *sorted(actions)) if each in actions]
    ruleset = replace(ruleset, id=name, kinds={}, actions={each: actions[each] for each in listed})
    return Game(with_provided(ruleset, [head, *nodes.values()]), head, nodes, draft, unsound)


def _traits_apart(head: Node) -> tuple[Node, dict[str, Node]]:
    """A trait is compiled as an action that has no page. The head keeps only when it runs."""
    if not head["traits"].entries:
        return head, {}
    moments, actions = {}, {}
    for name, node in head["traits"].entries.items():
        rest = node.without(*keys_of(Trait))
        moments[name] = node.without(*rest.entries) if node.entries else node
        title = Node(name.replace("_", " ").capitalize(), node.place)
        actions[TRAIT + name] = Node({"title": title, "summary": title} | rest.entries, node.place)
    return head.having({"traits": head["traits"].having(moments)}), actions


def _written_out(node: Node, table: Node, head: Node, faults: Faults) -> Node:
    """An action with its templates, and the game's part of its inputs, filled in."""
    if not node.entries:
        return node
    if "templates" in node.entries and table is not BROKEN:
        table = merge(table, node["templates"])
        Templates(table, faults).check()
    node = Templates(table, faults).expand(node.without("templates"))
    node = with_both_sides(node, faults, is_action=True)
    shared = head["inputs"].entries
    inputs = dict.fromkeys(node["inputs"].entries, BROKEN)
    if BROKEN not in (head, head["inputs"]):
        own = only_complete("inputs", node["inputs"].entries, shared, faults)
        inputs = {name: merge(shared[name], each) if name in shared else each for name, each in own.items()}
    return node.having({"inputs": node["inputs"].having(inputs)}) if inputs else node


def _build_action(
    name: str, node: Node, own_kinds: Container[str], faults: Faults
) -> tuple[Action | None, Node]:
    action, node = shapes.build(Action, node, name, faults)
    if action is None:
        return None, node
    spanning = {}
    for each, roll in node["rolls"].entries.items():
        kind = roll["kind"].text
        if spans_turns(kind) and kind not in own_kinds and kind not in node["kinds"].entries:
            spanning[each], roll = shapes.build(BattleRoll, as_battle(each, roll, faults), each, faults)
            node = node.having(
                {"rolls": node["rolls"].having({each: roll.having({"kind": Node(kind, roll.place)})})}
            )
    rolls = {each: roll for each, roll in spanning.items() if roll}
    return replace(action, id=name, rolls=rolls, steps=(), kinds={}), node
