"""The engine in Chromium, running real Pyodide on a stand-in package."""

import sys
from pathlib import Path

import pytest
from rules_macros.runtime import bytecode, selection

from tests.browser.support import serve
from tests.runtime.bare_site import stand_in_runtime, write_site

ADD = "ask({ do: 'add', terms: ['1/3', '1/6'] })"
FAILURE = f"{ADD}.then(() => 'answered', (error) => error.message)"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return write_site(tmp_path_factory.mktemp("site"), stand_in_runtime())


@pytest.fixture(scope="module")
def running(browser, site):
    """One booted page for the tests that do not need their own, since booting is the slow part."""
    errors = []
    with serve(site) as host, browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(host.url)
        page.evaluate(ADD)
        yield page
    assert not errors


def run(page, code):
    return page.evaluate("(code) => ask({ do: 'run', code })", code)[0]


def describe(page):
    return page.evaluate("ask({ do: 'describe' })")[0]


def test_the_rules_are_loaded_once_into_real_pyodide(running):
    facts = describe(running)
    assert (facts["platform"], facts["rules"]) == ("emscripten", [{"name": "Épée ⚔"}])


def test_replies_arrive_in_order(running):
    assert running.evaluate("ask({ do: 'count', name: 'a', to: 3 })") == [["a", 0], ["a", 1], ["a", 2]]


def test_a_newer_ask_abandons_the_older(running):
    older, newer = running.evaluate("""async () => {
        const older = [];
        let newer;
        await engine.ask("main", { do: "count", name: "older" }, (reply) => {
            older.push(reply);
            newer ??= ask({ do: "count", name: "newer", to: 1 });
        });
        return [older, await newer];
    }""")
    assert (older, newer) == ([["older", 0]], [["newer", 0]])
    assert "older" in describe(running)["closed"]


def test_cancel_ends_an_ask_quietly(running):
    running.evaluate("""() => {
        window.heard = 0;
        return engine.ask("side", { do: "count", name: "cancelled" }, () => {
            heard++;
            engine.cancel("side");
        });
    }""")
    assert "cancelled" in describe(running)["closed"]
    assert running.evaluate("heard") == 1


def test_channels_take_turns(running):
    order = running.evaluate("""async () => {
        const order = [];
        const note = ([name]) => order.push(name);
        engine.ask("endless", { do: "count", name: "e" }, note);
        await engine.ask("short", { do: "count", name: "s", to: 4 }, note);
        engine.cancel("endless");
        return order.join("");
    }""")
    assert order.strip("e") == "seseses"


def test_a_python_error_rejects_only_that_ask(running):
    message = running.evaluate("ask({ do: 'add', terms: ['1/0'] }).catch((error) => error.message)")
    assert message == "The calculator could not work this out (ZeroDivisionError: Fraction(1, 0))."
    assert running.evaluate("engine.started")


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("import json; json.loads('{')", "JSONDecodeError: Expecting"),
        ("import math; math.sqr", "AttributeError: module 'math' has no attribute 'sqr'"),
        ("def f(): f()\nf()", "RecursionError"),
        ("raise ValueError('x' * 9999 + '\\nmore')", "ValueError: xxx"),
    ],
)
def test_python_errors_are_short_and_name_the_cause(running, code, reason):
    message = running.evaluate("(code) => ask({ do: 'run', code }).catch((error) => error.message)", code)
    assert reason in message
    assert len(message) < 220


def test_an_error_in_the_listener_rejects_the_ask(running):
    script = "engine.ask('main', { do: 'count', name: 'x' }, () => { throw 'oops'; }).catch((error) => error)"
    assert running.evaluate(script) == "oops"


def test_memory_stays_flat(running):
    churn = """async (rounds) => {
        for (let round = 0; round < rounds; round++) {
            await ask({ do: "add", terms: [round] });
            await engine.ask("main", { do: "count", name: "x" }, () => engine.cancel("main"));
        }
        return (await ask({ do: "live_objects" }))[0];
    }"""
    before = running.evaluate(churn, 10)
    assert running.evaluate(churn, 500) - before < 100
    assert run(running, "import gc; reply = gc.isenabled()") is True


def test_every_shipped_standard_module_imports(running):
    names = sorted(name.removesuffix(".*") for name in selection.STDLIB_MODULES)
    assert run(running, f"reply = len([__import__(name) for name in {names}])") == len(names)


@pytest.mark.parametrize(
    "expression",
    [
        "ast.unparse(ast.parse('a+b*2'))",
        "ast.literal_eval('(1, -2)')",
        "dataclasses.replace(dataclasses.make_dataclass('P', [('x', int)], frozen=True, slots=True)(1), x=2)",
        "typing.get_type_hints(dataclasses.make_dataclass('P', [('x', 'list[int]')]))",
        "collections.Counter('abca').most_common(1)",
        "functools.singledispatch(str)(1)",
        "difflib.get_close_matches('grapel', ['grapple', 'dash'])",
        "fractions.Fraction('0.125'), int(fractions.Fraction(7, 2))",
        "html.escape('<é>'), html.unescape('&hellip;')",
        "re.sub(r'(?i)\\N{MINUS SIGN}', '-', '−3'), unicodedata.normalize('NFKC', '５')",
        "string.Template('$a').substitute(a=1)",
        "urllib.parse.parse_qs(urllib.parse.urlencode({'a': '5+1d4 é'}))",
        "'é'.encode('ascii', 'replace'), 'é'.encode('latin-1'), 'é'.encode('unicode_escape')",
        "(7**40000 // 7**20000).bit_length(), len(str(10**4000)), int('9' * 4000) % 7",
    ],
)
def test_the_trimmed_library_agrees_with_this_python(running, expression):
    """The standard library imports some modules only inside a call, where no static check sees them."""
    code = (
        "import ast, collections, dataclasses, difflib, fractions, functools, html, re, string, typing\n"
        f"import unicodedata, urllib.parse\nreply = repr(({expression}))"
    )
    here = {}
    exec(code, here)
    assert run(running, code) == here["reply"]


def test_stop_ends_a_runaway_and_the_next_ask_needs_no_network(page, site):
    with serve(site) as host:
        page.goto(host.url)
        assert page.evaluate("() => { engine.start(); engine.start(); return engine.started; }") is False
        outcome = page.evaluate("""engine.ask("main", { do: "spin" }, () => engine.stop())
            .catch((error) => [error instanceof Error, error.stopped, engine.started])""")
        assert outcome == [True, True, False]
        assert len(host.paths) == len(set(host.paths))
    assert page.evaluate(ADD) == ["1/2"]
    assert page.evaluate("engine.started")


def test_asks_and_stops_during_the_boot(page, site):
    with serve(site) as host:
        page.goto(host.url)
        outcomes = page.evaluate("""() => {
            const stopped = ask({ do: "spin" }).catch((error) => error.stopped);
            engine.stop();
            return Promise.all([stopped, ask({ do: "spin" }), ask({ do: "add", terms: [1, 2] })]);
        }""")
    assert outcomes == [True, [], ["3"]]


def test_a_wrecked_interpreter_is_replaced(page, site):
    with serve(site) as host:
        page.goto(host.url)
        crash = "ask({ do: 'run', code: 'import os; os.abort()' }).catch((error) => error.message)"
        assert page.evaluate(crash) == "The calculator stopped unexpectedly."
        assert page.evaluate(ADD) == ["1/2"]


def test_a_dumb_host(page, site):
    faults = {"*/wasm.*": "labelled-gzip", "*/loader.*": "labelled-gzip", "*/stdlib.*": "gzipped"}
    with serve(site, "/my games/é/", mime_type="text/plain", faults=faults) as host:
        page.goto(host.url)
        assert page.evaluate(ADD) == ["1/2"]
    assert [path for path in host.paths if path.endswith(".js")] == ["page.js"]


@pytest.mark.parametrize(
    ("part", "fault", "words"),
    [
        ("wasm", "missing", "is missing (wasm."),
        ("wasm", "cut", "damaged (wasm."),
        ("wasm", "dropped", "damaged (wasm."),
        ("wasm", "corrupt", "damaged (wasm."),
        ("wasm", "html", "damaged (wasm."),
        ("loader", "html", "damaged (loader."),
        ("glue", "cut", "damaged (glue."),
        ("loader", "refused", "error 503"),
        ("stdlib", "cut", "damaged (stdlib."),
        ("package", "html", "damaged (package."),
        ("rules", "corrupt", "damaged (rules."),
    ],
)
def test_a_bad_file_gives_a_clear_message(page, site, part, fault, words):
    with serve(site, faults={f"*/{part}.*": fault}) as host:
        page.goto(host.url)
        assert words in page.evaluate(FAILURE)
        assert not page.evaluate("engine.started")


def test_a_retry_gets_past_a_bad_file_in_the_browser_cache(page, site):
    with serve(site, faults={"*/wasm.*": "html"}, headers={"Cache-Control": "max-age=9999"}) as host:
        page.goto(host.url)
        assert "damaged" in page.evaluate(FAILURE)
        host.faults = {}
        assert page.evaluate(ADD) == ["1/2"]


def test_a_stalled_download_gives_up(page, site):
    with serve(site, faults={"*/wasm.*": "stalled"}) as host:
        page.goto(host.url)
        page.evaluate("() => { engine = makeEngine({ patience: 300 }); }")
        assert "stalled" in page.evaluate(FAILURE)


def test_no_connection(page, site):
    with serve(site) as host:
        page.goto(host.url)
    assert "Check your connection" in page.evaluate(FAILURE)


def test_no_webassembly(page, site):
    page.add_init_script("delete window.WebAssembly")
    with serve(site) as host:
        page.goto(host.url)
        assert "needs WebAssembly" in page.evaluate(FAILURE)


def test_rules_that_python_cannot_load(page, tmp_path):
    with serve(write_site(tmp_path, stand_in_runtime("not JSON", local_file_support=False))) as host:
        page.goto(host.url)
        assert page.evaluate(FAILURE) == "The calculator could not start."


def test_local_files_with_a_shim_in_place_of_worker(page, tmp_path):
    site = write_site(tmp_path / "my games é", stand_in_runtime())
    wasm = next(site.glob("assets/rules/wasm.*.js"))
    page.goto((site / "index.html").as_uri())
    page.evaluate("() => { window.Worker = class {}; }")
    hidden = wasm.rename(tmp_path / "hidden")
    assert f"is missing ({wasm.name})" in page.evaluate(FAILURE)
    hidden.rename(wasm)
    assert page.evaluate(ADD) == ["1/2"]


def test_a_cut_off_local_file(page, page_errors, tmp_path):
    site = write_site(tmp_path, stand_in_runtime())
    stdlib = next(site.glob("assets/rules/stdlib.*.js"))
    stdlib.write_bytes(stdlib.read_bytes()[:1000])
    page.goto((site / "index.html").as_uri())
    assert f"damaged ({stdlib.name})" in page.evaluate(FAILURE)
    assert len(page_errors) == 1  # The browser reports half a script as a syntax error.
    page_errors.clear()


@pytest.mark.parametrize(
    ("compilers", "name", "suffix"),
    [
        pytest.param((), "none", ".py", id="sources"),
        pytest.param(
            (bytecode.NODE,),
            "node",
            ".pyc",
            id="node",
            marks=pytest.mark.skipif(not bytecode.NODE.available(), reason="needs Node"),
        ),
        pytest.param(
            bytecode.COMPILERS,
            "pyodide-build",
            ".pyc",
            id="pyodide-build",
            marks=pytest.mark.skipif(sys.version_info[:2] != (3, 14), reason="needs Python 3.14"),
        ),
    ],
)
def test_each_way_of_compiling_boots(page, tmp_path, monkeypatch, compilers, name, suffix):
    monkeypatch.setattr(bytecode, "COMPILERS", compilers)
    runtime = stand_in_runtime(local_file_support=False)
    assert runtime.compiler == name
    with serve(write_site(tmp_path, runtime)) as host:
        page.goto(host.url)
        assert page.evaluate(ADD) == ["1/2"]
        assert Path(describe(page)["file"]).suffix == suffix
