// The rule's real page, with its calculator.
import { replaceKeepingPlace } from "../calculator/slots.js";
import { element, find, findAll } from "../dom.js";
import { followedLink } from "../navigation/links.js";
import { readdress } from "./address.js";

/** @import { Bench, Shown } from "./bench.js" */

const PREFIX = "c1.";
const PAGE = /([^/]+)\/([^/]+)\.html$/;

export class Preview {
  #bench;
  #place;
  #rule = "";
  /** @type {import("../calculator/calculator.js").Calculator | undefined} */
  #calculator;

  /**
   * @param {Bench} bench
   * @param {() => void} onInput Called when the calculator's numbers may have changed.
   */
  constructor(bench, onInput) {
    this.#bench = bench;
    this.#place = find(bench.root, "[data-page]");
    for (const type of ["input", "click"]) this.#place.addEventListener(type, onInput);
    this.#place.addEventListener("click", (event) => this.#clicked(event));
    bench.left.addEventListener("abort", () => this.#calculator?.release());
  }

  get inputs() {
    const form = this.#place.querySelector("form[data-calculator]");
    return form && this.#calculator ? this.#calculator.pairs : [];
  }

  /** @param {Iterable<string[]>} inputs Those of the next page. */
  startFrom(inputs) {
    this.#calculator?.release();
    readdress(({ searchParams }) => {
      for (const name of [...searchParams.keys()]) if (name.startsWith(PREFIX)) searchParams.delete(name);
      for (const [name, text] of inputs) searchParams.append(PREFIX + name, text);
    });
  }

  /**
   * The game's other pages on the site are not the draft's, so a link to a rule shows that rule here.
   * @param {MouseEvent} event
   */
  #clicked(event) {
    const [link, { shown }] = [followedLink(event), this.#bench];
    const [, game, name] = PAGE.exec(link?.pathname ?? "")?.map(decodeURIComponent) ?? [];
    if (!link || !shown || link.host !== location.host || game !== shown.game) return;
    event.preventDefault();
    if (name in shown.rules) return this.#bench.showRule(name, new URLSearchParams(link.search));
    this.#place.querySelector(".ro-workshop__elsewhere")?.remove();
    const told = element("small", "ro-workshop__elsewhere", " (Play with these rules to see that page.)");
    link.after(Object.assign(told, { role: "status" }));
  }

  /** @param {Shown} shown */
  draw({ rule, page = "<p>These rules have no action yet. Add one under The file.</p>" }) {
    const isSameRule = rule === this.#rule;
    const slots = isSameRule ? findAll(this.#place, "[data-slot]") : [];
    const earlier = new Map(slots.map(({ dataset, innerHTML }) => [dataset.slot, innerHTML]));
    this.#rule = rule;
    this.#calculator?.release();
    this.#calculator = undefined;
    if (!isSameRule) this.#place.replaceChildren();
    replaceKeepingPlace(this.#place, page);
    const form = this.#place.querySelector("form[data-calculator]");
    if (!(form instanceof HTMLFormElement)) return;
    // The last answer holds its place until the next one comes, so that the page doesn't jump.
    for (const slot of findAll(form, "[data-slot]")) {
      slot.innerHTML = earlier.get(slot.dataset.slot) ?? slot.innerHTML;
      slot.dataset.stale = "";
    }
    form.dataset.state = "computing";
    // A number for an input that the last edit took away would be refused.
    const names = new Set(findAll(form, "[name]").map((control) => PREFIX + control.getAttribute("name")));
    readdress(({ searchParams }) => {
      for (const name of [...searchParams.keys()])
        if (name.startsWith(PREFIX) && !names.has(name)) searchParams.delete(name);
    });
    this.#calculator = new this.#bench.lent.Calculator(form, this.#bench.builder);
  }
}
