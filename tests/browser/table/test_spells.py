"""The Spells page, on a phone."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import rules_py
from tests.browser.reading.test_accessibility import AXE, VIOLATIONS
from tests.browser.support import PHONE, serve
from tests.saved_tables import saved_table


def seated(name, side):
    made = rules_py.creature("srd-5.1", name).for_table()
    return made.pop("name"), side, made


def figure(dialog, name):
    return dialog.locator(f"[data-slot]:not([data-stale]) [data-figure='{name}']")


def test_a_spell_is_found_and_asked_about_with_plain_fields(page, site):
    page.set_viewport_size(PHONE)
    with serve(site, "/path") as host:
        page.goto(f"{host.url}srd-5.1/cast-a-spell.html")
        page.get_by_role("article").get_by_role("link", name="Spells", exact=True).click()
        page.get_by_label("Class").select_option("wizard")
        page.get_by_label("Level").select_option("3")
        page.get_by_label("Name").fill("fire")
        expect(page.locator(".ro-listed:visible")).to_have_count(1)
        page.get_by_role("link", name="Fireball").click()
        spell = page.get_by_role("dialog", name="Fireball")
        expect(page).to_have_url(f"{host.url}srd-5.1/spells.html#fireball")
        expect(spell).to_contain_text("Range 150 ft")
        spell.get_by_role("textbox", name="Spell save DC").fill("x")
        expect(spell).to_contain_text("Check what you entered")
        spell.get_by_role("textbox", name="Spell save DC").fill("40")
        spell.get_by_role("button", name="How many: more").click()
        spell.get_by_label("Slot").select_option("5")
        # Two foes can't save against 10d6.
        expect(figure(spell, "damage")).to_have_text("70")
        page.go_back()
        expect(page.get_by_role("link", name="Fireball")).to_be_focused()
        page.go_forward()
        expect(spell.get_by_role("textbox", name="Spell save DC")).to_have_value("40")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_tables_hero_casts_at_its_foes(page, site, scheme):
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme=scheme)
    heroes = seated("wizard 5", "you"), seated("fighter 5", "you")
    table = saved_table("srd-5.1", *heroes, seated("ogre", "foe"), seated("orc", "foe"))
    with serve(site, "/path") as host:
        key = f"rules-and-odds:{urlsplit(host.url).path}:srd-5.1"
        page.goto(f"{host.url}credits.html")
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, table])
        page.goto(f"{host.url}srd-5.1/spells.html#fireball")
        spell = page.get_by_role("dialog", name="Fireball")
        expect(spell).to_contain_text("Wizard 5 casts it at level 3: Spell save DC 15.")
        expect(spell.get_by_role("textbox")).to_have_count(0)
        if AXE.exists():
            page.add_script_tag(path=AXE)
            assert page.evaluate(VIOLATIONS, None) == []
        assert spell.get_by_role("region").evaluate("(body) => body.scrollWidth <= body.clientWidth")
        spell.get_by_role("button", name="Orc").click()
        # The ogre's −1 needs a 16.
        expect(figure(spell, "lands")).to_have_text("75%")
        spell.get_by_role("button", name="Fighter 5").click()
        expect(spell.get_by_role("textbox", name="Spell save DC")).to_be_visible()


def test_a_spell_opens_from_a_file(page, site):
    page.goto(f"{(site / 'srd-5.2/spells.html').as_uri()}#cure-wounds")
    # 2d8 + 3.
    expect(figure(page.get_by_role("dialog"), "healed")).to_have_text("12")
