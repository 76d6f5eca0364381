// A game's table, as it is stored in the browser and exported to a file: see docs/reference/saved-file.md.

export const FORMAT = "rules-and-odds-table";
export const VERSION = 3;
/** The start of every key in the browser's storage. */
export const KEY_START = "rules-and-odds:";
export const SIDES = /** @type {const} */ (["you", "foe"]);
export const LISTS = /** @type {const} */ (["abilities", "traits"]);
export const MAX_CREATURES = 500;
export const MAX_NAME = 60;

/** @typedef {(typeof SIDES)[number]} Side */
/** @typedef {Record<string, string>} Texts As typed. */
/** @typedef {Record<string, any>} Json An object that the table keeps whole, and doesn't look into. */
/** @typedef {{ name: string, rest: string }} Stage Of a day: a kept encounter, and any rest before it. */
/** @typedef {(typeof LISTS)[number]} List */
/** @typedef {Record<string, Texts>} Entries A creature's abilities, or its traits, by name. */

/**
 * @typedef {object} Build What a ready-made creature is made from.
 * @property {string} name
 * @property {number} level 0 if it has no levels.
 * @property {Texts} changed By choice.
 * @property {(string | null)[][]} [kept] Python's note of what the player has edited directly.
 */

/**
 * @typedef {object} Creature
 * @property {string} id
 * @property {string} name Empty for one whose numbers were just typed into a calculator.
 * @property {Side} side "you" for the party.
 * @property {Texts} numbers Only those that were entered.
 * @property {Texts} state What this fight has done to it.
 * @property {Entries} [abilities]
 * @property {Entries} [traits]
 * @property {Build} [build]
 * @property {Record<string, string[]>} [sources] By condition, the id of whoever gave each entry, or "".
 * @property {boolean} [away] It is kept, but isn't in this fight.
 * @property {string[]} [not_counted] What its stat block has that the odds leave out.
 */

/**
 * @typedef {object} Selection
 * @property {Side} [acting]
 * @property {string} [you] The id of one of the party.
 * @property {string} [foe]
 */

/**
 * @typedef {object} Contents
 * @property {typeof FORMAT} format
 * @property {number} version
 * @property {string} game
 * @property {Creature[]} creatures In the order that they act.
 * @property {Texts} rulings
 * @property {string} [distance] Between the sides, as typed. Without it, each page has its own.
 * @property {Selection} selected
 * @property {Json} [run] The fight that is under way, as Python wrote it.
 * @property {Record<string, Json>} [encounters] Those that are kept, by name.
 * @property {Stage[]} [day]
 */

/** Its message completes a sentence about the text, such as "That file …". */
export class FormatError extends Error {
  isNewer = false;
}

/**
 * @param {string} game
 * @returns {Contents}
 */
export function emptyTable(game) {
  return { format: FORMAT, version: VERSION, game, creatures: [], rulings: {}, selected: {} };
}

/**
 * @param {string} id
 * @param {Side} side
 * @returns {Creature}
 */
export function blankCreature(id, side) {
  return { id, name: "", side, numbers: {}, state: {} };
}

/**
 * @param {Texts} one
 * @param {Texts} other
 */
export function sameTexts(one, other) {
  return [...Object.keys(one), ...Object.keys(other)].every((name) => one[name] === other[name]);
}

/** @param {unknown} value */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {any} texts
 * @param {string} whose
 * @returns {Texts}
 */
export function readTexts(texts, whose) {
  if (!isObject(texts)) throw new FormatError(`has no numbers for ${whose}.`);
  return Object.fromEntries(
    Object.entries(texts).map(([name, text]) => {
      if (["string", "number", "boolean"].includes(typeof text)) return [name, String(text)];
      throw new FormatError(`has neither text nor a number for “${name.slice(0, MAX_NAME)}” in ${whose}.`);
    }),
  );
}

/**
 * @template Read
 * @param {any} list
 * @param {string} key
 * @param {(entry: any, place: string, at: number) => Read} read
 */
export function readList(list, key, read) {
  if (!Array.isArray(list)) throw new FormatError(`has no list under “${key}”.`);
  if (list.length > MAX_CREATURES) throw new FormatError(`has more than ${MAX_CREATURES} under “${key}”.`);
  return list.map((each, at) => {
    const place = `entry ${at + 1} of “${key}”`;
    if (typeof each?.name !== "string") throw new FormatError(`has no name for ${place}.`);
    return read(each, place, at);
  });
}
