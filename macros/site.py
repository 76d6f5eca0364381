"""Everything that the plugin adds to a site, with no knowledge of MkDocs."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from rules_py.cache import notice_code_changes
from rules_py.catalog import dump_catalog, find_ruleset
from rules_py.compiler import Library, SourceError, checked_library

from .assets import Assets, build_assets
from .cache import kept
from .pages.embeds import Embedder
from .pages.game import Game
from .pages.game_data import data_script, with_data
from .pages.game_pages import GamePage, game_pages
from .pages.recipes import recipe_pages
from .runtime import Runtime, build_runtime
from .search import Entry, game_entries
from .workshop.publishing import add_workshop, workshop_pages

Tell = Callable[[str], None]


@dataclass(frozen=True)
class Site:
    catalog: Library
    games: list[Game]
    #: For each game's id.
    pages: dict[str, list[GamePage]]
    #: Those that belong to no game.
    other_pages: list[GamePage]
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


def build_site(
    rulesets: Sequence[str] | None, folders: Sequence[Path], *, look: bool, tell: Tell, workshop: bool = False
) -> Site:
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

    def publish(game: str, name: str, work: Callable[[], Sequence[object]]) -> str:
        script = kept(f"{name}-script", catalog.fingerprint(game), lambda: data_script(work()))
        return scripts.add(f"{name}.js", script)

    # A first build downloads and precompiles the runtime in other programs, so the pages needn't wait.
    with ThreadPoolExecutor() as background:
        started = background.submit(build_runtime, rules_json, warn=tell)
        tell("Checking the games, and preparing Python for the browser")
        if faults := catalog.check([name for name in shown if name not in own]):
            raise SourceError(faults)
        for name, ruleset in shown.items():
            game = Game(catalog, ruleset, bestiary=catalog.bestiary(name), links_to_workshop=workshop)
            games.append(game := with_data(game, partial(publish, name)))
            depends_on = catalog.fingerprint(name), workshop
            pages[name] = kept("pages", depends_on, partial(_pages_of, game, folders, tell))
    runtime, workshop_script, other_pages = started.result(), "", []
    if workshop:
        tell("Preparing the workshop")
        runtime, workshop_script = add_workshop(runtime, scripts, catalog, games, warn=tell)
        other_pages = workshop_pages(games)
    assets = build_assets(runtime, look=look, workshop=workshop_script)
    assets.files |= scripts.files
    return Site(catalog, games, pages, other_pages, runtime, assets)


def _for_calculators(catalog: Library, name: str) -> str:
    return kept("rules-json", catalog.fingerprint(name), lambda: dump_catalog({name: catalog[name]}))


def _pages_of(game: Game, folders: Sequence[Path], tell: Tell) -> list[GamePage]:
    tell(f"Working out the odds for {game.title}")
    pages = game_pages(game)
    if game.ruleset.recipes:  # its recipes follow its overview
        pages[1:1] = recipe_pages(game, folders)
    return pages
