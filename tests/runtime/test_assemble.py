import gzip
import hashlib
import json
import re
import shutil
import tempfile
from pathlib import Path

import pytest
from rules_macros.runtime import bytecode
from rules_macros.runtime.archives import unzip

from tests.runtime.bare_site import RULES, STAND_IN, stand_in_runtime

needs_compiler = pytest.mark.skipif(
    not any(compiler.available() for compiler in bytecode.COMPILERS), reason="needs Node or pyodide-build"
)


@pytest.fixture(scope="module")
def runtime():
    return stand_in_runtime()


def unpacked(runtime, part):
    return gzip.decompress(runtime.files[runtime.manifest["parts"][part]["name"]])


def changed_parts(before, after):
    return sorted(name.partition(".")[0] for name in after.files.keys() - before.files.keys())


def test_names_are_plain_and_follow_their_contents(runtime):
    for name, data in runtime.files.items():
        assert re.fullmatch(rf"[a-z0-9-]+\.{hashlib.sha256(data).hexdigest()[:12]}\.(bin|js|txt)", name)


def test_the_manifest_describes_the_files(runtime, release):
    parts = json.loads(json.dumps(runtime.manifest))["parts"]
    for part, entry in parts.items():
        data = unpacked(runtime, part)
        assert (entry["size"], entry["sha256"]) == (len(data), hashlib.sha256(data).hexdigest())
    assert unpacked(runtime, "wasm") == release["pyodide.asm.wasm"]
    assert unpacked(runtime, "rules").decode() == RULES


def test_local_files_can_be_left_out(runtime):
    hosted = stand_in_runtime(local_file_support=False)
    assert runtime.files.keys() - hosted.files.keys() == runtime.local_only != frozenset()
    assert hosted.local_only == frozenset()


def test_a_rules_edit_changes_only_the_rules_and_runs_no_program(runtime, monkeypatch):
    monkeypatch.setattr("subprocess.run", lambda command, **_: pytest.fail(f"ran {command}"))
    assert changed_parts(runtime, stand_in_runtime("{}")) == ["rules", "rules"]


def test_a_code_edit_changes_only_the_package(runtime, tmp_path):
    package = shutil.copytree(STAND_IN, tmp_path / "package")
    (package / "added.py").write_text("ADDED = 1\n")
    assert changed_parts(runtime, stand_in_runtime(package=package)) == ["package", "package"]


def test_the_download_is_well_under_stock_pyodide_even_when_that_is_compressed(runtime, release):
    ours = sum(len(runtime.files[entry["name"]]) for entry in runtime.manifest["parts"].values())
    assert ours < 0.8 * sum(len(gzip.compress(data, 6)) for data in release.values())


def test_every_notice_has_its_licence_text(runtime):
    texts = {notice.name: runtime.files[notice.licence_file].decode() for notice in runtime.notices}
    assert "Mozilla Public License Version 2.0" in texts["Pyodide"]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in texts["CPython"]
    assert "Emscripten authors" in texts["Emscripten"]
    assert all(texts.values())


@needs_compiler
def test_bytecode_is_reproducible_and_names_no_local_path(runtime, release, empty_cache, monkeypatch):
    monkeypatch.setattr(bytecode, "pyodide_files", lambda: release)
    monkeypatch.setattr("rules_macros.runtime.assemble.pyodide_files", lambda: release)
    again = stand_in_runtime()
    assert again.files == runtime.files
    for part in ("stdlib", "package"):
        files = unzip(unpacked(again, part))
        assert {Path(name).suffix for name in files} == {".pyc"}
        for folder in (STAND_IN, Path(tempfile.gettempdir(), "tmp")):
            assert not any(str(folder).encode() in data for data in files.values())


def test_with_no_compiler_it_ships_sources_and_says_so(empty_cache, no_programs, monkeypatch):
    monkeypatch.setattr(bytecode, "COMPILERS", (bytecode.NODE,))
    warnings = []
    compiler, stdlib, package = bytecode.precompile({"a.py": b"a = 1"}, {"b.py": b"b = 2"}, warnings.append)
    assert (compiler, unzip(stdlib), unzip(package)) == ("none", {"a.py": b"a = 1"}, {"b.py": b"b = 2"})
    assert len(warnings) == 1
    assert "as long to start" in warnings[0]


def test_bytecode_for_another_python_is_never_shipped(empty_cache, monkeypatch):
    def run(folder, optimize):
        return bytecode.zip_files({"a.pyc": b"\xa7\r\r\n" + bytes(20)})

    monkeypatch.setattr(bytecode, "COMPILERS", (bytecode.Compiler("old", lambda: True, run),))
    warnings = []
    assert bytecode.precompile({"a.py": b""}, {"a.py": b""}, warnings.append)[0] == "none"
    assert "not bytecode for Pyodide" in warnings[0]
    assert not empty_cache.exists()


def test_another_compilers_cached_output_is_only_a_last_resort(empty_cache, monkeypatch):
    def run(folder, optimize):
        return bytecode.zip_files({"a.pyc": bytecode.BYTECODE_MAGIC + bytes(20)})

    def compiler_used(*installed):
        compilers = [bytecode.Compiler(name, lambda name=name: name in installed, run) for name in "ab"]
        monkeypatch.setattr(bytecode, "COMPILERS", compilers)
        return bytecode.precompile({"a.py": b""}, {"a.py": b""}, pytest.fail)[0]

    assert [compiler_used("a", "b"), compiler_used("b"), compiler_used()] == ["a", "b", "a"]
