"""Marks for the texts of a rule file."""

from typing import Annotated, NamedTuple


class Text(NamedTuple):
    """Marks text in which {braces} hold formulas: of constants alone, or if `live` of inputs too."""

    live: bool = False
    markdown: bool = False


Label = Annotated[str, Text()]
Prose = Annotated[str, Text(markdown=True)]
LiveText = Annotated[str, Text(live=True)]
