"""What a spell does for its own side: the hit points that it heals, or how an exchange of blows changes."""

from collections.abc import Generator, Mapping
from fractions import Fraction

from ...language.inputs import default_text, read_value
from ...language.seats import YOU
from ...solve.battle.creature.members import Entrant, Member
from ...solve.battle.questions.boon import (
    Healing,
    Standing,
    healing_of,
    offer_to,
    standing_of,
    sure_conditions,
)
from ...wording import capitalize
from ..markup import bullets, escape, table
from ..words.left_out import caveat_html
from .casting import OneCasting
from .words import big, figure, refused, sentence, shown


def for_allies(casting: OneCasting) -> Generator[None, None, dict[str, str]]:
    action, foe = casting.abilities[casting.name].action, casting.foes[0]
    is_on_a_foe = not (action and action.targets == "ally")
    if casting.is_in_its_numbers:
        told = f"{casting.caster.name} casts it before each fight, so its numbers count it already."
        return {"answer": sentence(escape(told))}
    caster, target = casting.members([casting.caster, foe if is_on_a_foe else Entrant("", YOU, {})])
    offer, refusals = offer_to(casting.page, casting.spec, caster, target, casting.name)
    if offer is None:
        return {"answer": refused(refusals)}
    if healing := healing_of(offer):
        return _healed(casting, healing)
    given, found = sure_conditions(offer), list[tuple[Entrant, Standing, Standing]]()
    if not given:
        return {"answer": sentence("This page has no number for what it does.")}
    for ally in casting.gainers():
        pair, both = casting.members([ally, foe]), []
        for conditions in (_usual(casting, given), given):
            pair[is_on_a_foe] = _having(pair[is_on_a_foe], conditions)
            both.append(standing_of(casting.page, casting.spec, *pair))
            yield
        found.append((ally, both[0], both[1]))
    return _changed(casting, found)


def _usual(casting: OneCasting, given: Mapping[str, object]) -> dict[str, object]:
    specs = {key: casting.ruleset.inputs.get(f"you.{key}") for key in given}
    return {key: read_value(spec, default_text(spec)) for key, spec in specs.items() if spec}


def _having(member: Member, conditions: Mapping[str, object]) -> Member:
    sources = {key: each for key, each in member.sources.items() if key not in conditions}
    return member._replace(values={**member.values, **conditions}, sources=sources)


def _healed(casting: OneCasting, healing: Healing) -> dict[str, str]:
    left_out, area = casting.left_out([casting.caster], []), casting.abilities[casting.name].area
    spread = f" on average, from {healing.least} to {healing.most}" * (healing.least != healing.most)
    whom = f"each of up to {area} creatures for " * (area > 1)
    told = sentence(f"It heals {whom}{big('healed', healing.mean, left_out)} hit points{spread}.")
    return {"answer": told + caveat_html(left_out), "why": bullets(casting.cast_by(), "ro-why")}


def _changed(casting: OneCasting, found: list[tuple[Entrant, Standing, Standing]]) -> dict[str, str]:
    """It leads with whoever gains the most damage, and of those, the most safety."""
    if not found:
        return {"answer": sentence("It is cast on someone else. Add an ally to see what it changes.")}
    if all(before == after for _, before, after in found):
        told = "It changes neither the damage in a turn nor the chance to be hit, for these creatures."
        return {"answer": sentence(told)}

    def gain(each: tuple[Entrant, Standing, Standing]) -> tuple[Fraction, Fraction]:
        _, before, after = each
        return after.damage - before.damage, Fraction((before.is_hit or 0) - (after.is_hit or 0))

    (ally, before, after), foe = max(found, key=gain), casting.foes[0]
    left_out = casting.left_out([each[0] for each in found], [foe])
    # What is left out moves both sides of a change, so no way can be named for the difference.
    left_out = [each._replace(raises=raises) for each in left_out for raises in (True, False)]
    whom, answer, why = ally.name, "", ["A turn spends nothing that lasts the day."]
    if casting.is_borrowed:
        why.append(
            f"{whom} doesn't have this spell, so check that it meets the rule's terms, as these odds assume."
        )
    if before.damage != after.damage:
        now, was = big("damage", after.damage, ()), figure("damage:before", before.damage)
        answer += sentence(f"With it, {escape(whom)} deals {now} damage in a turn, against {was} without.")
    if before.is_hit is not None and after.is_hit is not None and before.is_hit != after.is_hit:
        now = figure("is_hit", after.is_hit, is_chance=True, css_class="" if answer else "ro-big")
        was = figure("is_hit:before", before.is_hit, is_chance=True)
        answer += sentence(
            f"{escape(capitalize(foe.name))} hits {escape(whom)} {now} of the time, against {was} without."
        )
    rows = [
        (escape(one.name), _step(old.damage, new.damage), _step(old.is_hit, new.is_hit, is_chance=True))
        for one, old, new in found
    ]
    head = ("Ally", "Damage in a turn", "Is hit")
    return {
        "answer": answer + caveat_html(left_out, "these numbers"),
        "figures": table(f"Without it and with it, against {foe.name}", head, rows) * (len(rows) > 1),
        "why": bullets([*why, *casting.assumed([foe])], "ro-why"),
    }


def _step(before: Fraction | None, after: Fraction | None, *, is_chance: bool = False) -> str:
    texts = ["—" if each is None else shown(each, is_chance=is_chance) for each in (before, after)]
    return escape(" → ".join(texts[: 1 + (before != after)]))
