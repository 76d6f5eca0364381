"""A Chromium to test with, and a static host that can misbehave.

``python -m tests.browser.support`` prints the path of a Chromium, installing one if there is none.
"""

import gzip
import mimetypes
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from fnmatch import fnmatch
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from playwright.sync_api import sync_playwright

PHONE = {"width": 360, "height": 640}
KEPT_FOR_HOURS = {"Cache-Control": "max-age=9999"}
#: A host's faults for tests that need no Python: none of it is downloaded or started.
NO_PYTHON = {"*.bin": "missing"}
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
#: The headless shell has no window to set up, so it opens a page in a third of the time.
COMMANDS = [
    *("chromium-headless-shell", "chromium", "chromium-browser"),
    *("google-chrome", "google-chrome-stable", "microsoft-edge"),
]
INSTALL_PLACES = [
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
]


def find_chromium(playwright):
    """Return the path of a Chromium, or None."""
    if chosen := os.environ.get("RULES_CHROMIUM"):
        if not shutil.which(chosen):
            raise FileNotFoundError(f"RULES_CHROMIUM is {chosen}, but there is no such program.")
        return shutil.which(chosen)
    candidates = [*COMMANDS, *INSTALL_PLACES, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, candidates)), None)


def launch_chromium(playwright, *flags):
    path = find_chromium(playwright)
    if path is None:
        raise FileNotFoundError("No Chromium. Run `python -m tests.browser.support`, or set RULES_CHROMIUM.")
    return playwright.chromium.launch(executable_path=path, args=[*CHROMIUM_FLAGS, *flags])


def installers():
    """Yield ways to install a Chromium, best first, each as a list of commands."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    # Ubuntu has apt-get too, but its chromium package only points to a snap.
    release = Path("/etc/os-release")
    if is_root and release.exists() and "ID=debian" in release.read_text().splitlines():
        for package in ("chromium-headless-shell", "chromium"):
            yield [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", package]]
    yield [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]


def main():
    with sync_playwright() as playwright:
        for commands in installers():
            if find_chromium(playwright):
                break
            for command in commands:
                subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, check=False)
        path = find_chromium(playwright)
    if path is None:
        sys.exit("Could not install Chromium. Install it or Chrome yourself, or set RULES_CHROMIUM to one.")
    print(path)


@dataclass
class Host:
    """A running static host. Set any field at any time; the next request sees it.

    `faults` maps a glob over the path inside the folder, such as ``*/wasm.*``, to one of:

    - ``missing``: 404. ``refused``: 503. ``html``: an error page, with status 200.
    - ``cut``: the first half, as if that were all. ``dropped``: the connection closes half way.
    - ``stalled``: the first half, then silence. ``corrupt``: one byte changed.
    - ``labelled-gzip``: the file as it is, with ``Content-Encoding: gzip``. ``gzipped``: compressed as well.
    """

    folder: Path
    prefix: str = "/"
    mime_type: str | None = None
    """Sent for every file but pages, in place of the right type."""
    short_addresses: bool = False
    """Redirects ``x.html`` to ``x``, and ``x/index.html`` to ``x/``."""
    added_markup: str = ""
    """Put at the end of every page's body."""
    moved_to: str = ""
    """Another address of the site, to which every request under the prefix is redirected."""
    not_found_page: bool = False
    """Sends the site's ``404.html`` for an unknown address under the prefix."""
    faults: dict[str, str] = field(default_factory=dict)
    headers: dict[str, str] = field(default_factory=dict)
    paths: list[str] = field(default_factory=list)
    """Every path asked for, in order, without the prefix."""
    bytes_served: int = 0

    def start(self, port=0):
        self._stopped = threading.Event()
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", port), _Handler)
        self._server.host = self
        self.port = self._server.server_port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = self.origin + self.prefix
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        """Refuse connections from now on; ``start(host.port)`` comes back at the same address."""
        if not self._stopped.is_set():
            self._stopped.set()
            self._server.shutdown()
            self._server.server_close()

    def reset_counts(self):
        with self._lock:
            self.paths, self.bytes_served = [], 0


@contextmanager
def serve(folder, prefix="/", *, port=0, **options):
    """Serve `folder` on loopback under `prefix`, and yield its Host. Options are Host's fields."""
    host = Host(Path(folder), f"/{prefix.strip('/')}/".replace("//", "/"), **options)
    host.start(port)
    try:
        yield host
    finally:
        host.stop()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        path = unquote(urlsplit(self.path).path)
        name = path.removeprefix(host.prefix)
        if host.moved_to and path.startswith(host.prefix):
            return self._redirect(host.moved_to + self.path.removeprefix(quote(host.prefix)))
        if host.short_addresses and path.endswith(".html"):
            return self._redirect(re.sub(r"(index)?\.html(?=\?|$)", "", self.path, count=1))
        if path.endswith("/"):
            name += "index.html"
        elif host.short_addresses and "." not in name:
            name += ".html"
        fault = next((fault for glob, fault in host.faults.items() if fnmatch(name, glob)), None)
        status, headers, body = self._response(
            host, name, fault if path.startswith(host.prefix) else "missing"
        )
        if status == 404 and host.not_found_page and path.startswith(host.prefix):
            _, headers, body = self._response(host, "404.html", None)
        headers["Content-Length"] = str(len(body))
        if self.command == "HEAD":
            body, fault = b"", None
        if fault in ("dropped", "stalled"):
            body = body[: len(body) // 2]
        with host._lock:
            host.paths.append(name)
            host.bytes_served += len(body)
        with suppress(ConnectionError):
            self.send_response(status)
            for header, value in (headers | host.headers).items():
                self.send_header(header, value)
            self.end_headers()
            self.wfile.write(body)
        if fault == "stalled":
            host._stopped.wait()
        return None

    def do_HEAD(self):
        self.do_GET()

    def _redirect(self, address):
        self.send_response(308)
        self.send_header("Location", address)
        self.send_header("Content-Length", "0")
        self.end_headers()

    @staticmethod
    def _response(host, name, fault):
        folder = Path(host.folder).resolve()
        file = (folder / name).resolve()
        if fault == "missing" or not file.is_relative_to(folder) or not file.is_file():
            return 404, {"Content-Type": "text/plain"}, b"Not found"
        if fault in ("refused", "html"):
            page = b"<!doctype html><title>Oops</title><p>Something went wrong."
            return (503 if fault == "refused" else 200), {"Content-Type": "text/html"}, page
        mime_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
        headers = {"Content-Type": mime_type if mime_type == "text/html" else host.mime_type or mime_type}
        body = file.read_bytes()
        if mime_type == "text/html":
            body = body.replace(b"</body>", f"{host.added_markup}</body>".encode())
        middle = len(body) // 2
        if fault == "cut":
            body = body[:middle]
        elif fault == "corrupt":
            body = body[:middle] + bytes([body[middle] ^ 1]) + body[middle + 1 :]
        elif fault in ("gzipped", "labelled-gzip"):
            headers["Content-Encoding"] = "gzip"
            body = gzip.compress(body, 6) if fault == "gzipped" else body
        elif fault not in (None, "dropped", "stalled"):
            raise ValueError(f"Unknown fault: {fault}")
        return 200, headers, body

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    main()
