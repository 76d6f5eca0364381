"""Other people's software in the runtime, for the credits page."""

from dataclasses import dataclass
from pathlib import Path

from .download import EMSCRIPTEN_VERSION, PYODIDE_VERSION, PYTHON_VERSION

LICENCE_FOLDER = Path(__file__).with_name("licences")


@dataclass(frozen=True)
class Notice:
    name: str
    version: str
    """Empty for a library that is linked into Pyodide and does not report its version."""
    licence: str
    homepage: str
    licence_file: str
    """In ``Runtime.notices``, a name in ``Runtime.files``."""


NOTICES = (
    Notice("Pyodide", PYODIDE_VERSION, "MPL-2.0", "https://github.com/pyodide/pyodide", "pyodide.txt"),
    Notice("CPython", PYTHON_VERSION, "PSF-2.0", "https://www.python.org/", "cpython.txt"),
    Notice("Emscripten", EMSCRIPTEN_VERSION, "MIT or NCSA", "https://emscripten.org/", "emscripten.txt"),
)
