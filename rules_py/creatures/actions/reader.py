"""Goes through a stat block's entries. Each is counted, has no weight in a fight, or is named as left out."""

import re
from fractions import Fraction

from ..facts import MAKES, Deed, StatBlock, riders_of
from ..layout import Entry
from .casting import Caster
from .deeds import LIMITS, effect_deed, other_effects, plain_venom, stage_facts, strike_deeds, usage
from .effect import Effect, Stage
from .multiattack import Known, Part, Turns, named, read_turns
from .numbers import add_blast, add_turn, best_turn
from .scanning import read_effect
from .strikes import ATTACK, Strike, read_strike
from .traits import Passive, read_passive
from .weightless import is_moot_entry
from .wording import AGAIN, DICE, NUMBER, WEAKNESS, Line, lines_of

_USUAL_LEGENDARY_ACTIONS = "3"
#: The traits that keep track of some terms.
_TRACKED = {
    "bloodied": ("bloodied",),
    "wounded": ("blood_frenzy",),
    "foe_bloodied": ("hunter",),
    "first": ("ambush", "watchful"),
    "opening": ("ambush",),
}
_WEAKNESSES = re.compile(
    r"goes berserk|^if self takes \w+ damage, it has disadvantage"
    r"|^while in bright light, self has disadvantage"
)
#: In what is left of an ability that is counted, these say that it is counted too highly.
_DRAWBACKS = re.compile(
    r"\bcan (?:use|do|make) (?:this|so|it)[a-z ]* only (?:once|while|if|when)"
    r"|\bcan't (?:do so|use (?:it|this))[a-z ]* again"
    r"|\. self (?:then )?dies\.|\bdamage to itself"
)
_SPELLS = re.compile(r"\bspellcast|\bcasts? (?:an?|one|the|spells)\b|^self (?:can innately cast|casts)\b")
#: A sentence that starts another effect of the same trait.
_SECOND_EFFECT = re.compile(r"a creature that touches self|the first time it enters|any nonmagical weapon")


def add_entries(block: StatBlock, entries: list[Entry]) -> None:
    _Reader(block, lines_of(block.name, entries)).read()


class _Reader:
    def __init__(self, block: StatBlock, lines: list[Line]) -> None:
        self.block, self.lines = block, lines
        # Without a heading, as in a partial paste, actions stand among the traits.
        self.own = "actions" if any(each.entry.section == "actions" for each in lines) else "traits"
        self.strikes = [strike for each in lines if (strike := read_strike(each))]
        self.multiattacks = [
            each
            for each in lines
            if each.name == "Multiattack" and each.entry.section in (self.own, "traits")
            if usage(each) == {}
        ]
        #: By the name of an action: the deeds that are ways of making it.
        self.ways: dict[str, list[Deed]] = {}
        self.legendary_actions = block.facts.pop("legendary_actions", _USUAL_LEGENDARY_ACTIONS)
        #: Entries that are made of others, which are read last.
        self.later: list[tuple[Line, dict[str, str]]] = []
        #: The most that a Multiattack makes whose number of attacks is rolled.
        self.rolled: list[list[Part]] = []
        self.passives: list[tuple[Line, Passive]] = []
        self.caster = Caster(block, lines)

    def read(self) -> None:
        block = self.block
        block.attacks = [each.weapon for each in self.strikes]
        shared: dict[str, str] = {}
        for line in self.lines:
            if any(each.line is line for each in self.strikes):
                continue
            facts = usage(line)
            if facts is not None and re.fullmatch(r"self uses one of the following [a-z ]+[.:]", line.text):
                shared = facts
                continue
            is_shared = bool(shared) and facts == {} and line.name.endswith("Breath")
            self._entry(line, shared if is_shared else facts)
            shared = shared if not is_shared else shared if "shares" in shared else {"shares": line.name}
        own, block.deeds = block.deeds, []
        turns = self._multiattack()
        self._add_strikes(turns)
        block.deeds += own + self.caster.deeds
        self._add_turns("Multiattack", turns.turns + self.rolled, {}, (other_effects("Multiattack"),))
        for line, facts in self.later:
            self._made_of_others(line, facts)
        add_blast(block, own)
        self._finish()

    def _leave(self, line: Line, in_part: bool = False) -> None:
        name = other_effects(line.name) if in_part else self._name(line)
        is_weakness = _WEAKNESSES.search(line.text) or (in_part and _DRAWBACKS.search(line.text))
        self.block.lost.append(name + WEAKNESS * bool(is_weakness))

    def _add(self, line: Line, *deeds: Deed) -> None:
        self.block.left_out.append(line.name)
        self.block.deeds += deeds

    def _name(self, line: Line) -> str:
        """A legendary action may have the name of the action that it makes."""
        is_taken = any(each.name == line.name for each in self.lines[: self.lines.index(line)])
        return f"{line.name} ({line.entry.section.split()[0]})" if is_taken else line.name

    def _entry(self, line: Line, facts: dict[str, str] | None) -> None:
        if line in self.multiattacks:
            return
        has_turn = not line.entry.section.startswith(("lair", "mythic"))
        if facts is not None and has_turn and self.caster.read(line, facts):
            return
        passive = read_passive(line)
        if passive.facts or passive.traits or passive.edges:
            self._add_passive(line, passive)
        elif re.search(r"\bSpell(?:s|casting)\b", line.name):
            self._leave(line)
        elif line.sentences and is_moot_entry(line.sentences) and not _SPELLS.search(line.text):
            if line.entry.section == self.own:
                self.ways[line.name] = []
        elif facts is None or not has_turn or ATTACK.search(line.text):
            self._leave(line)
        elif not self._simple(line, facts):
            self._effects(line, facts)

    def _add_passive(self, line: Line, passive: Passive) -> None:
        block = self.block
        limits = usage(line)
        if "legendary_resistance" in passive.facts:
            passive.facts["legendary_resistance"] = (limits or {}).get("uses", "")
        elif "relentless" in passive.traits and limits is not None:  # it is counted once
            passive.rest += [line.entry.note] * (limits.get("uses") != "1")
        elif limits is None or limits.keys() & LIMITS:  # any other would be counted without end
            self._leave(line)
            return
        if "rush" in passive.traits:
            passive.traits["rush"] = str(
                int(block.facts.get("speed", 30)) // (2 if passive.traits["rush"] else 1)
            )
        if passive.facts.get("absorbs", "") not in block.facts.get("immunities", ""):
            self._leave(line)
            return
        for fact, text in passive.facts.items():
            if not text:
                self._leave(line)
            elif fact in ("features", "save_advantages") and fact in block.facts:
                block.facts[fact] += f", {text}"
                block.missed_without[fact] += f", {line.name}"
            else:
                block.facts[fact], block.missed_without[fact] = text, line.name
        if passive.traits or passive.edges:
            self._add(line, *self._traits(passive.traits, line.name))
        self.passives.append((line, passive))
        if passive.rest:
            self._leave(line, in_part=True)

    @staticmethod
    def _traits(traits: dict[str, str], *counts: str) -> list[Deed]:
        return [
            Deed(sort, sort, {"amount": amount} if amount else {}, counts) for sort, amount in traits.items()
        ]

    def _simple(self, line: Line, facts: dict[str, str]) -> bool:
        """Healing, turning invisible, and leading its allies."""
        text = line.text
        if heals := re.fullmatch(
            rf"self touches another creature[a-z ]*\. the target magically regains ({DICE}) hp"
            r"(?: and is freed from[a-z, ]+|\. in addition, the touch removes[a-z ]+)?\.",
            text,
        ):
            self._add(line, Deed(self._name(line), "healing", facts | {"amount": heals[1]}, (line.name,)))
        elif re.fullmatch(
            r"self (?:and its light )?(?:magically (?:turns|become)|is) invisible until"
            r" [^.]*\battacks?\b[^.]*\."
            r"(?: (?:any equipment|while invisible, she leaves)[^.]*\.)*",
            text,
        ):
            self._add(line, Deed(self._name(line), "vanishing", facts, (line.name,)))
        elif re.fullmatch(
            r"for 1 minute, self can utter [a-z ]+ whenever a nonhostile creature [^.]* makes an attack roll"
            r" or a save\. the creature can add a d4 to its roll[a-z ]*\. a creature can benefit from only"
            r" one [a-z ]+\. this effect ends if self is incapacitated\.",
            text,
        ):
            facts = facts | {"gives": "led", "area": "all", "use": "first", "targets": "others"}
            self._add(line, Deed(self._name(line), "boon", facts, (line.name,)))
        else:
            return False
        return True

    def _effects(self, line: Line, facts: dict[str, str]) -> None:
        groups: list[list[str]] = [[]]
        for sentence in line.sentences:
            groups += [[]] if _SECOND_EFFECT.match(sentence) else []
            groups[-1].append(sentence)
        effects = [read_effect(each) for each in groups]
        first, is_trait = (
            effects[0],
            line.entry.section in ("traits", "reactions") and line.entry.section != self.own,
        )
        if "sticky" in first.notes and first.is_whole:
            for strike in self.strikes:
                if f"its {line.name.lower()} trait" in strike.line.text:
                    strike.effect.stages.append(Stage(dict(first.facts), first.stage.gives))
            if any("grappled" in stage.gives for strike in self.strikes for stage in strike.effect.stages):
                return
        if first.notes.keys() & {"charge", "attack"} or not any(each.active for each in effects):
            self.later.append((line, facts))
            return
        deeds: list[Deed] = []
        is_whole = all(each.is_whole and len(each.active) < 2 for each in effects)
        is_whole &= not any(stage.extra for each in effects for stage in each.stages)
        for effect in filter(lambda each: each.active, effects):
            stage, has_moment = effect.active[0], bool(effect.facts.keys() & {"at", "cost"})
            # With no roll and nobody to aim at, it may well speak of the creature itself.
            is_aimed = "dc" in stage.facts or effect.needs or "range" in effect.facts
            if (
                not is_aimed
                or (is_trait and not has_moment)
                or (self.own == "traits" and not (has_moment or "dc" in stage.facts))
            ):
                is_whole = False
                continue
            name = self._name(line) + (f" {len(deeds) + 1}" if deeds else "")
            deed = effect_deed(line, name, effect, stage, self.block.facts.get("size", ""))
            deeds.append(deed._replace(facts=deed.facts | facts))
            self.block.deeds += self._traits(effect.traits, line.name)
            self._obey(effect)
        if deeds:
            self._add(line, *deeds)
            self.ways |= {line.name: deeds[:1]} if line.entry.section in (self.own, "bonus actions") else {}
        if not (deeds and is_whole):
            self._leave(line, in_part=bool(deeds))

    def _obey(self, effect: Effect) -> None:
        """What one ability says of its creature's attacks."""
        for strike in self.strikes:
            if "fasts" in effect.notes:
                strike.effect.needs.append("unfed")
            if effect.notes.get("spares") == strike.name.lower():
                strike.effect.needs.append("not_held")

    def _strike_named(self, words: str) -> Strike | None:
        found = re.fullmatch(r"<(\d+)>", named(words, [each.name for each in self.strikes]))
        return self.strikes[int(found[1])] if found else None

    def _known(self) -> dict[str, Known]:
        known = {name: Known((), Fraction(0)) for name in self.ways}
        known |= {
            each.name: Known((), Fraction(0)) for each, _ in self.later if each.entry.section == self.own
        }
        for each in self.strikes:
            known[each.name] = Known(("melee",) * each.is_melee + ("ranged",) * bool(each.ranges), each.harm)
        return known

    def _multiattack(self) -> Turns:
        turns = Turns()
        self.block.lost += ["Multiattack: the rest of it"] * (len(self.multiattacks) > 1)
        for line in self.multiattacks[:1]:
            heads = re.search(rf"has ({NUMBER}) heads", " ".join(each.text for each in self.lines))
            text = (
                re.sub(r"as many (.*) as it has heads", rf"{heads[1]} \1", line.text) if heads else line.text
            )
            rolled = re.fullmatch(r"self makes (\d)d(\d) (.*) attacks\.", text)
            if rolled and (strike := self._strike_named(rolled[3])):
                strike.effect.needs.append("flurry")
                self._add(line, *self._traits({"flurry": f"{rolled[1]}d{rolled[2]}"}, line.name))
                self.rolled = [[Part((strike.name,))] * int(rolled[1]) * int(rolled[2])]
                return turns
            text = self.caster.marked(text)
            self.ways |= self.caster.ways
            turns = read_turns(text, self._known())
            if not turns.turns:
                self._leave(line)
            elif not turns.is_whole:
                self.block.lost.append("Multiattack: the rest of it")
        return turns

    def _terms(self, strike: Strike) -> dict[str, str] | None:
        """As `usage`. None too if the reader can't tell when it is made, or at whom, or its name is taken."""
        has_no_turn = strike.line.entry.section.startswith(("reactions", "lair", "mythic"))
        is_second = strike is not next(each for each in self.strikes if each.name == strike.name)
        return None if has_no_turn or is_second or strike.is_limited else usage(strike.line)

    def _add_strikes(self, turns: Turns) -> None:
        block, follow_ups = self.block, self._prepare_strikes(turns)
        usable = {
            each.name: each
            for each in self.strikes
            if each.harm and each.line.entry.section == self.own and self._terms(each) == {}
            if not {"held", "helpless", "prone"} & set(each.effect.needs)
        }
        main, lines = None, dict[str, tuple[str, ...]]()
        if usable:
            main, lines = add_turn(
                block, [(usable[name], n) for name, n in best_turn(turns.turns, usable).items()]
            )
        else:
            block.facts |= {"damage": "0", "typed_damage": "0", "attacks": "1"}
        for strike in self.strikes:
            facts, name = self._terms(strike), strike.name
            if facts is None or not (strike.damage or strike.effect.active) or name in self.ways:
                self._leave(strike.line)
                continue
            if main and main.venom and not plain_venom(strike):  # or it would take the creature's own
                facts["rider_damage"] = "0"
            deeds = list(strike_deeds(strike, facts, (name, other_effects(name), *lines.get(name, ()))))
            if strike is main and "rider_damage" not in facts:
                deeds[0] = deeds[0]._replace(is_main=True)
            riders = {each for deed in deeds for each in riders_of(deed.facts)}
            self.ways[name] = [each for each in deeds if each.name not in riders]
            block.deeds += deeds + self._traits(strike.effect.traits, other_effects(name))
            has_more = (
                any(riders) or (strike.venom and strike is not main) or strike.others.keys() - {"two hands"}
            )
            block.left_out += [name] if name not in lines else [other_effects(name)] if has_more else []
            if not strike.effect.is_whole:
                self._leave(strike.line, in_part=True)
        for line, notes in follow_ups:
            self._copy_strike(
                line, notes["follows"], "follow-up", {"cost": notes["cost"]}, ["charging", "prone"]
            )
        for first, second in turns.chained.items():
            self._chain(first, second)

    def _prepare_strikes(self, turns: Turns) -> list[tuple[Line, dict[str, str]]]:
        """Gives them what other entries say of them. Gives the attacks that may follow a charge."""
        follow_ups = [
            (each.line, each.effect.notes) for each in self.strikes if "follows" in each.effect.notes
        ]
        for line, facts in list(self.later):
            effect = read_effect(line.sentences)
            if effect.is_whole and (strike := self._strike_named(effect.notes.get("charge", ""))):
                for stage in effect.stages:
                    stage.needs.append("charging")
                strike.effect.stages += effect.stages
                follow_ups += [(line, effect.notes)] if "follows" in effect.notes else []
                self.later.remove((line, facts))
        everything = " ".join(
            [self.block.printed.get("armor", ""), *[f"{e.name.lower()} {e.text}" for e in self.lines]]
        )
        for strike in self.strikes:
            self._obey(strike.effect)
            strike.effect.needs += ["fresh"] * turns.is_spread
            if re.search(r"\bshield\b|\bdrawn\b", everything):
                strike.others.pop("two hands", None)
            for _, passive in self.passives:
                strike.edges += [terms for terms, way in passive.edges.items() if strike.is_melee or not way]
        return follow_ups

    def _copy_strike(
        self, line: Line, words: str, label: str, facts: dict[str, str], needs: list[str]
    ) -> Deed | None:
        """One of its attacks, made on other terms."""
        strike = self._strike_named(words)
        if strike is None or not self.ways.get(strike.name):
            self._leave(line)
            return None
        plain = self.ways[strike.name][0]
        needs = list(dict.fromkeys([*strike.effect.needs, *needs]))
        facts = plain.facts | facts | {"needs": ", ".join(needs)}
        name = f"{strike.name} ({label})" if label else self._name(line)
        self._add(line, deed := plain._replace(name=name, facts=facts, counts=(line.name,)))
        return deed

    def _chain(self, first: str, second: str) -> None:
        deeds = self.block.deeds
        if not (self.ways.get(first) and self.ways.get(second)) or "on_hit" in self.ways[second][0].facts:
            self.block.lost.append("Multiattack: the rest of it")
            return
        opener, follower = self.ways[first][0], self.ways[second][0]._replace(name=f"{second} (after a hit)")
        riders = ", ".join(filter(None, [opener.facts.get("on_hit"), follower.name]))
        deeds[deeds.index(opener)] = opener._replace(facts=opener.facts | {"on_hit": riders})
        deeds.append(follower)

    def _add_turns(
        self, name: str, turns: list[list[Part]], facts: dict[str, str], counts: tuple[str, ...]
    ) -> bool:
        """What runs out comes first among a part's choices, so that it is used within the turn."""
        written = []
        for turn in turns:
            parts = []
            for part in sorted(turn, key=self._place):
                ways = [
                    each for choice in part.names + part.swaps for each in self._ways_of(choice, part.way)
                ]
                ways.sort(key=lambda each: not each.facts.keys() & {*LIMITS, "use"})
                parts += [" or ".join(each.name for each in ways)] if ways else []
            written += [", ".join(parts)] if len(parts) > (not facts) else []
        for at, makes in enumerate(dict.fromkeys(written)):
            self.block.deeds.append(
                Deed(f"{name} {at + 1}" if at else name, MAKES, {MAKES: makes} | facts, counts)
            )
        return bool(written)

    def _place(self, part: Part) -> int:
        """An attack that spares the held comes before the grab, and one that swallows comes last."""
        effects = [each.effect for each in self.strikes if each.name in part.names[:1]]
        swallows = any("swallowed" in stage.gives for each in effects for stage in each.stages)
        return swallows - any("not_held" in each.needs for each in effects)

    def _ways_of(self, name: str, way: str) -> list[Deed]:
        if name not in self.ways:
            for line, facts in [
                each for each in self.later if each[0].name == name and each[0].entry.section == self.own
            ]:
                self.later.remove((line, facts))
                self._made_of_others(line, facts)
        ways = self.ways.get(name, [])
        return (
            [each for each in ways if each.sort == way or each.sort not in ("melee", "ranged")] or ways
            if way
            else ways
        )

    def _made_of_others(self, line: Line, facts: dict[str, str]) -> None:
        effect, text = read_effect(line.sentences), line.text
        again = rf" {AGAIN}\.$"
        facts, text = (
            (facts | {"recharge": "1"}, re.sub(again, "", text)) if re.search(again, text) else (facts, text)
        )
        if "attack" in effect.notes and effect.active:
            self._swallowing(line, effect, facts)
        elif found := re.fullmatch(
            r"immediately after dealing damage to a creature that (?:is|was) already bloodied, self"
            r" [^,]*, and it makes one (\w+) attack\.",
            text,
        ):
            self._copy_strike(line, found[1], "", facts | {"at": "hitting"}, ["foe_bloodied"])
        elif found := re.fullmatch(
            r"when self reduces a creature to 0 hp with a melee attack on its turn, self can take a"
            r" bonus action to move [a-z ]+ and (make an? \w+ attack)\.",
            text,
        ):
            self._listed(line, f"self {found[1]}", facts | {"at": "felling", "cost": "bonus"})
        elif re.fullmatch(
            r"self magically teleports[^.]*\. before or after teleporting, self can make one \w+ attack\.",
            text,
        ):
            return  # it is that attack, which it can make anyway
        elif (
            facts.get("cost") == "legendary"
            and re.fullmatch(r"self makes one [a-z ]+\.", text)
            and not any(each.entry.section == "actions" for each in self.lines)
            and "polymorph" in " ".join(each.text for each in self.lines)
        ):
            return  # it is for another of its shapes, as this one has no actions
        elif (
            effect.is_whole
            and not effect.notes
            and not any(each.extra or each.facts for each in effect.stages)
        ):
            self.ways |= {line.name: []} if line.entry.section == self.own else {}
        elif facts.get("cost") in ("bonus", "legendary") and not _SPELLS.search(text):
            self._listed(line, text, facts)
        else:
            self._leave(line)

    def _listed(self, line: Line, text: str, facts: dict[str, str]) -> None:
        turns = read_turns(text, self._known())
        if all(len(turn) == 1 for turn in turns.turns):
            turns.turns = [[Part(tuple(name for turn in turns.turns for name in turn[0].names))]]
        is_added = self._add_turns(self._name(line), turns.turns, facts, (line.name,))
        self.block.left_out.append(line.name)
        if not (is_added and turns.is_whole):
            self._leave(line, in_part=is_added)

    def _swallowing(self, line: Line, effect: Effect, facts: dict[str, str]) -> None:
        """An action that makes one of its attacks, and does more on a hit."""
        rider = Deed(f"{line.name} (hit)", "affliction", stage_facts(effect.active[0]), (line.name,))
        facts = facts | effect.facts | {"on_hit": rider.name}
        if deed := self._copy_strike(line, effect.notes["attack"], "", facts, effect.needs):
            self.block.deeds += [rider, *self._traits(effect.traits, line.name)]
            self.ways[line.name] = [deed]
            if not effect.is_whole:
                self._leave(line, in_part=True)

    def _finish(self) -> None:
        block = self.block
        terms = {
            word
            for each in block.deeds
            for key in ("needs", "edge")
            for word in each.facts.get(key, "").split(", ")
        }
        for line, passive in self.passives:
            for word in passive.edges:
                block.deeds += self._traits(dict.fromkeys(_TRACKED.get(word, ()), ""), line.name)
            block.deeds += [
                each._replace(counts=(line.name,)) for each in block.deeds if "edge" in each.facts
            ][: len(passive.edges)]
        for word in sorted(terms & _TRACKED.keys()):
            block.deeds += self._traits(dict.fromkeys(_TRACKED[word], ""))
        if any(each.facts.get("cost") == "legendary" for each in block.deeds):
            block.facts["legendary_actions"] = self.legendary_actions
