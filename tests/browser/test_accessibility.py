"""Every page, with its folds open: no axe-core violation, and no sideways scroll on a phone."""

import os

import pytest

from tests.browser.player import Calculator
from tests.browser.support import serve
from tests.sites import REPOSITORY

AXE = REPOSITORY / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.map(
    (each) => `${each.id}: ${each.nodes.slice(0, 3).map((node) => node.target).join(" | ")}`)"""
OPEN_FOLDS = "document.querySelectorAll('.ro-fold').forEach((fold) => { fold.open = true; })"
#: States that no page starts in: a fault, a refusal, and a link's numbers.
STATES = [
    "maneuvers/grapple.html?you.overpower=x&oops=1",
    "maneuvers/compare.html?foe.size=huge&ruling.ties=dc",
]


def addresses(site):
    return [*sorted(str(path.relative_to(site)) for path in site.rglob("*.html")), *STATES]


def show(page, url):
    page.goto(url)
    page.evaluate(OPEN_FOLDS)
    if "?" in url:
        Calculator(page).wait("error" if "oops" in url else "ready")
        page.wait_for_function("!document.querySelector('[data-stale]')")


@pytest.mark.skipif(not AXE.exists() and not os.environ.get("CI"), reason="axe-core is missing: run `npm ci`")
@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1400)])
def test_axe_finds_nothing(page, site, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 900})
    page.add_init_script(path=AXE)
    found = {}
    with serve(site) as host:
        for address in addresses(site):
            # The pages come with their odds, so only the special states need Python.
            host.faults = {} if "?" in address else {"*/loader.*": "missing"}
            show(page, host.url + address)
            found[address] = page.evaluate(VIOLATIONS)
    assert {address: violations for address, violations in found.items() if violations} == {}


def test_no_page_scrolls_sideways_on_a_phone(page, site):
    page.set_viewport_size({"width": 360, "height": 740})
    too_wide = []
    with serve(site) as host:
        for address in addresses(site):
            host.faults = {} if "?" in address else {"*/loader.*": "missing"}
            show(page, host.url + address)
            page.evaluate(
                "document.querySelectorAll('article details').forEach((fold) => { fold.open = true; })"
            )
            if (
                page.evaluate("Math.max(document.documentElement.scrollWidth, document.body.scrollWidth)")
                > 360
            ):
                too_wide.append(address)
    assert too_wide == []
