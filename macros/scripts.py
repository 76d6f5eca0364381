"""Joins our ES modules into one classic script.

Browsers block module imports under ``file://``, and people who build a site may have no Node.
Only ``import { a, b } from "./x.js"`` and ``export`` before a function, class or const are understood.
"""

import re
from pathlib import Path

_NAME = r"[A-Za-z_$][\w$]*"
_IMPORT = re.compile(
    rf'import\s*\{{(?P<names>\s*{_NAME}(?:\s*,\s*{_NAME})*\s*,?\s*)\}}\s*from\s*"(?P<path>\.\.?/[^"]+\.js)";?'
)
_EXPORT = re.compile(rf"export\s+(?=(?:(?:async\s+)?function\*?|class|const)\s+(?P<name>{_NAME}))")
_COMPUTED_IMPORT = re.compile(rf"import\({_NAME}")
# Comments, strings and regular expressions are matched so that the words inside them are passed over.
_TOKEN = re.compile(
    r"""
      //[^\n]* | /\*.*?\*/
    | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' | `(?:\\.|[^`\\])*`
    | (?:[(,=:\[!&|?]|=>|\breturn)\s*/(?![/*])(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\[\n])+/
    | (?<![\w$.\#])(?P<keyword>import|export)(?![\w$]|\s*:)
    """,
    re.VERBOSE | re.DOTALL,
)


class BundleError(ValueError):
    """A script uses an import or export that cannot be bundled."""


def bundle(entry: Path) -> str:
    """Return one script that runs `entry` after the modules it imports, each once and in its own scope."""
    bundler = _Bundler()
    bundler.add(entry.resolve(), ())
    return '(() => {\n"use strict";\n' + "".join(bundler.scopes) + "})();\n"


class _Bundler:
    def __init__(self) -> None:
        self.scopes: list[str] = []
        self.modules: dict[Path, tuple[str, list[str]]] = {}

    def add(self, path: Path, importers: tuple[Path, ...]) -> tuple[str, list[str]]:
        """Add a module after its imports, and return the variable that holds it and its exported names."""
        if path in importers:
            raise BundleError("Circular import: " + " -> ".join(step.name for step in (*importers, path)))
        if path not in self.modules:
            body, exports = self._rewrite(path, importers)
            variable = f"$module{len(self.modules)}"
            self.modules[path] = variable, exports
            returned = f"return {{ {', '.join(exports)} }};"
            self.scopes.append(f"// {path.name}\nconst {variable} = (() => {{\n{body}\n{returned}\n}})();\n")
        return self.modules[path]

    def _rewrite(self, path: Path, importers: tuple[Path, ...]) -> tuple[str, list[str]]:
        source = path.read_text(encoding="utf-8")
        imports: list[str] = []
        exports: list[str] = []
        kept: list[str] = []
        position = 0
        for token in _TOKEN.finditer(source):
            start = token.start()
            if not token["keyword"] or _COMPUTED_IMPORT.match(source, start):
                continue
            line = source.count("\n", 0, start) + 1
            place = f"{path.name}, line {line}"
            if statement := _IMPORT.match(source, start):
                imports.append(self._link(statement, (*importers, path), place))
            elif statement := _EXPORT.match(source, start):
                exports.append(statement["name"])
            else:
                raise BundleError(
                    f"{place}: cannot bundle `{source[start:].splitlines()[0]}`. "
                    'Use `import { a, b } from "./x.js"`, or `export` before a function, class or const.'
                )
            kept.append(source[position:start])
            position = statement.end()
        return "".join([*imports, *kept, source[position:]]), exports

    def _link(self, statement: re.Match[str], importers: tuple[Path, ...], place: str) -> str:
        target = (importers[-1].parent / statement["path"]).resolve()
        if not target.is_file():
            raise BundleError(f"{place}: there is no file {statement['path']}.")
        variable, exports = self.add(target, importers)
        names = re.findall(_NAME, statement["names"])
        for name in names:
            if name not in exports:
                raise BundleError(f"{place}: {target.name} does not export {name}.")
        return f"const {{ {', '.join(names)} }} = {variable};\n"
