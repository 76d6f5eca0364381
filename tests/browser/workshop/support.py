"""Using the workshop as a GM does."""

from playwright.sync_api import expect

from tests.browser.player import PATIENCE, Calculator, Live

GRAPPLE = "maneuvers/grapple.html?you.overpower=5&foe.fortitude=3&foe.dexterity=1"
#: All but the theme's own.
STORED = "Object.keys(localStorage).filter((key) => !key.endsWith('__palette')).sort()"


class Workshop(Live):
    def __init__(self, page):
        self.page = page
        self.root = page.locator("[data-workshop]")
        self.editor = page.locator(".cm-content")

    def unfold(self, title):
        self.root.locator(".ro-workshop__tools details:not([open]) > summary", has_text=title).first.click()

    def press(self, name):
        self.root.get_by_role("button", name=name).filter(visible=True).click()

    def add_bonus(self, when, to=None):
        self.unfold("Add a bonus")
        if to:
            self.root.get_by_label("To", exact=True).select_option(label=to)
        self.root.get_by_label("When", exact=True).select_option(label=when)
        self.press("Add it")
        expect(self.root.get_by_role("button", name="Remove")).to_be_visible(timeout=PATIENCE)
        return self.wait()

    def link(self):
        self.root.locator("[data-does=link]").click()
        return self.root.get_by_label("The link").input_value()

    def play(self):
        self.press("Play with these rules")
        return in_play(self.page)

    def export(self, name, folder):
        self.unfold("Export")
        with self.page.expect_download(timeout=3 * PATIENCE) as download:
            self.press(name)
        download.value.save_as(saved := folder / download.value.suggested_filename)
        return saved


def in_play(page):
    expect(page.locator("article:not([data-awaits-rules]) > .ro-playing")).to_be_visible(timeout=PATIENCE)
    return Calculator(page)


def with_prone_bonus(page, url):
    """From the Grapple page: it has +2 against a prone foe."""
    Calculator.open(page, url + GRAPPLE)
    page.get_by_role("link", name="Change this rule").click()
    return Workshop(page).wait().add_bonus("The foe is prone")


def against_prone(calculator):
    for name, text in (("you.overpower", "5"), ("foe.fortitude", "3"), ("foe.prone", "true")):
        calculator.wait().enter(name, text)
    return calculator.wait().chances()["grappled"]
