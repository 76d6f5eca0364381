// Everything that the table adds to a page with a calculator.
import { find } from "../dom.js";
import { applyAdvised } from "./advised.js";
import { Dialogs } from "./dialogs/dialogs.js";
import { showResult } from "./dialogs/result.js";
import { closeScreen } from "./dialogs/screen.js";
import { EncounterPage } from "./encounter/page.js";
import { Lines } from "./lines.js";
import { Rival } from "./rival.js";
import { Seats, SURROUNDINGS } from "./seats.js";
import { Settling } from "./settling.js";
import { Strip } from "./strip.js";
import { Table } from "./table.js";
import { undoButtons } from "./undo.js";
import { pickWay } from "./ways.js";

/** @import { Fields } from "../calculator/fields.js" */
/** @import { Engine } from "../runtime/engine.js" */

export class TablePage {
  seats;
  lines;
  #form;
  #foot;
  #isStarting = false;
  #fields;
  #dialogs;
  #rival;
  #encounter;
  #settling;
  /** @type {{ draw: () => void }[]} */
  #parts;
  /** Only some calculators look past the two creatures in their form. */
  #wantsEveryone;

  /**
   * @param {HTMLFormElement} form
   * @param {Fields} fields
   * @param {Engine} engine
   * @param {() => void} onChange Called when the table or the fields may have changed.
   */
  constructor(form, fields, engine, onChange) {
    const table = Table.of(JSON.parse(find(document, "template[data-table]").dataset.table ?? ""));
    const [near, foot] = [undoButtons(table), undoButtons(table)];
    const rivalPlace = /** @type {HTMLElement | null} */ (form.querySelector("[data-rival]"));
    this.#fields = fields;
    this.seats = new Seats(form, fields, table, onChange);
    this.lines = new Lines(form, this.seats);
    this.#dialogs = new Dialogs(table, engine);
    this.#rival = rivalPlace ? new Rival(rivalPlace, this.seats, this.#dialogs, onChange) : undefined;
    const strip = new Strip(find(form, "[data-strip]"), this.seats, this.#dialogs, near.element);
    this.#parts = [strip, near, foot, ...(this.#rival ? [this.#rival] : [])];
    this.#encounter = form.closest(".ro-encounter") && new EncounterPage(form, fields, this.seats, engine);
    if (this.#encounter) this.#parts.push(this.#encounter);
    this.#wantsEveryone = Boolean(form.querySelector("[data-lines], [data-strip=everyone], [data-who]"));
    this.#settling = new Settling(table, engine);
    this.#form = form;
    this.#foot = foot.element;
    document.querySelector(".ro-jump")?.append(foot.element);
    form.addEventListener("change", ({ target }) => pickWay(table, target));
    form.addEventListener("click", (event) => this.#clicked(/** @type {HTMLElement} */ (event.target)));
  }

  release() {
    this.seats.release();
    this.#settling.release();
    this.#encounter?.release();
    closeScreen();
  }

  draw() {
    const { table, isVisiting } = this.seats;
    // The way to the table is at the form's end, and the first creature changes its top.
    if (table.isInUse && this.#isStarting) this.#form.scrollIntoView();
    this.#isStarting &&= !table.isInUse;
    if (table.isInUse) this.#dialogs.prepare();
    this.#form.toggleAttribute("data-seated", table.isInUse && !isVisiting);
    this.#foot.hidden = !table.offersUndo;
    for (const part of this.#parts) part.draw();
    this.lines.link();
  }

  extras() {
    const { table } = this.seats;
    const looksAround =
      (table.hasSurroundings && this.#fields.defaults.has(SURROUNDINGS)) ||
      (table.isInUse && table.inSeat("you").abilities);
    const around =
      this.#wantsEveryone || looksAround ? { ...this.seats.extras(), ...this.#rival?.extras() } : {};
    const run = this.#form.querySelector("[data-slot=advice]") ? table.store.table.run : undefined;
    return { ...around, run, not_counted: this.seats.leftOut };
  }

  /** @param {HTMLElement} target */
  #clicked(target) {
    const { result, title = "", part, ends, pin } = target.dataset;
    const row = /** @type {HTMLElement | null} */ (target.closest("[data-line]"));
    if (target.dataset.do === "table") {
      this.#isStarting = true;
      this.#dialogs.manage();
    } else if (result && target.closest("[data-advised]")) {
      applyAdvised(target, this.#dialogs, this.seats, this.#fields);
    } else if (result) {
      const pairs = row && !part ? this.lines.pairsFor(row, this.#fields.pairs()) : this.#fields.pairs();
      showResult(this.#dialogs, this.seats, { calculator: result, title, pairs }, part ? { move: part } : {});
    } else if (pin) {
      this.seats.pin(JSON.parse(pin));
    } else if (ends) {
      const { table } = this.seats;
      this.seats.endRoll();
      table.change("Next round", table.stepsFor(JSON.parse(ends)).steps);
    }
  }
}
