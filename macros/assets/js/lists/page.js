// A page that lists creatures or spells. The address says which is open, so Back closes it and a link opens it.
import { button, element, find, findAll } from "../dom.js";
import { Table } from "../table/table.js";
import { startFilters } from "./filters.js";

/** @import { Engine } from "../runtime/engine.js" */

/** @typedef {{ body: HTMLElement, foot?: HTMLElement, release: () => void }} Contents Of one that is open. */
/** @typedef {new (page: HTMLElement, table: Table, engine: Engine, name: string, row: HTMLElement) => Contents} Opener */

export class ListPage {
  #page;
  #engine;
  #table;
  #Opened;
  #dialog = /** @type {HTMLDialogElement} */ (element("dialog", "ro-screen-dialog md-typeset"));
  /** @type {{ row: HTMLElement, block: Contents } | undefined} */
  #open;
  /** The step before this one in the history is the list. */
  #cameFromList = false;

  /**
   * @param {HTMLElement} page
   * @param {Engine} engine
   * @param {Opener} Opened
   */
  constructor(page, engine, Opened) {
    this.#Opened = Opened;
    this.#page = page;
    this.#engine = engine;
    this.#table = Table.of(JSON.parse(find(page, "template[data-table]").dataset.table ?? ""));
    startFilters(page);
    page.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest(".ro-listed a")) this.#cameFromList = true;
    });
    // A click on the backdrop has the dialog as its target.
    this.#dialog.addEventListener("click", ({ target }) => target === this.#dialog && this.#dialog.close());
    this.#dialog.addEventListener("close", () => this.#closed());
    this.#dialog.addEventListener("submit", (event) => event.preventDefault());
    addEventListener("hashchange", this.#follow);
    this.#follow();
  }

  release() {
    removeEventListener("hashchange", this.#follow);
    this.#shut();
    this.#dialog.remove();
  }

  #shut() {
    this.#open?.block.release();
    this.#open = undefined;
    this.#dialog.close();
  }

  /** The reader has closed it, so the address must follow. */
  #closed() {
    if (this.#dialog.open || !this.#open) return;
    if (this.#cameFromList) return history.back();
    history.replaceState(history.state, "", location.pathname + location.search);
    this.#follow();
  }

  #follow = () => {
    const row = findAll(this.#page, ".ro-listed").find(({ id }) => `#${encodeURI(id)}` === location.hash);
    const last = this.#open?.row;
    if (row === last) return;
    this.#shut();
    if (last) this.#cameFromList = false;
    if (!row) return last && find(last, "a").focus({ preventScroll: true });
    const name = find(row, "b").textContent ?? "";
    const block = new this.#Opened(this.#page, this.#table, this.#engine, name, row);
    const heading = Object.assign(element("h2", "", name), { tabIndex: -1 });
    const close = button("Close", () => this.#dialog.close());
    this.#open = { row, block };
    this.#dialog.ariaLabel = name;
    this.#dialog.replaceChildren(
      element(
        "form",
        "ro-calculator",
        Object.assign(element("header", "", heading, close), { role: "none" }),
        block.body,
        block.foot ?? "",
      ),
    );
    document.body.appendChild(this.#dialog).showModal();
    heading.focus();
  };
}
