// What the odds leave out of the two creatures of a page, as a link carries it and Python takes it.
import { nameOf } from "./rules.js";
import { SIDES } from "./storage/format.js";

/** @import { Creature, Side } from "./storage/format.js" */

/** @typedef {Partial<Record<Side, string[]>>} LeftOut By seat: a creature's name, and then its lines. */

/** In an address, as JSON. */
export const NOT_COUNTED = "not-counted";

/** @param {Creature} creature */
export function toldOf(creature) {
  return creature.not_counted?.length ? [nameOf(creature), ...creature.not_counted] : undefined;
}

/**
 * Undefined if the text is anything else.
 * @param {string} text
 * @returns {LeftOut | undefined}
 */
export function readLeftOut(text) {
  try {
    const read = JSON.parse(text);
    const seats = SIDES.filter((seat) => read[seat]?.length > 1);
    return seats.length ? Object.fromEntries(seats.map((seat) => [seat, read[seat].map(String)])) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The whole list, with a line for each sort of creature.
 * @param {(string[] | undefined)[]} creatures Each one's name, and then its lines.
 */
export function leftOutInWords(creatures) {
  const told = creatures
    .filter((each) => each !== undefined)
    .map(([name, ...lines]) => `Not counted for ${name.replace(/ \d+$/, "")}: ${lines.join("; ")}.`);
  return [...new Set(told)].join("\n");
}
