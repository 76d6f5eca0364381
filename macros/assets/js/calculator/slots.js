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
 * Open folds stay open, and the focus stays on the control with the same id.
 * @param {HTMLElement} element
 * @param {string} html
 */
export function replaceKeepingPlace(element, html) {
  const open = [...element.querySelectorAll("details")].map((fold) => fold.open);
  const focused = element.querySelector(":focus")?.id;
  element.innerHTML = html;
  for (const [at, fold] of element.querySelectorAll("details").entries()) fold.open = open[at] ?? false;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
