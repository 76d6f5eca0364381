// The plain fields of a rule. Python writes what they say into the draft's files.
import { replaceKeepingPlace } from "../calculator/slots.js";
import { find, findAll } from "../dom.js";

/** @import { Bench, Shown } from "./bench.js" */

export class Fields {
  /** Settles when all that was entered is in the files. */
  written = Promise.resolve();
  #bench;
  #place;
  #title;
  #html = "";
  #waiting = 0;
  #hasNewBonus = false;
  /** @type {Map<string, { do: string }>} By its place: each entry that a faulty file couldn't take yet. */
  #heldBack = new Map();

  /** @param {Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    this.#place = find(bench.root, "[data-fields]");
    this.#title = /** @type {HTMLInputElement} */ (find(bench.root, "#ro-workshop-title"));
    this.#title.addEventListener("input", () => {
      const title = this.#title.value.trim();
      if (title) this.#write({ do: "set", file: bench.shown?.main, route: ["title"], value: title });
    });
    this.#place.addEventListener("input", ({ target }) =>
      this.#entered(/** @type {HTMLInputElement} */ (target)),
    );
    this.#place.addEventListener("submit", (event) => {
      event.preventDefault();
      const entered = Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (event.target)));
      this.#write({ do: "add-bonus", rule: bench.shown?.rule, ...entered });
    });
    this.#place.addEventListener("click", ({ target }) => {
      const { file, removes, common, added } = /** @type {HTMLElement} */ (target).dataset;
      if (common) this.#write({ do: "common-rule", name: common, isWanted: added === undefined });
      if (removes) this.#write({ do: "set", file, route: JSON.parse(removes), value: null });
    });
  }

  get isWriting() {
    return this.#waiting > 0;
  }

  /** @param {HTMLInputElement} control */
  #entered(control) {
    const { file, route, usual, toldAt } = control.dataset;
    const text = control.value.trim();
    // A field that is emptied goes back to the base game's number, if there is one.
    if (!route || (!text && usual === undefined)) return;
    const value = text && text !== usual ? text : null;
    this.#write({ do: "set", file, route: JSON.parse(route), value });
    const label = control.querySelector(":checked")?.textContent;
    if (toldAt) this.#write({ do: "set", file, route: JSON.parse(toldAt), value: value && label });
  }

  /**
   * One at a time, as each starts from the files that the last one left.
   * @param {{ do: string, [key: string]: unknown }} request
   */
  #write(request) {
    const { builder, draft, root } = this.#bench;
    const place = JSON.stringify([request.file, request.route]);
    this.#waiting++;
    this.#bench.stayOnRule();
    root.dataset.state = "computing";
    this.written = this.written.then(async () => {
      try {
        let before;
        let after;
        // The editor or another tab may have changed them meanwhile.
        do {
          before = draft.files;
          after = await builder.answer({ ...request, draft: draft.texts });
        } while (before !== draft.files);
        this.#heldBack.delete(place);
        this.#hasNewBonus ||= request.do === "add-bonus";
        this.#bench.edit(after.files);
      } catch (error) {
        if (request.do === "set") this.#heldBack.set(place, request);
        this.#bench.refuse(/** @type {Error} */ (error).message);
      }
      this.#waiting--;
    });
  }

  /** @param {Shown} shown */
  draw({ title, fields = "" }) {
    this.#title.disabled = false;
    for (const request of this.#heldBack.values()) this.#write(request);
    if (this.#waiting) return;
    if (document.activeElement !== this.#title) this.#title.value = title;
    if (fields === this.#html) return;
    this.#html = fields;
    const fresh = Object.assign(document.createElement("div"), { innerHTML: fields });
    const controlsOf = (/** @type {HTMLElement} */ place) =>
      /** @type {HTMLInputElement[]} */ (findAll(place, "[data-route]"));
    const layoutOf = (/** @type {HTMLElement} */ place) =>
      place.textContent + controlsOf(place).map(({ id, dataset }) => id + dataset.file);
    if (layoutOf(fresh) !== layoutOf(this.#place)) {
      replaceKeepingPlace(this.#place, fields);
      return this.#showNewBonus();
    }
    // The field that is being typed in keeps its caret, and a phone its keyboard.
    const values = controlsOf(fresh).map(({ value }) => value);
    for (const [at, control] of controlsOf(this.#place).entries())
      if (control !== document.activeElement) control.value = values[at];
  }

  /** With its form left open and blank again, it would seem not to have been added. */
  #showNewBonus() {
    const fold = this.#hasNewBonus ? this.#place.querySelector("form")?.closest("details") : undefined;
    this.#hasNewBonus = false;
    if (!fold) return;
    fold.open = false;
    find(fold, "summary").focus({ preventScroll: true });
    fold.previousElementSibling?.scrollIntoView({ block: "center" });
  }
}
