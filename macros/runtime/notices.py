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
    # Linked into Pyodide's files, whether or not the calculators call them.
    Notice("musl", "", "MIT", "https://musl.libc.org/", "musl.txt"),
    Notice("LLVM runtime libraries", "", "Apache-2.0 with LLVM-exception", "https://llvm.org/", "llvm.txt"),
    Notice("hiwire", "", "MPL-2.0", "https://github.com/pyodide/hiwire", "pyodide.txt"),
    Notice(
        "error-stack-parser and stackframe",
        "",
        "MIT",
        "https://www.stacktracejs.com/",
        "error-stack-parser.txt",
    ),
    Notice("bzip2", "1.0.6", "bzip2-1.0.6", "https://sourceware.org/bzip2/", "bzip2.txt"),
    Notice("Expat", "2.7.3", "MIT", "https://libexpat.github.io/", "expat.txt"),
    Notice("HACL*", "", "MIT", "https://github.com/hacl-star/hacl-star", "hacl.txt"),
    Notice("libffi", "", "MIT", "https://sourceware.org/libffi/", "libffi.txt"),
    Notice("liblzma", "5.2.2", "Public domain", "https://tukaani.org/xz/", "public-domain.txt"),
    Notice("mpdecimal", "2.5.1", "BSD-2-Clause", "https://www.bytereef.org/mpdecimal/", "mpdecimal.txt"),
    Notice("SQLite", "3.39.0", "Public domain", "https://www.sqlite.org/", "public-domain.txt"),
    Notice("zlib", "1.3.1", "Zlib", "https://zlib.net/", "zlib.txt"),
    Notice("Zstandard", "1.5.7", "BSD-3-Clause", "https://facebook.github.io/zstd/", "zstd.txt"),
)
