"""The odds of a spell that harms or hinders: the chance to land, the damage, and how many drop."""

from collections.abc import Generator, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...language.scope import Scope
from ...language.seats import health_key
from ...notation import Dice
from ...solve.battle.creature.abilities import Ability
from ...solve.battle.creature.members import Entrant
from ...solve.battle.questions.one_use import OneUse, OnOne, landing_chance, one_use
from ...solve.battle.questions.output import DISTANCES, undroppable
from ...solve.left_out import LeftOut
from ...wording import join_words
from ..markup import bullets, escape, meter, table
from ..words.left_out import caveat_html
from .casting import OneCasting
from .words import big, figure, refused, sentence, shown


class _Use(NamedTuple):
    ability: Ability
    #: For each of the casting's foes. None for one that an area doesn't catch.
    on_each: list[OnOne | None]
    dropped: dict[int, Fraction] | None
    #: Each foe's odds are as if it were the only one.
    is_one_by_one: bool
    distance: int

    @property
    def reached(self) -> list[OnOne]:
        return [each for each in self.on_each if each and not each.refusals]


def at_foes(casting: OneCasting) -> Generator[None, None, dict[str, str]]:
    first = casting.abilities[casting.name]
    later = next((each for each in casting.abilities.values() if each.casting and each.casting.during), None)
    aimed = [each for each in (first, later) if each and not (each.action and each.action.targets == "ally")]
    use = yield from _in_range(casting, aimed[0])
    if not use.reached:
        reasons = [why for each in use.on_each if each for why in each.refusals]
        return {"answer": refused(reasons), "why": bullets(casting.assumed(casting.foes), "ro-why")}
    left_out = casting.left_out([casting.caster], casting.foes)
    answer = _answer(casting, use, left_out, "In each turn, " * (aimed[0] is later))
    if later in aimed[1:] and later and (again := (yield from _in_range(casting, later))).reached:
        answer += _again(casting, again)
    return {
        "answer": answer + caveat_html(left_out, "these numbers"),
        "figures": _each_foe(casting, use) + _how_many(use),
        "why": bullets(
            [*casting.cast_by(), *_aiming(casting, use), *casting.assumed(casting.foes)], "ro-why"
        ),
    }


def _in_range(casting: OneCasting, ability: Ability) -> Generator[None, None, _Use]:
    """At the table's distance, or else from where no foe is beside the caster, or else from beside them."""
    for feet in dict.fromkeys([casting.distance or max(DISTANCES), *reversed(DISTANCES)]):
        if (use := (yield from _use(casting, ability, feet))).reached:
            break
    return use


def _use(casting: OneCasting, ability: Ability, feet: int) -> Generator[None, None, _Use]:
    def against(foes: Sequence[Entrant], *, can_drop: bool = True) -> Generator[None, None, OneUse]:
        caster, *others = casting.members([casting.caster, *foes])
        others = others if can_drop else [undroppable(casting.page, each) for each in others]
        return one_use(casting.page, casting.spec, caster, others, ability.name, feet)

    alone: list[OnOne] = []
    for at, foe in enumerate(casting.foes):
        is_a_copy = at and foe is casting.foes[at - 1]
        alone.append(alone[-1] if is_a_copy else (yield from against([foe])).on_each[0])
    able = [at for at, each in enumerate(alone) if not each.refusals]
    if not (ability.makes or ability.area > 1) or len(able) < 2:
        for at in able if ability.makes else ():  # as on other pages, the blows after a drop count too
            whole = yield from against([casting.foes[at]], can_drop=False)
            alone[at] = alone[at]._replace(damage=whole.on_each[0].damage)
        return _Use(ability, [*alone], None, True, feet)
    hp = [each.values[health_key(casting.ruleset)] for each in casting.members(casting.foes)]
    caught = sorted(able, key=hp.__getitem__)[: None if ability.makes else ability.area]
    on_each = [each if each.refusals else None for each in alone]
    if not any(each.damage for each in alone):
        found = OneUse([alone[at] for at in caught], None)
    else:
        found = yield from against([casting.foes[at] for at in caught])
    for at, each in zip(caught, found.on_each, strict=True):
        on_each[at] = each
    return _Use(ability, on_each, found.dropped, False, feet)


def _lands_label(casting: OneCasting, use: _Use) -> str:
    action = casting.abilities[use.ability.makes[0]].action if use.ability.makes else use.ability.action
    name = action and landing_chance(action)
    return Scope(casting.ruleset, action).fill(action.chances[name].label) if action and name else ""


def _answer(casting: OneCasting, use: _Use, left_out: Sequence[LeftOut], start: str) -> str:
    reached = use.reached[:1] if use.is_one_by_one else use.reached
    damage, drops = (sum(each, Fraction(0)) for each in zip(*[one[1:3] for one in reached], strict=True))
    chances = {each.lands for each in reached}
    lands = reached[0].lands if len(chances) == 1 else None
    it, whom = f"{start}it" if start else "It", escape(_first_reached(casting, use))
    if not any(each.damage for each in use.reached) and reached[0].lands is not None:
        if len(reached) == 1:
            chance = big("lands", reached[0].lands, left_out, is_chance=True)
            return sentence(f"{it} lands{whom and f' on {whom}'} {chance} of the time.")
        count = big("landings", sum([each.lands for each in reached if each.lands], Fraction(0)), left_out)
        each_one = f" That is {figure('lands', lands, is_chance=True)} for each." if lands else ""
        return sentence(f"{it} lands on {count} of {len(reached)} on average.{each_one}")
    told = []
    if lands is not None:
        rolls = f", for each of {len(use.ability.makes)}" * bool(use.ability.makes)
        label = escape(_lands_label(casting, use) + rolls)
        told.append(f"{label}: {figure('lands', lands, is_chance=True)}")
    if len(reached) == 1:
        lead = f"{it} deals {big('damage', damage, left_out)} damage{whom and f' to {whom}'} on average."
        told.append(f"The foe drops: {figure('drops', drops, is_chance=True)}")
    else:
        lead = f"{it} deals {big('damage', damage, left_out)} damage in all, and drops "
        lead += f"{figure('drops', drops)} of {len(reached)}, on average."
    return sentence(lead) + sentence(" · ".join(told))


def _first_reached(casting: OneCasting, use: _Use) -> str:
    """Empty for a plain foe."""
    found = [foe for foe, each in zip(casting.foes, use.on_each, strict=True) if each and not each.refusals]
    return found[0].name if casting.has_foes else ""


def _again(casting: OneCasting, use: _Use) -> str:
    first, whom = use.reached[0], escape(_first_reached(casting, use) or "one foe")
    return sentence(f"In each later turn it deals {figure('again', first.damage)} to {whom} on average.")


def _each_foe(casting: OneCasting, use: _Use) -> str:
    if not casting.has_foes or len(casting.foes) < 2:
        return ""
    has_roll = any(each.lands is not None for each in use.reached)
    harms = any(each.damage for each in use.reached)
    head = ["Foe", *["Lands"] * has_roll, *["Damage", "Drops"] * harms]
    rows = []
    for foe, each in zip(casting.foes, use.on_each, strict=True):
        if each and not each.refusals:
            cells = [shown(each.lands or Fraction(0), is_chance=True)] * has_roll
            cells += [shown(each.damage), shown(each.drops, is_chance=True)] * harms
            rows.append([escape(cell) for cell in (foe.name, *cells)])
    return table("If it is aimed at" if use.is_one_by_one else "For each foe", head, rows)


def _how_many(use: _Use) -> str:
    if not use.dropped or len(use.dropped) < 2:
        return ""
    rows = [
        (str(count or "None"), figure(f"dropped:{count}", chance, is_chance=True) + meter(chance))
        for count, chance in use.dropped.items()
    ]
    return table("How many drop", ("Foes", "Chance"), rows)


def _aiming(casting: OneCasting, use: _Use) -> list[str]:
    lines, ability = [], use.ability
    if any(spec.means == "distance" for spec in casting.page.inputs.values()):
        is_nearer = casting.distance and casting.distance != use.distance
        too_far = f", as {casting.distance} ft is too far" if is_nearer else ""
        lines.append(f"The caster is {use.distance} ft away{too_far}.")
    spared: dict[str, list[str]] = {}
    for foe, each in zip(casting.foes, use.on_each, strict=True):
        if each and each.refusals:
            spared.setdefault(each.refusals[0], []).append(foe.name)
    lines += [f"{join_words(names)}: {why}" for why, names in spared.items()]
    if None in use.on_each:
        lines.append(f"It is taken to catch {ability.area}, those with the fewest hit points.")
    elif ability.makes and not use.is_one_by_one:
        lines.append("It goes at the weakest foe until that drops, and then at the next, while any stands.")
    if use.dropped is None and not use.is_one_by_one and any(each.damage for each in use.reached):
        lines.append("Its dice fall in too many ways to give the chance of each number dropping.")
    riders = [casting.abilities[name] for name in ability.on_hit]
    if any(isinstance(dice, Dice) and dice.mean for each in riders for dice in each.filled.values()):
        lines.append("Damage that comes in a later turn is on top of this.")
    return lines
