"""What the `workshop` option puts on a site."""

import gzip
import subprocess

import pytest
from rules_macros.assets import SOURCES
from rules_macros.runtime.archives import unzip
from rules_macros.site import build_site

from tests.sites import REPOSITORY, TINY_GAME, write_files

ESBUILD = REPOSITORY / "node_modules/.bin/esbuild"


@pytest.mark.slow
def test_only_the_games_that_are_shown_are_published(tmp_path):
    secret = {"rules/secret/ruleset.yaml": "format: 3\ntitle: The twist\n"}
    write_files(tmp_path, TINY_GAME | secret)
    site = build_site(["tiny"], [tmp_path / "rules"], look=False, tell=lambda _: None, workshop=True)
    packed = unzip(gzip.decompress(site.runtime.files[site.runtime.workshop["name"]]))
    games = {name.split("/")[2] for name in packed if name.startswith(("site/games/", "rules_py/rulesets/"))}
    assert games == {"tiny"}
    assert not any(
        str(tmp_path).encode() in data or str(REPOSITORY).encode() in data for data in packed.values()
    )


@pytest.mark.skipif(not ESBUILD.exists(), reason="esbuild is missing: run `npm ci`")
def test_the_editor_is_the_pinned_one(tmp_path):
    command = ["npm", "run", "--silent", "vendor", "--", f"--outfile={tmp_path / 'made.js'}"]
    subprocess.run(command, cwd=REPOSITORY, check=True)
    assert (tmp_path / "made.js").read_bytes() == (SOURCES / "vendor/codemirror.js").read_bytes()
