from fractions import Fraction

import pytest
from playwright.sync_api import expect

import rules_py
from tests.browser.player import PATIENCE, Calculator
from tests.browser.support import serve


@pytest.fixture
def dice(tab):
    return tab.open("dice.html?dice=2d6&target=7")


def test_two_rolls_side_by_side(dice):
    dice.enter("other", "/r 1D12").settle()
    chances = dice.chances()
    assert (chances["reach"], chances["other_reach"]) == (Fraction(21, 36), Fraction(6, 12))
    # 2d6 beats a d12 on one face fewer than it rolls: 6 faces on average.
    assert (chances["higher"], chances["other_higher"]) == (Fraction(6, 12), Fraction(5, 12))
    assert dice.means() == {"total": 7, "other_total": Fraction(13, 2)}
    expect(dice.slot("field:other")).to_contain_text("Read as 1d12")
    expect(dice.slot("charts").locator("> div > svg .ro-bars")).to_have_count(2)
    dice.enter("chart", "at_least").settle()
    expect(dice.slot("charts").locator("> div > svg .ro-line")).to_have_count(2)


def test_a_stat_block_whose_average_is_wrong_says_so(dice):
    assert dice.enter("dice", "15 (2d8 + 4) bludgeoning damage").settle().means() == {"total": 13}
    expect(dice.slot("field:dice")).to_contain_text("15")


@pytest.mark.parametrize(("text", "target"), [("100d100", 5100), ("20d20kh10", 150)])
def test_large_pools_agree_with_cpython(dice, text, target):
    dice.enter("dice", text).enter("target", str(target)).settle()
    assert dice.chances()["reach"] == rules_py.dice(text).at_least(target)


def test_dice_past_the_limit_are_refused_and_the_page_goes_on(dice):
    dice.enter("dice", "999999d999999").wait("error")
    expect(dice.slot("field:dice")).to_contain_text("from 1 to 1,000")
    assert dice.enter("dice", "1d8").wait().chances()["reach"] == Fraction(1, 4)


def test_a_long_calculation_can_be_stopped(page, site):
    # The worker never hears of one text, so that the test doesn't depend on the machine's speed.
    page.add_init_script(
        """const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message, ...rest) {
          if (!message?.json?.includes("7d7")) post.call(this, message, ...rest);
        };"""
    )
    with serve(site) as host:
        dice = Calculator.open(page, f"{host.url}dice.html?target=7").enter("dice", "7d7")
        dice.status.get_by_role("button", name="Stop").click(timeout=PATIENCE)
        expect(dice.wait("error").status).to_contain_text("stopped")
        assert dice.enter("dice", "1d8").wait().chances()["reach"] == Fraction(1, 4)
