import json

import pytest
from click.testing import CliRunner

import rules_py
from rules_py.cli import main
from rules_py.compiler import load_games
from rules_py.language.seats import FOE, YOU
from rules_py.solve.attempt import finish
from rules_py.solve.battle.creature.members import Entrant
from rules_py.solve.battle.questions.encounter import Encounter, Switches

#: It hits half the time, and any hit drops another like it.
FRAIL = {"hp": "1", "ac": "11", "attack": "0", "damage": "1"}
#: It always hits another like it, in Maneuvers.
SURE = {"hp": "1", "ac": "0", "attack": "0", "damage": "1"}


def estimate(game, party, foes, **options):
    members = [Entrant("", side, each) for side, group in ((YOU, party), (FOE, foes)) for each in group]
    return finish(
        Encounter(load_games()[game], members, {}, Switches(**{"order": "listed"} | options)).estimate()
    )


def assert_near(share, exact):
    assert abs(share.estimate - exact) < 1.5 * share.margin < 0.03


@pytest.mark.parametrize("action", ["classic/fight", "srd-5.1/fight", "opposed/duel"])
def test_one_against_one_agrees_with_the_solved_fight(action):
    you, foe = {"hp": "14", "athletics": "-9"}, {"hp": "16", "attacks": "2", "critical_defense": "parry"}
    game, name = action.split("/")
    inputs = load_games()[game].actions[name].inputs
    given = {
        f"{side}.{key}": text for side, each in (("you", you), ("foe", foe)) for key, text in each.items()
    }
    solved = rules_py.odds(action, {key: text for key, text in given.items() if key in inputs})
    found = estimate(game, [you], [foe])
    assert_near(found.win, solved.chances["win"])
    assert found.drops == [found.lose, found.win]
    assert found.rounds == pytest.approx(solved.amounts["rounds"].mean, rel=0.04)


def test_two_against_one_by_hand():
    # Both miss 1 time in 4. The foe then misses, or drops one and is left in an even fight, going second.
    found = estimate("maneuvers", [FRAIL, FRAIL], [FRAIL])
    assert_near(found.win, (3 / 4 + 1 / 8 * 2 / 3) / (1 - 1 / 8))


def test_attacks_that_are_left_go_to_the_next_target():
    found = estimate(
        "classic", [SURE | {"damage": "0", "strength": "0", "range": "0"}] * 3, [SURE | {"attacks": "3"}]
    )
    assert (found.lose.estimate, found.rounds) == (1, 1)


@pytest.mark.parametrize(("targeting", "first_drops"), [("weakest", 0), ("spread", 0.5)])
def test_a_side_gangs_up_or_spreads_out(targeting, first_drops):
    found = estimate(
        "maneuvers",
        [SURE | {"hp": "2"}] * 2,
        [SURE | {"hp": "2"}] * 2,
        party_targets=targeting,
        foes_targets="weakest",
    )
    # Ganging up drops one foe before it acts, and the other can't drop anyone alone. At random,
    # both pick the same foe half the time.
    assert found.drops[0].estimate == pytest.approx(first_drops, abs=0.03)


def test_defenses_run_out_across_attackers():
    even = {"attack": "3", "defend": "3", "armor": "0", "hp": "1"}
    found = estimate("opposed", [even, even], [even | {"damage": "0"}])
    # The first attack is stopped 19 times in 40, and the second, Overwhelmed, 247 times in 800.
    assert found.rounds == pytest.approx(1 / (1 - 19 / 40 * 247 / 800), abs=0.03)


@pytest.mark.slow
def test_a_fight_that_cannot_end_is_unfinished():
    found = estimate("maneuvers", [FRAIL | {"ac": "50"}], [FRAIL | {"ac": "50"}])
    assert (found.unfinished.estimate, found.rounds) == (1, None)


def test_too_long_an_encounter_is_refused():
    with pytest.raises(rules_py.RulesError, match="over a minute"):
        estimate("maneuvers", [FRAIL | {"hp": "5000"}] * 20, [FRAIL | {"hp": "5000"}] * 20)


def run(tmp_path, content, *options):
    (path := tmp_path / "table.json").write_bytes(content)
    return CliRunner().invoke(main, ["encounter", str(path), *options])


def export(hp="1"):
    def saved(side, name):
        return [
            {"name": name, "inputs": {f"{side}.{key}": text for key, text in (FRAIL | {"hp": hp}).items()}}
        ]

    saved = {"you": saved("you", "Åsa"), "foe": saved("foe", "Rat")}
    return json.dumps(
        {"format": "rules-and-odds-table", "version": 1, "game": "maneuvers", "current": {}, "saved": saved}
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_reads_an_export(tmp_path, encoding):
    found = json.loads(run(tmp_path, export().encode(encoding), "--json").output)
    assert found["win"]["estimate"] == pytest.approx(1 / 2, abs=0.03)
    assert [each["name"] for each in found["creatures"]] == ["Åsa", "Rat"]


def test_the_command_calls_it_an_estimate_and_names_what_it_assumed(tmp_path):
    output = run(tmp_path, export().encode()).output
    assert "estimate from 2,500 fights, give or take 2 points" in output
    assert "Rat: attacks=1" in output


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (export()[:-5], "not complete JSON"),
        ("[]", "not a table"),
        (export().replace('"saved"', '"lost"'), "damaged"),
        (export().replace('"version": 1', '"version": 99'), "version 99"),
        (export("lots"), "“Åsa”, Hit points: “lots” is not a whole number."),
    ],
)
def test_a_bad_file_gets_its_cause(tmp_path, content, message):
    found = run(tmp_path, content.encode())
    assert (found.exit_code, message in found.stderr) == (2, True)


def test_a_table_may_be_as_large_as_on_the_site(tmp_path):
    assert run(tmp_path, export().encode().ljust(300_000)).exit_code == 0
    assert "limit of 1 MB" in run(tmp_path, export().encode().ljust(1_000_001)).output


@pytest.mark.parametrize(
    ("current", "foe"), [({}, "Rat"), ({"foe.hp": "2"}, "Bat"), ({"foe.hp": "3"}, "Foe")]
)
def test_only_the_foe_in_use_fights_in_a_table_of_version_1(tmp_path, current, foe):
    table = json.loads(export()) | {"current": current}
    table["saved"]["foe"].append({"name": "Bat", "inputs": {"foe.hp": "2"}})
    found = json.loads(run(tmp_path, json.dumps(table).encode(), "--json").output)
    assert [each["name"] for each in found["creatures"]] == ["Åsa", foe]


def test_a_wounded_creature_in_a_file_heals_to_its_most(tmp_path):
    troll = {"name": "Troll", "side": "foe", "numbers": {"hp": "50", "damage": "1"}, "state": {"hp": "1"}}
    troll |= {"traits": {"regeneration": {"amount": "20"}}}
    hero = {"name": "Åsa", "side": "you", "numbers": {"hp": "3", "ac": "0", "damage": "2"}}
    table = {"format": "rules-and-odds-table", "version": 3, "game": "srd-5.1", "creatures": [troll, hero]}
    found = json.loads(run(tmp_path, json.dumps(table).encode(), "--json", "--order", "listed").output)
    assert found["win"]["estimate"] == 0
