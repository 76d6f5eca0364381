"""On a phone, each failure gets a plain message and a way on."""

import io
import re
import shutil
import wave

import pytest
from playwright.sync_api import expect

from tests.browser.player import PATIENCE, Calculator
from tests.browser.support import KEPT_FOR_HOURS, PHONE, serve
from tests.browser.tiny_site import across, expect_offline, live_chances, search, tiny_project
from tests.sites import REPOSITORY, build

LEAP = "tiny/leap.html?you.agility=3"
SCRIPT = "assets/rules/rules-*.js"
WORKER = "rules-service-worker.js"
saving = pytest.mark.parametrize("service_workers", ["allow"])


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = tiny_project(tmp_path_factory.mktemp("p"), look=True, offline=True, keep_alive=True)
    sound = io.BytesIO()
    with wave.open(sound, "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(bytes(range(250)) * 64)
    (project / "docs/horn.wav").write_bytes(sound.getvalue())
    return build(project, project / "site")


@pytest.fixture
def host(page, built):
    page.set_viewport_size(PHONE)
    with serve(built, "/my games/a/", headers=KEPT_FOR_HOURS) as host:
        host.url = host.url.replace(" ", "%20")
        yield host


def footer(page):
    return page.locator("footer [data-offline-notice]")


@pytest.mark.parametrize("fault", ["missing", "cut"])
def test_without_the_script_a_links_odds_are_hidden_until_a_reload(page, host, page_errors, fault):
    host.faults = {SCRIPT: fault}
    calculator = Calculator(page)
    page.goto(f"{host.url}tiny/leap.html?utm_source=chat")
    expect(calculator.status).to_contain_text("didn’t load. These odds are for the numbers shown")
    expect(calculator.answer).to_be_visible()

    for address in ("tiny/leap.html?you.agilty=3", LEAP):
        page.goto(host.url + address)
        expect(calculator.status).to_contain_text("The numbers in your link have not been used")
        expect(page.locator("[data-chance]:visible")).to_have_count(0)
    page_errors.clear()
    host.faults = {}
    calculator.status.get_by_role("button", name="Reload").click()
    assert live_chances(page) == across(3)
    expect(calculator.answer).to_be_visible()


def test_a_slow_script_is_reported_and_takes_over_when_it_comes(page, host):
    held = []
    page.route(f"**/{SCRIPT}", lambda route: held.append(route))
    page.clock.install()
    page.goto(host.url + LEAP, wait_until="commit")
    calculator = Calculator(page)
    expect(page.locator("main h1")).to_be_visible()
    expect(calculator.answer).to_be_hidden()
    page.clock.fast_forward(11_000)
    expect(calculator.status).to_contain_text("slow to load")
    held[0].continue_()
    assert live_chances(page) == across(3)
    expect(calculator.status).to_be_empty()


@pytest.mark.parametrize("faults", [{}, {SCRIPT: "cut"}], ids=["script runs", "script is unreadable"])
def test_an_old_browser_is_told_the_versions_that_the_manual_gives(page, host, page_errors, faults):
    manual = (REPOSITORY / "docs/guide/offline.md").read_text(encoding="utf-8")
    versions = re.search(r"Safari [\d.]+, Chrome \d+ or Firefox \d+", manual)[0]
    host.faults = faults
    page.add_init_script("delete window.DecompressionStream")
    page.goto(host.url + LEAP)
    expect(Calculator(page).status).to_contain_text(f"too old to run the calculator. It needs {versions}")
    page_errors.clear()


def test_the_404_page_finds_the_sites_folder(page, host):
    host.not_found_page = True
    page.goto(f"{host.url}no/such/page.html", wait_until="commit")
    home = page.get_by_role("link", name="Go to the home page")
    expect(home).to_have_attribute("href", host.url.removeprefix(host.origin))
    expect(page.locator("header")).to_have_css("position", "sticky")
    page.locator("header label[for=__search]").first.click()
    search(page, "basilisk").click()
    expect(page.locator("main h1")).to_have_text("Tales")


@saving
def test_a_stalled_download_is_given_up_and_can_be_retried(page, host, built, tmp_path):
    # No test's clock reaches a service worker, so this copy has less patience.
    host.folder = shutil.copytree(built, tmp_path / "site")
    script = (built / WORKER).read_bytes()
    (host.folder / WORKER).write_bytes(script.replace(b"PATIENCE_MS = 20_000", b"PATIENCE_MS = 1000"))
    host.faults = {"notes.txt": "stalled"}
    page.goto(host.url)
    expect(footer(page)).to_contain_text("the download has stalled", timeout=PATIENCE)
    host.faults = {}
    (host.folder / WORKER).write_bytes(script)
    footer(page).get_by_role("button", name="Try again").click()
    expect_offline(page)


@saving
def test_a_stalled_service_worker_script_is_reported(page, host):
    host.faults = {WORKER: "stalled"}
    page.add_init_script("""{
      const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
      navigator.serviceWorker.register = (...given) => (window.isRegistering = true) && register(...given);
    }""")
    page.clock.install()
    page.goto(host.url)
    page.wait_for_function("window.isRegistering")
    page.clock.fast_forward(21_000)
    expect(footer(page)).to_contain_text("the download has stalled")


@saving
def test_a_site_that_has_moved_leads_to_its_new_address(page, host, built):
    page.goto(host.url)
    expect_offline(page)
    with serve(built, "/new/") as new:
        host.moved_to = new.url
        page.goto(host.url + LEAP)
        expect(page.locator(".ro-update")).to_contain_text("This site has moved")
        expect(footer(page)).not_to_contain_text("Ready to use offline")
        page.locator(".ro-update").get_by_role("button", name="Go to the new address").click()
        expect(page).to_have_url(new.url + LEAP)

        # The copy stays, so that saved characters can still be exported from it.
        page.goto(host.url + LEAP)
        expect_offline(page, "moved")
        page.get_by_role("button", name="Later").click()
        footer(page).get_by_role("button", name="Remove the saved copy").click()
        expect(page).to_have_url(new.url + LEAP)


@saving
def test_a_site_that_has_gone_says_so_but_a_host_in_trouble_does_not(page, host):
    page.goto(host.url)
    expect_offline(page)
    host.faults = {"*": "refused"}
    with page.expect_response(f"**/{WORKER}"):
        page.reload()
    expect_offline(page)
    host.faults = {"*": "missing"}
    page.reload()
    expect(page.locator(".ro-update")).to_contain_text("no longer at this address")
    page.locator(".ro-update").get_by_role("button", name="See what is there now").click()
    expect(page.locator("body")).to_have_text("Not found")


@saving
def test_offline_audio_plays_and_the_zip_is_not_offered(page, host, built):
    zip_link = page.get_by_role("link", name="Download as a zip")
    page.goto(host.url)
    expect_offline(page)
    page.reload()
    expect(zip_link).to_be_visible()
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect_offline(page)
    expect(zip_link).to_have_count(0)

    duration = """() => new Promise((resolve, reject) => {
      const audio = new Audio("horn.wav");
      audio.oncanplaythrough = () => resolve(audio.duration);
      audio.onerror = reject;
    })"""
    assert page.evaluate(duration) == 2
    part = """async (range) => {
      const response = await fetch("horn.wav", { headers: { Range: `bytes=${range}` } });
      return [response.status, [...new Uint8Array(await response.arrayBuffer())]];
    }"""
    sound = list((built / "horn.wav").read_bytes())
    parts = {"0-1": sound[:2], "16000-": sound[16000:], "-3": sound[-3:], "16040-99999": sound[16040:]}
    for asked, expected in parts.items():
        assert page.evaluate(part, asked) == [206, expected]
    assert page.evaluate(part, "99999-") == [416, []]

    host.start(host.port)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(zip_link).to_be_visible()
