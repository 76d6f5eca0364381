"""One calculator in use. The fractions count pairs of d20s: a lead of 2 wins 229 of the 400."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.browser.player import Calculator
from tests.browser.support import serve

LEAD = {1: Fraction(210, 400), 2: Fraction(229, 400), 3: Fraction(247, 400), 4: Fraction(264, 400)}


@pytest.fixture
def host(site):
    with serve(site, "/table") as host:
        yield host


@pytest.fixture
def grapple(tab):
    return lambda query="", state="ready": tab.open(f"maneuvers/grapple.html{query}", state)


def test_a_player_gets_their_odds_and_the_reason(grapple):
    calculator = grapple().enter("you.overpower", "+5").enter("foe.fortitude", "+3").wait()
    expect(calculator.answer).to_contain_text("the foe 57% of the time")
    expect(calculator.slot("why")).to_contain_text("The foe's best save is Fortitude")
    calculator.unfold("How this is worked out")
    expect(calculator.slot("working")).to_contain_text("229/400")
    calculator.enter("foe.size", "tiny").wait()
    expect(calculator.slot("why")).to_contain_text("Advantage")


def test_a_forbidden_action_names_the_rule_and_shows_no_number(grapple):
    calculator = grapple().enter("foe.size", "large").wait()
    expect(calculator.answer).to_contain_text("larger than you")
    assert calculator.settle().chances() == {}


def test_each_ruling_shows_what_its_other_reading_would_give(grapple):
    calculator = grapple().settle()
    calculator.unfold("Rulings")
    expect(calculator.slot("option:ruling.ties:dc")).to_contain_text("61.75%")
    assert calculator.enter("ruling.ties", "dc").wait().chances()["grappled"] == LEAD[3]
    expect(calculator.slot("option:ruling.ties:roller")).to_contain_text("57.25%")


def test_buttons_and_arrow_keys_step_a_number(grapple):
    calculator = grapple()
    field = calculator.control("you.overpower")
    field.locator("xpath=following-sibling::button").click()
    assert calculator.wait().chances()["grappled"] == LEAD[3]
    field.press("ArrowDown")
    field.press("ArrowDown")
    assert calculator.wait().chances()["grappled"] == LEAD[1]
    for typed, stepped in [
        ("0", "-1"),
        ("5+1d4", "+4+1d4"),
        ("1d4", "1d4-1"),
        ("+5 adv", "+4 adv"),
        ("2d4kh1", "2d4kh1"),
    ]:
        field.fill(typed)
        field.press("ArrowDown")
        expect(field).to_have_value(stepped)


def test_the_address_reproduces_the_answer(page, host):
    calculator = Calculator.open(page, f"{host.url}maneuvers/grapple.html")
    calculator.enter("you.overpower", "4+1d4").enter("foe.dodging", "true")
    chances = calculator.enter("ruling.ties", "dc").wait().chances()
    assert chances["grappled"] != LEAD[2]
    address = page.url
    page.goto("about:blank")
    again = Calculator.open(page, address)
    assert again.chances() == chances
    expect(again.control("foe.dodging")).to_be_checked()
    again.root.get_by_role("button", name="Reset").click()
    # The table's ruling on ties stays, and is worth one point of lead.
    assert again.wait().chances()["grappled"] == LEAD[3]


def test_bad_text_stays_and_gets_a_message_in_place_of_a_number(grapple):
    calculator = grapple().enter("you.overpower", "<b>five</b>").wait("error")
    expect(calculator.slot("field:you.overpower")).to_contain_text("“<” can't be read")
    expect(calculator.control("you.overpower")).to_have_value("<b>five</b>")
    expect(calculator.control("you.overpower")).to_have_attribute("aria-invalid", "true")
    assert calculator.chances() == {}
    assert calculator.enter("you.overpower", "7").wait().chances()["grappled"] == LEAD[4]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("?you.overpwer=7", "you.overpower"),
        ("?foe.size=smal", "small"),
        ("?foe.dodging=maybe", "neither true nor false"),
        ("?ruling.ties=rollr", "roller"),
        ("?you.overpower=1&you.overpower=2", "twice"),
        ("?you.overpower=100000", "out of range"),
        ("?you.overpower=%E0%A4%A", "can't be read"),
        ("?%3Cimg%20src=x%3E=1", "<img src"),
    ],
)
def test_a_mangled_link_gives_no_number(grapple, query, message):
    calculator = grapple(query, "error")
    expect(calculator.answer).to_contain_text(message)
    assert calculator.chances() == {}


def test_the_bad_part_of_a_link_can_be_dropped(grapple):
    calculator = grapple("?you.overpower=7&nonsense=1", "error")
    calculator.status.get_by_role("button").click()
    assert calculator.wait().chances()["grappled"] == LEAD[4]


def test_a_link_may_carry_trackers_and_other_spellings(grapple):
    calculator = grapple("?utm_source=chat&foe.size=Small&you.advantage=no&ruling.ties=DC")
    assert calculator.chances()["grappled"] == LEAD[3]
    expect(calculator.control("foe.size")).to_have_value("small")


def test_the_default_odds_need_no_javascript(browser, host):
    with browser.new_context(java_script_enabled=False) as context:
        calculator = Calculator.open(context.new_page(), f"{host.url}maneuvers/grapple.html", "static")
        expect(calculator.answer).to_contain_text("the foe 57% of the time")
        expect(calculator.control("you.overpower")).to_be_disabled()


def test_a_failed_runtime_keeps_the_default_odds_and_offers_a_retry(page, host):
    host.faults = {"*/wasm.*": "missing"}
    calculator = Calculator.open(page, f"{host.url}maneuvers/grapple.html", "error")
    expect(calculator.status).to_contain_text("right for the numbers shown")
    assert calculator.chances()["grappled"] == LEAD[2]
    calculator.enter("you.overpower", "7")
    expect(calculator.status).to_contain_text("out of date")
    expect(calculator.answer).to_have_css("opacity", "0.35")
    host.faults = {}
    calculator.status.get_by_role("button", name="Retry").click()
    assert calculator.wait().chances()["grappled"] == LEAD[4]
    expect(calculator.answer).to_have_css("opacity", "1")


def test_the_home_page_has_a_working_calculator(tab):
    calculator = tab.open("").enter("you.overpower", "6").wait()
    assert calculator.chances()["grappled"] == LEAD[3]


@pytest.mark.parametrize(
    ("written", "text"), [("2+d4", "2+d4"), ("5+1d4", "5+1d4"), ("5+%2B+1d4", "5 + 1d4"), ("5+adv", "5 adv")]
)
def test_a_plus_in_a_link_is_read_as_it_was_meant(grapple, written, text):
    expect(grapple(f"?you.overpower={written}").control("you.overpower")).to_have_value(text)
