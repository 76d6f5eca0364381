"""Each page's form gets the same answer from the site's Python, in Pyodide, as it does from CPython."""

import gzip
import json
import shutil
from html.parser import HTMLParser

import pytest

import rules_py
from rules_py.catalog import find_action
from rules_py.compiler import load_games
from rules_py.view.pages import updates
from rules_py.view.update import merge
from tests.pyodide import run_in_pyodide
from tests.sites import ACTIONS

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node")

ANSWER_EACH = """
import json, sys
sys.path.insert(0, "package.zip")
from rules_py import browser
browser.load(open("rules.json", "rb").read())

def replies(request):
    for reply in map(json.loads, browser.respond(json.dumps(request))):
        yield reply
        if "state" in reply and not request["whole"]:
            break

print(json.dumps([list(replies(each)) for each in json.loads(open("requests.json").read())]))
"""


class Form(HTMLParser):
    """The names and texts that a page's calculator starts with."""

    def __init__(self, page):
        super().__init__()
        self.given, self.select = {}, ""
        self.feed(
            page.read_text(encoding="utf-8").partition('<form class="ro-calc')[2].partition("</form>")[0]
        )

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if tag == "select":
            self.select = has.get("name")
        elif tag == "option" and self.select and "selected" in has:
            self.given[self.select] = has["value"]
        elif has.get("type") == "checkbox":
            self.given[has["name"]] = str("checked" in has).lower()
        elif has.get("type") == "text" or "checked" in has:
            self.given[has["name"]] = has["value"]


def telling_change(name):
    """An input, with a text for it that moves the answer."""
    usual = rules_py.odds(name)
    for field, spec in find_action(load_games(), name)[1].inputs.items():
        texts = {"bonus": ["3+1d4"], "dice": ["2d4+5"], "list": ["11, 17"], "flag": ["true", "false"]}
        for text in texts.get(spec.type) or list(spec.options) or [str(spec.min), "2", "25"]:
            try:
                result = rules_py.odds(name, {field: text})
            except rules_py.RulesError:
                continue
            if result.allowed and result.to_json() != usual.to_json():
                return {field: text}
    raise AssertionError(f"No input moves {name}.")


def in_cpython(request):
    for update in updates(load_games(), request["calculator"], request["given"]):
        yield update
        if "state" in update and not request["whole"]:
            break


def test_every_page_as_it_opens_and_with_an_input_changed(site):
    compares = [f"{name}/compare" for name, game in load_games().items() if not game.recipes]
    requests = []
    for name in (*ACTIONS, *compares):
        given = Form(site / f"{name}.html").given
        inputs = find_action(load_games(), name)[1].inputs
        assert given.keys() >= {
            key for key, spec in inputs.items() if spec.place not in ("hidden", "outcome")
        }, name
        change = {"you.attack": "3+1d4"} if name in compares else telling_change(name)
        # What follows the answer, such as charts, is slow. The original games have every sort of it.
        requests += [
            {"calculator": name, "given": list(given.items()), "whole": not name.startswith("srd")},
            {"calculator": name, "given": list((given | change).items()), "whole": False},
        ]

    def shipped(part):
        (file,) = site.glob(f"assets/rules/{part}.*.bin")
        return gzip.decompress(file.read_bytes())

    files = {
        "package.zip": shipped("package"),
        "rules.json": shipped("rules"),
        "requests.json": json.dumps(requests).encode(),
    }
    answers = run_in_pyodide(ANSWER_EACH, files, shipped("stdlib"))
    for request, replies in zip(requests, answers, strict=True):
        theirs, ours = merge(replies), merge(in_cpython(request))
        assert (theirs["state"], theirs["slots"]) == ("ready", ours["slots"]), request
