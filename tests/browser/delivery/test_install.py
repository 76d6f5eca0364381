"""The package as a GM gets it: the last commit, installed far from the checkout."""

import os
import shutil
import socket
import subprocess
import sys
import time
import venv
import zipfile
from contextlib import contextmanager, suppress
from fractions import Fraction
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.browser.player import PATIENCE, Calculator
from tests.browser.support import serve
from tests.sites import REPOSITORY

pytestmark = pytest.mark.skipif(
    not (shutil.which("git") and (REPOSITORY / ".git").exists()), reason="It installs from a Git checkout."
)
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]


def run(*command, cwd=None):
    done = subprocess.run(
        command, cwd=cwd, env=ENVIRONMENT, capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def service_workers():
    return "allow"


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    run("git", "clone", "--quiet", REPOSITORY, folder)
    return folder


@pytest.fixture(scope="module")
def wheel(clone, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, clone)
    (built,) = folder.glob("*.whl")
    return built


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """A fresh environment's folder of programs. It gets only the dependencies that the package declares."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder)
    return folder / ("Scripts" if os.name == "nt" else "bin")


@pytest.fixture(scope="module", params=["wheel", "git"])
def project(request, clone, programs, tmp_path_factory):
    """A site made by a fresh install. The two installs share only the dependencies, which are slow."""
    commit = run("git", "rev-parse", "HEAD", cwd=clone).strip()
    from_git = request.param == "git"
    source = f"git+{clone.as_uri()}@{commit}" if from_git else request.getfixturevalue("wheel").as_uri()
    pip = [*PIP, "--python", programs.parent]
    run(*pip, "install", "--no-compile", "--constraint", clone / "requirements.txt", source)
    folder = tmp_path_factory.mktemp("gm")
    where = "import rules_py, rules_macros; print(rules_py.__file__); print(rules_macros.__file__)"
    found = run(programs / "python", "-c", where, cwd=folder).splitlines()
    assert [path.startswith(str(programs.parent)) for path in found] == [True, True]
    run(programs / "rules-py", "new", "mygame", cwd=folder)
    required = (folder / "mygame" / "requirements.txt").read_text(encoding="utf-8")
    assert required.splitlines()[-1] == f"rules-and-odds @ {source}"
    yield folder / "mygame"
    run(*pip, "uninstall", "--yes", "rules-and-odds")


@contextmanager
def mkdocs_serve(programs, project):
    with socket.socket() as spare:
        spare.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    command = [programs / "mkdocs", "serve", "--dev-addr", address]
    with subprocess.Popen(command, cwd=project, env=ENVIRONMENT) as server:
        try:
            wait_for(server, f"http://{address}/", "Mygame")
            yield server, f"http://{address}/"
        finally:
            server.terminate()


def wait_for(server, url, text):
    deadline = time.monotonic() + 300
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), urlopen(url, timeout=60) as response:
            if text in response.read().decode():
                return
        time.sleep(0.2)
    pytest.fail(f"{url} never showed “{text}”.")


def test_the_wheel_has_both_packages_whole_and_nothing_else(clone, wheel):
    tracked = run("git", "ls-files", "-z", "rules_py", "macros", cwd=clone).split("\0")[:-1]
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == {f"rules_{name}" if name.startswith("macros/") else name for name in tracked}


def test_a_new_site_is_whole_and_sound(programs, project):
    assert run(programs / "rules-py", "check", cwd=project).startswith("mygame: no faults")
    assert (project / ".gitignore").is_file() and (project / ".github/workflows/pages.yml").is_file()


def test_served_it_answers_and_follows_an_edit(programs, project, page):
    with mkdocs_serve(programs, project) as (server, url):
        climb = Calculator.open(page, f"{url}mygame/climb.html")
        assert climb.enter("you.athletics", "7").wait().chances()["up"] == Fraction(16, 20)
        page.goto("about:blank")
        rules = project / "rules" / "mygame" / "ruleset.yaml"
        rules.write_bytes(rules.read_bytes().replace(b"rope_bonus: 5", b"rope_bonus: 2"))
        wait_for(server, f"{url}mygame/climb.html", "A rope gives you +2")
        climb = Calculator.open(page, f"{url}mygame/climb.html?you.athletics=0&rope=true")
        assert climb.chances()["up"] == Fraction(11, 20)


def test_built_it_answers_offline(programs, project, page):
    run(programs / "mkdocs", "build", "--strict", cwd=project)
    with serve(project / "site", "/mygame/") as host:
        page.goto(host.url)
        expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=PATIENCE)
    strike = Calculator.open(page, f"{host.url}mygame/strike.html?you.attack=4&foe.ac=15&foe.prone=true")
    assert strike.chances()["hit"] == Fraction(3, 4)
