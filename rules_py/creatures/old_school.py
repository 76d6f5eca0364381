"""Reads a stat block of one line: "Goblin: AC 6 [13], HD 1-1 (3hp), Att 1 x spear (1d6), THAC0 19 [0]"."""

import re

from .facts import Deed, StatBlock, Weapon, signed

_LABEL = re.compile(
    r"(?i)(?<!\w)(?P<label>a?ac|armou?r class|hd|hit dice|hp|hit points|thac0|thaco|ab|bab|attack bonus"
    r"|to[ -]hit|#? ?at[tk]?|(?:no\. of )?attacks?|damage|dmg|dam|mv|move(?:ment)?|speed|sv|saves?|ml|morale"
    r"|al|alignment|xp|na|tt|lv|cl|special|sa|sd|sz|size|init|act|sp)\b[:= ]*(?=[^\s,;.])"
    r"|(?<=[,;] )(?P<letter>[SDCIW]|Ch) (?=[+-]?\d)"
)
_DICE = r"\d*d\d+(?: ?\+ ?\d+d\d+)*(?: ?[+-] ?\d+(?!\w))?"
#: It looks like the label of an attack, and isn't one.
_SNEAK_ATTACK = rf"(?i)\bsneak attack[: (+]*{_DICE}\)?"
_RANGE = r"(?<![\w+-])(\d+)-(\d+)(?![\w-])"
_USUAL_DICE = (2, 3, 4, 6, 8, 10, 12, 20)
#: An AC below this, with no other in brackets, may well count downward.
_LEAST_ASCENDING = 10


def read_old_school(block: StatBlock, line: str) -> None:
    block.left_out += re.findall(_SNEAK_ATTACK, line)
    line = re.sub(_SNEAK_ATTACK, "", line)
    labels = list(_LABEL.finditer(line))
    ends = [*[each.start() for each in labels[1:]], len(line)]
    fields: dict[str, str] = {}
    for label, end in zip(labels, ends, strict=True):
        fields.setdefault(
            (label["label"] or label["letter"]).lower().strip("# "), line[label.end() : end].strip(" ,;.")
        )

    def field(*names: str) -> str:
        return next((fields[name] for name in names if name in fields), "")

    thac0 = field("thac0", "thaco")
    _add_ac(
        block,
        field("aac", "ac", "armor class", "armour class"),
        counts_down=bool(thac0) and "aac" not in fields,
    )
    hp = re.search(r"(?i)\b(?:hp|hit points)[:= ]*(\d+)\b(?!d)", line) or re.search(
        r"(?i)\b(?<!-)(\d+) ?hp\b", line
    )
    if hp:
        block.facts["hp"] = hp[1]
        if most := re.match(r" ?/ ?(\d+)", line[hp.end() :]):
            block.left_out.append(f"A maximum of {most[1]} hit points")
    elif dice := field("hd", "hit dice"):
        block.left_out.append(f"HD {dice}: roll its hit points, and enter them")
    bonus = (
        re.search(r"\[([+-]?\d+)\]", thac0)
        or re.match(r"([+-]?\d+)\b(?!d)", field("ab", "bab", "attack bonus", "to hit", "to-hit"))
        or re.search(r"(?i)([+-]\d+) to hit", line)
    )
    if thac0 and not bonus:
        block.left_out.append(f"THAC0 {thac0}: enter its attack bonus")
    attacks = field("att", "atk", "at", "attack", "attacks", "no. of attacks")
    damage = field("damage", "dmg", "dam") or (field("d") if re.match(r"\d+[d-]", field("d")) else "")
    if not attacks and not damage:
        # With no label, as in "bite +2 (1d6)", an attack is known by its dice.
        pieces = _outside_brackets("[,;] ", line)[1:]
        attacks = ", ".join(each for each in pieces if re.search(_DICE, each) and not _LABEL.match(each))
    _add_attacks(block, attacks, damage, signed(bonus[1]) if bonus else "", _action_dice(block, field("act")))
    block.left_out += [
        fields[name] for name in ("special", "sa", "sd", "sp") if fields.get(name, "none").lower() != "none"
    ]


def _action_dice(block: StatBlock, text: str) -> int:
    """Some games give a d20 for each attack of a turn: "Act 2d20"."""
    found = re.fullmatch(r"(\d\d?)d20", text)
    if text and not found:
        block.left_out.append(f"Act {text}")
    return int(found[1]) if found else 0


def _add_ac(block: StatBlock, text: str, *, counts_down: bool) -> None:
    if both := re.match(r"(-?\d+) ?[\[(/](-?\d+)\b", text):
        first, second = int(both[1]), int(both[2])
        # The two ways of counting add up to 19 or 20. Any other pair is two ACs.
        if first + second in (19, 20):
            block.facts["ac"] = str(second if "[" in both[0] or counts_down else max(first, second))
            return
    if not (one := re.match(r"-?\d+", text)):
        return
    if counts_down or int(one[0]) < _LEAST_ASCENDING:
        block.left_out.append(f"AC {one[0]}, which may count downward: enter the ascending AC")
    else:
        block.facts["ac"] = one[0]


def _as_dice(span: re.Match[str]) -> str:
    """The oldest books give damage as a range: 2-8 for 2d4, and 2-7 for 1d6+1."""
    low, high = int(span[1]), int(span[2])
    if low and high % low == 0 and high // low in _USUAL_DICE[2 if low > 1 else 0 :]:
        return f"{low}d{high // low}"
    return f"1d{high - low + 1}+{low - 1}" if low and high - low + 1 in _USUAL_DICE else span[0]


def _outside_brackets(separator: str, text: str) -> list[str]:
    return re.split(rf"(?:{separator})(?![^()]*\))", text)


def _add_turn(block: StatBlock, turn: list[tuple[Weapon, int]]) -> None:
    """Attacks that are all alike need only the creature's own numbers."""
    lines = block.add_turn(turn)
    if len({(weapon.bonus, weapon.damage) for weapon in lines}) < 2:
        return
    names: dict[Weapon, str] = {}
    for weapon, line in lines.items():
        name = weapon.name.replace(",", "")
        names[weapon] = f"{name} {len(names) + 1}" if not name or name in names.values() else name
        facts = {fact: text for fact, text in (("attack", weapon.bonus), ("damage", weapon.damage)) if text}
        block.deeds.append(Deed(names[weapon], "melee", facts, (line,), is_main=len(names) == 1))
    block.add_multiattack("Multiattack", [(names[weapon], times) for weapon, times in turn])


def _add_attacks(block: StatBlock, attacks: str, damage: str, usual_bonus: str, actions: int) -> None:
    attacks, damage = (re.sub(_RANGE, _as_dice, each) for each in (attacks, damage))
    rolls = re.findall(_DICE, re.split(r" or ", damage)[0])
    for at, option in enumerate(_outside_brackets(" or ", attacks)):
        parts = _outside_brackets(r"[,;/] ?| and |(?<=\)) ?\+ ", option.strip(" []"))
        turn = [_attack(part, usual_bonus) for part in parts if part.strip()] or [_attack("", usual_bonus)]
        if at == 0 and rolls and not any(weapon.damage for weapon, _ in turn):
            turn = _with_damage(turn, rolls)
        block.attacks += dict.fromkeys(weapon for weapon, _ in turn if weapon.damage or weapon.bonus)
        if at == 0:
            made = [each for each in turn if each[0].damage] or [each for each in turn[:1] if each[0].bonus]
            if actions and len(made) == 1:
                made = [(made[0][0], actions)]
            elif actions and made and actions != sum(times for _, times in made):
                block.left_out.append(f"Act {actions}d20: it makes the attacks as they are listed")
            _add_turn(block, made)
        block.left_out += [weapon.name for weapon, _ in turn if option and (at or not weapon.damage)]
        block.left_out += (
            re.findall(rf"\({_DICE} ?(?:\+|plus|and) ([a-z][a-z ]*)\)", option) if at == 0 else []
        )


def _attack(text: str, usual_bonus: str) -> tuple[Weapon, int]:
    dice = re.search(_DICE, text)
    rest = text.replace(dice[0], "", 1) if dice else text
    times, bonus = re.match(r"\s*(\d+) ?x?(?![\d'])|.*\bx ?(\d)\b", rest), re.search(r"[+-]\d+", rest)
    name = " ".join(re.findall(r"[^\W\d]{2,}", re.sub(r"\(.*?\)|to hit|\bmelee\b", "", rest))).capitalize()
    weapon = Weapon(
        name or "Attack", bonus[0] if bonus else usual_bonus, dice[0].replace(" ", "") if dice else ""
    )
    return weapon, int(times[1] or times[2]) if times else 1


def _with_damage(turn: list[tuple[Weapon, int]], rolls: list[str]) -> list[tuple[Weapon, int]]:
    """Damage that is listed apart has one roll for each sort of attack, or one for each attack."""
    rolls = [each.replace(" ", "") for each in rolls]
    if len(rolls) != len(turn) and len(rolls) > 1:
        turn = [(weapon, 1) for weapon, times in turn for _ in range(min(times, len(rolls)))]
    rolls += rolls[-1:] * (len(turn) - len(rolls))
    return [(weapon._replace(damage=roll), times) for (weapon, times), roll in zip(turn, rolls, strict=False)]
