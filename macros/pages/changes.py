"""How a house rule differs from the game that it extends."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from operator import attrgetter

from markupsafe import Markup

from rules_py.compiler.derive import names_used
from rules_py.compiler.marks import marked_in
from rules_py.language.inputs import RULING, default_text
from rules_py.language.model import Action, Ask, Ruleset
from rules_py.language.scope import Scope
from rules_py.wording import join_words

from .bonuses import new_bonuses

_TOKEN = re.compile(r"<[^>]*>|&#?\w+;|[−+]?[\w'’]+|\s+|.")
#: In tokens, of which spaces are half.
_SHORT_MATCH = 5
_LEAST_KEPT = 0.4
#: The parts of an action that are named when they differ. Its words are marked where they stand.
_PARTS = {
    "forbidden": "when it is allowed",
    "rolls": "how it is rolled",
    "program.steps": "how it is rolled",
    "program.values": "how it is rolled",
    "chances": "what counts as each outcome",
    "amounts": "the amounts",
    "effects": "what it does in a fight",
    "cost": "what it costs in a turn",
}


def _runs(before: list[str], after: list[str]) -> list[tuple[list[str], list[str]]]:
    """The old and the new tokens of each stretch. A word or two that happen to match don't split a change."""
    runs: list[tuple[list[str], list[str]]] = []
    for change, start, end, new_start, new_end in SequenceMatcher(None, before, after, False).get_opcodes():
        went, came = before[start:end], after[new_start:new_end]
        if change != "equal" and len(runs) > 1:
            (earlier_went, earlier_came), (between, _) = runs[-2:]
            if len(between) <= _SHORT_MATCH and not any(token.startswith("<") for token in between):
                went, came = earlier_went + between + went, earlier_came + between + came
                del runs[-2:]
        runs.append((went, came))
    return runs


def _words(tokens: list[str]) -> str:
    return " ".join("".join(token for token in tokens if not token.startswith("<")).split())


def marked(old: str, new: str) -> Markup:
    """The new HTML, with the words that went struck out and those that came underlined."""
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    old_words, new_words = ([token for token in each if token.isalnum()] for each in (before, after))
    kept = sum(
        block.size for block in SequenceMatcher(None, old_words, new_words, False).get_matching_blocks()
    )
    is_rewritten = kept < _LEAST_KEPT * min(len(old_words), len(new_words))
    html = ""
    # Text that is mostly rewritten reads better whole than as a patchwork.
    for old_tokens, new_tokens in [(before, after)] if is_rewritten else _runs(before, after):
        if old_tokens == new_tokens:
            html += "".join(new_tokens)
            continue
        went = f"<del>{_words(old_tokens)}</del> " if _words(old_tokens) else ""
        went = " " + went if went and old_tokens[0].isspace() else went
        # Only runs of text are wrapped, so that the new markup stays as it is.
        for piece in re.split(r"(<[^>]*>)", "".join(new_tokens)):
            if piece.strip() and not piece.startswith("<"):
                piece, went = f"{went}<ins>{piece}</ins>", ""
            html += piece
        html += went
    return Markup(html)


def changed_settings(ruleset: Ruleset, base: Ruleset, action: Action) -> list[str]:
    """The changed constants, values and defaults that an action uses. Other actions may share them."""
    if (old := base.actions.get(action.id)) is None:
        return []
    return [
        *_changed_names(Scope(ruleset, action), Scope(base, old), action),
        *_changed_defaults(ruleset, action, old),
    ]


def differences(ruleset: Ruleset, base: Ruleset, action: Action) -> list[str]:
    """A sentence for each way in which an action differs from the base game's. Empty if it doesn't."""
    old = base.actions.get(action.id)
    if old is None:
        return ["This action is new."]
    found = _odds_differences(ruleset, base, action)
    found += [f"The row “{row}” is removed." for row in old.glance if row not in action.glance]
    same = replace(action, examples=old.examples, charts=old.charts) == old
    return found or ([] if same else ["Its wording or its inputs are changed."])


def _odds_differences(ruleset: Ruleset, base: Ruleset, action: Action) -> list[str]:
    def title(name: str) -> str:
        return Scope(ruleset, ruleset.actions[name]).fill(ruleset.actions[name].title)

    old = base.actions.get(action.id)
    if old is None:
        return ["This action is new."]
    found = changed_settings(ruleset, base, action)
    found += new_bonuses(ruleset, base, action)
    changed_parts = [
        what for part, what in _PARTS.items() if attrgetter(part)(action) != attrgetter(part)(old)
    ]
    found += [f"Changed: {what}." for what in dict.fromkeys(changed_parts)]
    asked = {
        marked.mark.action: marked.mark.reads
        for marked in marked_in(action)
        if isinstance(marked.mark, Ask) and marked.mark.action
    }
    follows = False
    for name, reads in asked.items():
        now, was = ruleset.actions[name], base.actions.get(name)
        if was is None or _odds_differences(ruleset, _having(base, _only(was, reads)), _only(now, reads)):
            found.append(f"It follows {title(name)}, which is changed.")
            follows = True
    # An analysis may speak of actions that it doesn't ask, and then a change to those passes it by.
    prose = " ".join([*action.glance.values(), action.text])
    unasked = [
        title(name)
        for name in dict.fromkeys(re.findall(r"\]\(([^)]+)\)", prose))
        if name not in asked and name in ruleset.actions and name in base.actions
        if _own_rule(ruleset.actions[name]) != _own_rule(base.actions[name])
    ]
    if asked and unasked:
        changed = f"{join_words(unasked)} {'are' if unasked[1:] else 'is'} changed{' too' if follows else ''}"
        found.append(f"{changed}, but these odds come from {join_words(list(map(title, asked)))} alone.")
    return found


def _own_rule(action: Action) -> tuple[object, ...]:
    return action.constants, action.values, attrgetter(*_PARTS)(action)


def _having(ruleset: Ruleset, action: Action) -> Ruleset:
    return replace(ruleset, actions=ruleset.actions | {action.id: action})


def _only(action: Action, figure: str) -> Action:
    """Without its other chances and amounts, if that is one of them."""
    if figure not in action.chances | action.amounts:
        return action
    return replace(
        action,
        answer="",
        chances={name: each for name, each in action.chances.items() if name == figure},
        amounts={name: each for name, each in action.amounts.items() if name == figure},
    )


def _definitions(scope: Scope) -> dict[str, str]:
    owners = [owner for owner in (scope.ruleset, scope.action) if owner]
    return {name: text for owner in owners for name, text in (owner.constants | owner.values).items()}


def _changed_names(new: Scope, old: Scope, action: Action) -> Iterator[str]:
    now, before = _definitions(new), _definitions(old)
    for name in sorted(names_used(new.ruleset, action, list(marked_in(action))) & now.keys() & before.keys()):
        words = name.replace("_", " ").capitalize()
        if (
            name in new.ruleset.constants | action.constants
            and name in old.ruleset.constants | (old.action or action).constants
        ):
            if new[name] != old[name]:
                text, was = (each.fill(f"{{{name}}}") for each in (new, old))
                yield f"{words}: {text}" if text.endswith(".") else f"{words} is {text}, not {was}."
        elif now[name] != before[name]:
            yield f"{words} is now “{now[name]}”, not “{before[name]}”."


def _changed_defaults(ruleset: Ruleset, action: Action, old: Action) -> Iterator[str]:
    fill = Scope(ruleset, action).fill
    for name, spec in action.inputs.items():
        if (
            name.startswith(RULING)
            and name in old.inputs
            and default_text(spec) != default_text(old.inputs[name])
        ):
            yield f"{fill(spec.label)}: the default is now “{fill(spec.options[default_text(spec)])}”."
