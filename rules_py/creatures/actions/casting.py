"""Turns the spells that a stat block names into deeds, and gives their caster its numbers."""

import re

from ..facts import OF_ANY_DEED, POOL, SPELL, WHICH, Deed, StatBlock, proficiency
from .deeds import LIMITS, other_effects
from .spell_lists import Casting, Named, named_spell, read_casting
from .spell_names import is_weightless_spell, titled
from .wording import ABILITY, Line

#: What a Multiattack calls any of the spells of a list.
ANY_SPELL = "spellcasting"
_ONE_SPELL = re.compile(r"spellcasting to cast ([a-z'/ ]+?(?: \(level \d version\))?)(?=[.,]| or | if |$)")
_FROM_ITS_LIST = re.compile(
    r"self casts a (?:(cantrip)|spell from its list of prepared spells, using a spell slot as normal)\."
)
#: A monster keeps these for itself.
_SELFISH = ("greater invisibility", "shield of faith")
#: The AC, without Dexterity, of one who has cast Mage Armor.
_MAGE_ARMOR = 13


class Caster:
    def __init__(self, block: StatBlock, lines: list[Line]) -> None:
        self._block = block
        self._is_newer = any("attack roll:" in each.text for each in lines)
        self._names = {each.name for each in lines if not read_casting(each)}
        self._has_shillelagh = any("damage with shillelagh" in each.text for each in lines)
        self.deeds: list[Deed] = []
        #: The spells of its lists.
        self._listed: list[Deed] = []
        #: By the words for it in a Multiattack: what may be cast there.
        self.ways: dict[str, list[Deed]] = {}

    def read(self, line: Line, facts: dict[str, str]) -> bool:
        """Whether the entry casts spells. `facts` have its cost and its limits."""
        if found := _FROM_ITS_LIST.fullmatch(line.text):
            return self._add_any(line, facts, "cantrip" if found[1] else "any")
        if (casting := read_casting(line)) is None:
            return False
        if casting.slots and "slots" in self._block.facts:  # a creature has one set of them
            return False
        spells = [each for each in casting.spells if self._has_weight(each)]
        own = self._numbers(line, casting) if spells or casting.is_list else {}
        facts = facts | casting.facts | own
        if len(spells) > 1 and facts.keys() & LIMITS:
            facts[POOL] = line.name
        is_own_name = len(casting.spells) == 1 and facts.get("cost") == "legendary"
        deeds = [self._add(each, facts, line.name if is_own_name else "") for each in spells]
        if casting.is_list:
            self._listed += deeds
            self.ways[ANY_SPELL] = self._listed
        elif "cost" not in facts:
            self.ways[line.name] = deeds
        self._block.lost += [titled(each.name) for each in casting.swaps if self._has_weight(each)]
        if not casting.is_whole and (spells or casting.is_list):
            self._block.lost.append(other_effects(line.name))
        return True

    def marked(self, text: str) -> str:
        """A Multiattack's text, with a word that `ways` has for each spell that it names."""

        def mark(found: re.Match[str]) -> str:
            if (spell := named_spell(found[1])) is None:
                return found[0]
            listed = [each for each in self._listed if each.facts[SPELL] == titled(spell.name)][:1]
            if spell.level or not listed:
                like = {key: text for each in listed for key, text in each.facts.items() if key != SPELL}
                like = like if "uses" not in like else {"shares": listed[0].name}
                listed = [self._add(spell, like)] if self._has_weight(spell) else []
            self.ways[word := f"casting{len(self.ways)}x"] = listed
            return word

        return _ONE_SPELL.sub(mark, text).replace("casts one spell", f"uses {ANY_SPELL}")

    def _has_weight(self, spell: Named) -> bool:
        if spell.name == "shillelagh" and self._has_shillelagh:  # its attack counts that
            return False
        return not is_weightless_spell(spell.name, only_on_the_willing=self._is_newer or spell.is_on_itself)

    def _add(self, spell: Named, facts: dict[str, str], name: str = "") -> Deed:
        title = titled(spell.name)
        facts = {SPELL: title} | facts | ({"uses": spell.uses} if spell.uses else {})
        facts |= {} if spell.takes_slots else {"cast_at": spell.level or "0"}
        facts |= {"targets": "self"} if spell.is_on_itself or spell.name in _SELFISH else {}
        if spell.name == "greater invisibility":  # a frail caster that opens with it loses far more often
            facts["use"] = "best"
        if spell.name == "mage armor" and self._wears_mage_armor():
            facts["cast_before"] = "true"
        version = f"{title} (level {spell.level} version)" if spell.level else title
        deed = Deed(name or self._unused(title, version), SPELL, facts, (title,))
        self.deeds.append(deed)
        self._block.left_out.append(title)
        self._block.lost += [other_effects(title)] * spell.is_altered
        return deed

    def _unused(self, *names: str) -> str:
        taken = self._names | {each.name for each in self.deeds}
        numbered = [f"{names[0]} {at + 2}" for at in range(len(taken) + 1)]
        return next(each for each in (*names, *numbered) if each not in taken)

    def _wears_mage_armor(self) -> bool:
        facts = self._block.facts
        return int(facts.get("ac", 0)) >= _MAGE_ARMOR + int(facts.get("dexterity", 0))

    def _add_any(self, line: Line, facts: dict[str, str], which: str) -> bool:
        """A legendary action that casts from its list."""
        for each in self._listed if facts.get("cost") == "legendary" else ():
            like = {key: text for key, text in each.facts.items() if key not in OF_ANY_DEED}
            like |= {"shares": each.name} if "uses" in each.facts else {}
            self.deeds.append(Deed(f"{each.name} (legendary)", SPELL, like | facts | {WHICH: which}))
        return bool(self._listed) and facts.get("cost") == "legendary"

    def _numbers(self, line: Line, casting: Casting) -> dict[str, str]:
        """The first entry sets the creature's own. Gives those in which a later one differs."""
        block, text = self._block, line.text
        rating = re.match(r"\d+(?!/)", block.printed.get("challenge", ""))
        challenge = int(rating[0]) if rating else 0
        ability = re.search(rf"ability is ({ABILITY})|using ({ABILITY}) as", text)
        found = {}
        if ability and (modifier := block.facts.get(ability[1] or ability[2])):
            found["spell_modifier"] = int(modifier)
            found["spell_dc"] = 8 + proficiency(challenge) + int(modifier)
        if printed := re.search(r"spell save dc (\d+)", text):
            found["spell_dc"] = int(printed[1])
        if printed := re.search(r"([+-]\d+) to hit with spell attacks", text):
            found["spell_attack"] = int(printed[1])
        elif "spell_dc" in found:
            found["spell_attack"] = found["spell_dc"] - 8
        if printed := re.search(r"\b(\d+)(?:st|nd|rd|th)[ -]level spellcaster", text):
            found["caster_level"] = int(printed[1])
        if casting.slots:
            block.facts["slots"] = ", ".join(
                casting.slots.get(at + 1, "0") for at in range(max(casting.slots))
            )
        # The cantrips of a caster with no level grow with its challenge rating.
        innate = {} if "caster_level" in found else {"caster_level": str(max(1, challenge))}
        return innate | {
            fact: str(number)
            for fact, number in found.items()
            if block.facts.setdefault(fact, str(number)) != str(number)
        }
