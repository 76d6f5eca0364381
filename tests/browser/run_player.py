"""Running a fight as a GM does."""

from playwright.sync_api import expect

from tests.browser.player import PATIENCE
from tests.browser.table_player import Player

CHANGES = "Object.keys(localStorage).filter((key) => key.includes(':change:')).length"


class Runner(Player):
    def __init__(self, page):
        super().__init__(page)
        self.moves = page.locator("[data-slot=moves]")
        self.told = page.locator("[data-slot=told]")

    def wait(self, stage="playing"):
        """Until the screen is of the table as it is, and has its moves."""
        shown = self.page.locator(f"[data-run][data-stage={stage}] > form[aria-busy=false]")
        expect(shown).to_be_attached(timeout=PATIENCE)
        expect(self.moves).not_to_contain_text("Weighing the moves", timeout=PATIENCE)
        return self

    def changes(self):
        return self.page.evaluate(CHANGES)

    def step(self, name, stage="playing"):
        """Taps the first button whose name starts so, which must make one change of the table."""
        before, within = self.changes(), self.dialog if self.dialog.is_visible() else self.page
        self.pause()
        self.press(within.locator(f'[data-act]:visible:text-matches("^{name}")').first)
        self.page.wait_for_function(f"{CHANGES} == {before + 1}")
        return self.wait(stage)

    def start(self, **initiatives):
        self.wait("starting")
        for name, number in initiatives.items():
            self.moves.get_by_label(name, exact=True).fill(str(number))
        return self.step("(Roll initiative|Start)")

    def row(self, title):
        return self.moves.locator(".ro-run__move").filter(
            has=self.page.get_by_role("heading", name=title, exact=True)
        )

    def type_result(self, title, amount=""):
        self.pause()
        self.press(self.row(title).get_by_role("button", name="Type"))
        expect(self.dialog).to_be_visible()
        self.page.keyboard.type(amount)
        return self

    def turn(self):
        return self.page.locator("[data-slot=turn]").text_content()

    def order(self):
        return self.page.locator("[data-edits]").all_text_contents()

    def screen(self):
        return self.turn(), self.order(), self.told.text_content()
