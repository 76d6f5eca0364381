// Compiles sources.zip to bytecode.zip with the Pyodide in the current folder.
// Usage: node compile.mjs OPTIMIZE_LEVEL
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const COMPILE = `
import importlib.util, marshal, zipfile

with zipfile.ZipFile("/sources.zip") as sources, zipfile.ZipFile("/bytecode.zip", "w") as bytecode:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=${Number(process.argv[2])})
        bytecode.writestr(name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
`;

// Without a global require, Pyodide insists on the npm package "ws", which compiling does not need.
globalThis.require = createRequire(import.meta.url);

try {
  const { loadPyodide } = await import("./pyodide.mjs");
  const pyodide = await loadPyodide({
    indexURL: process.cwd(),
    lockFileContents: readFileSync("lock.json", "utf8"),
    packageBaseUrl: process.cwd(),
    env: { PYTHONHASHSEED: "0" },
  });
  pyodide.FS.writeFile("/sources.zip", readFileSync("sources.zip"));
  pyodide.runPython(COMPILE);
  writeFileSync("bytecode.zip", pyodide.FS.readFile("/bytecode.zip"));
} catch (error) {
  // Left uncaught, Node would print the megabyte-long line of Pyodide that threw.
  console.error(error.message);
  process.exit(1);
}
