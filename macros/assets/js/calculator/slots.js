// The parts of a calculator that Python fills. A slot is stale from a change until its new HTML arrives.
import { findAll } from "../dom.js";

export class Slots {
  /** @type {Map<string, { element: HTMLElement, html: string | undefined }>} */
  #slots = new Map();

  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.scan();
  }

  /** Takes in the slots that have been added. */
  scan() {
    for (const element of findAll(this.#root, "[data-slot]")) {
      const name = element.dataset.slot ?? "";
      if (this.#slots.get(name)?.element !== element) this.#slots.set(name, { element, html: undefined });
    }
  }

  markStale() {
    for (const { element } of this.#slots.values()) element.dataset.stale = "";
  }

  /** @param {Record<string, string>} filling */
  fill(filling) {
    for (const [name, html] of Object.entries(filling)) {
      const slot = this.#slots.get(name);
      if (!slot) continue;
      // Unchanged HTML is left alone, so that a screen reader doesn't read it out again.
      if (slot.html !== html) replaceKeepingPlace(slot.element, html);
      slot.html = html;
      delete slot.element.dataset.stale;
    }
  }

  emptyStale() {
    for (const [name, { element }] of this.#slots) {
      if ("stale" in element.dataset) this.fill({ [name]: "" });
    }
  }
}

/**
 * Each by its sort and its place among those of that sort, which folds of other sorts don't shift.
 * @param {HTMLElement} element
 */
function foldsIn(element) {
  /** @type {Map<string, HTMLDetailsElement>} */
  const folds = new Map();
  /** @type {Record<string, number>} */
  const counts = {};
  for (const fold of element.querySelectorAll("details")) {
    const sort = `${fold.className}/${fold.dataset.fold}`;
    counts[sort] = (counts[sort] ?? 0) + 1;
    folds.set(`${sort}/${counts[sort]}`, fold);
  }
  return folds;
}

/**
 * Open folds stay open, and the focus stays on the control with the same id.
 * @param {HTMLElement} element
 * @param {string} html
 */
export function replaceKeepingPlace(element, html) {
  const earlier = foldsIn(element);
  const focused = element.querySelector(":focus")?.id;
  element.innerHTML = html;
  for (const [key, fold] of foldsIn(element)) fold.open = earlier.get(key)?.open ?? false;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
