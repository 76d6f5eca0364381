"""Browser contexts that are watched for errors, and one tab that many tests share."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.player import PATIENCE, Calculator

DESKTOP = {"width": 1280, "height": 720}
#: It has no calculator, so nothing writes to storage while it is showing.
RESTING_PAGE = "credits.html"
FOLLOW_LINK = """(href) => {
  document.querySelector("article").dataset.left = "";
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
  link.click();
  link.remove();
}"""


class Watch:
    """Notes a context's uncaught errors, and its requests to other hosts."""

    def __init__(self, context, errors):
        self.errors = errors
        self.foreign_requests = []
        # Watching, not routing: a route would turn off the HTTP cache that some tests are about.
        context.on("request", self._note_request)
        context.on("weberror", lambda event: errors.append(event.error))

    def _note_request(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname not in ("127.0.0.1", "localhost"):
            self.foreign_requests.append(request.url)

    def check(self):
        assert not self.errors, "The page threw errors that nothing caught."
        assert not self.foreign_requests, "The page asked another host for something."


class Tab:
    """A tab on this project's site that moves by following links, so that Python starts only once."""

    def __init__(self, browser, url):
        self.browser = browser
        self.url = url
        self.page = None

    def start_afresh(self):
        """Leaves nothing of the last test but its Python."""
        if self.page is None:
            context = self.browser.new_context(service_workers="block")
            self.watch = Watch(context, [])
            self.page = context.new_page()
            self.page.goto(self.url + RESTING_PAGE)
        self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        self.page.emulate_media(media="null")
        self.page.set_viewport_size(DESKTOP)

    def rest(self):
        if self.page.url != self.url + RESTING_PAGE:
            self.follow(RESTING_PAGE)

    def close(self):
        if self.page is not None:
            self.page.context.close()
            self.page = None

    def open(self, address, state="ready"):
        # A link to the page that is showing would only scroll.
        if urlsplit(self.url + address).path == urlsplit(self.page.url).path:
            self.rest()
        self.follow(address)
        expect(self.page.locator("[data-calculator]").first).to_be_attached()
        return Calculator(self.page).wait(state)

    def follow(self, address):
        self.page.evaluate(FOLLOW_LINK, self.url + address)
        expect(self.page.locator("article[data-left]")).to_have_count(0, timeout=PATIENCE)
