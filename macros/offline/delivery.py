"""How the pages reach a player: the `offline` and `keep_alive` options."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from pathlib import Path

from ..assets import FOLDER, Assets
from ..runtime import Runtime
from .inline import add_script
from .instant import take_over_instant
from .local import search_shim, zip_name
from .not_found import mend_not_found
from .publish import WORKER, publish, retire
from .webapp import add_web_app

_CALCULATOR = re.compile(r"<form\b[^>]*\sdata-calculator=")
#: A fifth of a game's page, which every reader's offline copy would hold.
_INDENT = re.compile(r"\n[ \n]+")
_MATERIAL = re.compile(r'<script src="[^"]*assets/javascripts/bundle\.')


@dataclass
class Delivery:
    assets: Assets
    runtime: Runtime
    offline: bool
    keep_alive: bool
    _links: dict[str, str] = field(default_factory=dict)
    _shim: str = ""
    _zip: str = ""
    _look: bool = False

    def prepare(self, site_name: str, description: str | None, *, look: bool) -> None:
        """Adds to the assets what the options need, and drops what they don't."""
        self._look = look
        if self.offline:
            self._links = add_web_app(self.assets, site_name, description, look=look)
            self._shim = self.assets.add("iframe-worker.js", search_shim())
            self._zip = zip_name(site_name)
        else:
            for name in self.runtime.local_only:
                del self.assets.files[f"{FOLDER}/{name}"]

    def polyfills(self, others: Sequence[object]) -> list[object]:
        """The scripts to run before Material's. Its own offline plugin asks a CDN for the shim."""
        if not self.offline:
            return list(others)
        return [self._shim, *(script for script in others if "iframe-worker" not in str(script))]

    def mark(self, html: str, root: str, *, page: str) -> str:
        """Tells the page's script about the page: see settings.js.

        `root` leads to the top of the site, and `page` is its path if it is one of the plugin's own.
        """
        if page and "<pre" not in html:
            html = _INDENT.sub("\n", html)
        html, was_instant = take_over_instant(html)
        settings = {
            "worker": WORKER if self.offline else "",
            "zip": self._zip,
            "keep-alive": "on" if self.keep_alive or was_instant else "",
            "page": escape(page),
        }
        data = "".join(f' data-{name}="{value}"' for name, value in settings.items() if value)
        tags = f'<meta name="rules" content="{self.assets.script}"{data}>'
        head, end, body = self._with_shim_last(html, root).partition("</head>")
        if _CALCULATOR.search(body):
            head = add_script(head, "runtime/spare-worker.js")
            head = add_script(head, "runtime/script-watch.js", {"watch": root + self.assets.script})
        for rel, path in self._links.items():
            if f'rel="{rel}"' not in head:
                tags += f'<link rel="{rel}" href="{root}{path}">'
        return head + tags + end + body if end else html

    def _with_shim_last(self, html: str, root: str) -> str:
        """In the head, a shim that stalls would leave the page blank. Only Material's script needs it."""
        shim = f'<script src="{root}{self._shim}"></script>'
        if not (self._shim and shim in html and _MATERIAL.search(html)):
            return html
        return _MATERIAL.sub(lambda found: shim + found[0], html.replace(shim, "", 1), count=1)

    def finish(self, folder: Path) -> None:
        mend_not_found(folder, self.assets.script, look=self._look)
        if self.offline:
            publish(folder, self.runtime, self._zip)
        else:
            retire(folder)
