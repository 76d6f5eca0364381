// What house rules change: see rules_py/view/house_rules/report.py.
import { replaceKeepingPlace } from "../calculator/slots.js";
import { find, findAll } from "../dom.js";

/** @import { Bench } from "./bench.js" */

const CHANNEL = "report";
// The rule's own calculator answers first.
const DELAY_MS = 100;

export class Report {
  #bench;
  #place;
  #asked = "";
  #timer = 0;

  /** @param {Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    this.#place = find(bench.root, "[data-report]");
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#asked = "";
    this.#bench.builder.cancel(CHANNEL);
    for (const part of findAll(this.#place, "[data-reports]")) part.dataset.stale = "";
  }

  ask() {
    const { shown, builder, inputs, root } = this.#bench;
    this.#place.hidden = !shown?.changes;
    if (!shown?.changes || root.dataset.state === "error") return;
    const request = { do: "report", rule: shown.rule, given: inputs, ...this.#encounters(shown.table) };
    if (JSON.stringify(request) === this.#asked) return;
    this.cancel();
    this.#asked = JSON.stringify(request);
    this.#timer = setTimeout(() => {
      builder
        .ask(CHANNEL, request, ({ slots }) => this.#fill(slots))
        .catch((error) => find(this.#place, "[data-reports]").replaceChildren(error.message));
    }, DELAY_MS);
  }

  /** @param {string} rules The table's, under the house rules. */
  #encounters(rules) {
    const { Table, keptEncounters } = this.#bench.lent;
    try {
      const table = Table.of(JSON.parse(rules));
      return { ...keptEncounters(table), rulings: table.rulings };
    } catch {
      // Encounter's own page says what is wrong with one.
      return {};
    }
  }

  /** @param {Record<string, string>} slots */
  #fill(slots) {
    for (const part of findAll(this.#place, "[data-reports]")) {
      const html = slots[part.dataset.reports ?? ""];
      if (html === undefined) continue;
      replaceKeepingPlace(part, html);
      delete part.dataset.stale;
    }
  }
}
