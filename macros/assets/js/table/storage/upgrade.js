// The only script that knows earlier versions of a table. rules_py/upgrade_table.py does the same for files.
import { KEY_START, readList, readTexts, SIDES, sameTexts, VERSION } from "./format.js";
import { localShelf } from "./shelf.js";

/** @import { Creature, Entries, Selection, Texts } from "./format.js" */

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

// Fifth edition had these numbers in place of abilities. Each stands with what was assumed of it.
const MORE_ATTACKS = { attacks: "0", attack: "+5", damage: "1d6+3" };
const BLAST = { damage: "8d6", dc: "13", save: "dexterity", type: "unknown", half: "true", recharge: "0" };
const SORTS = { other_: "Second attack", third_: "Third attack" };
/** By how often a spell or a breath was used. Any other number was its recharge. */
const LIMITS = new Map([
  ["0", /** @type {Texts} */ ({ uses: "0" })],
  ["7", { uses: "1" }],
  ["1", {}],
]);

/**
 * Turns fixed slots into abilities, unless the game still has them.
 * @param {Creature} creature
 * @param {string[]} keys All that a creature of the game can have.
 * @returns {Creature}
 */
export function withAbilities(creature, keys) {
  if (!keys.includes("abilities")) return creature;
  const [numbers, state] = [{ ...creature.numbers }, { ...creature.state }];
  const size = () => Object.keys(numbers).length + Object.keys(state).length;
  const before = size();
  const abilities = keys.includes("other_attacks") ? {} : attacksFrom(numbers);
  if (!keys.includes("blast_damage")) {
    const spent = [numbers, state].map((texts) => take(texts, "blast_spent").toLowerCase());
    Object.assign(abilities, blastFrom(numbers, spent.includes("true")));
  }
  if (size() === before) return creature;
  Object.assign(abilities, creature.abilities);
  return { ...creature, numbers, state, ...(Object.keys(abilities).length ? { abilities } : {}) };
}

/**
 * @param {Texts} texts
 * @param {string} key
 */
function take(texts, key) {
  const text = texts[key] ?? "";
  delete texts[key];
  return text.trim();
}

/**
 * Takes one slot's numbers away. Undefined if they were all as assumed.
 * @param {Texts} numbers
 * @param {string} prefix
 * @param {Texts} assumed
 */
function taken(numbers, prefix, assumed) {
  const found = Object.fromEntries(
    Object.entries(assumed).map(([key, text]) => [key, take(numbers, prefix + key) || text]),
  );
  return sameTexts(found, assumed) ? undefined : found;
}

/** @param {string} text */
function countIn(text) {
  return /^\+?\d{1,2}$/.test(text) ? Number(text) : 0;
}

/**
 * @param {Texts} numbers
 * @returns {Entries}
 */
function attacksFrom(numbers) {
  /** @type {Entries} */
  const abilities = {};
  const made = [];
  for (const [prefix, name] of Object.entries(SORTS)) {
    const sort = taken(numbers, prefix, MORE_ATTACKS);
    if (!sort) continue;
    abilities[name] = { action: "attack", attack: sort.attack, damage: sort.damage };
    // Only the main attack had venom.
    if ("venom" in numbers) abilities[name].venom = "0";
    // One that was never made is kept, and so is a count that can't be read.
    if (!countIn(sort.attacks)) abilities[name].uses = sort.attacks;
    made.push(...Array(countIn(sort.attacks)).fill(name));
  }
  if (!made.length) return abilities;
  made.unshift(...Array(Math.max(1, countIn((numbers.attacks ?? "").trim()))).fill("Main attack"));
  return { Multiattack: { makes: made.join(", ") }, "Main attack": { action: "attack" }, ...abilities };
}

/**
 * @param {Texts} numbers
 * @param {boolean} isSpent
 * @returns {Entries}
 */
function blastFrom(numbers, isSpent) {
  const blast = taken(numbers, "blast_", BLAST);
  if (!blast) return {};
  const { recharge, type, ...slots } = blast;
  const limit = LIMITS.get(recharge) ?? { recharge };
  const ability = { action: "save-for-damage", ...slots, damage_type: type, ...limit };
  return { "Spell or breath": isSpent ? { ...ability, spent: "1" } : ability };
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
