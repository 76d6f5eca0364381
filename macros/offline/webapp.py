"""What a browser needs in order to install the site as an app."""

import json

from ..assets import SOURCES, Assets

_MANIFEST = "rules.webmanifest"
_ICONS = (("icon-192.png", 192, "any"), ("icon-512.png", 512, "any"), ("maskable-512.png", 512, "maskable"))
# The header and the paper of look.css.
_LOOK = {"theme_color": "#46201b", "background_color": "#faf5ea"}


def add_web_app(assets: Assets, name: str, description: str | None, *, look: bool) -> dict[str, str]:
    """Adds the manifest and its icons to `assets`, and returns the paths for each page's links, by `rel`."""

    def icon(file: str) -> str:
        return assets.add(file, (SOURCES / "icons" / file).read_bytes())

    manifest = {
        "name": name,
        "description": description or name,
        # With no `id`, a browser tells the apps of one origin apart by where they start.
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "icons": [
            {"src": icon(file), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for file, size, purpose in _ICONS
        ],
        **(_LOOK if look else {}),
    }
    assets.files[_MANIFEST] = json.dumps(manifest, indent=2).encode()
    return {"manifest": _MANIFEST, "apple-touch-icon": icon("apple-touch-180.png")}
