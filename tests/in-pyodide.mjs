// Runs main.py in the Pyodide of the current folder, among the files in here/.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

// Without a global require, Pyodide insists on the npm package "ws".
globalThis.require = createRequire(import.meta.url);

try {
  const { loadPyodide } = await import("./pyodide.mjs");
  const pyodide = await loadPyodide({
    indexURL: process.cwd(),
    lockFileContents: readFileSync("lock.json", "utf8"),
    packageBaseUrl: process.cwd(),
  });
  pyodide.FS.mkdir("/here");
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: "here" }, "/here");
  pyodide.FS.chdir("/here");
  pyodide.runPython(readFileSync("main.py", "utf8"));
} catch (error) {
  // Left uncaught, Node would print the megabyte-long line of Pyodide that threw.
  console.error(error.message);
  process.exit(1);
}
