"""What a rule file describes. Each field is a key in the YAML, except those marked as `DERIVED`."""

from dataclasses import field
from typing import Annotated, Any, Literal, NamedTuple

from ..records import record
from .heroes import Heroes, Rest, Spell
from .program import Program
from .prose import Label, LiveText, Prose


class Gives(NamedTuple):
    """Marks text as a formula, and says what it must give.

    A number will do for dice or for a list. With `words`, it gives one of them, and may be that bare word.
    An `optional` slot may be empty, or name an optional input.
    """

    type: Literal["number", "flag", "dice", "list", "word", "words", "any"]
    words: tuple[str, ...] = ()
    optional: bool = False


NumberSlot = Annotated[str, Gives("number")]
OptionalNumberSlot = Annotated[str, Gives("number", optional=True)]
FlagSlot = Annotated[str, Gives("flag")]
AnySlot = Annotated[str, Gives("any")]

#: Each sentence with the condition under which it applies.
Reasons = dict[LiveText, FlagSlot]

#: `RULESET/compare` is asked like an action, but made from all the others.
COMPARE = "compare"
#: The page of a game that has a fight, unless one of its actions has that id.
ENCOUNTER = "encounter"
#: Field metadata: the loader works it out, and a file can't set it.
DERIVED = {"derived": True}


def swap_side(name: str) -> str:
    """`foe.ac` for `you.ac`, and the reverse."""
    side, dot, rest = name.partition(".")
    return {"you": "foe", "foe": "you"}.get(side, side) + dot + rest if dot else name


@record
class Input:
    """One control of a calculator."""

    label: Label
    type: Literal["number", "bonus", "dice", "flag", "choice", "scale", "list", "words", "entries"]
    #: As a player would type it. If empty: false for a flag, and the first option of a choice or a scale.
    default: str = ""
    #: For a choice, a scale or words: each option's id and label. A scale's options count up from 0.
    options: dict[str, Label] = field(default_factory=dict)
    min: int = -100
    max: int = 100
    step: int = 1
    unit: str = ""
    help: Label = ""
    #: A warning for dice or a bonus that look like a total, where the rule adds a modifier of its own.
    if_total: Label = ""
    #: A number or a list that may be left empty.
    optional: bool = False
    #: The side whose number this is, if its id doesn't say. A "roll" forgets it when the roll is over.
    belongs_to: Literal["", "you", "foe", "roll"] = ""
    #: For an id that names no side: the input that is the same thing for the other side.
    twin: str = ""
    #: What a battle takes it for.
    means: Literal[
        "",
        "distance",
        "full_health",
        "rank",
        "abilities",
        "traits",
        "surroundings",
        "slots",
        "slots_spent",
        "casting",
        "resting",
        "endings",
    ] = ""
    #: The ids that it has taken the place of. A link that sets one is told of this.
    replaces: tuple[str, ...] = ()
    #: The creature's number that it shows at the table, if that has another id.
    same_as: str = ""
    #: For a number that is the `same_as` a list: which of its entries, from the lowest.
    entry: int = 1
    #: Where the form shows it. By default a flag folds away under Situation, and the rest show at once.
    #: An "outcome" is picked when the result is applied, and only a link sets what is "hidden".
    place: Literal["auto", "first", "main", "situation", "rolled", "outcome", "hidden"] = "auto"
    #: The title of its fold, if it is folded away and doesn't belong under Situation.
    fold: Label = ""
    #: For a bonus: the dice that its action may roll with it, which a player may paste too.
    added_to: tuple[str, ...] = field(default=("1d20",), metadata=DERIVED)


@record
class Ruling:
    """A point on which the game is silent. With options it is a switch, the input `ruling.ID`."""

    title: Label
    text: Prose = ""
    options: dict[str, Label] = field(default_factory=dict)
    #: If empty, the first option.
    default: str = ""
    #: How a fight asks it, where the answer decides which moves count.
    question: Label = ""


@record
class Chance:
    """An event to give the chance of. Its formulas may use the facts of the action's rolls."""

    label: Label
    when: FlagSlot
    given: FlagSlot = "true"
    #: Inputs or values to replace for this figure alone.
    suppose: dict[str, AnySlot] = field(default_factory=dict)
    #: Chances with a tone share the bar of outcomes, so together they should cover every case once.
    tone: Literal["", "great", "good", "mixed", "bad", "awful"] = ""


@record
class Quantity:
    """A number to give the mean and the distribution of. Its formulas are as a chance's."""

    label: Label
    value: NumberSlot
    given: FlagSlot = "true"
    suppose: dict[str, AnySlot] = field(default_factory=dict)
    unit: str = ""
    #: Said in place of the action's `answer` when this amount has no value.
    if_none: LiveText = ""
    #: With this, the amount is how many attempts it takes for their `value` to add up to it.
    adds_up_to: OptionalNumberSlot = ""


@record
class Example:
    """A moment of play: shown on the page with its odds, and run as a test."""

    text: Prose = ""
    #: How to count the odds by hand. The page folds it away.
    counting: Prose = ""
    given: dict[str, str | tuple[str, ...]] = field(default_factory=dict)
    allowed: bool = True
    #: Chances, and the means of amounts, as exact fractions or as decimals to the places written.
    expect: dict[str, str] = field(default_factory=dict)


@record
class Ask:
    """Another action of the game, asked with this page's inputs."""

    action: str
    #: The foe takes it: `you.` and `foe.` change places.
    swap: bool = False
    #: Inputs of that action, each set by a formula of this one.
    suppose: dict[str, AnySlot] = field(default_factory=dict)
    #: Inputs of that action that are not this page's, and so keep their defaults.
    hides: tuple[str, ...] = ()
    #: The amount of that action that is its harm, whatever its effects say.
    reads: str = ""


Ends = Literal["never", "turn_start", "turn_end", "next_turn_end", "source_turn_start", "source_turn_end"]


@record
class Condition:
    """How a battle treats an input that it can change. Its formulas speak of whoever has it as `you`."""

    #: These are its hit points, and at 0 it drops.
    health: bool = False
    #: It is one of the creature's own numbers, which a fight wears down.
    wears: bool = False
    #: It stays when a new fight starts.
    outlasts_fight: bool = False
    #: When it goes back to its default. Each is a moment of the creature's own turn, or of its source's.
    ends: Ends = "never"
    unless: FlagSlot = "false"
    #: It ends at the start of a turn only so many times `out_of` so many.
    chance: NumberSlot = "1"
    out_of: int = 1
    #: It ends as soon as its source, which is `foe` here, drops or this no longer holds.
    held_while: Annotated[str, Gives("flag", optional=True)] = ""
    #: It is aimed at the other creature, which then counts as its source.
    aimed: bool = False
    #: Whoever has it is out of the fight.
    flees: bool = False
    #: Harm would end it, so while its creature can't act, a routine goes for any other enemy first.
    spared: bool = False
    #: A caster has it while it concentrates. Without it, all that its spell gave ends.
    sustains: bool = False
    #: The condition that takes its place when it ends in that way.
    leaves: str = ""
    #: What a fight's story says after the name of whoever gains it. It then says nothing of its end.
    told: str = ""
    #: It is the rules' own bookkeeping, which a story leaves out.
    quiet: bool = False
    #: Other inputs, each with what it counts as while this one is set.
    changes: dict[str, AnySlot] = field(default_factory=dict)

    @property
    def has_source(self) -> bool:
        return self.aimed or bool(self.held_while) or self.ends.startswith("source")


@record
class Effect:
    """What an action does to the creatures. Its formulas may use the chances and amounts, as they fell."""

    when: FlagSlot = "true"
    #: Conditions, each with its new value.
    set: dict[str, AnySlot] = field(default_factory=dict)
    #: Conditions of the foe's that become true, where the inputs decide which.
    give: Annotated[str, Gives("words", optional=True)] = ""
    #: When those end that have no end of their own: as for `ends`, "saved", or with another condition.
    until: Annotated[str, Gives("any", optional=True)] = ""
    #: For "saved": the chance of this action by which the foe shakes it off, as each of its turns ends.
    saved: str = ""
    #: Hit points, or numbers that wear, each with the amount that comes off.
    lower: dict[str, NumberSlot] = field(default_factory=dict)
    #: Hit points, each with the amount that comes back.
    heal: dict[str, NumberSlot] = field(default_factory=dict)
    #: How far you go toward the foe, and how far it goes away from you.
    approach: NumberSlot = "0"
    push: NumberSlot = "0"
    #: Whoever's turn it is does nothing more.
    ends_turn: bool = False
    #: The battle is over, and your side has won.
    wins: bool = False


@record
class CountsAs:
    """While a condition is set, an input counts as something else."""

    condition: str
    input: str
    formula: str


@record
class Action:
    """One page: a rule and its calculator."""

    id: str = field(default="", metadata=DERIVED)
    title: Label
    summary: Prose
    #: The action under which the index files this one.
    under: str = ""
    #: Other words that players search for it by.
    keywords: tuple[str, ...] = ()
    #: The rows of the small table at the top of the page.
    glance: dict[Label, Prose] = field(default_factory=dict)
    text: Prose = ""
    constants: dict[str, AnySlot] = field(default_factory=dict)
    #: In a file, additions and changes to the game's inputs. Once loaded, all that the formulas use.
    inputs: dict[str, Input] = field(default_factory=dict)
    #: Named formulas.
    values: dict[str, AnySlot] = field(default_factory=dict)
    forbidden: Reasons = field(default_factory=dict)
    #: Why Compare folds it away in this state, though its own page still answers.
    set_aside: Reasons = field(default_factory=dict)
    notes: Reasons = field(default_factory=dict)
    #: The compiler turns these three into the `program`. Only the rolls that span turns stay here.
    kinds: dict[str, Any] = field(default_factory=dict)
    rolls: dict[str, Any] = field(default_factory=dict)
    steps: tuple[Any, ...] = ()
    program: Program = field(default_factory=Program, metadata=DERIVED)
    chances: dict[str, Chance] = field(default_factory=dict)
    amounts: dict[str, Quantity] = field(default_factory=dict)
    effects: dict[str, Effect] = field(default_factory=dict)
    #: What it takes of the game's `turn`: one of its keys, "turn" for all of it, or "free".
    cost: str = ""
    #: Whom `foe` stands for in a battle. An ally is anyone of your side, yourself and the dropped included.
    targets: Literal["foe", "ally"] = "foe"
    #: It is taken in someone else's turn, so nothing of yours runs out when its result is applied.
    off_turn: bool = False
    #: What a creature's ability may fill in, each with the input that it sets.
    slots: dict[str, str] = field(default_factory=dict)
    #: Inputs of dice that are rolled once for all the creatures in an area.
    rolled_once: tuple[str, ...] = ()
    #: The conditions that only its own battle follows, by input. A file writes them under `conditions`.
    state: dict[str, Condition] = field(default_factory=dict)
    #: What the conditions can change among its inputs.
    changes: tuple[CountsAs, ...] = field(default=(), metadata=DERIVED)
    #: The calculator's first sentence. The first chance or amount named in {braces} is the big number.
    answer: str = ""
    #: Inputs to chart the big number against.
    charts: tuple[str, ...] = ()
    #: Rulings to state on the page. Once loaded, the switches that the formulas use too.
    rulings: tuple[str, ...] = ()
    examples: tuple[Example, ...] = ()


#: When a trait runs, or a move that isn't made on its creature's turn.
Moment = Literal[
    "start",
    "turn_start",
    "turn_end",
    "enemy_turn_start",
    "enemy_turn_end",
    "other_turn_end",
    "hitting",
    "being_hit",
    "hurt",
    "felling",
    "dropping",
    "crushed",
    "dropped",
]


@record
class Trait:
    """An action that takes itself, at a moment."""

    at: Moment
    #: For a hit: the chance of the other action that counts as one.
    outcome: str = "hit"
    #: Every creature has it, whatever its sheet says.
    everyone: bool = False
    #: Everyone of the party has it.
    party: bool = False
    #: It runs only while its creature has this condition.
    only_with: str = ""
    action: Action | None = field(default=None, metadata=DERIVED)


@record
class Term:
    """A condition or other word that the rules link to."""

    title: Label
    text: Prose
    #: Other words that players search for it by.
    keywords: tuple[str, ...] = ()


@record
class Source:
    """Where a game's rules come from, for the credits page."""

    text: Prose
    url: str = ""
    licence: str = "unknown"
    #: Words that the licence requires, shown as they are.
    notice: str = ""
    #: The notices of other works that it draws on, by title. The page folds them away.
    other_notices: dict[str, str] = field(default_factory=dict)


@record
class Group:
    """Actions that the Compare page shows together."""

    title: Label
    text: Prose = ""
    #: Each with its effect, in a line. If that is empty, its summary.
    actions: dict[str, Prose]
    #: Figures that all of them have and that mean the same in each, with a name for each measure.
    rank_by: dict[str, Label] = field(default_factory=dict)


@record
class Contrast:
    """An action's figures, as a number input goes from `min` to `max`."""

    action: str
    along: str
    min: int
    max: int
    #: The figures, with a name for each measure.
    by: dict[str, Label]


@record
class Builds(Contrast):
    """What two builds are measured by. With no `action`, it is the damage of each one's best turn."""

    action: str = ""
    by: dict[str, Label] = field(default_factory=dict)


@record
class Crossing(Contrast):
    """Where that action overtakes another."""

    title: Label
    text: Prose = ""
    overtakes: str


@record
class Plan:
    """One action to set up another, against trying that other twice."""

    title: Label
    text: Prose = ""
    first: str
    #: Where `first` has no effects: its chance that is a success, and the flags of `then` that this sets.
    success: str = ""
    sets: tuple[str, ...] = ()
    then: str
    #: The chance of `then` that the plan is after.
    goal: str
    #: Number inputs of `then`, each with the only value for which the plan makes sense.
    only_with: dict[str, int] = field(default_factory=dict)


@record
class Comparing:
    """How the Compare page is laid out. Actions that are in no group and not omitted come last."""

    groups: dict[str, Group] = field(default_factory=dict)
    omit: tuple[str, ...] = ()
    crossings: dict[str, Crossing] = field(default_factory=dict)
    plans: dict[str, Plan] = field(default_factory=dict)
    builds: Builds | None = None


@record
class Presets:
    """A list to pick from, which fills in several of a creature's numbers at once."""

    #: The key of the field that it stands before.
    before: str
    #: Each option's label, with a text for each key. Dice keep the modifier that the creature had.
    options: dict[Label, dict[str, str]]
    #: Keys that are filled only where the creature already has something other than the default.
    if_set: tuple[str, ...] = ()


@record
class Budget:
    """A game's own measure of an encounter: what its foes are worth, against what the party can take."""

    title: str
    #: The keys of a hero's level, and of what a foe is worth.
    level: str
    worth: str
    #: From the easiest.
    grades: tuple[str, ...]
    #: By level: what one hero adds to each grade's budget.
    levels: dict[str, tuple[int, ...]]


@record
class Creatures:
    """How creatures are entered. Their numbers go by plain keys: `ac` for `you.ac` and `foe.ac`."""

    #: The headings of a creature's screen, each with its keys. The others follow.
    groups: dict[Label, tuple[str, ...]] = field(default_factory=dict)
    #: The keys that a pasted stat block fills, each with the fact that it takes.
    stat_block: dict[str, str] = field(default_factory=dict)
    #: For each sort of thing that a stat block's creature does: its `action`, and the fact for each slot.
    abilities: dict[str, dict[str, str]] = field(default_factory=dict)
    #: By label.
    presets: dict[Label, Presets] = field(default_factory=dict)
    budget: Budget | None = None


@record
class Ruleset:
    """One game."""

    id: str = field(default="", metadata=DERIVED)
    format: int
    #: The game that this one changes.
    extends: str = ""
    #: It borrows from that game, but is shown as one of its own, and not as house rules.
    standalone: bool = False
    title: Label
    summary: Prose = ""
    #: Other words that players search for it by.
    keywords: tuple[str, ...] = ()
    source: Source | None = None
    text: Prose = ""
    #: Its actions are examples for authors: each page shows its rule file, and none are compared.
    recipes: bool = False
    #: The actions to list first. The others follow by name.
    order: tuple[str, ...] = ()
    #: The headings of the quick reference, each with its actions and terms. The others follow.
    overview: dict[Label, tuple[str, ...]] = field(default_factory=dict)
    constants: dict[str, AnySlot] = field(default_factory=dict)
    inputs: dict[str, Input] = field(default_factory=dict)
    values: dict[str, AnySlot] = field(default_factory=dict)
    #: What a turn may spend. The first is what an action costs unless it says otherwise.
    turn: dict[str, NumberSlot] = field(default_factory=lambda: {"action": "1"})
    #: For each shape of area: the feet of it that catch one enemy.
    areas: dict[str, int] = field(default_factory=dict)
    #: All that a battle can change, by input, for both sides. A file writes `creature` and `conditions`.
    state: dict[str, Condition] = field(default_factory=dict)
    traits: dict[str, Trait] = field(default_factory=dict)
    #: Those of its `values` that a battle knows better: see `surroundings.py`.
    surroundings: tuple[str, ...] = field(default=(), metadata=DERIVED)
    creatures: Creatures = field(default_factory=Creatures)
    spells: dict[str, Spell] = field(default_factory=dict)
    rests: dict[str, Rest] = field(default_factory=dict)
    heroes: Heroes = field(default_factory=Heroes)
    #: Named lists of steps. The compiler writes them out wherever they are used.
    kinds: dict[str, Any] = field(default_factory=dict)
    rulings: dict[str, Ruling] = field(default_factory=dict)
    terms: dict[str, Term] = field(default_factory=dict)
    compare: Comparing = field(default_factory=Comparing)
    actions: dict[str, Action] = field(default_factory=dict)
