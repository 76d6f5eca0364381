"""Reads an action that makes an attack roll."""

import re
from dataclasses import dataclass, field
from fractions import Fraction

from ...errors import RulesError
from ...language.surroundings import BESIDE
from ...notation import read_dice
from ...notation.reading.attack_lines import attacks_in
from ...notation.reading.text import Text
from ..facts import Weapon, mean_of
from .effect import Effect, Stage
from .scanning import read_effect
from .wording import DAMAGE, DICE, Line, sentences, typed

ATTACK = re.compile(r"(?i)attack(?: roll)? ?: ?[+-]|(?:melee|ranged) (?:weapon |spell )?attack \+")
_HEAD = re.compile(
    r"(?P<ways>[a-z ]*?)attack(?: roll)? ?:? ?(?P<bonus>[+-] ?\d+)(?: to hit)?(?:"
    r" \((?P<aside>[^()]*)\))?[,.]? ?"
    r"(?:reach (?P<reach>\d+) ft)?(?:(?:,? or |, )?ranged? (?P<range>\d+)(?: ft)?(?: ?/"
    r" ?(?P<long_range>\d+))?(?: ft)?)?"
    r"(?:,(?P<target>[^.:]*))?\.? ?(?:hit ?: ?)?"
)
_HIT = re.compile(
    rf"(?P<plain>{DAMAGE})(?: in melee)?"
    rf"(?:(?:,| -)? (?P<how>or|plus) (?P<other>{DAMAGE}) (?P<when>(?:if|with|while|in|at) [^,.]*?)(?:"
    r" -)?(?=,| plus|\.|$))?"
    rf"(?:,? plus (?P<more>{DAMAGE})(?! if))?"
)
_KNOCKOUT = re.compile(
    r" (?:if (?:the (?P<type>\w+)|this) damage reduces the target to 0 hp, the target"
    r"|if the target is reduced to 0 hp by this attack, the target|a creature reduced to 0 hp by [a-z ]+?)"
    r" (?:is|becomes) stable,? (?:but|and it) (?:is )?poisoned for 1 hour"
    r"(?:, even after regaining hp, and (?:is )?paralyzed while poisoned in this way"
    r"|\. while (?:it is )?poisoned, the target (?:also )?is paralyzed)\.?$"
)
#: What must drop a target for it to be left stable and paralyzed.
BY_THE_HIT, BY_THE_VENOM = "hit", "venom"
_ENCHANTED = re.compile(rf",? or ({DAMAGE}) with shillelagh")
#: The terms of an attack's other damage. With none, it hangs on an entry that is named if it is left out.
_TERMS = {
    r"if (?:used|wielded) with two hands(?: to make a melee attack)?": "two hands",
    r"if self (?:is bloodied|has half of its hp or fewer)": "bloodied",
    r"if (?:the attack roll had advantage|self had advantage on the attack roll)": "advantage",
    r"if self moved \d+\+ ft straight toward the target immediately before the hit": "charging",
    r"if the target is grappled by self": "held",
    r"if the target is bloodied": "foe_bloodied",
    r"at range": "ranged",
    r"while enlarged|in [a-z ]+ form": "",
}
_EDGES = {
    "with advantage if the target is grappled by self": "held",
    "with advantage if the target doesn't have all its hp": "wounded",
    "with advantage during the first round of each combat": "opening",
}


@dataclass
class Strike:
    line: Line
    bonus: str
    #: With the type of each part. Empty if a hit deals none.
    damage: str
    effect: Effect
    is_melee: bool
    reach: dict[str, str] = field(default_factory=dict)
    ranges: dict[str, str] = field(default_factory=dict)
    #: Its damage on other terms.
    others: dict[str, str] = field(default_factory=dict)
    edges: list[str] = field(default_factory=list)
    #: The facts that differ under the Shillelagh spell.
    enchanted: dict[str, str] = field(default_factory=dict)
    #: It is only for a sort of target that the reader doesn't know.
    is_limited: bool = False
    #: Empty, BY_THE_HIT or BY_THE_VENOM.
    knocks_out: str = ""

    @property
    def name(self) -> str:
        return self.line.name

    @property
    def weapon(self) -> Weapon:
        bare = read_dice(self.damage).read_as.replace(" ", "") if self.damage else ""
        return Weapon(self.line.entry.name, self.bonus, bare)

    @property
    def venom(self) -> Stage | None:
        """Damage after any hit and a Constitution save."""
        return next(
            (
                each
                for each in self.effect.stages
                if each.facts.get("save") == "constitution" and not each.needs and "largest" not in each.facts
                if re.fullmatch(rf"{DICE} [a-z]+", each.facts.get("damage", ""))
            ),
            None,
        )

    @property
    def harm(self) -> Fraction:
        return mean_of(self.damage) + (mean_of(self.venom.facts["damage"]) / 2 if self.venom else 0)


def read_strike(line: Line) -> Strike | None:
    if not ATTACK.search(line.entry.text[:60]):
        return None
    head = _HEAD.match(line.text)
    if head is None:
        return _loosely(line)
    body = line.text[head.end() :]
    enchanted, knockout = _ENCHANTED.search(body), _KNOCKOUT.search(body)
    body = _KNOCKOUT.sub("", body)
    body = re.sub(r"(?<=damage), (?=\d[^,]* with two hands)", ", or ", _ENCHANTED.sub("", body))
    hit = _HIT.match(body)
    if hit and not re.match(r"[,.]|$| and\b", body[hit.end() :]):
        hit = None
    if hit is None and not re.match(r"the (?:target|creature)\b", body):
        return _loosely(line, head)
    target = (head["target"] or "").strip()
    aim = read_effect([target])
    aim.facts.pop("range", None)
    is_limited = not aim.is_whole and bool(re.match(r"(?:one|an?) (?!or )", target))
    effect = read_effect(sentences(body[hit.end() if hit else 0 :]), aim)
    more = [typed(hit["more"])] if hit and hit["more"] else []
    effect.is_whole &= "area" not in effect.facts  # an attack has one target
    more += _extras(effect, can_add=bool(hit))
    damage = " + ".join([typed(hit["plain"]), *more]) if hit else ""
    strike = _placed(Strike(line, head["bonus"].replace(" ", ""), damage, effect, True), head)
    strike.is_limited = is_limited
    if knockout:
        _note_knockout(strike, knockout["type"])
    if hit and hit["other"]:
        terms = next((word for each, word in _TERMS.items() if re.fullmatch(each, hit["when"])), None)
        effect.is_whole &= terms is not None
        if terms:
            strike.others[terms] = " + ".join(
                [*[damage] * (hit["how"] == "plus"), typed(hit["other"]), *more]
            )
    if enchanted:
        bonus = re.fullmatch(r"([+-]\d+) to hit with shillelagh", head["aside"] or "")
        strike.enchanted = {"attack": bonus[1] if bonus else strike.bonus, "damage": typed(enchanted[1])}
        strike.enchanted["magical"] = "true"
    if head["aside"] in _EDGES:
        strike.edges.append(_EDGES[head["aside"]])
    elif head["aside"] and "shillelagh" not in head["aside"]:
        effect.is_whole = False
    strike.edges += [effect.facts.pop("edge")] if "edge" in effect.facts else []
    try:
        for each in filter(None, (damage, *strike.others.values())):
            read_dice(each)
    except RulesError:
        return _loosely(line, head)
    return strike


def _note_knockout(strike: Strike, damage_type: str | None) -> None:
    if damage_type is None and not strike.venom:
        strike.knocks_out = BY_THE_HIT
    elif strike.venom and strike.venom.facts["damage"].split()[1] == damage_type:
        strike.knocks_out = BY_THE_VENOM
    else:
        strike.effect.is_whole = False


def _extras(effect: Effect, can_add: bool) -> list[str]:
    """The extra damage of every hit. That of a charge stays with the charge, and any other is left out."""
    found = []
    for stage in effect.stages:
        if stage.extra and "charging" not in stage.needs:
            if can_add and not stage.needs and "largest" not in stage.facts:
                found.append(stage.extra)
            else:
                effect.is_whole = False
    return found


def _placed(strike: Strike, head: re.Match[str] | None) -> Strike:
    if head and head["range"]:
        strike.ranges = {"range": head["range"], "long_range": head["long_range"] or head["range"]}
    if head and head["reach"] and int(head["reach"]) > BESIDE:
        strike.reach = {"reach": head["reach"]}
    strike.is_melee = "melee" in strike.line.text[:30] or not strike.ranges
    return strike


def _loosely(line: Line, head: re.Match[str] | None = None) -> Strike | None:
    """An attack in wording of its own: its bonus and its plain damage."""
    try:
        (attack, *_) = attacks_in(Text(line.entry.text[:400]))
    except (RulesError, ValueError):
        return None
    # Of several damages, the plain one comes first, unless another is marked as the usual case.
    plain = next((text for text, when in attack.damages if when in ("", "otherwise")), None)
    printed = plain or next((text for text, _ in attack.damages), "")
    try:
        damage = re.sub(r"(?<=\d) ([+-]) ", r"\1", read_dice(printed).with_types) if printed else ""
    except RulesError:
        damage = ""
    effect = Effect(is_whole=bool(damage) and not attack.rest and len(attack.damages) < 2)
    return _placed(Strike(line, attack.bonuses[0].text, damage, effect, True), head)
