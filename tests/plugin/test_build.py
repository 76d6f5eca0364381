import re
import socket
import subprocess
import time
from contextlib import suppress
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit
from urllib.request import urlopen

from tests.sites import MKDOCS, TINY_GAME, build, run_build, write_files


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.loads = [], [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        values = dict(attributes)
        self.ids += filter(None, [values.get("id")])
        (self.links if tag == "a" else self.loads).extend(filter(None, map(values.get, ("href", "src"))))


def test_every_link_leads_somewhere_and_nothing_loads_from_elsewhere(site):
    pages = {path: Page(path) for path in site.rglob("*.html") if path.name != "404.html"}
    for path, page in pages.items():
        assert len(set(page.ids)) == len(page.ids), f"{path} repeats an id"
        for address in page.loads + [link for link in page.links if not urlsplit(link).scheme]:
            parts = urlsplit(address)
            assert not parts.netloc, f"{path} loads {address}"
            target = (path.parent / unquote(parts.path)).resolve() if parts.path else path
            target = target / "index.html" if target.is_dir() else target
            assert target.is_relative_to(site) and target.is_file(), f"{path} links to {address}"
            assert not parts.fragment or unquote(parts.fragment) in pages[target].ids, f"{path}: {address}"


def test_only_a_page_with_a_calculator_spawns_a_worker(site):
    pages = ["maneuvers/grapple.html", "dice.html", "maneuvers/index.html", "reference/python.html"]
    assert ["spareWorker" in (site / page).read_text("utf-8") for page in pages] == [True, True, False, False]


def test_the_credits_name_the_sources_and_the_runtime(site):
    credits = (site / "credits.html").read_text(encoding="utf-8")
    for words in ("homebrew rules page", "Pyodide", "MPL-2.0", "PSF"):
        assert words in credits


def test_a_rule_files_text_stays_text(tmp_path):
    nasty = "<script>alert(1)</script>"
    files = {
        name: text.replace("Leap", nasty).replace("Tiny game", nasty) for name, text in TINY_GAME.items()
    }
    files["rules/tiny/leap.yaml"] += f"text: {nasty}\n        keywords: [{nasty}]\n"
    site = build(write_files(tmp_path / "project", files), tmp_path / "site")
    for page in site.rglob("*.html"):
        assert nasty not in page.read_text(encoding="utf-8"), page
    assert "&lt;script&gt;alert(1)" in (site / "tiny/leap.html").read_text(encoding="utf-8")


def test_a_faulty_rule_file_stops_the_build_without_a_traceback(tmp_path):
    files = {
        name: text.replace("bonus: you.agility", "bonus: you.agilty") for name, text in TINY_GAME.items()
    }
    done = run_build(write_files(tmp_path / "project", files), tmp_path / "site")
    assert done.returncode != 0
    assert re.search(r"leap\.yaml:4: .*you\.agility", done.stderr)
    assert "Traceback" not in done.stderr


def wait_for(url, text):
    for _ in range(300):
        with suppress(OSError), urlopen(url, timeout=30) as response:
            if text in response.read().decode():
                return True
        time.sleep(0.2)
    return False


def test_serve_rebuilds_when_a_rule_file_changes(tmp_path):
    project = write_files(tmp_path, TINY_GAME)
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    with subprocess.Popen([*MKDOCS, "serve", "--quiet", "--dev-addr", address], cwd=project) as server:
        try:
            # d20+1 reaches 12 on ten faces, and 17 on five.
            assert wait_for(f"http://{address}/tiny/leap.html", 'data-exact="1/2"')
            rules = project / "rules/tiny/ruleset.yaml"
            rules.write_text(rules.read_text().replace("12", "17"))
            assert wait_for(f"http://{address}/tiny/leap.html", 'data-exact="1/4"')
        finally:
            server.terminate()


def test_house_rules_that_keep_the_games_name_are_the_ones_published(tmp_path):
    rules = "format: 3\nextends: classic\nconstants: {half_cover: 4}\n"
    files = {name: text for name, text in TINY_GAME.items() if "tiny/" not in name}
    site = build(
        write_files(tmp_path / "project", files | {"rules/classic/ruleset.yaml": rules}), tmp_path / "site"
    )
    assert [path.parent.name for path in site.glob("*/compare.html")] == ["classic"]
    assert "Half cover is 4, not 2." in (site / "classic/ranged-attack.html").read_text(encoding="utf-8")
