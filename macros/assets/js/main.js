// Brings each page's calculators to life. They all share one Python, which outlives the page where it can.
import { StatBlock } from "./bestiary/stat-block.js";
import { Calculator } from "./calculator/calculator.js";
import { findAll } from "./dom.js";
import { ignoreSecondTaps } from "./double-tap.js";
import { Entrance } from "./house-rules/entrance.js";
import { ListPage } from "./lists/page.js";
import { startDrawer } from "./navigation/drawer.js";
import { openFoldersByIndex } from "./navigation/links.js";
import { skipSpentSteps } from "./navigation/modal.js";
import { Navigator } from "./navigation/navigator.js";
import { OfflineCopy } from "./offline/copy.js";
import { OfflineNotice } from "./offline/notice.js";
import { startReading } from "./reading/reading.js";
import { RunPage } from "./run/page.js";
import { Engine } from "./runtime/engine.js";
import { standInForSearch } from "./search/button.js";
import { ASSETS, IS_LOCAL, settings } from "./settings.js";
import { OpenSpell } from "./spells/spell.js";
import { loadScript, provideScript } from "./table/bestiary.js";
import { keptEncounters } from "./table/kept/encounters.js";
import { Table } from "./table/table.js";

const POLL_MS = 200;

const { worker, keepAlive } = settings();
// A site that doesn't work offline is built without the files for file://.
if (!worker) for (const part of Object.values(BUILD.manifest.parts)) part.local = undefined;

const engine = new Engine(ASSETS, BUILD.manifest);
const notice = worker ? new OfflineNotice() : undefined;
const outlivesPage = !IS_LOCAL && Boolean(keepAlive && window.document$);
/** @type {Calculator[]} */
let calculators = [];
/** @type {(ListPage | RunPage)[]} */
let pages = [];

const lent = {
  engine,
  manifest: BUILD.manifest,
  Calculator,
  Table,
  keptEncounters,
  loadScript,
  provideScript,
};
const entrance = BUILD.workshop ? new Entrance(lent, bringToLife) : undefined;

function leave() {
  entrance?.leave();
  for (const each of [...calculators, ...pages]) each.release();
  pages = [];
  calculators = [];
}

function enter() {
  leave();
  if (!entrance?.enter()) bringToLife();
}

function bringToLife() {
  for (const form of document.querySelectorAll("form[data-calculator]")) {
    engine.start(); // first, so that it runs while the form is set up
    calculators.push(new Calculator(/** @type {HTMLFormElement} */ (form), engine));
  }
  pages = [
    ...findAll(document, "[data-bestiary]").map((page) => new ListPage(page, engine, StatBlock)),
    ...findAll(document, "[data-spells]").map((page) => new ListPage(page, engine, OpenSpell)),
    ...findAll(document, "[data-run]").map((page) => new RunPage(page, engine)),
  ];
  notice?.draw();
  // From a game's overview, the next page is nearly always a calculator.
  if (outlivesPage && settings().page?.includes("/") && !calculators.length)
    idle().then(() => engine.start());
}

/** @returns {Promise<unknown>} */
function idle() {
  return new Promise((resolve) => {
    if (typeof requestIdleCallback === "function") requestIdleCallback(resolve, { timeout: 2000 });
    else setTimeout(resolve, POLL_MS);
  });
}

async function firstAnswer() {
  await idle();
  do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  while (engine.starting);
}

ignoreSecondTaps();
skipSpentSteps();
standInForSearch();
startReading();
enter();
window.scriptHasStarted?.();
const answered = firstAnswer();
if (IS_LOCAL) openFoldersByIndex();
if (outlivesPage) new Navigator({ leave, enter });
// The rest of someone's own site is left to the browser.
else if (window.document$ && (settings().page || calculators.length)) new Navigator();
startDrawer();
if (worker && notice) new OfflineCopy(worker, notice).keep(answered);
