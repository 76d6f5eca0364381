"""A creature's stat block, in words made from its data and the game's labels."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote

from rules_py.creatures.creature import Creature
from rules_py.creatures.entries import by_name
from rules_py.creatures.facts import ABILITIES as SCORES
from rules_py.creatures.facts import RIDERS
from rules_py.language.battles import FREE, WHOLE_TURN
from rules_py.language.inputs import default_text
from rules_py.language.model import Action, Input, Ruleset
from rules_py.language.scope import Scope
from rules_py.language.seats import creature_numbers, declared_for, key_meaning, seat_of
from rules_py.solve.attempt import Attempt, battle_of
from rules_py.solve.battle.creature.abilities import EVERY_ENEMY, RECHARGE_DIE, slots_of, trait_slots
from rules_py.solve.battle.creature.spells import SPELL
from rules_py.view.lasting import timed_conditions
from rules_py.view.table.creature import trait_title
from rules_py.view.table.entries import MOMENTS
from rules_py.wording import capitalize, join_words, with_unit

from .table import spell_anchor
from .templating import render

Keys = Mapping[str, str]


class Paragraph(NamedTuple):
    name: str
    text: str
    #: Those that follow when it hits.
    riders: tuple["Paragraph", ...] = ()
    #: The spell that it casts.
    spell: str = ""

    @property
    def link(self) -> str:
        return f"spells.html#{quote(spell_anchor(self.spell))}"


def stat_blocks(ruleset: Ruleset, creatures: Mapping[str, Creature]) -> list[str]:
    """In the bestiary's order. Only its page loads these, so that reading a creature needs no Python."""
    writer = StatBlocks(ruleset)
    return [writer.html(each) for each in creatures.values()]


def kind_of(creature: Creature) -> str:
    """As in "Large beast, challenge 1"."""
    printed = creature.printed
    sort = " ".join(printed[key] for key in ("size", "type") if key in printed)
    challenge = f"challenge {printed['challenge']}" if "challenge" in printed else ""
    return capitalize(", ".join(filter(None, (sort, challenge))))


class StatBlocks:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset, self._declared = ruleset, creature_numbers(ruleset)
        combat = battle_of(ruleset)
        #: An ability is one roll, whatever these inputs say.
        self._counts = {move.one_of for move in combat[1].moves.values()} if combat else set()

    def html(self, creature: Creature) -> str:
        scores = creature.printed.get("scores", "").split()
        text = render(
            "stat-block.html",
            creature=creature,
            kind=kind_of(creature),
            numbers=self.numbers(creature),
            scores=list(zip(SCORES, scores, strict=True)) if len(scores) == len(SCORES) else [],
            sections=self.sections(creature),
        )
        return "".join(line.strip() for line in text.splitlines())

    def numbers(self, creature: Creature) -> list[tuple[str, str]]:
        """Its first group a number to a line, and the others a group to a line. Abilities tell their own."""
        ruleset, printed = self._ruleset, creature.printed
        told = {
            seat.key
            for each in creature.abilities
            if (action := ruleset.actions.get(each.keys.get("action", "")))
            for name in (*slots_of(ruleset, action).values(), *self._counts)
            if name in action.inputs and (seat := seat_of(ruleset, name, action.inputs[name]))
        }
        left = {
            key: text
            for key, text in creature.numbers.items()
            if key not in told and not (key in printed and key in ("size", "type", "speed"))
        }
        slots = key_meaning(ruleset, "slots")
        rows, groups = [], ruleset.creatures.groups or {"": tuple(left)}
        for at, (heading, keys) in enumerate([*groups.items(), ("Other", tuple(left))]):
            present, heading = [key for key in keys if key in left], Scope(ruleset).fill(heading)
            lists = [
                key
                for key in present
                if key == slots or declared_for("foe", self._declared[key]).spec.type == "words"
            ]
            parts = [self._number(key, left.pop(key)) for key in present if key not in lists]
            if at == 0:
                rows += [(label, text or "yes") for label, text in parts]
                shown = {"armor": "Armor", "hit_dice": "Hit dice", "speed": "Speed"}
                rows += [(label, printed[key]) for key, label in shown.items() if key in printed]
            elif parts:
                said = f" {heading.lower().removesuffix('s')}"  # under Saves, "Strength save" is "Strength"
                listed = [f"{label.removesuffix(said)} {text}".strip() for label, text in parts]
                rows.append((heading, ", ".join(listed)))
            rows += [self._number(key, left.pop(key)) for key in lists]
        return rows

    def _number(self, key: str, text: str) -> tuple[str, str]:
        _, spec, action = declared_for("foe", self._declared[key])
        label, shown = self._setting(action, spec, text)
        if spec.means == "slots":
            counts = enumerate(_names(text), 1)
            shown = ", ".join(f"{count} of level {level}" for level, count in counts if count != "0")
        return label, shown

    def _setting(self, action: Action | None, spec: Input, text: str) -> tuple[str, str]:
        """Its label and its value. A flag that is set needs no value."""
        fill = Scope(self._ruleset, action).fill
        label = capitalize(
            fill(spec.label).removeprefix("Your ").removeprefix("The foe's ").replace(" your ", " its ")
        )
        if spec.type == "flag":
            return label, "" if text == "true" else "no"
        words = [each.strip() for each in text.split(",")] if spec.options else [text]
        shown = ", ".join(
            _lower(fill(spec.options[each])) if each in spec.options else each for each in words
        )
        return label, with_unit(shown, spec.unit)

    def _settings(self, action: Action, slots: Keys, keys: Keys, title: str = "") -> str:
        """Numbers run on in one sentence, and anything wordier gets its own."""
        sentences, numbers = [], []
        for slot, name in slots.items():
            if slot in keys:
                spec = action.inputs[name]
                label, text = self._setting(action, spec, keys[slot])
                if spec.type in ("number", "bonus", "dice") and label.count(" ") < 3:
                    numbers.append(f"{_lower(label)} {text}")
                else:
                    sentences.append(f"{label}: {text}." if text else f"{label}.")
        first = ": ".join(filter(None, (title, ", ".join(numbers))))
        return " ".join([f"{capitalize(first)}."] * bool(first) + sentences)

    def sections(self, creature: Creature) -> dict[str, list[Paragraph]]:
        ruleset, abilities = self._ruleset, by_name(creature.abilities)
        riders = {name for keys in abilities.values() for name in _riders(abilities, keys)}
        found: dict[str, list[Paragraph]] = {"Traits": [], "Actions": [], "Spells": []}
        for each in creature.traits:
            trait = ruleset.traits[each.name]
            assert trait.action is not None
            fill = Scope(ruleset, trait.action).fill
            told = [
                fill(trait.action.summary) or f"{MOMENTS[trait.at]}.",
                self._settings(trait.action, trait_slots(ruleset, trait.action), each.keys),
            ]
            found["Traits"].append(Paragraph(trait_title(ruleset, each.name), " ".join(told).strip()))
        for name, keys in abilities.items():
            if name not in riders:
                following = tuple(
                    Paragraph(each, self._ability(creature, abilities[each]))
                    for each in _riders(abilities, keys)
                )
                paragraph = Paragraph(name, self._ability(creature, keys), following, keys.get(SPELL, ""))
                found.setdefault(self._heading(keys), []).append(paragraph)
        return {heading: paragraphs for heading, paragraphs in found.items() if paragraphs}

    def _heading(self, keys: Keys) -> str:
        if SPELL in keys and "cost" not in keys:
            return "Spells"
        action = self._ruleset.actions.get(keys.get("action", ""))
        cost = keys.get("cost") or (FREE if "at" in keys else action and action.cost)
        if cost == FREE and "at" in keys:
            return "Of its own accord"
        if not cost or cost in (next(iter(self._ruleset.turn)), WHOLE_TURN):
            return "Actions"
        words = capitalize(cost.replace("_", " "))
        return f"{words}s" if cost.endswith("action") else f"{words} actions"

    def _usual_ending(self, action: Action, slots: Keys, filled: Keys) -> dict[str, str]:
        """The empty slot that says when a condition ends, if that condition has no end of its own."""
        timed = [each for each in action.effects.values() if each.give and each.until]
        if not timed:
            return {}
        scope = Attempt.read(
            self._ruleset, action, {slots[slot]: text for slot, text in filled.items()}
        ).scope
        return {
            slot: usual
            for effect in timed
            if timed_conditions(self._ruleset).keys() & scope.value(effect.give)
            for slot, name in slots.items()
            if slot not in filled and name in scope.names_behind([effect.until])
            if (usual := default_text(action.inputs[name])) and usual == scope.value(effect.until)
        }

    def _worth_saying(self, creature: Creature, action: Action, slots: Keys, keys: Keys) -> dict[str, str]:
        """An ability's slots, with the creature's own numbers in those that it leaves empty."""
        specs = {slot: action.inputs[name] for slot, name in slots.items()}
        own = {
            slot: creature.numbers[seat.key]
            for slot, name in slots.items()
            if (seat := seat_of(self._ruleset, name, specs[slot])) and seat.key in creature.numbers
        }
        filled = own | {slot: keys[slot] for slot in slots if slot in keys}
        filled |= self._usual_ending(action, slots, filled)
        dice = {slot: text for slot, text in filled.items() if specs[slot].type == "dice"}
        # Dice of 0 take their details with them, as `venom` does `venom_dc`.
        empty = tuple([f"{slot}_" for slot, text in dice.items() if text == "0"])
        named = set(" ".join(dice.values()).split())
        return {
            slot: text
            for slot, text in filled.items()
            if not f"{slot}_".startswith(empty) and (specs[slot].type, text) != ("flag", "false")
            # Its usual type of damage is nothing to dice that name their own.
            if slot in keys or not (specs[slot].type == "choice" and named & specs[slot].options.keys())
        }

    def _casting(self, keys: Keys) -> str:
        level = int(keys.get("cast_at") or self._ruleset.spells[keys[SPELL]].level)
        if keys.get("cast_before") == "true":
            return "Cast before a fight, and part of its numbers."
        told = f"Level {level}" if level else "A cantrip"
        told += f", {keys['times']} times at once" if "times" in keys else ""
        if not level or keys.keys() & {"uses", "recharge", "shares"}:
            return f"{told}."
        return f"{told}, at will." if "cast_at" in keys else f"{told}, with a slot."

    def _ability(self, creature: Creature, keys: Keys) -> str:
        ruleset, told = self._ruleset, []
        if "makes" in keys:
            parts = _names(keys["makes"])
            counted = [_times(each, parts.count(each)) for each in dict.fromkeys(parts)]
            told.append(f"It uses {', then '.join(counted)}.")
        elif SPELL in keys:
            told.append(self._casting(keys))
        else:
            action = ruleset.actions[keys["action"]]
            slots = {
                slot: name for slot, name in slots_of(ruleset, action).items() if name not in self._counts
            }
            title = Scope(ruleset, action).fill(action.title)
            told.append(
                self._settings(action, slots, self._worth_saying(creature, action, slots, keys), title)
            )
        if area := keys.get("area"):
            caught = with_unit(area, "enemy/enemies") if area.isdecimal() else f"those in a {area}"
            told.append(f"It catches {'every enemy in range' if area == EVERY_ENEMY else caught}.")
        if "at" in keys:
            told.append(f"Used {_lower(MOMENTS[keys['at']])}.")
        if keys.get("price", "1") != "1":
            told.append(f"It costs {keys['price']}.")
        if "uses" in keys:
            told.append(f"{with_unit(keys['uses'], 'use/uses')} a day.")
        if keys.get("recharge") == "1":
            told.append("Once a round.")
        elif "recharge" in keys:
            faces = [str(each) for each in range(int(keys["recharge"]), RECHARGE_DIE + 1)]
            told.append(f"Once spent, it comes back on a d{RECHARGE_DIE} of {join_words(faces, 'or')}.")
        if "shares" in keys:
            told.append(f"It shares the uses of {keys['shares']}.")
        return " ".join(filter(None, told))


def _times(part: str, count: int) -> str:
    return part if count == 1 else f"({part}) ×{count}" if " or " in part else f"{part} ×{count}"


def _riders(abilities: Mapping[str, Keys], keys: Keys) -> list[str]:
    """Each is followed by its own."""
    names = [name for key in RIDERS for name in _names(keys.get(key, ""))]
    return [each for name in names for each in (name, *_riders(abilities, abilities[name]))]


def _names(text: str) -> list[str]:
    return [each.strip() for each in text.split(",") if each.strip()]


def _lower(text: str) -> str:
    """Leaves a name alone, and such words as DC."""
    is_name = text[1:2].isupper() or (" " in text and text.istitle())
    return text if is_name else text[:1].lower() + text[1:]
