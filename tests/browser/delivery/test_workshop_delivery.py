"""A house rule on its way from the workshop to the players."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.player import PATIENCE, Calculator
from tests.browser.support import PHONE, serve
from tests.browser.tiny_site import expect_offline
from tests.browser.workshop.support import GRAPPLE, STORED, Workshop, against_prone, in_play, with_prone_bonus
from tests.sites import build
from tests.workshop.support import grapple_chance


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        archive.extractall(path.parent)
    return path.with_suffix("")


@pytest.mark.parametrize("service_workers", ["allow"])
def test_made_offline_and_opened_from_its_link_in_a_fresh_profile(page, browser, site):
    page.set_viewport_size(PHONE)
    with serve(site, "/deep/path") as host:
        page.goto(host.url)
        expect_offline(page)
        host.stop()
        workshop = with_prone_bonus(page, host.url)
        moved = page.locator("[data-reports=moved]")
        expect(moved).to_contain_text("66%", timeout=PATIENCE)
        expect(moved).to_contain_text("57.25%")
        assert against_prone(Calculator(page)) == grapple_chance(7)
        link = workshop.link()

        host.start(host.port)
        with browser.new_context(service_workers="block") as fresh:
            player = Workshop.open(fresh.new_page(), link)
            assert against_prone(Calculator(player.page)) == grapple_chance(7)
            assert player.page.evaluate(STORED) == []
            assert against_prone(player.play()) == grapple_chance(7)


def test_the_exported_site_builds_and_gives_the_same_odds(page, site, tmp_path):
    with serve(site) as host:
        project = unzipped(with_prone_bonus(page, host.url).export("A site to publish", tmp_path))
    with zipfile.ZipFile(project / (project / "requirements.txt").read_text().split()[-1]) as wheel:
        assert {"rules_macros/plugin.py", "rules_py/rulesets/maneuvers/grapple.yaml"} <= {*wheel.namelist()}
    with serve(build(project, tmp_path / "built")) as host:
        address = host.url + GRAPPLE.replace("maneuvers", "maneuvers-house-rules")
        assert against_prone(Calculator.open(page, address)) == grapple_chance(7)


def test_the_copy_to_play_opens_from_disk_and_has_a_workshop_too(page, site, tmp_path):
    with serve(site) as host:
        copy = unzipped(with_prone_bonus(page, host.url).export("A copy to play", tmp_path))
    page.goto((copy / "Play.html").as_uri())
    in_play(page)
    page.locator(".ro-quick").get_by_role("link", name="Grapple", exact=True).click()
    page.wait_for_url("**/grapple.html")
    assert against_prone(in_play(page)) == grapple_chance(7)
    page.get_by_role("link", name="Change this rule").click()
    Workshop(page).wait()
    assert against_prone(Calculator(page)) == grapple_chance(7)
