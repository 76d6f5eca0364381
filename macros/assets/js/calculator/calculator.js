// Moves text between one form and Python. It knows no rule.

import { button, find, findAll } from "../dom.js";
import { MODAL_LEFT } from "../navigation/modal.js";
import { TablePage } from "../table/page.js";
import { Address, queryOf } from "./address.js";
import { Controls } from "./controls.js";
import { Fields } from "./fields.js";
import { showSettings } from "./folds.js";
import { pickedTexts } from "./presets.js";
import { Slots } from "./slots.js";
import { Steadier } from "./steadier.js";
import { Vary } from "./vary.js";

/** @import { Engine } from "../runtime/engine.js" */

/**
 * @typedef {object} Reply One or more of rules_py.view.update.Update.
 * @property {"ready" | "error"} [state]
 * @property {Record<string, string>} slots
 * @property {string[]} [invalid]
 * @property {Record<string, string>} [settled]
 * @property {number} [progress]
 * @property {boolean} [running]
 * @property {Record<string, string[]>} [arranged]
 * @property {number[]} [advised]
 * @property {Record<string, Record<string, string>>} [links]
 * @property {Parameters<import("../table/lines.js").Lines["setAbilities"]>[0]} [abilities]
 * @property {string} [surroundings]
 * @property {boolean} [done]
 */

// After this long with no answer, the page says so and offers to stop.
const SLOW_MS = 700;
const WIDE = "(min-width: 45em)";
let channels = 0;

export class Calculator {
  #form;
  #engine;
  #fields;
  #slots;
  #address;
  #status;
  #controls;
  #table;
  #steadier;
  #vary;
  #channel = `calculator-${++channels}`;
  #slowTimer = 0;
  #isRunning = false;
  /** @type {(string | undefined)[]} The folds that were open when Python was last asked. */
  #unfolded = [];
  /** What Python was last asked, so that a change to the table that has no bearing asks nothing. */
  #asked = "";
  /** @type {Set<string>} Where no table keeps them. */
  #rulingsPicked = new Set();
  #progress = document.createElement("progress");

  /**
   * @param {HTMLFormElement} form
   * @param {Engine} engine
   */
  constructor(form, engine) {
    this.#form = form;
    this.#engine = engine;
    this.#fields = new Fields(form);
    this.#slots = new Slots(form);
    this.#address = new Address(form.dataset.prefix ?? "");
    this.#status = find(form, ".ro-status");
    this.#steadier = new Steadier(form);
    this.#vary = form.querySelector("[data-vary]") && new Vary(form, engine, `${this.#channel}-vary`);
    this.#progress.ariaLabel = "Progress";
    form.addEventListener("submit", (event) => event.preventDefault());
    this.#controls = new Controls(form, (control) => this.#edited(control));
    form.addEventListener("change", (event) => this.#picked(event.target));
    form.addEventListener("click", (event) => this.#clicked(/** @type {HTMLElement} */ (event.target)));
    form.addEventListener(
      "toggle",
      (event) => this.#toggled(/** @type {HTMLDetailsElement} */ (event.target)),
      true,
    );
    find(form, ".ro-controls").removeAttribute("disabled");

    const link = this.#address.read();
    this.#table = form.dataset.game
      ? new TablePage(form, this.#fields, engine, () => this.#update())
      : undefined;
    if (this.#table) this.#table.seats.open(link, this.#address.own);
    else this.#fields.load(link);
    this.#table?.draw();
    for (const question of findAll(form, "[data-ruling]")) {
      if (this.#answered().includes(question.dataset.ruling ?? "")) question.remove();
    }
    addEventListener(MODAL_LEFT, this.#writeAddress);
    // A link shows what it changed. The player's own numbers and rulings need no pointing out.
    const isOwn = this.#table && !this.#table.seats.isVisiting;
    const changedFolds = showSettings(this.#form, this.#fields).filter(
      (fold) => link.length && fold.dataset.fold !== "main" && !(isOwn && fold.querySelector("[data-seat]")),
    );
    const wideFolds = matchMedia(WIDE).matches ? findAll(form, "[data-wide-open]") : [];
    for (const fold of [...changedFolds, ...wideFolds]) fold.setAttribute("open", "");
    if (this.#fields.changed().length || this.#table?.seats.table.creatures.length) this.#markStale();
    if (isOwn && (link.length || this.#fields.changed().length)) this.#writeAddress();
    this.#linkTitle();
    this.#ask();
  }

  /** Its inputs, as typed. */
  get pairs() {
    return this.#fields.pairs();
  }

  /** Stops answering, when the form leaves the page. */
  release() {
    clearTimeout(this.#slowTimer);
    this.#address.release();
    this.#table?.release();
    this.#vary?.release();
    removeEventListener(MODAL_LEFT, this.#writeAddress);
    this.#engine.cancel(this.#channel);
  }

  /** @param {HTMLInputElement} control */
  #edited(control) {
    this.#fields.touched(control.name);
    if (control.type === "radio") this.#rulingsPicked.add(control.name);
    this.#table?.seats.note(control);
    this.#update();
  }

  /** @param {EventTarget | null} control */
  #picked(control) {
    const seats = this.#table?.seats;
    if (seats && !seats.isVisiting) return seats.table.pick(seats.table.inSeat("you"), control);
    const nameOf = (/** @type {string} */ key) => (this.#fields.defaults.has(key) ? key : `you.${key}`);
    const texts = pickedTexts(control, (key) => {
      const usual = this.#fields.defaults.get(nameOf(key));
      return usual === undefined ? undefined : { text: this.#fields.get(nameOf(key)), usual };
    });
    for (const [key, text] of texts) this.#fields.set(nameOf(key), text);
    if (texts.length) this.#update();
  }

  /** @param {HTMLElement} target */
  #clicked(target) {
    const { set, to = "" } = /** @type {HTMLElement | null} */ (target.closest("[data-set]"))?.dataset ?? {};
    if (set) {
      this.#fields.set(set, to);
      this.#edited(/** @type {HTMLInputElement} */ (this.#fields.controls(set)[0]));
    } else if (target.dataset.do === "reset") {
      if (this.#table) this.#table.seats.reset();
      else this.#fields.load([]);
      this.#update();
    } else if (target.dataset.do === "share") {
      this.#share(target);
    } else if (target.dataset.do === "print") {
      print();
    }
  }

  /**
   * A slow calculator works out its charts and its other readings only for those who look.
   * @param {HTMLDetailsElement} fold
   */
  #toggled(fold) {
    const name = fold.dataset.fold;
    const waiting = fold.querySelector(
      ":is(.ro-would, [data-slot=charts], [data-slot=builds]):is(:empty, [data-stale])",
    );
    if (fold.open && waiting && !this.#unfolded.includes(name) && this.#form.dataset.state !== "error")
      this.#ask();
  }

  /** @param {HTMLElement} trigger */
  async #share(trigger) {
    const pairs = this.#linked();
    this.#writeAddress();
    try {
      await navigator.clipboard.writeText(this.#address.with(pairs));
      trigger.textContent = "Link copied";
    } catch {
      trigger.textContent = "Copy it from the address bar";
    }
    setTimeout(() => trigger.replaceChildren("Copy link"), 3000);
  }

  #linked() {
    return this.#table?.seats.linked() ?? this.#fields.linked();
  }

  #writeAddress = () => {
    const seats = this.#table?.seats;
    this.#address.write(this.#linked(), seats && !seats.isVisiting ? { pinned: seats.pinned } : undefined);
  };

  /** An embedded calculator's title leads to its own page, with the same numbers. */
  #linkTitle() {
    const title = this.#form.closest(".ro-embedded")?.querySelector(".ro-embedded__title a");
    if (title instanceof HTMLAnchorElement) title.search = queryOf(this.#linked());
  }

  #update() {
    this.#steadier.around(() => {
      this.#table?.draw();
      showSettings(this.#form, this.#fields);
    });
    this.#controls.tidy();
    if (JSON.stringify(this.#question()) === this.#asked) return;
    this.#writeAddress();
    this.#linkTitle();
    this.#markStale();
    this.#ask();
  }

  #question() {
    const { calculator, view } = this.#form.dataset;
    const given = this.#table?.seats.settled(this.#fields.pairs()) ?? this.#fields.pairs();
    return { calculator, view, given, answered: this.#answered(), ...this.#table?.extras() };
  }

  /** The rulings that need not be put to the reader. */
  #answered() {
    const seats = this.#table?.seats;
    return seats && !seats.isVisiting
      ? Object.keys(seats.table.store.table.rulings)
      : [...this.#rulingsPicked];
  }

  #markStale() {
    this.#setRunning(false);
    this.#form.dataset.state = "computing";
    this.#slots.markStale();
    this.#vary?.follow();
  }

  #ask() {
    clearTimeout(this.#slowTimer);
    this.#slowTimer = setTimeout(() => this.#steadier.around(() => this.#sayBusy()), SLOW_MS);
    this.#progress.removeAttribute("value");
    this.#unfolded = findAll(this.#form, ".ro-fold[open]").map((fold) => fold.dataset.fold);
    this.#asked = JSON.stringify(this.#question());
    const request = { ...this.#question(), unfolded: this.#unfolded };
    this.#engine
      .ask(this.#channel, request, (reply) => this.#steadier.around(() => this.#show(reply)))
      .catch((error) => this.#steadier.around(() => this.#fail(error)));
  }

  #sayBusy() {
    if (this.#engine.started) {
      this.#status.replaceChildren(
        "Working it out… ",
        this.#progress,
        button("Stop", () => this.#engine.stop()),
      );
      return;
    }
    // The numbers of the build need no apology while they still fit the inputs.
    if (this.#form.dataset.state === "computing") this.#status.textContent = "Starting the calculator…";
    this.#slowTimer = setTimeout(() => this.#steadier.around(() => this.#sayBusy()), SLOW_MS);
  }

  /**
   * A rough answer is showing. A screen reader is spared all but the last.
   * @param {boolean} isRunning
   */
  #setRunning(isRunning) {
    if (isRunning === this.#isRunning) return;
    this.#isRunning = isRunning;
    find(this.#form, '[data-slot="answer"]').ariaBusy = String(isRunning);
    if (!isRunning) return this.#status.replaceChildren();
    clearTimeout(this.#slowTimer);
    this.#status.replaceChildren(
      "Sharpening… ",
      this.#progress,
      button("Stop", () => this.#keepRough()),
    );
  }

  /** Python lives on, and the rough answer stays. */
  #keepRough() {
    this.#engine.cancel(this.#channel);
    this.#form.querySelector("[data-running]")?.replaceChildren("Stopped early.");
    this.#slots.emptyStale();
    this.#fail(Object.assign(new Error("The calculation was stopped."), { stopped: true }));
    this.#status.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Reply} reply */
  #show(reply) {
    if (reply.progress !== undefined) this.#progress.value = reply.progress;
    if (this.#table && reply.abilities) {
      this.#table.lines.setAbilities(reply.abilities);
      this.#slots.scan();
    }
    if (
      this.#table &&
      reply.surroundings !== undefined &&
      reply.surroundings !== this.#table.seats.surroundings
    ) {
      this.#table.seats.surroundings = reply.surroundings;
      this.#writeAddress();
    }
    this.#slots.fill(reply.slots);
    if (reply.advised && "advice" in reply.slots) {
      // The advised moves have slots of their own.
      this.#slots.scan();
      this.#slots.fill(reply.slots);
    }
    this.#table?.lines.show(reply);
    if (reply.done) this.#slots.emptyStale();
    if (reply.running && !reply.state) {
      this.#form.dataset.state = "computing";
      this.#setRunning(true);
    }
    if (!reply.state) return;
    this.#setRunning(false);
    clearTimeout(this.#slowTimer);
    this.#status.replaceChildren();
    for (const [name, text] of Object.entries(reply.settled ?? {})) {
      // A link may set an input that has no field, as one that is picked when its result is applied.
      if (this.#fields.defaults.has(name) && this.#fields.get(name) !== text) this.#fields.set(name, text);
    }
    showSettings(this.#form, this.#fields);
    this.#markInvalid(reply.invalid ?? []);
    this.#form.dataset.state = reply.state;
    this.#vary?.follow(this.#question());
  }

  /** @param {string[]} names */
  #markInvalid(names) {
    this.#controls.markInvalid(names);
    if (this.#fields.strays.some(([name]) => names.includes(name))) {
      const ignore = () => {
        this.#fields.strays = [];
        this.#update();
      };
      this.#status.replaceChildren(button("Ignore that part of the link", ignore));
    }
  }

  /** @param {Error & { stopped?: boolean }} error */
  #fail(error) {
    clearTimeout(this.#slowTimer);
    const stale = find(this.#form, '[data-slot="answer"]').hasAttribute("data-stale");
    const told = this.#isRunning
      ? "The estimate is a rough one."
      : "These odds are right for the numbers shown.";
    this.#setRunning(false);
    const retry = () => {
      this.#status.textContent = "Trying again…";
      this.#form.dataset.state = "computing";
      this.#ask();
    };
    this.#form.dataset.state = "error";
    this.#status.replaceChildren(
      `${error.message} ${stale ? "The odds are out of date." : told} `,
      button(error.stopped ? "Start again" : "Retry", retry),
    );
  }
}
