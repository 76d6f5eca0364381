// A dialog over the page. The browser keeps the focus in it, and closes it on Escape.
// On a phone it has a step in the history while it is open, so that Back closes it and stays on the page.
import { element } from "../dom.js";
import { followedLink } from "./links.js";

// Elsewhere the history is left alone, because a new step drops the pages that Forward led to.
const PHONE = "(pointer: coarse), (max-width: 45em)";

/** Sent to the window once it is back from a dialog's step, to an address that may be out of date. */
export const MODAL_LEFT = "rules-modal-left";

export function isModalStep() {
  return history.state?.modal === true;
}

/**
 * A history state that another entry can take over.
 * @param {object | null} state
 */
export function withoutModal(state) {
  return { ...state, modal: false };
}

/** A reload, or Forward, can land on the step of a dialog that is no longer open. */
export function skipSpentSteps() {
  const skip = () =>
    isModalStep() && !document.querySelector(".ro-modal[open], #__drawer:checked") && history.back();
  addEventListener("popstate", skip);
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // Another page lies beyond this step, and Forward must still get there.
  if (load?.type === "back_forward" && isModalStep()) history.replaceState(withoutModal(history.state), "");
  else skip();
}

/** The step in the history of something that covers the page. */
export class BackStep {
  #cover;
  /** We have asked the browser to go back from the step, which takes it a moment. */
  #isLeaving = false;
  /** @type {HTMLAnchorElement | undefined} Followed once the step is gone, so that Back skips the cover. */
  #waitingLink;
  /** Where it was opened. */
  #page = "";
  /** @type {string | undefined} */
  #entry;

  /** @param {{ isOpen: () => boolean, close: () => void }} cover */
  constructor(cover) {
    this.#cover = cover;
    addEventListener("popstate", () => this.#travelled());
  }

  opened() {
    this.#page = location.pathname;
    this.#entry = history.state?.entry;
    this.match();
  }

  /** Makes the step or leaves it, as the cover is open or closed. */
  match() {
    if (this.#isLeaving) return;
    if (!this.#cover.isOpen() && isModalStep()) {
      this.#isLeaving = true;
      history.back();
    } else if (this.#cover.isOpen() && !isModalStep() && matchMedia(PHONE).matches) {
      // Browsers limit how often the history may be written.
      try {
        history.pushState({ ...history.state, modal: true }, "");
      } catch {}
    }
  }

  #travelled() {
    const isOnItsPage = location.pathname === this.#page && (this.#isLeaving || this.#cover.isOpen());
    if (isOnItsPage && history.state?.entry === this.#entry) dispatchEvent(new Event(MODAL_LEFT));
    if (!this.#isLeaving) return this.#cover.close();
    const link = this.#waitingLink;
    this.#isLeaving = false;
    this.#waitingLink = undefined;
    // After the other listeners, and after the browser has put the scroll position back.
    if (link) setTimeout(() => link.click());
    else this.match();
  }

  /** @param {MouseEvent} event A click in the cover. A link closes it. */
  clicked(event) {
    const link = followedLink(event);
    if (!link || !this.#cover.isOpen()) return;
    const hasStep = isModalStep();
    this.#cover.close();
    if (!hasStep) return;
    event.preventDefault();
    this.#waitingLink = link;
    this.match();
  }
}

export class Modal {
  dialog;
  #step = new BackStep({ isOpen: () => this.dialog.open, close: () => this.close() });

  /** @param {string} className */
  constructor(className) {
    this.dialog = /** @type {HTMLDialogElement} */ (element("dialog", `ro-modal ${className}`));
    this.dialog.addEventListener("click", (event) => {
      // A click on the backdrop has the dialog as its target.
      if (event.target === this.dialog) this.close();
      else this.#step.clicked(event);
    });
    this.dialog.addEventListener("close", () => this.#step.match());
  }

  open() {
    if (!this.dialog.open) document.body.appendChild(this.dialog).showModal();
    this.#step.opened();
  }

  close() {
    this.dialog.close();
  }
}
