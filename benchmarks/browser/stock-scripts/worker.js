// Starts Pyodide as its manual does, with every download begun at once.
import { loadPyodide } from "./pyodide.mjs";

const started = Promise.all([
  loadPyodide(),
  fetch("rules_py.zip").then((response) => response.arrayBuffer()),
  fetch("rules.json").then((response) => response.text()),
]);

self.onmessage = async ({ data }) => {
  const [pyodide, sources, rules] = await started;
  pyodide.unpackArchive(sources, "zip");
  const browser = pyodide.pyimport("rules_py.browser");
  browser.load(rules);
  self.postMessage(browser.respond(data).next().value);
};
