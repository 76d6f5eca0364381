"""Drafts, the editor, and rules in play."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.browser.player import PATIENCE, Calculator
from tests.browser.reading.test_accessibility import AXE, IS_TOO_WIDE, VIOLATIONS
from tests.browser.support import PHONE, serve
from tests.browser.workshop.support import GRAPPLE, STORED, Workshop, against_prone, in_play, with_prone_bonus
from tests.workshop.support import grapple_chance, zipped


@pytest.fixture
def host(site, page):
    page.set_viewport_size(PHONE)
    with serve(site, "/deep/path") as host:
        yield host


def test_a_rules_page_loads_none_of_it(page, host):
    Calculator.open(page, host.url + GRAPPLE).settle()
    assert [path for path in host.paths if "workshop" in path or "codemirror" in path] == []


def test_the_editor_marks_faults_completes_and_shares_a_draft_with_a_second_tab(page, host):
    workshop = Workshop.open(page, host.url + "workshop.html?game=maneuvers&rule=grapple")
    assert page.evaluate(STORED) == []
    workshop.unfold("The file")
    workshop.editor.click()
    page.keyboard.type("summ")
    page.get_by_role("option", name="summary").click()
    page.keyboard.type("Seize it.\nforbiden: x")
    workshop.wait("error")
    expect(page.locator(".cm-lintRange-error")).to_have_text("forbiden: x")
    page.reload()
    expect(workshop.wait("error").editor).to_have_text("summary: Seize it.forbiden: x")

    other = Workshop.open(page.context.new_page(), page.url, "error")
    other.editor.fill("summary: Hold it.")
    expect(workshop.editor).to_have_text("summary: Hold it.")
    expect(workshop.wait().root.locator("[data-page] .ro-summary")).to_contain_text("Hold it.")


def test_what_is_entered_while_a_file_has_a_fault_goes_where_it_was_meant_to(page, host):
    workshop = Workshop.open(page, host.url + "workshop.html?game=maneuvers&rule=double-strike")
    workshop.unfold("The file")
    page.get_by_label("File", exact=True).select_option("ruleset.yaml")
    workshop.editor.fill("format: 3\nextends: maneuvers\nsummary: [")
    workshop.wait("error")
    page.get_by_label("Double strike penalty").fill("3")
    expect(page.locator("[data-status]")).to_contain_text("must be mended first")
    workshop.editor.press("Control+End")
    workshop.editor.press("Backspace")
    expect(page.locator("section[data-page]")).to_contain_text("Double strike penalty is 3, not 8.")

    workshop.editor.fill("format: 3\nextends: maneuvers\nsummary: [")
    page.reload()
    expect(workshop.wait("error").editor).to_be_focused()
    workshop.editor.fill("format: 3\nextends: maneuvers\n")
    expect(workshop.wait().root.get_by_label("File", exact=True)).to_have_value("ruleset.yaml")


def test_with_full_storage_it_says_that_nothing_is_saved(page, host):
    workshop = Workshop.open(page, host.url + "workshop.html?game=maneuvers&rule=double-strike")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('Full') } }")
    page.get_by_label("Double strike penalty").fill("3")
    expect(page.locator("[data-unsaved]")).to_be_in_viewport()
    assert "draft=" not in page.url
    assert "#rules=1." in workshop.link()


def test_rules_in_play_reach_the_games_pages_until_they_are_stopped(page, host):
    assert against_prone(with_prone_bonus(page, host.url).play()) == grapple_chance(7)
    host.reset_counts()
    page.reload()
    assert in_play(page).wait().chances()["grappled"] == grapple_chance(7)
    assert not any(path.startswith("assets/rules/workshop.") for path in host.paths), "It was compiled again."

    other = page.context.new_page()
    other.goto(host.url + "maneuvers/compare.html")
    expect(in_play(other).settle().root.locator("[data-line=grapple]")).to_contain_text("66%")
    other.get_by_role("button", name="Stop using them").click()
    expect(page.locator(".ro-playing")).to_have_count(0)
    assert Calculator(page).wait().chances()["grappled"] == grapple_chance(5)


def test_a_creature_keeps_what_house_rules_gave_it_when_they_stop(page, host):
    workshop = Workshop.open(page, host.url + "workshop.html?game=maneuvers&rule=grapple")
    workshop.unfold("Add a bonus")
    page.get_by_label("When", exact=True).select_option("new")
    page.get_by_label("The box's label").fill("High ground")
    workshop.press("Add it")
    calculator = workshop.play().wait().enter("you.high_ground", "true").enter("foe.fortitude", "3")
    assert calculator.wait().chances()["grappled"] == grapple_chance(7)
    page.get_by_role("button", name="Stop using them").click()
    expect(page.locator(".ro-playing")).to_have_count(0)
    assert Calculator(page).wait().chances()["grappled"] == grapple_chance(5)
    Calculator.open(page, host.url + "maneuvers/compare.html")
    Workshop.open(page, host.url + "workshop.html?game=maneuvers&rule=grapple")
    expect(workshop.play().wait().control("you.high_ground")).to_be_checked()


def test_a_game_of_ones_own_has_pages_that_the_site_has_no_files_for(page, host):
    page.goto(host.url + "workshop.html")
    page.get_by_role("link", name="The starter game").click()
    workshop = Workshop(page)
    page.get_by_label("Climb DC").fill("15", timeout=PATIENCE)
    assert Fraction(9, 20) in workshop.play().wait().chances().values()  # d20 + 3 against 15
    page.locator(".ro-game").click()
    page.locator(".ro-questions").get_by_role("link", name="Compare").click()
    expect(page.locator("h1")).to_contain_text("Compare")
    in_play(page).wait().follow_line("Trip")
    expect(page.locator("h1")).to_contain_text("Trip")
    in_play(page).wait().enter("you.athletics", "5").enter("foe.balance", "3").wait()
    page.reload()
    assert in_play(page).wait().chances()["tripped"] == grapple_chance(5)


def test_a_zip_changes_nothing_until_it_is_accepted_and_a_draft_can_be_deleted(page, host):
    rules = {"ours/ruleset.yaml": "format: 3\nextends: maneuvers\ntitle: <b>Ours</b>\n"}
    workshop = Workshop.open(page, host.url + "workshop.html")
    for data, state in ((b"no zip", "error"), (zipped(rules), "ready")):
        file = {"name": "ours.zip", "mimeType": "application/zip", "buffer": data}
        page.locator("[data-picked=zip]").set_input_files(file)
        workshop.wait(state)
    expect(page.locator("[data-title]")).to_have_text("<b>Ours</b>")
    assert page.evaluate(STORED) == []
    workshop.press("Keep as a draft")
    kept = page.evaluate(STORED)
    page.get_by_role("link", name="All drafts").click()
    workshop.press("Delete")
    assert page.evaluate(STORED) == []
    page.wait_for_timeout(500)  # or it would be a double tap
    workshop.press("Undo")
    assert page.evaluate(STORED) == kept != []


@pytest.mark.parametrize(
    ("fragment", "cause"), [("1.AAAA", "is damaged"), ("2.AAAA", "is from a newer version")]
)
def test_a_link_that_cant_be_read(page, host, fragment, cause):
    workshop = Workshop.open(page, f"{host.url}workshop.html#rules={fragment}", "error")
    expect(workshop.root.locator("[data-told]")).to_contain_text(cause)


def test_the_first_stored_forms_still_open(page, host):
    """A draft and a link of version 1. These are records: never change them."""
    key = "rules-workshop:/deep/path/:draft:abc"
    stored = {
        key: '{"version":1,"name":"my-game","title":"Ours","game":"maneuvers","time":1}',
        f"{key}:ruleset.yaml": "format: 3\nextends: maneuvers\nconstants: {double_strike_penalty: 4}\n",
    }
    link = (
        "1.eJwVykEKAjEMQNGrhKzVja56lsIQnYwMNqk0qVhK7z6d3efxOyoJYwCUdn2feQHc9sQ2rWOps9hvjS"
        "Sd05aLkAe4R-W_s64WQEi5_rhY1FdWc1Kf2tdcn4kX87J_ePmyUvIW4DGi4hgHrdArCQ"
    )
    page.goto(host.url + "credits.html")
    page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    for address in ("?draft=abc&rule=double-strike", f"?rule=double-strike#rules={link}"):
        Workshop.open(page, f"{host.url}workshop.html{address}")
        expect(page.locator("section[data-page]")).to_contain_text("Double strike penalty is 4, not 8.")


@pytest.mark.skipif(not AXE.exists(), reason="axe-core is missing: run `npm ci`")
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(page, host, scheme):
    page.emulate_media(color_scheme=scheme)
    page.add_init_script(path=AXE)
    workshop = with_prone_bonus(page, host.url)
    workshop.unfold("The file")
    expect(workshop.editor).to_contain_text("plus")
    expect(page.locator("[data-stale], [data-working]")).to_have_count(0, timeout=PATIENCE)
    assert page.evaluate(VIOLATIONS, None) == []
    assert not page.evaluate(IS_TOO_WIDE)
