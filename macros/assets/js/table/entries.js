// The steps that change a creature's abilities and traits.
import { readEntries } from "./storage/reading.js";

/** @import { Creature, Entries, List } from "./storage/format.js" */
/** @import { EntryStep } from "./storage/steps.js" */

/**
 * To what a page or Python has as JSON. Only what differs is touched, and text that can't be read does nothing.
 * @param {Creature} creature
 * @param {List} list
 * @param {string} text
 * @returns {EntryStep[]}
 */
export function becoming(creature, list, text) {
  const had = new Map(Object.entries(creature[list] ?? {}));
  /** @type {Entries} */
  let wanted;
  try {
    wanted = readEntries(JSON.parse(text.trim() || "{}"), list);
  } catch {
    return [];
  }
  const gone = [...had.keys()].filter((name) => !Object.hasOwn(wanted, name));
  const changed = Object.entries(wanted).flatMap(([name, texts]) => {
    const before = had.get(name) ?? {};
    const differing = Object.keys({ ...before, ...texts }).filter((key) => before[key] !== texts[key]);
    const keys = Object.fromEntries(differing.map((key) => [key, texts[key] ?? null]));
    return had.has(name) && !differing.length ? [] : [{ list, name, keys, create: !had.has(name) }];
  });
  return [...gone.map((name) => ({ list, name, remove: true })), ...changed];
}

/**
 * The abilities that name this one follow it to its new name.
 * @param {Creature} creature
 * @param {string} name
 * @param {string} rename
 * @returns {EntryStep[]}
 */
export function renaming(creature, name, rename) {
  const list = /** @type {const} */ ("abilities");
  const abilities = creature.abilities ?? {};
  const renamed = (/** @type {string} */ part) =>
    (Object.hasOwn(abilities, part) ? [part] : part.split(" or "))
      .map((choice) => (choice.trim() === name ? rename : choice))
      .join(" or ");
  const naming = Object.entries(abilities).flatMap(([other, texts]) =>
    ["makes", "on_hit", "on_drop", "shares"].flatMap((key) => {
      const parts = (texts[key] ?? "").split(",").map((part) => part.trim());
      const text = parts.map(renamed).join(", ");
      return text === parts.join(", ") ? [] : [{ list, name: other, keys: { [key]: text } }];
    }),
  );
  return [...naming, { list, name, rename }];
}

/**
 * Gives back every use that was spent, and ends every spell that is under way.
 * @param {Pick<Creature, "abilities">} creature
 * @returns {EntryStep[]}
 */
export function resting({ abilities = {} }) {
  return Object.keys(abilities)
    .filter((name) => "spent" in abilities[name] || "lasting" in abilities[name])
    .map((name) => ({ list: "abilities", name, keys: { spent: null, lasting: null } }));
}
