"""From format 2 to 3: a duel's statuses become its own conditions, and its effects become moves.

The old slots speak of the defender as the foe. A move speaks of whoever makes it as you.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from ...language.model import swap_side
from ..faults import Place
from ..sides import renamed
from ..yaml.nodes import SIDES, Node, same
from .formulas import FALSE, TRUE, all_of, any_of, either, flag, negated, whole
from .reading import OldGame, listed, made, patched

_GONE = ("defenses", "exhausted", "statuses", "effects", "picks_best", "best_of")
_STATUS_KEYS = ("attack", "loses_turn", "allows_effect", "best_of")
_EFFECT_KEYS = ("when", "causes", "ends_turn", "counterattack", "status_first")
#: A formula of up to so many characters may be written twice.
_SHORT = 40


def as_moves(game: OldGame, page: str, roll: Node) -> tuple[dict[str, Any], Node]:
    """What its action gains, and the roll."""
    duel = _Duel(game, page, roll)
    rest = roll.without(*_GONE)
    if game.is_health(roll["hp"].text):
        rest = rest.without("hp")
    count = duel.seen(roll["attacks"].text)
    changes = {
        "attack": roll["attack"].entries and duel.attack(is_counted=True),
        "attacks": count != roll["attacks"].text and count,
        "moves": duel.lost_turn() | duel.replies(),
    }
    conditions = duel.conditions()
    rest = patched(rest, changes)
    formulas, values = (
        [rest["attacks"], *_formulas(rest), *_formulas(made(conditions, roll.place))],
        set[str](),
    )
    for formula in formulas:
        fresh = (formula.words() & duel.added.keys()) - values
        values |= fresh
        formulas += [duel.added[name] for name in fresh]
    used = {name: each for name, each in duel.added.items() if name in values}
    return {"inputs": duel.inputs_for(*formulas), "conditions": conditions, "values": used}, rest


class _Duel:
    def __init__(self, game: OldGame, page: str, roll: Node) -> None:
        self.game, self.page, self.roll, self.ask = game, page, roll, roll["attack"]
        self.statuses, self.exhausted = roll["statuses"].entries, roll["exhausted"].text
        self.values, self.read = game.values(page), game.inputs_read(self.ask["action"].text)
        self.defended = game.unused_key("defenses_made")
        #: The values that its action gains, so that no formula grows too long.
        self.added: dict[str, Node] = {}

    def key(self, status: str) -> str:
        return self.game.unused_key(f"is_{status}")

    def _named(self, wanted: str, formula: str, place: Place, longest: int = 0) -> str:
        if len(formula) <= longest or whole(formula) == formula:
            return formula
        name = re.sub(r"\W", "_", wanted)
        while name in self.game.words or (name in self.added and self.added[name].text != formula):
            name += "_"
        self.added.setdefault(name, Node(formula, place))
        return name

    def _for(self, side: str, formula: str) -> str:
        """An old formula, with the defender as this side."""
        return formula if side == "foe" else renamed(formula, swap_side, self.values)

    def _under(self, formula: str, changes: Mapping[str, str]) -> str:
        return renamed(formula, lambda name: whole(changes.get(name, name)), self.values)

    def _having(self, side: str, when_spent: str = "") -> dict[str, str]:
        """Whether a side has each status. `when_spent` compares the defenses made with those allowed."""
        having = {name: f"{side}.{self.key(name)}" for name in self.statuses}
        if when_spent and self.exhausted in having:
            most = whole(self.seen(self.roll["defenses"].text or "1", side))
            spent = f"{side}.{self.defended} {when_spent} {most}"
            having[self.exhausted] = any_of(having[self.exhausted], spent)
        return having

    def _supposed(self, status: str) -> dict[str, str]:
        usual = self.ask["suppose"]
        supposed = self.statuses[status]["attack"]["suppose"].entries
        return {name: each.text for name, each in supposed.items() if not same(each, usual[name])}

    def _changes(self, defender: str, when_spent: str = "") -> dict[str, str]:
        """The inputs that either side's statuses change, each with its formula."""
        attacker = SIDES[1 - SIDES.index(defender)]
        own = self._changes_by(attacker, "")
        own = {name: each for name, each in own.items() if name.startswith(f"{attacker}.")}
        changes, having = self._changes_by(defender, when_spent), self._having(defender, when_spent)
        for name in own.keys() & changes.keys():  # the defender's statuses have the last word
            written = self._for(defender, name)
            is_set = any_of(*[holds for status, holds in having.items() if written in self._supposed(status)])
            changes[name] = either(is_set, changes[name], own[name])
        return own | changes

    def _changes_by(self, side: str, when_spent: str) -> dict[str, str]:
        """Each status applies on top of the last."""
        changes: dict[str, str] = {}
        for status, holds in self._having(side, when_spent).items():
            supposed = {
                self._for(side, key): self._for(side, each) for key, each in self._supposed(status).items()
            }
            place = self.statuses[status].place
            before = {
                name: self._named(f"{name}_before_{status}", each, place, _SHORT)
                if name in supposed
                else each
                for name, each in changes.items()
            }
            changes |= {
                name: either(holds, self._under(formula, before), before.get(name, name))
                for name, formula in supposed.items()
            }
        return changes

    def seen(self, formula: str, defender: str = "foe", when_spent: str = "") -> str:
        """An old formula as it is under the statuses, with the defender as this side."""
        return self._under(self._for(defender, formula), self._changes(defender, when_spent))

    def attack(self, *, is_counted: bool = False) -> Node:
        having, changes = self._having("foe", ">="), self._changes("foe", ">=")
        places = {
            name: status["attack"].place_of("suppose", name)
            for key, status in self.statuses.items()
            for name in self._supposed(key)
        }
        suppose = {name: each for name, each in changes.items() if name in self.read or name in places}
        for name, each in self.ask["suppose"].entries.items():
            by_status = any_of(*[holds for key, holds in having.items() if name in self._supposed(key)])
            suppose[name] = either(by_status, changes.get(name, name), self._under(each.text, changes))
        count = self.roll["attacks"].text
        if is_counted and count in self.read:  # unless it is supposed, it would now be 1
            suppose.setdefault(count, count)
        nodes = {
            name: Node(each, places.get(name) or self.ask.place_of("suppose", name))
            for name, each in suppose.items()
        }
        counting = {
            "when": f"not foe.{self.key(self.exhausted)}",
            "set": {f"foe.{self.defended}": f"foe.{self.defended} + 1"},
        }
        also = self.exhausted and {"use_a_defense": made(counting, self.roll.place_of("exhausted"))}
        return patched(self._with_harm(), {"suppose": nodes, "also": also})

    def _with_harm(self) -> Node:
        """The harm is what the attack's effects take off the hit points, or else its roll's damage."""
        effects = self.game.action(self.ask["action"].text)["effects"].entries.values()
        hp = self.roll["hp"].text
        if self.game.is_health(hp) and any(hp in each["lower"].entries for each in effects):
            return self.ask.without("reads")
        return patched(self.ask, {"reads": f"{self.ask['reads'].text}.damage"})

    def _loses_turn(self) -> dict[str, str]:
        """The statuses that can cost a turn, each with when it does, for whoever has it as you."""
        found = {name: flag(each["loses_turn"], FALSE) for name, each in self.statuses.items()}
        return {name: self.seen(each, "you") for name, each in found.items() if each != FALSE}

    def conditions(self) -> dict[str, Node]:
        found = {}
        for name, status in self.statuses.items():
            unless = self._loses_turn().get(name)
            keys = {"ends": "turn_start", "unless": unless and Node(unless, status.place_of("loses_turn"))}
            found[self.key(name)] = made(keys | status.without(*_STATUS_KEYS).entries, status.place)
        if self.exhausted:
            count = {"type": "number", "default": "0", "min": "0", "ends": "turn_start"}
            found[self.defended] = made(count, self.roll.place_of("exhausted"))
        return found

    def lost_turn(self) -> dict[str, Node]:
        """Only a status that costs this turn is left when it starts."""
        if not (names := [f"you.{self.key(name)}" for name in self._loses_turn()]):
            return {}
        effect = {"set": dict.fromkeys(names, FALSE), "ends_turn": TRUE}
        move = {"at": "turn_start", "when": any_of(*names), "effects": {"recover": effect}}
        return {self._move_name("lose_the_turn"): made(move, self.roll.place_of("statuses"))}

    def _move_name(self, wanted: str) -> str:
        while wanted == "attack" or wanted in self.roll["effects"].entries:
            wanted += "_"
        return wanted

    def _offers(self) -> dict[str, str]:
        """When the defender may pick each effect."""

        def asked(node: Node, default: str) -> str:
            return self.seen(flag(node, default), "you", ">")

        # The attack that it answers has been counted by then.
        having, roll = self._having("you", ">"), self.roll
        allows = {
            name: any_of(negated(having[name]), asked(each["allows_effect"], TRUE))
            for name, each in self.statuses.items()
        }
        lists = {
            name: listed(each["best_of"]) for name, each in self.statuses.items() if each["best_of"].value
        }
        effects = roll["effects"].entries
        whens = {
            name: self._named(f"picks_{name}", asked(each["when"], FALSE), each.place_of("when"))
            for name, each in effects.items()
        }
        has_effect = self._named("has_effect", all_of(*allows.values()), roll.place_of("statuses"))
        picks = all_of(
            asked(roll["picks_best"], FALSE),
            *[each for name, each in allows.items() if name not in lists],
            *map(negated, whens.values()),
        )
        picks = self._named("picks_freely", picks, roll.place_of("picks_best"))
        offers = {}
        for at, name in enumerate(effects):
            is_listed = str(name in listed(self.roll["best_of"])).lower()
            for status in reversed(lists):
                is_there = name in lists[status]
                is_listed = (
                    any_of(having[status], is_listed)
                    if is_there
                    else all_of(negated(having[status]), is_listed)
                )
            is_first = all_of(whens[name], *map(negated, list(whens.values())[:at]), has_effect)
            offers[name] = any_of(is_first, all_of(picks, is_listed))
        return offers

    def replies(self) -> dict[str, Node]:
        moves = {}
        for name, offer in self._offers().items():
            old = self.roll["effects"][name]
            ends, strikes, is_first = (
                self.seen(flag(old[key], default), "you")
                for key, default in (("ends_turn", FALSE), ("counterattack", FALSE), ("status_first", TRUE))
            )
            at_once = any_of(negated(strikes), is_first)
            later: dict[str, Any] = {}
            if strikes != FALSE:
                attack = self.attack()
                when = strikes != TRUE and Node(strikes, old.place_of("counterattack"))
                later[self._move_name(f"{name}_attack")] = patched(attack, {"when": when})
            if old["causes"].text and at_once != TRUE:
                later[self._move_name(f"{name}_status")] = {"effects": {"cause": self._causing(old, TRUE)}}
            ending = made(_when(ends) | {"ends_turn": TRUE}, old.place_of("ends_turn"))
            effects = {"cause": self._causing(old, at_once), "end_turn": ends != FALSE and ending}
            move = {
                "at": "being_hit",
                "outcome": replace(self.ask["reads"], value=f"{self.ask['reads'].text}.critical_defenses"),
                "when": Node(offer, old.place_of("when")),
                "effects": {key: each for key, each in effects.items() if each},
                "then": list(later),
            }
            own = self._move_name(name) if name == "attack" else name
            moves[own] = made(move | old.without(*_EFFECT_KEYS).entries, old.place)
            moves |= {key: made(each, old.place) for key, each in later.items()}
        return moves

    def _causing(self, effect: Node, when: str) -> Node | None:
        if not (status := effect["causes"].text) or when == FALSE:
            return None
        changes = {f"foe.{self.key(status)}": TRUE}
        if status == self.exhausted:  # the count no longer matters, and would only make more states
            changes[f"foe.{self.defended}"] = "0"
        return made(_when(when) | {"set": changes}, effect.place_of("causes"))

    def inputs_for(self, *formulas: Node) -> dict[str, Node]:
        """The inputs that its formulas now name, and that its page didn't have."""
        own, asked = self.game.inputs(self.page), self.game.inputs(self.ask["action"].text)
        hidden = {name for each in listed(self.ask["hides"]) for name in (each, swap_side(each))}
        found = {}
        for name in sorted(frozenset[str]().union(*[each.words() for each in formulas])):
            spec = asked.get(name) or own.get(swap_side(name)) or asked.get(swap_side(name))
            is_new = name not in own and name not in self.values
            is_hidden = name in hidden and not self.game.is_state(name)
            if spec and is_new:
                found[name] = patched(spec, {"place": (is_hidden or name not in asked) and "hidden"})
            elif spec and is_hidden and name not in self.game.action(self.page)["inputs"].entries:
                found[name] = made({"place": "hidden"}, self.ask.place_of("hides"))
        return found


def _when(formula: str) -> dict[str, Any]:
    return {} if formula == TRUE else {"when": formula}


def _formulas(node: Node) -> Iterator[Node]:
    for key, each in node.entries.items():
        if key in ("when", "unless"):
            yield each
        else:
            yield from each.entries.values() if key == "suppose" else _formulas(each)
