"""The plugin's part of the cache, whose entries depend on the plugin's code and templates too."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import jinja2

from rules_py import cache

_PLUGIN = Path(__file__).parent

_Found = TypeVar("_Found")


def kept(name: str, depends_on: object, work: Callable[[], _Found]) -> _Found:
    return cache.kept(name, (jinja2.__version__, cache.code_digest(_PLUGIN), depends_on), work)
