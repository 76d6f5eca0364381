"""Four rounds against two bandits and an ogre, on a phone."""

from fractions import Fraction

import pytest
from icepool import Die, d
from playwright.sync_api import expect

from tests.browser.player import Calculator
from tests.browser.support import serve
from tests.browser.table_player import BANDIT, BRAK, OGRE, Player

ATTACKS = {"Bandit": (3, d(6) + 1), "Ogre": (6, 2 @ d(8) + 4)}


def attack(bonus, damage, ac, *, dodging=False):
    return (d(20).lowest(2) if dodging else d(20)).map(lambda face: damage if face + bonus >= ac else 0)


def at_least(die, number):
    return Fraction(die.quantity(">=", number), die.denominator())


def chance_to_drop(hp, foes, *, dodging=False):
    return at_least(sum((attack(*ATTACKS[each], 16, dodging=dodging) for each in foes), Die([0])), hp)


def test_four_rounds(browser, site):
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "service_workers": "block"}
    with serve(site) as host, browser.new_context(**phone) as context:
        page = context.new_page()
        compare, player = Calculator.open(page, f"{host.url}maneuvers/compare.html"), Player(page)
        player.add("you", BRAK).add("foe", OGRE).add("foe", BANDIT, count=2)
        assert player.chips() == ["Brak 40", "Ogre 59", "Bandit 1 11", "Bandit 2 11"]
        assert player.taps <= 12

        def check(hp, foes, ac, foe_hp):
            """The odds as a turn starts."""
            assert player.taps <= 5
            player.taps = 0
            blow = attack(6, d(12) + 4, ac)
            assert compare.wait().means()["attack.damage"] == blow.mean()
            assert compare.chances()["attack.dropped"] == at_least(blow, foe_hp)
            shown = dict(
                page.locator("[data-danger]").evaluate_all(
                    "all => all.map(b => [b.dataset.danger, b.dataset.exact])"
                )
            )
            assert Fraction(shown[""]) == chance_to_drop(hp, foes)
            assert Fraction(shown.get("dodge", 0)) == chance_to_drop(hp, foes, dodging=True)
            if foes[1:]:
                expect(page.locator("[data-advised][data-best]")).to_have_count(1)
                expect(page.locator("[data-move]")).to_have_count(0)
                return
            wins = page.locator("[data-lines=ranked] [data-move]").evaluate_all(
                "all => all.map(b => +b.dataset.exact)"
            )
            assert len(wins) > 3
            assert wins == pytest.approx(sorted(wins, reverse=True), abs=1e-9)

        player.taps = 0
        check(40, ["Bandit", "Bandit", "Ogre"], 12, 11)
        player.apply("Attack", "7")
        player.type_over("you.hp", "-13")

        check(27, ["Bandit", "Bandit", "Ogre"], 12, 4)
        player.apply("Attack", "9")
        player.type_over("you.hp", "-4")
        player.pick("Bandit 2")

        check(23, ["Bandit", "Ogre"], 12, 11)
        player.apply("Attack", "12")
        player.type_over("you.hp", "-11")

        check(12, ["Ogre"], 11, 59)
        expect(page.locator("[data-lines=aside]")).to_contain_text(
            "You can't grapple a creature larger than you."
        )
        player.apply("Dodge")
        expect(player.chip("Brak")).to_have_text("Brak 12/40, dodging")
        assert Fraction(
            compare.wait().root.locator("[data-danger]").get_attribute("data-exact")
        ) == chance_to_drop(12, ["Ogre"], dodging=True)
        player.tap("Next round")

        check(12, ["Ogre"], 11, 59)
        assert player.chips() == ["Brak 12/40", "Ogre 59", "Bandit 1 0/11", "Bandit 2 0/11"]
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
