"""The words that may stand beside dice, and those that would change the roll."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


DAMAGE_TYPES = _words(
    "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder "
    "bleed blunt electric electricity elemental energy frost healing holy ice mental physical shock sonic "
    "spirit unholy vitality void magic magical nonmagical silvered adamantine"
)
#: These say more about damage of some other type, as in "magical slashing".
QUALITIES = _words("magic magical nonmagical silvered adamantine")
SKILLS = _words(
    "acrobatics animal handling arcana athletics deception history insight intimidation investigation "
    "medicine nature perception performance persuasion religion sleight hand stealth survival initiative "
    "crafting diplomacy occultism society thievery fortitude reflex will overpower destruction defend defense"
)
#: These also stand for a number on a character sheet, which the text does not give.
ABILITIES = _words(
    "strength dexterity constitution intelligence wisdom charisma str dex con int wis cha "
    "proficiency prof pb mod modifier"
)
#: These name extra dice, so they are labels only straight after dice that were added to something.
EXTRA_DICE = _words("bless bane guidance bardic inspiration sneak divine smite hex superiority")
#: The name of extra dice that a rule allows only once in a turn.
ONCE_A_TURN = r"(?i)sneak(?: attack)?"
FILLER = _words(
    "damage dmg hit to of attack melee ranged weapon spell roll check save saving throw bonus hp point points"
)
LABELS = DAMAGE_TYPES | SKILLS | ABILITIES
HARMLESS = LABELS | FILLER
ADVANTAGE = _words("adv advantage")
DISADVANTAGE = _words("dis disadv disadvantage")
EDGES = ADVANTAGE | DISADVANTAGE
HALVED = _words("half halved")
#: "Plus an extra 1d6".
AFTER_PLUS = ("a", "an", "extra", "additional", "another")

_CRITICAL = "Type the dice of an ordinary hit, or write out all the dice that are rolled."
_DECIMAL = "Only whole numbers work, with no separators. Write /2 to halve."
#: What to say about things that people often type and that are refused.
ADVICE = {
    **dict.fromkeys(
        ("!", "e", "explode", "exploding"), "Put ! straight after the dice that explode, as in 1d6!."
    ),
    **dict.fromkeys(("crit", "critical"), _CRITICAL),
    **dict.fromkeys((".", ",", "½"), _DECIMAL),
    **dict.fromkeys(("per", "twice", "each"), "Write out all the dice that are rolled."),
    **dict.fromkeys(("min", "minimum"), "For each die, type 2d6min3. For the total, type max(2d6, 3)."),
    **dict.fromkeys(
        ("<", "<=", ">", ">=", "=", "vs", "dc"), "Type only the roll here, and not the number to reach."
    ),
    **dict.fromkeys(ABILITIES | EXTRA_DICE, "Type the number or the dice that it stands for."),
    "or": "Type just one of the choices.",
}
_CHANGING = (
    "adv(?:antaged?)?|dis(?:adv(?:antaged?)?)?|hal(?:f|ved)|doubled?|tripled?|twice|thrice|crit(?:ical)?s?|"
    "max(?:imi[sz]ed|imum)?|min(?:imum|us)?|plus|less|times|per|each|once|only|if|when|vs|versus|against|"
    "re-?rolls?|explod(?:e|es|ing)|drop|keep|highest|lowest|best|worst|bane|successes|average|"
    "two|three|four|five|six|seven|eight|nine|ten"
)


def changes_the_roll(words: str) -> bool:
    """Whether a name, a label or a comment says something that the dice beside it don't."""
    return bool(
        re.search(rf"(?<![a-z])[dwx] ?[0-9%]|[-+*/] ?[0-9]|(?<![a-z])(?:{_CHANGING})(?![a-z])", words)
    )
