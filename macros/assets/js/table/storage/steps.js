// The smallest things that can be done to a table. Each touches only what it names, so that undoing one
// leaves alone whatever was done since, in this tab or in another.
import { blankCreature, LISTS } from "./format.js";
import { realigned } from "./sources.js";

/** @import { Contents, Creature, Entries, Json, List, Side, Stage } from "./format.js" */

/** @typedef {Record<string, string | null>} Edits Null takes a text away. */

/**
 * @typedef {object} EntryStep
 * @property {List} list
 * @property {string} name The ability or the trait. A step for one that isn't there does nothing.
 * @property {boolean} [create] If it isn't there, it is first made.
 * @property {Edits} [keys]
 * @property {string} [rename] It keeps its place. If that name is taken, it keeps its own too.
 * @property {boolean} [remove]
 */

/**
 * @typedef {object} Step
 * @property {string} [id] The creature. A step for one that isn't there does nothing.
 * @property {Side} [create] If it isn't there, it is first made, on this side.
 * @property {Partial<Creature>} [put]
 * @property {string[]} [worn] Numbers that `put` may change, and that stay as far below full as they were.
 * @property {Edits} [numbers]
 * @property {Edits} [state]
 * @property {EntryStep[]} [entries]
 * @property {Record<string, string[]>} [sources] By condition.
 * @property {string} [giver] The source of whatever `state` adds.
 * @property {{ key: string, by: number, assumed: string }} [lower] Below 0, it heals.
 * @property {string} [before] It moves to just before this creature.
 * @property {boolean} [remove]
 * @property {Edits} [rulings]
 * @property {string | null} [distance]
 * @property {Json | null} [run] It is replaced whole. Null ends it.
 * @property {Record<string, Json | null>} [encounters] By name. Null removes one.
 * @property {Stage[]} [day] It is replaced whole.
 */

/**
 * @template Value
 * @param {Record<string, Value>} values
 * @param {Record<string, Value | null>} [edits]
 */
function edited(values, edits) {
  const entries = Object.entries({ ...values, ...edits });
  return /** @type {Record<string, Value>} */ (
    Object.fromEntries(entries.filter(([, each]) => each !== null))
  );
}

/**
 * @param {Creature} creature
 * @param {NonNullable<Step["lower"]>} lower
 */
function lowered(creature, { key, by, assumed }) {
  const full = Number.parseInt(creature.numbers[key] ?? assumed, 10);
  const stated = Number.parseInt(creature.state[key], 10);
  const now = Number.isNaN(stated) ? full : stated;
  const left = Math.min(Math.max(0, now - by), Math.max(now, full));
  return Number.isNaN(left) ? {} : { [key]: left === full ? null : String(left) };
}

/**
 * One that has dropped stays down, and one that stands keeps at least 1.
 * @param {Creature} before
 * @param {Creature} after
 * @param {string[]} keys
 */
function wornAlike(before, after, keys) {
  const shifted = keys.flatMap((key) => {
    const [left, was, full] = [after.state, before.numbers, after.numbers].map((texts) =>
      Number.parseInt(texts[key], 10),
    );
    const now = Math.max(1, left + full - was);
    return left > 0 && !Number.isNaN(now) ? [[key, now === full ? null : String(now)]] : [];
  });
  return Object.fromEntries(shifted);
}

/**
 * @param {Entries} entries
 * @param {EntryStep} step
 * @returns {Entries}
 */
function withEntryStep(entries, { name, create, keys, rename, remove }) {
  const all = Object.entries(entries);
  if (create && !Object.hasOwn(entries, name)) all.push([name, {}]);
  const newName = rename === undefined || Object.hasOwn(entries, rename) ? name : rename;
  return Object.fromEntries(
    all.flatMap(([each, texts]) =>
      each !== name ? [[each, texts]] : remove ? [] : [[newName, edited(texts, keys)]],
    ),
  );
}

/**
 * @param {Creature} before
 * @param {Creature} after
 * @param {Step} step
 */
function sourcesAfter(before, after, step) {
  const given = step.giver ? Object.keys(step.state ?? {}) : [];
  const kept = [...Object.keys(before.sources ?? {}), ...given].map((key) => {
    const texts = /** @type {const} */ ([before.state[key] ?? "", after.state[key] ?? ""]);
    return [key, realigned(before.sources?.[key] ?? [], ...texts, given.includes(key) ? step.giver : "")];
  });
  /** @type {Record<string, string[]>} */
  const all = { ...Object.fromEntries(kept), ...step.put?.sources, ...step.sources };
  return Object.fromEntries(Object.entries(all).filter(([, ids]) => ids.some(Boolean)));
}

/**
 * @param {Contents} table Changed in place.
 * @param {Step} step
 */
export function applyStep(table, step) {
  const { creatures } = table;
  table.rulings = edited(table.rulings, step.rulings);
  if (step.distance === null) delete table.distance;
  else if (step.distance !== undefined) table.distance = step.distance;
  if (step.run === null) delete table.run;
  else if (step.run) table.run = step.run;
  if (step.day) table.day = step.day;
  if (!table.day?.length) delete table.day;
  if (step.encounters) table.encounters = edited(table.encounters ?? {}, step.encounters);
  if (!Object.keys(table.encounters ?? {}).length) delete table.encounters;
  if (step.id && step.create && !creatures.some(({ id }) => id === step.id)) {
    creatures.push(blankCreature(step.id, step.create));
  }
  const at = creatures.findIndex(({ id }) => id === step.id);
  if (at < 0) return;
  const creature = { ...creatures[at], ...step.put };
  creature.numbers = edited(creature.numbers, step.numbers);
  creature.state = edited(creature.state, step.lower ? lowered(creature, step.lower) : step.state);
  if (step.worn) creature.state = edited(creature.state, wornAlike(creatures[at], creature, step.worn));
  for (const each of step.entries ?? []) creature[each.list] = withEntryStep(creature[each.list] ?? {}, each);
  creature.sources = sourcesAfter(creatures[at], creature, step);
  for (const key of /** @type {const} */ ([...LISTS, "sources"]))
    if (!Object.keys(creature[key] ?? {}).length) delete creature[key];
  if (!creature.away) delete creature.away;
  creatures.splice(at, 1);
  const ahead = creatures.findIndex(({ id }) => id === step.before);
  if (!step.remove) creatures.splice(ahead < 0 ? at : ahead, 0, creature);
}
