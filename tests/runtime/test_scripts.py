import shutil
import subprocess

import pytest
from rules_macros.scripts import BundleError, bundle


def bundled(folder, **modules):
    for name, source in modules.items():
        (folder / f"{name}.js").write_text(source, encoding="utf-8")
    return bundle(folder / "main.js")


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node to run the script")
def test_modules_run_once_in_order_and_in_their_own_scope(tmp_path):
    script = bundled(
        tmp_path,
        base='const own = 1; console.log("base");\nexport const one = own;\nexport class Box {}',
        left='import { one } from "./base.js";\nconst own = 10;\nexport const left = () => own + one;',
        main="""
            import {
              Box,
              one,
            } from "./base.js";
            import { left } from "./left.js";
            const own = 100;
            export async function unused() {}
            console.log(own + left() + one, Box.name, typeof globalThis.one);
        """,
    )
    output = subprocess.run(["node"], input=script, capture_output=True, text=True, check=True).stdout
    assert output.splitlines() == ["base", "112 Box undefined"]


@pytest.mark.parametrize(
    "source",
    [
        '/** @import { A } from "./a.js" */',
        '/** @type {import("./a.js").A} */',
        "// export default 1",
        "const text = `\nexport default 1\n`;",
        "const text = 'import a', other = \"export b\";",
        'const quote = /["`]/; const text = `import a`;',
        "const module = import(address);",
        "file.export({ import: 1 });",
    ],
)
def test_what_only_looks_like_a_statement_is_kept(tmp_path, source):
    assert source in bundled(tmp_path, main=source)


@pytest.mark.parametrize(
    "statement",
    [
        'import a from "./a.js";',
        'import * as a from "./a.js";',
        'import { a as b } from "./a.js";',
        'import "./a.js";',
        'import { a } from "a";',
        'const a = import("./a.js");',
        "const here = import.meta.url;",
        "export default 1;",
        "export { a };",
        'export * from "./a.js";',
        "export let a = 1;",
        "export const { a } = b;",
    ],
)
def test_other_forms_are_refused_with_their_place(tmp_path, statement):
    with pytest.raises(BundleError, match=r"main\.js, line 2: cannot bundle"):
        bundled(tmp_path, a="export const a = 1;", main=f"\n{statement}")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('import { b } from "./a.js";', "a.js does not export b"),
        ('import { a } from "./gone.js";', "there is no file ./gone.js"),
        ('import { a } from "./loop.js";', "main.js -> loop.js -> main.js"),
    ],
)
def test_broken_links_are_refused(tmp_path, source, message):
    with pytest.raises(BundleError, match=message):
        bundled(tmp_path, a="export const a = 1;", loop='import { a } from "./main.js";', main=source)
