"""Stat blocks and other tools' files, in the screen that adds creatures."""

import json
from pathlib import Path

from playwright.sync_api import expect

SAMPLES = Path(__file__).parents[2] / "cases" / "imports"
BRAK = ("Brak", "you", {"hp": "30"})


def test_a_number_is_asked_for_and_the_pasted_note_stays(sit):
    player, attack = sit("srd-5.1/attack.html", BRAK)
    note = (SAMPLES / "obsidian.md").read_text("utf-8").replace("ac: 15", "ac: 15 + PB")
    player.tap("Add foes")
    player.page.keyboard.insert_text(note)
    player.tap("Add")
    expect(player.dialog).to_contain_text("Enter what it asks for first.")
    player.dialog.get_by_label("Proficiency bonus").fill("4")
    expect(player.dialog.get_by_label("paste a stat block")).to_have_value(note)
    player.tap("Add")
    expect(attack.control("foe.ac")).to_have_value("19")


def test_several_are_picked_from_a_file(sit):
    player, _ = sit("srd-5.1/attack.html", BRAK)
    (drake,) = json.loads((SAMPLES / "5etools.json").read_text("utf-8"))["monster"]
    many = [drake | {"name": f"{age} <b>drake"} for age in ("Young", "Old", *"ABCDEFGH")]
    many.append({"name": "Copied", "_copy": {"name": "Old"}})
    player.tap("Add foes")
    player.dialog.locator("[type=file]").set_input_files(
        {"name": "fen.json", "mimeType": "application/json", "buffer": json.dumps(many).encode()}
    )
    player.dialog.get_by_label("Copied").check()
    expect(player.dialog).to_contain_text("it is a “_copy” of “Old”")
    player.dialog.get_by_label("Copied").uncheck()
    player.dialog.get_by_label("Young").check()
    player.dialog.get_by_label("Find by name").fill("old")
    expect(player.dialog.get_by_label("Young")).to_be_hidden()
    player.dialog.get_by_label("Old <b>").check()
    player.tap("Add")
    expect(player.page.locator("[data-creature]")).to_contain_text(["Brak", "Young <b>drake", "Old <b>drake"])
