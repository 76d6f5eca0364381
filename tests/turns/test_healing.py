"""The solver for plays with healing, on graphs built by hand, against plain value iteration."""

from collections import Counter
from fractions import Fraction
from itertools import islice, product
from random import Random
from types import SimpleNamespace

import pytest

from rules_py.errors import RulesError
from rules_py.language.seats import FOE, YOU
from rules_py.solve.battle.walkers import healing
from rules_py.solve.battle.walkers.backward import Endings, solved, solver_for
from rules_py.solve.battle.walkers.forward import round_by_round
from rules_py.solve.battle.walkers.graph import Choice, Edge, Junction
from rules_py.solve.battle.walkers.outlook import Outlook, shares


def node(chooser, *moves, starts_round=False):
    """Each move is a list of (to, harm, ways)."""
    moves = [
        Choice(str(at), [Edge(*edge) for edge in edges], sum(ways for *_, ways in edges))
        for at, edges in enumerate(moves)
    ]
    return Junction(None, chooser, moves, starts_round)


def graph_of(size, nodes, start=None, exact=False):
    edges = [edge for each in nodes for move in each.moves for edge in move.edges]
    return SimpleNamespace(
        nodes=nodes,
        size=size,
        start=start or size,
        heals=tuple(any(edge.harm[side] < 0 for edge in edges) for side in (YOU, FOE)),
        edge_count=len(edges),
        play=SimpleNamespace(exact=exact, answers_later_turns=True, size_advice="Lower the hit points."),
    )


def attack(to, target, hits, dice, bonus=0):
    """It hits on `hits` faces of a d20."""
    damage = Counter(sum(roll) + bonus for roll in product(*[range(1, sides + 1) for sides in dice]))
    edges = [(to, (n, 0) if target == YOU else (0, n), hits * ways) for n, ways in damage.items()]
    return [*edges, (to, (0, 0), (20 - hits) * damage.total())]


def troll_fight(size=(44, 84), regained=10, **options):
    nodes = [
        node(YOU, attack(1, FOE, 13, [6, 6], 4), attack(1, FOE, 8, [6, 6], 14), starts_round=True),
        node(YOU, attack(2, FOE, 13, [6, 6], 4), attack(2, FOE, 8, [6, 6], 14)),
        node(FOE, [(3, (0, -regained), 1)]),
        node(FOE, attack(4, YOU, 10, [6], 4), attack(4, YOU, 7, [6, 6], 4)),
        node(FOE, attack(5, YOU, 10, [6, 6], 4)),
        node(FOE, attack(0, YOU, 10, [6, 6], 4)),
    ]
    return graph_of(size, nodes, **options)


def cells_of(graph):
    return list(product(range(1, graph.size[YOU] + 1), range(1, graph.size[FOE] + 1)))


def iterated(graph, best_move=None):
    """(win, lose, rounds) by node and cell. Without `best_move`, the sides look only at your chance."""
    values = {(n, cell): (0, 0, 0) for cell in cells_of(graph) for n in reversed(range(len(graph.nodes)))}

    def worth(number, cell, move):
        win, lose, rounds = 0, 0, int(graph.nodes[number].starts_round)
        for to, harm, ways in move.edges:
            you, foe = (min(cell[side] - harm[side], graph.size[side]) for side in (YOU, FOE))
            after = (0, 1, 0) if you <= 0 else (1, 0, 0) if foe <= 0 else values[to, (you, foe)]
            share = ways / move.total
            win, lose, rounds = win + share * after[0], lose + share * after[1], rounds + share * after[2]
        return win, lose, rounds

    while True:
        change = 0
        for (number, cell), old in values.items():
            here = graph.nodes[number]
            moves = [best_move(number, cell)] if best_move else here.moves
            new = (max if here.chooser == YOU else min)(worth(number, cell, move) for move in moves)
            change = max(change, abs(new[0] - old[0]), abs(new[1] - old[1]) if best_move else 0)
            values[number, cell] = new
        if change < 1e-14:
            return values


def check(graph):
    endings = solved(graph)
    best, played = iterated(graph), iterated(graph, endings.best_move)
    always_ends = all(win + lose > 1 - 1e-9 for win, lose, _ in played.values())
    for state, (win, lose, rounds) in played.items():
        ending = endings.at(*state)
        assert float(ending.win) == pytest.approx(best[state][0], abs=1e-10)
        assert (float(ending.win), float(ending.lose)) == pytest.approx((win, lose), abs=1e-10)
        if always_ends:
            assert float(ending.rounds) == pytest.approx(rounds, rel=1e-8)
    return endings


def random_graph(seed, healers, exact=False):
    """Each edge leads onward or to node 0, so every loop starts a round."""
    rng, nodes = Random(seed), []
    count = rng.randint(2, 5)

    def harm(side):
        return rng.choice([0, 0, 0, 1, 2, 6, *([-1, -2, -7] if side in healers else [])])

    for number in range(count):
        onward = [0, *range(number + 1, count)]
        moves = [
            [
                (rng.choice(onward), (harm(YOU), harm(FOE)), rng.randint(1, 3))
                for _ in range(rng.randint(1, 3))
            ]
            for _ in range(rng.randint(1, 3))
        ]
        nodes.append(node(rng.choice([YOU, FOE]), *moves, starts_round=not number))
    nodes.append(node(FOE, [(0, tuple(-(side in healers) for side in (YOU, FOE)), 1)]))
    return graph_of((rng.randint(1, 4), rng.randint(2, 5)), nodes, exact=exact)


@pytest.mark.parametrize("exact", [False, True])
@pytest.mark.parametrize("healers", [[YOU], [FOE], [YOU, FOE]])
def test_random_plays_agree_with_value_iteration(healers, exact):
    for seed in range(25):
        check(random_graph(seed, healers, exact))


def test_a_troll_agrees_with_value_iteration():
    check(troll_fight((12, 25)))


def test_a_full_troll_always_ends_and_reports_progress():
    endings = solver_for(troll_fight())
    progress = list(endings.solve())
    assert progress == sorted(progress) and progress[0] >= 0 and progress[-1] == 1 and len(progress) > 44
    assert endings.figure_count == 3 * 6 * 44 * 84
    win, lose, _ = endings.at(0, (44, 84))
    assert 0 < win < 1 and shares(win, lose)[2] == 0


def test_a_play_without_healing_keeps_the_plain_solver():
    graph = troll_fight((20, 30), regained=0)
    graph.harmless_groups = lambda: [[5, 4, 3, 2, 1, 0]]
    plain, repeated = solved(graph), healing.HealingEndings(graph)
    list(repeated.solve())
    assert isinstance(plain, Endings)
    for state in product(range(6), cells_of(graph)):
        assert repeated.at(*state) == pytest.approx(plain.at(*state), rel=1e-10)
        assert repeated.best_move(*state) == plain.best_move(*state)


@pytest.mark.parametrize("exact", [False, True])
def test_nobody_finishes_once_both_outheal_the_harm(exact):
    nodes = [
        node(YOU, [(1, (-2, 2), 1), (1, (-2, 0), 1)], starts_round=True),
        node(FOE, [(0, (2, -3), 1), (0, (0, -3), 1)]),
    ]
    endings = check(graph_of((6, 8), nodes, exact=exact))
    assert endings.at(0, (6, 2))[:2] == (0.5, 0)
    assert endings.at(0, (6, 8)) == (0, 0, 0)


@pytest.mark.parametrize("exact", [False, True])
def test_a_foe_that_can_only_lose_heals_for_ever(exact):
    nodes = [
        node(YOU, [(1, (0, 2), 1), (1, (0, 0), 1)], starts_round=True),
        node(FOE, [(0, (0, 0), 1)], [(0, (0, -2), 1)]),
    ]
    endings = check(graph_of((3, 5), nodes, exact=exact))
    assert endings.at(0, (3, 5))[:2] == (0, 0)
    assert endings.best_move(1, (3, 1)).name == "1"


def test_a_fight_of_billions_of_rounds_is_no_stalemate():
    nodes = [node(YOU, [(0, (0, 1), 1), (0, (0, -40), 1)], starts_round=True)]
    # It takes 40 hits in a row.
    assert solved(graph_of((5, 40), nodes)).at(0, (5, 40)) == pytest.approx((1, 0, 2**41 - 2), rel=1e-12)
    assert solved(graph_of((1, 40), nodes, exact=True)).at(0, (1, 40)) == (1, 0, 2**41 - 2)


@pytest.mark.parametrize("exact", [False, True])
def test_ties_go_to_fewer_rounds_and_then_to_the_first_move(exact):
    wait, slow, fast = [(1, (0, 0), 1)], [(1, (0, 2), 1)], [(1, (0, 3), 3), (1, (0, 0), 1)]
    nodes = [node(YOU, wait, slow, fast, fast, starts_round=True), node(FOE, [(0, (0, -1), 1)])]
    endings = solved(graph_of((2, 9), nodes, exact=exact))
    assert endings.at(0, (2, 9)).win == pytest.approx(1, abs=1e-12)
    assert [endings.best_move(0, (2, hp)).name for hp in (2, 3)] == ["1", "2"]


def test_a_potion_is_drunk_when_it_helps_most():
    def turns(first, *others):
        return [
            node(YOU, attack(first + 1, FOE, 12, [4]), *others, starts_round=True),
            node(FOE, [(first + 2, (0, -1), 1)]),
            node(FOE, attack(first, YOU, 12, [3])),
        ]

    endings = check(graph_of((8, 7), turns(0, [(4, (-6, 0), 1)]) + turns(3)))
    assert [endings.best_move(0, (hp, 7)).name for hp in (1, 8)] == ["1", "0"]


def test_too_large_a_fight_is_refused_before_the_work():
    with pytest.raises(RulesError, match="too large"):
        solver_for(troll_fight((900, 900)))
    with pytest.raises(RulesError):
        solver_for(troll_fight(exact=True))


def test_a_fight_that_outruns_its_estimate_is_refused(monkeypatch):
    endings = solver_for(troll_fight())
    monkeypatch.setattr(healing, "MAX_WORK", endings.work() // 10)
    with pytest.raises(RulesError, match="too large"):
        list(endings.solve())


def test_rounds_begin_at_the_start_and_stop_healing_at_full():
    graph = troll_fight((12, 25), start=(9, 20))
    endings = solved(graph)
    standing = next(islice(round_by_round(graph, endings.best_move), 25, None))
    assert tuple(map(float, standing)) == pytest.approx(endings.at(0, (9, 20))[:2], abs=1e-10)
    outlook = Outlook(endings, 2, (9, 20))
    assert [(chance, after.cell) for chance, after in outlook.after(outlook.best_move())] == [(1, (9, 25))]


def test_an_exact_play_stays_in_fractions():
    nodes = [node(YOU, [(0, (0, 1), 1), (0, (0, -1), 1), (0, (1, 0), 1)], starts_round=True)]
    assert solved(graph_of((1, 2), nodes, exact=True)).at(0, (1, 2))[:2] == (Fraction(1, 5), Fraction(4, 5))
