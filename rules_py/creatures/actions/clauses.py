"""The clauses of a hit or a saving throw, in the plain form. The first that fits is taken."""

import re

from . import effect as does
from .effect import Handler
from .wording import ABILITY, AGAIN, CONDITION, DAMAGE, DICE, NUMBER, SIZE, count

#: Words that only say how a thing looks.
_COLOR_WORD = (
    rf",? (?!(?:damage|save|advantage|disadvantage|within|line|must|each|twice|{CONDITION}"
    r"|and (?:self|it|can|then|(?!spreads)\w+s))\b)[a-z'-]+"
)
_COLOR = f"(?:{_COLOR_WORD})*"
_TURNS = r"at the (?:start|end) of each of (?:its|self's|the target's) turns"
_SAVE_CLAUSES = (
    rf"must (?:then )?(?:succeed on|make(?: on)?) an? dc (?P<dc>\d+) (?P<save>{ABILITY}) save"
    r"(?: against (?:this magic|disease|being magically petrified))?(?: or\b)?",
    rf"(?:force (?:the creature|it) to make) an? dc (?P<dc>\d+) (?P<save>{ABILITY}) save",
    r"must succeed on a dc (?P<dc>\d+) (?P<save>strength) or dexterity save \(target's choice\) or",
    rf"(?P<save>{ABILITY}) save ?: ?dc (?P<dc>\d+)",
)
_CLAUSES: list[tuple[str, Handler]] = [
    # Saves.
    *[(each, does.save) for each in _SAVE_CLAUSES],
    (r"(?:first |second )?failure(?: by 5 or more)?:|on a fail(?:ed save|ure)(?=,)", does.failure),
    (r"if the (?:save fails|target fails the save) by 5 or more", does.failure),
    (r"if its save result is (\d+) or lower", does.low_result),
    (
        r"(?:on a failed save,? )?or half as much damage on a successful one"
        r"|success: half damage(?: only|, and the target is pushed 5 ft[a-z ]+$)?",
        does.sets(half="true"),
    ),
    (
        r"(?:on a success(?:ful save)?|if the save is successful), (?:it|(?:the|a) \w+) takes (?:only )?half"
        r" (?:as much|the \w*?) ?damage"
        r"(?:,? (?:and )?isn't [a-z ]+)?(?:, and is pushed 5 ft out of [a-z' ]+)?$",
        does.sets(half="true"),
    ),
    (
        r"(?:if (?:a|the) \w+'s save is successful) or the effect ends for it.* is immune to .* 24 hours$",
        does.sets(once="true", only_once="true"),
    ),
    (
        r"(?:if a \w+'s save is successful|on a successful save|success:|a target that succe).* is"
        r" immune to .* 24 hours$",
        does.sets(once="true"),
    ),
    # When it is used.
    (r"when self dies, it explodes|self explodes when it dies", does.aims(at="dropping")),
    (
        r"(?:(?:any|each|if a|when a) (?:creature|enemy|humanoid|beast or humanoid))"
        r"(?: hostile to self| other than [a-z ]+?| that can see self's eyes)?(?: that)? starts its turn",
        does.aims(at="enemy_turn_start"),
    ),
    (
        r"a creature that (?:touches self or hits it|hits self) with a melee attack(?: roll)?",
        does.aims(at="being_hit", range="5"),
    ),
    (
        r"the first time it enters a creature's space on a turn",
        does.aims(cost="free", area="space", range="5"),
    ),
    (
        r"at the (start|end) of each of (?:its|self's|the target's) turns(?=,)(?!, the target repeats)",
        does.timing,
    ),
    (
        rf"(?:failure or success: )?{AGAIN}",
        does.aims(recharge="1"),
    ),
    # A charge.
    (
        r"if self moves at least \d+ ft straight toward a \w+ and then hits it with (?:an?|its)"
        r" ([a-z ]+?)(?: attack)? on the same turn",
        does.notes(charge=r"\1"),
    ),
    (
        r"self moved \d+\+ ft straight toward it immediately before the hit",
        lambda effect, _: effect.stage.needs.append("charging"),
    ),
    (
        r"if the target is prone, self can make (?:one|another)"
        r" (?:attack with its )?(\w+)(?: attack)? against it as a bonus action",
        does.notes(follows=r"\1", cost="bonus"),
    ),
    (r"self can make one (\w+) attack against it", does.notes(follows=r"\1", cost="free")),
    (
        r"if self jumps at least \d+ ft as part of its movement, it can then use this action to land"
        r" on[a-z ]+$",
        does.needs("charging"),
    ),
    # Whom it reaches.
    (rf"(\d+) ft radius of{_COLOR}", does.aims(area="all", range=r"\1")),
    (
        r"self creates an instantaneous shock wave|at the end of this movement|lose concentration",
        does.nothing,
    ),
    (
        rf"self magically creates ({NUMBER}) bolts of \w+, each of which can strike",
        lambda effect, found: effect.facts.update(area=str(count(found[1]))),
    ),
    (r"to a space it can see within (\d+) ft of itself that isn't in the air", does.notes(thrown=r"\1")),
    (r"self throws|the creature thrown and each creature in the destination space", does.nothing),
    (r"self makes one (\w+) attack against", does.notes(attack=r"\1")),
    (
        rf"if the target is {SIZE} or smaller, self moves the target up to \d+ ft straight toward itself$",
        does.nothing,
    ),
    (
        rf"if (?:(?:the target|target|it) is )?(?:an? )?({SIZE}) or smaller(?: creature| target)?",
        does.size_limit,
    ),
    (rf"(?:one|an?) ({SIZE}) or smaller (?:object held or )?(?:creature|target)", does.aims(largest=r"\1")),
    (
        r"(?P<size>\d+) ft(?:-long, \d+ ft-wide|-radius(?:, \d+ ft-high)?)?"
        r" (?P<shape>cone|line|sphere|cube|cylinder|emanation|cloud)" + rf"(?: of{_COLOR})?",
        does.shape,
    ),
    (r"(?P<shape>line)[a-z ]*? that is (?P<size>\d+) ft long", does.shape),
    (r"within (\d+) ft of (?:that point|the flash)", does.aims(area=r"\1 ft sphere")),
    (r"(?:that is |while )?within (\d+) ft(?: of (?:self|it|itself|her)\b)?", does.aims(range=r"\1")),
    (r"in an? (\d+) ft radius", does.radius),
    (
        r"each creature (?:in self's(?: destination)? space|whose space self enters(?: for the first"
        r" time during this move)?)",
        does.aims(area="space", range="5"),
    ),
    (r"whenever self enters a creature's space|each of those creatures", does.aims(area="space", range="5")),
    (rf"while doing so, it can enter ({SIZE}) or smaller creatures' spaces", does.aims(largest=r"\1")),
    (r"in self's space", does.aims(range="5")),
    (r"each target(?= must| grappled)", does.nothing),
    (
        r"(?:each|every) (?:living |non-undead )?(?:creature|enemy|humanoid and giant)"
        r"|self targets one or more creatures",
        does.each,
    ),
    (
        r"(?:willing creature, or a creature )?that is (?:willing or that is )?grappled(?: by self)?,"
        r" incapacitated, or restrained",
        does.needs("helpless"),
    ),
    (r"not grappled by self", does.needs("not_held")),
    (r"(?:that is charmed or )?grappled by (?:self|it)\b|it is grappling(?! or)", does.held),
    (
        r"to any creature it is grappling or any creature grappling it",
        does.both(does.needs("grappling"), does.aims(area="all")),
    ),
    (
        r"to any creature grappling it",
        does.both(does.needs("holding_you"), does.aims(area="all")),
    ),
    (r"one prone creature|that is prone", does.needs("prone")),
    (r"one frightened creature", does.needs("frightened")),
    (
        r"(?:creature )?charmed by (?:self|it)\b(?: or a willing creature)?(?= within|$| takes)",
        does.needs("charmed"),
    ),
    (r"provided that it has no creature grappled", does.needs("holding_nobody")),
    # Holding and swallowing.
    (
        r"self can't (?:use its \w+ on|\w+) another target|self can't make \w+ attacks against other targets",
        does.needs("one_victim"),
    ),
    (
        r"self can \w+ only the grappled creature and has advantage on attack rolls to do so",
        does.both(does.needs("one_victim"), does.aims(edge="held")),
    ),
    (r"self can automatically hit the target with its \w+", does.notes(sure="true")),
    (
        r"if self isn't already \w+ a creature|from (?:both|all \w+)(?: of self's)?(?: front)? \w+",
        does.sets(holds="1"),
    ),
    (
        rf"from one of ({NUMBER}) \w+|self doesn't have ({NUMBER}) other creatures grappled"
        rf"|self has ({NUMBER}) \w+, each of which can grapple (?:only )?one target"
        rf"|\(?(?:self|it|an? \w+) can have (?:only|up to) ({NUMBER}) \w+"
        r" (?:swallowed|grappled by this action) at a time\)?"
        # Heroes are of the smaller size.
        rf"|self can grapple one {SIZE} creature or up to ({NUMBER}) {SIZE} or smaller creatures"
        r" at (?:a|one) time(?: with \w+)?",
        lambda effect, found: effect.stage.facts.update(holds=str(count(next(filter(None, found.groups()))))),
    ),
    (r"self adheres to anything that touches it", does.notes(sticky="true")),
    (r"adhered to self|if self is in object form|subjected to its \w+ trait", does.nothing),
    (r"self swallows|(?:swallowed|engulfed)(?: by self)?", does.swallow),
    (
        r"if self takes (\d+) damage or more on a single turn from .* dc (\d+) constitution save .*"
        r" regurgitate .*",
        lambda effect, found: effect.traits.update(gullet=found[1], retching=found[2]),
    ),
    (
        r"can't use \w+ while it has a swallowed target|while swallowing the target, self can't use \w+",
        does.notes(fasts="true"),
    ),
    (r"can't be targeted by self's (\w+)", does.notes(spares=r"\1")),
    # Harm.
    (
        rf"(?:takes?|taking|self deals)? ?(?P<extra>an extra )?(?P<damage>{DAMAGE})(?P<timed>"
        rf" {_TURNS})?(?: on a failed save)?(?! for every)",
        does.damage,
    ),
    (rf"loses? ({DICE}) hp {_TURNS}(?: due to an? \w+ wound)?", does.wound),
    (
        r"each time self hits the wounded target with this attack, the damage dealt by the wound"
        r" increases by \S+",
        does.sets(deepens="true"),
    ),
    (r"starts? burning", does.burn),
    (
        r"if the (?:target|creature) has (\d+) hp or fewer, it (?:drops to 0 hp|(dies)"
        r"|is (unconscious) for 1 hour, until it takes damage, or until [a-z0-9 ]+ wake it)$",
        does.overwhelm,
    ),
    (r"otherwise, the target(?= takes)|it otherwise(?= takes)", does.otherwise),
    (r"drops? to 0 hp$", does.sets(drops="true")),
    (
        r"(?:pushed|flung|thrown|self pushes the target) (?:up to |up )?(\d+)"
        r" ft(?: straight)?(?: away)?(?: from (?:self|itself))?",
        does.sets(push=r"\1"),
    ),
    (
        r"if self scores a critical hit, it rolls damage dice three times, instead of twice",
        does.notes(brutal="true"),
    ),
    # Conditions, and how they end.
    (
        r"(?:until|while) (?:this|the) (?:grapple|poison|curse|song) ends"
        r"|(?:while|until) (?:it is )?(?:poisoned|grappled|cursed|deafened|wounded|charmed(?: by"
        r" self)?)(?: in this way)?",
        does.already,
    ),
    (
        r"instead of the restrained condition|no longer grappled|isn't grappled but"
        r"|the grapple(?:d condition)? ends",
        does.nothing,
    ),
    (r"(?:the|an?) \w+ed (?:target|creature)(?!')|which is", does.already),
    (rf"becoming ({CONDITION}) on a failure or ending the effect on a success", does.sets(then=r"\1")),
    (
        rf"(?:knocked |falls? )?({CONDITION})(?! (?:target|creature|humanoid|enem))(?: by self| by webbing)?",
        lambda effect, found: does.give(effect, found[1]),
    ),
    (r"can't (?:use|take) reactions", does.gives("reeling")),
    (
        r"can (?:use|take) either an action or a bonus action on its turn, (?:but )?not both",
        does.gives("dazed"),
    ),
    (r"can't make more than one attack on its turn", does.gives("slowed")),
    (
        r"ha(?:ve|s) disadvantage on (?:strength-based attack rolls, )?strength checks,? and strength saves",
        does.gives("weakened"),
    ),
    (r"has disadvantage on strength-based d20 tests?", does.gives("weakened")),
    (r"has disadvantage on ability checks and attack rolls", does.gives("hindered")),
    (
        r"self has advantage on the next attack roll it makes before the end of this turn",
        does.sets(emboldens="true"),
    ),
    (
        r"has disadvantage on the next attack roll it makes before the end of its next turn",
        does.gives("sapped"),
    ),
    (
        r"the next attack roll made against the target before the start of self's next turn has advantage",
        does.both(does.gives("exposed"), does.ends("source_turn_start")),
    ),
    (r"has disadvantage on saves to maintain concentration", does.gives("distracted")),
    (r"takes a -2 penalty to ac", does.gives("unguarded")),
    (r"the target's speed is 0", does.gives("immobile")),
    (r"is transported to a harmless demiplane", does.gives("banished")),
    (r"at which point it reappears in an unoccupied space [^,]*$", does.nothing),
    (
        rf"rolls ({DICE}) whenever it makes an ability check or attack roll and subtracts the number rolled"
        r" from the d20 test",
        does.both(does.gives("jinxed"), does.sets(jinxes=r"\1")),
    ),
    (
        r"as an action, the restrained \w+ can make a dc (\d+) strength check, [a-z ]+ on a success$",
        does.web,
    ),
    (r"instead of dealing damage, self can grapple the target", does.notes(grabs="true")),
    (r"subtracts (\d+)d(\d+) from its damage rolls", does.enfeeble),
    (
        r"(?:nonmagical armor worn by the target|if the target is wearing nonmagical metal armor,|"
        r"if the object touched is either metal armor"
        r"|(?:the )?object takes)[a-z, ]* -1 penalty to the ac it offers"
        r"(?: \(armor\) or to its attack rolls \(weapon\))?",
        does.sets(corrodes="true"),
    ),
    (r"any nonmagical weapon[a-z ]* that hits self corrodes", does.aims(at="being_hit", range="5")),
    (
        r"after dealing damage, the weapon takes a [a-z ]*cumulative -1 penalty to damage rolls",
        does.sets(blunts="true"),
    ),
    (
        r"any nonmagical weapon takes a cumulative -1 penalty to attack rolls immediately after [a-z ]+$",
        does.both(does.aims(at="being_hit", range="5"), does.sets(pits="true")),
    ),
    (
        r"self (?:corrodes a|targets one) nonmagical [a-z -]*within (\d+) ft of it(?:self)?",
        does.aims(range=r"\1"),
    ),
    (
        r"if the object is being worn or carried by a creature, the creature can make a dc"
        r" (?P<dc>\d+) (?P<save>dexterity) save to avoid self's touch",
        does.save,
    ),
    (r"the creature with the object", does.nothing),
    (r"can't regain hp", does.gives("unhealing")),
    (
        r"(?:must repeat|repeats) the save at the end of its next turn(?: if it is still restrained)?"
        r"|(?:at which point|when) it repeats the save",
        does.notes(repeats="true"),
    ),
    (
        r"(?:can repeat|repeats) the save (?:at the end of|on) each of its turns"
        r"|at the end of each of its turns, the target repeats the save",
        does.ends("saved"),
    ),
    (
        r"until the \w+ is destroyed, .* or self uses [a-z ]+ again$",
        does.ends("source_turn_end"),
    ),
    (r"with disadvantage if self is within line of sight", does.sets(stubborn="true")),
    (
        r"(?:until|lasts until) the (start|end) of (its|self's|the target's|the creature's) (next )?turn",
        does.turn_limit,
    ),
    (
        r"(?:this effect ends for (?:a creature|the target) if|the target wakes up if|(?:or )?until"
        r"|which ends early if)"
        r" (?:it|the \w+) takes (?:any )?damage(?:,? or .*)?$",
        does.until_hurt,
    ),
    (
        r"(?:have its|its|the target's) hp maximum (?:is reduced|reduced|decreases) by an amount"
        r" equal to the (\w+ )?damage taken",
        does.drain,
    ),
    (r"self regains hp equal to that amount", does.feed),
    (rf"self regains {DICE} hp", does.left_out),
    # All that says nothing more.
    (rf"(?:these effects last )?for (?:{DICE} (?:minutes?|hours?|days?)|the same duration)", does.nothing),
    (
        r"(?:ending the (?:effect|\w+ condition)(?: on itself)?)"
        r" (?:on a success|with a successful save)|on a success, the effect ends(?: on the target)?",
        does.nothing,
    ),
    (
        r"until (?:freed by|magic such as|the disease is cured|the web is destroyed)"
        r"(?!.*\bturn\b).*|\(escape dc \d+\)",
        does.nothing,
    ),
    (
        r"(?:; )?until (?:a creature|a target|someone) takes an action to douse (?:self|the fire)"
        r"|ignites|catches fire",
        does.nothing,
    ),
    (
        r"if the target is (?:a |an )?(?:non-undead )?(?:creature|humanoid)(?: or a flammable"
        r" object)?(?: other than (?:an? \w+)(?: or (?:an? )?\w+)?)?|if it is a creature|if the attack hits",
        does.nothing,
    ),
    (
        r"(?:that |and )?isn't (?:an? (?:undead|aberration|demon)(?: or elf)?|being worn or carried"
        r"|currently affected by this breath)|\(\w+ succeed automatically\)",
        does.nothing,
    ),
    (
        r"(?:is )?(?:subjected to|targeted once by|must make) the following (?:effect|save)"
        r"|doesn't already have an? \w+ wound|receives an? \w+ wound(?: if it doesn't have one)?",
        does.nothing,
    ),
    (
        r"cursed for 24 hours or until self dies$"
        r"|(?:contract a disease|diseased|cursed(?: with \w+ (?:lycanthropy|rot))?)"
        r"|begins to turn to stone|takes the bite's damage",
        does.nothing,
    ),
    (
        r"(?:its |target's |the target's )?hp maximum (?:decreases by \S+ (?:for )?every 24 hours(?:"
        r" that elapse)?|doesn't return to normal when finishing a long rest)|gains no benefit from"
        r" finishing a long rest|repeats the save every 24 hours that elapse",
        does.nothing,
    ),
    (
        r"(?:its|the target's) speed (?:is halved|decreases by \d+ ft)"
        r"|(?:self (?:pulls|moves) the target|pulled) (?:up to )?\d+ ft (?:straight )?toward"
        r" (?:self|itself)|pulled into self's space",
        does.nothing,
    ),
    (
        r"must succeed on a strength contest against self or"
        r"|has total cover against attacks and other effects outside self|can't teleport"
        r"|can't cast spells with a verbal component",
        does.nothing,
    ),
    (
        r"(?:unable to breathe|can't breathe|suffocating|at risk of suffocating)(?: unless it can"
        r" breathe water)?|self can't use the same \w+ on another target",
        does.nothing,
    ),
    (
        r"(?:that )?(?:self|it|she|the target) can see(?: self| it)?"
        r"|(?:that )?can (?:see|hear) (?:self's true form|self|it|its \w+|the \w+(?: utterance)?)"
        r"|if the \w+ can see (?:self|it)|the two of them can see each other",
        does.nothing,
    ),
    (
        r"of (?:self's|its) choice|aware of it|hostile to self"
        r"|(?:unless self is|if self isn't|while it isn't)"
        r" incapacitated(?: and can see the creature)?|each object|self can\b(?= force)",
        does.nothing,
    ),
    (
        r"originating from (?:self|itself|a point)|centered on (?:a|that) point"
        r"|(?:that is|and) \d+ ft wide|in (?:that|the) (?:area|line|aura|emanation)|there(?= must)"
        r"|in a random direction|extends out from self",
        does.nothing,
    ),
    (
        r"(?:self|it|the \w+ head) (?:magically )?(?:exhales|spits|emits|hurls|beats|utters|conjures"
        rf"|sings|kisses|fixes|emanates|slams(?= creatures))\b(?:(?! creature){_COLOR_WORD})*",
        does.nothing,
    ),
    (
        rf"in a (?:burst|cloud) of{_COLOR}|the glob explodes{_COLOR}|self targets"
        r"|at which point (?:self|the chain) disappears",
        does.nothing,
    ),
    (
        r"self (?:can )?(?:then )?(?:moves?|fly) up to (?:half )?its"
        r" (?:\w+ )?speed(?: without provoking opportunity attacks)?"
        r"|can move through the spaces of \w+ or smaller creatures",
        does.nothing,
    ),
    (
        r"(?:flammable objects in the aura|creatures and flammable objects)(?: that aren't being worn"
        r" or carried ignite)?|into each other or a solid surface|self enters the creature's space"
        r"|moves to an unoccupied space within 5 ft of self",
        does.nothing,
    ),
    (
        r"(?:and|is|be|becomes?|also|then|instead|instantly|magically|in addition|in|an?|one|the|that"
        r"|target|creatures?|humanoid|it|otherwise, a creature that fails the save|this effect"
        r"|while(?= swallowed))(?![\w'])|[,;]",
        does.nothing,
    ),
]
CLAUSES = [(re.compile(f"(?:{pattern})(?![a-z])"), handler) for pattern, handler in _CLAUSES]
ANY_SAVE = re.compile("|".join(re.sub(r"\?P<\w+>", "?:", each) for each in _SAVE_CLAUSES))
