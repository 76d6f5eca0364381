"""The plain fields that stand in for a caster, an ally and foes, and which of them a spell asks for."""

from contextlib import suppress

from ...errors import RulesError
from ...language.inputs import default_text, entries_text
from ...language.model import Action, Input, Ruleset
from ...language.scope import Scope
from ...language.seats import creature_numbers, declared_for, health_key, seat_of
from ...language.surroundings import BESIDE
from ...records import replace
from ...solve.attempt import Attempt, battle_of
from ...solve.battle.creature.abilities import Ability, read_abilities
from ...solve.battle.creature.sheets import usable_actions
from ...solve.battle.creature.spells import SLOT, SPELL, caster_inputs, formulas_of, grows
from ...solve.battle.questions.one_use import landing_chance

#: Each starts its fields' names, and has a legend. The table's creatures take the place of the last three.
GROUPS = {SLOT: "", "you": "Caster", "ally": "Ally", "foe": "Foe"}
COUNT = "foe.how_many"
_MOST_FOES = 20
#: A number that is this far off shows past any cap.
_FAR_OFF = 20


def group_of(name: str) -> str:
    return name.partition(".")[0]


def spell_inputs(ruleset: Ruleset) -> dict[str, Input]:
    """All that any spell may ask for."""
    highest = max(each.level for each in ruleset.spells.values())
    levels = {"lowest": "The lowest"} | {str(level): f"Level {level}" for level in range(1, highest + 1)}
    found = {SLOT: Input(label="Slot", type="choice", options=levels)}
    found |= {f"you.{key}": spec for key, spec in caster_inputs(ruleset).items()}
    found[COUNT] = Input(label="How many", type="number", default="1", min=1, max=_MOST_FOES)
    for key, declared in creature_numbers(ruleset).items():
        found[f"ally.{key}"] = declared_for("you", declared).spec
        found[f"foe.{key}"] = declared_for("foe", declared).spec
    return {name: replace(spec, help="") for name, spec in found.items()}


def _parts_of(ruleset: Ruleset, name: str) -> list[Ability]:
    """The abilities that a spell comes to for the usual caster. None of them makes others."""
    text = entries_text({name: {SPELL: name, "cast_at": ruleset.spells[name].level}})
    return [each for each in read_abilities(ruleset, text, usable_actions(ruleset)) if each.action]


def _plain_attempt(ruleset: Ruleset, part: Ability) -> tuple[Attempt, dict[str, str]]:
    """Against the usual foe. Also gives any option, such as a type, without which that is no target."""
    assert part.action is not None
    inputs, attempt = part.action.inputs, Attempt(ruleset, part.action, dict(part.filled))
    for name, spec in inputs.items():
        if spec.means == "distance":
            attempt = attempt.having(name, BESIDE)
    for name, spec in inputs.items() if attempt.refusals() else ():
        for option in spec.options if name.startswith("foe.") and spec.type in ("choice", "scale") else ():
            if not (fitted := attempt.having(name, option)).refusals():
                return fitted, {name.removeprefix("foe."): option}
    return attempt, {}


def fit_target(ruleset: Ruleset, name: str) -> dict[str, str]:
    """By key, what the usual foe must be for the spell to be aimed at it."""
    fits = [_plain_attempt(ruleset, each)[1] for each in _parts_of(ruleset, name)]
    return {key: text for each in fits for key, text in each.items()}


def asked_for(ruleset: Ruleset, name: str) -> list[str]:
    """The names of the fields that the spell's odds rest on."""
    spell, parts = ruleset.spells[name], _parts_of(ruleset, name)
    read = Scope(ruleset).names_behind(formulas_of(spell))
    asked = [SLOT] * (spell.level > 0 and grows(spell))
    asked += [f"you.{key}" for key in caster_inputs(ruleset) if f"you.{key}" in read]
    aimed = [each for each in parts if each.action and each.action.targets != "ally"]
    attempts = [_plain_attempt(ruleset, each)[0] for each in aimed]
    is_harmful = any(each.figure(amount) for each in attempts for amount in list(each.action.amounts)[:1])
    resisted_by = [f"foe.{key}" for each in attempts for key in _bearing_on(each, "foe")]
    needs_health = is_harmful or any(map(_lands_by_health, attempts))
    if needs_health or resisted_by:
        is_for_several = bool(spell.times) or "area" in spell.does
        asked += [COUNT] * is_for_several + [f"foe.{health_key(ruleset)}"] * needs_health + resisted_by
    elif not any(effect.heal for each in parts if each.action for effect in each.action.effects.values()):
        # A slot that only helps more allies changes nothing for one of them.
        for_one = replace(spell, does={key: text for key, text in spell.does.items() if key != "area"})
        asked = [each for each in asked if each != SLOT or grows(for_one)] + _of_an_exchange(ruleset)
    return list(dict.fromkeys(asked))


def _lands_by_health(attempt: Attempt) -> bool:
    name, chance = f"foe.{health_key(attempt.ruleset)}", landing_chance(attempt.action)
    if not (chance and (spec := attempt.action.inputs.get(name))):
        return False
    return attempt.having(name, spec.min).figure(chance) != attempt.having(name, spec.max).figure(chance)


def _of_an_exchange(ruleset: Ruleset) -> list[str]:
    """What an ally's ordinary attack rests on, and the chance of the foe's to hit."""
    combat = battle_of(ruleset)
    action = combat and ruleset.actions.get(next(iter(combat[1].moves.values())).action)
    if not action:
        return []
    attempt = Attempt(ruleset, action, {})
    attacking, defending = _bearing_on(attempt, "you")[:1], _bearing_on(attempt, "foe")
    own = [key for key in _main_keys(ruleset, action, "you") if key != health_key(ruleset)]
    return [f"ally.{key}" for key in (*own, *defending)] + [f"foe.{key}" for key in (*attacking, *defending)]


def _main_keys(ruleset: Ruleset, action: Action, side: str) -> dict[str, str]:
    """By key, the inputs for a creature's numbers that the action's own page shows at once."""
    return {
        seat.key: name
        for name, spec in action.inputs.items()
        if (seat := seat_of(ruleset, name, spec)) and seat.side == side and name not in ruleset.state
        if spec.place in ("auto", "first", "main") and spec.type in ("number", "bonus", "dice")
    }


def _bearing_on(attempt: Attempt, side: str) -> list[str]:
    """The keys of one side's bonuses and main numbers that move the chance to land, or else the damage."""
    ruleset, action, found = attempt.ruleset, attempt.action, []
    figure = landing_chance(action) or next(iter(action.amounts), None)
    main = _main_keys(ruleset, action, side).values()
    for name, spec in action.inputs.items():
        seat = seat_of(ruleset, name, spec)
        if not (figure and seat and seat.side == side and name in ruleset.inputs and default_text(spec)):
            continue
        if spec.type == "bonus" or (spec.type == "number" and name in main):
            ends = [max(spec.min, -_FAR_OFF), min(spec.max, 2 * _FAR_OFF)]
            with suppress(RulesError):
                low, high = (attempt.having(name, each).figure(figure) for each in ends)
                found += [seat.key] * (low != high)
    return found
