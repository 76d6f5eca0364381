"""What has no weight in a fight: on a level, lit, dry floor, with no surprise, hiding or retreat."""

import re

from .wording import CONDITION

#: With one of these a sentence may bear on a fight, whatever else it says.
_WEIGHTY = re.compile(
    rf"\bdamage\b|\bsaves?\b|\bd\d|\dd\d|\b(?<!opportunity )attacks?\b|\bac\b|\bhp\b|\b{CONDITION}\b"
    r"|\bcasts?\b|\bresistance|\bstun|\bparalyz"
    r"|\bimmun(?!e to (?:scrying|any (?:spell or )?effect that would (?:sense|alter)))"
    r"|\b(?:hits?|miss(?:es)?|kill\w*|slays?|dodge|heals?|exhaustion|initiative|concentrat\w+)\b"
    r"|\b(?:makes?|takes?) (?:an|one) opportunity|\b(?:two|three|extra|additional|another) (?:turn|action)"
    r"|\bcan't (?:act|take|use)\b|\bknows [a-z ]*\bspells?\b|^(?!self senses magic).*\bat will\b|\d/day\b"
)
#: The subjects of sentences that are harmless, unless they have a weighty word.
_HARMLESS = re.compile(
    "|".join(
        [
            # Senses, speech and light.
            r"\((?:perception|stealth|insight|investigation)\)|darkvision|blindsight|telepath"
            r"|pinpoint|senses magic",
            r"\b(?:knows|learns|recall|mimic|communicate|divination|scrying|thoughts|quarry|imitations)\b",
            r"indistinguishable|sheds bright light|alter the radius|extinguish|can see \d+ ft into"
            r"|same senses",
            r"detect magic spell but|emits a shriek|proficiency in one skill|intentions",
            # Getting about.
            r"\bbreathe?\b|\b(?:climb|burrow|jumps?|squeezing|webbing|webs|carrying capacity|teleports?)\b",
            r"difficult terrain|opportunity attack|ethereal plane|extra movement|moves through|move through",
            r"(?:enter|occupy) (?:an?|another) [a-z ']+ space|\b(?:dash|disengage|hide)\b.* actions?\b",
            r"^self (?:can )?(?:then )?(?:moves?|fly|swims) up to (?:half )?its (?:\w+ )?speed$",
            r"pulls (?:each|one) creature|stealth bonus|^self swims up to|transmit simple messages"
            r"|don't even need to be on",
            # Its body and its gear.
            r"alter its form|can't shape-shift|\bawake\b|wear or carry|wears or carries|eat through"
            r"|regrow when",
            r"^self has [\w-]+ tail spikes$|body disintegrates|flammable objects|can't enter a residence",
            r"^self has (?:the following|these) (?:flaws|weaknesses):$|affects other aspects"
            r"|reaction on every turn",
        ]
    )
)
#: Sentences that are harmless, weighty words and all.
_MOOT = re.compile(
    "|".join(
        [
            r"\(included in the attacks?\)$",
            r"^(?:\w+: )?while in (?:sunlight|dim light or darkness),",
            r"(?:starts|ends) its turn (?:in sunlight|in running water|inside an object)$",
            r"^(?:failure or success: )?being underwater doesn't grant|water splashed on it",
            r"^self can't use its blindsight while[a-z ]+$"
            r"|^self deals double damage to objects(?: and structures)?$",
            r"^if (?:self surprises|the target is surprised)|against a surprised creature is a critical hit$",
            r"^[^,]*(?:is|be) surprised(?: by self)?$|against any creature it has surprised$",
            r"antimagic field$|^if targeted by dispel magic",
            r"against (?:effects that turn|any effect that turns) undead$|driven into (?:self's|its) heart",
            r"^self can grant resistance to \w+ damage to (?:a rider|anyone riding)",
            r"^if a rock or similar object is hurled|(?:has|with) 0 hp\b.* alive$",
            r"^self is related to a type of dragon"
            r"|^if self takes cold damage,[a-z ;]* speed [a-z ]+ \d+ ft until[a-z ]+$",
            r"^self pulls (?:each|one) creature[\w ']* up to \d+ ft straight toward it(?:self)?$",
            r"^self has (?:the following|these) (?:flaws|weaknesses): forbiddance",
            r"^self ignores difficult terrain, and magical effects can't|^self continues to shriek"
            r"|^self ignores the range restriction on its telepathy",
            r"^it can spend 5 ft of movement to escape from nonmagical",
        ]
    )
)
#: Starts of entries that are harmless as a whole.
_MOOT_ENTRY = re.compile(
    "|".join(
        [
            r"^(?:while underwater|while on the ethereal plane),|(?:if|while) it is underwater$",
            r"with a magical illusion that makes",
            r"^(?:if|a)\b.*\b(?:dies|destroyed)\b.*(?:new body|returns to life|revives|back to life|reforms)",
            r"has been dead for|within 5 ft (?:of it )?that has 0 hp\b",
            r"same senses as a whole|reads the surface thoughts",
            r"^self (?:magically )?enters the ethereal plane|current emotional state"
            r"|^if self drops to 0 hp outside its",
            r"^when it drops to 0 hp outside its resting|^self can have up to \w+ tendrils"
            r"|^self has a magic rope$",
            r"^self (?:takes up|fills) its entire space|^even when self is in plain sight",
            r"that (?:she|he|it) must craft for",
            r"^self touches a nonmagical metal object.* isn't being worn",
            r"^self has a soul bag$",
            r"^once on her turn, self can use 10 ft of her movement to step magically into one living tree",
            # These answer a spell, and a creature's own spells are named as left out.
            r"^(?:any time|if) self is targeted by a magic missile",
        ]
    )
)
_NEW_SHAPE = re.compile(r"\b(?:polymorphs?|shape-shifts?) (?:into|to resemble)\b")
_ONLY_LEARNS = re.compile(r"\w+ save: dc [^.]*\. failure: self knows the target's [a-z ]+")
_ON_LAND = re.compile(r"\bon (?:dry )?land\b|\bout of (?:the )?water\b")
#: What follows a hit or a save, and acts only after the fight or on what isn't in it.
_AFTERMATH = re.compile(
    "|".join(
        [
            r"^(?:after 1 minute|every 24 hours|subsequent failures:|no more than once every|if (?:a"
            r"|self) .*slain)",
            r"^the disease (?:has no effect for 1 minute|is cured)"
            r"|^when the creature is outside a body of water",
            r"^(?:the|this|otherwise, the) (?:reduction|curse|poison|petrification)\b[a-z' ]* lasts until",
            r"(?:disease|curse) reduces (?:its|the target's) hp maximum to 0|as a result of this disease",
            r"^until the disease is cured, the target can't regain hp except by magic",
            r"^the target dies if this (?:effect|attack) reduces its hp maximum",
            r"^(?:if )?a (?:non-evil )?humanoid (?:slain|dies|is slain)"
            r"|^self can have no more than \w+ \w+ under its",
            r"gains no benefit from finishing (?:a )?short|^the magical curse takes effect whenever",
            r"^if the target is (?:killed by this damage|a flammable object)|^its body is then absorbed",
            r"^(?:the explosion ignites )?flammable objects|^the aging effect|the target also ages",
            r"^(?:another|any|a) creature (?:within 5 ft of self )?can (?:use|take) an action to"
            r" (?:shake|stanch)",
            r"^the wound (?:also )?closes|holy water on the target"
            r"|^the webbing (?:has ac|can also be attacked)",
            r"^as an action, a creature within 5 ft of self can pull",
            r"^a creature within 5 ft of self can pull|^the effect ends if the webbing"
            r"|^an engulfed creature can try",
            r"^the tentacle can be damaged|^damaging the tentacle|^ability checks made to escape this",
            r"^if self dies, (?:a|any|the) swallowed|^(?:when|if) self moves, the \w+ \w+ moves with it",
            r"^if (?:a thrown target strikes|the target is thrown at)|avert(?:s)? its eyes"
            r"|^if (?:it|the creature) looks at",
            r"^if self sees (?:its reflection|itself reflected)|magically returns to self's hand",
            r"^failure or success: (?:if self dies outside|self gains the target's memories)",
            r"^a humanoid reduced to 0 hp by this damage and then buried rises",
            r"^the (?:spores|gas) spreads? around corners|^in addition, the touch removes all diseases",
            r"^success: (?:self|the chain) disappears$",
            r"^if the save is successful, the target is pushed out of"
            r"|^if no unoccupied space is within range",
            r"^on a successful save, the creature can choose to be pushed"
            r"|^a creature that chooses not to be pushed",
            r"^an engulfed target can try|^on a success(?:ful check)?, the \w+ escapes"
            r"|^self can move through the spaces",
            r"^if there is no unoccupied space|^nonmagical ammunition[a-z ]* is destroyed"
            r"|^the penalty can be removed",
            r"^(?:the )?armor (?:is destroyed if|reduced to an ac of 10)|^the weapon is destroyed if"
            r"|^if its penalty drops",
            r"^if the object (?:isn't being worn or carried|touched is a held metal weapon)"
            r"|\bself can eat through",
        ]
    )
)


def is_weightless(sentence: str) -> bool:
    return bool(_MOOT.search(sentence) or (_HARMLESS.search(sentence) and not _WEIGHTY.search(sentence)))


def is_moot_entry(sentences: list[str]) -> bool:
    first, weighty = "".join(sentences[:1]), [each for each in sentences[1:] if _WEIGHTY.search(each)]
    if _NEW_SHAPE.search(first):  # unless the new shape has numbers of its own
        return not any(re.search(r"\d", each) for each in weighty)
    if _ONLY_LEARNS.fullmatch(". ".join(sentences)):
        return True
    if _MOOT_ENTRY.search(first):
        return not any(map(_ON_LAND.search, weighty))
    return all(map(is_weightless, sentences))


def is_aftermath(sentence: str) -> bool:
    return bool(_AFTERMATH.search(sentence) or _MOOT.search(sentence))
