"""The built-in games as each release had them, for the house rules that were written then."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from ..drafts import Draft, read_draft
from ..faults import Faults
from ..game import Game
from ..inheritance.extending import extend

#: The last release to write each old format. Its `rulesets` folder is the zip of that name beside this file.
RELEASES = {1: "0.1.0", 2: "0.2.0"}
_HERE = Path(__file__).resolve().parent


def built_in_id(game: Game) -> str:
    """Empty for a game of the user's. A built-in game may go by another id where house rules have its own."""
    folder = game.draft.head.place.path.parent.resolve()
    return folder.name if folder.parent == _HERE.parents[1] / "rulesets" else ""


@cache
def released(release: str, name: str) -> Draft | None:
    """A game in that release's format, merged over its base. None if the release didn't have it."""
    path = _HERE / f"{release}.zip"
    with ZipFile(path) as archive:
        files = [each for each in archive.namelist() if each.startswith(f"{name}/")]
        texts = {path / each: archive.read(each).decode() for each in files}
    if not texts:
        return None
    draft = read_draft(texts, Faults())
    base = draft.head["extends"].text and released(release, draft.head["extends"].text)
    return whole(base, draft, Faults()) if base else draft


def whole(base: Draft, house: Draft, faults: Faults) -> Draft:
    """The two merged, as one game that owns the files of both."""
    return replace(extend(base, house, faults), files=base.files | house.files)


def was_free(name: str, game: Game) -> bool:
    """Whether an old game has an id that no built-in game had when it was written."""
    return game.old is not None and released(RELEASES[game.old.format], name) is None
