// What the Encounter page has beside its calculator: the example, the link that starts the fight, and Tune.
import { queryOf } from "../../calculator/address.js";
import { find, findAll } from "../../dom.js";
import { Kept } from "../kept/page.js";
import { SIDES } from "../storage/format.js";
import { takeExample } from "./changes.js";
import { Tune } from "./tune.js";

/** @import { Fields } from "../../calculator/fields.js" */
/** @import { Engine } from "../../runtime/engine.js" */
/** @import { Seats } from "../seats.js" */

export class EncounterPage {
  #page;
  #fields;
  #seats;
  #tune;
  #kept;
  #start;
  /** @type {[HTMLElement, Node[]][]} Each place of the example, with what it holds while that shows. */
  #example;

  /**
   * @param {HTMLFormElement} form
   * @param {Fields} fields
   * @param {Seats} seats
   * @param {Engine} engine
   */
  constructor(form, fields, seats, engine) {
    this.#page = /** @type {HTMLElement} */ (form.closest(".ro-encounter"));
    this.#fields = fields;
    this.#seats = seats;
    this.#tune = new Tune(form, fields, seats, engine);
    this.#kept = new Kept(form, fields, seats, engine);
    this.#start = /** @type {HTMLAnchorElement} */ (find(form, "a[data-start]"));
    this.#example = findAll(form, "[data-example]").map((place) => [place, [...place.childNodes]]);
    for (const take of findAll(form, "[data-takes]")) {
      take.addEventListener("click", () => {
        if (!takeExample(seats.table, JSON.parse(take.dataset.takes ?? "")))
          take.previousElementSibling?.replaceChildren("The table has no room for it. Remove some first.");
        else this.#start.focus({ preventScroll: true }); // the button has gone
      });
    }
  }

  release() {
    this.#tune.release();
    this.#kept.release();
  }

  #shows() {
    const { table, isVisiting } = this.#seats;
    const fighting = isVisiting ? [] : table.creatures.filter(({ away }) => !away);
    if (SIDES.every((side) => fighting.some((each) => each.side === side))) return "fight";
    // The example is drawn with the usual switches, and would hide those that a link sets.
    const isPlain = !this.#switches().some(([name, text]) => this.#fields.defaults.get(name) !== text);
    const isEmpty = !isVisiting && !fighting.some(({ name }) => name);
    return isEmpty && isPlain && this.#example.length ? "example" : "nothing";
  }

  #switches() {
    return this.#fields.pairs().filter(([name]) => !name.startsWith("ruling."));
  }

  draw() {
    const shows = this.#shows();
    if (shows !== this.#page.dataset.shows) {
      this.#page.dataset.shows = shows;
      for (const [place, held] of this.#example) place.replaceChildren(...(shows === "example" ? held : []));
    }
    const switches = this.#switches().filter(([name]) => this.#fields.defaults.has(name));
    this.#start.href = `${this.#start.getAttribute("href")?.split("?")[0]}?start&${queryOf(switches)}`;
    this.#tune.update(shows === "fight");
    this.#kept.draw();
  }
}
