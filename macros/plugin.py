"""The MkDocs hooks. No other file imports MkDocs, so that moving to another site builder stays cheap."""

import atexit
import gc
import json
from html import unescape
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import escape
from mkdocs.config import config_options as options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

import rules_py
from rules_py import RulesError
from rules_py.compiler import unread_markdown

from .assets import Assets
from .languages import Languages, languages_of
from .offline import Delivery
from .pages.embeds import Embedder
from .pages.game import Game
from .pages.game_pages import GamePage
from .search import Entry, add_search, page_entries
from .site import Site, build_site
from .theme_repairs import repair

log = get_plugin_logger("rules")
# Those two plugins run at -100, the lowest priority that MkDocs names.
_AFTER_I18N_AND_BLOG = -110


class RulesConfig(Config):  # type: ignore[no-untyped-call]
    rulesets = options.Optional(options.ListOfItems(options.Type(str)))
    folders = options.ListOfItems(options.Dir(exists=True), default=[])
    look = options.Type(bool, default=False)
    nav_position = options.Optional(options.Type(int))
    offline = options.Type(bool, default=False)
    keep_alive = options.Type(bool, default=False)
    search = options.Type(bool, default=False)
    workshop = options.Type(bool, default=False)


class RulesPlugin(BasePlugin[RulesConfig]):  # type: ignore[no-untyped-call]
    site: Site
    #: By the name of the Markdown file that stands in for each.
    generated: dict[str, GamePage]
    #: By the address of the page that each fills.
    embedders: dict[str, Embedder]
    embed_faults: list[str]
    #: What the search can find in the site's own pages.
    page_entries: list[Entry]
    search_script: options.ExtraScriptValue | None = None
    languages: Languages | None
    delivery: Delivery
    serving = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"
        # Python would spend seconds on its way out, freeing the solved games one object at a time.
        atexit.register(gc.freeze)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any
    ) -> LiveReloadServer:
        for folder in (*self.config.folders, Path(rules_py.__file__).with_name("rulesets")):
            server.watch(str(folder))
        return server

    def on_config(self, config: MkDocsConfig) -> None:
        others = [config.plugins[name] for name in ("search", "material/search") if name in config.plugins]
        if self.config.search and any(other.config.get("enabled", True) for other in others):
            log.warning("The site has two searches. Remove `search` from `plugins`, or our `search` option.")

    # mkdocs-static-i18n fails on generated files, and rebuilds the menu, so there we come after it.
    # Elsewhere we keep our place, so that other plugins see the games' pages.
    def _on_files_in_turn(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self.languages = languages_of(config.plugins)
        if not self.languages:
            self._add_files(files, config)

    @event_priority(_AFTER_I18N_AND_BLOG)
    def _on_files_after_i18n(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if self.languages:
            self._add_files(files, config)

    def _on_nav_in_turn(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        if not self.languages:
            self._add_to_menu(nav, files)

    @event_priority(_AFTER_I18N_AND_BLOG)
    def _on_nav_after_i18n(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        if self.languages:
            self._add_to_menu(nav, files)

    on_files = CombinedEvent(_on_files_in_turn, _on_files_after_i18n)
    on_nav = CombinedEvent(_on_nav_in_turn, _on_nav_after_i18n)

    @property
    def _language_folder(self) -> str:
        return self.languages.folder(self.languages.current) if self.languages else ""

    def _add_files(self, files: Files, config: MkDocsConfig) -> None:
        if not (self.languages and self.languages.is_repeat):
            self._build_site(config)
            self._add_assets(files, config)
        self.generated, self.embedders, self.embed_faults, self.page_entries = {}, {}, [], []
        taken = {file.dest_uri for file in files}
        titled = [(page, page.title) for page in self.site.other_pages]
        for game in self.site.games:
            titled += [(page, f"{page.title} · {game.title}") for page in self.site.pages[game.ruleset.id]]
        for page, title in titled:
            address = f"{self._language_folder}{page.path}.html"
            if address in taken:
                log.info(f"A page of yours is at {address}, so the rules' page is left out.")
            else:
                self._add_page(files, config, page, title)
        # mkdocs-static-i18n may put `extra` and `theme` back as they were for each language.
        config.extra["polyfills"] = self.delivery.polyfills(config.extra.get("polyfills", []))
        if self.site.assets.icon:
            config.theme["logo"] = config.theme["favicon"] = self.site.assets.icon

    def _build_site(self, config: MkDocsConfig) -> None:
        folders = [Path(folder) for folder in self.config.folders]
        try:
            self.site = build_site(
                self.config.rulesets,
                folders,
                look=self.config.look,
                workshop=self.config.workshop,
                tell=log.info,
            )
        except RulesError as error:
            raise PluginError(str(error)) from None
        for notice in unread_markdown(folders):
            if not notice.path.is_relative_to(config.docs_dir):  # where MkDocs makes a page of it
                log.info(f"{notice.path}: {notice.message}")

    def _add_assets(self, files: Files, config: MkDocsConfig) -> None:
        assets = self.site.assets
        self.delivery = Delivery(
            assets,
            self.site.runtime,
            offline=self.config.offline and not self.serving,
            keep_alive=self.config.keep_alive,
        )
        self.delivery.prepare(config.site_name, config.site_description, look=self.config.look)
        for path, content in assets.files.items():
            files.append(File.generated(config, path, content=content))
        config.extra_css[:0] = assets.styles
        config.extra_javascript.append(assets.script)

    def _add_page(self, files: Files, config: MkDocsConfig, page: GamePage, title: str) -> None:
        source = f"{page.path}.md"
        if files.get_file_from_path(source):  # a page of theirs, which has a directory URL
            source = f"{page.path}.rules.md"
        hidden = ["toc", "navigation"] if page in self.site.other_pages else ["toc"]
        front_matter = json.dumps(
            {"title": str(escape(title)), "hide": hidden, "search": {"boost": page.boost}}
        )

        def file_in(folder: str) -> File:
            file = File.generated(
                config, source, content=f"---\n{front_matter}\n---\n", inclusion=InclusionLevel.NOT_IN_NAV
            )
            file.use_directory_urls, file.dest_uri = False, f"{folder}{page.path}.html"
            return file

        file = file_in(self._language_folder)
        if languages := self.languages:
            # The language switcher and the sitemap of mkdocs-static-i18n read these.
            vars(file).update(
                locale=languages.default,
                locale_alternate_of=languages.current,
                alternates={each: file_in(languages.folder(each)) for each in languages.built},
            )
        files.append(file)
        self.generated[source] = page

    def _add_to_menu(self, nav: Navigation, files: Files) -> None:
        """A game of recipes goes where the site's menu names its overview; any other at `nav_position`."""
        sections = []
        for game in self.site.games:
            overview = f"{game.ruleset.id}/index.md"
            named = next((page for page in nav.pages if page.file.src_uri == overview), None)
            if named and game.ruleset.recipes and overview in self.generated:
                parent = named.parent
                siblings = parent.children if parent else nav.items
                place = siblings.index(named)
                section = siblings[place] = self._section(game, nav, files)
                section.parent = parent
            elif self.config.nav_position is not None:
                sections.append(self._section(game, nav, files))
        if sections:
            nav.items[self.config.nav_position : self.config.nav_position] = sections

    def _section(self, game: Game, nav: Navigation, files: Files) -> Section:
        section = Section(str(escape(game.title)), [])
        for source, generated in self.generated.items():
            if generated.path.partition("/")[0] != game.ruleset.id:
                continue
            page = files.src_uris[source].page
            assert page is not None
            page.title, page.parent = str(escape(generated.title)), section
            section.children.append(page)
            if page not in nav.pages:
                nav.pages.append(page)
        return section

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        if generated := self.generated.get(page.file.src_uri):
            return generated.html
        if self.config.search and not _is_left_out_of_search(page):
            title = unescape(str(page.title))
            self.page_entries += page_entries(html, page.url, title, config.site_name)
        embedder = self.site.embedder("../" * page.url.count("/"), self._language_folder)
        self.embedders[page.url] = embedder
        html = embedder.fill(html)
        for text, message in embedder.faults:
            line = page.file.content_string.partition(text)[0].count("\n") + 1
            self.embed_faults.append(f"{page.file.src_uri}:{line}: {message}")
        return html

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        # Every page has been read by now, so all their faults are reported at once.
        if self.embed_faults:
            raise PluginError("\n".join(self.embed_faults))
        if self.config.search:
            self._add_search(files, config)

    def _add_search(self, files: Files, config: MkDocsConfig) -> None:
        assets = Assets()
        entries = self.site.search_entries(self._language_folder) + self.page_entries
        script = options.ExtraScriptValue(add_search(assets, entries))
        script.async_ = True
        for path, content in assets.files.items():
            files.append(File.generated(config, path, content=content))
        # Each language has its own index, and they all share one config.
        scripts = [each for each in config.extra_javascript if each is not self.search_script]
        # The main script must come last: it swaps in only pages whose scripts it has seen in this one.
        scripts.insert(scripts.index(self.site.assets.script), script)
        config.extra_javascript, self.search_script = scripts, script

    # Material's blog makes its excerpts from the posts' Markdown, so they still have their embed lines.
    @event_priority(_AFTER_I18N_AND_BLOG)
    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        excerpts: Any = context.get("posts")
        for excerpt in excerpts or ():
            if isinstance(excerpt, Page) and excerpt.content and page.url in self.embedders:
                excerpt.content = self.embedders[page.url].fill(excerpt.content)

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        root = "../" * page.url.count("/")
        generated = self.generated.get(page.file.src_uri)
        return self.delivery.mark(self._repaired(output), root, page=generated.path if generated else "")

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        return self._repaired(output)

    def _repaired(self, html: str) -> str:
        return repair(html) if self.config.look else html

    # After every other plugin, whose files must be in the service worker's list as they finally are.
    @event_priority(-200)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        # The first language's build ends last, so ask afresh.
        languages = languages_of(config.plugins)
        if not (languages and languages.is_repeat):
            self.delivery.finish(Path(config.site_dir))


def _is_left_out_of_search(page: Page) -> bool:
    """By the same front matter as for Material's search."""
    settings = page.meta.get("search")
    return isinstance(settings, dict) and bool(settings.get("exclude"))
