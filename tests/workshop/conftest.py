import json

import pytest
from rules_macros.workshop import requests
from rules_macros.workshop.key_help import described_keys
from rules_macros.workshop.published import Published, PublishedGame

from rules_py.compiler import load_games


@pytest.fixture
def ask(monkeypatch):
    """Asks as the page does, of a site with the built-in games, and gives the replies as one."""
    library = load_games()
    games = {
        name: PublishedGame(game.title, game.recipes, ["index", "compare", *game.actions], "", "")
        for name, game in library.items()
    }
    monkeypatch.setattr(requests, "_site", Published(library, games, described_keys()), raising=False)

    def ask(files=None, /, **request):
        found = {}
        for reply in requests.respond(json.dumps({"draft": {"name": "mine", "files": files}, **request})):
            reply = json.loads(reply)
            found |= reply | {"slots": found.get("slots", {}) | reply.get("slots", {})}
        return found

    return ask
