"""The encounter's page: its figures, the XP budget, the story and Tune."""

import json
import re

import pytest

import rules_py
from rules_py.creatures.stat_block import read_stat_block
from rules_py.solve.battle.budget import spending
from rules_py.solve.battle.party.tuning import COUNT, Knob, turned
from rules_py.view.pages import updates
from rules_py.view.update import merge
from rules_py.view.words.encounter import budget_lines, counted
from tests.party.support import COIN, GAMES, members


def sure(name, damage, hp):
    """Each of its turns takes that many hit points, with no roll."""
    zap = {"Zap": {"action": "sure-damage", "damage": str(damage)}}
    return {"name": name, "hp": hp, "damage": "0", "abilities": zap}


def ask(party, foes, **extras):
    creatures = [
        {"id": each.id, "name": each.name, "side": ("you", "foe")[each.side], "numbers": each.numbers}
        for each in members("srd-5.1", party, foes)
    ]
    found = merge(
        updates(GAMES, "srd-5.1/encounter", [("order", "listed")], (), {"creatures": creatures} | extras)
    )
    texts = {name: " ".join(re.sub("<.*?>", " ", html).split()) for name, html in found["slots"].items()}
    return found | {"slots": texts}


def tune(party, foes, dial="", least="", most="", wanted=""):
    return ask(party, foes, tuning={"dial": dial, "least": least, "most": most, "wanted": wanted})


def test_a_fight_with_no_dice_is_told_in_full():
    slots = ask([sure("Ann", 2, 9)], [sure("Imp", 3, 6)])["slots"]
    assert "Rounds 3 on average Hit points lost 6 of 9" in slots["figures"]
    assert "3 &gt;99% &lt;1%" in slots["endings"]
    assert "Imp's Zap does 100% of the harm to the party." in slots["deciders"]
    # If the imp goes first, its third blow comes before Ann's.
    assert "is worth about 100 points" in slots["deciders"]
    assert slots["story"].endswith(
        "Round 3 Ann: Zap: Imp takes 2 and drops. The party wins. Hit points left: Ann has 3."
    )
    assert "Hit points left: Ann has 6, Imp has 4." in slots["story"]


def test_a_story_tells_of_death_saves_in_words():
    ann, pip = sure("Ann", 1, 500), {"name": "Pip", "hp": 1, "damage": "0", "rank": "front"}
    imp = sure("Imp", 1, 12)
    story = ask([ann, pip], [imp])["slots"]["story"]
    assert re.search("Pip (passes|fails) a death save", story) and "has death saves" not in story


@pytest.mark.parametrize(
    ("party", "foes", "spent", "grade"),
    [
        # The SRD's own three examples.
        (["4 fighter 1"], ["bugbear warrior"], 200, "Low"),
        (["5 fighter 3"], ["2 druid", "9 stirge"], 1125, "Moderate"),
        (["6 fighter 15"], ["2 adult red dragon", "2 fire giant"], 46000, "High"),
        (["fighter 1", "fighter 2"], ["bugbear warrior"], 200, "Moderate"),
        (["fighter 1"], ["ogre"], 450, None),
    ],
)
def test_the_budget(party, foes, spent, grade):
    found = spending(GAMES["srd-5.2"], members("srd-5.2", party, foes))
    assert (found.spent, found.grade, found.is_known) == (spent, grade, True)


def test_no_level_and_no_xp_is_assumed():
    found = spending(
        GAMES["srd-5.1"], members("srd-5.1", [{"name": "Pip"}, "mage"], ["ogre", {"name": "It"}])
    )
    assert "SRD 5.2" in found.title and found.grade is None
    assert budget_lines(found) == [
        "No XP is known for It.",
        "The other foes are worth 450 XP.",
        "There is no budget without a hero's level for Pip and Mage.",
    ]
    assert rules_py.encounter("classic", [{}], [{}], fights=1).to_json()["budget"] is None


@pytest.mark.parametrize(
    ("line", "xp"),
    [
        ("Challenge 2 (450 XP)", "450"),
        ("Challenge 5 (2,000 XP)", "2000"),
        ("CR 10 (XP 5,900, or 7,200 in lair; PB +4)", "5900"),
        ("Challenge 21 (33,000 or 41,000 XP)", "33000"),
        ("Challenge 1/4", "50"),
        ("Challenge 0 (10 XP)", "10"),
        ("Challenge 0", None),
        ("Challenge 99", None),
        ("", None),
    ],
)
def test_xp_is_as_printed_or_by_the_rating(line, xp):
    assert (
        read_stat_block(f"Imp\nArmor Class 13\nHit Points 10\nSTR 10 DEX 10\n{line}\nActions", {}).facts.get(
            "xp"
        )
        == xp
    )


def test_tuning_how_many():
    imps = [COIN | {"name": f"Imp {number}"} for number in (1, 2, 3)]
    found = tune([COIN], imps, most="3", wanted="20%")
    assert found["dials"]["titles"][found["dials"]["picked"]] == "How many Imps"
    # Against two, you must drop one before either hits (4/7), and then the other goes first (1/3).
    shown = re.search(r"With 2 Imps , the party wins (\d+)%", found["slots"]["curve"])
    assert int(shown[1]) == pytest.approx(100 * 4 / 21, abs=4)
    head, _, two, *_ = found["slots"]["csv"].split()
    assert head.startswith("imp.count,win,") and "win.margin" in head
    assert float(two.split(",")[1]) == pytest.approx(4 / 21, abs=0.04)
    assert json.loads(found["slots"]["change"]) == {
        "ids": ["id1", "id2", "id3"],
        "label": "2 Imps",
        "offer": "Put 2 Imps on the table",
        "count": 2,
    }


def test_tuning_a_number_says_when_the_range_falls_short():
    found = tune([sure("Ann", 2, 9)], [sure("Imp", 3, 2)], "id1 hp", "6", "4", "50")
    assert "With hit points 6 for Imp" in found["slots"]["curve"]
    assert "Nothing in this range comes to 50%." in found["slots"]["curve"]


@pytest.mark.parametrize(
    ("typed", "label"),
    [({"least": "x"}, "From"), ({"most": "99"}, "To"), ({"wanted": "100"}, "Wanted chance")],
)
def test_tuning_names_the_field_at_fault(typed, label):
    found = tune([COIN], [COIN], "id1 count", **typed)
    assert found["state"] == "error" and f"{label}: " in found["slots"]["curve"]


def test_in_a_listed_order_copies_keep_their_places():
    given = members("srd-5.1", ["ogre"], ["2 wolf", "troll"])
    found = turned(GAMES["srd-5.1"], given, Knob([1, 2], COUNT, [1]), 1, in_place=True)
    assert [each.name for each in found] == ["Ogre", "Wolf 1", "Troll"]


def test_plurals():
    names = ("Dire Wolf", "Harpy", "Swarm of Rats", "Lizardfolk", "Lich", "Fighter 5")
    assert [counted(2, each)[2:] for each in names] == [
        *("Dire Wolves", "Harpies", "Swarms of Rats", "Lizardfolk", "Liches", "Fighter 5")
    ]
