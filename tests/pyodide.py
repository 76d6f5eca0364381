"""Running Python in Pyodide under Node, with no browser."""

import json
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from rules_macros.runtime.download import LOCK_FILE, pyodide_files


def run_in_pyodide(code, sources, standard_library=None):
    """What `code` prints, read as JSON. `sources` are the files beside it, by name."""
    files = pyodide_files() | {"main.py": code.encode(), "lock.json": json.dumps(LOCK_FILE).encode()}
    files |= {f"here/{name}": data for name, data in sources.items()}
    if standard_library:
        files["python_stdlib.zip"] = standard_library
    with TemporaryDirectory() as scratch:
        for name, data in files.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(data)
        script = shutil.copy(Path(__file__).with_name("in-pyodide.mjs"), scratch)
        done = subprocess.run(["node", script], cwd=scratch, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)
