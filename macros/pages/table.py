"""What a game's pages tell their script of its creatures: see assets/js/table/rules.js."""

import json
import re
from dataclasses import replace

from rules_py.language.heroes import Heroes
from rules_py.language.inputs import RULING, as_text, default_text, read_value
from rules_py.language.model import Condition, Input, Ruleset
from rules_py.language.scope import Scope
from rules_py.language.seats import creature_numbers, declared_for, health_key, key_meaning
from rules_py.view.table.entries import lists_of

from .forms import SIDES, Field, make_field, presets_before


def usual_text(spec: Input) -> str:
    """As a control spells it."""
    is_picked = spec.type in ("flag", "choice", "scale")
    return as_text(read_value(spec, default_text(spec))) if is_picked else default_text(spec)


def _is_worn(rule: Condition) -> bool:
    return rule.health or rule.wears


def table_rules(ruleset: Ruleset, bestiary_path: str, fields_path: str, heroes_path: str) -> str:
    numbers = {}
    for key, declared in creature_numbers(ruleset).items():
        name, spec, action = declared_for("foe", declared)
        rule = ruleset.state.get(name)
        label = Scope(ruleset, action).fill(spec.label)
        is_hidden = rule is not None and spec.place == "hidden"
        if spec.type == "flag":
            label = label.removeprefix("The foe is ") if is_hidden else key.replace("_", " ")
        numbers[key] = {
            "label": label,
            **({"hidden": "passing" if rule.ends != "never" else "lasting"} if rule and is_hidden else {}),
            "lasts": "always" if rule is None else "full" if _is_worn(rule) else "fight",
            **({"hidden": "passing", "lasts": "fight"} if spec.means == "endings" else {}),
            **({"outlasts": True} if rule and rule.outlasts_fight else {}),
            **({"sourced": True} if rule and rule.has_source else {}),
            **{side: usual_text(declared_for(side, declared).spec) for side in SIDES},
        }
    rules = {
        "game": ruleset.id,
        "health": health_key(ruleset),
        "full_health": key_meaning(ruleset, "full_health"),
        "numbers": numbers,
        "lists": lists_of(ruleset),
        "rulings": {
            RULING + name: list(each.options) for name, each in ruleset.rulings.items() if each.options
        },
        "bestiary": bestiary_path,
        **({"heroes": _heroes_listed(ruleset.heroes, heroes_path)} if heroes_path else {}),
        "fields": fields_path,
    }
    return json.dumps(rules, ensure_ascii=False, separators=(",", ":"))


def _heroes_listed(heroes: Heroes, path: str) -> dict[str, object]:
    """Enough to offer them. The rest is loaded when one is picked."""
    return {"title": heroes.title, "script": path} | {
        seat: {name: each.levels for name, each in heroes.each.items() if each.side == side}
        for seat, side in zip(SIDES, ("party", "foes"), strict=True)
    }


def creature_fields(ruleset: Ruleset) -> dict[str, list[Field]]:
    """The fields of a creature's own screen, by heading. Conditions come last."""
    declared, fill = creature_numbers(ruleset), Scope(ruleset).fill
    headings = {key: fill(heading) for heading, keys in ruleset.creatures.groups.items() for key in keys}
    conditions, groups = [], dict[str, list[Field]]()
    for key in dict.fromkeys([*[key for key in headings if key in declared], *declared]):
        name, spec, action = declared_for("you", declared[key])
        if spec.place == "hidden" and spec.means not in ("rank", "casting", "slots"):
            continue
        made = make_field(key, spec, Scope(ruleset, action).fill, usual_text(spec))
        made = replace(made, presets=presets_before(ruleset, key))
        rule = ruleset.state.get(name)
        if rule and _is_worn(rule):
            made = replace(made, label=f"{made.label}, when full")
        if key not in headings and rule and not _is_worn(rule):
            conditions.append(made)
        else:
            groups.setdefault(headings.get(key, "Other numbers" if headings else "Numbers"), []).append(made)
    return groups | {"Right now": conditions} if conditions else groups


def anchor_of(name: str) -> str:
    """A creature's or a spell's place on the page that lists it."""
    return "-".join(re.findall(r"\w+", name.lower()))


def spell_anchor(name: str) -> str:
    return anchor_of(re.sub("['’]", "", name))
