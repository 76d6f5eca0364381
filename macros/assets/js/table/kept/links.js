// An encounter as the fragment of a link: see docs/reference/saved-file.md.
import { packed, unpacked } from "../../packed-text.js";
import { emptyTable, FormatError } from "../storage/format.js";
import { readTable } from "../storage/reading.js";
import { asName, readEncounter } from "./encounters.js";

/** @import { Creature, Texts } from "../storage/format.js" */
/** @import { Encounter } from "./encounters.js" */

/** @typedef {{ name: string, encounter: Encounter, party: Creature[], rulings: Texts }} Sent */

export const LINK_START = "#encounter=";
const LINK_VERSION = 1;

/**
 * Throws a FormatError.
 * @param {string} game
 * @param {Sent} sent
 */
export async function fragmentOf(game, { name, encounter, party, rulings }) {
  const table = { ...emptyTable(game), creatures: party, rulings, encounters: { [name]: encounter } };
  return LINK_START + (await packed(JSON.stringify(table), LINK_VERSION));
}

/**
 * Throws a FormatError.
 * @param {string} game
 * @param {string} fragment
 * @returns {Promise<Sent>}
 */
export async function readFragment(game, fragment) {
  const text = await unpacked(fragment.slice(LINK_START.length), LINK_VERSION);
  const { creatures, rulings, encounters = {} } = readTable(text, game);
  const [first] = Object.entries(encounters);
  if (!first) throw new FormatError("has no encounter.");
  const party = creatures.filter(({ side }) => side === "you");
  return { name: asName(first[0]) || "From a link", encounter: readEncounter(first[1]), party, rulings };
}
