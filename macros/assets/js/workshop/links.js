// A draft as the fragment of a link: see docs/authors/workshop.md.
import { DAMAGED, packed, unpacked } from "../packed-text.js";
import { FormatError, isObject } from "../table/storage/format.js";

/** @import { Texts } from "./builder.js" */

const LINK_START = "#rules=";
const LINK_VERSION = 1;

export function isLinked() {
  return location.hash.startsWith(LINK_START);
}

/**
 * @template T
 * @param {() => Promise<T>} work
 */
async function ofALink(work) {
  try {
    return await work();
  } catch (error) {
    throw new Error(`This link ${error instanceof FormatError ? error.message : DAMAGED}`);
  }
}

/** @param {Texts} texts */
export function linkTo(texts) {
  const page = location.href.split(/[?#]/)[0];
  return ofALink(async () => page + LINK_START + (await packed(JSON.stringify(texts), LINK_VERSION)));
}

/** @returns {Promise<Texts>} */
export function readLink() {
  return ofALink(async () => {
    const { name, files } = JSON.parse(await unpacked(location.hash.slice(LINK_START.length), LINK_VERSION));
    if (!isObject(files) || ![name, ...Object.values(files)].every((each) => typeof each === "string"))
      throw new FormatError(DAMAGED);
    return { name, files };
  });
}
