// An encounter as the fragment of a link: see docs/reference/saved-file.md.
import { emptyTable, FormatError } from "../storage/format.js";
import { readTable } from "../storage/reading.js";
import { asName, readEncounter } from "./encounters.js";

/** @import { Creature, Texts } from "../storage/format.js" */
/** @import { Encounter } from "./encounters.js" */

/** @typedef {{ name: string, encounter: Encounter, party: Creature[], rulings: Texts }} Sent */

export const LINK_START = "#encounter=";
const LINK_VERSION = 1;
const MEGABYTE = 1_000_000;
const DAMAGED = "is damaged, or was cut short. Ask for it again.";
const TOO_LARGE = "holds more than the limit of 1 MB.";

/**
 * A stream's bytes. It stops at the limit, so that a small link can't fill the memory.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream | DecompressionStream} transform
 */
async function through(bytes, transform) {
  // WebKit refuses to read a blob under file://.
  const source = new ReadableStream({
    start(controller) {
      for (let at = 0; at < bytes.length; at += 1024) controller.enqueue(bytes.slice(at, at + 1024));
      controller.close();
    },
  });
  const reader = source.pipeThrough(transform).getReader();
  const found = new Uint8Array(MEGABYTE);
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (size + chunk.value.length > MEGABYTE) {
      reader.cancel().catch(() => {});
      throw new FormatError(TOO_LARGE);
    }
    found.set(chunk.value, size);
    size += chunk.value.length;
  }
  return found.slice(0, size);
}

/**
 * Throws a FormatError.
 * @param {string} game
 * @param {Sent} sent
 */
export async function fragmentOf(game, { name, encounter, party, rulings }) {
  const table = { ...emptyTable(game), creatures: party, rulings, encounters: { [name]: encounter } };
  const bytes = new TextEncoder().encode(JSON.stringify(table));
  if (bytes.length > MEGABYTE) throw new FormatError(TOO_LARGE);
  const packed = await through(bytes, new CompressionStream("deflate"));
  const text = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return `${LINK_START}${LINK_VERSION}.${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} text */
async function unpacked(text) {
  try {
    const packed = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (each) =>
      each.charCodeAt(0),
    );
    const bytes = await through(packed, new DecompressionStream("deflate"));
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw error instanceof FormatError ? error : new FormatError(DAMAGED);
  }
}

/**
 * Throws a FormatError.
 * @param {string} game
 * @param {string} fragment
 * @returns {Promise<Sent>}
 */
export async function readFragment(game, fragment) {
  if (fragment.length > 2 * MEGABYTE) throw new FormatError(TOO_LARGE);
  const [, version, text] = /^(\d+)\.(.*)$/.exec(fragment.slice(LINK_START.length)) ?? [];
  if (Number(version) > LINK_VERSION) throw new FormatError("is from a newer version of this site.");
  if (Number(version) !== LINK_VERSION) throw new FormatError(DAMAGED);
  const { creatures, rulings, encounters = {} } = readTable(await unpacked(text), game);
  const [first] = Object.entries(encounters);
  if (!first) throw new FormatError("has no encounter.");
  const party = creatures.filter(({ side }) => side === "you");
  return { name: asName(first[0]) || "From a link", encounter: readEncounter(first[1]), party, rulings };
}
