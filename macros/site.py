"""Everything that the plugin adds to a site, with no knowledge of MkDocs."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from rules_py.cache import notice_code_changes
from rules_py.catalog import dump_catalog, find_ruleset
from rules_py.compiler import Library, SourceError, checked_library

from .assets import Assets, build_assets
from .cache import kept
from .pages.embeds import Embedder
from .pages.game import Game
from .pages.game_pages import GamePage, game_pages
from .pages.recipes import recipe_pages
from .pages.stat_blocks import stat_blocks_script
from .pages.table import bestiary_script, heroes_script
from .runtime import Runtime, build_runtime
from .search import Entry, game_entries

Tell = Callable[[str], None]


@dataclass(frozen=True)
class Site:
    catalog: Library
    games: list[Game]
    #: For each game's id.
    pages: dict[str, list[GamePage]]
    runtime: Runtime
    assets: Assets

    def embedder(self, root: str, language_folder: str) -> Embedder:
        return Embedder(self.catalog, list(self.pages), self.runtime.notices, root, language_folder)

    def search_entries(self, language_folder: str) -> list[Entry]:
        def entries_of(game: Game) -> list[Entry]:
            name = game.ruleset.id
            return kept(
                "search-entries",
                (self.catalog.fingerprint(name), language_folder),
                lambda: list(game_entries(game, self.pages[name], language_folder)),
            )

        return [entry for game in self.games for entry in entries_of(game)]


def build_site(rulesets: Sequence[str] | None, folders: Sequence[Path], *, look: bool, tell: Tell) -> Site:
    """With no `rulesets` named, shows the folders' games, or if there are no folders the built-in ones."""
    notice_code_changes()
    tell("Reading the rule files")
    catalog, own = checked_library(folders)
    if rulesets is None:
        rulesets = list(own) or [name for name, ruleset in catalog.items() if not ruleset.recipes]
    shown = {name: find_ruleset(catalog, name) for name in rulesets}
    bases = [each.extends for each in shown.values() if each.extends and not each.standalone]
    rules_json = "\n".join(_for_calculators(catalog, name) for name in dict.fromkeys([*bases, *shown]))
    scripts, games, pages = Assets(), [], {}
    # A first build downloads and precompiles the runtime in other programs, so the pages needn't wait.
    with ThreadPoolExecutor() as background:
        runtime = background.submit(build_runtime, rules_json, warn=tell)
        tell("Checking the games, and preparing Python for the browser")
        if faults := catalog.check([name for name in shown if name not in own]):
            raise SourceError(faults)
        for name, ruleset in shown.items():
            bestiary = catalog.bestiary(name)
            script = kept("bestiary-script", catalog.fingerprint(name), partial(bestiary_script, bestiary))
            path = scripts.add("bestiary.js", script) if bestiary else ""
            script = kept(
                "stat-blocks", catalog.fingerprint(name), partial(stat_blocks_script, ruleset, bestiary)
            )
            blocks = scripts.add("stat-blocks.js", script) if bestiary else ""
            heroes = scripts.add("heroes.js", heroes_script(ruleset)) if ruleset.heroes.each else ""
            game = Game(
                catalog,
                ruleset,
                bestiary=bestiary,
                bestiary_path=path,
                stat_blocks_path=blocks,
                heroes_path=heroes,
            )
            if not ruleset.recipes:
                script = kept("creature-fields", catalog.fingerprint(name), game.fields_script)
                game = replace(game, fields_path=scripts.add("creature-fields.js", script))
            games.append(game)
            pages[name] = kept("pages", catalog.fingerprint(name), partial(_pages_of, game, folders, tell))
    assets = build_assets(runtime.result(), look=look)
    assets.files |= scripts.files
    return Site(catalog, games, pages, runtime.result(), assets)


def _for_calculators(catalog: Library, name: str) -> str:
    return kept("rules-json", catalog.fingerprint(name), lambda: dump_catalog({name: catalog[name]}))


def _pages_of(game: Game, folders: Sequence[Path], tell: Tell) -> list[GamePage]:
    tell(f"Working out the odds for {game.title}")
    pages = game_pages(game)
    if game.ruleset.recipes:  # its recipes follow its overview
        pages[1:1] = recipe_pages(game, folders)
    return pages
