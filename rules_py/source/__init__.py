"""Reads rule files into the model, and reports their faults. Nothing here is shipped to the browser."""

from .examples import example_given
from .faults import Fault, SourceError
from .loading import check_examples, check_games, forget_games, load_games
from .prose import plain_prose, render_inline, render_prose
from .schema import json_schema
from .sites import rule_folders

__all__ = [
    "Fault",
    "SourceError",
    "check_examples",
    "check_games",
    "example_given",
    "forget_games",
    "json_schema",
    "load_games",
    "plain_prose",
    "render_inline",
    "render_prose",
    "rule_folders",
]
