"""What the Run page says, and what its buttons do."""

import json
import re
from html import unescape

import pytest

from rules_py.view.pages import updates
from rules_py.view.update import merge
from tests.party.support import COIN, GAMES, members

GAME = "srd-5.1"
#: It hits AC 11 half the time. Of 20 rolls, 9 deal 1d6 and one deals 2d6.
HERO = {"hp": 20, "ac": 11, "attack": 0, "damage": "1d6"}


class Page:
    """The script's part, for fights in which only hit points and plain conditions change."""

    def __init__(self, party, foes, game=GAME, **switches):
        self.game, self.fight = game, {"start": {"order": "listed"} | switches}
        self.creatures = [
            {
                "id": each.id,
                "name": each.name,
                "side": ("you", "foe")[each.side],
                "numbers": dict(each.numbers),
            }
            for each in members(game, party, foes)
        ]

    def ask(self, **more):
        extras = {"view": "run", "creatures": self.creatures, "fight": self.fight | more}
        return updates(GAMES, self.game, [], (), json.loads(json.dumps(extras)))

    def slots(self, until="<h2>"):
        found = {}
        for update in self.ask():
            found |= update.get("slots", {})
            if until and until in "".join(found.values()):
                break
        return found

    def press(self, act, **command):
        reply = merge(self.ask(command={"act": act, **command}))
        if changes := reply.get("changes"):
            self.fight = {"run": changes["run"], "follows": changes["token"]}
            for edit in changes["edits"]:
                self.numbers(edit["id"])[edit["key"]] = edit["text"]
        return reply

    def tap(self, html, label, **fields):
        [command] = re.findall(rf'data-act="([^"]*)"[^>]*>{label}(?: <small>[^<]*</small>)?</button>', html)
        return self.press(**json.loads(unescape(command)), fields=fields)

    def numbers(self, id):
        return next(each["numbers"] for each in self.creatures if each["id"] == id)

    def typing(self, move, target):
        return self.press("type", move=move, target=target)["slots"]["result"]


def started(*sides, **more):
    page = Page(*sides, **more)
    page.press("start")
    return page


def text(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def test_a_move_has_its_exact_odds():
    # (9 × 3.5 + 7) ÷ 20 = 1.925. It drops 4 hit points (9 × 1/2 + 33/36) ÷ 20 = 27% of the time.
    moves = text(started([HERO], [HERO | {"hp": 4}, HERO]).slots()["moves"])
    assert "Lands 50% · 1.9 damage on average · drops 27%" in moves


def test_one_against_one_the_advice_ends_exact():
    # Whoever swings first wins 1/2 + 1/8 + … = 2/3 of the time.
    slots = started([HERO | {"hp": 1}], [COIN]).slots(until="This is exact")
    assert text(slots["win-0"]) == "★ Party wins 67%"


def test_a_typed_hit_is_told_and_ends_the_fight():
    page = started([HERO], [HERO])
    page.tap(page.typing("attack", "id1"), "Hit", amount="25")
    slots = page.slots(until="")
    assert (page.numbers("id1")["hp"], text(slots["turn"])) == ("0", "Round 1 The party has won")
    assert "25" in slots["told"]
    assert "moved on" in page.press("pass")["fault"]


def test_a_miss_needs_no_number_and_a_hit_needs_a_good_one():
    page = started([HERO], [HERO])
    form = page.typing("attack", "id1")
    assert page.tap(form, "Hit", amount="")["fault"] == "Enter the amount."
    assert "whole number" in page.tap(form, "Hit", amount="-3")["fault"]
    assert page.tap(form, "Miss", amount="")["changes"]["edits"] == []


def test_a_breath_is_typed_once_for_all_and_then_recharges():
    page = started([HERO | {"hp": 99}] * 3, ["young red dragon"])
    for _ in range(3):
        page.press("pass")
    form = page.typing("Fire Breath", "id0")
    assert "DC: 17" in form
    assert "16 to 96" in page.tap(form, "Choose who is caught", amount="97")["fault"]
    spent = page.tap(form, "Choose who is caught", amount="51")["changes"]["abilities"]
    assert spent == {"id3": {"Fire Breath": {"spent": "1"}}}
    assert "Not in it Roll Failed 51 damage Saved 25 damage" in text(page.slots()["moves"])
    page.press("area", fields={"id0": "0", "id1": "1", "id2": ""})
    assert [str(page.numbers(f"id{at}")["hp"]) for at in range(3)] == ["48", "74", "99"]
    for _ in range(3):
        page.slots()
        page.press("pass")
    moves = page.slots()["moves"]
    assert "5 or more on a d6: 33%" in moves
    assert page.tap(moves, "It comes back")["changes"]["abilities"] == {"id3": {"Fire Breath": {"spent": ""}}}


def test_an_area_says_whose_save_is_worked_out_and_keeps_its_dc_if_the_first_is_immune():
    page = started(["young red dragon"], ["fire elemental", "goblin"])
    form = page.typing("Fire Breath", "id2")
    assert "Against Goblin:" in form
    page.tap(form, "Choose who is caught", amount="51")
    assert "DC: 17" in page.slots()["moves"]


def test_a_defense_that_is_used_shows_in_the_order():
    page = started(["Sample knight"], ["Sample bandit"] * 2, game="opposed")
    page.tap(page.typing("attack", "id2"), "Miss")
    assert text(page.slots()["order"]).endswith("9, armor 2, defended 1")


def test_names_stay_text():
    page = Page([HERO], [HERO, HERO])
    for each in page.creatures:
        each["name"] = '<i x="'
    shown = [*page.slots("Initiative").values()]
    page.press("start")
    shown += [*page.slots("Best").values(), page.typing("attack", "id1")]
    page.tap(shown[-1], "Hit", amount="1")
    assert "<i x" not in "".join([*shown, *page.slots().values()])


@pytest.mark.parametrize(
    ("fight", "told"),
    [
        ({"start": {"order": "backward"}}, "backward"),
        ({"start": {"distance": "far"}}, "number of feet"),
        ({"run": {"progress": 3}}, "can't be read"),
        ({"run": {"switches": {}, "progress": {}}}, "can't be read"),
    ],
)
def test_a_bad_link_or_a_damaged_fight_is_explained(fight, told):
    page = Page([HERO], [HERO])
    page.fight = fight
    assert told in page.slots()["moves"]


def test_a_fight_cannot_start_with_a_side_that_has_dropped():
    assert "still standing" in Page([HERO | {"hp": 0}], [HERO]).press("start")["fault"]


def test_an_initiative_that_is_no_number_names_its_creature():
    assert "of Goblin" in Page([HERO], ["goblin"]).press("start", fields={"id1": "x"})["fault"]
