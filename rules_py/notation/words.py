"""The only words that may stand bare beside dice. Any other word might change the roll, and is refused."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


DAMAGE_TYPES = _words(
    "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder "
    "bleed blunt electric electricity elemental energy frost healing holy ice mental physical shock sonic "
    "spirit unholy vitality void magic magical nonmagical silvered adamantine"
)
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
FILLER = _words(
    "damage dmg hit to of attack melee ranged weapon spell roll check save saving throw bonus hp point points"
)
LABELS = DAMAGE_TYPES | SKILLS | ABILITIES
HARMLESS = LABELS | FILLER
#: Weapons and spells. These also stand for dice that the text may not give, so they may only precede a roll.
NAMES = _words(
    "axe battleaxe blowgun bow club crossbow dagger dart flail glaive greataxe greatclub greatsword halberd "
    "hammer handaxe javelin knife lance longbow longsword mace maul morningstar pick pike quarterstaff "
    "rapier scimitar shortbow shortsword sickle sling spear staff sword trident warhammer whip "
    "bite claw claws fist gore slam sting tail talons unarmed strike heavy light long short great war "
    "arrow blast bolt burning eldritch fireball firebolt flame guiding hands ray sacred sneak divine smite"
)

ADVANTAGE = _words("adv advantage")
DISADVANTAGE = _words("dis disadv disadvantage")
EDGES = ADVANTAGE | DISADVANTAGE
HALVED = _words("half halved")
#: "Plus an extra 1d6".
AFTER_PLUS = ("a", "an", "extra", "additional", "another")

_CRITICAL = "Type the dice of an ordinary hit, or write out all the dice that are rolled."
_REROLL = "Tools differ on how often this rerolls. Write ro1 or ro<=2 to reroll once."
_DECIMAL = "Only whole numbers work, with no separators. Write /2 to halve."
#: What to say about things that people often type and that are refused.
ADVICE = {
    **dict.fromkeys(("!", "e", "explode", "exploding"), "Exploding dice have no highest total to list."),
    **dict.fromkeys(("crit", "critical"), _CRITICAL),
    **dict.fromkeys(("r", "rr"), _REROLL),
    **dict.fromkeys((".", ",", "½"), _DECIMAL),
    **dict.fromkeys(("per", "twice", "each"), "Write out all the dice that are rolled."),
    **dict.fromkeys(("min", "minimum"), "A minimum goes straight after its dice, as in 2d6min3."),
    **dict.fromkeys(ABILITIES | EXTRA_DICE, "Type the number or the dice that it stands for."),
    "or": "Type just one of the choices.",
}
