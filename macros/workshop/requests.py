"""What the workshop's worker calls. Each request brings its draft along: see js/workshop/builder.js."""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from rules_py.browser import in_batches, replies
from rules_py.compiler.drafts import BESTIARY, PARTS
from rules_py.compiler.game import Game
from rules_py.compiler.ids import RULESET, slug
from rules_py.errors import RulesError
from rules_py.view.house_rules.report import report_updates

from .bonuses import with_bonus
from .common_rules import with_common_rule
from .completion import Completer
from .drafts import Draft, check_file_name, file_of, read_draft
from .editing import with_value
from .exporting import play_zip, site_zip
from .opening import from_folder, from_zip
from .playing import items
from .published import Published, read_published
from .showing import contents, listed, originals, shown
from .starts import new_action, starting_files

Request = dict[str, Any]
Replies = Iterator[dict[str, Any]]

_site: Published
#: The draft that is on show, as it last compiled. While a line is half typed, completion draws on this.
_last_sound: Game | None = None


def load(folder: Path) -> None:
    global _site
    _site = read_published(folder)


def respond(request_json: str) -> Iterator[str]:
    request = json.loads(request_json)
    try:
        if "calculator" in request:
            yield from replies(_draft(request).library, request)
        elif request["do"] == "report":
            yield from _report(request)
        else:
            yield from map(json.dumps, _DEEDS[request["do"]](request))
    except RulesError as error:
        yield json.dumps({"refusal": str(error)})


def _draft(request: Request) -> Draft:
    return read_draft(_site, request["draft"]["name"], request["draft"]["files"])


def _report(request: Request) -> Iterator[str]:
    draft = _draft(request)
    ruleset = draft.game.ruleset
    base = draft.library[ruleset.extends]
    return in_batches(report_updates(ruleset, base, request["rule"], request["given"], request))  # type: ignore[arg-type]


def _start(request: Request) -> Replies:
    yield {
        "files": starting_files(_site, request["game"], request["pick"] or request["rule"]),
    }


def _open(request: Request) -> Replies:
    files = {path: b64decode(data) for path, data in request["files"].items()}
    name, texts = from_zip(*files.popitem()) if request["zipped"] else from_folder(files)
    yield {"name": name, "files": dict(read_draft(_site, name, texts).texts)}


def _show(request: Request) -> Replies:
    global _last_sound
    draft = _draft(request)
    if not draft.compiled.faults:
        _last_sound = draft.compiled.game
    return shown(draft, request["rule"])


def _contents(request: Request) -> Replies:
    yield {"lines": contents(_draft(request))}


def _set(request: Request) -> Replies:
    files, file = request["draft"]["files"], request["file"]
    yield {"files": {file: with_value(files, file, request["route"], request["value"])}}


def _add_bonus(request: Request) -> Replies:
    entered = [request[key] for key in ("amount", "when", "label")]
    yield {"files": with_bonus(_draft(request), request["rule"], int(request["target"]), *entered)}


def _common_rule(request: Request) -> Replies:
    yield {"files": with_common_rule(_draft(request), request["name"], is_wanted=request["isWanted"])}


def _add_rule(request: Request) -> Replies:
    title = re.sub(r"(?i)\.ya?ml$", "", request["typed"].strip())
    file = file_of(request["draft"]["files"], slug(title))
    check_file_name(file)
    is_there = slug(title) in (
        *PARTS,
        RULESET,
        Path(BESTIARY).stem,
        *(_last_sound.nodes if _last_sound else ()),
    )
    yield {"file": file, "rule": slug(title), "text": "" if is_there else new_action(title)}


def _complete(request: Request) -> Replies:
    completer = Completer(_last_sound, slug(Path(request["file"]).stem), _site.key_help)
    length, is_key, words = completer.at(request["before"])
    yield {"length": length, "isKey": is_key, "words": list(words.items())}


def _original(request: Request) -> Replies:
    yield {"text": originals(_draft(request), request["file"])}


def _build(request: Request) -> Replies:
    for item, value in items(_draft(request), request["first"], request["done"]):
        yield {"item": item, "value": value}


def _export(request: Request) -> Replies:
    draft = _draft(request)
    if "offline_zip" in request:
        name, data = play_zip(draft, b64decode(request["offline_zip"]), request["script"])
    elif faults := draft.library.check([draft.id]):  # as the site's build will
        yield {"faults": listed(draft, faults)}
        return
    else:
        wheel = request.get("wheel")
        name, data = site_zip(draft, (wheel["name"], b64decode(wheel["data"])) if wheel else None)
    yield {"name": name, "data": b64encode(data).decode()}


_DEEDS: dict[str, Callable[[Request], Replies]] = {
    "start": _start,
    "open": _open,
    "show": _show,
    "contents": _contents,
    "set": _set,
    "add-bonus": _add_bonus,
    "common-rule": _common_rule,
    "add-rule": _add_rule,
    "complete": _complete,
    "original": _original,
    "build": _build,
    "export": _export,
}
