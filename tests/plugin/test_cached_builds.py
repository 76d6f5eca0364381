"""A build from the cache is the same, byte for byte, as one that works everything out."""

import shutil

import pytest
from rules_macros.site import build_site

from rules_py.cache.store import cache_folder
from rules_py.compiler import SourceError
from rules_py.compiler.library import library_of
from tests.sites import REPOSITORY, build, write_files

GAMES = {
    "brawl/ruleset.yaml": """
        format: 3
        title: Brawl
        constants: {to_hit: 11, might: 1}
        values: {wound: 1 + might}
        creature:
          hp: {label: Hit points, type: number, default: 4, min: 1, health: true}
        rulings:
          ties: {title: Ties, text: Who wins a tie., options: {hit: It hits, miss: It misses}}
        """,
    "brawl/punch.yaml": """
        title: Punch
        summary: Hit on {to_hit}.
        text: Swing hard.
        steps:
          - {roll: swing, label: your swing, dice: 1d20}
        chances:
          hit: {label: Hit, when: "swing.total >= to_hit + (ruling.ties == 'miss')"}
        amounts:
          damage: {label: Damage, value: wound if swing.total >= to_hit else 0}
        effects:
          wound: {lower: {foe.hp: damage}}
        examples:
          - {text: Half of the faces hit., given: {ruling.ties: hit}, expect: {hit: 1/2}}
        """,
    "brawl/fight.yaml": """
        title: Fight
        summary: Trade punches.
        rolls:
          fight: {kind: fight, moves: {punch: {action: punch}}, foe_moves: {punch: {action: punch}}}
        chances:
          win: {label: You win, when: fight.win}
        """,
    "brawl/bestiary.yaml": "Rat: {numbers: {hp: 2}}",
    "house/ruleset.yaml": "format: 3\nextends: brawl\ntitle: House\nconstants: {to_hit: 9}",
}
#: Each reaches the pages by another way.
EDITS = {
    "the text": ("brawl/punch.yaml", "Swing hard", "Swing low"),
    "an example": ("brawl/punch.yaml", "hit}, expect: {hit: 1/2}", "miss}, expect: {hit: 9/20}"),
    "an action that another asks": ("brawl/punch.yaml", "value: wound if", "value: 3 if"),
    "a shared default": ("brawl/ruleset.yaml", "default: 4", "default: 6"),
    "a constant behind a value": ("brawl/ruleset.yaml", "might: 1", "might: 3"),
    "a ruling's default": ("brawl/ruleset.yaml", "title: Ties,", "title: Ties, default: miss,"),
    "the bestiary": ("brawl/bestiary.yaml", "hp: 2", "hp: 3"),
    "the house rule": ("house/ruleset.yaml", "to_hit: 9", "to_hit: 7"),
}


@pytest.fixture
def use_empty_cache(site, tmp_path_factory, monkeypatch):
    """Empty of results. It has the runtime, which `site` has fetched, and which has tests of its own."""
    downloads = [path for path in cache_folder().iterdir() if path.is_file()]

    def use():
        folder = tmp_path_factory.mktemp("cache")
        for path in downloads:
            (folder / path.name).symlink_to(path)
        monkeypatch.setenv("RULES_CACHE_DIR", str(folder))
        return folder

    return use


def built(folder):
    library_of.cache_clear()  # as in a new process
    site = build_site(None, [folder], look=False, tell=lambda _: None)
    return site.pages, site.search_entries(""), site.assets.files


def edit(folder, name, old, new):
    text = (folder / name).read_text(encoding="utf-8")
    assert old in text
    (folder / name).write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize("change", EDITS)
def test_after_an_edit(tmp_path, use_empty_cache, change):
    use_empty_cache()
    before = built(write_files(tmp_path, GAMES))
    edit(tmp_path, *EDITS[change])
    cached = built(tmp_path)
    use_empty_cache()
    assert before != cached == built(tmp_path)


def test_an_example_that_no_longer_holds_is_caught(tmp_path):
    built(write_files(tmp_path, GAMES))
    edit(tmp_path, "brawl/ruleset.yaml", "to_hit: 11", "to_hit: 12")
    with pytest.raises(SourceError, match="the rules give 9/20"):
        built(tmp_path)


def test_only_the_games_that_an_edit_reaches_are_worked_out_again(tmp_path):
    built(write_files(tmp_path, GAMES))
    edit(tmp_path, *EDITS["the house rule"])
    told = []
    build_site(None, [tmp_path], look=False, tell=told.append)
    assert [line for line in told if "odds" in line] == ["Working out the odds for House"]


def contents(site):
    return {path.relative_to(site): path.read_bytes() for path in site.rglob("*") if path.is_file()}


@pytest.mark.long
def test_our_own_site_from_a_whole_a_damaged_and_an_empty_cache(tmp_path, use_empty_cache):
    cache = use_empty_cache()
    clean = contents(build(REPOSITORY, tmp_path))
    assert contents(build(REPOSITORY, tmp_path)) == clean
    entries = sorted(cache.glob("results/*"))
    for entry, other in zip(entries[::2], entries[1::2], strict=False):
        shutil.copy(other, entry)
    assert contents(build(REPOSITORY, tmp_path)) == clean
