"""One visit is enough, on any host; and the zip needs no visit at all."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.player import Calculator
from tests.browser.support import serve
from tests.browser.tiny_site import across, expect_offline, live_chances, search, tiny_site


@pytest.fixture
def service_workers():
    return "allow"


@pytest.fixture
def tiny(tmp_path_factory):
    return tiny_site(tmp_path_factory)


def footer(page):
    return page.locator("footer [data-offline-notice]")


def test_after_one_visit_everything_works_with_the_server_gone(page, tiny):
    with serve(tiny, "/my games/é/") as host:
        page.goto(host.url)
        expect_offline(page)
    expect(footer(page)).to_contain_text("Ready to use offline")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.goto(f"{host.url}tiny/leap.html?you.agility=4")
    assert live_chances(page) == across(4)
    expect_offline(page)
    search(page, "basilisk").click()
    expect(page.locator("h1").last).to_have_text("Tales")
    for address in ("lore/old-tales/", "lore/old-tales/index.html", "lore/old-tales?x=1"):
        page.goto(host.url + address)
        expect(page.locator("main h1")).to_have_text("Tales")
    assert page.url.endswith("/old-tales/?x=1")
    assert page.goto(f"{host.url}café %231.txt").text() == "An awkward name"


def test_every_page_of_our_own_site_is_saved(page, site):
    with serve(site, "/odds/") as host:
        page.goto(f"{host.url}credits.html")
        expect_offline(page)
    pages = [path.relative_to(site).as_posix() for path in site.rglob("*.html") if path.name != "404.html"]
    fetch_all = (
        "(paths) => Promise.all(paths.map((path) => fetch(path, {cache: 'no-store'}).then((r) => r.ok)))"
    )
    assert page.evaluate(fetch_all, pages) == [True] * len(pages)
    page.goto(f"{host.url}guide/offline.html")
    expect(page.locator("article [data-offline-notice]")).to_contain_text("Ready to use offline")


def test_saving_waits_for_python_and_downloads_it_once(page, tiny):
    with serve(tiny) as host:
        host.faults = {"*/wasm.*": "stalled"}
        page.goto(f"{host.url}tiny/leap.html")
        page.wait_for_timeout(3000)
        expect_offline(page, "saving")
        assert "rules-service-worker.js" not in host.paths
    with serve(tiny) as host:
        page.goto(f"{host.url}tiny/leap.html")
        expect_offline(page)
    assert len([path for path in host.paths if "/wasm." in path]) == 1
    assert [path for path in host.paths if path.endswith((".zip", ".map")) or "/lunr/" in path] == []


def test_it_can_be_installed(page, tiny):
    with serve(tiny, "/a/") as host:
        page.goto(f"{host.url}lore/old-tales/")
        expect_offline(page)
        found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == found["manifest"]["id"] == host.url
    sizes = page.evaluate(
        """async () => {
          const address = document.querySelector("[rel=manifest]").href;
          const { icons } = await (await fetch(address)).json();
          const apple = document.querySelector("[rel=apple-touch-icon]").href;
          const sources = [...icons.map(({ src }) => src), apple];
          const open = async (src) => createImageBitmap(await (await fetch(new URL(src, address))).blob());
          return (await Promise.all(sources.map(open))).map(({ width }) => width);
        }"""
    )
    assert sizes == [192, 512, 512, 180]


def test_a_host_that_redirects_pages_adds_markup_and_unpacks_files(page, tiny):
    options = {"short_addresses": True, "added_markup": "<p>Free!</p>", "faults": {"*.bin": "labelled-gzip"}}
    with serve(tiny, "/a/", **options) as host:
        page.goto(host.url)
        expect_offline(page)
    for address in ("tiny/leap", "tiny/leap.html"):
        page.goto(f"{host.url}{address}?you.agility=7")
        assert live_chances(page) == across(7)


def test_a_host_with_wrong_types_works_online_and_says_that_nothing_is_saved(page, tiny):
    with serve(tiny, "/a/b/", mime_type="text/plain") as host:
        page.goto(f"{host.url}tiny/leap.html?you.agility=3")
        assert live_chances(page) == across(3)
        expect_offline(page, "failed")
        expect(footer(page)).to_contain_text("doesn’t allow it")


@pytest.mark.parametrize("fault", ["missing", "cut"])
def test_a_bad_runtime_file_is_reported_and_can_be_retried(page, tiny, fault):
    with serve(tiny, faults={"*/stdlib.*": fault}, headers={"Cache-Control": "max-age=9999"}) as host:
        calculator = Calculator.open(page, f"{host.url}tiny/leap.html?you.agility=2", "error")
        expect(calculator.status).to_contain_text("stdlib")
        expect_offline(page, "failed")
        expect(footer(page)).to_contain_text("didn’t finish")
        host.faults = {}
        calculator.status.get_by_role("button", name="Retry").click()
        assert live_chances(page) == across(2)
        footer(page).get_by_role("button", name="Try again").click()
        expect_offline(page)


def test_a_full_device_is_reported(page, tiny):
    with serve(tiny) as host:
        devtools = page.context.new_cdp_session(page)
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1_000_000})
        page.goto(host.url)
        expect_offline(page, "failed")
        expect(footer(page)).to_contain_text("short of space")


def test_plain_http_is_reported(page, tiny):
    page.add_init_script("Object.defineProperty(window, 'isSecureContext', { value: false })")
    with serve(tiny) as host:
        page.goto(host.url)
        expect(footer(page)).to_contain_text("needs an https address")


def test_an_emptied_cache_is_noticed_and_filled_again(page, tiny):
    with serve(tiny) as host:
        page.goto(host.url)
        expect_offline(page)
        page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name); }")
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        host.faults = {"*/wasm.*": "refused"}
        page.reload()
        expect_offline(page, "failed")
        host.faults = {}
        page.reload()
        expect_offline(page)
    page.goto(f"{host.url}tiny/leap.html?you.agility=5")
    assert live_chances(page) == across(5)


def test_the_offered_zip_works_by_double_click(page, tiny, tmp_path):
    with serve(tiny, "/a/") as host:
        page.goto(f"{host.url}lore/old-tales/")
        with page.expect_download() as download:
            footer(page).get_by_role("link", name="Download as a zip").click()
        with zipfile.ZipFile(download.value.path()) as archive:
            archive.extractall(tmp_path / "my games")
    page.goto((tmp_path / "my games/tiny-offline/index.html").as_uri())
    expect(footer(page)).to_have_text("This copy needs no network.")
    page.get_by_role("link", name="a table").click()
    assert live_chances(page, 9) == across(9)
    search(page, "basilisk").click()
    expect(page.locator("main h1")).to_have_text("Tales")
