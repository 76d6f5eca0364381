"""What the tests of advice and of kept encounters share."""

from urllib.parse import urlsplit

from tests.browser.reading.test_accessibility import AXE, VIOLATIONS
from tests.saved_tables import saved_table


def seat_at(tab, game, *creatures):
    key = f"rules-and-odds:{urlsplit(tab.url).path}:{game}"
    tab.page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [key, saved_table(game, *creatures)]
    )


def without_violations(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if AXE.exists():
        page.add_script_tag(path=AXE)
        assert page.evaluate(VIOLATIONS, None) == []
