from urllib.parse import urlsplit

import pytest

from tests.browser.table_player import Player, stored_table


@pytest.fixture
def sit(tab):
    """Opens a page with these creatures on the table."""

    def sit(address, *creatures, state="ready"):
        game = address.partition("/")[0]
        key = f"rules-and-odds:{urlsplit(tab.url).path}:{game}"
        tab.page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [key, stored_table(game, *creatures)]
        )
        return Player(tab.page), tab.open(address, state)

    return sit
