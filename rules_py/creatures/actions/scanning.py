"""Reads what a hit or a saving throw does, clause by clause. It stops at any word that it doesn't know."""

import re
from collections.abc import Iterable
from copy import deepcopy

from .clauses import ANY_SAVE, CLAUSES
from .effect import Effect, Unclear, nothing
from .weightless import is_aftermath, is_weightless
from .wording import CONDITION

_DIES_AT_0 = re.compile(r"a creature dies [a-z ]*if reduced to 0 hp by this attack")
_STABLE_AT_0 = re.compile(r"\breduce[sd]\b[a-z ]* to 0 hp\b[a-z, ]* (?:is|becomes) stable")
_SUBJECT = re.compile(r"(?:each|every|one|the|an?|self|it)\b")
#: Words that may limit a save which follows them.
_PREMISE = re.compile(
    rf"\b(?:if|when|whenever|while|unless|grappling|engulfed|wall|{CONDITION})\b"
    r"|\bone (?:undead|construct|fiend|plant|beast|sleeping)\b|\ball(?:y|ies)\b|^self $"
)


def read_effect(sentences: Iterable[str], effect: Effect | None = None) -> Effect:
    """What comes after a sentence that isn't understood may hang on it, so it can only end an effect."""
    effect, is_lost, is_dropped = effect or Effect(), False, False
    for sentence in sentences:
        if re.match(r"whenever the \w+ target finishes a long rest", sentence):
            break
        # After a sentence about a target at 0 hit points, "while poisoned" still speaks of that target.
        if is_dropped and sentence.startswith("while "):
            continue
        is_dropped = is_aftermath(sentence) and "to 0 hp" in sentence
        # It bears on a fight in which the dropped are healed. `strikes` reads its usual wording.
        if _STABLE_AT_0.search(sentence):
            effect.is_whole, is_dropped = False, True
            continue
        # What can't be healed doesn't get up, so its death changes nothing.
        if is_aftermath(sentence) or ("unhealing" in effect.stage.gives and _DIES_AT_0.fullmatch(sentence)):
            continue
        after, rest = _scanned(effect, sentence)
        has_begun = any(each.does_something or "dc" in each.facts for each in effect.stages)
        if rest and is_weightless(sentence):
            continue
        save = ANY_SAVE.search(sentence) if _SUBJECT.match(sentence) and not (has_begun or is_lost) else None
        # Unknown words before the first save are passed over, unless they may limit it.
        if (
            save
            and len(rest) > len(sentence) - save.start()
            and not _PREMISE.search(sentence[: save.start()])
        ):
            after, rest = _scanned(effect, sentence[save.start() :])
            after.is_whole = False
        if not is_lost:
            effect = after
        elif not rest and after.facts.get("recharge"):
            effect.facts["recharge"] = after.facts["recharge"]
        elif not rest and len(after.stages) == len(effect.stages):
            kept = ("until", "once", "only_once", "half", "holds")
            effect.stage.facts |= {key: text for key, text in after.stage.facts.items() if key in kept}
        if rest:
            effect.is_whole = False
            is_lost |= has_begun or bool(_PREMISE.search(sentence) or ANY_SAVE.search(sentence))
    # What wasn't understood may be how it ends.
    if (
        is_lost
        and "until" not in effect.stage.facts
        and not {"grappled", "swallowed"} & set(effect.stage.gives)
    ):
        effect.stage.gives = [each for each in effect.stage.gives if each == "prone"]
        effect.stage.facts.pop("each_turn", None)
    return effect


def _scanned(before: Effect, sentence: str) -> tuple[Effect, str]:
    """With the part of the sentence that isn't understood. Then it keeps only what damage came before."""
    effect, safe, rest = deepcopy(before), before, sentence
    if not re.match(r"while|this effect", sentence):
        effect.mode = ""
    while rest:
        found, handler = next(
            ((m, each) for pattern, each in CLAUSES if (m := pattern.match(rest))), (None, nothing)
        )
        try:
            if found is None:
                raise Unclear
            handler(effect, found)
        except Unclear:
            return safe, rest
        rest = rest[found.end() :].lstrip()
        if "damage" in found[0] and not effect.stage.gives and re.match(r",|and\b", rest):
            safe = deepcopy(effect)
    return effect, ""
