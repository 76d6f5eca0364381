"""A turn at the table on a phone: weigh the options, pick one, roll, and see what follows."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.browser.player import Calculator
from tests.browser.support import serve


class Thumb:
    def __init__(self, page):
        self.page = page

    def press(self, target):
        target.tap()

    def more(self, field):
        field.locator("xpath=following-sibling::button").tap()

    def type(self, field, text):
        field.tap()
        self.page.keyboard.type(text)


class Keyboard:
    def __init__(self, page):
        self.page = page

    def reach(self, target):
        for _ in range(250):
            if target.evaluate("target => target === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}.")

    def press(self, target):
        self.reach(target)
        self.page.keyboard.press("Enter")

    def more(self, field):
        self.reach(field)
        self.page.keyboard.press("ArrowUp")

    def type(self, field, text):
        self.reach(field)
        self.page.keyboard.type(text)


@pytest.fixture
def host(site):
    with serve(site, "/table") as host:
        yield host


@pytest.mark.parametrize("hands", [Thumb, Keyboard])
def test_a_whole_turn(browser, host, hands):
    phone = {
        "viewport": {"width": 360, "height": 740},
        "has_touch": hands is Thumb,
        "service_workers": "block",
    }
    with browser.new_context(**phone) as context:
        page = context.new_page()
        player = hands(page)

        def follow(link, calculator):
            player.press(page.locator("article").get_by_role("link", name=link, exact=True).first)
            expect(page.locator(f'[data-calculator="maneuvers/{calculator}"]')).to_be_visible()
            return Calculator(page).wait()

        page.goto(f"{host.url}maneuvers/index.html")
        compare = follow("Compare What should I do?", "compare")
        player.press(compare.root.locator("summary", has_text="Your numbers"))
        player.more(compare.control("you.overpower"))
        assert compare.wait().chances()["grapple.grappled"] == Fraction(247, 400)

        player.press(compare.root.locator("[data-line=grapple] summary"))
        grapple = follow("Grapple: the rule and its odds", "grapple")
        assert grapple.chances()["grappled"] == Fraction(247, 400)
        player.press(grapple.root.locator("summary", has_text="I already rolled"))
        player.type(grapple.control("rolled"), "19")
        # Fortitude +3 needs a 16.
        assert grapple.wait().chances()["grappled"] == Fraction(15, 20)
        expect(grapple.answer).to_be_in_viewport()

        hold = follow("The hold", "hold")
        player.type(hold.control("grip"), "19")
        assert hold.wait().chances()["held"] == Fraction(15, 20) ** 3


def test_compare_gives_the_reason_for_a_forbidden_action(tab):
    compare = tab.open("maneuvers/compare.html?foe.size=large").settle()
    expect(compare.slot("row:grapple")).to_contain_text("larger than you")
    expect(compare.slot("plan:shove-break")).to_contain_text("Not allowed")
    expect(compare.slot("crossing:double-strike")).to_contain_text("mean damage when the foe's AC is 1 to 8")


def test_the_sheet_prints_your_odds_without_its_form(tab):
    tab.open("maneuvers/grapple.html").enter("you.overpower", "9").wait()
    sheet = tab.open("maneuvers/sheet.html")
    tab.page.emulate_media(media="print")
    expect(sheet.slot("row:shove")).to_be_visible()
    expect(sheet.slot("row:shove")).to_contain_text("the foe 74% of")
    expect(sheet.slot("numbers").locator("p").first).to_have_text("You: Overpower +9")
    expect(sheet.slot("numbers")).to_contain_text("Assumed for you: Attack bonus +5")
    expect(sheet.root.get_by_role("button")).to_have_count(0)
