// Compare's lines and a fight's moves: their order, and their links.
import { queryOf } from "../calculator/address.js";
import { find, findAll, redraw } from "../dom.js";
import { Advised } from "./advised.js";
import { NOT_COUNTED } from "./left-out.js";
import { FROM_TABLE, noteFollowed } from "./seats.js";

/** @import { Pair } from "../calculator/fields.js" */
/** @import { Seats } from "./seats.js" */

export class Lines {
  #form;
  #seats;
  #advised;
  /** @type {Map<string, HTMLElement>} */
  #rows;
  /** @type {Record<string, Record<string, string>>} For each line, the inputs that Python gives its page. */
  #own = {};

  /**
   * @param {HTMLFormElement} form
   * @param {Seats} seats
   */
  constructor(form, seats) {
    this.#form = form;
    this.#seats = seats;
    this.#advised = new Advised(form);
    this.#rows = new Map(findAll(form, "[data-line]").map((row) => [row.dataset.line ?? "", row]));
    form.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLAnchorElement && target.dataset.page) noteFollowed(target);
    });
  }

  /**
   * Gives each ability of whoever acts a row, in place of the last creature's.
   * @param {Record<string, { title: string, about: string, list: string, page: string, inputs: string }>} abilities
   */
  setAbilities(abilities) {
    const blank = /** @type {HTMLTemplateElement | null} */ (this.#form.querySelector("[data-ability]"));
    for (const [key, row] of this.#rows) {
      if (!("own" in row.dataset) || Object.hasOwn(abilities, key)) continue;
      row.remove();
      this.#rows.delete(key);
    }
    for (const [key, { title, about, list, page, inputs }] of blank ? Object.entries(abilities) : []) {
      const row =
        this.#rows.get(key) ?? this.#newRow(/** @type {HTMLTemplateElement} */ (blank), key, title, list);
      const link = find(row, "a");
      row.dataset.inputs = inputs;
      link.dataset.page = page;
      /** @type {HTMLElement} */ (link.parentElement).hidden = !page;
      find(row, "[data-about]").textContent = about;
    }
  }

  /**
   * @param {HTMLTemplateElement} blank
   * @param {string} key
   * @param {string} title
   * @param {string} list Where it waits for the ranking.
   */
  #newRow(blank, key, title, list) {
    const row = /** @type {HTMLElement} */ (find(blank.content, ".ro-row").cloneNode(true));
    const apply = find(row, "[data-result]");
    Object.assign(row.dataset, { line: key, own: "" });
    Object.assign(apply.dataset, { part: title, title });
    apply.ariaLabel = `Apply ${title}`;
    for (const named of [find(row, "b"), find(row, "a")]) named.prepend(title);
    for (const slot of findAll(row, "[data-slot]")) slot.dataset.slot += key;
    this.#rows.set(key, row);
    find(this.#form, `[data-lines=${list}]`).append(row);
    return row;
  }

  /**
   * @param {object} reply
   * @param {Record<string, string[]>} [reply.arranged]
   * @param {Record<string, Record<string, string>>} [reply.links]
   * @param {number[]} [reply.advised]
   */
  show({ arranged, links, advised }) {
    this.#advised.show(advised);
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
    const linked = this.#seats.linked();
    for (const row of findAll(this.#form, "[data-line]")) {
      const key = row.dataset.line ?? "";
      const pairs = this.pairsFor(row, linked);
      pairs.push(...linked.filter(([name]) => name === NOT_COUNTED));
      if (!this.#seats.isVisiting) pairs.push([FROM_TABLE, Object.keys(this.#own[key] ?? {}).join(",")]);
      const link = /** @type {HTMLAnchorElement | null} */ (row.querySelector("a[data-page]"));
      if (link?.dataset.page) link.href = `${encodeURIComponent(link.dataset.page)}.html?${queryOf(pairs)}`;
      row.querySelector(".ro-row__assumed")?.replaceChildren(this.#assumedBy(row));
    }
  }
}
