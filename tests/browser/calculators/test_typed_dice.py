"""Text with two readings, on a phone."""

from fractions import Fraction

from playwright.sync_api import expect

from tests.browser.player import Calculator
from tests.browser.support import serve

SPEAR = (
    "Spear. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. "
    "Hit: 6 (1d6 + 3) piercing damage, or 7 (1d8 + 3) piercing damage with two hands."
)


def test_a_pasted_attack_offers_each_damage_as_a_tap_and_a_fault_is_marked(page, site):
    page.set_viewport_size({"width": 360, "height": 640})
    with serve(site) as host:
        attack = Calculator.open(page, host.url + "maneuvers/attack.html?foe.ac=16")
        attack.enter("you.attack", SPEAR).enter("you.damage", SPEAR).wait("error")
        attack.root.get_by_role("button", name="with two hands").click()
        assert attack.wait().means()["damage"] == Fraction(15, 4)
        expect(attack.control("you.damage")).to_have_value("1d8 + 3 piercing")
        back = attack.root.get_by_role("button", name="Back to what you typed")
        expect(back).to_be_focused()
        back.press("Enter")
        expect(attack.wait("error").control("you.damage")).to_have_value(SPEAR)
        expect(back).to_have_count(0)
        attack.enter("you.damage", "1d8 + str").wait("error")
        expect(attack.slot("field:you.damage").locator("mark")).to_have_text("str")


def test_a_double_tap_chooses_only_the_reading_that_was_in_sight(page, site):
    page.set_viewport_size({"width": 360, "height": 640})
    with serve(site) as host:
        attack = Calculator.open(page, host.url + "maneuvers/attack.html")
        attack.enter("you.damage", "2d6ro<3+1d6ro<2").wait("error")
        attack.root.get_by_role("button", name="without the 3").dblclick(delay=60)
        expect(attack.root.get_by_role("button", name="without the 2")).to_be_visible()
        expect(attack.control("you.damage")).to_have_value("2d6ro<=2+1d6ro<2")
