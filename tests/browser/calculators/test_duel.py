import pytest
from playwright.sync_api import expect

from tests.browser.player import PATIENCE


@pytest.fixture
def duel(tab):
    return tab.open("opposed/duel.html")


def test_a_long_duel_shows_progress_and_can_be_stopped_or_replaced(duel):
    short = duel.chances()
    for name, text in (("attacks", "3"), ("critical_defense", "parry"), ("hp", "100")):
        duel.enter(f"you.{name}", text).enter(f"foe.{name}", text)
    expect(duel.status.locator("progress[value]")).to_be_visible(timeout=PATIENCE)
    expect(duel.answer).to_have_attribute("data-stale", "")
    duel.status.get_by_role("button", name="Stop").click()
    expect(duel.wait("error").status).to_contain_text("stopped")
    duel.status.get_by_role("button", name="Start again").click()
    expect(duel.status.locator("progress[value]")).to_be_visible(timeout=PATIENCE)
    duel.root.get_by_role("button", name="Reset").click()
    assert duel.wait().chances() == short


def test_the_chart_and_the_other_readings_come_when_they_are_unfolded(duel):
    expect(duel.slot("charts")).to_contain_text("You have won", timeout=PATIENCE)
    duel.unfold("Rulings")
    expect(duel.slot("option:ruling.armor_rounding:up")).to_contain_text("You win", timeout=PATIENCE)


def test_a_fight_leads_with_its_advice_and_offers_the_ruling_that_adds_moves(tab):
    fight = tab.open("maneuvers/fight.html?foe.ac=19&foe.hp=20&foe.unarmored_ac=9&you.destruction=9")
    expect(fight.answer).to_contain_text("break its armor, then attack")
    expect(fight.slot("plan")).to_contain_text("If you just attack every turn", timeout=PATIENCE)
    fight.slot("question").get_by_role("button", name="As in fifth edition").click()
    expect(fight.wait().root.locator("[data-move=grapple]")).to_be_visible()
    expect(fight.slot("charts")).to_contain_text("The best move, by hit points", timeout=PATIENCE)
