"""Shipped at the top of the workshop's archive. It joins that to the Python that every page has."""

import importlib
import sys
from pathlib import Path
from types import ModuleType

_FOLDER = Path("/lib/workshop")


def started(archive: str) -> ModuleType:
    """Gives the module that answers the page."""
    # Each of these packages is shipped in two parts.
    importlib.import_module("encodings").__path__.append(f"{archive}/encodings")
    importlib.import_module("rules_py").__path__.append(str(_FOLDER / "rules_py"))
    import zipfile

    # Our code reads its templates and rule files by their paths, which a zip's don't have.
    with zipfile.ZipFile(archive) as packed:
        ours = [name for name in packed.namelist() if name.startswith(("rules_", "site/"))]
        packed.extractall(_FOLDER, ours)
    sys.path.insert(0, str(_FOLDER))
    importlib.import_module("rules_py.cache").keep_in_memory()
    requests = importlib.import_module("rules_macros.workshop.requests")
    requests.load(_FOLDER / "site")
    return requests
