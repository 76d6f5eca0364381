"""The Vary fold."""

from playwright.sync_api import expect

from tests.browser.player import PATIENCE


def test_it_follows_the_calculator_and_leaves_it_alone(tab):
    attack = tab.open("maneuvers/attack.html").enter("you.attack", "+5").enter("foe.ac", "16").wait()
    page, vary = attack.page, attack.root.locator("[data-vary]")
    expect(vary.locator("select")).to_have_count(0)
    before = page.url, page.evaluate("JSON.stringify(localStorage)"), attack.chances()
    vary.locator("summary").press("Enter")
    vary.get_by_label("Show").select_option("hit")
    vary.get_by_label("Values", exact=True).fill("11..21 by 5")
    expect(vary.locator("tbody tr")).to_have_text(["1175%", "16 (now)50%", "2125%"], timeout=PATIENCE)
    vary.get_by_label("A line for each").select_option("you.damage")
    vary.get_by_label("Its values").fill("2d6, -1d4+9")
    with page.expect_download() as saved:
        vary.get_by_role("button", name="Save as CSV").click()
    head, first, second, *_ = saved.value.path().read_text().splitlines()
    assert head.startswith("foe.ac,you.damage,hit,") and first.startswith("11,2d6,0.75,")
    assert second.startswith("11,'-1d4 + 9,0.75,")
    assert (page.url, page.evaluate("JSON.stringify(localStorage)"), attack.chances()) == before

    attack.enter("you.attack", "+7")
    expect(vary.locator("tbody tr").nth(1)).to_have_text("16 (now)60%60%", timeout=PATIENCE)


def test_a_slow_chart_can_be_stopped_and_the_answer_stays(tab):
    duel = tab.open("opposed/duel.html")
    vary, answer = duel.root.locator("[data-vary]"), duel.chances()
    vary.locator("summary").click()
    vary.get_by_label("A line for each").select_option("you.hp")
    vary.get_by_label("Its values").fill("40..45")
    vary.get_by_label("Vary", exact=True).select_option("you.attack")
    vary.get_by_label("Values", exact=True).fill("-30..30")
    expect(vary.get_by_role("cell", name="…").first).to_be_visible(timeout=PATIENCE)
    vary.get_by_role("button", name="Stop").click()
    expect(vary.get_by_role("button", name="Start again")).to_be_focused()
    expect(vary.get_by_role("cell", name="%").first).to_be_visible()
    assert duel.wait().chances() == answer
