"""Which of a built site's files a reader can need."""

import json
from pathlib import Path

SEARCH_INDEX = "search/search_index.json"
_LUNR = "assets/javascripts/lunr/"
# These are for hosts and crawlers, and some hosts refuse to send them.
_NOT_FOR_READERS = {"404.html", "CNAME", "_headers", "_redirects", "robots.txt", "sitemap.xml.gz"}
_WORD_SPLITTERS = {"ja": "tinyseg.js", "hi": "wordcut.js", "th": "wordcut.js"}


def needed_files(folder: Path) -> list[str]:
    """Sorted paths from the top of the site."""
    languages = _language_files(folder)
    paths = (file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())
    return sorted(
        path
        for path in paths
        if path not in _NOT_FOR_READERS
        and not path.endswith((".js.map", ".css.map", ".whl"))
        and not any(part.startswith(".") for part in path.split("/"))
        and (not path.startswith(_LUNR) or path.removeprefix(_LUNR) in languages)
    )


def _language_files(folder: Path) -> set[str]:
    """The files that Material's search loads for this site's languages."""
    index = folder / SEARCH_INDEX
    languages = json.loads(index.read_bytes())["config"]["lang"] if index.is_file() else []
    names = [language for language in languages if language != "en"]
    if not names:
        return set()
    splitters = {_WORD_SPLITTERS[name] for name in names if name in _WORD_SPLITTERS}
    return splitters | {f"min/lunr.{name}.min.js" for name in (*names, "multi", "stemmer.support")}
