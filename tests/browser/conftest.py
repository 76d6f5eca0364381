import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support import KEPT_FOR_HOURS, launch_chromium, serve
from tests.browser.tab import Tab, Watch

# Tests run side by side, so a page may have to wait for a core.
expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # A test's Python ends too soon to gain from optimised wasm, which takes a third of its start.
        chromium = launch_chromium(playwright, "--js-flags=--liftoff-only")
        yield chromium
        chromium.close()


@pytest.fixture
def page_errors():
    """The uncaught errors of `page`. A test that expects one checks this list and clears it."""
    return []


@pytest.fixture
def service_workers():
    """Saving a whole site is slow, so only the tests that override this with "allow" do it."""
    return "block"


@pytest.fixture
def page(browser, page_errors, service_workers):
    """A page in a fresh context. An uncaught error, or a request to another host, fails the test."""
    context = browser.new_context(service_workers=service_workers)
    watch = Watch(context, page_errors)
    yield context.new_page()
    context.close()
    watch.check()


@pytest.fixture(scope="session")
def lasting_tab(browser, site):
    with serve(site, "/some/deep/path", headers=KEPT_FOR_HOURS) as host:
        tab = Tab(browser, host.url)
        yield tab
        tab.close()


@pytest.fixture
def tab(lasting_tab, request):
    """A shared tab with empty storage, watched as `page` is. Its Python is already running.

    A test that is about loading, or that breaks the host or the browser, takes `page` instead.
    """
    failures = request.session.testsfailed
    is_sound = False
    try:
        lasting_tab.start_afresh()
        yield lasting_tab
        lasting_tab.rest()
        lasting_tab.watch.check()
        is_sound = request.session.testsfailed == failures
    finally:
        # Whatever went wrong must not fail the next test too.
        if not is_sound:
            lasting_tab.close()
