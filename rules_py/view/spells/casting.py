"""One casting of a spell: who casts it, at what level and at whom, from the table or from plain fields."""

from collections.abc import Mapping, Sequence

from ...errors import RulesError, quote
from ...language.heroes import Keys
from ...language.inputs import RULING, as_text, default_text, entries_in, entries_text, read_inputs
from ...language.model import Ruleset
from ...language.scope import Scope
from ...language.seats import FOE, YOU, has_dropped, key_meaning
from ...solve.battle.creature.abilities import COUNTS, SELF, read_abilities
from ...solve.battle.creature.members import Entrant, Member, as_members
from ...solve.battle.creature.sheets import usable_actions
from ...solve.battle.creature.spells import SLOT, SPELL, SPELL_KEYS, caster_inputs, grows
from ...solve.battle.questions.encounter import battle_page
from ...solve.left_out import LeftOut, left_out_of
from ...wording import join_words
from ..fields import Pairs, read_pairs
from ..table.request import Extras, Present, entrant, feet_in
from .fields import COUNT, asked_for, fit_target, group_of, spell_inputs

#: These say when and how often a creature casts, and not what a casting does.
_OF_ITS_DAY = (*SPELL_KEYS, *COUNTS, "shares", "use", "after")


class OneCasting:
    def __init__(self, ruleset: Ruleset, pairs: Pairs, extras: Extras) -> None:
        """`pairs` has the fields that are showing, and the rulings. On each side the selected come first."""
        self.ruleset, self.name = ruleset, extras["spell"]
        if self.name not in ruleset.spells:
            raise RulesError(f"The game has no spell {quote(self.name)}.")
        self.spell, self._asked = ruleset.spells[self.name], asked_for(ruleset, self.name)
        rulings = {pair[0]: pair[1] for pair in pairs if pair[0].startswith(RULING)}
        self.page, self.spec = battle_page(ruleset, rulings)
        self._specs, self._listing = spell_inputs(ruleset), key_meaning(ruleset, "abilities")
        self._typed = {pair[0]: pair[1] for pair in pairs if pair[0] in self._asked}
        specs = {name: self._specs[name] for name in self._asked}
        values = read_pairs(list(self._typed.items()), lambda typed: read_inputs(specs, typed))
        #: How far apart the table has the sides, if it has been told.
        self.distance = feet_in(extras.get("distance") or "")
        standing = [each for each in extras.get("creatures", ()) if not has_dropped(ruleset, each["numbers"])]
        party, foes = ([each for each in standing if each["side"] == side] for side in ("you", "foe"))
        #: None where plain fields stand in.
        self.hero = extras.get("caster")
        self.has_foes, self.has_party = bool(foes), bool(party)
        self._own = self._own_keys()
        self.level = self._level(values.get(SLOT, ""))
        self._fit = fit_target(ruleset, self.name)
        self.caster = self._caster()
        plain = Entrant("the foe", FOE, self._plain("foe") | self._fit)
        self.foes = [*map(entrant, foes)] or [plain] * int(values.get(COUNT, 1))
        self.allies = self._allies(party)
        [caster] = self.members([self.caster])
        listed = read_abilities(ruleset, caster.values[self._listing], usable_actions(ruleset), caster.values)
        #: The spell as it is cast, and its parts.
        self.abilities = {each.name: each for each in listed}

    def members(self, entrants: Sequence[Entrant]) -> list[Member]:
        assert self.page.action is not None
        return as_members(self.ruleset, self.page.action, entrants)

    def _plain(self, group: str) -> dict[str, str]:
        return {
            name.partition(".")[2]: text
            for name, text in self._typed.items()
            if group_of(name) == group and name != COUNT
        }

    def _spells_of(self, numbers: Mapping[str, str]) -> dict[str, Keys]:
        return {
            name: {key: as_text(each) for key, each in keys.items()}
            for name, keys in entries_in(numbers.get(self._listing, "")).items()
            if isinstance(keys, dict) and SPELL in keys
        }

    def _own_keys(self) -> Keys | None:
        """None if the hero doesn't have this spell."""
        spells = self._spells_of(self.hero["numbers"]).values() if self.hero else ()
        return next((keys for keys in spells if keys[SPELL] == self.name), None)

    def _level(self, picked: str) -> int:
        """Unless one is picked: the level that the hero always casts it at, or its lowest slot."""
        if picked.isdecimal() or not (self.hero and self.spell.level):
            return max(self.spell.level, int(picked) if picked.isdecimal() else 0)
        if (fixed := (self._own or {}).get("cast_at", "")).isdecimal():
            return max(self.spell.level, int(fixed))
        [hero] = self.members([entrant(self.hero)])
        slots = enumerate(hero.values.get(key_meaning(self.ruleset, "slots")) or (), 1)
        return next((at for at, count in slots if count and at >= self.spell.level), self.spell.level)

    def _caster(self) -> Entrant:
        """It has this spell alone, so that nothing else of its own joins in."""
        caster = (
            entrant(self.hero)._replace(side=YOU) if self.hero else Entrant("You", YOU, self._plain("you"))
        )
        # A stat block keeps its DC with each spell.
        first = next(iter(self._spells_of(caster.numbers).values()), {})
        borrowed = {key: text for key, text in first.items() if key in caster_inputs(self.ruleset)}
        keys = {key: text for key, text in (self._own or borrowed).items() if key not in _OF_ITS_DAY}
        listed = entries_text({self.name: keys | {SPELL: self.name, "cast_at": self.level}})
        return caster._replace(numbers={**caster.numbers, self._listing: listed})

    def _allies(self, party: Sequence[Present]) -> list[Entrant]:
        """Each without the spell, so that it makes a difference. The selected one comes first."""
        allies = map(entrant, party)
        return [
            each._replace(numbers={**each.numbers, self._listing: self._without_it(each.numbers)})
            for each in allies
        ] or [Entrant("the ally", YOU, self._plain("ally"))]

    def _without_it(self, numbers: Mapping[str, str]) -> str:
        its = [name for name, keys in self._spells_of(numbers).items() if keys[SPELL] == self.name]
        listed = entries_in(numbers.get(self._listing, ""))
        return entries_text({name: keys for name, keys in listed.items() if name not in its})

    @property
    def is_resisted(self) -> bool:
        """It harms foes, or they can escape it. Any other spell is there to help."""
        return "foe" in map(group_of, self._asked) and "ally" not in map(group_of, self._asked)

    @property
    def is_in_its_numbers(self) -> bool:
        """The hero casts it before every fight."""
        return (self._own or {}).get("cast_before") == "true"

    @property
    def is_borrowed(self) -> bool:
        """Only its caster gains, and the selected hero doesn't have it."""
        return self.has_party and self._own is None and self.abilities[self.name].targets == SELF

    def gainers(self) -> list[Entrant]:
        """Those whom it may help. One that is aimed at a foe helps its caster."""
        ability = self.abilities[self.name]
        if ability.targets == SELF or not (ability.action and ability.action.targets == "ally"):
            return self.allies[:1]
        others = [each for each in self.allies if not self.hero or each.id != self.caster.id]
        return others if ability.targets != "any" else self.allies

    def left_out(self, ours: Sequence[Entrant], foes: Sequence[Entrant]) -> list[LeftOut]:
        return [
            line
            for side, listed in ((YOU, ours), (FOE, foes))
            for each in listed
            for line in left_out_of(each.name, each.not_counted, gains=side == YOU)
        ]

    def cast_by(self) -> list[str]:
        """Says whose numbers these are, where no field shows them."""
        level = f" at level {self.level}" if self.spell.level and grows(self.spell) else ""
        if not self.hero:
            is_stood_in_for = self.has_party and "you" in map(group_of, self._asked)
            lacking = f"{self.allies[0].name} has no spells, so the caster's numbers are those of the fields."
            return [lacking] * is_stood_in_for + [f"It is cast{level}."] * bool(level)
        own = self._own or entries_in(self.caster.numbers[self._listing])[self.name]
        told = self._numbers_text(self.caster._replace(numbers={**self.caster.numbers, **own}), "you")
        lines = [f"{self.caster.name} casts it{level}{f': {told}' * bool(told)}."]
        plain = {SPELL, *_OF_ITS_DAY, *caster_inputs(self.ruleset)}
        has_features = any(keys.keys() - plain for keys in self._spells_of(self.hero["numbers"]).values())
        if self._own is None and has_features:
            lines.append("It isn't among its spells, so any feature that would add to it isn't counted.")
        return lines

    def assumed(self, foes: Sequence[Entrant]) -> list[str]:
        """What the odds rest on, and nobody entered."""
        if not self.has_foes:
            specs = {key: self._specs[f"foe.{key}"] for key in self._fit}
            told = [
                f"{spec.label.lower()} is {spec.options[self._fit[key]].lower()}"
                for key, spec in specs.items()
            ]
            return [f"The foe's {join_words(told)}."] * bool(told)
        lacking: dict[str, list[str]] = {}
        for foe in foes:
            if told_of_it := self._numbers_text(foe, "foe", only_assumed=True):
                lacking.setdefault(told_of_it, []).append(foe.name)
        return [f"Assumed for {join_words(names)}: {numbers}." for numbers, names in lacking.items()]

    def _numbers_text(self, creature: Entrant, group: str, *, only_assumed: bool = False) -> str:
        fill, told = Scope(self.ruleset).fill, []
        for name in dict.fromkeys([*self._asked, *[f"foe.{key}" for key in self._fit]]):
            key, spec = name.partition(".")[2], self._specs[name]
            is_entered = key in creature.numbers
            if group_of(name) == group and name != COUNT and not (only_assumed and is_entered):
                mark = "" if is_entered or only_assumed else " (assumed)"
                told.append(f"{fill(spec.label)} {creature.numbers.get(key, default_text(spec))}{mark}")
        return ", ".join(told)
