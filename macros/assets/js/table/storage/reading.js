// Reads a table from its text, and says what is wrong with one that can't be read.
import {
  blankCreature,
  emptyTable,
  FORMAT,
  FormatError,
  isObject,
  LISTS,
  MAX_NAME,
  readList,
  readTexts,
  SIDES,
  VERSION,
} from "./format.js";
import { upgradedTable } from "./upgrade.js";

/** @import { Build, Contents, Creature, Entries } from "./format.js" */

/**
 * A list, as someone may write for `makes`, becomes the text that a player would type.
 * @param {any} entries
 * @param {string} whose
 * @returns {Entries}
 */
export function readEntries(entries, whose) {
  if (!isObject(entries)) throw new FormatError(`has no entries by name for ${whose}.`);
  const isWords = (/** @type {unknown} */ value) =>
    Array.isArray(value) && value.every((each) => typeof each !== "object");
  return Object.fromEntries(
    Object.entries(entries).map(([name, keys]) => {
      const place = `“${name.slice(0, MAX_NAME)}” among ${whose}`;
      if (!isObject(keys)) throw new FormatError(`has no keys for ${place}.`);
      const typed = Object.entries(keys).map(([key, each]) => [key, isWords(each) ? each.join(", ") : each]);
      return [name, readTexts(Object.fromEntries(typed), place)];
    }),
  );
}

/**
 * @param {any} sources
 * @param {string} place
 * @returns {Record<string, string[]>}
 */
function readSources(sources, place) {
  if (!isObject(sources) || !Object.values(sources).every(Array.isArray))
    throw new FormatError(`has no lists of ids for the “sources” of ${place}.`);
  return Object.fromEntries(
    Object.keys(sources).map((key) => [
      key,
      sources[key].map((/** @type {unknown} */ id) => String(id ?? "")),
    ]),
  );
}

/**
 * @param {any} build
 * @param {string} place
 * @returns {Build}
 */
function readBuild({ name, level = 0, changed = {}, kept = [] }, place) {
  const isEdit = (/** @type {unknown} */ row) =>
    Array.isArray(row) &&
    row.length === 4 &&
    row.every((each, at) => typeof each === "string" || (at === 3 && each === null));
  if (typeof name !== "string" || !Number.isInteger(level))
    throw new FormatError(`has no name or no whole level in the “build” of ${place}.`);
  if (!Array.isArray(kept) || !kept.every(isEdit))
    throw new FormatError(`has no list of edits under “kept” in the “build” of ${place}.`);
  return {
    name,
    level,
    changed: readTexts(changed, `the “build” of ${place}`),
    ...(kept.length ? { kept } : {}),
  };
}

/**
 * @param {any} data
 * @param {string} place
 * @param {number} at
 * @returns {Creature}
 */
export function readCreature(data, place, at) {
  if (!SIDES.includes(data.side))
    throw new FormatError(`has neither “you” nor “foe” as the side of ${place}.`);
  const creature = {
    ...blankCreature(String(data.id ?? `entry-${at}`), data.side),
    name: data.name,
    numbers: readTexts(data.numbers, place),
    state: readTexts(data.state ?? {}, place),
  };
  for (const list of LISTS)
    if (data[list]) creature[list] = readEntries(data[list], `the ${list} of ${place}`);
  if (data.build) creature.build = readBuild(data.build, place);
  if (data.sources) creature.sources = readSources(data.sources, place);
  if (data.away) creature.away = true;
  if (Array.isArray(data.not_counted)) creature.not_counted = data.not_counted.map(String);
  return creature;
}

/**
 * @param {string} text Of any version so far.
 * @param {string} game
 * @returns {Contents}
 */
export function readTable(text, game) {
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw new FormatError("is not complete JSON, so it is damaged or of another kind.");
  }
  if (data?.format !== FORMAT || !Number.isInteger(data.version) || data.version < 1) {
    throw new FormatError("is not a table from this site.");
  }
  if (data.version > VERSION) {
    throw Object.assign(new FormatError("is from a newer version of this site."), { isNewer: true });
  }
  if (data.game !== game)
    throw new FormatError(`is for the game “${String(data.game).slice(0, MAX_NAME)}”, not “${game}”.`);
  const { creatures, rulings, selected, distance, run, encounters, day } = upgradedTable(data);
  if (run && !isObject(run)) throw new FormatError("has no fight under “run”.");
  if (encounters && !(isObject(encounters) && Object.values(encounters).every(isObject)))
    throw new FormatError("has no encounters by name under “encounters”.");
  return {
    ...emptyTable(game),
    creatures: readList(creatures, "creatures", readCreature),
    rulings: readTexts(rulings ?? {}, "“rulings”"),
    ...(distance === undefined ? {} : readTexts({ distance }, "the table")),
    selected: readTexts(selected ?? {}, "“selected”"),
    ...(run ? { run } : {}),
    ...(day ? { day: readList(day, "day", ({ name, rest }) => ({ name, rest: String(rest ?? "") })) } : {}),
    ...(encounters ? { encounters } : {}),
  };
}
