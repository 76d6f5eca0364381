import os
import tarfile
from pathlib import Path

import pytest
from rules_macros.runtime import download

from rules_py.cache import store
from rules_py.errors import RulesError
from tests.browser.support import serve

needs_shell = pytest.mark.skipif(os.name == "nt", reason="the stand-in for npm is a shell script")


@pytest.fixture
def cdn(release, empty_cache, no_programs, tmp_path, monkeypatch):
    folder = tmp_path / "package"
    folder.mkdir()
    for name, data in release.items():
        (folder / name).write_bytes(data)
    with serve(folder, "/full/") as host:
        monkeypatch.setattr(download, "CDN", host.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield host


def install_npm(script):
    npm = Path(os.environ["PATH"], "npm")
    npm.parent.mkdir()
    npm.write_text(f"#!/bin/sh\nPATH=/bin:/usr/bin\n{script}\n")
    npm.chmod(0o755)


def test_without_npm_it_uses_the_cdn_and_then_needs_no_network(cdn, release):
    assert download.pyodide_files() == release
    cdn.stop()
    assert download.pyodide_files() == release


@needs_shell
def test_npm_comes_first(cdn, release, tmp_path):
    with tarfile.open(tmp_path / "packed.tgz", "w:gz", compresslevel=0) as archive:
        archive.add(cdn.folder, "package")
    install_npm(f'test "$1 $2" = "pack pyodide@314.0.8" && cp "{tmp_path}/packed.tgz" pyodide-314.0.8.tgz')
    assert download.pyodide_files() == release
    assert cdn.paths == []


@needs_shell
def test_when_both_fail_the_error_gives_both_reasons(cdn):
    install_npm("echo 'registry is down' >&2; exit 1")
    cdn.stop()
    with pytest.raises(
        RulesError, match=r"(?s)npm: registry is down.*refused.*first build needs the network"
    ):
        download.pyodide_files()


@pytest.mark.parametrize(
    ("fault", "reason"),
    [("missing", "404"), ("dropped", "IncompleteRead"), ("corrupt", "pinned"), ("html", "pinned")],
)
def test_a_bad_download_is_refused_and_leaves_no_cache(cdn, empty_cache, fault, reason):
    cdn.faults = {"python_stdlib.zip": fault}
    with pytest.raises(RulesError, match=reason):
        download.pyodide_files()
    assert list(empty_cache.rglob("*")) == []


def test_a_damaged_cache_is_fetched_again(cdn, empty_cache, release):
    download.pyodide_files()
    wasm = next(empty_cache.glob("*.wasm"))
    wasm.write_bytes(wasm.read_bytes()[:-1])
    assert download.pyodide_files() == release


def test_an_interrupted_write_keeps_the_old_entry(empty_cache, monkeypatch):
    def write_half(path, data):
        with path.open("wb") as file:
            file.write(data[: len(data) // 2])
        raise OSError(28, "No space left on device")

    store.write("entry", b"old")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(RulesError, match=r"No space left.*RULES_CACHE_DIR"):
        store.write("entry", b"new")
    assert store.read("entry") == b"old"
    assert [path.name for path in empty_cache.iterdir()] == ["entry"]
