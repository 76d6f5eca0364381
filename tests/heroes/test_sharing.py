"""Scenes share an offer only where each would have worked out the same one."""

import pytest

import rules_py
from rules_py.solve.battle.relevance import Relevance


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "party", "foes"),
    [
        ("srd-5.1", ["paladin 6", "druid 5", "warlock 5", "monk 5"], ["troll", "ghoul", "giant spider"]),
        ("srd-5.2", ["barbarian 5", "cleric 5", "ranger 5", "bard 5", "rogue 5"], ["mage", "2 dire wolf"]),
    ],
)
def test_fights_go_the_same_way_with_nothing_shared(monkeypatch, game, party, foes):
    def played():
        return rules_py.encounter(game, party, foes, distance=30, fights=12).to_json()

    shared = played()
    monkeypatch.setattr(Relevance, "of", lambda *_: None)
    monkeypatch.setattr(Relevance, "_on_the_page", lambda *_: None)
    assert played() == shared
