// Hands a zip or a folder to Python, which finds the game in it.
import { toBase64 } from "../packed-text.js";

const MOST_MEGABYTES = 40;
const RULE_FILE = /\.ya?ml(\.|$)/i;

/**
 * @param {File[]} picked
 * @param {boolean} zipped
 */
export async function openingRequest(picked, zipped) {
  const wanted = zipped ? picked : picked.filter(({ name }) => RULE_FILE.test(name));
  if (wanted.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * 1_000_000)
    throw new Error(`That is over the limit of ${MOST_MEGABYTES} MB.`);
  /** @type {Record<string, string>} */
  const files = {};
  for (const file of wanted)
    files[file.webkitRelativePath || file.name] = toBase64(new Uint8Array(await file.arrayBuffer()));
  return { do: "open", zipped, files };
}
