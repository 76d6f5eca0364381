// What a game's creatures have, as macros/pages/table.py tells it. No rule of play is here.

/** @import { Creature, List, Side } from "./storage/format.js" */

/**
 * @typedef {object} NumberRule
 * @property {string} label
 * @property {"always" | "full" | "fight"} lasts A "full" number, such as hit points, is worn down in a fight.
 * @property {boolean} [outlasts] It stays when a new fight starts.
 * @property {"passing" | "lasting"} [hidden] It has no field. One that passes by itself is never told of.
 * @property {boolean} [sourced] It remembers who gave it.
 * @property {string} you What is assumed of one of the party.
 * @property {string} foe
 */

/**
 * @typedef {object} Rules
 * @property {string} game
 * @property {string} health The key of the hit points, if the game has any.
 * @property {Record<string, NumberRule>} numbers
 * @property {string} full_health The key of the most that healing can reach, if the game has one.
 * @property {List[]} lists The numbers that a creature stores as entries by name.
 * @property {Record<string, string[]>} rulings The readings of each, by its input.
 * @property {string} bestiary Its script, if the game has one.
 * @property {{ title: string, script: string } & Record<Side, Record<string, number>>} [heroes] For each side,
 *   its ready-made creatures by name, each with its highest level.
 * @property {string} fields The script that has the fields of a creature's own screen.
 */

/** @param {Creature} creature */
export function nameOf(creature) {
  return creature.name || (creature.side === "you" ? "You" : "Foe");
}

/**
 * @param {Rules} rules
 * @param {string} key
 * @returns {key is List}
 */
export function isList(rules, key) {
  return rules.lists.some((list) => list === key);
}

/**
 * Its numbers as they are now, as pages and Python take them. Those that were never entered are left out.
 * @param {Rules} rules
 * @param {Creature} creature
 */
export function allEntered(rules, creature) {
  const { numbers, state, side } = creature;
  const texts = { ...numbers, ...state };
  for (const list of rules.lists) if (creature[list]) texts[list] = JSON.stringify(creature[list]);
  if (rules.full_health && rules.health) {
    // A page sees only what is left of the hit points, so it is told of the full ones.
    const full = Number.parseInt(numbers[rules.health] ?? rules.numbers[rules.health][side], 10);
    if (Number.parseInt(state[rules.health], 10) < full) texts[rules.full_health] ??= String(full);
  }
  return texts;
}

/**
 * Undefined if it was never entered.
 * @param {Rules} rules
 * @param {Creature} creature
 * @param {string} key
 * @returns {string | undefined}
 */
export function entered(rules, creature, key) {
  const isDerived = key === rules.full_health || isList(rules, key);
  return isDerived ? allEntered(rules, creature)[key] : (creature.state[key] ?? creature.numbers[key]);
}

/**
 * @param {Rules} rules
 * @param {Creature} creature
 * @param {string} key
 */
export function present(rules, creature, key) {
  return entered(rules, creature, key) ?? rules.numbers[key][creature.side];
}

/**
 * @param {Rules} rules
 * @param {Creature} creature
 */
export function hasDropped(rules, creature) {
  return entered(rules, creature, rules.health)?.trim() === "0";
}

/**
 * @param {Rules} rules
 * @param {string} key
 * @param {string} text
 */
export function numberInWords(rules, key, text) {
  const { label } = rules.numbers[key];
  if (isList(rules, key)) return label;
  return { true: label, false: `not ${label}` }[text] ?? `${label} ${text.trim() || "none"}`;
}

/**
 * Its hit points and conditions, in a few words.
 * @param {Rules} rules
 * @param {Creature} creature
 * @param {Creature[]} [everyone] To name who gave them.
 */
export function conditionOf(rules, creature, everyone = []) {
  const { [rules.health]: left, ...others } = creature.state;
  const full = Number.parseInt(creature.numbers[rules.health], 10) || "";
  const hp = left === undefined ? String(full) : [left, full].filter((each) => each !== "").join("/");
  const conditions = Object.entries(others).flatMap(([key, text]) => {
    const hidden = rules.numbers[key]?.hidden;
    // House rules that are no longer in play may have left one.
    if (hidden === "passing" || !rules.numbers[key]) return [];
    const givers = everyone.filter(({ id, name }) => name && creature.sources?.[key]?.includes(id));
    const from = givers.length ? ` by ${givers.map(nameOf).join(" and ")}` : "";
    if (hidden) return numberInWords(rules, key, text) + from;
    return `${key}${text === "true" ? "" : ` ${text}`}`.replaceAll("_", " ") + from;
  });
  return [hp, ...conditions].filter(Boolean).join(", ");
}
