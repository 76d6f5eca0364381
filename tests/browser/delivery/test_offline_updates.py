"""A new version replaces the old as a whole. The old has a gap of 12, and the new of 17."""

import shutil
import subprocess
import time
from contextlib import suppress
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.browser.player import PATIENCE
from tests.browser.support import serve
from tests.browser.tiny_site import across, expect_offline, live_chances, tiny_project, tiny_site
from tests.sites import MKDOCS

LEAP = "tiny/leap.html?you.agility=3"
#: Resolves to the state in which the next version's installation ends.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return registration.waiting ? "waiting" : "dropped";
}"""
#: Asks for one file after another, as a page does while it loads, until a second after the next click.
KEEP_LOADING = """() => {
  let isLoading = true;
  addEventListener("click", () => setTimeout(() => (isLoading = false), 1000));
  (async () => {
    while (isLoading) await fetch(location.href, { cache: "no-store" }).then((file) => file.text(), () => {});
  })();
}"""


@pytest.fixture
def service_workers():
    return "allow"


@pytest.fixture
def new(tmp_path_factory):
    return tiny_site(tmp_path_factory, 17)


@pytest.fixture
def host(page, tmp_path_factory):
    """Has the old version, which `page` has saved. It lets browsers keep every file for hours."""
    with serve(tiny_site(tmp_path_factory), "/game/", headers={"Cache-Control": "max-age=9999"}) as host:
        page.goto(host.url)
        expect_offline(page)
        host.reset_counts()
        yield host


def expect_gap(page, gap):
    expect(page.locator(".ro-summary")).to_contain_text(f"rolling {gap} or more", timeout=PATIENCE)
    assert live_chances(page) == across(3, gap)


def saved_files(page):
    return page.evaluate(
        """async () => {
          const list = async (name) => (await caches.open(name)).keys();
          const lists = await Promise.all((await caches.keys()).map(list));
          return lists.flat().map(({ url }) => url.split("?")[0]);
        }"""
    )


def test_an_open_page_keeps_the_old_version_until_the_player_updates(page, host, new):
    before = saved_files(page)
    host.folder = new
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".ro-update")).to_contain_text("A new version is ready", timeout=PATIENCE)
    assert [path for path in host.paths if "/wasm." in path or "/stdlib." in path or "bundle" in path] == []

    page.get_by_role("link", name="the leap").click()
    live_chances(page, 3)
    expect_gap(page, 12)
    other = page.context.new_page()
    other.goto(host.url + LEAP)
    expect_gap(other, 12)

    host.stop()
    page.get_by_role("button", name="Update", exact=True).click()
    expect_gap(page, 17)
    expect_gap(other, 17)
    assert len(saved_files(page)) == len(before)


def test_a_later_visit_gets_the_new_version_past_a_stale_browser_cache(page, host, new):
    host.folder = new
    page.goto(host.url + LEAP)
    page.get_by_role("button", name="Later").click(timeout=PATIENCE)
    expect_gap(page, 12)
    host.stop()
    page.reload(wait_until="commit")
    expect_gap(page, 17)


def test_update_works_while_the_page_is_loading_files(page, host, new):
    host.folder = new
    page.goto(host.url + LEAP)
    update = page.get_by_role("button", name="Update", exact=True)
    expect(update).to_be_visible(timeout=PATIENCE)
    host.stop()
    page.evaluate(KEEP_LOADING)
    update.click()
    expect_gap(page, 17)


@pytest.mark.parametrize(
    ("file", "faults"),
    [("*/rules.*.bin", ["corrupt", "missing"]), ("index.html", ["html", "cut", "dropped"])],
)
def test_an_interrupted_update_leaves_the_old_version_whole(page, host, new, file, faults):
    host.folder = new
    for fault in faults:
        host.faults = {file: fault}
        assert page.evaluate(UPDATE) == "dropped", fault
    host.stop()
    page.goto(host.url + LEAP)
    expect_gap(page, 12)
    expect_offline(page)

    host.faults = {}
    host.start(host.port)
    assert page.evaluate(UPDATE) == "waiting"


def test_a_half_uploaded_version_is_not_taken(page, host, new, tmp_path):
    mixed = shutil.copytree(new, tmp_path / "mixed")
    shutil.copy(host.folder / "tiny/leap.html", mixed / "tiny/leap.html")
    host.folder = mixed
    assert page.evaluate(UPDATE) == "dropped"


def test_sites_on_one_origin_leave_each_other_alone(page, new, tmp_path, tmp_path_factory):
    old = tiny_site(tmp_path_factory)
    for name, version in {"a": old, "a/inner": new, "ab": old}.items():
        shutil.copytree(version, tmp_path / name)
    with serve(tmp_path) as host:
        for name in ("a", "a/inner", "ab"):
            page.goto(f"{host.url}{name}/")
            expect_offline(page)
        shutil.copytree(new, tmp_path / "ab", dirs_exist_ok=True)
        page.reload()
        with page.expect_navigation(timeout=PATIENCE):
            page.get_by_role("button", name="Update", exact=True).click(timeout=PATIENCE)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for name, gap in {"a": 12, "a/inner": 17, "ab": 17}.items():
        page.goto(f"{host.url}{name}/{LEAP}")
        expect_gap(page, gap)


def wait_until(condition):
    for _ in range(300):
        with suppress(Exception):
            if condition():
                return True
        time.sleep(0.2)
    return False


@pytest.mark.parametrize("message", ["take-over", "take-over-if-alone"])
def test_a_page_of_the_first_release_can_update_though_it_wants_no_reply(page, host, new, message):
    registration = "(await navigator.serviceWorker.getRegistration())"
    page.goto(host.url + "notes.txt")  # it has none of today's scripts
    host.folder = new
    assert page.evaluate(UPDATE) == "waiting"
    page.evaluate(f"async (message) => {registration}.waiting.postMessage(message)", message)
    assert wait_until(lambda: page.evaluate(f"async () => !{registration}.waiting"))
    host.stop()
    page.goto(host.url + LEAP)
    expect_gap(page, 17)


def test_mkdocs_serve_never_shows_a_saved_page(page, tmp_path, tmp_path_factory):
    with serve(tiny_site(tmp_path_factory)) as host:
        page.goto(host.url)
        expect_offline(page)
    page.goto("about:blank")
    project = tiny_project(tmp_path, gap=17, offline=True, keep_alive=True)
    command = [*MKDOCS, "serve", "--quiet", "--dev-addr", f"127.0.0.1:{host.port}"]
    with subprocess.Popen(command, cwd=project) as server:
        try:
            assert wait_until(lambda: urlopen(host.url).close() is None)
            assert "rolling 17 or more" in page.goto(host.url + LEAP).text()
            gone = (
                "async () => !(await navigator.serviceWorker.getRegistration()) && !(await caches.keys())[0]"
            )
            assert wait_until(lambda: page.evaluate(gone))
            expect_gap(page, 17)
            expect(page.locator("[data-offline-notice]")).to_have_count(0)
            assert page.request.get(f"{host.url}tiny-offline.zip").status == 404
        finally:
            server.terminate()
