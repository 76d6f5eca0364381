"""Copies of this project, now and as last released, to run side by side."""

import compileall
import os
import shutil
import subprocess
import sys
from pathlib import Path
from time import perf_counter

from tests.sites import REPOSITORY

from .sites import scratch_folder

RELEASE, _RELEASE_COMMIT = "0.2.0", "703288f"


def _git(*arguments: str) -> bytes:
    return subprocess.run(["git", *arguments], cwd=REPOSITORY, stdout=subprocess.PIPE, check=True).stdout


def _ready_to_run(folder: Path) -> Path:
    """Python then takes both packages from the folder that it runs in, as it would from an install."""
    (folder / "macros").rename(folder / "rules_macros")
    compileall.compile_dir(folder, quiet=1)
    return folder


def copy_of_release() -> Path:
    folder = scratch_folder()
    subprocess.run(["tar", "-x"], cwd=folder, input=_git("archive", _RELEASE_COMMIT), check=True)
    return _ready_to_run(folder)


def copy_of_checkout() -> Path:
    folder = scratch_folder()
    for name in ("docs", "macros", "rules_py"):
        shutil.copytree(REPOSITORY / name, folder / name)
    shutil.copy(REPOSITORY / "mkdocs.yml", folder)
    return _ready_to_run(folder)


def run_python(copy: Path, *arguments: str) -> tuple[float, str]:
    """The seconds taken and the output. Each copy has a cache of its own, which starts empty."""
    environment = os.environ | {"RULES_CACHE_DIR": str(copy / "cache"), "NO_MKDOCS_2_WARNING": "1"}
    started = perf_counter()
    done = subprocess.run(
        [sys.executable, *arguments], cwd=copy, env=environment, stdout=subprocess.PIPE, text=True, check=True
    )
    return perf_counter() - started, done.stdout
