// The lists by which a player says how an ability is played. rules_py/view/table/ways.py writes them.
import { nameOf } from "./rules.js";

/** @import { Table } from "./table.js" */

/**
 * Does nothing if the control is no such list.
 * @param {Table} table
 * @param {EventTarget | null} control
 */
export function pickWay(table, control) {
  if (!(control instanceof HTMLSelectElement)) return;
  const { useOf: name, whose = "[]" } = control.dataset;
  const creatures = table.creatures.filter(({ id }) => JSON.parse(whose).includes(id));
  if (!name || !creatures.length) return;
  table.change(
    `${creatures.map(nameOf).join(", ")}: ${name}, ${control.selectedOptions[0].text.toLowerCase()}`,
    creatures.map(({ id }) => ({ id, entries: [{ list: "abilities", name, keys: { use: control.value } }] })),
  );
}
