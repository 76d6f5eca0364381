// Prints the timings as JSON, from the Pyodide and the sources in the current folder.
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
  pyodide.unpackArchive(new Uint8Array(readFileSync("sources.zip")), "zip");
  const catalog = pyodide.pyimport("rules_py.catalog").load_catalog(readFileSync("rules.json", "utf8"));
  const timings = pyodide.pyimport("benchmarks.odds.timing").timings(catalog);
  console.log(JSON.stringify(Array.from(timings, (pair) => pair.toJs())));
} catch (error) {
  // Left uncaught, Node would print the megabyte-long line of Pyodide that threw.
  console.error(error.message);
  process.exit(1);
}
