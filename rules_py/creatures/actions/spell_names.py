"""Spells by name: how one is written, and which have no weight in a fight."""

import re

_SMALL_WORDS = {"and", "from", "of", "the", "to", "via", "with", "without"}
_WEIGHTLESS = {
    "senses and lore": (
        "arcane eye, augury, clairvoyance, commune, commune with nature, comprehend languages, "
        "contact other plane, detect evil and good, detect magic, detect poison and disease, "
        "detect thoughts, divination, find the path, find traps, identify, legend lore, "
        "locate animals or plants, locate creature, locate object, nondetection, scrying, true seeing"
    ),
    "speech": (
        "animal messenger, dream, message, sending, speak with animals, speak with dead, speak with plants, "
        "tongues, zone of truth"
    ),
    "light and small tricks": (
        "dancing lights, druidcraft, elementalism, light, mage hand, mending, prestidigitation, thaumaturgy"
    ),
    "travel and escape": (
        "dimension door, etherealness, feather fall, fly, gaseous form, jump, levitate, longstrider, "
        "misty step, pass without trace, spider climb, teleport, teleportation circle, tree stride, "
        "water breathing, water walk, wind walk, word of recall"
    ),
    "disguise and other shapes": (
        "alter self, disguise self, major image, minor illusion, project image, seeming, shapechange, "
        "silent image"
    ),
    "too slow to cast": (
        "animate dead, control weather, create undead, creation, geas, heroes' feast, raise dead, "
        "resurrection"
    ),
    "for afterward": (
        "create food and water, goodberry, greater restoration, purify food and drink, remove curse, "
        "spare the dying"
    ),
    "not against humanoids, or on dry ground": "animal friendship, control water, dispel evil and good",
}
_NAMES = {name for names in _WEIGHTLESS.values() for name in names.split(", ")}
#: In the older books it can also banish a foe.
_PLANE_SHIFT = "plane shift"


def is_weightless_spell(name: str, *, only_on_the_willing: bool) -> bool:
    return name in _NAMES or (name == _PLANE_SHIFT and only_on_the_willing)


def titled(name: str) -> str:
    """Cone of Cold, from the plain form."""
    return re.sub(r"[a-z']+", lambda word: word[0] if word[0] in _SMALL_WORDS else word[0].capitalize(), name)
