"""Both versions of fifth edition, written in icepool from the source documents and not from the rule files.

A model gives each chance, and each amount as a Die; or None if the rules forbid the action.
"""

from fractions import Fraction

import icepool
from icepool import Die, d, d20

SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"]
COVER = {"none": 0, "half": 2, "three_quarters": 5, "total": 0}
ZERO = Die([0])
#: Each as typed: the sides of its dice, and its flat part.
DAMAGE = {"1d8+3": ([8], 3), "2d6": ([6, 6], 0), "1d4-2": ([4], -2), "1d6+1d4+1": ([6, 4], 1), "1": ([], 1)}
DAMAGE |= {"0": ([], 0), "1d4": ([4], 0), "1d6+3": ([6], 3)}
#: What may follow the number in a bonus.
EXTRAS = {"": ZERO, "+1d4": d(4), "-1d4": -d(4), " advantage": ZERO, " disadvantage": ZERO}
HELPLESS = ("paralyzed", "petrified", "stunned", "unconscious")
MODELS = {}


def model(function):
    MODELS[function.__name__.replace("_", "-")] = function
    return function


class Scene(dict):
    """The inputs. One that the page doesn't have counts as nothing."""

    def __init__(self, values, is_new):
        super().__init__(values)
        self.is_new = is_new

    def __missing__(self, name):
        return 0

    def has(self, side, *conditions):
        return any(self[f"{side}.{each}"] for each in conditions)

    def incapacitated(self, side):
        return self.has(side, "incapacitated", *HELPLESS)

    def immobile(self, side):
        stopped = not self.is_new and (self[f"{side}.stunned"] or self[f"{side}.exhaustion"] >= 5)
        held = ("immobile", "grappled", "restrained", "paralyzed", "petrified", "unconscious")
        return stopped or self.has(side, *held)

    def dodges(self, side):
        return not self.incapacitated(side) and not self.immobile(side)

    def prone(self, side):
        return self.has(side, "prone", "unconscious")

    def unseen(self, side):
        other, flag = ("foe", "foe.sees_you") if side == "you" else ("you", "attacker_visible")
        return (
            (self[f"{side}.invisible"] and not self[f"{side}.outlined"])
            or self[f"{other}.blinded"]
            or (self.is_new and not self.get(flag, True))
        )

    def out_of_sight(self, side):
        return self.unseen(side) or self[f"{side}.hidden"]

    def speed(self):
        if self.immobile("you"):
            return 0
        if self.is_new:
            return max(0, self["you.speed"] - 5 * self["you.exhaustion"])
        return self["you.speed"] // (2 if self["you.exhaustion"] >= 2 else 1)

    def size_lead(self):
        return SIZES.index(self["you.size"]) - SIZES.index(self["foe.size"])

    def hp(self, side):
        now = self[f"{side}.hp"]
        is_halved = not self.is_new and self[f"{side}.exhaustion"] >= 4
        return min(now, max(1, (self[f"{side}.full_hp"] or now) // 2)) if is_halved else now

    def ac(self, side):
        spells = {"warded": 2, "hasted": 2, "armored": 3, "shielded": 5}
        return self[f"{side}.ac"] + sum(more for name, more in spells.items() if self[f"{side}.{name}"])

    def cover(self, side):
        return COVER[self[f"{side}.cover"]]


def chance(event):
    return event.probability(True)


def edge(v, side, sort, typed, advantage=False, disadvantage=False):
    """1 for advantage on an "attack", a "check" or a "save", -1 for disadvantage, and otherwise 0."""
    sick = sort != "save" and (
        v[f"{side}.frightened"] or (v[f"{side}.poisoned"] and not v[f"{side}.petrified"])
    )
    tired = not v.is_new and v[f"{side}.exhaustion"] >= (1 if sort == "check" else 3)
    helped = advantage or v[f"{side}.advantage"] or typed == " advantage"
    hindered = disadvantage or sick or tired or v[f"{side}.disadvantage"] or typed == " disadvantage"
    return bool(helped) - bool(hindered)


def added(v, side, bonus):
    return EXTRAS[bonus[1]] + bonus[0] - (2 * v[f"{side}.exhaustion"] if v.is_new else 0)


def roll(v, side, sort, bonus, rolled=None, **edges):
    """Pairs of the d20 that counts and the total."""
    leaning = edge(v, side, sort, bonus[1], **edges)
    pick = min if leaning < 0 else max

    def kept(*dice):
        low, *others = sorted(dice)
        rerolled = v[f"{side}.lucky"] and low == 1
        return d20.map(lambda again: pick([again, *others])) if rerolled else pick(dice)

    face, extras = icepool.map(kept, *[d20] * (2 if leaning else 1)), added(v, side, bonus)
    if sort != "check":
        extras += int(v[f"{side}.blessed"]) @ d(4) - int(v[f"{side}.baned"]) @ d(4)
    pairs = icepool.map(lambda kept, extra: (kept, kept + extra), face, extras)
    if rolled is None:
        return pairs
    # A total that is on the table has had any second roll. If the dice can't make it, it is no 1 or 20.
    plain = icepool.map(lambda *dice: pick(dice), *[d20] * (2 if leaning else 1))
    pairs = icepool.map(lambda kept, extra: (kept, kept + extra), plain, extras)
    return Die({pair: ways for pair, ways in pairs.items() if pair[1] == rolled} or [(2, rolled)])


def total(*args, **kwargs):
    return roll(*args, **kwargs).marginals[1]


def foe_save(v, ability, bonus=None):
    if ability in ("strength", "dexterity") and v.has("foe", *HELPLESS):
        return Die([-1000])
    nimble = ability == "dexterity"
    dodging, restrained = v["foe.dodging"] and v.dodges("foe"), v["foe.restrained"]
    bonus = bonus or v[f"foe.{ability}"]
    is_helped = (dodging or v["foe.hasted"]) if nimble else ability == "strength" and v["foe.raging"]
    found = total(v, "foe", "save", bonus, advantage=is_helped, disadvantage=nimble and restrained)
    return found + (v.cover("foe") if nimble else 0)


def taken(v, side, harm, amount, is_mundane=False, may_double=True):
    is_weapon = harm in ("unknown", "bludgeoning", "piercing", "slashing")

    def listed(name):
        words = v[f"{side}.{name}"]
        return harm in words or (is_mundane and is_weapon and "nonmagical" in words)

    takes, is_stone = v[f"{side}.takes"], side == "foe" and v["foe.petrified"]
    if takes == "immune" or listed("immunities") or (is_stone and harm == "poison" and not v.is_new):
        return amount * 0
    amount //= (
        2
        if takes == "resistant" or is_stone or listed("resistances") or (is_weapon and v[f"{side}.raging"])
        else 1
    )
    return amount * (2 if may_double and (takes == "vulnerable" or listed("vulnerabilities")) else 1)


def dice_of(text, least=1):
    return sum((d(sides).clip(least, None) for sides in DAMAGE[text][0]), ZERO)


def hit_damage(v, side, weapon, times, *, is_first, modifier=0):
    """`times` is 2 on a critical hit."""
    least = 3 if v[f"{side}.great_weapon"] else 1
    dealt = (times @ dice_of(weapon, least)).highest(2 if is_first and v[f"{side}.savage"] else 1)
    dealt += DAMAGE[weapon][1] + modifier + v[f"{side}.raging"] * v[f"{side}.rage_damage"]
    if is_first:
        dealt += times @ dice_of(v[f"{side}.once_per_turn"], least) + DAMAGE[v[f"{side}.once_per_turn"]][1]
    if times == 2:
        dealt += dice_of(v[f"{side}.critical_extra"], least) + DAMAGE[v[f"{side}.critical_extra"]][1]
    dealt = dealt.clip({"zero": 0, "one": 1}[v["ruling.least_damage"]], None)
    other = "foe" if side == "you" else "you"
    return taken(v, other, v[f"{side}.damage_type"], dealt, not v[f"{side}.magical"])


def landing(
    v, side, bonus, *, close, rolled=None, advantage=False, disadvantage=False, toppled=False, touches=False
):
    """How many times the damage dice are rolled: 0 on a miss, 1 on a hit and 2 on a critical hit."""
    other = "foe" if side == "you" else "you"
    is_down, critical_from = v.prone(other) or toppled, v[f"{side}.critical_from"] or 20
    advantage = (
        advantage
        or v.unseen(side)
        or v.has(other, "restrained", *HELPLESS)
        or (is_down and (close or touches))
    )
    advantage = advantage or (v[f"{other}.outlined"] and not v.out_of_sight(other))
    disadvantage = (
        disadvantage
        or v.out_of_sight(other)
        or v.prone(side)
        or v[f"{side}.restrained"]
        or (is_down and not (close or touches))
    )
    ac = v.ac(other) + v.cover(other)
    plain = 2 if close and side == "you" and v.has(other, "paralyzed", "unconscious") else 1
    pairs = roll(v, side, "attack", bonus, rolled, advantage=advantage, disadvantage=disadvantage)
    return pairs.map(
        lambda kept, sum_: 2 if kept >= critical_from else plain * (kept != 1 and sum_ >= ac), star=True
    )


def save_damage(v, save, dc, text, harm, *, half, evasion=False):
    full = (dice_of(text) + DAMAGE[text][1]).clip(0, None)
    on_save = full // 2 if half and not evasion else ZERO
    on_failure = full // 2 if half and evasion else full
    return taken(v, "foe", harm, (save >= dc).if_else(on_save, on_failure))


def your_attacks(v, swings, *, close, hindered=False, watched=False):
    """Each swing is its bonus, its dice, and whether it is "main" or "off-hand".

    To be `watched` hinders only someone who isn't hidden.
    """
    if is_barred(v):
        return None
    is_seen = v["foe.sees_you"] and not v.unseen("you")
    hindered = hindered or v["held_by_another"]
    watched = watched or (v["foe.dodging"] and v.dodges("foe") and is_seen)
    mastery = v["you.mastery"]
    can_fall = mastery == "topple" and "prone" not in v["foe.condition_immunities"] and not v.prone("foe")
    falls = foe_save(v, "constitution") < v["you.mastery_dc"] if can_fall else Die([False])
    venom = ZERO
    if v["you.venom"] != "0":
        save = foe_save(v, "constitution")
        venom = save_damage(
            v, save, v["you.venom_dc"], v["you.venom"], v["you.venom_type"], half=v["you.venom_half"]
        )
    graze = (
        taken(
            v, "foe", v["you.damage_type"], max(0, v["you.ability"]), not v["you.magical"], may_double=False
        )
        if mastery == "graze"
        else 0
    )
    # For each state (the best landing so far, vexed, toppled): its chance, and the damage given that state.
    states = {(0, v["you.vexing"], False): {0: Fraction(1)}}
    for at, (bonus, weapon, sort) in enumerate(swings):
        after = {}
        for (best, vexed, toppled), so_far in states.items():
            is_hidden = at == 0 and v["you.hidden"]
            edges = {
                "advantage": vexed or is_hidden or (at == 0 and v["helped"]),
                "disadvantage": hindered
                or v["you.unwieldy"]
                or (watched and not is_hidden)
                or (at == 0 and v["you.sapped"]),
            }
            lands = landing(
                v, "you", bonus, close=close, rolled=None if at else v["rolled"], toppled=toppled, **edges
            )
            for times in lands:
                dealt = Die([0 if sort == "off-hand" else graze])
                if times:
                    modifier = min(0, v["you.modifier"]) if sort == "off-hand" else 0
                    is_first = not best and not v["you.once_used"]
                    dealt = hit_damage(v, "you", weapon, times, is_first=is_first, modifier=modifier)
                    dealt += venom if sort == "main" else 0
                fell = falls if times and sort != "off-hand" else Die([False])
                for amount in dealt:
                    for is_felled in fell:
                        share = (
                            lands.probability(times) * dealt.probability(amount) * fell.probability(is_felled)
                        )
                        key = (
                            max(best, times),
                            mastery == "vex" and times > 0 and amount > 0,
                            toppled or is_felled,
                        )
                        totals = after.setdefault(key, {})
                        for before, weight in so_far.items():
                            totals[before + amount] = totals.get(before + amount, 0) + weight * share
        states = after

    def share(holds):
        return sum(
            weight for key, totals in states.items() for dealt, weight in totals.items() if holds(*key, dealt)
        )

    amounts = {dealt for totals in states.values() for dealt in totals}
    found = {
        "hit": share(lambda best, *_: best > 0),
        "miss": share(lambda best, *_: best == 0),
        "critical": share(lambda best, *_: best == 2),
        "dropped": share(lambda *row: row[-1] >= v.hp("foe")),
        "damage": {
            each: weight for each in amounts if (weight := share(lambda *row, each=each: row[-1] == each))
        },
    }
    if mastery == "topple":
        found["toppled"] = share(lambda best, vexed, toppled, dealt: toppled)
    if mastery == "vex" and swings[-1][2] != "off-hand":
        found["vexed"] = share(lambda best, vexed, *_: vexed)
    return found


def swings_of(v):
    return [(v["you.attack"], v["you.damage"], "main")] * v["you.attacks"]


@model
def attack(v):
    return your_attacks(v, swings_of(v), close=v["adjacent"]) if v["in_reach"] else None


@model
def opportunity_attack(v):
    swing = v["you.attack"], v["you.damage"], "main"
    return None if v.out_of_sight("foe") else your_attacks(v, [swing], close=v["adjacent"])


@model
def ranged_attack(v):
    if v["distance"] > v["long_range"]:
        return None
    v["you.raging"] = False
    close = v["distance"] <= 5
    is_watched = close and v["foe.sees_you"] and not v.unseen("you") and not v.incapacitated("foe")
    return your_attacks(
        v,
        swings_of(v),
        close=close,
        hindered=v["distance"] > v["range"],
        watched=v["threatened"] or is_watched,
    )


@model
def two_weapon_fighting(v):
    allowed = v["in_reach"] and v["both_light"] and (v["bonus_action"] or v["you.mastery"] == "nick")
    swings = [*swings_of(v), (v["you.second_attack"], v["you.second_damage"], "off-hand")]
    return your_attacks(v, swings, close=v["adjacent"]) if allowed else None


@model
def save_for_damage(v):
    if is_barred(v):
        return None
    ability = v["save"]
    save = foe_save(v, ability, None if v["foe.save"] is None else (v["foe.save"], ""))
    evasion = v["foe.evasion"] and ability == "dexterity"
    dealt = save_damage(v, save, v["dc"], v["you.damage"], v["damage_type"], half=v["half"], evasion=evasion)
    saved = chance(save >= v["dc"])
    return {"saved": saved, "failed": 1 - saved, "dropped": chance(dealt >= v.hp("foe")), "damage": dealt}


def is_barred(v):
    return v["foe.cover"] == "total" or v["charmed_by_foe"] or v.incapacitated("you")


def dealt_by(v, times=1):
    return (times @ dice_of(v["you.damage"]) + DAMAGE[v["you.damage"]][1]).clip(0, None)


@model
def spell_attack(v):
    close, sees = v["distance"] <= 5, v["foe.sees_you"] and not v.unseen("you")
    is_crowded = close and sees and not (v["is_melee"] or v.incapacitated("foe") or v["you.hidden"])
    is_dodged = v["foe.dodging"] and v.dodges("foe") and sees and not v["you.hidden"]
    lands = landing(
        v,
        "you",
        v["bonus"],
        close=close,
        touches=v["is_melee"],
        advantage=v["you.hidden"] or v["you.vexing"],
        disadvantage=is_crowded or is_dodged or v["you.sapped"] or v["held_by_another"],
    )
    on_a_miss = taken(v, "foe", v["damage_type"], dealt_by(v)) // 2 if v["half"] else 0
    dealt = lands.map(
        lambda times: taken(v, "foe", v["damage_type"], dealt_by(v, times)) if times else on_a_miss
    )
    found = {"critical": lands.probability(2), "dropped": chance(dealt >= v.hp("foe")), "damage": dealt}
    return None if is_barred(v) else either(("hit", "miss"), chance(lands > 0)) | found


@model
def sure_damage(v):
    is_blocked = v["blockable"] and v["foe.shielded"]
    dealt = ZERO if is_blocked else taken(v, "foe", v["damage_type"], dealt_by(v))
    found = {"dropped": chance(dealt >= v.hp("foe")), "damage": dealt} | (
        {"parried": 0} if is_blocked else {}
    )
    return None if is_barred(v) else found


@model
def by_hit_points(v):
    hp, save = (
        v.hp("foe"),
        ZERO - 1000
        if v["dc"] is None
        else foe_save(v, v["save"]) - v.cover("foe") * (v["save"] == "dexterity"),
    )
    dealt = save_damage(v, save, v["dc"] or 0, v["you.damage"], v["damage_type"], half=True)
    dealt = Die([hp]) if hp <= v["kills_up_to"] else dealt.clip(None, hp - 1) if v["spares"] else dealt
    return None if is_barred(v) else {"dropped": chance(dealt >= hp), "damage": dealt}


@model
def inflict(v):
    save = ZERO - 1000 if v["no_save"] else foe_save(v, v["save"])
    given = [each for each in v["gives"] if each not in v["foe.condition_immunities"]]
    saved = chance(save >= v["dc"])
    found = either(("lands", "resisted"), 1 - saved if given or not v["gives"] else 0) | {"saved": saved}
    if v["you.damage"] != "0":
        evasion = v["foe.evasion"] and v["save"] == "dexterity"
        found["damage"] = save_damage(
            v, save, v["dc"], v["you.damage"], v["damage_type"], half=v["half"], evasion=evasion
        )
    return None if is_barred(v) else found


@model
def overwhelm(v):
    has_save = v["dc"] is not None
    save = foe_save(v, v["save"]) - v.cover("foe") * (v["save"] == "dexterity") if has_save else ZERO - 1000
    is_under = dice_of(v["up_to"]) + DAMAGE[v["up_to"]][1] >= v.hp("foe")
    saved = chance(save >= (v["dc"] or 0))
    found = {"falls": chance(is_under) * (1 - saved)} | ({"saved": saved} if has_save else {})
    if v["you.damage"] != "0":
        dealt = save_damage(v, save, v["dc"] or 0, v["you.damage"], v["damage_type"], half=False)
        found["damage"] = is_under.if_else(0, dealt)
    return None if is_barred(v) else found


@model
def potion(v):
    if v.incapacitated("you") or 0 < v["you.potions"] <= v["you.potions_drunk"]:
        return None
    return {"healed": (dice_of(v["you.potion"]) + DAMAGE[v["you.potion"]][1]).clip(0, None)}


@model
def healing(v):
    return (
        None
        if v.incapacitated("you")
        else {"healed": (dice_of(v["dice"]) + DAMAGE[v["dice"]][1]).clip(0, None)}
    )


@model
def vanish(v):
    return (
        None
        if v.incapacitated("you") or v["you.hidden"]
        else {"hit": chance(foe_landing(v, hindered=True) > 0)}
    )


def either(names, first):
    return dict(zip(names, (first, 1 - first), strict=True))


def contest(v, success):
    if v.size_lead() < -1 or not v["in_reach"] or is_barred(v):
        return None
    if v.is_new:
        wins = min(chance(foe_save(v, each) < v["you.unarmed_dc"]) for each in ("strength", "dexterity"))
        return either((success, "resisted"), wins)
    yours = total(v, "you", "check", v["you.athletics"], v["rolled"])
    skills = [total(v, "foe", "check", v[f"foe.{each}"]) for each in ("athletics", "acrobatics")]
    if v.incapacitated("foe") and v["ruling.helpless_target"] == "no_roll":
        wins = 1
    elif v["ruling.skill_choice"] == "before":
        unseen = total(v, "you", "check", v["you.athletics"])
        wins = chance(yours > min(skills, key=lambda skill: (chance(unseen > skill), -skill.mean())))
    else:
        wins = sum(yours.probability(t) * min(chance(skill < t) for skill in skills) for t in yours)
    return either((success, "resisted"), wins)


@model
def grapple(v):
    return (
        contest(v, "grappled") if v["free_hand"] and "grappled" not in v["foe.condition_immunities"] else None
    )


@model
def shove(v):
    return contest(v, "shoved")


@model
def escape(v):
    if v.incapacitated("you") or v.incapacitated("foe"):
        return None
    known = [Die([each]) for each in (v["rolled"], v["rolled_acrobatics"]) if each is not None]
    skills = known or [total(v, "you", "check", v[f"you.{each}"]) for each in ("athletics", "acrobatics")]
    dc = v["foe.escape_dc"] or (v.is_new and v["foe.unarmed_dc"])
    to_beat = dc - 1 if dc else total(v, "foe", "check", v["foe.athletics"])
    return either(("free", "held"), max(chance(skill > to_beat) for skill in skills))


@model
def hide(v):
    if v.incapacitated("you") or (v["seen"] and not v.unseen("you")):
        return None
    stealth = total(v, "you", "check", v["you.stealth"], v["rolled"])
    if v.is_new:
        hidden = {each: ways for each, ways in stealth.items() if each >= 15}
        return either(("hidden", "noticed"), chance(stealth >= 15)) | (
            {"find_dc": Die(hidden)} if hidden else {}
        )
    perception = total(v, "foe", "check", v["foe.perception"])
    if v["passive"]:
        perception = (
            10 + added(v, "foe", v["foe.perception"]) + 5 * edge(v, "foe", "check", v["foe.perception"][1])
        )
    tie = v["ruling.passive_tie" if v["passive"] else "ruling.search_tie"]
    hidden = chance(stealth >= perception if tie == "hidden" else stealth > perception)
    return either(("hidden", "noticed"), 1 if v.has("foe", "unconscious", "petrified") else hidden)


def simple_check(v, names, bonus, dc):
    return None if v.incapacitated("you") else either(names, chance(total(v, "you", "check", bonus) >= dc))


@model
def search(v):
    loses_ties = v["for_a_creature"] and v["ruling.search_tie"] == "hidden"
    dc = 1000 if v["you.blinded"] and v["by_sight"] else v["search_dc"] + bool(loses_ties)
    return simple_check(v, ("found", "missed"), v["you.perception"], dc)


@model
def stabilize(v):
    return simple_check(v, ("stable", "dying"), v["you.medicine"], 10)


@model
def influence(v):
    return simple_check(v, ("swayed", "unmoved"), v["social"], max(15, v["wits"]))


@model
def help(v):
    def hits(helped):
        pairs = roll(v, "ally", "attack", v["ally_attack"], advantage=helped)
        return chance(
            pairs.map(lambda kept, sum_: kept == 20 or (kept != 1 and sum_ >= v.ac("foe")), star=True)
        )

    return (
        None if v.incapacitated("you") else either(("hit", "miss"), hits(True)) | {"hit_without": hits(False)}
    )


@model
def concentration(v):
    if v.incapacitated("you"):
        return None
    wound = dice_of(v["foe.damage"]) + DAMAGE[v["foe.damage"]][1] if v["taken"] is None else Die([v["taken"]])
    dc = wound.map(lambda each: -1000 if each <= 0 else min(30 if v.is_new else 1000, max(10, each // 2)))
    return either(("kept", "lost"), chance(total(v, "you", "save", v["you.constitution"]) >= dc))


@model
def death_saves(v):
    def turn(state, save):
        (passed, failed), (kept, sum_) = state, save
        if max(state) >= 3:
            return state
        if kept == 20:
            return 9, 0
        return (
            (passed, failed + 2)
            if kept == 1
            else (passed + 1, failed)
            if sum_ >= 10
            else (passed, failed + 1)
        )

    end = Die([(v["successes"], v["failures"])])
    for _ in range(5):
        end = icepool.map(turn, end, roll(v, "you", "save", v["aid"]), star=False)
    passed, failed = end.marginals[0], end.marginals[1]
    return {"awake": passed.probability(9), "stable": passed.probability(3), "dead": chance(failed >= 3)}


def foe_landing(v, hindered=False):
    edges = {"advantage": v["foe.hidden"], "disadvantage": hindered or v["foe.sapped"]}
    return landing(v, "foe", v["foe.attack"], close=v["adjacent"], **edges)


@model
def dodge(v):
    def saves(dodging):
        save = total(
            v,
            "you",
            "save",
            v["you.dexterity"],
            advantage=dodging or v["you.hasted"],
            disadvantage=v["you.restrained"],
        )
        return 0 if v.has("you", *HELPLESS) else chance(save + v.cover("you") >= v["save_dc"])

    is_seen = v["attacker_visible"] and not v.out_of_sight("foe")
    return either(("hit", "miss"), chance(foe_landing(v, v.dodges("you") and is_seen) > 0)) | {
        "hit_without": chance(foe_landing(v) > 0),
        "saved": saves(v.dodges("you")),
        "saved_without": saves(False),
    }


@model
def disengage(v):
    if v.incapacitated("you"):
        return None
    foes, lands = 0 if v.out_of_sight("you") or v.incapacitated("foe") else v["foes"], foe_landing(v)
    saves = total(v, "you", "save", v["you.constitution"]) >= v["foe.venom_dc"]
    full = (dice_of(v["foe.venom"]) + DAMAGE[v["foe.venom"]][1]).clip(0, None)
    venom = taken(v, "you", v["foe.venom_type"], saves.if_else(full // 2 if v["foe.venom_half"] else 0, full))
    one = lands.map(
        lambda times: hit_damage(v, "foe", v["foe.damage"], times, is_first=True) + venom if times else 0
    )
    hits, dealt = foes @ lands.clip(0, 1), foes @ one
    found = {"dropped_without": chance(dealt >= v.hp("you")), "damage_spared": dealt, "hits_spared": hits}
    return found | either(("hit_without", "miss_without"), chance(hits > 0))


@model
def dash(v):
    is_slowed = v["dragging"] and v.size_lead() <= 1 and not (v.is_new and v["foe.size"] == "tiny")
    slowed = v.speed() if v.is_new else v.speed() // 2 * 2
    return None if v.incapacitated("you") else {"movement": Die([slowed if is_slowed else 2 * v.speed()])}


@model
def move(v):
    crawls = v.prone("you") and v["stays_down"]
    left = v.speed() - (v.speed() // 2 if v.prone("you") and not crawls else 0)
    return {"movement": Die([left // (1 + v["difficult"] + crawls)])}
