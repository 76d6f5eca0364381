"""Reads which of its actions a creature makes in one turn."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from .wording import NUMBER, count, sentences

#: More than any game takes, so that a count such as 999999 is refused and not written out.
_MOST = 100
_TAG = r"<\d+>"
_JOINING = (
    r"\b(?:self|it|can|then|also|makes?|uses?|using|attacks?|strike|with|its|his|her|and|or|an?|to|of"
    r"|melee|ranged|weapon"
    rf"|other|twice|once)\b|{NUMBER}|{_TAG}|[,: -]"
)
#: In brackets: the letter of a choice, the level of a spell, or a form.
_PLAIN_ASIDE = re.compile(r"[a-z]|level \d+ version|[a-z ]+ form(?: only)?")
#: Words that put terms on an attack.
_TERMS = re.compile(r" (?:if|when|while|unless) | against (?:an?|one|any) (?!(?:creature|target)$)")
_TIMES = {"once": "one", "twice": "two", "thrice": "three"}


class Known(NamedTuple):
    """What a Multiattack needs to know of another action."""

    #: "melee", "ranged", both or neither.
    ways: tuple[str, ...]
    harm: Fraction


class Part(NamedTuple):
    """One thing done in a turn: the actions to pick from, and whether it must be "melee" or "ranged"."""

    names: tuple[str, ...]
    way: str = ""
    #: What may take the place of those.
    swaps: tuple[str, ...] = ()


@dataclass
class Turns:
    turns: list[list[Part]] = field(default_factory=list)
    #: An attack, and one that follows only if it hits.
    chained: dict[str, str] = field(default_factory=dict)
    #: Each attack must have a target of its own.
    is_spread: bool = False
    is_whole: bool = True


def named(text: str, names: Sequence[str]) -> str:
    """With <0> for the first of these names, and so on. "Tail spikes" doesn't name a Tail."""
    order = sorted(range(len(names)), key=lambda at: -len(names[at]))
    for at in order:
        text = re.sub(
            rf"(?<!cast )\b{re.escape(names[at].lower().removesuffix('s'))}(?:s|es|er)?\b", f"<{at}>", text
        )
    # A Tail Stinger may be called just a stinger.
    for at in order:
        text = re.sub(rf"\b(its|the) {re.escape(names[at].lower().split()[-1])}\b", f"its <{at}>", text)
    return text


def _as_made(text: str) -> str:
    """Rewords "attacks twice with its claws" as "makes two attacks with its claws"."""
    text = re.sub(rf"\bmakes? up to (?={NUMBER})", "makes ", text)
    text = re.sub(r"^self attacks (?=with )", "self attacks once ", text)
    if not text.startswith("self attacks "):
        return text
    return re.sub(
        rf"\b(once|twice|thrice)\b|({NUMBER}) times",
        lambda found: f"{found[2] or _TIMES[found[1]]} attacks",
        text.replace("attacks", "makes", 1),
    )


def read_turns(text: str, known: Mapping[str, Known]) -> Turns:
    return _Reader(known).read(text)


class _Reader:
    def __init__(self, known: Mapping[str, Known]) -> None:
        self.known, self.names, self.found = known, list(known), Turns()
        self.opening: list[Part] = []
        self.has_forms = False

    def read(self, text: str) -> Turns:
        self.has_forms = bool(re.search(r"\bform\b", text))
        self.found.is_whole = all(map(_PLAIN_ASIDE.fullmatch, re.findall(r"\(([^()]*)\)", text)))
        text = _as_made(text)
        text = re.sub(r" ?\([^()]*\)|,? if (?:available|it can),?| in any combination|\beither ", " ", text)
        text = re.sub(
            r"(?:moves?|teleport) up to [^,]*, and it |, each of which (?=it can replace)", self._aside, text
        )
        for sentence in sentences(" ".join(named(text, self.names).split())):
            sentence = re.sub(r"^(?:in \w+ form|while flying|when its <\d+> is available), ", "", sentence)
            if not (self._changes(sentence) or self._lists(sentence)):
                self.found.is_whole = False
        turns = [[*self.opening, *turn] for turn in self.found.turns or [[]]]
        self.found.turns = [list(each) for each in dict.fromkeys(map(tuple, turns)) if each]
        return self.found

    @staticmethod
    def _aside(found: re.Match[str]) -> str:
        return ". each: " if "each of which" in found[0] else ""

    def _tagged(self, text: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.names[int(at)] for at in re.findall(r"<(\d+)>", text)))

    def _attacks(self, way: str = "") -> tuple[str, ...]:
        return tuple(name for name, each in self.known.items() if (way in each.ways if way else each.ways))

    def _changes(self, sentence: str) -> bool:
        """A sentence that alters the turns listed so far."""
        found, tagged = self.found, self._tagged(sentence)
        if not found.turns:
            return False
        if swap := re.fullmatch(
            r"(?P<each>each: )?it can replace (?P<old>.*?) ?with (?:(?:a|one) use of |an? )(?P<new>.*)",
            sentence,
        ) or re.fullmatch(
            r"(?P<each>)it can (?:use|make one) (?P<new>.*) (?:in place|instead) of (?P<old>.*)", sentence
        ):
            if _TERMS.search(sentence):
                return False
            self._replace("any" if swap["each"] else swap["old"], self._tagged(swap["new"]))
            return not re.sub(_JOINING, "", swap["new"])
        if re.fullmatch(
            rf"if (?:self is grappling a creature|it has a {_TAG} drawn), (?:self|it) can also"
            rf" (?:use its|make a) {_TAG} (?:once|attack)",
            sentence,
        ):
            found.turns[0].append(Part(tagged[-1:]))
        elif re.fullmatch(
            rf"if that attack hits, self can make one {_TAG} attack against the same target", sentence
        ):
            found.chained[found.turns[0][-1].names[0]] = tagged[0]
        elif sentence == "it can't make both attacks against the same target":
            found.is_spread = True
        elif own := re.fullmatch(r"it can attack like an? \w+ or (?:an? \w+|(make .*))", sentence):
            return not own[1] or self._lists(own[1])
        else:
            return False
        return True

    def _replace(self, old: str, new: tuple[str, ...]) -> None:
        olds = self._tagged(old)
        for turn in list(self.found.turns) if new else ():
            places = [at for at, part in enumerate(turn) if not olds or set(olds) & set(part.names)]
            places.sort(key=lambda at: max(self.known[name].harm for name in turn[at].names))
            if re.search("two|both", old) and len(places) > 1:
                self.found.turns.append(
                    [part for at, part in enumerate(turn) if at not in places[:2]] + [Part(new)]
                )
                continue
            for at in places if "any" in old else places[:1]:
                turn[at] = turn[at]._replace(
                    way="", swaps=tuple(each for each in new if each not in turn[at].names)
                )

    def _lists(self, sentence: str) -> bool:
        """A sentence that lists one turn, or several to pick from."""
        sentence = re.sub(r"^(?:or|alternatively,) ", "", sentence)
        if not self.found.turns and re.fullmatch(rf"self (?:can use its|uses) {_TAG}", sentence):
            self.opening.append(Part(self._tagged(sentence)))
            return True
        if limited := re.fullmatch(
            rf"self makes ({NUMBER}) attacks, only one of which can be ([a-z <>\d]+)", sentence
        ):
            once = self._tagged(limited[2])
            others = tuple(name for name in self._attacks() if name not in once) or once
            self.found.turns += (
                [
                    [Part(others)] * (min(count(limited[1]), _MOST) - 1)
                    + [Part(tuple(dict.fromkeys(others + once)))]
                ]
                if others
                else []
            )
            return True
        if apart := re.fullmatch(
            rf"self makes ({NUMBER}) melee attacks, each one with a different weapon", sentence
        ):
            best = sorted(self._attacks("melee"), key=lambda name: -self.known[name].harm)
            self.found.turns.append([Part((name,), "melee") for name in best[: count(apart[1])]])
            return True
        if re.match(r"(?:if|when|while|unless)\b", sentence) or not re.search(
            r"\b(?:makes?|uses?)\b", sentence
        ):
            return False
        is_whole = True
        for option in re.split(rf"[, -]+or (?=(?:it )?(?:makes|uses)|{NUMBER})", sentence):
            turn = [] if _TERMS.search(option) else self._turn(option)
            self.found.turns += [turn] if turn else []
            # A form may lack the attacks that its shared Multiattack names.
            is_absent = self.has_forms and "<" not in option
            is_whole &= is_absent or (bool(turn or "<" not in option) and not re.sub(_JOINING, "", option))
        return is_whole

    def _turn(self, text: str) -> list[Part]:
        """From one list, such as "three attacks: one with its bite and two with its claws"."""
        text = re.sub(r"\b(and|makes?) an? ", r"\1 one ", text)
        way = next(iter(re.findall("melee|ranged", text)), "")
        # A total that is then spelled out would be counted twice.
        counts = [count(each) for each in re.findall(rf"(?<!<){NUMBER}", text)]
        marks = ":,-" if counts and counts[0] == sum(counts[1:]) else ":-"
        text, totals = re.subn(rf"{NUMBER} (?:melee )?attacks ?[{marks}][ -]*(?={NUMBER})", "", text)
        self.found.is_whole &= not totals or counts[0] <= sum(counts[1:])
        start, turn = rf"(?<!<){NUMBER}|\buses?\b", list[Part]()
        for number, words in re.findall(rf"({start})((?:(?!{start}).)*)", text):
            times = 1 + ("twice" in words) if number.startswith("use") else count(number)
            names = self._tagged(words)
            if not names and re.fullmatch(r" (?:melee |ranged |weapon )*attacks?[ ,]*(?:and )?", words):
                names = self._attacks(way)
            turn += [Part(names, way)] * min(times, _MOST) if names else []
        return turn
