"""PyYAML's own scanner refuses some YAML that libyaml reads. A file must mean the same with either."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

import yaml

_QUESTION_AHEAD = re.compile(r"[^,\[\]{}?]*\?")
_TAB_AHEAD = re.compile(r"[ \n]*\t")


class PythonLoader(yaml.BaseLoader):
    """Reads text as libyaml does: a ? inside {braces} is a letter, and a tab is a space unless it indents."""

    def _seeing(self, signs: str, stand_in: str, scan: Callable[[], Any], from_column: int = 0) -> Any:
        """Scans with some characters taken for another. The text that is kept has the true ones."""
        peek = self.peek

        def disguised(ahead: int = 0) -> str:
            found = peek(ahead)
            return stand_in if found in signs and self.column + ahead >= from_column else found

        vars(self)["peek"] = disguised
        try:
            return scan()
        finally:
            vars(self)["peek"] = peek

    def scan_plain(self) -> Any:
        if self.flow_level and _QUESTION_AHEAD.match(self.buffer, self.pointer):
            return self._seeing("?", "x", super().scan_plain)
        return super().scan_plain()

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> Any:
        scan = super().scan_plain_spaces
        if _TAB_AHEAD.match(self.buffer, self.pointer):
            return self._seeing("\t", " ", lambda: scan(indent, start_mark), indent)
        return scan(indent, start_mark)

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        scan = super().scan_block_scalar_indicators
        return self._seeing("\t#", " ", lambda: scan(start_mark))

    def scan_block_scalar_ignored_line(self, start_mark: Any) -> Any:
        scan = super().scan_block_scalar_ignored_line
        return self._seeing("\t", " ", lambda: scan(start_mark))


def events_in(text: str) -> Iterator[Any]:
    """libyaml is much quicker, but the browser hasn't it, so it never has the last word on a fault."""
    done = 0
    if quick := getattr(yaml, "CBaseLoader", None):
        with suppress(yaml.YAMLError):
            for event in yaml.parse(text, quick):
                done += 1
                yield event
            return
    yield from islice(yaml.parse(text, PythonLoader), done, None)
