"""Heroes and spells as the table's screens get them. The numbers are from the class tables, by hand."""

import json
import re

import pytest

from rules_py.catalog import dump_catalog, dump_record, load_catalog
from rules_py.compiler import load_games
from rules_py.view.pages import updates
from rules_py.view.update import merge

GAME = "srd-5.1"
GAMES = load_games()
#: As the browser has them.
CATALOG = load_catalog(
    dump_catalog({name: GAMES[name] for name in (GAME, "maneuvers", "classic", "opposed")})
)
OGRE = {"name": "Ogre", "side": "foe", "numbers": {"hp": "59", "ac": "11"}}


def ask_hero(saved, game=GAME, **extras):
    request = {"view": "hero", "heroes": dump_record(GAMES[game].heroes), "saved": saved} | extras
    return merge(updates(CATALOG, game, [], (), json.loads(json.dumps(request))))


def changed(saved, *changes, game=GAME):
    for change in changes:
        saved = ask_hero(saved, game, change=change)["creatures"][0]
    return saved


def hero(name, level, game=GAME):
    return changed({"build": {"name": name, "level": level}}, {}, game=game)


def pick(choice, text):
    return {"choice": choice, "text": text}


def tick(spell, ticked):
    return pick("spells", spell) | {"ticked": ticked}


def test_the_bonuses_follow_the_level_and_the_choices():
    # Strength 18 and proficiency +3. A maul takes both hands, so the shield and Dueling go.
    fighter = changed(hero("Fighter", 4), pick("weapon", "Maul"), {"up": 1})
    assert fighter["name"] == "Fighter 5"
    assert [fighter["numbers"][key] for key in ("hp", "ac", "attack", "damage")] == [
        "44",
        "18",
        "+7",
        "2d6+4",
    ]
    assert fighter["build"] == {"name": "Fighter", "level": 5, "changed": {"weapon": "Maul"}}


def test_a_choice_that_is_put_back_follows_the_level_again():
    fighter = changed(hero("Fighter", 4), pick("armor", "Splint"), pick("armor", "Chain mail"), {"up": 1})
    assert fighter["numbers"]["ac"] == "20"


def test_a_new_level_keeps_what_was_edited_directly():
    fighter = hero("Fighter", 4) | {"name": "Brak"}
    fighter["numbers"] |= {"ac": "21", "resistances": "fire"}
    fighter["abilities"]["Second Wind"] |= {"use": "never", "spent": "1"}
    fighter["abilities"]["Kick"] = {"action": "attack", "damage": "1d4"}
    del fighter["abilities"]["Action Surge"]
    after = changed(fighter, {"up": 1}, {"up": 1})
    assert (after["name"], after["numbers"]["ac"], after["numbers"]["resistances"]) == ("Brak", "21", "fire")
    assert list(after["abilities"]) == ["Second Wind", "Kick"]
    wind = after["abilities"]["Second Wind"]
    assert (wind["dice"], wind["use"], wind["spent"]) == ("1d10+6", "never", "1")
    assert "AC stays 21, as you entered it" in ask_hero(after)["slots"]["hero"]
    assert changed(after, {"release": "ac"})["numbers"]["ac"] == "20"


def test_an_edit_outlives_a_build_that_happens_to_match_it():
    fighter = hero("Fighter", 4)
    fighter["numbers"]["ac"] = "20"
    assert changed(fighter, {"level": 5}, {"level": 4})["numbers"]["ac"] == "20"


def test_an_edit_to_a_spell_waits_while_the_level_is_too_low_for_it():
    wizard = hero("Wizard", 5)
    wizard["abilities"]["Fireball"]["use"] = "never"
    lower = changed(wizard, {"level": 4})
    assert "Fireball" not in lower["abilities"]
    assert changed(lower, {"level": 5})["abilities"]["Fireball"]["use"] == "never"


def test_ticked_spells_stay_and_new_levels_bring_theirs_in_order():
    cleric = changed(hero("Cleric", 4), tick("Bane", True), tick("Guiding Bolt", False))
    assert "Spirit Guardians" not in ask_hero(cleric)["slots"]["hero"]
    spells = [name for name, keys in changed(cleric, {"up": 1})["abilities"].items() if "spell" in keys]
    assert spells[:2] == ["Spirit Guardians", "Bless"]
    assert "Bane" in spells
    assert "Guiding Bolt" not in spells


def test_a_spell_removed_from_the_abilities_can_be_ticked_again():
    cleric = hero("Cleric", 1)
    del cleric["abilities"]["Bless"]
    cleric = changed(cleric, {"up": 1})
    assert 'value="Bless">' in ask_hero(cleric)["slots"]["hero"]
    assert changed(cleric, tick("Bless", True))["abilities"]["Bless"] == {"spell": "Bless"}


@pytest.mark.parametrize(
    ("build", "change", "told"),
    [
        ({"name": "Pirate", "level": 1}, {}, "no “Pirate”"),
        ({"name": "Monk", "level": 21}, {}, "levels from 1 to 20"),
        ({"name": "Monk", "level": 1}, pick("strength", "lots"), "Strength: "),
    ],
)
def test_a_bad_build_is_told_of(build, change, told):
    assert told in ask_hero({"build": build}, change=change)["fault"]


@pytest.mark.parametrize("game", ["maneuvers", "classic", "opposed"])
def test_samples_say_what_they_are(game):
    heroes = GAMES[game].heroes
    assert heroes.title == "Samples"
    assert {each.side for each in heroes.each.values()} == {"party", "foes"}
    for name in heroes.each:
        assert name.startswith("Sample ")
        assert "Not one of the game" in ask_hero(hero(name, 0, game), game)["slots"]["hero"]


def present(saved, side="you", **state):
    lists = {key: json.dumps(saved[key]) for key in ("abilities", "traits") if saved.get(key)}
    return {
        "id": saved["name"],
        "name": saved["name"],
        "side": saved.get("side", side),
        "numbers": saved["numbers"] | lists | state,
    }


def screen(saved, side="you", **state):
    extras = {"view": "creature", "lists": {"abilities": saved["abilities"]}}
    extras["shown"] = present(saved, side, **state)
    return merge(updates(CATALOG, GAME, list(saved["numbers"].items()), (), extras))


@pytest.mark.parametrize(
    ("name", "side", "uses", "sentence"),
    [
        ("Fighter", "you", {}, "Opens with Action Surge and uses Second Wind at half hit points."),
        (
            "Paladin",
            "you",
            {"Divine Smite": "critical"},
            "Heals whoever drops and uses Divine Smite only on a critical hit.",
        ),
        (
            "Ranger",
            "you",
            {"Cure Wounds": "never"},
            "Opens with Hunter's Mark and never uses Cure Wounds.",
        ),
        ("Ranger", "foe", {}, "uses Cure Wounds at half hit points if it has time to spare."),
    ],
)
def test_a_sentence_says_how_it_plays(name, side, uses, sentence):
    saved = hero(name, 5)
    for ability, use in uses.items():
        saved["abilities"][ability]["use"] = use
    assert sentence in screen(saved, side)["slots"]["ways"]


def test_an_ability_is_offered_only_the_uses_that_make_sense():
    said = screen(hero("Paladin", 5))["entries"]["abilities"]
    assert list(said["Divine Smite"]["options"]["use"]) == ["", "best", "critical", "never"]
    assert list(said["Cure Wounds"]["options"]["use"]) == ["", "best", "hurt", "never"]


def test_a_spell_among_the_abilities_is_checked():
    abilities = {"A": {"spell": "Firebal"}, "B": {"spell": "Fireball", "cast_at": "x"}, "C": {"spell": ""}}
    said = screen(OGRE | {"abilities": abilities | {"D": {"spell": "Web", "uses": "1"}}})["entries"][
        "abilities"
    ]
    assert "Did you mean “Fireball”?" in said["A"]["slots"]["fault"]
    assert said["B"]["invalid"] == ["cast_at"]
    assert said["C"]["slots"]["fault"] == "Name the spell."
    assert said["D"]["state"] == "ready"


def test_the_screen_counts_the_slots_that_are_left():
    html = screen(hero("Cleric", 5), slots_spent="1, 3, 3")["slots"]["slots"]
    assert re.findall(r"\d of \d", html) == ["3 of 4", "3 of 3", "0 of 2"]
    assert re.search(r'level 3 slot back"[^>]*data-becomes="1, 3"', html)


def at_table(page, *creatures, **extras):
    seats = {"you": creatures[0]["id"], "foe": creatures[1]["id"]}
    given = [
        (f"{seat}.{key}", text)
        for seat, each in zip(seats, creatures, strict=False)
        for key, text in each["numbers"].items()
        if f"{seat}.{key}" in CATALOG[GAME].actions["fight"].inputs
    ]
    request = json.loads(json.dumps({"creatures": creatures, "seats": seats} | extras))
    return updates(CATALOG, f"{GAME}/{page}", given, (), request)


def cast(move, *creatures, part=None, amounts=None):
    extras = {"view": "result", "part": part or {"move": move}, "came_true": [], "amounts": amounts or {}}
    after = merge(at_table("fight", *creatures, **extras))
    edits = {(each["id"], each["key"]): each["text"] for each in after["changes"]["edits"]}
    return edits, after["changes"].get("lasting", []), after.get("next_part")


def test_a_spell_that_lasts_spends_its_slot_and_starts_concentration():
    edits, lasting, _ = cast("Spirit Guardians", present(hero("Cleric", 5)), present(OGRE))
    assert edits == {("Cleric 5", "slots_spent"): "3", ("Cleric 5", "concentrating"): "true"}
    assert lasting == [{"id": "Cleric 5", "name": "Spirit Guardians", "level": "3"}]


def test_a_miss_spends_the_slot_too():
    edits, _, _ = cast("Guiding Bolt", present(hero("Cleric", 1)), present(OGRE), amounts={"damage": "0"})
    assert edits == {("Cleric 1", "slots_spent"): "1"}


def test_an_area_heals_each_hurt_ally_in_turn_for_one_slot():
    cleric, ogre = present(hero("Cleric", 5)), present(OGRE)
    rogue, monk = (
        present(hero(name, 5), hp=hp, full_hp="38") for name, hp in (("Rogue", "9"), ("Monk", "0"))
    )
    edits, _, part = cast("Mass Healing Word", cleric, ogre, rogue, monk, amounts={"healed": "8"})
    assert edits == {("Cleric 5", "slots_spent"): "3", ("Monk 5", "hp"): "8"}
    edits, _, part = cast("", cleric, ogre, rogue, monk, part=part, amounts={"healed": "8"})
    assert (edits, part) == ({("Rogue 5", "hp"): "17"}, None)


def test_what_rests_on_concentration_ends_with_it():
    cleric, ogre = hero("Cleric", 5), present(OGRE)
    cleric["abilities"]["Spirit Guardians"]["lasting"] = cleric["abilities"]["Spiritual Weapon"][
        "lasting"
    ] = "3"
    rogue = present(hero("Rogue", 5))
    second = {"move": "Bless", "rest": [], "caught": ["Cleric 5"]}
    given, _, _ = cast("", present(cleric, concentrating="true"), ogre, rogue, part=second)
    rogue["numbers"] |= {key: text for (who, key), text in given.items() if who == "Rogue 5"}
    assert rogue["numbers"]["blessed"] == "true"
    kept = merge(at_table("fight", present(cleric, concentrating="true"), ogre, rogue, view="settle"))[
        "changes"
    ]
    assert (kept["edits"], kept.get("lasting")) == ([], None)
    ended = merge(at_table("fight", present(cleric), ogre, rogue, view="settle"))["changes"]
    assert ("Rogue 5", "blessed", "false") in [
        (each["id"], each["key"], each["text"]) for each in ended["edits"]
    ]
    assert ended["lasting"] == [{"id": "Cleric 5", "name": "Spirit Guardians", "level": None}]
    edits, lasting, _ = cast("Bless", present(cleric, concentrating="true"), ogre, rogue)
    assert (edits["Rogue 5", "blessed"], lasting) == ("false", ended["lasting"])


def test_compare_counts_the_slots_and_heals_an_ally_whatever_the_foe_is():
    zombie = present(OGRE, type="undead")
    first = next(
        each
        for each in at_table("compare", present(hero("Cleric", 1), slots_spent="1"), zombie)
        if "abilities" in each
    )
    assert "Level 1 slots left: 1 of 2." in first["abilities"][":Cure Wounds"]["about"]
    # 1d8, Wisdom +3, and 3 for the Life domain.
    assert first["slots"]["gist::Cure Wounds"] == "Hit points regained: 10.5 · Level 1 slot"


def test_a_smite_has_a_line_from_which_its_slot_is_spent():
    paladin, ogre = present(hero("Paladin", 2)), present(OGRE)
    first = next(each for each in at_table("compare", paladin, ogre) if "abilities" in each)
    assert first["slots"]["gist::Divine Smite"] == "Damage: 9 · When it hits · Level 1 slot"
    edits, _, _ = cast("Divine Smite", paladin, ogre, amounts={"damage": "9"})
    assert edits == {("Paladin 2", "slots_spent"): "1", ("Ogre", "hp"): "50"}


def test_a_value_that_rests_on_the_spell_is_worked_out_for_each():
    # An evoker's Potent Cantrip is for cantrips alone.
    abilities = changed(hero("Wizard", 6), tick("Poison Spray", True))["abilities"]
    assert [name for name, keys in abilities.items() if "half" in keys] == ["Poison Spray"]
