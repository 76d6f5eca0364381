// What can be done with a table's kept encounters. Each is one change, so one Undo takes it back.

import { freeNames } from "../names.js";
import { nameOf } from "../rules.js";
import { asPresent } from "../seats.js";
import { haveSameEntries } from "../storage/files.js";
import { FormatError, MAX_CREATURES, MAX_NAME, readList, readTexts, sameTexts } from "../storage/format.js";
import { readCreature } from "../storage/reading.js";
import { newId } from "../storage/store.js";

/** @import { Creature, Json, Side, Texts } from "../storage/format.js" */
/** @import { Step } from "../storage/steps.js" */
/** @import { Table } from "../table.js" */

/** @typedef {{ foes: Creature[], switches: Texts }} Encounter */

/**
 * A file or a link may hold anything. Throws a FormatError.
 * @param {Json} stored
 * @returns {Encounter}
 */
export function readEncounter({ foes, switches = {} }) {
  const read = readList(foes, "foes", readCreature);
  if (!read.length || read.some(({ side }) => side !== "foe")) throw new FormatError("has no foes.");
  return { foes: read, switches: readTexts(switches, "the encounter") };
}

/** @param {Table} table */
export function keptOn(table) {
  const all = Object.entries(table.store.table.encounters ?? {});
  return new Map(all.sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true })));
}

/**
 * Those of one side who are in the fight. Who gave them their conditions means nothing elsewhere.
 * @param {Table} table
 * @param {Side} side
 * @returns {Creature[]}
 */
export function fighting(table, side) {
  return table.creatures
    .filter((each) => each.side === side && !each.away)
    .map(({ sources: _, ...creature }) => creature);
}

/**
 * The party and some kept encounters, as Python takes them. Throws a FormatError.
 * @param {Table} table
 * @param {{ name: string, rest?: string }[]} [wanted] By default, all.
 */
export function keptEncounters(table, wanted = [...keptOn(table).keys()].map((name) => ({ name }))) {
  const kept = keptOn(table);
  const present = (/** @type {Creature} */ creature) => asPresent(table.rules, creature);
  const stages = wanted.map(({ name, rest }) => {
    const { foes, switches } = readEncounter(kept.get(name) ?? {});
    return { name, rest, switches, foes: foes.map(present) };
  });
  return { creatures: fighting(table, "you").map(present), stages };
}

/** @param {Creature} creature */
function stemOf(creature) {
  return nameOf(creature).replace(creature.build?.level ? / #\d+$/ : / \d+$/, "");
}

/**
 * "Ogre, Goblin × 3"
 * @param {Creature[]} creatures
 */
export function inBrief(creatures) {
  const stems = creatures.map(stemOf);
  const counted = (/** @type {string} */ stem) => {
    const count = stems.filter((each) => each === stem).length;
    return count > 1 ? `${stem} × ${count}` : stem;
  };
  return [...new Set(stems)].map(counted).join(", ");
}

/** @param {string} typed */
export function asName(typed) {
  return typed.trim().slice(0, MAX_NAME).trim();
}

/**
 * The name itself if it is free, or if it already stands for just this encounter.
 * @param {Table} table
 * @param {string} name
 * @param {Encounter} encounter
 */
export function nameFor(table, name, encounter) {
  const kept = keptOn(table);
  let free = name;
  for (let number = 2; kept.has(free); number++) {
    if (JSON.stringify(kept.get(free)) === JSON.stringify(encounter)) break;
    free = `${name} ${number}`;
  }
  return free;
}

/**
 * @param {Table} table
 * @param {string} name
 * @param {string} newName One that is free.
 */
export function rename(table, name, newName) {
  const day = table.store.table.day ?? [];
  const renamed = day.map((each) => (each.name === name ? { ...each, name: newName } : each));
  table.change(`Renamed ${name} to ${newName}`, [
    { encounters: { [name]: null, [newName]: keptOn(table).get(name) ?? null } },
    ...(day.some((each) => each.name === name) ? [{ day: renamed }] : []),
  ]);
}

/**
 * @param {Table} table
 * @param {string} name
 */
export function remove(table, name) {
  const day = table.store.table.day ?? [];
  const left = day.filter((each) => each.name !== name);
  table.change(`Deleted ${name}`, [
    { encounters: { [name]: null } },
    ...(left.length < day.length ? [{ day: left }] : []),
  ]);
}

/**
 * Without what a fight has used up.
 * @param {Creature} creature
 * @returns {Creature}
 */
function fresh(creature) {
  const abilities = Object.entries(creature.abilities ?? {}).map(
    ([name, { spent: _, lasting: __, ...keys }]) => [name, keys],
  );
  return { ...creature, state: {}, abilities: Object.fromEntries(abilities) };
}

/**
 * A foe from an earlier fight can stand in, whatever that did to it. A hero's wounds are the player's to keep.
 * @param {Creature} ours
 * @param {Creature} wanted
 */
function canStandIn(ours, wanted) {
  const [one, other] = wanted.side === "foe" ? [fresh(ours), fresh(wanted)] : [ours, wanted];
  return (
    one.side === other.side &&
    stemOf(one) === stemOf(other) &&
    sameTexts(one.numbers, other.numbers) &&
    sameTexts(one.state, other.state) &&
    haveSameEntries(one, other) &&
    String(one.not_counted ?? "") === String(other.not_counted ?? "")
  );
}

/**
 * The steps that put these in the fight, and set aside the others of their sides. Throws a FormatError.
 * @param {Table} table
 * @param {Creature[]} creatures
 * @param {Texts} switches
 * @returns {Step[]}
 */
export function puttingOn(table, creatures, switches) {
  table.store.load();
  const unused = new Set(table.creatures);
  const taken = table.creatures.map(({ name }) => ({ name }));
  /** @type {Step[]} */
  const steps = creatures.map((wanted) => {
    const { id: _, sources: __, ...put } = wanted;
    const alike = [...unused].filter((ours) => canStandIn(ours, wanted));
    const ours = alike.find(({ name }) => name === wanted.name) ?? alike[0];
    if (ours) {
      unused.delete(ours);
      return { id: ours.id, put: { state: put.state, abilities: put.abilities ?? {}, away: false } };
    }
    const [name] = freeNames(nameOf(wanted), 1, taken, wanted.build);
    taken.push({ name });
    return { id: newId(), create: wanted.side, put: { ...put, name, away: false } };
  });
  if (taken.length > MAX_CREATURES) throw new FormatError(`would make more than ${MAX_CREATURES} creatures.`);
  const leaving = [...unused].filter(
    ({ side, away }) => !away && creatures.some((each) => each.side === side),
  );
  return [
    ...leaving.map(({ id }) => ({ id, put: { away: true } })),
    ...steps,
    { distance: switches.distance ?? null, run: null },
  ];
}
