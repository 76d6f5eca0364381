"""A visit to a site by a browser that has never seen it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page

from tests.browser.support import serve

from ..sites import built_site, chromium

#: The page on which a visit begins.
FIRST_PAGE = "maneuvers/grapple"
#: Chromium is busy for a while with a new window's own controls, which is no part of a visit.
_WINDOW_OPENING_MS = 800


@contextmanager
def fresh_page(browser: Browser, *, saves_offline: bool = True) -> Iterator[Page]:
    with browser.new_context(service_workers="allow" if saves_offline else "block") as context:
        context.set_default_timeout(120_000)
        context.add_init_script(path=Path(__file__).with_name("probe.js"))
        page = context.new_page()
        page.wait_for_timeout(_WINDOW_OPENING_MS)
        yield page


def first_answer(page: Page, url: str) -> float:
    """Seconds from the start of the navigation."""
    page.goto(url, wait_until="domcontentloaded")
    return float(page.evaluate("probe.firstAnswer")) / 1000


def follow(page: Page, root: str, action: str) -> float:
    """Seconds from a click on a link to that page's live answer. A page load would end this in an error."""
    return float(page.evaluate("link => probe.follow(...link)", [action, f"{root}{action}.html"])) / 1000


def wait_until_saved(page: Page) -> None:
    page.wait_for_selector("html[data-offline=ready]", state="attached")


@contextmanager
def running(action: str) -> Iterator[tuple[Page, str]]:
    """A page that has answered and has nothing left to download, and the site's address."""
    with serve(built_site(), "games") as host, chromium() as browser, fresh_page(browser) as page:
        first_answer(page, f"{host.url}{action}.html")
        wait_until_saved(page)
        yield page, host.url
