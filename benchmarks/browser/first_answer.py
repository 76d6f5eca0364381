"""The first page of a visit beside stock Pyodide, and the pages after it."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from tests.browser.support import serve

from ..report import Row, at_most, duration
from ..sites import built_site, chromium
from .stock import stock_site
from .visits import FIRST_PAGE, first_answer, follow, fresh_page, wait_until_saved

_VISITS = 15
_LATER_PAGES = ("maneuvers/escape", "classic/ranged-attack", "opposed/attack")


def _times(browser: Browser, stock: Path) -> Iterator[Row]:
    ours, theirs, later = [], [], []
    with (
        serve(built_site(), "games") as host,
        serve(stock, "games") as stock_host,
    ):
        for _ in range(_VISITS):
            with fresh_page(browser) as page:
                theirs.append(first_answer(page, f"{stock_host.url}{FIRST_PAGE}.html"))
            with fresh_page(browser) as page:
                ours.append(first_answer(page, f"{host.url}{FIRST_PAGE}.html"))
                wait_until_saved(page)
                later += [follow(page, host.url, action) for action in _LATER_PAGES]
    first = median(ours)
    for name, time, beside, limit in (
        ("The first live answer, beside stock Pyodide", first, median(theirs), 0.35),
        ("A later page, beside the first", median(later), first, 0.2),
    ):
        yield at_most(name, duration(time), duration(beside), time / beside, limit)


def _megabytes(browser: Browser, site: Path) -> float:
    # Saving the site for offline use begins after the first answer, so it is left out.
    with (
        serve(site, "games", faults={"*": "gzipped"}) as host,
        fresh_page(browser, saves_offline=False) as page,
    ):
        first_answer(page, f"{host.url}{FIRST_PAGE}.html")
        return float(host.bytes_served) / 1e6


def measure() -> Iterator[Row]:
    stock = stock_site()
    with chromium() as browser:
        yield from _times(browser, stock)
        ours, theirs = (_megabytes(browser, site) for site in (built_site(), stock))
    name = "The first download, beside stock Pyodide"
    yield at_most(name, f"{ours:.1f} MB", f"{theirs:.1f} MB", ours / theirs, 0.8)
