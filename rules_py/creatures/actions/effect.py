"""What a hit or a saving throw does, and how each sort of clause adds to that."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from .wording import CONDITION, typed

#: The facts that do something by themselves.
_DEEDS = {
    "damage",
    "each_turn",
    "push",
    "drops",
    "emboldens",
    "corrodes",
    "blunts",
    "pits",
    "drains",
    "up_to",
}


@dataclass
class Stage:
    """What hangs on one save, or on none."""

    facts: dict[str, str] = field(default_factory=dict)
    gives: list[str] = field(default_factory=list)
    needs: list[str] = field(default_factory=list)
    #: Damage that is added to the hit itself.
    extra: str = ""

    @property
    def does_something(self) -> bool:
        return bool(self.gives or self.facts.keys() & _DEEDS)


@dataclass
class Effect:
    stages: list[Stage] = field(default_factory=lambda: [Stage()])
    #: Of the whole ability: whom it reaches, and when it is used.
    facts: dict[str, str] = field(default_factory=dict)
    needs: list[str] = field(default_factory=list)
    #: For the reader: the attack that it speaks of, one that may follow, and the like.
    notes: dict[str, str] = field(default_factory=dict)
    #: Traits that it calls for, each with its amount.
    traits: dict[str, str] = field(default_factory=dict)
    #: How the sentence so far changes what follows in it: "then" after a second failed save, "badly" after
    #: one failed by 5 or more, and "each_turn" for damage that goes on.
    mode: str = ""
    is_whole: bool = True

    @property
    def stage(self) -> Stage:
        return self.stages[-1]

    @property
    def active(self) -> list[Stage]:
        return [each for each in self.stages if each.does_something]


class Unclear(Exception):
    """A clause that is known, in a place where its meaning isn't."""


Found = re.Match[str]
Handler = Callable[[Effect, Found], object]


def save(effect: Effect, found: Found) -> None:
    if effect.stage.does_something or "dc" in effect.stage.facts:
        effect.stages.append(Stage())
    effect.stage.facts |= {"dc": found["dc"], "save": found["save"]}
    effect.stage.facts |= {"push": effect.notes.pop("thrown")} if "thrown" in effect.notes else {}
    effect.stage.facts |= {"or_dexterity": "true"} if " or dexterity" in found[0] else {}


def failure(effect: Effect, found: Found) -> None:
    if "dc" not in effect.stage.facts:
        raise Unclear
    if "second" in found[0] or effect.notes.get("repeats"):
        effect.mode = "then"
        effect.stage.facts.pop("until", None)
    elif "by 5" in found[0]:
        effect.mode = "badly"


def low_result(effect: Effect, found: Found) -> None:
    """Another way to say "fails by 5 or more"."""
    if effect.stage.facts.get("dc") != str(int(found[1]) + 5):
        raise Unclear
    effect.mode = "badly"


def give(effect: Effect, *words: str) -> None:
    stage = effect.stage
    for word in words:
        if word == "deafened" or word in stage.gives:
            continue
        if effect.mode in ("then", "badly"):
            stage.facts[effect.mode] = word
        else:
            stage.gives.append(word)


def already(effect: Effect, found: Found) -> None:
    """As in "the poisoned target". Unless this effect gave the condition, it limits who is affected."""
    known = [*effect.needs, *["grappled"] * ("held" in effect.needs)]
    for stage in effect.stages:
        known += [*stage.gives, stage.facts.get("then", ""), stage.facts.get("badly", "")]
    if (condition := re.search(CONDITION, found[0])) and condition[0] not in [*known, "deafened"]:
        raise Unclear


def damage(effect: Effect, found: Found) -> None:
    stage, damage = effect.stage, typed(found["damage"])
    if found["timed"] or effect.mode == "each_turn":
        stage.facts["each_turn"] = damage
    elif found["extra"] and "dc" not in stage.facts:
        stage.extra = damage
    elif "damage" in stage.facts or effect.mode in ("then", "badly"):
        raise Unclear
    else:
        stage.facts["damage"] = damage


def _until(effect: Effect, end: str) -> None:
    if effect.mode not in ("then", "badly") and effect.stage.facts.setdefault("until", end) != end:
        raise Unclear


def until_hurt(effect: Effect, _: Found) -> None:
    if "badly" in effect.stage.facts:
        effect.stage.facts["badly"] += ", dozing"
    elif "then" not in effect.stage.facts:
        _until(effect, "hurt")


def turn_limit(effect: Effect, found: Found) -> None:
    ends = {("start", False): "turn_start", ("end", False): "next_turn_end"}
    ends |= {("start", True): "source_turn_start", ("end", True): "source_turn_end"}
    _until(effect, ends[found[1], found[2] == "self's"] if found[3] else "turn_end")


def size_limit(effect: Effect, found: Found) -> None:
    if "dc" in effect.stage.facts or "area" in effect.facts:
        if effect.stage.gives:
            raise Unclear
        effect.stage.facts["affects"] = found[1]
        return
    if effect.stage.does_something and not found[0].startswith("if it is a"):
        effect.stages.append(Stage())
    effect.stage.facts["largest"] = found[1]


def timing(effect: Effect, found: Found) -> None:
    if effect.stage.gives:
        effect.mode = "each_turn"
    else:
        effect.facts["at"] = f"turn_{found[1]}"


def held(effect: Effect, _: Found) -> None:
    if "sticky" in effect.notes:
        give(effect, "grappled")
    elif "largest" in effect.stage.facts:
        effect.stage.needs.append("held")
    elif "grappled" not in effect.stage.gives:
        effect.needs.append("held")


def swallow(effect: Effect, _: Found) -> None:
    if "swallowed" not in effect.stage.gives:
        effect.stage.gives.insert(0, "swallowed")


def enfeeble(effect: Effect, found: Found) -> None:
    """By its printed average."""
    effect.stage.facts["softens"] = str(int(found[1]) * (int(found[2]) + 1) // 2)


def drain(effect: Effect, found: Found) -> None:
    """It holds the type of damage, until the deed's own damage is known."""
    effect.stage.facts["drains"] = (found[1] or "").strip()


def feed(effect: Effect, _: Found) -> None:
    if "drains" not in effect.stage.facts:
        raise Unclear
    effect.stage.facts["feeds"], effect.traits["feeding"] = "true", ""


def web(effect: Effect, found: Found) -> None:
    if "restrained" not in effect.stage.gives or effect.stage.facts.get("dc", found[1]) != found[1]:
        raise Unclear
    effect.stage.facts["webs"] = found[1]


def overwhelm(effect: Effect, found: Found) -> None:
    if effect.stage.does_something or "dc" not in effect.stage.facts:
        raise Unclear
    effect.stage.facts |= {"up_to": found[1]} | ({"kills": "true"} if found[2] else {})
    effect.stage.gives += filter(None, [found[3]])


def otherwise(effect: Effect, _: Found) -> None:
    if "up_to" not in effect.stage.facts:
        raise Unclear


def burn(effect: Effect, _: Found) -> None:
    """The newer layout leaves the damage of burning to its glossary."""
    effect.stage.facts["each_turn"] = "1d4 fire"


def wound(effect: Effect, found: Found) -> None:
    give(effect, "bleeding")
    effect.stage.facts["each_turn"] = found[1]


def shape(effect: Effect, found: Found) -> None:
    size, shape = found["size"], found["shape"].replace("cylinder", "sphere")
    effect.facts["area"] = "all" if shape in ("emanation", "cloud") else f"{size} ft {shape}"
    if shape not in ("sphere", "cube"):
        effect.facts["range"] = size


def radius(effect: Effect, found: Found) -> None:
    """Around a point, if it has one, or else around the creature itself."""
    if "range" in effect.facts or re.match(
        r" (?:centered on|of) (?:a|that) point", found.string[found.end() :]
    ):
        effect.facts["area"] = f"{found[1]} ft sphere"
    else:
        effect.facts |= {"area": "all", "range": found[1]}


def each(effect: Effect, _: Found) -> None:
    effect.facts.setdefault("area", "all")


def sets(**facts: str) -> Handler:
    return lambda effect, found: effect.stage.facts.update({k: found.expand(v) for k, v in facts.items()})


def aims(**facts: str) -> Handler:
    return lambda effect, found: effect.facts.update({k: found.expand(v) for k, v in facts.items()})


def notes(**notes: str) -> Handler:
    return lambda effect, found: effect.notes.update({k: found.expand(v) for k, v in notes.items()})


def needs(word: str) -> Handler:
    return lambda effect, _: effect.needs.append(word)


def gives(*words: str) -> Handler:
    return lambda effect, _: give(effect, *words)


def ends(end: str) -> Handler:
    return lambda effect, _: _until(effect, end)


def both(*handlers: Handler) -> Handler:
    return lambda effect, found: [each(effect, found) for each in handlers]


def left_out(effect: Effect, _: Found) -> None:
    """For a clause that nothing holds, and that what follows it doesn't hang on."""
    effect.is_whole = False


def nothing(effect: Effect, found: Found) -> None:
    """For a clause that adds nothing to what is known."""
