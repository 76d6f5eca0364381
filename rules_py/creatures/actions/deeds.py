"""Writes what has been read as deeds: an attack with its variants and riders, or what a save does."""

import re
from collections.abc import Iterator

from ..facts import Deed, mean_of
from .effect import Effect, Stage
from .strikes import BY_THE_HIT, BY_THE_VENOM, Strike
from .wording import Line

#: The side of the space that a creature of each size fills, in feet.
_SPACES = {"large": 10, "huge": 15, "gargantuan": 20}
_COSTS = {"bonus actions": "bonus", "reactions": "reaction", "legendary actions": "legendary"}
#: What a rider that gives no condition is called.
_LABELS = {
    "damage": "damage",
    "each_turn": "each turn",
    "push": "push",
    "drops": "drop",
    "emboldens": "opening",
    "drains": "drain",
    "up_to": "drop",
}
_LABELS |= dict.fromkeys(("corrodes", "blunts", "pits"), "corrosion")
_ONLY_DAMAGE = {"damage", "dc", "save", "half"}
#: The facts that say when an ability can be used, which its variants share.
LIMITS = ("uses", "recharge", "shares")
_REST = r"(?:(?:short|long|short or long) )?rest"
#: Notes that ask for a form, a lair or a piece of its gear, or that every fight meets.
_NO_LIMIT = re.compile(
    r"[a-z, ]+ forms?(?: only)?|or \d+/day in lair|requires (?!an? )[a-z ]+|1/turn|psionics"
)


def usage(line: Line) -> dict[str, str] | None:
    """What it costs, and how often it can be used. None if the note after its name isn't understood."""
    note, cost = line.entry.note.lower(), _COSTS.get(line.entry.section, "")
    facts = {"cost": cost} if cost else {}
    if cost == "legendary":
        facts["at"] = "other_turn_end"
    for part in filter(None, re.split(r"; ?|, (?![a-z, ]+ form)", note)):
        if found := re.fullmatch(r"recharges? (?:on (?:a )?)?([1-6])(?: ?(?:-|or|to) ?6)?", part):
            facts["recharge"] = found[1]
        elif found := re.fullmatch(rf"(\d+) ?(?:/|per) ?(?:day|{_REST})(?: each)?", part):
            facts["uses"] = found[1]
        elif re.fullmatch(rf"recharges? after (?:an? )?{_REST}", part):
            facts["uses"] = "1"
        elif found := re.fullmatch(r"(?:costs )?(\d+) actions?", part):
            facts |= {"price": found[1]} if cost == "legendary" else {}
        elif not _NO_LIMIT.fullmatch(part):
            return None
    return facts


def other_effects(name: str) -> str:
    return f"{name}: its other effects"


def stage_facts(stage: Stage, hit: str = "") -> dict[str, str]:
    """The first condition that lasts is the one that the others end with. `hit` is its attack's damage."""
    facts, gives = dict(stage.facts), sorted(stage.gives, key=lambda word: word == "prone")
    if "swallowed" in gives or "grappled" in gives:
        facts.pop("until", None)
    elif set(gives) - {"prone", "sapped"} or "each_turn" in facts:
        facts.setdefault("until", "never")
    if facts.get("until") == "saved" or not (gives or "each_turn" in facts):
        facts.pop("until", None)
    facts |= {"gives": gives[0]} if gives else {"only_harms": "true"}
    facts |= {"meanwhile": ", ".join(gives[1:])} if gives[1:] else {}
    facts |= {"needs": "held"} if "held" in stage.needs else {}
    facts |= {} if "dc" in facts else {"no_save": "true"}
    facts |= {"dc": facts["webs"], "webs": "true"} if "webs" in facts else {}
    if "drains" in facts:
        parts = [each for each in facts.get("damage", hit).split(" + ") if each.endswith(facts["drains"])]
        facts["drains"] = str(sum(int(mean_of(each)) for each in parts))
    return facts


def _rider(strike: Strike, stage: Stage) -> Deed:
    word = next(iter([*stage.gives, *[_LABELS[each] for each in _LABELS if each in stage.facts]]))
    facts = stage_facts(stage, strike.damage) | ({"magic": "true"} if "magically" in strike.line.text else {})
    facts |= {"targets": "fallen"} if "drains" in facts else {}
    if stage is strike.venom and strike.knocks_out == BY_THE_VENOM:
        facts["on_drop"] = _knockout(strike).name
    return Deed(f"{strike.name} ({word})", "affliction", facts, (other_effects(strike.name),))


def _knockout(strike: Strike) -> Deed:
    facts = stage_facts(Stage({"stabilizes": "true"}, ["poisoned", "paralyzed"]))
    return Deed(f"{strike.name} (if that drops the foe)", "affliction", facts, (other_effects(strike.name),))


def venom_facts(stage: Stage) -> dict[str, str]:
    dice, kind = stage.facts["damage"].split()
    facts = {"damage": dice, "type": kind, "dc": stage.facts["dc"], "half": stage.facts.get("half", "false")}
    return {f"rider_{name}": text for name, text in facts.items()}


def plain_venom(strike: Strike) -> Stage | None:
    """Venom that does nothing else is a part of the attack."""
    venom = None if strike.knocks_out else strike.venom
    return venom if venom and not venom.gives and venom.facts.keys() <= _ONLY_DAMAGE else None


def strike_deeds(strike: Strike, shared: dict[str, str], counts: tuple[str, ...]) -> Iterator[Deed]:
    """The plain attack comes first, and its riders last. `shared` has facts for all its variants."""
    name, effect, venom = strike.name, strike.effect, plain_venom(strike)
    stages = [each for each in effect.stages if each is not venom]
    charge = [each for each in stages if "charging" in each.needs]
    riders = [_rider(strike, each) for each in stages if each.does_something and each not in charge]
    if effect.needs and "one_victim" in effect.needs:
        riders = [
            each._replace(facts={k: v for k, v in each.facts.items() if k != "holds"}) for each in riders
        ]
    facts = (
        {"attack": strike.bonus, "damage": strike.damage or "0"}
        | shared
        | (venom_facts(venom) if venom else {})
    )
    facts |= {key: text for key, text in effect.facts.items() if key == "largest"}
    facts |= {"edge": ", ".join(strike.edges)} if strike.edges else {}
    facts |= {"on_drop": _knockout(strike).name} if strike.knocks_out == BY_THE_HIT else {}
    if "brutal" in effect.notes:
        facts["critical_extra"] = re.sub(r"(?<=\d)[+-]\d+(?!d)", "", strike.damage)

    def variant(label: str, needs: list[str], more: list[Deed], **changes: str) -> Deed:
        found = facts | changes | ({"needs": ", ".join(needs)} if needs else {})
        found |= {"on_hit": ", ".join(each.name for each in more)} if more else {}
        found |= strike.ranges if label == "ranged" or not strike.is_melee else strike.reach
        if label and found.keys() & LIMITS:
            found = {key: text for key, text in found.items() if key not in LIMITS} | {"shares": name}
        sort = "ranged" if "range" in found else "melee"
        return Deed(f"{name} ({label.replace('_', ' ')})" if label else name, sort, found, counts)

    needs = effect.needs + ["unbloodied"] * ("bloodied" in strike.others)
    yield variant("", needs, riders)
    if strike.is_melee and strike.ranges:
        yield variant("ranged", needs, riders, damage=strike.others.get("ranged", facts["damage"]))
    for terms, damage in strike.others.items():
        if terms != "ranged":
            yield variant(terms, effect.needs + [terms] * (terms != "two hands"), riders, damage=damage)
    if strike.enchanted:  # its bonus action is free for it
        yield variant("shillelagh", needs, riders, **strike.enchanted)
    if "grabs" in effect.notes:
        hold = _rider(strike, Stage(gives=["grappled"]))
        yield variant("grapple", [*needs, "holding_nobody"], [hold], damage="0", use="first")
        riders = [*riders, hold]
    if "sure" in effect.notes:
        sure = {"no_save": "true", "only_harms": "true", "damage": strike.damage, "needs": "held"}
        yield Deed(f"{name} (held)", "affliction", sure, (other_effects(name),))
    if charge:
        limit = (
            {"largest": charge[0].facts.pop("largest")}
            if charge[0].extra and "largest" in charge[0].facts
            else {}
        )
        falls = [_rider(strike, each) for each in charge if each.does_something]
        falls = [each._replace(name=each.name.replace("(", "(charge: ")) for each in falls]
        damage = " + ".join(filter(None, [strike.damage, *[each.extra for each in charge]]))
        yield variant("charge", [*needs, "charging"], riders + falls, damage=damage, **limit)
        riders += falls
    yield from {each.name: each for each in riders}.values()
    if strike.knocks_out:
        yield _knockout(strike)


def effect_deed(line: Line, name: str, effect: Effect, stage: Stage, size: str) -> Deed:
    """What a save does, or what happens with no roll at all."""
    facts = stage_facts(stage) | effect.facts
    if facts.get("area") == "space":
        facts["area"] = f"{_SPACES.get(size, 5)} ft cube"
    if facts.get("at") == "enemy_turn_start":
        facts.pop("area", None)
    facts |= {"needs": ", ".join(dict.fromkeys(effect.needs))} if effect.needs else {}
    if "up_to" in facts:
        kept = {key: text for key, text in facts.items() if key not in ("only_harms", "until")}
        return Deed(name, "overwhelming", kept, (line.name,))
    is_magic = bool(re.search(r"\bmagical(?:ly)?\b|this magic", line.text))
    if (
        not stage.gives
        and "dc" in facts
        and stage.facts.keys() <= _ONLY_DAMAGE
        and not facts.keys() & {"needs", "largest"}
    ):
        del facts["only_harms"]
        facts |= {"half": facts.get("half", "false")} | ({} if is_magic else {"magic": "false"})
        return Deed(name, "save", facts, (line.name,))
    return Deed(name, "affliction", facts | ({"magic": "true"} if is_magic else {}), (line.name,))
