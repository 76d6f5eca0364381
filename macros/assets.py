"""The files that the pages load, each named after its content so that no cache can mix two builds."""

import json
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from .runtime import Runtime
from .scripts import bundle

FOLDER = "assets/rules"
SOURCES = Path(__file__).with_name("assets")
# The other stylesheets build on these, and follow in the order of their names.
_FIRST_STYLES = ("colors.css", "page.css", "form.css", "answer.css")


@dataclass
class Assets:
    #: By path from the top of the site.
    files: dict[str, bytes] = field(default_factory=dict)
    styles: list[str] = field(default_factory=list)
    script: str = ""
    icon: str = ""

    def add(self, name: str, content: bytes) -> str:
        stem, _, ending = name.rpartition(".")
        path = f"{FOLDER}/{stem}-{sha256(content).hexdigest()[:12]}.{ending}"
        self.files[path] = content
        return path


def _styles(*names: str) -> str:
    return "\n".join((SOURCES / "css" / name).read_text(encoding="utf-8") for name in names)


def build_assets(runtime: Runtime, *, look: bool, workshop: str = "") -> Assets:
    """`look` adds the palette, the heading font and the icon to the whole site. `workshop` is its script."""
    assets = Assets({f"{FOLDER}/{name}": content for name, content in runtime.files.items()})
    others = {file.name for file in (SOURCES / "css").glob("*.css")} - {*_FIRST_STYLES, "look.css"}
    css = _styles(*_FIRST_STYLES, *sorted(others))
    if look:
        font = assets.add("alegreya.woff2", (SOURCES / "fonts/alegreya.woff2").read_bytes())
        assets.files[f"{FOLDER}/alegreya-licence.txt"] = (SOURCES / "fonts/alegreya-licence.txt").read_bytes()
        css += _styles("look.css").replace("../fonts/alegreya.woff2", font.removeprefix(f"{FOLDER}/"))
        assets.icon = assets.add("icon.svg", (SOURCES / "icon.svg").read_bytes())
    assets.styles.append(assets.add("rules.css", css.encode()))
    settings = json.dumps({"manifest": runtime.manifest, "workshop": workshop})
    script = f"((BUILD) => {{\n{bundle(SOURCES / 'js/main.js')}\n}})({settings});\n"
    assets.script = assets.add("rules.js", script.encode())
    return assets
