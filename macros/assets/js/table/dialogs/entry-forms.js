// What a game's abilities and traits may hold, as macros/pages/entries.py tells it, and a field for each slot.
import { find, findAll } from "../../dom.js";
import { labelledField, textInput } from "./screen.js";

/** @import { List, Texts } from "../storage/format.js" */

/**
 * @typedef {object} Slot
 * @property {string} key
 * @property {string} [model] The name of the field that it is a copy of. A key that the game lacks has none.
 * @property {string} [number] The creature's own number, which counts while the slot is empty.
 * @property {string} [usual] What counts otherwise.
 * @property {boolean} [folded]
 * @property {boolean} [counts] From empty, + takes it to 1.
 */

/** Stands where an action would, for an ability that makes others. No action's id has a space. */
export const SEVERAL = "several others";
/** The same, for one of the game's spells. */
export const SPELL = "a spell";

export class EntryForms {
  /** @type {Partial<Record<List, Record<string, { title: string, slots: Slot[] }>>>} */
  #kinds;
  /** @type {Slot[]} Those of any ability. */
  #common;
  /** @type {Map<string | null, HTMLElement>} */
  #models;

  /** @param {HTMLTemplateElement} template Has the fields of a creature. */
  constructor(template) {
    const own = /** @type {HTMLTemplateElement | null} */ (template.content.querySelector("[data-entries]"));
    const { kinds = {}, common = [] } = JSON.parse(own?.dataset.entries ?? "{}");
    const fields = (own ? [template, own] : []).flatMap(({ content }) => findAll(content, ".ro-field"));
    this.#kinds = kinds;
    this.#common = common;
    this.#models = new Map(fields.map((field) => [find(field, "[name]").getAttribute("name"), field]));
  }

  get lists() {
    return /** @type {List[]} */ (Object.keys(this.#kinds));
  }

  /**
   * What an entry can be, each with its title.
   * @param {List} list
   */
  titles(list) {
    const titles = new Map(Object.entries(this.#kinds[list] ?? {}).map(([id, { title }]) => [id, title]));
    return list === "abilities" ? titles.set(SEVERAL, "Makes several others") : titles;
  }

  /**
   * @param {List} list
   * @param {string} name
   * @param {Texts} keys
   */
  kindOf(list, name, keys) {
    if (list === "traits") return name;
    return "spell" in keys ? SPELL : "makes" in keys ? SEVERAL : (keys.action ?? "");
  }

  /**
   * @param {List} list
   * @param {string} kind
   */
  slots(list, kind) {
    const lacking = kind === SEVERAL ? ["area", "on_hit", "on_drop", "targets"] : ["makes"];
    const common = list === "abilities" ? this.#common.filter(({ key }) => !lacking.includes(key)) : [];
    const own = this.#kinds[list]?.[kind]?.slots ?? [];
    return [...own.filter(({ folded }) => !folded), ...common, ...own.filter(({ folded }) => folded)];
  }

  /**
   * @param {Slot} slot
   * @param {string} name For its control, and like no other on the screen.
   */
  field(slot, name) {
    const model = this.#models.get(slot.model ?? "");
    if (!model) return labelledField(slot.key, Object.assign(textInput(""), { name }), name);
    const field = /** @type {HTMLElement} */ (model.cloneNode(true));
    const [control, said, id] = [find(field, "[name]"), find(field, "[data-slot]"), `ro-screen-${name}`];
    Object.assign(control, { id, name }).setAttribute("aria-describedby", `${id}-said`);
    Object.assign(said, { id: `${id}-said` }).dataset.slot = `field:${slot.key}`;
    field.querySelector("label[for]")?.setAttribute("for", id);
    if (slot.counts && control.dataset.start) control.dataset.start = "1";
    return field;
  }
}
