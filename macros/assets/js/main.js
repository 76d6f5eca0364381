// Brings each page's calculators to life. They all share one Python.
import { Calculator } from "./calculator.js";
import { Engine } from "./engine.js";

const folder = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
const engine = new Engine(folder, BUILD.manifest);

for (const form of document.querySelectorAll("form[data-calculator]")) {
  new Calculator(/** @type {HTMLFormElement} */ (form), engine);
}
