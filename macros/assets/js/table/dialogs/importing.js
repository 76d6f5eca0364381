// Brings a file to the table. Where it could be a backup or more creatures, the player says which.
import { button, element } from "../../dom.js";
import { arrivals, replacement, textOf } from "../storage/files.js";
import { FormatError } from "../storage/format.js";
import { readTable } from "../storage/reading.js";

/** @import { Table } from "../table.js" */

/**
 * @param {Table} table
 * @param {File} file
 * @param {HTMLElement} said Takes the question, and then what was done.
 */
export async function bringIn(table, file, said) {
  /** @param {unknown} error */
  const refuse = (error) => {
    const why = error instanceof FormatError ? error.message : "could not be read.";
    said.textContent = `“${file.name}” ${why} Nothing was changed.`;
  };
  const arriving = await textOf(file)
    .then((text) => readTable(text, table.rules.game))
    .catch(refuse);
  if (!arriving) return;

  const add = () => {
    try {
      table.store.load();
      const { steps, told } = arrivals(table.store.table, arriving);
      if (steps.length) table.change(`Imported ${file.name}`, steps);
      said.textContent = told;
    } catch (error) {
      refuse(error);
    }
  };
  const replace = () => {
    table.store.load();
    const { steps, selected } = replacement(table.store.table, arriving);
    table.store.select(selected);
    table.change(`Replaced the table with ${file.name}`, steps);
    said.textContent = "The table is now as the file has it. Undo brings yours back.";
  };
  table.store.load();
  if (!table.creatures.length) return add();
  const choices = element(
    "span",
    "ro-offers",
    button("Replace my table", replace),
    button("Add to my table", add),
  );
  said.replaceChildren(`Should “${file.name}” replace your table, or add to it?`, choices);
}
