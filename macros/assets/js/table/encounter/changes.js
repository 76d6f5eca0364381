// What the Encounter page puts on the table. Each is one change, so one Undo takes it back.
import { resting } from "../entries.js";
import { freeNames } from "../names.js";
import { nameOf } from "../rules.js";
import { MAX_CREATURES } from "../storage/format.js";
import { newId } from "../storage/store.js";

/** @import { Side } from "../storage/format.js" */
/** @import { Step } from "../storage/steps.js" */
/** @import { Pattern, Table } from "../table.js" */

/**
 * @typedef {object} Tuned From rules_py/view/table/tuning.py. It has a `count`, or a `key` and its `text`.
 * @property {string[]} ids
 * @property {string} label
 * @property {string} offer
 * @property {number} [count]
 * @property {string} [key]
 * @property {string} [text]
 */

/**
 * Whoever was in the fight is set aside. False if there is no room.
 * @param {Table} table
 * @param {{ side: Side, count: number, pattern: Pattern }[]} example
 */
export function takeExample(table, example) {
  table.store.load();
  const taken = table.creatures.map(({ name }) => ({ name }));
  /** @type {Step[]} */
  const steps = table.creatures.filter(({ away }) => !away).map(({ id }) => ({ id, put: { away: true } }));
  for (const { side, count, pattern } of example) {
    for (const name of freeNames(pattern.name, count, taken, pattern.build)) {
      taken.push({ name });
      const { not_counted, ...rest } = pattern;
      const put = { ...rest, name, ...(not_counted?.length ? { not_counted } : {}) };
      steps.push({ id: newId(), create: side, put, entries: resting(pattern) });
    }
  }
  if (taken.length > MAX_CREATURES) return false;
  table.change("Used the example", steps);
  return true;
}

/**
 * Copies that are too many are set aside, to be brought back. False if there is no room for more.
 * @param {Table} table
 * @param {Tuned} tuned
 */
export function putTuned(table, { ids, label, count = ids.length, key, text = "" }) {
  table.store.load();
  const [model, more] = [table.find(ids[0]), Math.max(0, count - ids.length)];
  if (!model || table.creatures.length + more > MAX_CREATURES) return false;
  const { id: _, sources: __, ...copied } = model;
  const names = more ? freeNames(nameOf(model), more, table.creatures, model.build) : [];
  table.change(label, [
    ...(key ? ids.map((id) => ({ id, numbers: { [key]: text }, state: { [key]: null } })) : []),
    ...ids.slice(count).map((id) => ({ id, put: { away: true } })),
    ...names.map((name) => ({ id: newId(), create: model.side, put: { ...copied, name } })),
  ]);
  return true;
}
