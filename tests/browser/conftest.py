from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.support import launch_chromium


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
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
    foreign_requests = []

    # Watching, not routing: a route would turn off the HTTP cache that some tests are about.
    def note_request(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname not in ("127.0.0.1", "localhost"):
            foreign_requests.append(request.url)

    context = browser.new_context(service_workers=service_workers)
    context.on("request", note_request)
    context.on("weberror", lambda event: page_errors.append(event.error))
    yield context.new_page()
    context.close()
    assert not page_errors, "The page threw errors that nothing caught."
    assert not foreign_requests, "The page asked another host for something."
