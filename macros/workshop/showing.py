"""What the workshop shows of a draft: its faults, and one rule's fields and page."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from rules_py.compiler import Fault, notices
from rules_py.compiler.checks.running import run_action
from rules_py.compiler.faults import Faults
from rules_py.compiler.ids import RULESET, slug
from rules_py.compiler.inheritance.causes import moved_to_causes
from rules_py.compiler.yaml.writing import entry_lines
from rules_py.language.model import Action
from rules_py.language.scope import Scope
from rules_py.wording import join_words

from ..pages.bonuses import new_bonuses
from ..pages.templating import render
from .bonuses import added, flags, targets
from .common_rules import added_rules, common_rules, places_of
from .drafts import Draft, file_of
from .fields import numbers_of, place_of, rulings_of
from .playing import added_pages, draft_game
from .published import lineage

#: The page's form keeps its numbers in the workshop's address under this.
_PREFIX = "c1."


def shown(draft: Draft, rule: str) -> Iterator[dict[str, Any]]:
    """The page comes first. What it takes a run to find follows."""
    compiled, faults = draft.compiled
    if faults or compiled is None:
        yield {"faults": listed(draft, faults), "sound": False}
        return
    game = replace(draft_game(draft), root="", form_prefix=_PREFIX, links_to_workshop=False)
    own = (compiled.draft.written or compiled.draft).actions
    actions = {each.id: each for each in game.index()}
    rule = next((name for name in (rule, *own, *actions) if name in actions), "")
    reply = {
        "sound": True,
        "faults": [],
        "game": draft.id,
        "changes": draft.changes,
        "title": draft.title,
        "main": file_of(draft.files, RULESET),
        "added": added_pages(draft),
        "rules": {name: game.name(each) for name, each in actions.items()},
        "rule": rule,
        "table": "" if game.ruleset.recipes else game.table_rules,
    }
    if action := actions.get(rule):
        reply["file"], reply["fields"] = place_of(draft, rule)[0], _fields_html(draft, action)
        reply["page"] = render("action.html", game=game, action=action, recipe="")
    yield reply
    found = Faults()
    for name in dict.fromkeys([rule, *own]):
        if name in actions and not actions[name].rolls:
            run_action(compiled, name, found)
            yield {}
    noticed = [each | {"isNotice": True} for each in listed(draft, notices(compiled))]
    yield {"faults": listed(draft, found.found) + noticed}


def contents(draft: Draft) -> list[str]:
    """What someone who is sent the rules should know of, though it moves no odds until it applies."""
    game, titles = draft.game, dict[str, list[str]]()
    for action in game.ruleset.actions.values():
        for line in new_bonuses(game.ruleset, game.base.ruleset, action) if game.base else ():
            titles.setdefault(line, []).append(Scope(game.ruleset, action).fill(action.title))
    return [
        *[f"{each.title}. {each.summary}" for each in added_rules(draft)],
        *[f"{line} In {join_words(each)}." for line, each in titles.items()],
    ]


def _fields_html(draft: Draft, action: Action) -> str:
    places, in_draft = targets(draft, action), added_rules(draft)
    # A common rule's bonuses come and go with the rest of it.
    common = {place for rule in in_draft for place in places_of(draft, rule)}
    bonuses = [
        (place, reason, _amount(draft, action, formula))
        for place in places
        for reason, formula in added(draft, place).items()
        if (place.file, (*place.route, reason)) not in common
    ]
    return render(
        "workshop/fields.html",
        numbers=numbers_of(draft, action),
        rulings=list(rulings_of(draft, action)),
        targets=places,
        bonuses=bonuses,
        flags=flags(draft, action),
        common=[(each, each in in_draft) for each in common_rules(draft.changes)],
    )


def _amount(draft: Draft, action: Action, formula: str) -> str:
    found = re.fullmatch(r"([^()]+?)(?: if (?!.* if ).* else 0)?", formula)
    if found is None or " if " in found[1]:
        return "An amount"
    amount = str((draft.game.ruleset.constants | action.constants).get(found[1], found[1]))
    return f"+{amount}" if amount[:1].isdigit() else amount


def listed(draft: Draft, faults: Iterable[Fault]) -> list[dict[str, Any]]:
    """A fault in the base game's files is told at the line of the draft's that causes it."""
    found, game = set(faults), draft.compiled.game
    if game and game.base and (inherited := {each for each in found if game.inherits(each.path)}):
        found = found - inherited | moved_to_causes(game, inherited, found, was_run=not draft.compiled.faults)
    return [
        {
            "file": path.name if str(path) in draft.files else "",
            "line": line,
            "column": column,
            "message": text,
        }
        for path, line, column, text in sorted(found)
    ]


def originals(draft: Draft, file: str) -> str:
    """What the games that a draft extends have in place of one of its files, the nearest first."""
    name, texts = slug(Path(file).stem), []
    for source, _ in lineage(draft.site.library, draft.changes):
        if text := dict(source.texts).get(file_of(dict(source.texts), name)):
            texts.append(f"# {source.name}/{file}\n{text}")
    game = draft.compiled.game
    if not texts and game and game.base and (node := game.base.draft.actions.get(name)):
        return "\n".join(line for key, each in node.entries.items() for line in entry_lines(key, each, 0))
    return "\n".join(texts)
