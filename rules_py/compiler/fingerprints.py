"""Hashes of what an action's odds rest on, so that an edit leaves in the cache all that it can't reach."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import lru_cache

from ..cache import digest
from ..catalog import dump_record
from ..language.model import Action, Ruleset
from ..language.program import Program
from ..records import kept_with, replace
from .marks import asks_in


def odds_fingerprint(ruleset: Ruleset, action: Action | None = None) -> str:
    """Of an action, those that it asks, and the game's parts that they use. With no action, of the game."""
    known: dict[str, str] = kept_with(ruleset, "_fingerprints")
    name = action.id if action else ""
    if name in known:
        return known[name]
    if action:
        questions = [each.question for name, each in ruleset.rulings.items() if name in action.rulings]
        own = _described(action) + _shared_rules(ruleset) + repr(questions)
        # The switches that it uses are among its inputs, but an example may name any other.
        switches = [(each, *ruling.options) for each, ruling in ruleset.rulings.items()]
        shared = switches, mentioned(own, ruleset.inputs, ruleset.constants, ruleset.values)
        others = [ask.action for ask in asks_in(action.rolls)]
        if any(roll.whole for roll in action.rolls.values()):  # a creature's abilities may be any of these
            own += dump_record(ruleset.spells)
            others += [each.id for each in ruleset.actions.values() if each.effects and not each.rolls]
        others = list(filter(None, others))
        parts: object = own, shared
    else:
        parts, others = dump_record(replace(ruleset, actions={})), list(ruleset.actions)
    known[name] = digest(parts, [odds_fingerprint(ruleset, ruleset.actions[each]) for each in others])
    return known[name]


def _described(action: Action) -> str:
    """Its program is most of it, and outlasts most edits, so that is given by its hash and its words."""
    known: dict[str, str] = kept_with(action.program, "_described")
    if not known:
        text = dump_record(action.program)
        known[""] = " ".join([digest(text), *sorted(_words(text))])
    return f"{dump_record(replace(action, program=Program()))} {known['']} "


def _shared_rules(ruleset: Ruleset) -> str:
    known: dict[str, str] = kept_with(ruleset, "_shared_rules")
    if not known:
        traits = {name: replace(each, action=None) for name, each in ruleset.traits.items()}
        actions = "|".join(
            [_described(each.action) if each.action else "" for each in ruleset.traits.values()]
        )
        text = f"{dump_record((ruleset.state, ruleset.turn, ruleset.areas, traits))} {actions}"
        known[""] = " ".join([digest(text), *sorted(_words(text)), ""])
    return known[""]


def has_same_odds(one: Ruleset, other: Ruleset, name: str) -> bool:
    """Whether both have this action, and all that its odds rest on is alike."""
    if name not in one.actions or name not in other.actions:
        return False
    return odds_fingerprint(one, one.actions[name]) == odds_fingerprint(other, other.actions[name])


def shown(entry: object) -> str:
    """Its `repr`. Many actions share a record, which is written out only once."""
    known = kept_with(entry, "_shown") if hasattr(entry, "__dataclass_fields__") else {}
    if not known:
        known[""] = repr(entry)
    return str(known[""])


def mentioned(
    text: str, *tables: Mapping[str, object], show: Callable[[object], str] = shown
) -> list[dict[str, str]]:
    """Each table's entries that a text may use, or that those may use in turn.

    It goes by words alone, and takes `ac` for both `you.ac` and `foe.ac`, so it errs only by taking too many.
    """
    by_word: dict[str, list[tuple[int, str]]] = {}
    for at, table in enumerate(tables):
        for name in table:
            by_word.setdefault(_last_word(name), []).append((at, name))
    found, waiting = [dict[str, str]() for _ in tables], [_words(text)]
    for words in waiting:
        for word in by_word.keys() & words:
            for at, name in by_word.pop(word):
                found[at][name] = show(tables[at][name])
                waiting.append(_words_of_entry(found[at][name]))
    return [dict(sorted(each.items())) for each in found]


@lru_cache(maxsize=4096)
def _last_word(name: str) -> str:
    return _plain(name).rpartition(".")[2]


@lru_cache(maxsize=4096)
def _words_of_entry(text: str) -> set[str]:
    return _words(text)


def _plain(text: str) -> str:
    """As the parser of formulas spells a name."""
    return unicodedata.normalize("NFKC", text)


def _words(text: str) -> set[str]:
    # In JSON and in a repr, a line break is \n, which would join the next word.
    return set(
        re.findall(r"[\w\x80-\U0010ffff]+", _plain(re.sub(r"\\(?:[nrtf]|x..|u....)|[−\s]", " ", text)))
    )
