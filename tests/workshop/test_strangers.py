"""A zip, a folder or a link may hold anything."""

import zipfile
from base64 import b64decode, b64encode
from html.parser import HTMLParser

import pytest

from tests.sites import REPOSITORY
from tests.workshop.support import HOUSE, zipped

RELEASED = REPOSITORY / "tests/released/rules"
RULES = HOUSE | {"grapple.yaml": "summary: Seize a café.\n"}
MAIN = HOUSE["ruleset.yaml"]


def opened(ask, data):
    reply = ask(do="open", zipped=True, files={"Our rules.zip": b64encode(data).decode()})
    return reply.get("refusal") or reply["files"]


@pytest.mark.parametrize("folder", ["", "ours/", "site/rules/ours/", "ours\\"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_zip_as_people_make_it(ask, folder, encoding):
    files = {folder + name: text.replace("\n", "\r\n").encode(encoding) for name, text in RULES.items()}
    litter = {
        "__MACOSX/ours/._ruleset.yaml": b"\0\5",
        f"{folder}.DS_Store": b"\0",
        "../ruleset.yaml": b"x",
        "env/lib/site-packages/a/ruleset.yaml": b"x",
    }
    assert opened(ask, zipped(files | litter)) == RULES


def test_a_folder(ask):
    files = {f"site/rules/ours/{name}": text for name, text in RULES.items()} | {"site/mkdocs.yml": "a: b"}
    reply = ask(
        do="open", zipped=False, files={name: b64encode(t.encode()).decode() for name, t in files.items()}
    )
    assert (reply["name"], reply["files"]) == ("ours", RULES)


def test_an_exported_site_opens_again(ask):
    assert opened(ask, b64decode(ask(RULES, do="export")["data"])) == RULES


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"ruleset", "is not a zip"),
        (zipped(RULES)[:-30], "is not a zip"),
        (zipped({"notes.txt": "x"}), "no ruleset.yaml"),
        (zipped({"ruleset.yaml": " " * 30_000_000}), "over the limit of 1 MB"),
        (zipped({"ruleset.yaml": " " * 600_000}), "over the limit of 512 KB"),
        (zipped(RULES, zipfile.ZIP_BZIP2), "unusual packing"),
        (zipped(HOUSE | {f"{at}.yaml": "" for at in range(200)}), "The limit is 200"),
        (zipped({"a/ruleset.yaml": MAIN, "b/ruleset.yaml": MAIN}), "several games: a and b"),
        (zipped(HOUSE | {"grapple.yaml.txt": ""}), "grapple.yaml.txt: This file isn't read"),
        (zipped(HOUSE | {"grapple.yaml": "café".encode("cp1252")}), "Save it as UTF-8"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_zip_that_is_refused(ask, data, cause):
    assert cause in opened(ask, data)


@pytest.mark.parametrize("name", ["../x.yaml", "a/b.yaml", ".yaml", "index.html"])
def test_a_link_cant_name_a_file_outside_its_game(ask, name):
    assert "refusal" in ask(HOUSE | {name: "title: x"}, do="export")


class Markup(HTMLParser):
    """Finds whatever in a page could run, or reach another host unasked."""

    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.found += [tag] * (tag in ("script", "img", "iframe"))
        self.found += [name for name, _ in attributes if name.startswith("on") or name == "src"]
        self.found += [text for name, text in attributes if name == "href" and "javascript:" in text]


@pytest.mark.slow
def test_a_strangers_words_stay_words(ask):
    bad = """"x'\\"><img src=//example.com/a onerror=f()><script>f()</script> ![a](https://example.com/a)\""""
    files = {
        "ruleset.yaml": f"""
            format: 3
            extends: maneuvers
            title: {bad}
            summary: {bad}
            text: {bad}
            source: {{text: {bad}, licence: {bad}, notice: {bad}}}
            creature: {{overpower: {{label: {bad}, help: {bad}}}, hp: {{label: {bad}, unit: {bad}}}}}
            terms: {{size: {{title: {bad}, text: {bad}}}}}
            rulings: {{ties: {{title: {bad}, text: {bad}, options: {{roller: {bad}}}}}}}
            """,
        "grapple.yaml": f"""
            title: {bad}
            summary: {bad}
            text: {bad}
            glance: {{{bad}: {bad}}}
            notes: {{{bad}: true}}
            answer: {bad}
            rolls: {{grab: {{check: {{label: {bad}, plus: {{{bad}: 1}}}}}}}}
            chances: {{grappled: {{label: {bad}}}}}
            amounts: {{grip: {{label: {bad}, unit: {bad}}}}}
            """,
    }
    shown = ask(files, do="show", rule="grapple")
    assert shown["sound"], shown["faults"]
    pages = [shown["page"], shown["fields"]]
    for name in ("index", "compare", "rulings", "sheet", "encounter", "fight"):
        others = [":game", *shown["rules"], "index", "compare", "rulings", "sheet", "encounter", "run"]
        pages.append(ask(files, do="build", first=name, done=list(set(others) - {name}))["value"]["html"])
    for calculator in ("grapple", "compare"):
        pages += ask(files, calculator=f"maneuvers/{calculator}", given=[], unfolded=["charts"])[
            "slots"
        ].values()
    pages += ask(files, do="report", rule="grapple", given=[])["slots"].values()
    assert "onerror=f()" in shown["page"]
    assert [found for html in pages for found in Markup(html).found] == []


@pytest.mark.parametrize("line", ["text: '[a](javascript:f())'", "source: {text: a, url: 'javascript:f()'}"])
def test_a_script_link_is_a_fault(ask, line):
    assert not ask({"ruleset.yaml": f"{MAIN}{line}\n"}, do="show", rule="")["sound"]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["arena", "samples", "house-classic", "house-maneuvers", "house-opposed"])
def test_a_game_of_an_earlier_release_opens_and_plays(ask, name):
    files = opened(ask, zipped({path.name: path.read_bytes() for path in (RELEASED / name).glob("*.yaml")}))
    shown = ask(files, do="show", rule="")
    assert shown["sound"], shown["faults"]
    assert ask(files, calculator=f"{shown['game']}/{shown['rule']}", given=[])["state"] == "ready"


def test_a_zip_with_any_byte_changed_opens_or_is_refused(ask):
    data = zipped(HOUSE)
    for at in range(len(data)):
        assert opened(ask, data[:at] + bytes([data[at] ^ 0xFF]) + data[at + 1 :])
