"""The Jinja templates. They escape every value that isn't marked as HTML."""

import re
from operator import contains
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from .forms import SIDES


def _single_quoted(text: str) -> Markup:
    """For JSON in an attribute, where escaping each double quote would double its length."""
    return Markup(str(Markup.escape(text)).replace("&#34;", '"'))


def _unindented(html: str) -> Markup:
    return Markup(re.sub(r"\n\s+", "\n", Markup.escape(html)))


_environment = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_environment.globals["SIDES"] = SIDES
_environment.filters |= {"single_quoted": _single_quoted, "unindented": _unindented}
_environment.tests["startswith"] = str.startswith
_environment.tests["has"] = contains


def render(template: str, **values: object) -> str:
    return _environment.get_template(template).render(values)
