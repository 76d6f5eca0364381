from rules_macros.pages.bestiary import filters
from rules_macros.pages.stat_blocks import StatBlocks

from rules_py.compiler import load_games
from tests.brawl import BRAWL
from tests.sites import write_files

BESTIARY = """
    Wolf:
      printed: {challenge: 1/2, size: large}
      numbers: {hp: 9, damage: 3}
      abilities:
        Frenzy: {makes: "Bite, Bite, Howl or Bite"}
        Bite: {action: punch, on_hit: Clamp}
        Clamp: {action: grab}
        Howl: {action: punch, damage: 1, area: all, recharge: 5}
      not_counted: [Spells]
    Rat: {printed: {challenge: 1/8, size: small}}
    Bear: {printed: {challenge: 10}}
    Boar: {printed: {challenge: 2}}
    """


def test_any_games_creature_is_put_into_words(tmp_path):
    games = load_games([write_files(tmp_path, BRAWL | {"rules/brawl/bestiary.yaml": BESTIARY}) / "rules"])
    creatures = games.bestiary("brawl")
    writer, wolf = StatBlocks(games["brawl"]), creatures["Wolf"]
    frenzy, bite, howl = writer.sections(wolf)["Actions"]
    assert frenzy.text == "It uses Bite ×2, then Howl or Bite."
    assert (bite.text, bite.riders[0].name) == ("Punch: damage 3.", "Clamp")
    assert howl.text == (
        "Punch: damage 1. It catches every enemy in range. Once spent, it comes back on a d6 of 5 or 6."
    )
    assert "count these: Spells." in writer.html(wolf)
    assert {key: list(each) for key, each in filters(games["brawl"], creatures.values()).items()} == {
        "challenge": ["1/8", "1/2", "2", "10"],
        "size": ["small", "large"],
    }


def test_a_condition_says_when_it_ends_unless_it_has_an_end_of_its_own():
    games = load_games()
    writer, creatures = StatBlocks(games["srd-5.1"]), games.bestiary("srd-5.1")
    assert "until it saves" in writer.html(creatures["Ghoul"])
    assert "until it saves" not in writer.html(creatures["Wolf"])
    assert "until it saves" not in writer.html(creatures["Basilisk"])


def test_a_casters_spells_link_to_their_pages():
    games = load_games()
    mage = StatBlocks(games["srd-5.1"]).html(games.bestiary("srd-5.1")["Mage"])
    assert "4 of level 1, 3 of level 2, 3 of level 3, 3 of level 4, 1 of level 5" in mage
    assert '<a href="spells.html#cone-of-cold">Cone of Cold</a>.</b> Level 5, with a slot.' in mage
    dragon = StatBlocks(games["srd-5.2"]).html(games.bestiary("srd-5.2")["Adult Red Dragon"])
    assert 'Presence.</b> It casts <a href="spells.html#command">Command</a>. Level 2.' in dragon
    assert "Fireball</a>.</b> Level 3. 1 use a day." in dragon
