"""The cookbook's pages, and a game of recipes on someone else's site."""

import re
from html import unescape

import pytest

from rules_py.compiler import check_games, load_games
from tests.sites import TINY_GAME, build, write_files


def file_shown(page):
    html = re.search(r'<pre class="ro-recipe".*?</pre>', page.read_text(encoding="utf-8"), re.S)[0]
    return unescape(re.sub(r"<.*?>", "", html))


@pytest.mark.parametrize("name", load_games()["cookbook"].actions)
def test_a_recipe_copied_from_its_page_works_in_an_empty_game(site, tmp_path, name):
    recipe = file_shown(site / "cookbook" / f"{name}.html")
    write_files(tmp_path, {"mine/ruleset.yaml": "format: 3\ntitle: Mine", f"mine/{name}.yaml": recipe})
    assert check_games(tmp_path)["mine"].actions[name].examples
    assert len(recipe.splitlines()) <= 42


def test_the_cookbook_is_filed_under_the_manual(site):
    assert "cookbook/" not in (site / "index.html").read_text(encoding="utf-8")
    assert "cookbook/push.html" in (site / "cookbook" / "index.html").read_text(encoding="utf-8")
    assert "cookbook/index.html" in (site / "guide" / "offline.html").read_text(encoding="utf-8")
    assert {page.stem for page in (site / "cookbook").iterdir()} == {
        "index",
        *load_games()["cookbook"].actions,
    }


def test_a_site_that_names_no_games_gets_no_cookbook(tmp_path):
    config = "site_name: Plain\ntheme: {name: material, font: false}\nplugins: [rules]"
    site = build(write_files(tmp_path, {"mkdocs.yml": config, "docs/index.md": "# Plain"}), tmp_path / "site")
    assert (site / "classic").is_dir() and not (site / "cookbook").exists()


def test_any_game_can_be_recipes(tmp_path):
    write_files(tmp_path, TINY_GAME)
    with (tmp_path / "rules" / "tiny" / "ruleset.yaml").open("a", encoding="utf-8") as file:
        file.write("recipes: true\n")
    shown = file_shown(build(tmp_path, tmp_path / "site") / "tiny" / "leap.html")
    assert shown.strip() == (tmp_path / "rules" / "tiny" / "leap.yaml").read_text(encoding="utf-8").strip()
