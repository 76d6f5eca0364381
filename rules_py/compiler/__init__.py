"""Reads rule files into the model, and reports their faults. Nothing here is shipped to the browser."""

from .checks.examples import example_given
from .checks.notices import notices
from .compiling import compile_game
from .drafts import FORMAT
from .faults import Fault, SourceError
from .files.decoding import read_text
from .files.folders import unread_markdown
from .files.loading import check_games, checked_library, load_games
from .files.originals import rule_file, rule_text
from .files.recipes import with_its_kinds
from .files.sites import rule_folders, site_folders
from .fingerprints import odds_fingerprint
from .inheritance.outdated_examples import outdated_examples
from .library import Library
from .prose import plain_prose, render_inline, render_prose
from .schema import json_schema
from .upgrade.rewriting import upgrade_folders

__all__ = [
    "FORMAT",
    "Fault",
    "Library",
    "SourceError",
    "check_games",
    "checked_library",
    "compile_game",
    "example_given",
    "json_schema",
    "load_games",
    "notices",
    "odds_fingerprint",
    "outdated_examples",
    "plain_prose",
    "read_text",
    "render_inline",
    "render_prose",
    "rule_file",
    "rule_folders",
    "rule_text",
    "site_folders",
    "unread_markdown",
    "upgrade_folders",
    "with_its_kinds",
]
