"""Creatures own their numbers and state. The fractions count pairs of d20s, by the lead of the bonus."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.browser.player import Calculator
from tests.browser.support import serve
from tests.browser.table_player import BANDIT, BETWEEN_TAPS_MS, Player

LEAD = {lead: Fraction(ways, 400) for lead, ways in enumerate([190, 210, 229, 247, 264, 280, 295])}
BRAK = ("Brak", "you", {"hp": "30", "overpower": "+7", "ac": "16"})
FOES = [("Bandit", "foe", {"hp": "11", "fortitude": "+1"}), ("Ogre", "foe", {"hp": "59", "fortitude": "+4"})]


def stored(page):
    return page.evaluate("({ ...localStorage })")


def test_numbers_and_rulings_carry_within_a_game_but_one_rolls_advantage_does_not(tab):
    grapple = tab.open("maneuvers/grapple.html").enter("you.overpower", "8").enter("foe.fortitude", "4")
    grapple.enter("ruling.ties", "dc").enter("you.advantage", "true").wait()
    shove = tab.open("maneuvers/shove.html")
    assert shove.chances()["shoved"] == LEAD[5]
    expect(shove.slot("why")).to_contain_text("Not the default ruling")
    assert "you.overpower=8" in tab.page.url
    tab.open("maneuvers/attack.html").enter("foe.ac", "19").wait()
    expect(tab.open("classic/melee-attack.html").control("foe.ac")).not_to_have_value("19")


def test_a_condition_stays_with_its_creature(sit):
    player, smash = sit("maneuvers/break.html", BRAK, *FOES)
    standing = smash.chances()["broken"]
    prone = (
        smash.enter("foe.prone", "true")
        .enter("you.advantage", "true")
        .enter("you.advantage", "false")
        .wait()
        .chances()["broken"]
    )
    assert (round(standing * 100), round(prone * 100)) == (35, 56)
    assert player.pick("Ogre").chances()["broken"] == standing
    expect(player.chip("Bandit")).to_have_text("Bandit 11, prone")
    assert player.pick("Bandit").chances()["broken"] == prone


def test_a_wound_stays_with_its_creature_and_can_reach_zero(sit):
    player, attack = sit("maneuvers/attack.html", BRAK, *FOES)
    player.type_over("foe.hp", "-7")
    expect(attack.control("foe.hp")).to_have_value("4")
    expect(player.pick("Ogre").control("foe.hp")).to_have_value("59")
    expect(player.pick("Bandit").control("foe.hp")).to_have_value("4")
    player.type_over("foe.hp", "+20")
    expect(attack.control("foe.hp")).to_have_value("11")
    player.type_over("foe.hp", "−12")
    expect(player.chip("Bandit")).to_have_text("Bandit 0/11")
    expect(player.chip("Ogre")).to_have_attribute("aria-pressed", "true")
    expect(player.pick("Bandit", "error").answer).to_contain_text("The foe has dropped")


def test_a_slip_in_a_sum_costs_no_hit_points(sit):
    player, attack = sit("maneuvers/attack.html", BRAK, *FOES)
    for text in ("-3", "-2x", "-2"):
        player.type_over("foe.hp", text)
    expect(player.chip("Bandit")).to_have_text("Bandit 6/11")
    expect(attack.control("foe.hp")).to_have_value("6")


@pytest.mark.parametrize("caret", [0, 1, 2])
def test_a_sum_counts_from_the_whole_number_wherever_the_caret_is(sit, caret):
    player, attack = sit("maneuvers/attack.html", BRAK, *FOES)
    attack.control("foe.hp").click()
    attack.control("foe.hp").evaluate("(field, at) => field.setSelectionRange(at, at)", caret)
    player.page.keyboard.type("-7")
    player.page.keyboard.press("Enter")
    expect(player.chip("Bandit")).to_have_text("Bandit 4/11")


def test_a_sum_is_for_the_creature_that_it_was_typed_for(sit):
    player, attack = sit("maneuvers/attack.html", BRAK, *FOES)
    attack.control("foe.hp").click()
    player.page.keyboard.type("-7")
    player.pick("Ogre")
    assert player.chips() == ["Brak 30", "Bandit 4/11", "Ogre 59"]
    expect(player.chip("Ogre")).to_have_attribute("aria-pressed", "true")


def test_a_reload_finishes_a_sum(sit):
    player, attack = sit("maneuvers/attack.html", BRAK, *FOES)
    attack.control("foe.hp").click()
    player.page.keyboard.type("-7")
    player.page.reload()
    expect(player.chip("Bandit")).to_have_text("Bandit 4/11")


def test_a_wound_on_a_creatures_own_screen_leaves_its_full_hit_points(sit):
    player, _ = sit("maneuvers/attack.html", BRAK, *FOES)
    player.tap("Edit Bandit").dialog.get_by_label("Hit points, when full", exact=True).click()
    player.page.keyboard.type("-7")
    expect(player.dialog).to_contain_text("Type a wound, such as -7, under Table.")
    player.close()
    expect(player.chip("Bandit")).to_have_text("Bandit 11")


def test_typing_replaces_what_nobody_entered_but_not_a_players_own_dice(sit):
    player, attack = sit("maneuvers/attack.html", BRAK, *FOES)
    for name, text in (("you.attack", "7"), ("you.damage", "1d8+4")):
        player.type_over(name, text)
        expect(attack.control(name)).to_have_value(text)
    attack.control("you.attack").click()
    player.type_over("you.damage", "+1d6")
    expect(attack.control("you.damage")).to_have_value("1d8+4+1d6")


def test_after_a_swap_each_keeps_its_name(sit):
    player, compare = sit("maneuvers/compare.html", FOES[0])
    player.tap("Swap who acts")
    expect(compare.root.locator("[data-name-of=foe]").first).to_have_text("You")
    expect(compare.slot("answer")).to_contain_text("Bandit wins")


def test_a_number_that_was_never_entered_is_marked_and_follows_its_side(sit):
    player, grapple = sit("maneuvers/grapple.html", BRAK, *FOES)
    expect(grapple.control("foe.dexterity")).to_have_attribute("aria-description", "assumed")
    expect(grapple.control("foe.fortitude")).not_to_have_attribute("aria-description", "assumed")
    player.tap("Swap who acts")
    # A foe's Overpower is assumed to be +3, and one of the party's +5.
    expect(grapple.control("you.overpower")).to_have_value("+3")
    expect(grapple.root.locator("[data-name-of]").first).to_have_text("Bandit")


def test_a_foe_keeps_its_numbers_on_the_next_page(tab, sit):
    player, _ = sit("maneuvers/shove.html", BRAK)
    player.add("foe", "Troll")
    player.dialog.get_by_text("Maneuvers", exact=True).click()
    player.dialog.get_by_label("Fortitude save", exact=True).fill("+6")
    player.dialog.get_by_label("AC", exact=True).fill("19")
    player.close()
    assert player.calculator.wait().chances()["shoved"] == LEAD[1]
    expect(tab.open("maneuvers/attack.html").control("foe.ac")).to_have_value("19")
    expect(player.chip("Troll")).to_have_attribute("aria-pressed", "true")


def test_a_creatures_screen_names_a_bad_number_and_keeps_it(sit):
    player, attack = sit("maneuvers/attack.html", BRAK, *FOES)
    player.tap("Edit Brak").dialog.get_by_label("Damage", exact=True).fill("1d")
    expect(player.dialog.locator("[data-slot='field:damage'] .ro-fault")).to_be_visible()
    player.close()
    expect(attack.wait("error").control("you.damage")).to_have_value("1d")


def test_a_line_of_compare_opens_its_page_with_the_same_numbers(sit, tab):
    held = (*BRAK, {"grips": "20"})
    armored = ("Knight", "foe", {"armor_break_value": "15", "size": "large"})
    for title, figure in (("Escape", "escape.free"), ("Break its armor", "break:break_armor.broken")):
        _, compare = sit("maneuvers/compare.html", held, armored)
        promised = compare.enter("you.advantage", "true").wait().chances()[figure]
        compare.follow_line(title)
        expect(tab.page.locator("[data-lines]")).to_have_count(0)
        assert Calculator(tab.page).wait().chances()[figure.partition(".")[2]] == promised
        expect(tab.page.get_by_text("came with the link")).to_have_count(0)
        tab.page.reload()
        assert Calculator(tab.page).wait().chances()[figure.partition(".")[2]] == promised
    # Advantage cancels the disadvantage of Break, and +5 needs a 10 to reach 15.
    assert Calculator(tab.page).chances()["too_weak"] == Fraction(9, 20)


def test_a_link_to_compare_may_give_an_actions_own_grip(tab):
    compare = tab.open("maneuvers/compare.html?grips=20&you.overpower=7")
    assert compare.chances()["escape.free"] == Fraction(8, 20)
    compare.follow_line("Escape")
    expect(tab.page.locator("[data-lines]")).to_have_count(0)
    assert Calculator(tab.page).wait().chances()["free"] == Fraction(8, 20)


def test_the_home_pages_numbers_go_with_its_link(tab):
    tab.open("index.html").enter("you.overpower", "9").wait()
    tab.page.locator(".ro-embedded__title a").click()
    expect(tab.page.locator("h1")).to_contain_text("Grapple")
    assert Calculator(tab.page).wait().chances()["grappled"] == LEAD[6]


def test_a_link_touches_nothing_and_use_mine_drops_the_friends_roll(tab, sit):
    player, _ = sit("maneuvers/grapple.html", BRAK, *FOES)
    before = stored(tab.page)
    linked = tab.open("maneuvers/shove.html?you.overpower=6&rolled=19&you.advantage=true")
    assert linked.enter("foe.fortitude", "0").wait().chances()["shoved"] == Fraction(18, 20)
    assert stored(tab.page) == before
    player.tap("Use mine")
    assert linked.wait().chances()["shoved"] == LEAD[6]


def test_keeping_a_links_numbers_adds_creatures_and_replaces_none(tab, sit):
    player, _ = sit("maneuvers/grapple.html", BRAK, *FOES)
    tab.open("maneuvers/shove.html?you.overpower=4")
    player.tap("Keep these")
    assert tab.open("maneuvers/grapple.html").chances()["grappled"] == LEAD[1]
    assert player.chips() == ["Brak 30", "From a link", "Bandit 11", "Ogre 59", "Foe from a link"]


def test_a_double_tap_does_a_thing_once(sit):
    player, _ = sit("maneuvers/attack.html", BRAK, *FOES)

    def twice(name, exact=True):
        player.page.wait_for_timeout(BETWEEN_TAPS_MS)
        player.button(name, exact).dblclick(delay=40)
        player.page.wait_for_timeout(BETWEEN_TAPS_MS)

    player.tap("Edit Bandit")
    twice("Remove")
    expect(player.page.locator("[data-creature]")).to_have_text(["Brak 30", "Ogre 59"])
    player.tap("Add foes").page.keyboard.insert_text(BANDIT)
    expect(player.dialog).to_contain_text("Hit points 11")
    twice("Add")
    expect(player.page.locator("[data-creature]")).to_have_text(["Brak 30", "Ogre 59", "Bandit 11"])
    twice("Undo", exact=False)
    expect(player.page.locator("[data-creature]")).to_have_text(["Brak 30", "Ogre 59"])
    player.undo()
    assert player.chips() == ["Brak 30", "Bandit 11", "Ogre 59"]
    player.tap("Redo")
    assert player.chips() == ["Brak 30", "Ogre 59"]


def test_a_typed_number_is_one_change(sit):
    player, attack = sit("maneuvers/attack.html", BRAK, *FOES)
    attack.control("you.damage").select_text()
    player.page.keyboard.type("2d6+4")
    player.undo()
    expect(attack.control("you.damage")).to_have_value("1d8+3")
    expect(player.button("Undo")).to_have_attribute("aria-disabled", "true")


def test_copies_and_names(sit):
    player, _ = sit("maneuvers/attack.html", BRAK)
    player.add("foe", "3 bandits").add("foe", "<img src=x onerror=alert(1)> & co").close()
    player.pick("Bandit 3")
    player.tap("Edit Bandit 3").tap("Copy").tap("Edit Bandit 4")
    player.dialog.get_by_label("Name").fill("Chief")
    player.close()
    names = ["Bandit 1", "Bandit 2", "Bandit 3", "<img src=x onerror=alert(1)> & co", "Chief"]
    assert player.chips() == ["Brak 30", *names]


def test_a_new_fight_heals_everyone_and_keeps_the_party(sit):
    player, _ = sit("maneuvers/attack.html", (*BRAK, {"hp": "3", "prone": "true"}), (*FOES[0], {"hp": "2"}))
    player.tap("Table").tap("New fight")
    assert player.chips() == ["Brak 30", "Foe"]
    player.tap("Add foes").tap("Bring back Bandit")
    assert player.chips() == ["Brak 30", "Bandit 11"]
    player.undo().undo()
    assert player.chips() == ["Brak 3/30, prone", "Bandit 2/11"]


def test_a_result_is_applied_by_the_actions_effects_and_ends_the_roll(sit, tab):
    player, grapple = sit("maneuvers/grapple.html", BRAK, *FOES)
    grapple.enter("rolled", "19").wait()
    player.tap("Apply the result").tap("Grappled")
    expect(player.dialog).to_contain_text("Grip strength: Enter the number.")
    player.page.keyboard.type("19")
    player.tap("Grappled")
    expect(player.chip("Bandit")).to_have_text("Bandit 11, grips 19 by Brak")
    expect(grapple.control("rolled")).to_have_value("")
    # Overpower +3 needs a 16 to escape.
    assert tab.open("maneuvers/hold.html").chances()["held"] == Fraction(15, 20) ** 3
    player.tap("Swap who acts")
    assert tab.open("maneuvers/escape.html").chances()["free"] == Fraction(5, 20)
    player.apply("", outcome="The Escape works")
    expect(player.chip("Bandit")).to_have_text("Bandit 11")


@pytest.mark.parametrize("title", ["Attack", "Grapple"])
def test_a_miss_ends_a_dodge_and_does_nothing_else(sit, title):
    player, _ = sit("maneuvers/compare.html", (*BRAK, {"dodging": "true"}), *FOES)
    player.apply(title, "5", outcome="No effect")
    assert player.chips() == ["Brak 30", "Bandit 11", "Ogre 59"]


def test_a_new_fight_ends_what_an_old_table_kept_among_the_numbers(sit):
    player, _ = sit("srd-5.1/attack.html", ("Brak", "you", {"ac": "16", "cover": "half"}))
    player.tap("Table").tap("New fight")
    assert player.exported()["creatures"][0]["numbers"] == {"ac": "16"}


def test_a_monster_holds_you_by_its_escape_dc(sit):
    player, escape = sit("srd-5.1/escape.html", ("Brak", "you", {"athletics": "+5"}))
    player.add("foe", "giant octo")
    expect(escape.root).to_contain_text("Giant Octopus")
    # Its escape DC is 16, so +5 needs an 11.
    assert escape.wait().chances()["free"] == Fraction(1, 2)


def test_two_builds_and_where_one_overtakes_the_other(sit):
    sure = ("Sure", "you", {"attack": "+9", "damage": "1d6+2"})
    heavy = ("Heavy", "you", {"attack": "+2", "damage": "2d6+3"})
    _, compare = sit("maneuvers/compare.html", sure, heavy, *FOES)
    compare.unfold("Two builds")
    # At AC 14: 16/20 × 5.5 = 4.4 against 9/20 × 10 = 4.5. At 15: 4.125 against 4. Sure can't hit 30.
    expect(compare.slot("builds")).to_contain_text(
        "Heavy has the higher mean damage when the foe's AC is 5 to 14. Sure is ahead at 15 to 29."
    )
    expect(compare.slot("builds").locator("tbody tr").first.locator("td")).to_have_text(["4.4", "4.5"])


def test_the_encounter_is_of_the_creatures_on_the_table(sit):
    even = {"hp": "1", "ac": "11", "attack": "+0", "damage": "1"}
    player, encounter = sit(
        "maneuvers/encounter.html", ("A", "you", even), ("B", "foe", even), ("C", "foe", even, {"hp": "0"})
    )

    def estimate():
        return float(encounter.wait().root.locator("[data-estimate]").get_attribute("data-estimate"))

    assert estimate() == pytest.approx(1 / 2, abs=0.02)
    # Whoever strikes first wins 1/2 ÷ (1 − 1/4) of the time.
    encounter.enter("order", "listed")
    assert estimate() == pytest.approx(2 / 3, abs=0.02)
    player.tap("Table").tap("B acts earlier").close()
    assert estimate() == pytest.approx(1 / 3, abs=0.02)


def test_going_back_shows_the_numbers_as_they_are_now(tab):
    page = tab.page
    grapple = (
        tab.open("maneuvers/grapple.html").enter("you.overpower", "6").enter("you.advantage", "true").wait()
    )
    page.locator("article").get_by_role("link", name="Reinforce").first.click()
    expect(page.locator("h1")).to_contain_text("Reinforce")
    Calculator(page).enter("you.overpower", "8").wait()
    page.go_back()
    expect(page.locator("h1")).to_contain_text("Grapple")
    expect(grapple.wait().control("you.overpower")).to_have_value("8")
    expect(grapple.control("you.advantage")).to_be_checked()
    expect(page.get_by_text("came with the link")).to_have_count(0)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("game", ["maneuvers", "classic", "opposed", "srd-5.1", "srd-5.2"])
def test_the_sheet_fits_two_pages_and_has_no_wording_for_a_screen(sit, game, paper):
    player, sheet = sit(f"{game}/sheet.html", BRAK, *FOES)
    player.page.emulate_media(media="print")
    printed = sheet.page.locator("article").inner_text()
    assert "Brak against Bandit" in printed
    assert not [
        word for word in ("tick ", "tap ", "enter ", "under Situation", "Undo") if word in printed.lower()
    ]
    pdf = player.page.pdf(format=paper, margin=dict.fromkeys(("top", "right", "bottom", "left"), "1cm"))
    assert pdf.count(b"/Type /Page\n") in (1, 2)


@pytest.mark.parametrize("game", ["srd-5.1", "srd-5.2"])
def test_a_rogue_meets_an_owlbear_from_the_bestiary(tab, game):
    attack, player = tab.open(f"{game}/attack.html"), Player(tab.page)
    player.tap("Add foes").page.keyboard.type("owl")
    player.tap("Owlbear", exact=False)
    attack.enter("you.attack", "7").enter("you.damage", "1d6+4").enter("you.once_per_turn", "3d6")
    rapier = attack.root.locator(".ro-preset option", has_text="Rapier").inner_text()
    attack.root.locator(".ro-preset select").select_option(label=rapier)
    expect(attack.control("you.damage")).to_have_value("1d8+4")
    expect(attack.control("you.damage_type")).to_have_value("piercing")
    # Against AC 13, fourteen faces deal 19 on average, and the 20 deals 34.
    assert attack.wait().means()["damage"] == 15
    expect(tab.open(f"{game}/fight.html").control("foe.hp")).to_have_value("59")


def test_add_waits_for_a_slow_bestiary(page, site):
    with serve(site) as host:
        Calculator.open(page, f"{host.url}srd-5.1/attack.html")
        held, player = [], Player(page)
        page.route("**/*bestiary*.js", lambda route: held.append(route))
        player.tap("Add foes").page.keyboard.insert_text("owlbear")
        expect(player.tap("Add").dialog).to_contain_text("Looking it up")
        held[0].continue_()
        expect(player.chip("Owlbear")).to_have_text("Owlbear 59")


def test_the_bestiary_loads_only_when_it_is_used(page, site):
    with serve(site) as host:
        Calculator.open(page, f"{host.url}srd-5.1/attack.html")
        assert not [path for path in host.paths if "bestiary" in path]
        page.keyboard.press("/")
        page.keyboard.type("goblin")
        expect(page.get_by_text("Hit points 7 · AC 15")).to_be_visible()
        page.keyboard.press("Enter")
        page.get_by_role("dialog", name="Goblin").get_by_role("link", name="Fight it").dblclick()
        expect(page.locator("[data-creature]")).to_have_text(["You", "Goblin 7"])
