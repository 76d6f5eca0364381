// What a pasted stat block or an opened file holds: which creatures to take, and the numbers they hang on.
import { element } from "../../dom.js";
import { labelledField, textInput } from "./screen.js";

/** @import { Pattern } from "../table.js" */
/** @import { Dialogs } from "./dialogs.js" */

/**
 * @typedef {object} Reply
 * @property {Record<string, string>} slots
 * @property {string[]} [names] Of a file's creatures, if it has several.
 * @property {Record<string, string>} [asks] A label for each number that has to be entered.
 * @property {Pattern[]} [creatures]
 */

const MOST_PICKED = 20;
const FEW_ENOUGH_TO_SCAN = 8;

export class Pasted {
  #dialogs;
  #text;
  #onRead;
  #choices = element("div", "ro-picks");
  #asks = element("div", "ro-found");
  #read = element("div", "ro-found");
  root = element("div", "ro-found", this.#choices, this.#asks, this.#read);
  /** @type {Set<number>} */
  #picked = new Set();
  /** @type {Record<string, string>} */
  #told = {};
  /** @type {Pattern[] | undefined} Nothing while Python reads, and none if something is still wrong. */
  creatures;

  /**
   * @param {Dialogs} dialogs
   * @param {string} text
   * @param {() => void} onRead
   */
  constructor(dialogs, text, onRead) {
    this.#dialogs = dialogs;
    this.#text = text;
    this.#onRead = onRead;
    this.#read.append("Reading it…");
    this.#ask();
  }

  /** Why there is nothing to add. */
  get advice() {
    if (this.#choices.firstChild && !this.#picked.size) return "Tick the creatures to add.";
    return Object.values(this.#told).includes("")
      ? "Enter what it asks for first."
      : "It can't be added as it is.";
  }

  #ask() {
    this.creatures = undefined;
    const request = { text: this.#text, picked: [...this.#picked], told: this.#told };
    this.#dialogs.ask("stat-block", request, (reply) => this.#show(reply), this.#read);
  }

  /** @param {Reply} reply */
  #show({ slots, names = [], asks = {}, creatures = [] }) {
    this.#read.innerHTML = slots.read;
    if (names.length && !this.#choices.firstChild) this.#list(names);
    for (const [key, label] of Object.entries(asks)) if (!(key in this.#told)) this.#askFor(key, label);
    this.creatures = creatures;
    this.#onRead();
  }

  /**
   * @param {string} key
   * @param {string} label
   */
  #askFor(key, label) {
    const field = textInput("");
    this.#told[key] = "";
    field.addEventListener("input", () => {
      this.#told[key] = field.value;
      this.#ask();
    });
    this.#asks.append(labelledField(label, field, `told-${key}`));
  }

  /** @param {string[]} names */
  #list(names) {
    const boxes = names.map(() => Object.assign(document.createElement("input"), { type: "checkbox" }));
    const rows = boxes.map((box, at) => {
      box.addEventListener("change", () => {
        if (box.checked) this.#picked.add(at);
        else this.#picked.delete(at);
        for (const each of boxes) each.disabled = !each.checked && this.#picked.size >= MOST_PICKED;
        this.#ask();
      });
      return element("label", "", box, names[at] || `Creature ${at + 1}`);
    });
    const most = names.length > MOST_PICKED ? `up to ${MOST_PICKED}` : "those";
    this.#choices.append(element("p", "", `It holds ${names.length} creatures. Tick ${most} to add.`));
    if (names.length > FEW_ENOUGH_TO_SCAN) {
      const filter = textInput("");
      filter.addEventListener("input", () => {
        const wanted = filter.value.trim().toLowerCase();
        for (const [at, row] of rows.entries()) row.hidden = !names[at].toLowerCase().includes(wanted);
      });
      this.#choices.append(labelledField("Find by name", filter, "filter"));
    }
    this.#choices.append(element("div", "ro-picks__list", ...rows));
  }
}
