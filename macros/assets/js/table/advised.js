// Compare's advised moves. Their numbers sharpen in place, and only a tap puts them in a new order.
import { find, findAll } from "../dom.js";
import { showResult } from "./dialogs/result.js";

/** @import { Fields } from "../calculator/fields.js" */
/** @import { Dialogs } from "./dialogs/dialogs.js" */
/** @import { Seats } from "./seats.js" */

export class Advised {
  #form;
  /** @type {number[]} Their keys, best first. */
  #order = [];

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.#form = form;
    form.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLElement && "sorts" in target.dataset) this.#sort();
    });
  }

  /** @param {number[] | undefined} order */
  show(order) {
    if (!this.#form.querySelector("[data-slot=advice]")) return;
    const answer = find(this.#form, "[data-slot=answer]");
    // A screen reader is spared all but the last estimate.
    answer.ariaBusy = String(Boolean(answer.querySelector("[data-sharpening]")));
    // The answer is above the list, so it keeps the most room that its words have taken.
    const isEstimated = answer.querySelector(".ro-estimated") && !answer.hasAttribute("data-stale");
    answer.style.minHeight = isEstimated ? `${answer.getBoundingClientRect().height}px` : "";
    if (!order) return;
    this.#order = order;
    this.#mark();
  }

  #mark() {
    const rows = findAll(this.#form, "[data-advised]");
    const keys = rows.map((row) => Number(row.dataset.advised));
    for (const [at, row] of rows.entries()) row.toggleAttribute("data-best", keys[at] === this.#order[0]);
    const isSorted = rows.every((row, at) => row.closest("details") || keys[at] === this.#order[at]);
    this.#form.querySelector("[data-sorts]")?.setAttribute("aria-disabled", String(isSorted));
  }

  #sort() {
    const rows = new Map(
      findAll(this.#form, "[data-advised]").map((row) => [Number(row.dataset.advised), row]),
    );
    const places = [...rows.values()].map((row) => {
      const place = document.createTextNode("");
      row.replaceWith(place);
      return place;
    });
    for (const [at, key] of this.#order.entries()) places[at].replaceWith(rows.get(key) ?? "");
    this.#mark();
  }
}

/**
 * An enemy takes the other seat first, so that the move goes to it.
 * @param {HTMLElement} trigger
 * @param {Dialogs} dialogs
 * @param {Seats} seats
 * @param {Fields} fields
 */
export function applyAdvised(trigger, dialogs, seats, fields) {
  const { result: calculator = "", title = "", part: move, target: id = "" } = trigger.dataset;
  const { table } = seats;
  const target = table.find(id);
  const isAlly = target?.side === table.inSeat("you").side;
  // Stale advice may be for another creature.
  if (trigger.closest("[data-stale]")) return;
  if (target && !isAlly) table.select(target);
  showResult(dialogs, seats, { calculator, title, pairs: fields.pairs() }, { move }, isAlly ? id : undefined);
}
