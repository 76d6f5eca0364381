"""Using the table as a player does, with a count of the taps."""

import json
import time

from playwright.sync_api import expect

from tests.browser.player import Calculator

#: A second tap in the same place is ignored for 400 ms.
BETWEEN_TAPS_MS = 420

BRAK = """Brak
Medium humanoid (human), chaotic good
Armor Class 16 (chain mail)
Hit Points 40
STR 18 (+4) DEX 10 (+0) CON 16 (+3) INT 8 (-1) WIS 10 (+0) CHA 10 (+0)
Actions
Greataxe. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 10 (1d12 + 4) slashing damage."""
BANDIT = """Bandit
Medium humanoid (any race), any non-lawful alignment
Armor Class 12 (leather armor)
Hit Points 11 (2d8 + 2)
Speed 30 ft.
STR DEX CON INT WIS CHA
11 (+0) 12 (+1) 12 (+1) 10 (+0) 10 (+0) 10 (+0)
Challenge 1/8 (25 XP)
Actions
Scimitar. Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 4 (1d6 + 1) slashing damage."""
OGRE = """Ogre
Large giant, chaotic evil
Armor Class 11 (hide armor)
Hit Points 59 (7d10 + 21)
Speed 40 ft.
STR DEX CON INT WIS CHA
19 (+4) 8 (−1) 16 (+3) 5 (−3) 7 (−2) 7 (−2)
Challenge 2 (450 XP)
Actions
Greatclub. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 13 (2d8 + 4) bludgeoning damage."""


def stored_table(game, *creatures, **parts):
    """Each creature is its name, its side, its numbers, and perhaps its state."""
    listed = [
        {"id": name, "name": name, "side": side, "numbers": numbers, "state": dict(*state)}
        for name, side, numbers, *state in creatures
    ]
    return json.dumps(
        {"format": "rules-and-odds-table", "version": 2, "game": game, "creatures": listed} | parts
    )


class Player:
    def __init__(self, page):
        self.page, self.taps, self.last_tap = page, 0, time.monotonic()
        self.calculator = Calculator(page)
        self.dialog = page.locator("dialog.ro-screen-dialog")

    def button(self, name, exact=True):
        within = self.dialog if self.dialog.is_visible() else self.page
        return within.get_by_role("button", name=name, exact=exact).first

    def reach(self, name):
        """Opens what holds one of the table's buttons: the strip's line, or a plain page's way in."""
        if self.dialog.is_visible() or self.button(name).count():
            return
        way_in, line = self.button("Add creatures"), self.page.locator(".ro-seats__opener")
        if name in ("Table", "Add to the party", "Add foes") and way_in.count():
            self.pause()
            self.press(way_in)
        elif name.startswith(("Table", "Add to", "Edit", "Swap")):
            self.pause()
            self.press(line)

    def tap(self, name, exact=True):
        self.reach(name)
        if name == "Table" and self.dialog.is_visible():
            return self
        self.pause()
        self.press(self.button(name, exact))
        return self

    def press(self, target):
        self.taps += 1
        target.click()
        self.last_tap = time.monotonic()

    def pause(self):
        self.page.wait_for_timeout(max(0, BETWEEN_TAPS_MS - 1000 * (time.monotonic() - self.last_tap)))

    def chip(self, name):
        return self.page.locator("[data-creature]").filter(has=self.page.get_by_text(name, exact=True))

    def chips(self):
        return self.page.locator("[data-creature]").all_text_contents()

    def pick(self, name, state="ready"):
        for target in (self.page.locator(".ro-seats__opener"), self.chip(name)):
            self.pause()
            self.press(target)
        return self.calculator.wait(state)

    def add(self, side, text, count=1):
        self.tap({"you": "Add to the party", "foe": "Add foes"}[side])
        self.taps += 1  # Paste
        self.page.keyboard.insert_text(text)
        for _ in range(count - 1):
            self.tap("More")
        self.tap("Add")
        expect(self.dialog.get_by_label("How many")).to_be_hidden()
        return self

    def close(self):
        self.tap("Done")
        expect(self.dialog).to_be_hidden()
        return self

    def apply(self, title, amount="", outcome="Apply"):
        self.tap(f"Apply {title}" if title else "Apply the result")
        expect(self.button(outcome)).to_be_visible()
        self.page.keyboard.type(amount)
        self.tap(outcome)
        expect(self.dialog).to_be_hidden()

    def type_over(self, name, text):
        self.press(self.calculator.control(name))
        self.page.keyboard.type(text)
        self.page.keyboard.press("Enter")

    def undo(self):
        return self.tap("Undo", exact=False)

    def bring_in(self, content, adding=False):
        if not self.dialog.is_visible():
            self.tap("Table")
        file = {"name": "party.json", "mimeType": "application/json", "buffer": content}
        self.dialog.locator("[type=file]").set_input_files(file)
        if adding:
            self.tap("Add to my table")
        return self.dialog.locator(".ro-screen-dialog__said")

    def exported(self):
        if not self.dialog.is_visible():
            self.tap("Table")
        with self.page.expect_download() as download:
            self.tap("Export")
        self.close()
        return json.loads(download.value.path().read_text(encoding="utf-8"))
