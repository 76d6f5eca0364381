// One ability or trait on a creature's screen. Like the rest of that screen, each field edits it directly.
import { Fields } from "../../calculator/fields.js";
import { Slots } from "../../calculator/slots.js";
import { button, element } from "../../dom.js";
import { renaming } from "../entries.js";
import { nameOf, present } from "../rules.js";
import { markAssumed, NOTHING } from "../seats.js";
import { MAX_NAME } from "../storage/format.js";
import { SEVERAL, SPELL } from "./entry-forms.js";
import { labelledField, textInput } from "./screen.js";

/** @import { Entering } from "../entering.js" */
/** @import { Creature, List, Texts } from "../storage/format.js" */
/** @import { EntryStep } from "../storage/steps.js" */
/** @import { Table } from "../table.js" */
/** @import { EntryForms, Slot } from "./entry-forms.js" */

/**
 * @typedef {object} Editing
 * @property {Table} table
 * @property {EntryForms} forms
 * @property {Entering} entering
 * @property {() => Creature} current
 */

/**
 * @typedef {object} Said What Python made of it.
 * @property {string} state
 * @property {Record<string, string>} slots
 * @property {string[]} invalid
 * @property {Record<string, Record<string, string>>} [options] By key, those that make sense for it.
 */

let cards = 0;

export class EntryCard {
  #editing;
  #list;
  name;
  element;
  #id = `entry-${++cards}`;
  #title = element("span", "");
  #about = element("span", "ro-contents");
  #warning = element("span", "ro-changed ro-fault");
  #nameField = Object.assign(textInput(""), { maxLength: MAX_NAME });
  #nameFault = Object.assign(element("div", "ro-said ro-fault"), { role: "status" });
  #action = document.createElement("select");
  #fault = Object.assign(element("p", "ro-fault"), { role: "status" });
  #body = element("div", "");
  #fields = new Fields(this.#body);
  #said = new Slots(this.#body);
  /** @type {Map<string, { slot: Slot, field: HTMLElement }>} By the name of the control. */
  #shown = new Map();
  /** @type {string | undefined} The action, or the trait, whose fields are shown. */
  #kind;
  /** @type {Texts} What an earlier action had, in case the player goes back to it. */
  #setAside = {};
  /** @type {HTMLElement | undefined} */
  #typingIn;

  /**
   * @param {Editing} editing
   * @param {List} list
   * @param {string} name
   */
  constructor(editing, list, name) {
    this.#editing = editing;
    this.#list = list;
    this.name = name;
    const naming = labelledField("Its name", this.#nameField, `${this.#id}-name`);
    naming.append(this.#nameFault);
    this.#nameField.value = name;
    this.#nameField.addEventListener("change", () => this.finishName());
    this.#action.addEventListener("change", () => this.#become(this.#action.value));
    const head = [naming, labelledField("Action", this.#action, `${this.#id}-action`)];
    const remove = button(list === "abilities" ? "Remove this ability" : "Remove this trait", () => {
      this.element.parentElement?.closest("details")?.querySelector("summary")?.focus();
      this.#change(`removed ${this.#title.textContent}`, [{ list, name: this.name, remove: true }]);
    });
    this.element = element(
      "details",
      "ro-fold ro-listed",
      element("summary", "", this.#title, this.#warning, this.#about),
      ...(list === "abilities" ? head : []),
      this.#fault,
      this.#body,
      element("div", "ro-chips", remove),
    );
  }

  /** @returns {Texts} */
  get #keys() {
    return this.#editing.current()[this.#list]?.[this.name] ?? {};
  }

  /**
   * @param {string} what
   * @param {EntryStep[]} entries
   */
  #change(what, entries) {
    const { table, current } = this.#editing;
    table.change(`${nameOf(current())}: ${what}`, [{ ...table.stepFor(current()), entries }]);
  }

  /** Opens it, when it has just been added. */
  open() {
    this.element.setAttribute("open", "");
    this.element.querySelector("summary")?.focus();
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** A name counts only once it is whole, as on its way it may be that of another ability. */
  finishName() {
    const [creature, name, wanted] = [this.#editing.current(), this.name, this.#nameField.value.trim()];
    const faults = {
      "Enter a name.": !wanted,
      "A name can't have a comma.": wanted.includes(","),
      "Another ability has that name.": Object.hasOwn(creature.abilities ?? {}, wanted),
    };
    const isSame = wanted === name.trim();
    const fault = isSame ? "" : (Object.entries(faults).find(([, holds]) => holds)?.[0] ?? "");
    this.#nameFault.textContent = fault;
    if (fault || isSame) return;
    this.name = wanted;
    this.#change(`renamed ${name}`, renaming(creature, name, wanted));
  }

  /** @param {string} kind */
  #become(kind) {
    const { forms } = this.#editing;
    const known = { makes: "", spell: "", ...this.#setAside, ...this.#keys };
    const fitting = forms.slots(this.#list, kind).map(({ key }) => key);
    // A key that had no field of its own is not this screen's to drop.
    const had = forms.slots(this.#list, this.#kind ?? "").map(({ key }) => key);
    const stays = (/** @type {string} */ key) =>
      fitting.includes(key) || (key in this.#keys && !had.includes(key));
    const keys = Object.entries(known).map(([key, text]) => [key, stays(key) ? text : null]);
    this.#setAside = known;
    this.#change(`${this.name}, ${forms.titles(this.#list).get(kind) ?? kind}`, [
      {
        list: this.#list,
        name: this.name,
        keys: { ...Object.fromEntries(keys), action: kind === SEVERAL || kind === SPELL ? null : kind },
      },
    ]);
  }

  /**
   * Returns false if the control is not one of its own.
   * @param {HTMLInputElement} control
   */
  edited(control) {
    const { table, entering, current } = this.#editing;
    const key = this.#shown.get(control.name)?.slot.key;
    if (key === undefined) return false;
    this.#fields.touched(control.name);
    const text = this.#fields.get(control.name);
    // An empty `makes` or `spell` stays, as it is what marks that sort of ability.
    const keys = { [key]: text.trim() || key === "makes" || key === "spell" ? text : null };
    this.#typingIn = control;
    entering.enter(current(), control, (before) => [
      `${nameOf(before)}: ${this.#title.textContent}, ${key.replaceAll("_", " ")} ${text.trim() || "none"}`,
      [{ ...table.stepFor(before), entries: [{ list: this.#list, name: this.name, keys }] }],
    ]);
    this.#typingIn = undefined;
    return true;
  }

  /**
   * @param {string} kind
   * @param {string[]} keys Those that it has. One that its action lacks gets a field too, to be emptied.
   */
  #layOut(kind, keys) {
    const { forms } = this.#editing;
    const own = forms.slots(this.#list, kind);
    const strays = keys.filter((key) => !own.some((slot) => slot.key === key));
    /** @type {Slot[]} */
    const slots = [...own, ...strays.map((key) => ({ key }))];
    this.#kind = kind;
    this.#shown = new Map(
      slots.map((slot) => {
        const name = `${this.#id}.${slot.key}`;
        return [name, { slot, field: forms.field(slot, name) }];
      }),
    );
    const [open, folded] = [false, true].map((isFolded) =>
      [...this.#shown.values()].flatMap(({ slot, field }) =>
        Boolean(slot.folded) === isFolded ? [field] : [],
      ),
    );
    const summary = element("summary", "", this.#list === "abilities" ? "Cost, uses and more" : "More");
    const more = element("details", "ro-fold", summary, element("div", "ro-fold__body ro-rest", ...folded));
    this.#body.replaceChildren(element("div", "ro-rest", ...open), ...(folded.length ? [more] : []));
    this.#fields = new Fields(this.#body);
    this.#said = new Slots(this.#body);
    const titles = forms.titles(this.#list);
    if (!titles.has(kind)) titles.set(kind, kind || "Pick one…");
    this.#action.replaceChildren(
      ...[...titles].map(([id, title]) => new Option(title, id, false, id === kind)),
    );
  }

  draw() {
    const { table, forms, current } = this.#editing;
    const [creature, keys, isAbility] = [current(), this.#keys, this.#list === "abilities"];
    const kind = forms.kindOf(this.#list, this.name, keys);
    const filled = Object.keys(keys).filter((key) => !(isAbility && key === "action" && kind !== SPELL));
    if (kind !== this.#kind || filled.some((key) => !this.#shown.has(`${this.#id}.${key}`)))
      this.#layOut(kind, filled);
    for (const [name, { slot, field }] of this.#shown) {
      const usual = slot.number ? present(table.rules, creature, slot.number) : (slot.usual ?? "");
      const text = keys[slot.key];
      if (this.#fields.controls(name)[0] !== this.#typingIn && this.#fields.get(name) !== (text ?? usual))
        this.#fields.set(name, text ?? usual);
      markAssumed(field, text === undefined && !NOTHING.includes(usual));
    }
    const title = forms.titles(this.#list).get(kind) ?? kind;
    const told = filled
      .filter((key) => key !== "spell" || keys.spell !== this.name)
      .map((key) => `${key.replaceAll("_", " ")} ${keys[key]}`);
    this.#title.textContent = isAbility ? this.name : title;
    this.#about.textContent = told.join(" · ") || (isAbility && title !== this.name ? title : "");
  }

  /**
   * Returns the names of the controls that are at fault.
   * @param {Said} said
   */
  show({ state, slots, invalid, options = {} }) {
    for (const [key, labels] of Object.entries(options)) {
      const [list] = this.#fields.controls(`${this.#id}.${key}`);
      for (const option of list instanceof HTMLSelectElement ? list.options : []) {
        // Safari shows a hidden option all the same.
        option.hidden = option.disabled = !(option.value in labels || option.selected);
        if (option.value in labels && option.text !== labels[option.value])
          option.text = labels[option.value];
      }
    }
    this.#said.markStale();
    this.#said.fill(slots);
    this.#said.emptyStale();
    this.#fault.innerHTML = slots.fault ?? "";
    this.#warning.textContent = state === "error" ? "Something here can't be used" : "";
    return invalid.map((key) => `${this.#id}.${key}`);
  }
}
