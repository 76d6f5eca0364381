// The only script that knows earlier versions of a table. rules_py/upgrade_table.py does the same for files.
import { KEY_START, readList, readTexts, SIDES, sameTexts, VERSION } from "./format.js";
import { localShelf } from "./shelf.js";

/** @import { Creature, Selection } from "./format.js" */

/**
 * Version 1 had the numbers in use under `current`, and named copies under `saved`, by input id.
 * The ids given here are the same every time, as stored changes refer to them.
 * @param {any} data
 */
function fromVersion1({ current: typed, saved: copies, ...rest }) {
  const current = Object.entries(readTexts(typed, "“current”"));
  /** @type {Creature[]} */
  const creatures = [];
  /** @type {Selection} */
  const selected = {};
  for (const side of SIDES) {
    /** @param {[string, string][]} inputs */
    const numbersIn = (inputs) =>
      Object.fromEntries(inputs.map(([name, text]) => [name.replace(RegExp(`^${side}[.]`), ""), text]));
    /** @type {Creature[]} */
    const saved = readList(copies?.[side], `saved.${side}`, (each, place, at) => ({
      id: `saved-${side}-${at}`,
      name: each.name,
      side,
      numbers: numbersIn(Object.entries(readTexts(each.inputs, place))),
      state: {},
    }));
    const numbers = numbersIn(current.filter(([name]) => name.startsWith(`${side}.`)));
    let inUse = saved.find((each) => sameTexts(each.numbers, numbers));
    if (!inUse && Object.keys(numbers).length) {
      inUse = { id: side, name: "", side, numbers, state: {} };
      saved.unshift(inUse);
    }
    // It met one foe at a time, so the others wait outside the fight.
    if (side === "foe") for (const each of saved) if (each !== (inUse ?? saved[0])) each.away = true;
    creatures.push(...saved);
    if (inUse) selected[side] = inUse.id;
  }
  const rulings = Object.fromEntries(current.filter(([name]) => !/^(you|foe)\./.test(name)));
  return { ...rest, version: 2, creatures, rulings, selected };
}

/**
 * Version 3 only added keys that a creature may lack.
 * @param {any} data A table, or one of its changes.
 */
function fromVersion2(data) {
  return { ...data, version: 3 };
}

/** @param {any} data A table of any version so far. */
export function upgradedTable(data) {
  let table = data;
  while (table.version < VERSION) table = [fromVersion1, fromVersion2][table.version - 1](table);
  return table;
}

/** @param {any} change As it was stored. Version 1 stored none. */
export function upgradedChange(change) {
  return change?.version === 2 ? fromVersion2(change) : change;
}

/**
 * Version 1 kept an unzipped site's table under the path of its folder.
 * @param {string} game
 * @returns {[mark: string, text: string][]}
 */
export function strandedTables(game) {
  // In Firefox each page had a table of its own under the same key.
  return [...localShelf.read(`${KEY_START}/`)]
    .filter(([key]) => key.endsWith(`/:${game}`))
    .map(([key, text]) => [`${key}:${text.length}`, text]);
}
