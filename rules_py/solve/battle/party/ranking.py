"""Ranks the chooser's moves, each with its target, by its side's chance to win."""

from collections.abc import Generator, Hashable, Iterator, Sequence
from contextlib import suppress
from math import sqrt
from random import Random
from typing import NamedTuple

from ....language.battles import NEVER
from ....language.seats import YOU
from ..effects import TARGET
from ..playing.tactics import Routine, best_play
from ..questions.encounter import CONFIDENCE, Share
from ..rules import Pick, Rules
from ..scenes import Offer
from ..state import NOBODY, Battle
from ..walkers.graph import TooLargeToSolve
from ..walkers.outlook import outlook_for
from ..walkers.play import Play
from ..walkers.sampled import Luck, drawn, play_out

#: The fights that each of the last few moves gets, and the most moves that all fights may take together.
FIGHTS, _MAX_MOVES = 2_000, 1_500_000
#: After so many fights, so many moves are still followed.
_FOLLOWED = {8: 20, 25: 14, 50: 12, 100: 10, 200: 8, 400: 6, 800: 4}


class Ranked(NamedTuple):
    pick: Pick
    win: float
    #: None where it is exact.
    drawn: Share | None = None
    #: The fights can't tell it from the first.
    is_close: bool = False
    #: It is what the creature's routine would do.
    is_usual: bool = False


class Ranking(NamedTuple):
    #: The best first. The routine's own move is first unless another is clearly better.
    moves: list[Ranked]
    #: From 0 to 1.
    done: float = 1


def candidates(rules: Rules, battle: Battle, routine: Routine) -> list[Pick]:
    """The routine's move, and then every other. Like creatures are one target, and an area has one."""
    actor, due, usual = rules.chooser(battle), battle.due[0] if battle.due else None, routine.step(battle)
    if due:
        targets = [due.target] if due.target != NOBODY else list(rules.targets(battle, due))
    else:
        targets = list(rules.enemies(battle, actor))
        if rules.sheets[actor].helps_allies:
            is_party = rules.sheets[actor].side == YOU
            targets += [each for each in rules.allies(battle, actor) if is_party or battle.hp[each] > 0]
    found: dict[Hashable, Pick] = {}
    for pick in (
        usual,
        *[
            each
            for target in sorted(targets, key=battle.hp.__getitem__)
            for each in routine.picks(battle, target)
        ],
    ):
        offer, target, _ = pick
        option = offer.option
        is_aimed = option is not None and not (option.ability and option.ability.area > 1)
        like = (
            rules.sheets[target],
            battle.states[target],
            battle.hp[target],
            battle.places[target],
            target == actor,
        )
        is_idle = bool(option and option.ability and offer.routine == NEVER and option.use != "never")
        is_whole = offer.mean_harm < 0 and battle.hp[target] >= rules.cast.full[target]
        if pick is usual or not (is_idle or (is_whole and is_aimed)):
            found.setdefault((offer.name, like if is_aimed and concerns_target(pick) else None), pick)
    return list(found.values())


def concerns_target(pick: Pick) -> bool:
    """Unlike a Dodge, which is the same whoever the creature faces."""
    ability = pick.offer.option and pick.offer.option.ability
    return bool(ability and (ability.makes or ability.on_hit)) or any(
        harm[1] or any(change.moved) or change.then or any(role for role, _, _ in change.edits)
        for change, harm, _ in pick.offer.outcomes
    )


def at_first_sight(rules: Rules, battle: Battle, targeting: tuple[str, str], seed: int = 0) -> list[Pick]:
    """The moves that `sampled` will try: the routine's own, and then those that harm most."""
    luck = Luck(len(rules.sheets), seed)
    luck.start(0)
    usual, *others = candidates(rules, battle, Routine(rules, targeting, luck))
    enemies = len(rules.enemies(battle, rules.chooser(battle)))

    def harm(pick: Pick) -> float:
        ability = pick.offer.option and pick.offer.option.ability
        caught = min(ability.area, enemies) if ability else 1
        return min(float(pick.offer.mean_harm), battle.hp[pick.target]) * caught

    return [usual, *sorted(others, key=harm, reverse=True)]


def ranked(rules: Rules, battle: Battle, targeting: tuple[str, str], seed: int = 0) -> Iterator[Ranking]:
    """Each sharper than the last. One against one it ends exact, unless that is too large to solve."""
    is_duel = len(rules.sheets) == 2
    sampling = sampled(rules, battle, targeting, seed)
    last = next(sampling)
    yield last
    if is_duel and len(last.moves) > 1:
        with suppress(TooLargeToSolve):
            solving = solved(rules, battle)
            try:
                while True:
                    yield last._replace(done=min(next(solving), 0.99))
            except StopIteration as done:
                yield done.value
                return
    yield from sampling


def solved(rules: Rules, battle: Battle) -> Generator[float, None, Ranking]:
    """Both then play their best."""
    tactics, side = best_play(rules), rules.sheets[rules.chooser(battle)].side
    play = Play(rules, tactics, battle, exact=False)
    play.answers_later_turns = True
    outlook = yield from outlook_for(play, object())
    picks = {pick.offer.name: pick for pick in tactics(battle)}
    found = [
        Ranked(
            picks[move.name], sum([chance * after.chances()[side] for chance, after in outlook.after(move)])
        )
        for move in outlook.moves
    ]
    return Ranking(sorted(found, key=lambda each: -round(each.win, 12)))


def _gives(offer: Offer) -> set[str]:
    """The conditions that a harmless common move may give its target. No routine makes such a move."""
    if offer.mean_harm or offer.option is None or offer.option.ability:
        return set()
    return {
        key for change in offer.outcomes.ways for role, key, value in change.edits if role == TARGET and value
    }


class _Aiming(Routine):
    #: Whose turn it is, and the enemy that all its attacks go to while that one stands.
    aim: tuple[int, int] | None = None

    def _target(self, battle: Battle, actor: int, enemies: Sequence[int]) -> int:
        if self.aim and self.aim[0] == actor and self.aim[1] in enemies:
            return self.aim[1]
        return super()._target(battle, actor, enemies)


class _FollowingUp(_Aiming):
    """While what one move gave lasts, its maker adds the other moves of that sort, and only then attacks."""

    def __init__(self, rules: Rules, targeting: tuple[str, str], luck: Luck, actor: int, first: Pick) -> None:
        super().__init__(rules, targeting, luck)
        self._actor, self._first, self._given = actor, first, _gives(first.offer)

    def step(self, battle: Battle) -> Pick:
        target = self._first.target
        is_ours = not battle.due and battle.actor == self._actor and battle.hp[target] > 0
        if is_ours and (has := {mark.key for mark in battle.states[target].marks}) & self._given:
            for each in self.picks(battle, target):
                if _gives(each.offer) - has:
                    return each
        return super().step(battle)


class _Trial:
    """One move's fights so far."""

    def __init__(self, pick: Pick, routine: _Aiming) -> None:
        self.pick, self.routine = pick, routine
        self.wins: list[bool] = []
        #: The side's share of its hit points at the end, less its enemies'. It tells moves apart sooner.
        self.lead = 0.0

    @property
    def merit(self) -> float:
        return (sum(self.wins) + self.lead) / len(self.wins)

    def gap_to(self, other: "_Trial") -> tuple[float, float]:
        """How much more often it wins in the fights that both have had, and the margin of that."""
        gaps = [ours - theirs for ours, theirs in zip(self.wins, other.wins, strict=False)]
        mean = sum(gaps) / len(gaps)
        # One more difference each way, so that a few fights that agree don't pass for certainty.
        spread = (sum(map(abs, gaps)) + 2) / len(gaps) - mean**2
        return mean, CONFIDENCE * sqrt(spread / len(gaps))


def sampled(
    rules: Rules, battle: Battle, targeting: tuple[str, str], seed: int = 0, fights: int = FIGHTS
) -> Iterator[Ranking]:
    """Everyone then follows their routine, and each move's fights have the same dice."""
    actor, luck = rules.chooser(battle), Luck(len(rules.sheets), seed)
    side, routine, this_turn = rules.sheets[actor].side, _Aiming(rules, targeting, luck), Random(0)
    luck.start(0)
    picks = candidates(rules, battle, routine)
    trials = [_Trial(each, routine) for each in picks]
    trials += [
        _Trial(each, _FollowingUp(rules, targeting, luck, actor, each))
        for each in picks
        if _gives(each.offer)
    ]
    full = [sum([rules.cast.full[who] for who in each]) or 1 for each in rules.cast.sides]
    running, moves = trials, 0

    def fight(trial: _Trial, number: int) -> int:
        after = battle.copy()
        luck.start(number)
        # The rest of this turn has dice of its own, as moves differ in how many they roll.
        this_turn.seed(luck[actor].getrandbits(64))
        own, luck[actor] = luck[actor], this_turn
        pick = trial.pick
        trial.routine.aim = (actor, pick.target) if pick.offer.mean_harm > 0 else None
        while True:
            rules.apply(after, pick.offer, pick.target, *drawn(pick, luck[rules.chooser(after)]), pick.third)
            if after.winner is not None or (after.round, after.turn) != (battle.round, battle.turn):
                break
            pick = trial.routine.step(after)
        luck[actor], trial.routine.aim = own, None
        made = play_out(rules, trial.routine, after)
        left = [
            sum([after.hp[who] for who in each]) / whole
            for each, whole in zip(rules.cast.sides, full, strict=True)
        ]
        trial.wins.append(after.winner == side)
        trial.lead += left[side] - left[1 - side]
        return made + 1

    for number in range(fights):
        moves += sum([fight(each, number) for each in running])
        done = max((number + 1) / fights, min(1, moves / _MAX_MOVES))
        if most := _FOLLOWED.get(number + 1):
            best = sorted(running, key=lambda each: -each.merit)[:most]
            running = [each for each in running if each in best or each is trials[0]]
        if number < 50 or number % 10 == 9 or done == 1:
            yield Ranking(_in_order(trials, running), done)
        if done == 1:
            return


def _in_order(trials: Sequence[_Trial], running: Sequence[_Trial]) -> list[Ranked]:
    usual = trials[0]
    order = sorted(running, key=lambda each: (-sum(each.wins), -each.merit))
    gap, margin = order[0].gap_to(usual)
    first = order[0] if gap > margin / 2 else usual
    left_early = sorted(
        [each for each in trials if each not in running], key=lambda each: (-len(each.wins), -each.merit)
    )
    found: dict[int, Ranked] = {}
    for each in (first, *order, *left_early):
        share, (gap, margin) = Share(sum(each.wins), len(each.wins)), first.gap_to(each)
        is_close = each in running and gap <= margin
        # A move that was tried with and without a follow-up stands by the better.
        found.setdefault(
            id(each.pick), Ranked(each.pick, share.estimate, share, is_close, each.pick is usual.pick)
        )
    return list(found.values())
