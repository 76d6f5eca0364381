// Who gave a creature its conditions. A source that isn't known is "", so that the others keep their places.

/** @import { Creature } from "./format.js" */

/**
 * The numbers of a condition that is a list, from the lowest.
 * @param {string} text
 */
export function numbersIn(text) {
  return (text.match(/-?\d+/g) ?? []).sort((one, other) => Number(one) - Number(other));
}

/**
 * The sources of a condition whose text has changed. Each number keeps its own, even if it was corrected.
 * @param {string[]} ids
 * @param {string} before
 * @param {string} after
 * @param {string} [giver] Of what is new.
 */
export function realigned(ids, before, after, giver = "") {
  if (before === after) return ids;
  if (after && !numbersIn(after).length) return [giver];
  const left = numbersIn(before).map((number, at) => ({ number, id: ids[at] ?? "" }));
  const kept = numbersIn(after).map((number) => {
    const at = left.findIndex((each) => each.number === number);
    return at < 0 ? undefined : left.splice(at, 1)[0].id;
  });
  const isCorrected = kept.filter((id) => id === undefined).length === left.length;
  return kept.map((id) => id ?? (isCorrected ? left.shift()?.id : giver) ?? "");
}

/**
 * @param {Creature} creature
 * @param {(id: string) => string | undefined} idOf What an id is now, if its creature is still there.
 * @returns {Creature}
 */
export function withSourcesMoved({ sources = {}, ...creature }, idOf) {
  const known = Object.entries(sources)
    .map(([key, ids]) => /** @type {const} */ ([key, ids.map((id) => idOf(id) ?? "")]))
    .filter(([, ids]) => ids.some(Boolean));
  return known.length ? { ...creature, sources: Object.fromEntries(known) } : creature;
}
