"""The odds of a day, and of an encounter that came by a link."""

import re

import pytest

from rules_py.view.pages import updates
from rules_py.view.update import merge
from tests.party.support import COIN, GAMES
from tests.view.table_page import plain, words

LISTED = {"order": "listed"}


def asked(view, creatures, stages):
    extras = {"view": view, "creatures": creatures, "stages": stages}
    return merge(updates(GAMES, "srd-5.1", [], (), extras))["slots"][view]


def stage(name="Gate", rest="", switches=LISTED):
    return {"name": name, "rest": rest, "switches": switches, "foes": [plain("Ann", "foe", **COIN)]}


def estimates(html):
    return [float(each) for each in re.findall('data-estimate="(.*?)"', html)]


def test_a_day_multiplies_the_chances_of_its_fights():
    """Whoever goes first wins a fight of two coins 2 times in 3."""
    html = asked("day", [plain("Ann", "you", **COIN)], [stage(), stage("<Keep>", "long")])
    assert estimates(html) == pytest.approx([4 / 9, 2 / 3, 1 / 3, 4 / 9, 5 / 9], abs=0.045)
    assert "2. <Keep> 100% hp" in words(html)
    assert "<Keep>" not in html
    assert "An estimate from 1,000 days, give or take up to 3 points." in html


@pytest.mark.parametrize(
    ("stages", "told"),
    [
        ([stage(rest="nap")], "There is no rest “nap”."),
        ([stage(switches={"distance": "far"})], "In “Gate”:"),
        ([stage()] * 13, "A day takes 1 to 12."),
    ],
)
def test_a_day_that_cannot_be_played_says_why(stages, told):
    assert told in words(asked("day", [plain("Ann", "you", **COIN)], stages))


def test_a_links_odds_follow_its_switches():
    html = asked("offer", [plain("Ann", "you", **COIN), plain("Bo", "foe", **COIN)], [stage()])
    assert estimates(html)[0] == pytest.approx(2 / 3, abs=0.03)
