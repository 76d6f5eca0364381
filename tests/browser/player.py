"""Using a calculator as a player does."""

from fractions import Fraction

from playwright.sync_api import expect

#: Long enough for Python to start on a busy machine.
PATIENCE = 60_000


class Live:
    """A part of a page whose `root` has a `data-state`."""

    @classmethod
    def open(cls, page, url, state="ready"):
        page.goto(url)
        return cls(page).wait(state)

    def wait(self, state="ready"):
        expect(self.root).to_have_attribute("data-state", state, timeout=PATIENCE)
        return self


class Calculator(Live):
    def __init__(self, page, number=0):
        self.page = page
        self.root = page.locator("[data-calculator]").nth(number)
        self.answer = self.root.locator("[data-slot=answer]")
        self.status = self.root.locator(".ro-status")

    def settle(self):
        """Waits for the parts that come after the answer, too."""
        expect(self.wait().root.locator("[data-stale]")).to_have_count(0, timeout=PATIENCE)
        return self

    def control(self, name):
        return self.root.locator(f'[name="{name}"]')

    def slot(self, name):
        return self.root.locator(f'[data-slot="{name}"]')

    def unfold(self, title):
        self.root.locator("details:not([open]) > summary", has_text=title).click()

    def follow_line(self, title):
        """On Compare."""
        row = self.root.locator(".ro-row").filter(has=self.page.get_by_text(title, exact=True))
        row.locator("summary").click()
        row.locator("a[data-page]").click()

    def enter(self, name, text):
        control = self.control(name).first
        if not control.is_visible():
            control.locator("xpath=ancestor::details/summary").click()
        kind = control.evaluate("control => control.type")
        if kind == "select-one":
            control.select_option(text)
        elif kind == "checkbox":
            control.set_checked(text == "true")
        elif kind == "radio":
            self.root.locator(f'[name="{name}"][value="{text}"]').check()
        else:
            control.fill(text)
        return self

    def _figures(self, kind):
        pairs = self.root.locator(f"[data-{kind}]").evaluate_all(
            "(shown, kind) => shown.map((each) => [each.dataset[kind], each.dataset.exact])", kind
        )
        assert len(set(map(tuple, pairs))) == len(dict(pairs)), "One figure is shown with two values."
        return {name: Fraction(exact) for name, exact in pairs}

    def chances(self):
        return self._figures("chance")

    def means(self):
        return self._figures("amount")
