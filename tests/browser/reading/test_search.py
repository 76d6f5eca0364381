"""The `search` option, on our own site and on a phone."""

import os
import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.player import PATIENCE
from tests.browser.reading.test_accessibility import AXE, VIOLATIONS
from tests.browser.support import NO_PYTHON, serve
from tests.browser.tiny_site import expect_offline, tiny_project
from tests.sites import build, write_files

INDEX = "*/search-index-*"
#: For the page that the player is on: each query, and the first result.
QUERIES = {
    "maneuvers/rulings.html": {
        "grapple": "maneuvers/grapple.html",
        "grappel": "maneuvers/grapple.html",
        "graple": "maneuvers/grapple.html",
        "grappling": "maneuvers/grapple.html",
        "grappli": "maneuvers/grapple.html",
        "gra": "maneuvers/grapple.html",
        "GRAB ": "maneuvers/grapple.html",
        "how do I grapple?": "maneuvers/grapple.html",
        "grapple a dragon": "maneuvers/grapple.html",
        "grappled": "maneuvers/index.html#term-grappled",
        "atack": "maneuvers/attack.html",
        "attacks": "maneuvers/attack.html",
        "attakc": "maneuvers/attack.html",
        "AC": "maneuvers/index.html#term-ac",
        "armour class": "maneuvers/index.html#term-ac",
        "prone": "maneuvers/index.html#term-prone",
        "porne": "maneuvers/index.html#term-prone",
        "incapasitated": "maneuvers/index.html#term-incapacitated",
        "shvoe": "maneuvers/shove.html",
        "shoving": "maneuvers/shove.html",
        "push": "maneuvers/shove.html",
        "doge": "maneuvers/dodge.html",
        "dodging": "maneuvers/dodge.html",
        "hiding": "maneuvers/hide.html",
        "sneaking": "maneuvers/hide.html",
        "dissarm": "maneuvers/disarm.html",
        "disingage": "maneuvers/disengage.html",
        "run away": "maneuvers/disengage.html",
        "break free": "maneuvers/escape.html",
        "excape": "maneuvers/escape.html",
        "double strike": "maneuvers/double-strike.html",
        "doublestrike": "maneuvers/double-strike.html",
        "duel wield": "maneuvers/double-strike.html",
        "dual weilding": "maneuvers/double-strike.html",
        "advantage": "maneuvers/index.html#term-advantage",
        "when the foe picks its save": "maneuvers/rulings.html#ruling-save_choice",
        "nat20": "maneuvers/attack.html",
        "cheat sheet": "maneuvers/sheet.html",
        "compare": "maneuvers/compare.html",
        "fireball 2024": "srd-5.2/spells.html#fireball",
        "classic dodge": "classic/dodge.html",
        "friendly fire": "classic/index.html#term-stray-shot",
        "how far can I shove": "maneuvers/shove.html",
        "what does a Critical Defense give": "opposed/critical-defense.html",
        "can I hit my friend with an arrow": "classic/ranged-attack.html",
        "dnd grapple": "srd-5.1/grapple.html",
        "prone 5e": "srd-5.1/index.html#term-prone",
        "how far can I shove in 5e": "srd-5.2/shove.html",
        "stand up": "opposed/stand-up.html",
        "knock weapon out of hand": "maneuvers/disarm.html",
        "knock the sword from his hand": "maneuvers/disarm.html",
        "take his sword": "maneuvers/disarm.html",
        "shuv": "maneuvers/shove.html",
        "doj": "maneuvers/dodge.html",
        "reenfors": "maneuvers/reinforce.html",
        "dubbel stryke": "maneuvers/double-strike.html",
    },
    "classic/rulings.html": {
        "dodge": "classic/dodge.html",
        "atack": "classic/melee-attack.html",
        "ac": "classic/index.html#term-ac",
        "shooting": "classic/ranged-attack.html",
        "hp": "classic/index.html#term-hit-points",
        "half cover": "classic/index.html#term-half-cover",
        "zero hp": "classic/index.html#term-hit-points",
        "potions": "classic/actions.html",
        "can I hit my friend with an arrow": "classic/ranged-attack.html",
    },
    "opposed/rulings.html": {
        "attack": "opposed/attack.html",
        "armour": "opposed/armor.html",
        "armor": "opposed/armor.html",
        "critical defence": "opposed/critical-defense.html",
        "parrying": "opposed/index.html#term-parry",
        "prone": "opposed/index.html#term-prone",
        "stuned": "opposed/index.html#term-stunned",
        "run away": "opposed/turn.html",
        "retreat": "opposed/turn.html",
        "DR": "opposed/armor.html",
        "what does a Critical Defense give": "opposed/critical-defense.html",
        "how much damage does a crit do": "opposed/critical-strike.html",
    },
    "srd-5.1/index.html": {
        "grappel": "srd-5.1/grapple.html",
        "prone": "srd-5.1/index.html#term-prone",
        "cover": "srd-5.1/index.html#term-cover",
        "two weapon": "srd-5.1/two-weapon-fighting.html",
        "how much damage does a crit do": "srd-5.1/attack.html",
        "critical hit": "srd-5.1/index.html#term-critical-hit",
        "how far can I shove": "srd-5.1/shove.html",
        "twf": "srd-5.1/two-weapon-fighting.html",
    },
    "credits.html": {
        "armour": "opposed/armor.html",
        "damage": "classic/damage.html",
        "manoeuvres": "maneuvers/index.html",
        "dice": "dice.html",
        "what does a Critical Defense give": "opposed/critical-defense.html",
        "can I hit my friend with an arrow": "classic/ranged-attack.html",
        "ofline": "guide/offline.html",
        "embeds": "authors/plugin.html#one-line-embeds",
    },
}


@pytest.fixture
def host(site, page):
    page.set_viewport_size({"width": 360, "height": 640})
    # The search needs no Python, and the tests are quicker without it.
    with serve(site, "/rules/", faults=dict(NO_PYTHON)) as host:
        yield host


@pytest.fixture(scope="module")
def small_site(tmp_path_factory):
    project = tiny_project(
        tmp_path_factory.mktemp("searched"),
        settings={"plugins": [{"rules": {"folders": ["rules"], "offline": True, "search": True}}]},
    )
    pages = {
        "docs/secret.md": "---\nsearch: {exclude: true}\n---\n# Secret basilisk\n",
        "docs/markup.md": "# Markup\n\n## `<img src=x>` trap\n\n`<b>bold</b>`\n",
    }
    return build(write_files(project, pages), project / "site")


def box(page):
    return page.get_by_role("textbox", name="Search")


def results(page):
    return page.locator(".ro-search__results a")


def status(page):
    return page.locator(".ro-search__status")


def search(page, query):
    page.keyboard.press("/")
    page.keyboard.type(query)


def test_the_first_result_is_the_one_that_the_player_means(page, host):
    found = {}
    for address, queries in QUERIES.items():
        page.goto(host.url + address)
        page.get_by_role("button", name="Search").click()
        found[address] = {}
        for query in queries:
            box(page).fill(query)
            found[address][query] = results(page).first.get_attribute("href").removeprefix(host.url)
    assert found == QUERIES


def test_a_result_shows_its_title_game_and_summary_and_no_match_suggests_the_games(page, host):
    page.goto(f"{host.url}classic/dodge.html?q=bull+rush")
    expect(box(page)).to_have_value("bull rush")
    expect(results(page).first).to_have_text(re.compile(r"^Shove Maneuvers \w.{15,}\.$"))
    expect(results(page).first).not_to_contain_text("bull")
    expect(page).to_have_url(f"{host.url}classic/dodge.html")

    box(page).fill("how far can I shove")
    expect(status(page)).to_contain_text("results")
    box(page).fill("shvoe")
    expect(status(page)).to_contain_text("These come closest")

    box(page).fill("xylophone")
    expect(status(page)).to_contain_text("Nothing matches “xylophone”")
    expect(results(page).first).to_have_attribute("href", f"{host.url}classic/index.html")
    page.keyboard.press("Enter")
    expect(box(page)).to_be_visible()


def test_enter_waits_for_the_index_and_the_game_follows_the_page(page, host):
    held = []
    page.route("**/search-index-*", lambda route: held.append(route))
    page.goto(f"{host.url}classic/rulings.html")
    assert not held
    page.evaluate("window.notReloaded = true; scrollTo(0, 600)")
    with page.expect_request("**/search-index-*"):
        search(page, "critical defence\n")
    expect(status(page)).to_have_text("Loading the search…")
    held[0].continue_()
    expect(page).to_have_url(f"{host.url}opposed/critical-defense.html")
    expect(page.locator("h1")).to_contain_text("Critical Defense")
    expect(box(page)).to_be_hidden()
    assert page.evaluate("[window.notReloaded, scrollY]") == [True, 0]

    search(page, "attack\n")
    expect(page).to_have_url(re.compile(r"/opposed/attack\.html(\?|$)"))
    expect(page.locator("h1")).to_contain_text("Attack")
    search(page, "armor")
    page.go_back()
    expect(box(page)).to_be_hidden()
    expect(page).to_have_url(re.compile(r"/opposed/attack\.html(\?|$)"))
    page.go_back()
    expect(page.locator("h1")).to_contain_text("Critical Defense")
    page.go_forward()
    expect(page.locator("h1")).to_contain_text("Attack")


def test_a_second_tap_neither_closes_the_search_nor_lands_on_the_next_page(page, host):
    page.goto(f"{host.url}classic/rulings.html")
    # The guard reads the events' own times, which a busy machine would stretch.
    page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 })")
    page.get_by_role("button", name="Search").dblclick()
    expect(box(page)).to_be_focused()
    page.keyboard.type("shove")
    place = results(page).first.bounding_box()
    tap = (place["x"] + 30, place["y"] + 10)
    page.mouse.click(*tap)
    expect(page.locator("h1")).to_contain_text("Shove")
    page.evaluate("document.addEventListener('click', () => { window.tapped = true })")
    page.mouse.click(*tap)
    assert not page.evaluate("window.tapped")


def test_a_result_on_this_page_keeps_its_inputs(page, host):
    address = f"{host.url}maneuvers/grapple.html?foe.size=small"
    page.goto(address)
    page.evaluate("scrollTo(0, 300)")
    search(page, "grapple\n")
    expect(box(page)).to_be_hidden()
    expect(page.locator("h1")).to_be_focused()
    assert (page.url, page.evaluate("scrollY")) == (address, 0)

    address = f"{host.url}authors/plugin.html?c1.dice=3d6"
    page.goto(address)
    search(page, "one-line embeds\n")
    expect(page).to_have_url(f"{address}#one-line-embeds")
    expect(page.locator("#one-line-embeds")).to_be_in_viewport()


def test_the_keyboard_reaches_the_results_and_gets_back(page, host):
    page.goto(f"{host.url}guide/offline.html")
    opener = page.get_by_role("button", name="Search")
    opener.press("Enter")
    page.keyboard.type("pro")
    expect(results(page).first).to_be_visible()
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    expect(results(page).nth(1)).to_be_focused()
    page.keyboard.type("ne/")
    expect(box(page)).to_have_value("prone/")
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()
    expect(page).to_have_url(f"{host.url}guide/offline.html")


@pytest.mark.skipif(not AXE.exists() and not os.environ.get("CI"), reason="axe-core is missing: run `npm ci`")
def test_axe_finds_nothing_in_the_open_search(page, host):
    page.add_init_script(path=AXE)
    page.goto(f"{host.url}guide/offline.html?q=attack")
    expect(results(page).first).to_be_visible()
    assert page.evaluate(VIOLATIONS) == []

    page.set_viewport_size({"width": 1400, "height": 900})
    page.evaluate("document.body.dataset.mdColorScheme = 'slate'")
    assert page.evaluate(VIOLATIONS) == []


@pytest.mark.parametrize("fault", ["refused", "cut", "dropped", "stalled"])
def test_a_failed_download_is_told_and_tried_again(page, page_errors, host, fault):
    host.faults[INDEX] = fault
    host.headers["Cache-Control"] = "max-age=600"
    page.clock.install()
    page.goto(f"{host.url}credits.html")
    with page.expect_request("**/search-index-*"):
        page.keyboard.press("/")
    if fault == "stalled":
        page.clock.fast_forward(60_000)
    expect(status(page)).to_contain_text("The search didn't load.")
    if fault == "cut":
        assert len(page_errors) == 1, "half a script is a syntax error"
        page_errors.clear()

    del host.faults[INDEX]
    if fault == "refused":
        page.keyboard.type("s")
    else:
        page.get_by_role("dialog", name="Search").get_by_role("button", name="Try again").click()
    expect(status(page)).not_to_contain_text("didn't load")
    box(page).fill("shove")
    expect(results(page).first).to_contain_text("Shove")


def test_the_button_says_so_when_the_search_script_is_missing(page, host):
    host.faults["*/search-*"] = "refused"
    page.goto(f"{host.url}credits.html")
    page.get_by_role("button", name="Search").click()
    expect(page.get_by_role("dialog", name="Search")).to_contain_text("The search didn't load.")


def test_a_rule_can_be_read_while_the_search_shim_stalls(page, host):
    host.faults["*/iframe-worker-*"] = "stalled"
    page.goto(f"{host.url}maneuvers/grapple.html", wait_until="commit")
    expect(page.locator("#ro-rule")).to_contain_text("With a free hand")


@pytest.mark.parametrize("service_workers", ["allow"])
def test_it_works_offline_without_having_been_used(page, small_site):
    with serve(small_site, "/tiny/") as host:
        page.goto(host.url)
        expect_offline(page)
    page.reload()
    search(page, "basilsik")
    expect(results(page)).to_have_text([re.compile("^The end Tales Beware the basilisk")])
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{host.url}lore/old-tales/#the-end")
    expect(page.locator("#the-end")).to_be_in_viewport()


def test_it_works_from_the_zip_and_text_stays_text(page, small_site, tmp_path):
    with zipfile.ZipFile(small_site / "tiny-offline.zip") as archive:
        archive.extractall(tmp_path)
    page.goto((tmp_path / "tiny-offline/index.html").as_uri())
    search(page, "trap")
    expect(results(page)).to_have_text(["<img src=x> trap Markup <b>bold</b>"], timeout=PATIENCE)
    box(page).fill("basilisk")
    page.keyboard.press("Enter")
    expect(page.locator("#the-end")).to_be_in_viewport()
    search(page, "laep\n")
    expect(page.locator("h1")).to_contain_text("Leap")
