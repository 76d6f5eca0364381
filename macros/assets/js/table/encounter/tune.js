// Tune's controls. Python draws the curve, and only while the fold is open: see rules_py/view/table/tuning.py.
import { replaceKeepingPlace } from "../../calculator/slots.js";
import { button, download, element, find } from "../../dom.js";
import { putTuned } from "./changes.js";

/** @import { Fields } from "../../calculator/fields.js" */
/** @import { Engine } from "../../runtime/engine.js" */
/** @import { Seats } from "../seats.js" */
/** @import { Tuned } from "./changes.js" */

/**
 * @typedef {object} Reply
 * @property {{ titles: Record<string, string>, picked: string, usual: string[] }} [dials]
 * @property {Record<string, string>} slots
 * @property {"ready" | "error"} [state]
 */

const CHANNEL = "tune";
const PUT = "Put it on the table";

export class Tune {
  #fold;
  #dial;
  #range;
  #wanted;
  #curve;
  #put;
  #save;
  #question;
  #engine;
  #asked = "";
  #csv = "";
  #hasFight = false;
  /** @type {Tuned | undefined} */
  #offered;

  /**
   * @param {HTMLFormElement} form
   * @param {Fields} fields
   * @param {Seats} seats
   * @param {Engine} engine
   */
  constructor(form, fields, seats, engine) {
    const input = (/** @type {string} */ name) =>
      /** @type {HTMLInputElement} */ (find(form, `#ro-tune-${name}`));
    this.#fold = /** @type {HTMLDetailsElement} */ (find(form, "[data-tune]"));
    this.#dial = /** @type {HTMLSelectElement} */ (find(form, "#ro-tune-dial"));
    this.#range = [input("least"), input("most")];
    this.#wanted = input("wanted");
    this.#curve = find(form, "[data-curve]");
    this.#put = /** @type {HTMLButtonElement} */ (find(form, "[data-puts]"));
    this.#save = find(form, "[data-csv]");
    this.#engine = engine;
    this.#question = () => {
      const [least, most] = this.#range.map(({ value }) => value);
      const tuning = { dial: this.#dial.value, least, most, wanted: this.#wanted.value };
      return { calculator: form.dataset.calculator, given: fields.pairs(), ...seats.extras(), tuning };
    };
    this.#fold.addEventListener("toggle", () => this.update());
    this.#fold.addEventListener("input", ({ target }) => {
      if (target === this.#dial) for (const each of this.#range) each.value = "";
      this.update();
    });
    this.#save.addEventListener("click", () => this.#csv && download("encounter.csv", this.#csv, "text/csv"));
    this.#put.addEventListener("click", () => {
      // The range stays as it is shown, and doesn't follow the new number.
      for (const each of this.#range) each.value ||= each.placeholder;
      if (this.#offered && !putTuned(seats.table, this.#offered))
        this.#put.textContent = "The table has no room. Remove some first.";
    });
  }

  release() {
    this.#engine.cancel(CHANNEL);
    this.#asked = "";
  }

  /** @param {boolean} [hasFight] Both sides have someone. */
  update(hasFight = this.#hasFight) {
    this.#hasFight = hasFight;
    if (!hasFight || !this.#fold.open) return this.release();
    const question = this.#question();
    if (JSON.stringify(question) === this.#asked) return;
    this.#asked = JSON.stringify(question);
    this.#offer(undefined, PUT);
    this.#keep("");
    if (this.#curve.firstElementChild) this.#curve.dataset.stale = "";
    else this.#curve.textContent = "Drawing the first fights…";
    this.#curve.ariaBusy = "true";
    this.#engine.ask(CHANNEL, question, (reply) => this.#show(reply)).catch((error) => this.#fail(error));
  }

  /** @param {Reply} reply */
  #show({ dials, slots, state }) {
    if (dials) this.#list(dials);
    if (state) this.#curve.ariaBusy = "false";
    if (slots.csv) this.#keep(slots.csv);
    if (slots.curve === undefined) return;
    replaceKeepingPlace(this.#curve, slots.curve);
    delete this.#curve.dataset.stale;
    if (slots.change === undefined) return;
    /** @type {Tuned | undefined} */
    const tuned = slots.change ? JSON.parse(slots.change) : undefined;
    this.#offer(tuned, tuned?.offer ?? "That is on the table");
  }

  /** @param {NonNullable<Reply["dials"]>} dials */
  #list({ titles, picked, usual }) {
    const listed = Object.entries(titles);
    const isSame = String(listed) === String([...this.#dial.options].map(({ value, text }) => [value, text]));
    for (const [at, each] of this.#range.entries()) {
      each.placeholder = usual[at];
      if (picked !== this.#dial.value) each.value = "";
    }
    if (!isSame) this.#dial.replaceChildren(...listed.map(([id, title]) => new Option(title, id)));
    this.#dial.value = picked;
    this.#asked = JSON.stringify(this.#question());
  }

  /**
   * @param {Tuned | undefined} tuned
   * @param {string} label
   */
  #offer(tuned, label) {
    this.#offered = tuned;
    // Not `disabled`, which would drop the keyboard's focus.
    Object.assign(this.#put, { ariaDisabled: String(!tuned), textContent: label });
  }

  /** @param {string} csv Empty until the curve is done. */
  #keep(csv) {
    this.#csv = csv;
    this.#save.ariaDisabled = String(!csv);
  }

  /** @param {Error} error */
  #fail(error) {
    this.#asked = "";
    this.#offer(undefined, PUT);
    delete this.#curve.dataset.stale;
    this.#curve.ariaBusy = "false";
    this.#curve.replaceChildren(
      element(
        "p",
        "",
        `${error.message} `,
        button("Try again", () => this.update()),
      ),
    );
  }
}
