// The kept encounters, at the foot of the Encounter page.
import { withoutInputs } from "../../calculator/address.js";
import { button, element, find, findAll, redraw } from "../../dom.js";
import { labelledField, textInput } from "../dialogs/screen.js";
import { FormatError, MAX_NAME } from "../storage/format.js";
import { Day } from "./day.js";
import {
  asName,
  fighting,
  inBrief,
  keptOn,
  nameFor,
  puttingOn,
  readEncounter,
  remove,
  rename,
} from "./encounters.js";
import { fragmentOf } from "./links.js";
import { Offer } from "./offer.js";

/** @import { Fields } from "../../calculator/fields.js" */
/** @import { Engine } from "../../runtime/engine.js" */
/** @import { Seats } from "../seats.js" */
/** @import { Json, Texts } from "../storage/format.js" */
/** @import { Encounter } from "./encounters.js" */

export class Kept {
  #section;
  #form;
  #fields;
  #seats;
  #table;
  #name;
  #day;
  #offer;
  #drawn = "";

  /**
   * @param {HTMLFormElement} form The page's calculator.
   * @param {Fields} fields
   * @param {Seats} seats
   * @param {Engine} engine
   */
  constructor(form, fields, seats, engine) {
    const page = /** @type {HTMLElement} */ (form.closest(".ro-encounter"));
    this.#section = find(page, "[data-kept]");
    this.#form = form;
    this.#fields = fields;
    this.#seats = seats;
    this.#table = seats.table;
    this.#name = /** @type {HTMLInputElement} */ (find(this.#section, "#ro-kept-name"));
    this.#day = new Day(/** @type {HTMLDetailsElement} */ (find(page, "[data-day]")), this.#table, engine);
    this.#offer = new Offer(page, this.#table, engine, (switches) => this.#setSwitches(switches));
    this.#name.addEventListener("input", () => this.#drawKeeper());
    find(this.#section, "[data-keeper]").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#keep();
    });
  }

  release() {
    this.#day.release();
    this.#offer.release();
  }

  /** The page's own inputs. Rulings belong to the table. */
  get #switches() {
    const { defaults } = this.#fields;
    return this.#fields.pairs().filter(([name]) => defaults.has(name) && !name.startsWith("ruling."));
  }

  /** @param {Texts} switches */
  #setSwitches(switches) {
    if (this.#seats.isVisiting) this.#seats.leaveLink();
    for (const [name] of this.#switches)
      this.#fields.set(name, switches[name] ?? this.#fields.defaults.get(name) ?? "");
  }

  /** @param {string} text */
  #say(text) {
    find(this.#section, "[data-said]").textContent = text;
  }

  #keep() {
    this.#table.store.load();
    const encounter = { foes: fighting(this.#table, "foe"), switches: Object.fromEntries(this.#switches) };
    if (!encounter.foes.length) return;
    // Only a name that was typed replaces another encounter.
    const name = asName(this.#name.value) || nameFor(this.#table, asName(inBrief(encounter.foes)), encounter);
    const label = `${keptOn(this.#table).has(name) ? "Replaced" : "Kept"} ${name}`;
    this.#name.value = "";
    this.#table.change(label, [{ encounters: { [name]: encounter } }]);
    this.#say(`${label}.`);
  }

  #drawKeeper() {
    const foes = fighting(this.#table, "foe").filter(() => this.#table.isInUse);
    const keeper = find(this.#section, "[data-keeper]");
    keeper.hidden = !foes.length;
    this.#section.hidden = !foes.length && !keptOn(this.#table).size;
    this.#name.placeholder = asName(inBrief(foes));
    find(keeper, "button").textContent = keptOn(this.#table).has(asName(this.#name.value))
      ? "Replace"
      : "Keep";
  }

  draw() {
    const kept = [...keptOn(this.#table)];
    this.#drawKeeper();
    this.#day.draw();
    if (this.#drawn === JSON.stringify(kept)) return;
    this.#drawn = JSON.stringify(kept);
    this.#say("");
    const list = find(this.#section, "[data-kept-list]");
    const open = findAll(list, "[open]").map((each) => each.dataset.name);
    redraw(list, ...kept.map(([name, stored], at) => this.#row(name, stored, at, open.includes(name))));
  }

  /**
   * @param {string} name
   * @param {Json} stored
   * @param {number} at
   * @param {boolean} open
   */
  #row(name, stored, at, open) {
    const said = Object.assign(element("div", "ro-kept__said"), { role: "status" });
    const about = element("span", "ro-row__gist");
    const body = element("div", "ro-fold__body");
    const deleter = button("Delete", () => {
      remove(this.#table, name);
      this.#say(`Deleted ${name}. Undo brings it back.`);
      find(this.#section, "h2").focus({ preventScroll: true });
    });
    try {
      const encounter = readEncounter(stored);
      about.textContent = inBrief(encounter.foes) === name ? "" : inBrief(encounter.foes);
      const use = button("Put it on the table", () => this.#use(name, encounter, said));
      const send = button("Copy link", () => this.#send(name, encounter, false, said));
      const sendAll = button("Copy link with the party", () => this.#send(name, encounter, true, said));
      body.append(
        element("div", "ro-chips", use, send, sendAll, deleter),
        this.#renamer(name, at, said),
        said,
      );
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      about.textContent = `It can't be read: it ${error.message}`;
      body.append(deleter);
    }
    const row = element("details", "ro-fold", element("summary", "", name, " ", about), body);
    row.dataset.name = name;
    return Object.assign(row, { open });
  }

  /**
   * @param {string} name
   * @param {number} at
   * @param {HTMLElement} said
   */
  #renamer(name, at, said) {
    const input = Object.assign(textInput(name), { maxLength: MAX_NAME });
    const field = labelledField("New name", input, `kept-${at}`);
    const form = element("form", "ro-kept__naming", field, element("button", "", "Rename"));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#table.store.load();
      const wanted = asName(input.value);
      if (wanted === name) return;
      if (!wanted) return said.replaceChildren("Type a name.");
      if (keptOn(this.#table).has(wanted)) return said.replaceChildren("Another encounter has that name.");
      rename(this.#table, name, wanted);
      const row = findAll(this.#section, "[data-name]").find((each) => each.dataset.name === wanted);
      row?.querySelector("summary")?.focus();
    });
    return form;
  }

  /**
   * @param {string} name
   * @param {Encounter} encounter
   * @param {HTMLElement} said
   */
  #use(name, { foes, switches }, said) {
    try {
      const steps = puttingOn(this.#table, foes, switches);
      const ends = this.#table.store.table.run ? ", and ended the fight" : "";
      this.#setSwitches(switches);
      this.#table.change(`Put ${name} on the table${ends}`, steps);
      this.#form.scrollIntoView();
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      said.textContent = `That ${error.message}`;
    }
  }

  /**
   * @param {string} name
   * @param {Encounter} encounter
   * @param {boolean} withParty
   * @param {HTMLElement} said
   */
  async #send(name, encounter, withParty, said) {
    const { rules, store } = this.#table;
    const party = withParty ? fighting(this.#table, "you") : [];
    if (withParty && !party.length) return said.replaceChildren("There is no party on the table.");
    try {
      const fragment = await fragmentOf(rules.game, { name, encounter, party, rulings: store.table.rulings });
      const link = withoutInputs() + fragment;
      const shown = Object.assign(textInput(link), { readOnly: true, ariaLabel: `Link to ${name}` });
      shown.addEventListener("focus", () => shown.select());
      const isCopied = await navigator.clipboard?.writeText(link).then(
        () => true,
        () => false,
      );
      said.replaceChildren(isCopied ? "Link copied." : "Copy the link from here.", shown);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      said.textContent = `That link ${error.message} Export the table instead.`;
    }
  }
}
