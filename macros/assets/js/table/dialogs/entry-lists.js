// The fold of a creature's screen that lists its abilities and traits, and adds to them.
import { button, element } from "../../dom.js";
import { freeNames } from "../names.js";
import { nameOf } from "../rules.js";
import { EntryCard } from "./entry-card.js";
import { SEVERAL, SPELL } from "./entry-forms.js";
import { labelledField } from "./screen.js";

/** @import { List, Texts } from "../storage/format.js" */
/** @import { Editing, Said } from "./entry-card.js" */

class EntryList {
  #editing;
  list;
  element;
  /** @type {EntryCard[]} Kept, so that typing goes on. */
  cards = [];
  #shown = element("div", "");
  #picker = document.createElement("select");
  #adding;
  /** @type {string[]} Python tells of them, so that no page has to carry the list. */
  spells = [];

  /**
   * @param {Editing} editing
   * @param {List} list
   */
  constructor(editing, list) {
    const label = list === "abilities" ? "New ability" : "New trait";
    const add = Object.assign(
      button("Add", () => this.#add()),
      { ariaLabel: `Add the ${label.toLowerCase()}` },
    );
    this.#editing = editing;
    this.list = list;
    this.#adding = element(
      "div",
      "ro-beside ro-adding",
      labelledField(label, this.#picker, `new-${list}`),
      add,
    );
    this.element = element("div", "", this.#shown, this.#adding);
  }

  get #names() {
    return Object.keys(this.#editing.current()[this.list] ?? {});
  }

  #add() {
    const { table, current } = this.#editing;
    const { value: kind, text: title } = this.#picker.selectedOptions[0];
    const isAbility = this.list === "abilities";
    const taken = this.#names.map((name) => ({ name }));
    const wanted = kind === SEVERAL ? "Several" : title.replaceAll(",", "");
    const name = isAbility ? freeNames(wanted, 1, taken)[0] : kind;
    /** @type {Texts} */
    const keys = !isAbility
      ? {}
      : kind === SEVERAL
        ? { makes: "" }
        : kind === SPELL
          ? { spell: title }
          : { action: kind };
    table.change(`${nameOf(current())}: added ${isAbility ? name : title}`, [
      { ...table.stepFor(current()), entries: [{ list: this.list, name, create: true, keys }] },
    ]);
    this.cards.find((card) => card.name === name)?.open();
  }

  draw() {
    const names = this.#names;
    this.cards = names.map(
      (name) =>
        this.cards.find((card) => card.name === name) ?? new EntryCard(this.#editing, this.list, name),
    );
    const elements = this.cards.map((card) => card.element);
    // Cards that stay are not moved, as that would take the focus from them.
    for (const each of [...this.#shown.children]) if (!elements.some((kept) => kept === each)) each.remove();
    for (const [at, each] of elements.entries())
      if (!each.parentElement) this.#shown.insertBefore(each, this.#shown.children[at] ?? null);
    for (const card of this.cards) card.draw();
    this.drawPicker();
  }

  drawPicker() {
    const offered = [...this.#editing.forms.titles(this.list)].filter(([kind]) =>
      this.list === "abilities" ? kind !== SPELL : !this.#names.includes(kind),
    );
    const spells = this.list === "abilities" ? this.spells : [];
    const kinds = [...offered.map(([kind]) => kind), ...spells.map(() => SPELL)];
    if (String(kinds) !== String([...this.#picker.options].map(({ value }) => value))) {
      const group = Object.assign(document.createElement("optgroup"), { label: "Spells" });
      group.append(...spells.map((name) => new Option(name, SPELL)));
      const { value } = this.#picker;
      const options = offered.map(([kind, title]) => new Option(title, kind, false, kind === value));
      this.#picker.replaceChildren(...options, ...(spells.length ? [group] : []));
    }
    this.#adding.hidden = !offered.length;
  }
}

export class EntryLists {
  #current;
  #lists;
  element;

  /** @param {Editing} editing */
  constructor(editing) {
    const { lists } = editing.forms;
    const words = lists.join(" and ");
    this.#current = editing.current;
    this.#lists = lists.map((list) => new EntryList(editing, list));
    this.element = element(
      "details",
      "ro-fold",
      element("summary", "", words.charAt(0).toUpperCase() + words.slice(1)),
      element("div", "ro-fold__body", ...this.#lists.map((each) => each.element)),
    );
    this.element.toggleAttribute(
      "open",
      lists.some((list) => editing.current()[list]),
    );
  }

  get #cards() {
    return this.#lists.flatMap(({ cards }) => cards);
  }

  /** For Python: see rules_py/view/table/request.py. */
  get typed() {
    return Object.fromEntries(this.#lists.map(({ list }) => [list, this.#current()[list] ?? {}]));
  }

  /**
   * Returns false if the control is not one of an ability or a trait.
   * @param {HTMLInputElement} control
   */
  edited(control) {
    return this.#cards.some((card) => card.edited(control));
  }

  /** @param {string[]} spells Those that a new ability can be. */
  offer(spells) {
    for (const each of this.#lists) {
      each.spells = spells;
      each.drawPicker();
    }
  }

  /** Takes a name that was still being typed when the screen closed. */
  finish() {
    for (const card of this.#cards) card.finishName();
  }

  draw() {
    for (const each of this.#lists) each.draw();
  }

  /**
   * Returns the names of the controls that are at fault.
   * @param {Record<string, Record<string, Said>>} said By list, and then by name.
   */
  show(said) {
    return this.#lists.flatMap(({ list, cards }) =>
      cards.flatMap((card) => (Object.hasOwn(said[list], card.name) ? card.show(said[list][card.name]) : [])),
    );
  }
}
