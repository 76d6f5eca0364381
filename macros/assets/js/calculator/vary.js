// The Vary fold. Python writes its fields and its chart, and only while it is open: see rules_py/view/varying/.
import { button, download, find, findAll } from "../dom.js";
import { replaceKeepingPlace } from "./slots.js";

/** @import { Engine } from "../runtime/engine.js" */

/**
 * @typedef {object} Reply
 * @property {{ controls?: string, found?: string, csv?: string }} slots
 * @property {Record<string, string>} [hints]
 * @property {Record<string, string>} [settled]
 * @property {number} [progress]
 * @property {"ready" | "error"} [state]
 */

// Half of a range is a fault, so typing gets this long to finish.
const TYPING_MS = 350;
const SLOW_MS = 700;
/** @type {Vary | undefined} The one that was made last. */
let latest;

export class Vary {
  #fold;
  #controls;
  #status;
  #found;
  #engine;
  #channel;
  #key = "";
  #prefix;
  #timer = 0;
  #progress = Object.assign(document.createElement("progress"), { ariaLabel: "Progress" });
  /** @type {{ calculator?: string } | undefined} The calculator's, once it has its own answer. */
  #question;
  /** What the chart shows, or is about to. */
  #asked = "";
  /** @type {Record<string, string>} What the fields hold, once any is changed. */
  #typed = {};
  #hasOwnFields = false;

  /**
   * @param {HTMLFormElement} form
   * @param {Engine} engine
   * @param {string} channel
   */
  constructor(form, engine, channel) {
    this.#fold = /** @type {HTMLDetailsElement} */ (find(form, "[data-vary]"));
    [this.#controls, this.#status, this.#found] = findAll(this.#fold, ".ro-fold__body > div");
    this.#engine = engine;
    this.#channel = channel;
    this.#prefix = form.dataset.prefix ?? "";
    this.#key = `${this.#prefix}${form.dataset.calculator}`;
    if (latest && latest.#key === this.#key) this.#takeOver(latest);
    latest = this;
    this.#fold.addEventListener("toggle", () => this.#update());
    // These fields are none of the calculator's.
    this.#fold.addEventListener("change", (event) => event.stopPropagation());
    this.#fold.addEventListener("input", (event) => {
      event.stopPropagation();
      this.#edited(/** @type {HTMLElement} */ (event.target));
    });
    this.#controls.addEventListener("click", ({ target }) => {
      if (/** @type {HTMLElement} */ (target).dataset.csv === "") this.#ask({ csv: "" });
    });
  }

  /**
   * With no question, the chart is out of date, and waits for the calculator's answer.
   * @param {{ calculator?: string }} [question]
   */
  follow(question) {
    this.#question = question;
    this.#update();
  }

  release() {
    clearTimeout(this.#timer);
    this.#engine.cancel(this.#channel);
    this.#status.replaceChildren();
  }

  /**
   * The workshop makes the form anew after each edit. The last chart holds its place until the next comes.
   * @param {Vary} earlier
   */
  #takeOver(earlier) {
    this.#typed = earlier.#typed;
    if (!this.#fold.open) return;
    this.#controls.replaceChildren(...earlier.#controls.childNodes);
    this.#found.replaceChildren(...earlier.#found.childNodes);
    this.#markStale();
  }

  #fields() {
    return /** @type {HTMLInputElement[]} */ (findAll(this.#controls, "[data-varies]"));
  }

  /** @param {HTMLElement} control */
  #edited(control) {
    const values = this.#fields().find(
      ({ dataset }) => dataset.varies === `${control.dataset.varies}_values`,
    );
    if (values) values.value = "";
    this.#typed = Object.fromEntries(this.#fields().map((each) => [each.dataset.varies, each.value]));
    this.#markStale();
    this.#timer = setTimeout(() => this.#update(), control instanceof HTMLSelectElement ? 0 : TYPING_MS);
  }

  #markStale() {
    this.release();
    this.#asked = "";
    if (!this.#fold.open) this.#found.replaceChildren();
    this.#found.toggleAttribute("data-stale", this.#found.hasChildNodes());
  }

  #update() {
    const asked = JSON.stringify([this.#question, this.#typed]);
    if (this.#fold.open && asked === this.#asked) return;
    this.#markStale();
    if (!this.#fold.open || !this.#question) return;
    this.#asked = asked;
    this.#ask(this.#hasOwnFields ? {} : { prefix: this.#prefix });
  }

  /** @param {{ prefix?: string, csv?: string }} wanted */
  #ask(wanted) {
    if (!this.#question) return;
    this.release();
    const stop = button("Stop", () => {
      this.#fail("Stopped before the end.");
      this.#status.querySelector("button")?.focus({ preventScroll: true });
    });
    this.#timer = setTimeout(
      () => this.#status.replaceChildren("Working it out… ", this.#progress, stop),
      SLOW_MS,
    );
    this.#progress.removeAttribute("value");
    this.#engine
      .ask(this.#channel, { ...this.#question, varying: { ...this.#typed, ...wanted } }, (reply) =>
        this.#show(reply),
      )
      .catch((error) => this.#fail(error.message));
  }

  /** @param {Reply} reply */
  #show({ slots, hints, settled, progress, state }) {
    if (slots.controls) replaceKeepingPlace(this.#controls, slots.controls);
    this.#hasOwnFields ||= Boolean(slots.controls);
    for (const field of hints ? this.#fields() : []) {
      const key = field.dataset.varies ?? "";
      if (field.type === "text")
        Object.assign(field, { placeholder: hints?.[key] ?? "", disabled: !hints?.[key] });
      else field.value = settled?.[key] ?? "";
    }
    if (progress !== undefined) this.#progress.value = progress;
    if (slots.found) {
      replaceKeepingPlace(this.#found, slots.found);
      delete this.#found.dataset.stale;
    }
    if (slots.csv) download(`${this.#question?.calculator?.replace("/", "-")}.csv`, slots.csv, "text/csv");
    if (!state) return;
    clearTimeout(this.#timer);
    this.#status.replaceChildren();
  }

  /** @param {string} message */
  #fail(message) {
    this.release();
    this.#asked = "";
    this.#status.replaceChildren(
      `${message} `,
      button("Start again", () => {
        this.#update();
        this.#fields()[0]?.focus({ preventScroll: true });
      }),
    );
  }
}
