// Compare's lines and a fight's moves: their order, and their links.
import { queryOf } from "../calculator/address.js";
import { find, findAll, redraw } from "../dom.js";
import { FROM_TABLE, noteFollowed } from "./seats.js";

/** @import { Fields, Pair } from "../calculator/fields.js" */
/** @import { Seats } from "./seats.js" */

export class Lines {
  #form;
  #fields;
  #seats;
  /** @type {Map<string, HTMLElement>} */
  #rows;
  /** @type {Record<string, Record<string, string>>} For each line, the inputs that Python gives its page. */
  #own = {};

  /**
   * @param {HTMLFormElement} form
   * @param {Fields} fields
   * @param {Seats} seats
   */
  constructor(form, fields, seats) {
    this.#form = form;
    this.#fields = fields;
    this.#seats = seats;
    this.#rows = new Map(findAll(form, "[data-line]").map((row) => [row.dataset.line ?? "", row]));
    form.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLAnchorElement && target.dataset.page) noteFollowed(target);
    });
  }

  /** @param {{ arranged?: Record<string, string[]>, links?: Record<string, Record<string, string>> }} reply */
  show({ arranged, links }) {
    if (links) this.#own = links;
    if (links) this.link();
    for (const list of arranged ? findAll(this.#form, "[data-lines]") : []) {
      const rows = (arranged?.[list.dataset.lines ?? ""] ?? []).flatMap((key) => this.#rows.get(key) ?? []);
      if (rows.some((row, at) => list.children[at] !== row))
        redraw(list, ...new Set([...rows, ...list.children]));
    }
  }

  /**
   * The inputs of a line's own page.
   * @param {HTMLElement} row
   * @param {Pair[]} pairs Of this page.
   * @returns {Pair[]}
   */
  pairsFor(row, pairs) {
    const names = row.dataset.inputs?.split(" ") ?? [];
    const shared = this.#seats.settled(pairs).filter(([name]) => names.includes(name));
    return Object.entries({ ...Object.fromEntries(shared), ...this.#own[row.dataset.line ?? ""] });
  }

  /**
   * Its main numbers that a named creature lacks, which the form below the lines would be too late to show.
   * @param {HTMLElement} row
   */
  #assumedBy(row) {
    const names = `${row.dataset.inputs} ${row.dataset.supposes}`.split(" ");
    const told = findAll(this.#form, "[data-main] [data-assumed]").flatMap((field) => {
      const { name, value } = /** @type {HTMLInputElement} */ (find(field, "[name]"));
      const owner = this.#seats.table.inSeat(field.dataset.seat === "you" ? "you" : "foe").name;
      return owner && names.includes(name) ? `${find(field, "label").textContent} ${value} (${owner})` : [];
    });
    return told.length ? `Assumed: ${told.join(", ")}.` : "";
  }

  link() {
    for (const row of findAll(this.#form, "[data-line]")) {
      const key = row.dataset.line ?? "";
      const pairs = this.pairsFor(row, this.#fields.linked());
      if (!this.#seats.isVisiting) pairs.push([FROM_TABLE, Object.keys(this.#own[key] ?? {}).join(",")]);
      const link = /** @type {HTMLAnchorElement} */ (find(row, "a[data-page]"));
      link.href = `${encodeURIComponent(link.dataset.page ?? "")}.html?${queryOf(pairs)}`;
      row.querySelector(".ro-row__assumed")?.replaceChildren(this.#assumedBy(row));
    }
  }
}
