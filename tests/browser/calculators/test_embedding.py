"""Someone's own Material site, which adds the plugin and a few lines."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.browser.player import Calculator
from tests.browser.support import serve
from tests.sites import build, run_build, write_files

SITE = {
    "mkdocs.yml": """
        site_name: Campaign
        theme: {name: material, font: false}
        plugins:
          - search
        """,
    "docs/index.md": "# Campaign\n",
    "docs/maneuvers.md": "# Our own notes on maneuvers\n",
    "docs/maneuvers/escape.md": "# How we got away\n",
    "docs/sessions/ambush.md": """
        # The ambush

        <!-- rules: calculator maneuvers/shove you.overpower=3 -->

        <!-- rules: calculator maneuvers/shove foe.fortitude=0 -->

        <!-- rules: rule maneuvers/grapple -->

        <!-- rules: table maneuvers/shove you.overpower=3..4 foe.size=medium|large -->

        `<!-- rules: calculator not/this -->`
        """,
}
WITH_PLUGIN = SITE | {"mkdocs.yml": SITE["mkdocs.yml"] + "  - rules: {rulesets: [maneuvers]}\n"}


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    folder = tmp_path_factory.mktemp("campaign")
    return [
        build(write_files(folder / name, files), folder / f"{name}-site")
        for name, files in (("old", SITE), ("new", WITH_PLUGIN))
    ]


def test_their_pages_menu_and_addresses_stay_as_they_were(sites):
    old, new = sites
    for name in ("index.html", "maneuvers/index.html", "maneuvers/escape/index.html"):
        before, after = (
            re.search("<header.*</main>", (site / name).read_text("utf-8"), re.S)[0] for site in sites
        )
        assert before == after
    assert {path.relative_to(old) for path in old.rglob("*")} <= {
        path.relative_to(new) for path in new.rglob("*")
    }


def test_calculators_share_one_python_and_keep_their_own_inputs(page, sites):
    workers = []
    page.on("worker", lambda worker: workers.append(worker.url))
    with serve(sites[1], "/campaign") as host:
        first, second = Calculator.open(page, f"{host.url}sessions/ambush/"), Calculator(page, 1).wait()
        assert [each.chances()["shoved"] for each in (first, second)] == [
            Fraction(190, 400),
            Fraction(280, 400),
        ]
        second.enter("you.overpower", "1").wait()
        first.enter("foe.fortitude", "1").wait()
        assert len([url for url in workers if "search" not in url]) == 1
        page.reload()
        shoved = [each.wait().chances()["shoved"] for each in (first, second)]
        assert shoved == [Fraction(229, 400), Fraction(210, 400)]

        expect(page.locator(".ro-embedded--rule")).to_contain_text("grip strength")
        expect(page.locator(".ro-embedded--rule strong", has_text="Holding on")).to_have_text("Holding on")
        expect(page.locator(".ro-scroll td")).to_have_text(["47.5%", "Not allowed", "52.5%", "Not allowed"])
        expect(page.locator("article code")).to_contain_text("not/this")
        page.locator(".ro-embedded--rule").get_by_role("link", name="Escape").first.click()
        Calculator(page).wait()
        assert page.url == f"{host.url}maneuvers/escape.html"


def test_faulty_lines_stop_the_build_all_at_once_with_their_places(tmp_path):
    faults = [
        ("rules: calculator maneuvers/shove you.overpwer=3", "Did you mean “you.overpower”"),
        ("Rule: table classic/dodge", "Add it to the plugin's `rulesets`"),
        ("rules: table maneuvers/shove you.overpower=0..99 foe.fortitude=0..99", "900 cells"),
    ]
    pages = {f"docs/{at}.md": f"# Page\n\n<!-- {line} -->\n" for at, (line, _) in enumerate(faults)}
    done = run_build(write_files(tmp_path / "project", WITH_PLUGIN | pages), tmp_path / "site")
    assert done.returncode and "Traceback" not in done.stderr
    for at, (_, message) in enumerate(faults):
        assert re.search(f"{at}.md:3: .*{re.escape(message)}", done.stderr)
