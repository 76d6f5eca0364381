"""What the `workshop` option adds to a site."""

import json
from collections.abc import Callable, Sequence

from rules_py.compiler import Library

from ..assets import SOURCES, Assets
from ..pages.game import WORKSHOP, Game
from ..pages.game_pages import GamePage
from ..pages.templating import render
from ..runtime.assemble import Runtime, with_workshop
from ..scripts import bundle
from .common_rules import common_rules
from .packing import workshop_archive
from .wheel import own_wheel

_HAND_OVER = 'document.currentScript.dispatchEvent(new CustomEvent("data", {detail: [CodeMirror]}));'


def add_workshop(
    runtime: Runtime, assets: Assets, catalog: Library, games: Sequence[Game], *, warn: Callable[[str], None]
) -> tuple[Runtime, str]:
    """Gives the runtime with the workshop's part, and the path of the script that knows all the rest."""
    runtime = with_workshop(runtime, workshop_archive(catalog, games, warn))
    editor = (SOURCES / "vendor/codemirror.js").read_text(encoding="utf-8")
    wheel_name, wheel = own_wheel()
    settings = {
        "part": runtime.workshop,
        "editor": assets.add("codemirror.js", f"(() => {{\n{editor}\n{_HAND_OVER}\n}})();\n".encode()),
        "wheel": {"name": wheel_name, "path": assets.add("package.whl", wheel)},
    }
    script = f"((WORKSHOP) => {{\n{bundle(SOURCES / 'js/workshop/main.js')}}})({json.dumps(settings)});\n"
    return runtime, assets.add("workshop.js", script.encode())


def workshop_pages(games: Sequence[Game]) -> list[GamePage]:
    """The workshop, and the page that stands in for each that a draft has and the site has not."""
    whole = [game for game in games if not game.ruleset.recipes]
    html = render(
        "workshop/page.html",
        games=[(game, common_rules(game.ruleset.id)) for game in whole],
        cookbooks=[game for game in games if game.ruleset.recipes],
    )
    summary = "Change a rule and see the odds move. House rules, homebrew and new games."
    return [
        GamePage(WORKSHOP, "Workshop", html, summary=summary),
        GamePage(f"{WORKSHOP}/play", "House rules", render("workshop/play.html")),
    ]
