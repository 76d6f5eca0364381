"""Python stays alive from page to page, and the browser's own ways still work."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import PATIENCE, Calculator
from tests.browser.support import serve
from tests.browser.tiny_site import across, live_chances, search, tiny_project, tiny_site
from tests.sites import build


@pytest.fixture
def host(tmp_path_factory):
    with serve(tiny_site(tmp_path_factory), "/some/where/") as host:
        yield host


@pytest.fixture
def loads(page):
    """The addresses that the browser has loaded as whole pages."""
    addresses = []
    page.on("request", lambda request: request.is_navigation_request() and addresses.append(request.url))
    return addresses


@pytest.fixture
def pythons(page):
    started = []
    page.on("worker", lambda worker: worker.url.startswith("blob:") and started.append(worker))
    return started


def follow(page, name, heading, within="body"):
    page.locator(within).get_by_role("link", name=name, exact=True).first.click()
    expect_page(page, heading)


def expect_page(page, heading):
    expect(page.locator("main h1")).to_contain_text(heading)


def expect_agility(page, agility):
    expect(Calculator(page).control("you.agility")).to_have_value(re.compile(rf"^\+?{agility}$"))
    assert live_chances(page) == across(agility)


def test_one_python_serves_every_page_and_back_restores_the_inputs(page, host, loads, pythons):
    page.goto(f"{host.url}tiny/leap.html")
    assert live_chances(page, 4) == across(4)
    follow(page, "Table", "Table")
    assert page.url == f"{host.url}table/"
    assert page.title() == "Table - Tiny"
    expect(page.locator("main h1")).to_be_focused()
    assert live_chances(page, 8) == across(8)

    page.go_back()
    expect_page(page, "Leap")
    expect_agility(page, 4)
    page.go_forward()
    expect_page(page, "Table")
    expect_agility(page, 8)
    page.locator("header .md-logo").click()
    expect_page(page, "Home")
    expect(page.locator("footer [data-offline-notice]")).to_have_count(1)
    assert (len(loads), len(pythons)) == (1, 1)


def test_a_link_to_the_same_page_with_other_numbers(page, host, loads):
    page.goto(f"{host.url}table/")
    live_chances(page, 2)
    follow(page, "Nimble", "Table")
    expect_agility(page, 6)
    follow(page, "down", "Table")
    assert page.url.endswith("?c1.you.agility=6#below")
    live_chances(page, 9)
    page.go_back()
    expect(page).to_have_url(f"{host.url}table/?c1.you.agility=9")
    expect_agility(page, 9)
    page.go_back()
    expect_agility(page, 2)
    assert len(loads) == 1


def test_scroll_position_and_anchors(page, host):
    page.goto(host.url)
    follow(page, "its end", "Tales")
    expect(page.locator("#the-end:target")).to_be_in_viewport()
    expect(page.locator("#the-end")).to_be_focused()
    page.get_by_role("link", name="Midway home").scroll_into_view_if_needed()
    page.evaluate("scrollBy(0, -150)")
    scrolled = page.evaluate("scrollY")
    assert scrolled > 1000
    follow(page, "Midway home", "Home")
    assert page.evaluate("scrollY") == 0
    for move in (page.go_back, page.reload):
        move()
        expect_page(page, "Tales")
        page.wait_for_function("(y) => Math.abs(scrollY - y) < 2", arg=scrolled)
    page.go_back()
    expect_page(page, "Home")


def test_search_results_from_a_later_page(page, host, loads):
    page.goto(host.url)
    follow(page, "a table", "Table")
    search(page, "basilisk").click()
    expect(page.locator("main mark")).to_have_text(["basilisk"])
    expect(page.locator("main mark")).to_be_in_viewport()
    expect(page.locator("#__search")).not_to_be_checked()
    assert len(loads) == 1


def test_the_drawer_closes(page, host):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(host.url)
    page.locator("header label[for=__drawer]").click()
    follow(page, "Table", "Table", within=".md-sidebar--primary")
    expect(page.locator("#__drawer")).not_to_be_checked()


def test_a_games_overview_starts_python_and_other_pages_dont(page, host, pythons):
    page.goto(host.url)
    page.wait_for_timeout(2500)
    assert pythons == []
    with page.expect_worker(lambda worker: worker.url.startswith("blob:"), timeout=PATIENCE):
        page.goto(f"{host.url}tiny/index.html")
    follow(page, "Leap", "Leap", within="article")
    assert live_chances(page, 5) == across(5)
    assert len(pythons) == 1


def test_any_doubt_means_a_plain_load(page, host, loads, tmp_path_factory):
    page.goto(host.url)
    page.get_by_role("link", name="notes").click()
    expect(page.locator("body")).to_have_text("Plain notes")
    page.goto(host.url)
    follow(page, "a toy", "Toy")
    expect(page).to_have_title("Played")
    assert loads[-1] == f"{host.url}toy/"

    page.goto(host.url)
    host.faults = {"table/*": "missing"}
    page.get_by_role("link", name="a table").click()
    expect(page.locator("body")).to_have_text("Not found")

    page.goto(host.url)
    host.folder = tiny_site(tmp_path_factory, 17)
    follow(page, "the leap", "Leap")
    assert live_chances(page, 3) == across(3, gap=17)


def test_a_slow_page_never_replaces_a_later_one(page, host):
    page.goto(host.url)
    held = []
    page.route("**/table/", lambda route: held.append(route))
    page.get_by_role("link", name="a table").click()
    follow(page, "The lore", "Tales")
    with page.expect_response("**/table/"):
        held[0].continue_()
    page.wait_for_timeout(500)
    expect_page(page, "Tales")


def test_a_host_that_shortens_addresses(page, host, loads):
    host.short_addresses = True
    page.goto(host.url)
    follow(page, "the leap", "Leap")
    assert page.url == f"{host.url}tiny/leap"
    assert live_chances(page, 3) == across(3)
    assert len(loads) == 1


def test_without_the_option_links_load_pages(page, tmp_path, loads):
    with serve(build(tiny_project(tmp_path / "project"), tmp_path / "site")) as host:
        page.goto(host.url)
        follow(page, "a table", "Table")
        assert live_chances(page, 3) == across(3)
    assert len(loads) == 2


def test_a_site_with_materials_instant_navigation(page, tmp_path, loads, pythons):
    with serve(tmp_path / "12") as host:
        for gap in (12, 17):
            settings = {"site_url": host.url}
            project = tiny_project(
                tmp_path / "p", gap=gap, features=["navigation.instant"], settings=settings
            )
            build(project, tmp_path / str(gap))
        page.goto(f"{host.url}tiny/leap.html", wait_until="networkidle")
        live_chances(page, 4)
        follow(page, "Table", "Table")
        assert live_chances(page, 8) == across(8)
        page.go_back()
        expect_page(page, "Leap")
        expect_agility(page, 4)
        page.go_forward()
        expect_page(page, "Table")
        live_chances(page, 2)
        follow(page, "down", "Table")
        expect(page).to_have_url(f"{host.url}table/?c1.you.agility=2#below")
        expect_agility(page, 2)
        assert (len(loads), len(pythons)) == (1, 1)

        follow(page, "Nimble", "Table")
        expect_agility(page, 6)
        assert len(loads) == 1

        page.wait_for_load_state("networkidle")
        host.folder = tmp_path / "17"
        with page.expect_event("load"):
            page.locator("article").get_by_role("link", name="Leap").click()
        assert live_chances(page, 3) == across(3, gap=17)


def test_search_does_not_wait_for_a_python_that_is_slow_to_come(page, host):
    host.faults = {"*/wasm.*": "stalled"}
    page.goto(f"{host.url}tiny/leap.html")
    search(page, "basilisk")
    # Had the search waited, the download would have been given up by now.
    expect(Calculator(page).root).to_have_attribute("data-state", "static")


def test_python_starts_without_the_worker_that_the_page_spawns_early(page, host, pythons):
    page.add_init_script("""window.Worker = class extends Worker {
        constructor(address, options) {
            super(document.body ? address : "missing.js", options);
        }
    }""")
    # Our script is held back until that worker has failed.
    held = []
    page.route("**/rules-*.js", lambda route: held.append(route), times=1)
    with page.expect_request("**/missing.js"):
        page.goto(f"{host.url}tiny/leap.html", wait_until="commit")
    page.wait_for_function("document.body && !window.spareWorker")
    held[0].continue_()
    assert live_chances(page) == across()
    assert len(pythons) == 1
