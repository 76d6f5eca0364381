import json
import re
import zipfile
from hashlib import sha256

import pytest
from rules_macros.offline import WORKER
from rules_macros.offline.local import zip_name

from tests.browser.tiny_site import tiny_project, tiny_site
from tests.sites import build


def listed(site):
    return json.loads(re.search(r"\}\)\((\{.*\})\);\n$", (site / WORKER).read_text(encoding="utf-8"))[1])


def test_the_worker_lists_what_readers_need_as_it_is_on_disk(tmp_path_factory):
    site = tiny_site(tmp_path_factory)
    files = listed(site)
    assert {"index.html", "tiny/leap.html", "notes.txt", "search/search_index.json"} <= set(files)
    for path, entry in files.items():
        assert entry["sha256"] == sha256((site / path).read_bytes()).hexdigest()
        assert not re.search(r"\.map$|\.zip$|/lunr/|wasm.*\.js$|search_index\.js$", path)


def test_the_zip_has_everything_that_its_pages_load(site):
    with zipfile.ZipFile(site / "rules-odds-offline.zip") as archive:
        zipped = {name.removeprefix("rules-odds-offline/"): archive.read(name) for name in archive.namelist()}
    hosted_only = re.compile(r"\.(map|bin|zip|whl)$|/lunr/|^(404|sitemap|rules-service-worker)|index\.json$")
    files = {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}
    # By name first: pytest takes hours to show how two whole sites differ.
    assert zipped.keys() == {name for name in files if not hosted_only.search(name)}
    assert [name for name, data in zipped.items() if data != files[name].read_bytes()] == []


def test_a_second_build_needs_no_network_and_gives_the_same_bytes(tmp_path, monkeypatch):
    project = tiny_project(tmp_path / "project", offline=True, keep_alive=True)
    first = build(project, tmp_path / "first")
    # Python runs this as it starts. Both ways to Pyodide need a socket or another program.
    (tmp_path / "sitecustomize.py").write_text(
        "import os, pathlib, sys\n"
        "pathlib.Path(__file__).with_name('guarded').touch()\n"
        "def guard(event, arguments):\n"
        "    if event in ('socket.connect', 'socket.getaddrinfo') or (\n"
        "        event == 'subprocess.Popen' and 'npm' in str(arguments[:2])\n"
        "    ):\n"
        "        os._exit(9)\n"
        "sys.addaudithook(guard)\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    second = build(project, tmp_path / "site")
    assert (tmp_path / "guarded").exists()
    for name in (WORKER, "tiny-offline.zip"):
        assert (first / name).read_bytes() == (second / name).read_bytes()


def test_the_sites_own_search_languages_are_saved(tmp_path):
    plugins = [
        {"search": {"lang": ["en", "de"]}},
        "offline",
        {"rules": {"folders": ["rules"], "offline": True}},
    ]
    site = build(tiny_project(tmp_path / "project", settings={"plugins": plugins}), tmp_path / "site")
    languages = {path.rpartition("/")[2] for path in listed(site) if "/lunr/" in path}
    assert languages == {"lunr.de.min.js", "lunr.multi.min.js", "lunr.stemmer.support.min.js"}
    assert "unpkg.com" not in (site / "index.html").read_text(encoding="utf-8")


def test_it_is_all_off_by_default(tmp_path):
    site = build(tiny_project(tmp_path / "project"), tmp_path / "site")
    for pattern in ("*.zip", "*.webmanifest", "wasm.*.js", "search_index.js", "iframe-worker*"):
        assert list(site.rglob(pattern)) == []
    page = (site / "lore/old-tales/index.html").read_text(encoding="utf-8")
    assert not re.search("data-worker|data-keep-alive|data-stamp|webmanifest", page)
    assert "unregister()" in (site / WORKER).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("site_name", "name"),
    [("Épées & Co.", "epees-co-offline.zip"), ("../a/b", "a-b-offline.zip"), ("規則", "offline.zip")],
)
def test_the_zips_name_is_safe_in_any_address(site_name, name):
    assert zip_name(site_name) == name
