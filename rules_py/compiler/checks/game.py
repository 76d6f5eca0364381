"""Derives each action's inputs, and checks every formula and reference in a game."""

import re

from ...errors import quote, suggest
from ...language.model import Action, Ask, Gives
from ...language.prose import Text
from ...records import replace
from ..bonuses import with_own_dice
from ..derive import switches, with_inputs
from ..faults import Faults
from ..game import TRAIT, Game
from ..ids import check_slug
from ..limits import MAX_CHAIN
from ..marks import Marked, marked_in
from ..prose import PAGES
from ..steps.kinds import built_in_kinds, names_seen, read_kinds
from ..steps.program import check_kind, compile_program
from ..yaml.nodes import BROKEN, Node
from . import declarations
from .asks import check_ask
from .battles import check_battle, check_turn, check_uses
from .comparing import check_comparing
from .creatures import check_creatures
from .figures import check_figures
from .heroes import check_spells_and_heroes
from .names import TABLES, Names, Reach
from .state import check_state, own_state, with_fitting_effects
from .texts import check_placeholders, check_text


def finish_game(game: Game, faults: Faults) -> None:
    """Replaces the game's actions by their loaded forms, and marks those that are unsound."""
    _Checker(game, faults).run()


class _Checker:
    def __init__(self, game: Game, faults: Faults) -> None:
        self.game, self.faults, self.ruleset = game, faults, game.ruleset
        self.marks = {name: marked_in(action) for name, action in self.ruleset.actions.items()}
        before = faults.met
        self.kinds = read_kinds(game.head["kinds"], built_in_kinds(), faults)
        if faults.met > before:
            game.unsound.update(self.ruleset.actions)
        self.faulty_inputs: set[str] = set()
        #: For each action that is finished, the length of its longest chain of asks.
        self.chains: dict[str, int] = {}
        self.open: list[str] = []

    def run(self) -> None:
        self._check_declarations()
        self._check_head()
        check_state(self.game, self.faulty_inputs, self.faults)
        # A battle needs to know every action that an ability may be.
        for name in sorted(self.ruleset.actions, key=lambda name: bool(self.ruleset.actions[name].rolls)):
            self._finish(name)
        self._put_traits_away()
        before = self.faults.met
        check_comparing(self.game, self.faults)
        self.game.can_compare = self.faults.met == before and not self.faulty_inputs
        check_creatures(self.game, self.faults)
        check_spells_and_heroes(self.game, self.faults)

    def _put_traits_away(self) -> None:
        game, traits = self.game, self.ruleset.traits
        for name in [each for each in self.ruleset.actions if each.startswith(TRAIT)]:
            action, trait = self.ruleset.actions.pop(name), name.removeprefix(TRAIT)
            if not action.effects and name not in game.unsound:
                self.faults.add(game.nodes[name].place, f"The trait {quote(trait)} needs “effects”.")
            if trait in traits and name not in game.unsound:
                traits[trait] = replace(traits[trait], action=action)
            game.unsound.discard(name)
            del game.nodes[name]

    def _check_declarations(self) -> None:
        head, faults = self.game.head, self.faults
        before = faults.met
        declarations.check_names(head, BROKEN, faults)
        if faults.met > before:
            self.game.unsound.update(self.ruleset.actions)
        for name, spec in self.ruleset.inputs.items():
            before = faults.met
            declarations.check_input(name, spec, head["inputs"][name], faults)
            if faults.met > before:
                self.faulty_inputs.add(name)
        for name, ruling in self.ruleset.rulings.items():
            before = faults.met
            declarations.check_ruling(name, ruling, head["rulings"][name], faults)
            if faults.met > before:
                self.faulty_inputs.add(f"ruling.{name}")

    def _check_head(self) -> None:
        game, head, faults = self.game, self.game.head, self.faults
        provided = names_seen(self.kinds)
        names = Names(game, None, provided, faults)
        # A value of the game's may use a name that its actions define, so it is checked again for each.
        local = {name for node in game.nodes.values() for table in TABLES for name in node[table].entries}
        lenient = Names(game, None, provided, faults)
        lenient.excused |= {name for name in local if not names.has(name) and name not in names.constants}
        for name in self.ruleset.constants:
            names.type_of(name)
        for name in self.ruleset.values:
            lenient.type_of(name)
        check_turn(self.ruleset, head, names)
        for name in head["kinds"].entries.keys() & self.kinds.keys():
            check_kind(self.kinds[name], lenient)
        for marked in marked_in(replace(self.ruleset, actions={})):
            if isinstance(marked.mark, Text):
                check_text(marked, marked.mark, head, names, game)
        for at, name in enumerate(self.ruleset.order):
            self._check_listed(name, "action", game.draft.actions, head.nearest(("order", at)))
        entries = game.draft.actions | head["terms"].entries
        for heading, listed in self.ruleset.overview.items():
            for at, name in enumerate(listed):
                self._check_listed(name, "action or term", entries, head.nearest(("overview", heading, at)))
        for name, term in head["terms"].entries.items():
            check_slug(name, term.place, faults)
            if name in game.draft.actions or name in PAGES:
                faults.add(
                    term.place,
                    f"{quote(name)} is also the id of a page, so a link could mean either. Rename the term.",
                )
        url = self.ruleset.source.url if self.ruleset.source else ""
        if url and not re.fullmatch(r"https?://[^\s/]\S*", url, re.IGNORECASE):
            faults.add(
                head.place_of("source", "url"),
                f"“url” is {quote(url)}. Expected an address that starts with https:// or http://.",
            )

    def _check_listed(self, name: str, what: str, known: dict[str, Node], node: Node) -> None:
        if name not in known:
            self.faults.add(node.place, f"There is no {what} {quote(name)}.", suggest(name, known))

    def _finish(self, name: str) -> None:
        if name in self.chains:
            return
        game, faults, own = self.game, self.faults, self.ruleset.actions[name]
        chain = self._finish_asked(name)
        own = replace(own, state=own_state(game, own, faults))
        own = with_fitting_effects(game, own, faults)
        self.marks[name] = marked_in(own)
        action = with_inputs(self.ruleset, own, self.marks[name])
        before = faults.met
        kinds = read_kinds(game.nodes[name]["kinds"], self.kinds, faults)
        names = Names(game, action, names_seen(kinds), faults)
        # The steps show which inputs the action has, and so which the rest of it may rely on.
        is_sound = faults.met == before and name not in game.unsound
        own = replace(own, program=compile_program(action, names, kinds, is_sound=is_sound))
        action = with_inputs(self.ruleset, own, self.marks[name])
        self._check_odds(own, action, names)
        if faults.met > before or self.faulty_inputs & (action.inputs.keys() - own.inputs.keys()):
            game.unsound.add(name)
        if name not in game.unsound:
            action = with_own_dice(self.ruleset, action)
        self.ruleset.actions[name] = action = self._check_page(own, action, names)
        for roll_name, roll in action.rolls.items():
            if name not in game.unsound:
                before = faults.met
                check_battle(roll, names.node["rolls"][roll_name], names, game)
                game.unsound.update([name] if faults.met > before else [])
        self.chains[name] = chain

    def _finish_asked(self, name: str) -> int:
        """Finishes the actions that this one asks. Gives the length of its longest chain of asks."""
        chain = 0
        self.open.append(name)
        for marked in self.marks[name]:
            if not isinstance(marked.mark, Ask) or not marked.mark.action:
                continue
            target, place = marked.mark.action, self.game.nodes[name].place_of(*marked.route, "action")
            if target in self.open:
                loop = " → ".join([*self.open[self.open.index(target) :], target])
                self.faults.add(place, f"These actions ask each other in a loop: {loop}.")
                self.game.unsound.update(self.open)
            elif target in self.marks:
                if len(self.open) <= MAX_CHAIN:
                    self._finish(target)
                chain = max(chain, self.chains.get(target, MAX_CHAIN) + 1)
                if chain > MAX_CHAIN and target not in self.game.unsound:
                    self.faults.add(
                        place,
                        f"This chain of actions is longer than the limit of {MAX_CHAIN}.",
                    )
                    self.game.unsound.update(self.open)
            if target in self.game.unsound or target not in self.marks:
                self.game.unsound.add(name)
        self.open.pop()
        return chain

    def _check_odds(self, own: Action, action: Action, names: Names) -> None:
        """What the action must have right before it can be run."""
        node, faults = names.node, self.faults
        declarations.check_names(node, self.game.head, faults)
        for name, spec in own.inputs.items():
            declarations.check_input(name, spec, node["inputs"][name], faults)
        for name in (*own.constants, *own.values):
            names.type_of(name)
        supposed: set[tuple[str | int, ...]] = set()
        for marked in self.marks[own.id]:
            table = marked.route[0]
            if isinstance(marked.mark, Ask):
                check_ask(marked, marked.mark, names, self.game)
                supposed.add((*marked.route, "suppose"))
            elif isinstance(marked.mark, Text):
                check_text(marked, marked.mark, node, names, self.game)
            elif table == "rolls" and marked.route[4:5] in (("effects",), ("also",)):
                continue  # with the rest of its battle
            elif (
                table not in (*TABLES, "chances", "amounts", "effects", "state")
                and marked.route[:-1] not in supposed
            ):
                names.check(marked.text, marked.mark, Reach(), node.place_of(*marked.route))
        check_figures(action, names)
        check_uses(action, names)
        used = {*action.inputs, *own.values, *own.constants, *names.looked_up}
        declarations.check_roll_names(node, used - switches(self.ruleset).keys(), faults)

    def _check_page(self, own: Action, action: Action, names: Names) -> Action:
        node = names.node
        figures = [*node["chances"].entries, *node["amounts"].entries]
        if BROKEN not in (node["chances"], node["amounts"]):
            answer = Marked(("answer",), Gives("any"), own.answer)
            check_placeholders(answer, node, names, Reach(nearby=tuple(figures)), skip=figures)
        for at, name in enumerate(own.rulings):
            self._check_listed(
                name, "ruling", self.game.head["rulings"].entries, node.nearest(("rulings", at))
            )
        if own.under:
            self._check_listed(own.under, "action", self.game.draft.actions, node["under"])
            self._check_filing(own, node)
        numeric = [name for name, spec in action.inputs.items() if spec.type in ("number", "bonus")]
        for at, name in enumerate(own.charts):
            place = node.place_of("charts", at)
            maybe_lost = (
                own.id in self.game.unsound
                and name not in action.inputs
                and (names.has(name) or any(isinstance(marked.mark, Ask) for marked in self.marks[own.id]))
            )
            if name not in numeric and not maybe_lost and place.path in self.game.draft.files:
                names.report(
                    place,
                    f"{quote(name)} is not a number or bonus input of this action.",
                    suggest(name, numeric),
                )
        # A house rule may take away an input that the base game charts.
        return replace(action, charts=tuple(name for name in own.charts if name in numeric))

    def _check_filing(self, action: Action, node: Node) -> None:
        above = [action.id]
        while (parent := self.ruleset.actions.get(above[-1])) and parent.under:
            if parent.under in above:
                if parent.under == action.id == min(above):
                    loop = " → ".join([*above, action.id])
                    self.faults.add(
                        node.place_of("under"), f"These actions are filed under each other in a loop: {loop}."
                    )
                return
            above.append(parent.under)
