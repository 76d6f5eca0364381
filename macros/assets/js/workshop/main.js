// The workshop's script. Only the workshop, and a game's pages under house rules, load it.
import { openWorkshop } from "./page.js";
import { playedPage } from "./played.js";

/**
 * @typedef {object} Lent What the site's main script has, and there must be only one of.
 * @property {import("../runtime/engine.js").Engine} engine
 * @property {import("../runtime/parts.js").Manifest} manifest
 * @property {typeof import("../calculator/calculator.js").Calculator} Calculator
 * @property {typeof import("../table/table.js").Table} Table
 * @property {typeof import("../table/kept/encounters.js").keptEncounters} keptEncounters
 * @property {typeof import("../table/bestiary.js").loadScript} loadScript
 * @property {typeof import("../table/bestiary.js").provideScript} provideScript
 * @property {typeof import("../house-rules/entrance.js").routed} routed
 *
 * @typedef {typeof workshop} Workshop
 */

const workshop = { open: openWorkshop, played: playedPage };
document.currentScript?.dispatchEvent(new CustomEvent("data", { detail: [workshop] }));
