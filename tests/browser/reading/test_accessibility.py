"""With folds open: no axe-core violation on any sort of page, and no page scrolls sideways on a phone."""

import os
from html.parser import HTMLParser

import pytest

from tests.browser.player import Calculator
from tests.browser.support import KEPT_FOR_HOURS, NO_PYTHON, PHONE, serve
from tests.sites import REPOSITORY

AXE = REPOSITORY / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async (rules) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], ...(rules && { runOnly: rules }) });
  return violations.map((each) => `${each.id}: ${each.nodes.slice(0, 3).map((node) => node.target)}`);
}"""
#: A bestiary's hundreds of rows are all alike.
THIN_OUT = "document.querySelectorAll('.ro-listed:nth-child(n+9)').forEach((entry) => entry.remove())"
OPEN_FOLDS = "document.querySelectorAll('.ro-fold').forEach((fold) => { fold.open = true; })"
#: States that no page starts in: a fault, a refusal, and a link's numbers.
STATES = [
    "maneuvers/grapple.html?you.overpower=x&oops=1",
    "maneuvers/compare.html?foe.size=huge&ruling.ties=dc",
]


class Markup(HTMLParser):
    """The sorts of element on a page, told apart by tag, class, role and type."""

    def __init__(self, html):
        super().__init__()
        self.sorts = set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        for name in (given.get("class") or "").split() or [""]:
            self.sorts.add((tag, name, given.get("role"), given.get("type")))


def every_page(site):
    return sorted(path.relative_to(site).as_posix() for path in site.rglob("*.html"))


@pytest.fixture(scope="module")
def samples(site):
    """A few pages that between them have every sort of element on the site."""
    unseen = {name: Markup((site / name).read_text("utf-8")).sorts for name in every_page(site)}
    chosen = []
    while any(unseen.values()):
        chosen.append(max(unseen, key=lambda name: len(unseen[name])))
        unseen = {name: sorts - unseen[chosen[-1]] for name, sorts in unseen.items()}
    return chosen


def show_each(page, site, pages):
    """Shows each of the pages and then each of the states, and yields its address."""
    # The pages come with their odds, so only the states need Python.
    for prefix, addresses, faults in (("plain", pages, NO_PYTHON), ("live", STATES, {})):
        with serve(site, prefix, faults=faults, headers=KEPT_FOR_HOURS) as host:
            for address in addresses:
                page.goto(host.url + address)
                page.wait_for_selector("footer", state="attached")  # the 404 page writes itself anew
                page.evaluate(OPEN_FOLDS)
                if address in STATES:
                    Calculator(page).wait("error" if "oops" in address else "ready")
                    page.wait_for_function("!document.querySelector('[data-stale]')")
                yield address


@pytest.mark.skipif(not AXE.exists() and not os.environ.get("CI"), reason="axe-core is missing: run `npm ci`")
@pytest.mark.parametrize(
    ("scheme", "width", "rules"),
    [
        ("light", 360, None),
        ("dark", 1400, ["color-contrast", "link-in-text-block"]),
        pytest.param("dark", 1400, None, marks=pytest.mark.long),
    ],
)
def test_axe_finds_nothing(page, site, samples, scheme, width, rules):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 900})
    page.add_init_script(path=AXE)
    found = {}
    for address in show_each(page, site, samples):
        page.evaluate(THIN_OUT)
        found[address] = page.evaluate(VIOLATIONS, rules)
        found[address] += ["It scrolls sideways."] * page.evaluate(IS_TOO_WIDE)
    assert {address: violations for address, violations in found.items() if violations} == {}


IS_TOO_WIDE = """() => {
  for (const fold of document.querySelectorAll("article details")) fold.open = true;
  return Math.max(document.documentElement.scrollWidth, document.body.scrollWidth) > innerWidth;
}"""


def test_no_page_scrolls_sideways_on_a_phone(browser, site):
    """As they are built. `test_axe_finds_nothing` sees what scripts add."""
    with (
        serve(site, headers=KEPT_FOR_HOURS) as host,
        browser.new_context(viewport=PHONE, java_script_enabled=False) as context,
    ):
        page, too_wide = context.new_page(), []
        for address in every_page(site):
            page.goto(host.url + address)
            too_wide += [address] * page.evaluate(IS_TOO_WIDE)
    assert too_wide == []
