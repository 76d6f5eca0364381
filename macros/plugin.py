"""The MkDocs hooks. No other file imports MkDocs, so that moving to another site builder stays cheap."""

import json
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import escape
from mkdocs.config import config_options as options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page

import rules_py
from rules_py import RulesError

from .offline import Delivery
from .pages import GamePage
from .site import Site, build_site
from .theme_repairs import repair

log = get_plugin_logger("rules")


class RulesConfig(Config):  # type: ignore[no-untyped-call]
    rulesets = options.Optional(options.ListOfItems(options.Type(str)))
    folders = options.ListOfItems(options.Dir(exists=True), default=[])
    look = options.Type(bool, default=False)
    nav_position = options.Optional(options.Type(int))
    offline = options.Type(bool, default=False)
    keep_alive = options.Type(bool, default=False)


class RulesPlugin(BasePlugin[RulesConfig]):  # type: ignore[no-untyped-call]
    site: Site
    #: By the name of the Markdown file that stands in for each.
    generated: dict[str, GamePage]
    embed_faults: list[str]
    delivery: Delivery
    serving = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any
    ) -> LiveReloadServer:
        for folder in (*self.config.folders, Path(rules_py.__file__).with_name("rulesets")):
            server.watch(str(folder))
        return server

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        folders = [Path(folder) for folder in self.config.folders]
        try:
            self.site = build_site(self.config.rulesets, folders, look=self.config.look, tell=log.info)
        except RulesError as error:
            raise PluginError(str(error)) from None
        self.generated, self.embed_faults = {}, []
        taken = {file.dest_uri for file in files}
        for game in self.site.games:
            for page in self.site.pages[game.ruleset.id]:
                if f"{page.path}.html" in taken:
                    log.info(f"A page of yours is at {page.path}.html, so the rules' page is left out.")
                else:
                    self._add_page(files, config, page, f"{page.title} · {game.title}")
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
        config.extra["polyfills"] = self.delivery.polyfills(config.extra.get("polyfills", []))
        config.extra_css[:0] = assets.styles
        config.extra_javascript.append(assets.script)
        if assets.icon:
            config.theme["logo"] = config.theme["favicon"] = assets.icon
        return files

    def _add_page(self, files: Files, config: MkDocsConfig, page: GamePage, title: str) -> None:
        source = f"{page.path}.md"
        if files.get_file_from_path(source):  # a page of theirs, which has a directory URL
            source = f"{page.path}.rules.md"
        front_matter = json.dumps(
            {"title": str(escape(title)), "hide": ["toc"], "search": {"boost": page.boost}}
        )
        file = File.generated(
            config, source, content=f"---\n{front_matter}\n---\n", inclusion=InclusionLevel.NOT_IN_NAV
        )
        file.use_directory_urls, file.dest_uri = False, f"{page.path}.html"
        files.append(file)
        self.generated[source] = page

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> Navigation:
        if self.config.nav_position is None:
            return nav
        sections = []
        for game in self.site.games:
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
            sections.append(section)
        nav.items[self.config.nav_position : self.config.nav_position] = sections
        return nav

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        if generated := self.generated.get(page.file.src_uri):
            return generated.html
        embedder = self.site.embedder("../" * page.url.count("/"))
        html = embedder.fill(html)
        for text, message in embedder.faults:
            line = page.file.content_string.partition(text)[0].count("\n") + 1
            self.embed_faults.append(f"{page.file.src_uri}:{line}: {message}")
        return html

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        # Every page has been read by now, so all their faults are reported at once.
        if self.embed_faults:
            raise PluginError("\n".join(self.embed_faults))

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        root = "../" * page.url.count("/")
        return self.delivery.mark(self._repaired(output), root, of_a_game=page.file.src_uri in self.generated)

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        return self._repaired(output)

    def _repaired(self, html: str) -> str:
        return repair(html) if self.config.look else html

    # After every other plugin, whose files must be in the service worker's list as they finally are.
    @event_priority(-200)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.delivery.finish(Path(config.site_dir))
