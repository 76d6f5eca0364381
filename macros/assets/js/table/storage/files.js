// Tables that come from a file, or go to one.

import { download } from "../../dom.js";
import { freeNames } from "../names.js";
import { FormatError, LISTS, MAX_CREATURES, sameTexts } from "./format.js";
import { readTable } from "./reading.js";
import { withSourcesMoved } from "./sources.js";
import { newId } from "./store.js";
import { strandedTables } from "./upgrade.js";

/** @import { Contents, Creature } from "./format.js" */
/** @import { Step } from "./steps.js" */

const MEGABYTE = 1_000_000;

/** @param {Contents} table */
export function exportTable(table) {
  download(`${table.game}-table.json`, `${JSON.stringify(table, null, 1)}\n`);
}

/**
 * Windows editors may save a file again as UTF-16.
 * @param {File} file
 * @param {number} [megabytes] The most that it may have.
 */
export async function textOf(file, megabytes = 1) {
  if (file.size > megabytes * MEGABYTE) throw new FormatError(`is over the limit of ${megabytes} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding =
    bytes[0] === 0xff || bytes[1] === 0
      ? "utf-16le"
      : bytes[0] === 0xfe || bytes[0] === 0
        ? "utf-16be"
        : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new FormatError("is not text in UTF-8.");
  }
}

/**
 * @param {Creature} one
 * @param {Creature} other
 */
export function haveSameEntries(one, other) {
  return LISTS.every((list) => {
    const [ours, theirs] = [one, other].map((each) => new Map(Object.entries(each[list] ?? {})));
    return (
      ours.size === theirs.size &&
      [...ours].every(([name, keys]) => theirs.has(name) && sameTexts(keys, theirs.get(name) ?? {}))
    );
  });
}

/**
 * @param {Creature[]} creatures
 * @param {Map<string, string>} ids For each id in the file, the one that it has here.
 * @returns {Step[]}
 */
function creating(creatures, ids) {
  return creatures.map((each) => ({
    id: each.id,
    create: each.side,
    put: withSourcesMoved(each, (id) => ids.get(id)),
  }));
}

/**
 * Gives each arriving creature its id here. A fight under way names them by their own, so then they keep those.
 * @param {Contents} arriving
 * @param {boolean} takesRun
 * @returns {(creature: Creature) => string}
 */
function idGiver({ creatures, run }, takesRun) {
  const areDistinct = new Set(creatures.map(({ id }) => id)).size === creatures.length;
  return run && takesRun && areDistinct ? ({ id }) => id : newId;
}

/**
 * The arriving encounters that the table lacks. One whose name is taken gets a number.
 * @param {Contents} table
 * @param {Contents} arriving
 */
function newEncounters(table, arriving) {
  const all = new Map(Object.entries(table.encounters ?? {}));
  const added = Object.entries(arriving.encounters ?? {}).flatMap(([name, encounter]) => {
    let free = name;
    for (let number = 2; all.has(free); number++) {
      if (JSON.stringify(all.get(free)) === JSON.stringify(encounter)) return [];
      free = `${name} ${number}`;
    }
    all.set(free, encounter);
    return [/** @type {const} */ ([free, encounter])];
  });
  return Object.fromEntries(added);
}

/**
 * The steps that add what is new in `arriving`, and change no creature that is there. Also what they do.
 * @param {Contents} table
 * @param {Contents} arriving
 */
export function arrivals(table, arriving) {
  /** @type {Creature[]} */
  const added = [];
  /** @type {Map<string, string>} */
  const ids = new Map();
  const isEmpty = !table.creatures.length;
  const idFor = idGiver(arriving, isEmpty);
  for (const each of arriving.creatures) {
    const name = each.name || (table.creatures.some(({ side }) => side === each.side) ? "Imported" : "");
    const same = table.creatures.find(
      (ours) =>
        [each.name, name].some(
          (one) => ours.name === one || (one && ours.name.replace(/ #?\d+$/, "") === one),
        ) &&
        (!Object.keys(each.state).length || sameTexts(ours.state, each.state)) &&
        ours.side === each.side &&
        sameTexts(ours.numbers, each.numbers) &&
        haveSameEntries(ours, each) &&
        (!each.build || Boolean(ours.build)),
    );
    const id = same?.id ?? idFor(each);
    ids.set(each.id, id);
    if (same) continue;
    const isTaken = name && [...table.creatures, ...added].some((ours) => ours.name === name);
    added.push({
      ...each,
      id,
      name: isTaken ? freeNames(name, 1, [...table.creatures, ...added], each.build)[0] : name,
    });
  }
  if (table.creatures.length + added.length > MAX_CREATURES)
    throw new FormatError(`would make more than ${MAX_CREATURES} creatures.`);
  const steps = creating(added, ids);
  const told = [added.length ? `Added ${added.length}.` : "You already have everyone in that file."];
  const encounters = newEncounters(table, arriving);
  const count = Object.keys(encounters).length;
  if (count) {
    steps.push({ encounters });
    told.push(`Kept ${count === 1 ? "1 encounter" : `${count} encounters`} from it.`);
  }
  // Among other encounters, the day's names might not stand for the same ones.
  if (arriving.day && !table.encounters) steps.push({ day: arriving.day });
  if (arriving.run && isEmpty) steps.push({ run: arriving.run });
  else if (arriving.run)
    told.push("Its fight under way was left out. To go on with that, replace your table.");
  if (Object.keys(arriving.rulings).length && !sameTexts(table.rulings, arriving.rulings)) {
    const haveOwn = Object.keys(table.rulings).length > 0;
    told.push(
      haveOwn
        ? "Its rulings differ from yours, and yours stay."
        : "Its rulings are now yours, and may change the odds.",
    );
    if (!haveOwn) steps.push({ rulings: arriving.rulings });
  }
  return { steps, told: told.join(" ") };
}

/**
 * The steps that make the table just what `arriving` has, and who is then selected.
 * @param {Contents} table
 * @param {Contents} arriving
 */
export function replacement(table, arriving) {
  const dropped = (/** @type {object} */ byName) =>
    Object.fromEntries(Object.keys(byName).map((name) => [name, null]));
  const idFor = idGiver(arriving, true);
  const creatures = arriving.creatures.map((each) => ({ ...each, id: idFor(each) }));
  const ids = new Map(arriving.creatures.map(({ id }, at) => [id, creatures[at].id]));
  const { you = "", foe = "", acting = "you" } = arriving.selected;
  /** @type {Step[]} */
  const steps = [
    ...table.creatures.map(({ id }) => ({ id, remove: true })),
    ...creating(creatures, ids),
    { rulings: { ...dropped(table.rulings), ...arriving.rulings }, distance: arriving.distance ?? null },
    { run: arriving.run ?? null, encounters: { ...dropped(table.encounters ?? {}), ...arriving.encounters } },
    { day: arriving.day ?? [] },
  ];
  return { steps, selected: { you: ids.get(you), foe: ids.get(foe), acting } };
}

/**
 * The tables that an unzipped site once kept under other keys.
 * @param {string} game
 * @returns {[key: string, table: Contents][]}
 */
export function earlierFolders(game) {
  /** @type {[string, Contents][]} */
  const found = [];
  try {
    for (const [mark, text] of strandedTables(game)) found.push([mark, readTable(text, game)]);
  } catch {}
  return found;
}
