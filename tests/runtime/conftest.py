import pytest
from rules_macros.runtime.download import pyodide_files


@pytest.fixture(scope="session")
def release():
    """The real Pyodide files, from the user's own cache."""
    return pyodide_files()


@pytest.fixture
def empty_cache(release, tmp_path, monkeypatch):
    folder = tmp_path / "cache"
    monkeypatch.setenv("RULES_CACHE_DIR", str(folder))
    return folder


@pytest.fixture
def no_programs(release, tmp_path, monkeypatch):
    """Neither npm nor Node can be found."""
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
