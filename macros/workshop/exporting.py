"""A draft as a zip: a site to publish, or a copy to play from disk."""

import io
import json
import zipfile
from collections.abc import Mapping
from urllib.parse import quote

from rules_py.cache import digest
from rules_py.compiler.files.starter import starter_files
from rules_py.errors import RulesError

from ..pages.game import WORKSHOP
from ..pages.game_data import data_script
from ..pages.templating import render
from .drafts import Draft
from .playing import added_pages, items
from .published import lineage


def site_zip(draft: Draft, wheel: tuple[str, bytes] | None) -> tuple[str, bytes]:
    """Its name and its bytes. With the `wheel` of this package in it, it builds anywhere as it is."""
    name, title = draft.site.free_name(draft.title)
    made = starter_files(name, title, None, "")
    files = {path: text.encode() for path, text in made.items() if not path.startswith("rules/")}
    if wheel:
        files[wheel[0]] = wheel[1]
        about = "# The Rules & Odds package, which brings MkDocs and Material with it."
        files["requirements.txt"] = f"{about}\n./{wheel[0]}\n".encode()
    return f"{name}.zip", _zipped(name, files | _rule_files(draft, name))


def _rule_files(draft: Draft, name: str) -> dict[str, bytes]:
    """With those of the site's own games that it extends."""
    files = {f"rules/{name}/{each}": text.encode() for each, text in draft.files.items()}
    for source, is_built_in in list(lineage(draft.library, draft.id))[1:]:
        for each, text in () if is_built_in else source.texts:
            files[f"rules/{source.name}/{each}"] = (text or "").encode()
    return files


def play_zip(draft: Draft, offline_zip: bytes, script: str) -> tuple[str, bytes]:
    """The site's offline copy, with the draft's pages made and in play. `script` is the site's main one."""
    with zipfile.ZipFile(io.BytesIO(offline_zip)) as archive:
        files = {f"site/{each.partition('/')[2]}": archive.read(each) for each in archive.namelist()}
    if f"site/{script}" not in files:
        raise RulesError("The site has a newer version. Update to it, and export again.")
    paths = {}
    for at, (item, value) in enumerate(items(draft)):
        paths[item] = f"assets/rules/played/{at}.js"
        files[f"site/{paths[item]}"] = data_script([value])
    name, added = draft.site.free_name(draft.title)[0], added_pages(draft)
    played = {"game": draft.id, "title": draft.title, "name": draft.name, "files": draft.files}
    played |= {"added": added, "paths": paths, "stamp": digest(draft.texts)}
    files[f"site/{script}"] = f"window.copyPlays = {json.dumps(played)};\n".encode() + files[f"site/{script}"]
    game = quote(draft.id)
    start = f"{WORKSHOP}/play.html?house-page={game}/index" if "index" in added else f"{game}/index.html"
    files["Play.html"] = render("workshop/door.html", title=draft.title, start=f"site/{start}").encode()
    return f"{name}-to-play.zip", _zipped(f"{name}-to-play", files | _rule_files(draft, name))


def _zipped(folder: str, files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path, data in files.items():
            archive.writestr(f"{folder}/{path}", data)
    return buffer.getvalue()
