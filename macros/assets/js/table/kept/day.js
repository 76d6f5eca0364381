// The day: kept encounters in a row, with the rests between them.
import { button, element, find, redraw } from "../../dom.js";
import { FormatError } from "../storage/format.js";
import { keptEncounters, keptOn } from "./encounters.js";

/** @import { Engine } from "../../runtime/engine.js" */
/** @import { Stage } from "../storage/format.js" */
/** @import { Table } from "../table.js" */

const CHANNEL = "day";

export class Day {
  #fold;
  #table;
  #engine;
  #odds;
  /** @type {Record<string, string>} The game's rests, each with its label. */
  #rests;
  #drawn = "";
  #asked = "";

  /**
   * @param {HTMLDetailsElement} fold
   * @param {Table} table
   * @param {Engine} engine
   */
  constructor(fold, table, engine) {
    this.#fold = fold;
    this.#table = table;
    this.#engine = engine;
    this.#odds = find(fold, "[data-day-odds]");
    this.#rests = JSON.parse(fold.dataset.day ?? "");
    fold.addEventListener("toggle", () => this.#ask());
  }

  release() {
    this.#engine.cancel(CHANNEL);
  }

  /** An Undo may leave one whose encounter is gone. */
  get #stages() {
    const kept = keptOn(this.#table);
    return (this.#table.store.table.day ?? []).filter(({ name }) => kept.has(name));
  }

  /**
   * @param {string} label
   * @param {(stages: Stage[]) => Stage[]} change
   */
  #change(label, change) {
    this.#table.store.load();
    this.#table.change(label, [{ day: change(this.#stages) }]);
  }

  draw() {
    const [stages, names] = [this.#stages, [...keptOn(this.#table).keys()]];
    this.#fold.hidden = !names.length;
    if (this.#drawn !== JSON.stringify([stages, names])) {
      this.#drawn = JSON.stringify([stages, names]);
      const focused = this.#fold.querySelector(":focus")?.id;
      const adders = names.map((name) => {
        const add = button(`+ ${name}`, () =>
          this.#change(`Added ${name} to the day`, (all) => [...all, { name, rest: "" }]),
        );
        add.ariaLabel = `Add ${name} to the day`;
        return add;
      });
      redraw(find(this.#fold, "[data-day-adders]"), ...adders);
      redraw(find(this.#fold, "ol"), ...stages.map((each, at) => this.#row(each, at)));
      if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    }
    this.#ask();
  }

  /**
   * @param {Stage} stage
   * @param {number} at
   */
  #row({ name, rest }, at) {
    const rests = Object.assign(document.createElement("select"), { id: `ro-day-rest-${at}` });
    const options = Object.entries({ "": "No rest", ...this.#rests });
    rests.ariaLabel = `Rest before ${at + 1}, ${name}`;
    rests.append(...options.map(([id, label]) => new Option(`${label} before`, id, false, id === rest)));
    rests.addEventListener("change", () =>
      this.#change(`${rests.selectedOptions[0].text} ${name}`, (all) =>
        all.map((each, place) => (place === at ? { ...each, rest: rests.value } : each)),
      ),
    );
    // The rests stay where they are.
    const earlier = button("↑", () =>
      this.#change(`Moved ${name} earlier`, (all) =>
        all.map((each, place) => {
          const from = place === at ? at - 1 : place === at - 1 ? at : place;
          return { ...each, name: (all[from] ?? each).name };
        }),
      ),
    );
    const out = button("✕", () =>
      this.#change(`Took ${name} out of the day`, (all) => all.filter((_, place) => place !== at)),
    );
    Object.assign(earlier, { ariaLabel: `Move ${at + 1}, ${name} earlier`, disabled: !at });
    out.ariaLabel = `Take ${at + 1}, ${name} out of the day`;
    return element("li", "", element("b", "", `${at + 1}. ${name}`), rests, earlier, out);
  }

  #request() {
    const { rules } = this.#table;
    const given = Object.entries(this.#table.rulings);
    return { calculator: rules.game, view: "day", given, ...keptEncounters(this.#table, this.#stages) };
  }

  /** It takes many fights, so only for someone who looks. */
  #ask() {
    const odds = this.#odds;
    const fail = (/** @type {string} */ text) => {
      this.#asked = "";
      delete odds.dataset.stale;
      odds.ariaBusy = "false";
      odds.replaceChildren(text);
    };
    try {
      const request = this.#fold.open ? this.#request() : undefined;
      if (this.#asked === JSON.stringify(request ?? null)) return;
      this.#asked = JSON.stringify(request ?? null);
      odds.dataset.stale = "";
      if (!request) return this.release();
      this.#engine
        .ask(CHANNEL, request, ({ slots, done }) => {
          odds.ariaBusy = String(!done);
          if (slots.day === undefined) return;
          odds.innerHTML = slots.day;
          delete odds.dataset.stale;
        })
        .catch((error) => fail(error.message));
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      this.release();
      fail(`One of the day's encounters ${error.message}`);
    }
  }
}
