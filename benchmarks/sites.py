"""Builds of this project's own site, and a Chromium to open them in."""

import atexit
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

from playwright.sync_api import Browser, sync_playwright

from tests.browser.support import launch_chromium
from tests.sites import REPOSITORY, build


def scratch_folder() -> Path:
    folder = mkdtemp(prefix="rules-bench-")
    atexit.register(shutil.rmtree, folder)
    return Path(folder)


@cache
def built_site() -> Path:
    folder = scratch_folder()
    build(REPOSITORY, folder)
    return folder


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        try:
            yield browser
        finally:
            browser.close()
