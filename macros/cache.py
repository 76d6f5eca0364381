"""The plugin's part of the cache, whose entries depend on the plugin's code and templates too."""

from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from rules_py import cache

_PLUGIN = Path(__file__).parent
_LIBRARIES = version("jinja2"), version("markupsafe")

_Found = TypeVar("_Found")


def kept(name: str, depends_on: object, work: Callable[[], _Found]) -> _Found:
    return cache.kept(name, (_LIBRARIES, cache.code_digest(_PLUGIN), depends_on), work)
