"""Nothing that was entered is lost: not to an upgrade, a file, a second tab or a browser that won't store."""

import json
import shutil
import zipfile
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.player import Calculator
from tests.browser.support import NO_PYTHON, serve
from tests.browser.table.test_table import BRAK, FOES, LEAD, stored
from tests.browser.table_player import Player, stored_table
from tests.browser.tiny_site import tiny_site
from tests.saved_tables import UPGRADES, saved_table
from tests.sites import REPOSITORY

VERSION_1 = REPOSITORY / "tests/cases/table-version-1.json"
VERSION_2 = REPOSITORY / "tests/cases/table-version-2.json"
KEY = "rules-and-odds:/:maneuvers"
ASA = {"overpower": "+7", "size": "large", "unheard_of": "3"}
WHOLE = [("Åsa <b>the Bold</b>", "you", ASA), ("Ogre", "foe", {"fortitude": "+6", "size": "large"})]


@pytest.fixture
def load(page, site):
    """With a page load each time, which only storage outlives."""
    with serve(site) as host:
        yield lambda address, state="ready": Calculator.open(page, host.url + address, state)


def start_with(page, text, key=KEY):
    page.add_init_script(f"if (location.protocol != 'about:') localStorage['{key}'] ??= {json.dumps(text)}")


def contents(table):
    return [(each["name"], each["side"], each["numbers"]) for each in table["creatures"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_file_opens_whole(tab, encoding):
    shove, player = tab.open("maneuvers/shove.html"), Player(tab.page)
    said = player.bring_in(VERSION_1.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    expect(said).to_have_text("Added 2. Its rulings are now yours, and may change the odds.")
    table = player.exported()
    assert (contents(table), table["rulings"]) == (WHOLE, {"ruling.ties": "dc"})
    assert shove.wait().chances()["shoved"] == LEAD[2]


def test_a_version_2_file_opens_whole(tab):
    tab.open("maneuvers/shove.html")
    player, before = Player(tab.page), json.loads(VERSION_2.read_text(encoding="utf-8"))
    expect(player.bring_in(VERSION_2.read_bytes())).to_contain_text("Added 4")
    after = player.exported()
    assert [each | {"id": ""} for each in after["creatures"]] == [
        each | {"id": ""} for each in before["creatures"]
    ]


def test_version_1_storage_opens_whole_with_the_numbers_that_were_in_use(page, load):
    text = VERSION_1.read_text(encoding="utf-8").replace(
        '"dc"}', '"dc", "you.overpower": "9", "you.size": "large"}'
    )
    start_with(page, text)
    assert load("maneuvers/shove.html").enter("foe.fortitude", "5").wait().chances()["shoved"] == LEAD[5]
    load("maneuvers/shove.html")
    unnamed = ("", "you", {"overpower": "9", "size": "large"})
    assert contents(Player(page).exported()) == [
        unnamed,
        WHOLE[0],
        ("Ogre", "foe", {"fortitude": "5", "size": "large"}),
    ]


def test_an_import_changes_none_of_your_numbers_and_can_be_undone(page, load):
    start_with(page, stored_table("maneuvers", BRAK, FOES[1], rulings={"ruling.ties": "roller"}))
    shove, player = load("maneuvers/shove.html"), Player(page)
    file = VERSION_1.read_bytes().replace(b'"dc"}', b'"dc", "you.overpower": "9"}')
    expect(player.bring_in(file, adding=True)).to_have_text(
        "Added 3. Its rulings differ from yours, and yours stay."
    )
    expect(player.bring_in(file, adding=True)).to_contain_text("You already have everyone")
    player.close()
    assert player.chips() == ["Brak 30", "Imported", "Åsa <b>the Bold</b>", "Ogre 59", "Ogre 2"]
    assert shove.wait().chances()["shoved"] == LEAD[3]
    assert player.undo().chips() == ["Brak 30", "Ogre 59"]


def test_a_bad_import_says_why_and_changes_nothing(tab):
    tab.open("maneuvers/shove.html").enter("you.overpower", "7")
    before, good, player = stored(tab.page), VERSION_1.read_bytes(), Player(tab.page)
    for content, message in [
        (good[:100], "not complete JSON"),
        (b"[1, 2]", "not a table"),
        (good.replace(b'"version": 1', b'"version": 99'), "newer version"),
        (good.replace(b"maneuvers", b"classic"), "for the game “classic”"),
        (good.replace(b'"+6"', b"[]"), "“foe.fortitude” in entry 1"),
        (VERSION_2.read_bytes().replace(b'"side": "foe"', b'"side": "x"'), "side of entry 2"),
        (good.decode().encode("cp1252"), "UTF-8"),
        (b" " * 2_000_000, "1 MB"),
    ]:
        expect(player.bring_in(content)).to_contain_text(message)
        assert stored(tab.page) == before


@pytest.mark.parametrize(
    "script",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_the_page_says_so_and_can_still_export(page, page_errors, load, script):
    page.add_init_script(script)
    shove = load("maneuvers/shove.html").enter("you.overpower", "7").wait()
    assert shove.chances()["shoved"] == LEAD[4]
    expect(shove.root.locator("[data-strip]")).to_contain_text("export them to keep them")
    assert contents(Player(page).exported()) == [("", "you", {"overpower": "7"})]
    # Material's own palette switch throws when storage is blocked.
    page_errors[:] = [error for error in page_errors if "assets/rules/" in (error.stack or "")]


def test_damaged_storage_is_set_aside_and_newer_storage_is_left_alone(page, load):
    start_with(page, '{"Brak')
    shove = load("maneuvers/shove.html").enter("you.overpower", "7").wait()
    expect(shove.root.locator("[data-strip]")).to_contain_text("damaged")
    assert '{"Brak' in stored(page).values()
    newer = VERSION_1.read_text(encoding="utf-8").replace('"version": 1', '"version": 99')
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, newer])
    before = stored(page)
    shove = load("maneuvers/shove.html").enter("you.overpower", "9").wait()
    expect(shove.root.locator("[data-strip]")).to_contain_text("newer version")
    assert stored(page) == before


def test_undo_in_one_tab_keeps_what_was_entered_in_another(page, load):
    start_with(page, stored_table("maneuvers", BRAK, *FOES))
    attack, here = load("maneuvers/attack.html"), Player(page)
    there = Player(page.context.new_page())
    Calculator.open(there.page, page.url.partition("?")[0])
    here.type_over("foe.hp", "-3")
    expect(there.calculator.control("foe.hp")).to_have_value("8")
    there.type_over("foe.hp", "-2")
    there.calculator.enter("foe.ac", "19")
    expect(attack.control("foe.ac")).to_have_value("19")
    here.undo()
    for player in (here, there):
        expect(player.calculator.control("foe.hp")).to_have_value("9")
        expect(player.calculator.control("foe.ac")).to_have_value("19")


# These two run in the page, because Playwright's own steps would take most of the time.
TYPE_AND_LEAVE = """([name, text]) => {
  const [field] = document.getElementsByName(name);
  field.focus();
  field.select();
  document.execCommand("insertText", false, text);
  field.blur();
}"""
UNTIL_SHOWN = """async (texts) => {
  const shown = () => Object.keys(texts).map((name) => document.getElementsByName(name)[0].value).join();
  for (const end = Date.now() + 15000; shown() !== Object.values(texts).join(); ) {
    if (Date.now() > end) throw new Error(`Expected ${Object.values(texts)}, but found ${shown()}.`);
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
}"""


@pytest.mark.long
def test_random_edits_undos_and_reloads_in_two_tabs_lose_nothing(page, site):
    """Long enough for the older changes to be folded into the stored contents."""
    fields = {"you.attack": BRAK, "you.attacks": BRAK, "foe.ac": FOES[0]}
    random, log = Random(13), []
    start_with(page, stored_table("maneuvers", BRAK, FOES[0]))
    with serve(site, faults=NO_PYTHON) as host:
        pages = [page, page.context.new_page()]
        for each in pages:
            each.goto(f"{host.url}maneuvers/attack.html")

        def expected(name):
            typed = [text for _, each, text in log if each == name]
            return typed[-1] if typed else {"you.attack": "+5", "you.attacks": "1", "foe.ac": "14"}[name]

        for _ in range(330):
            at, act, name = random.randrange(2), random.random(), random.choice(list(fields))
            if act < 0.04:
                pages[at].reload()
            elif act < 0.17 and (own := [each for each in log[-40:] if each[0] == at]):
                del log[len(log) - 1 - log[::-1].index(own[-1])]
                pages[at].locator(".ro-seats .ro-undo__main").dispatch_event("click")
            else:
                log.append((at, name, str(random.randrange(1, 30))))
                pages[at].evaluate(TYPE_AND_LEAVE, [name, log[-1][2]])
            for each in pages:
                each.evaluate(UNTIL_SHOWN, {name: expected(name) for name in fields})
        assert "folded_until" in stored(page)[KEY]
        assert Player(page).chips() == ["Brak 30", "Bandit 11"]


def test_the_browser_is_asked_to_keep_the_table_and_safari_users_are_warned(page, load):
    page.add_init_script("""
      Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
      navigator.storage.persist = async () => (window.askedToKeep = true);
    """)
    strip = load("maneuvers/shove.html").root.locator("[data-strip]")
    expect(strip).not_to_contain_text("Safari")
    player = Player(page).add("you", "Brak").close()
    assert page.evaluate("window.askedToKeep")
    expect(strip).to_contain_text("Safari may erase this table")
    player.tap("Got it")
    expect(strip).not_to_contain_text("Safari")


def test_an_unzipped_site_takes_over_a_version_1_table_and_keeps_it_when_moved(
    page, tmp_path, tmp_path_factory
):
    with zipfile.ZipFile(tiny_site(tmp_path_factory) / "tiny-offline.zip") as archive:
        archive.extractall(tmp_path)
    earlier = {"format": "rules-and-odds-table", "version": 1, "game": "tiny", "current": {}}
    earlier["saved"] = {"you": [{"name": "Pip", "inputs": {"you.agility": "6"}}], "foe": []}
    # Under file://, Chromium sometimes gives an init script a localStorage that no later page sees.
    page.goto((tmp_path / "tiny-offline/index.html").as_uri())
    page.evaluate(
        "(text) => localStorage.setItem('rules-and-odds:/an/earlier/folder/:tiny', text)", json.dumps(earlier)
    )
    leap = Calculator.open(page, (tmp_path / "tiny-offline/tiny/leap.html").as_uri())
    expect(leap.control("you.agility")).to_have_value("6")
    leap.enter("you.agility", "7")
    moved = shutil.move(tmp_path / "tiny-offline", tmp_path / "elsewhere")
    expect(Calculator.open(page, (moved / "tiny/leap.html").as_uri()).control("you.agility")).to_have_value(
        "7"
    )
    assert Player(page).chips() == ["Pip", "Foe"]


@pytest.mark.parametrize(("old", "new"), UPGRADES)
def test_an_earlier_stored_table_is_upgraded_whole(page, load, old, new):
    start_with(page, json.dumps(old), KEY.replace("maneuvers", old["game"]))
    load(f"{old['game']}/shove.html")
    assert Player(page).exported() == new


def test_a_change_that_version_2_stored_reaches_the_ability_that_replaces_its_number(page, load):
    key, numbers = KEY.replace("maneuvers", "srd-5.1"), {"other_attacks": "1", "other_damage": "1d4"}
    start_with(page, stored_table("srd-5.1", ("Brak", "you", numbers)), key)
    renamed = {"list": "abilities", "name": "Multiattack", "rename": "Flurry"}
    for version, step in ((2, {"numbers": {"other_damage": "2d4"}}), (3, {"entries": [renamed]})):
        change = {"version": version, "id": f"c{version}", "time": version, "tab": "old", "label": "Edit"}
        start_with(page, json.dumps(change | {"steps": [{"id": "Brak"} | step]}), f"{key}:change:c{version}")
    load("srd-5.1/shove.html")
    (brak,) = Player(page).exported()["creatures"]
    assert list(brak["abilities"]) == ["Flurry", "Main attack", "Second attack"]
    assert (brak["abilities"]["Second attack"]["damage"], brak["numbers"]) == ("2d4", {})


def test_the_changes_that_version_2_stored_count_and_can_be_undone(page, load):
    steps = [{"id": "Ogre", "lower": {"key": "hp", "by": 9, "assumed": "9"}}]
    change = {"version": 2, "id": "x", "time": 1, "tab": "old", "label": "Hit", "steps": steps}
    start_with(page, stored_table("maneuvers", BRAK, FOES[1]))
    start_with(page, json.dumps(change), f"{KEY}:change:x")
    load("maneuvers/shove.html")
    player = Player(page)
    assert player.chips() == ["Brak 30", "Ogre 50/59"]
    player.tap("Table").dialog.get_by_text("History").click()
    assert player.tap("Undo: Hit").close().chips() == ["Brak 30", "Ogre 59"]


def test_a_grip_keeps_its_holder_through_an_import_an_edit_and_an_undone_removal(tab):
    def holders():
        creatures = player.exported()["creatures"]
        names = {each["id"]: each["name"] for each in creatures}
        return [names.get(each, each) for each in creatures[0]["sources"]["grips"]]

    tab.open("maneuvers/shove.html")
    player = Player(tab.page)
    held = {"state": {"grips": "15, 18"}, "sources": {"grips": ["Wolf", "Bear"]}}
    file = saved_table("maneuvers", ("Pip", "you", held), ("Wolf", "foe", {}), ("Bear", "foe", {}))
    expect(player.bring_in(file.encode())).to_have_text("Added 3.")
    assert holders() == ["Wolf", "Bear"]
    player.tap("Table").tap("Pip party", exact=False)
    player.dialog.locator("details:has([name=grips])").evaluate("(fold) => { fold.open = true }")
    player.dialog.locator("[name=grips]").fill("18, 20")
    player.close()
    assert holders() == ["Bear", "Wolf"]
    player.tap("Table").tap("Bear foe", exact=False).tap("Remove")
    expect(player.chip("Pip")).to_have_text("Pip grips 20 by Wolf")
    assert holders() == ["Wolf"]
    player.undo()
    assert holders() == ["Bear", "Wolf"]


def test_an_import_brings_a_creature_that_differs_only_by_its_wounds(page, load):
    text = stored_table("maneuvers", BRAK, FOES[1])
    start_with(page, text)
    load("maneuvers/shove.html")
    player = Player(page)
    file = player.exported()
    file["creatures"][1]["state"] = {"hp": "3"}
    expect(player.bring_in(json.dumps(file).encode(), adding=True)).to_have_text("Added 1.")
