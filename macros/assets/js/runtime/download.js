// Reads the runtime's files. The page does this, not the worker, because only the page can under file://.
import { damaged, EngineError } from "./parts.js";

/** @import { Bytes, Part } from "./parts.js" */

/**
 * Passes a file's packed bytes to `onChunk` as they arrive.
 * @param {URL} folder
 * @param {Part} part
 * @param {RequestInit} options
 * @param {(chunk: Bytes) => void} onChunk
 */
export async function download(folder, part, options, onChunk) {
  if (folder.protocol === "file:") {
    onChunk(await readLocal(folder, part));
    return;
  }
  const response = await fetch(new URL(part.name, folder), options).catch(() => {
    throw new EngineError("The calculator could not be downloaded. Check your connection.");
  });
  if (response.status === 404) throw missing(part.name);
  if (!response.ok || !response.body) {
    throw new EngineError(`The site would not send the calculator (error ${response.status}).`);
  }
  const reader = response.body.getReader();
  for (;;) {
    const { value } = await reader.read().catch(() => {
      throw damaged(part.name);
    });
    if (!value) return;
    // A chunk may be a view of a much larger buffer, all of which would be copied to the worker.
    if (value.length > 0) onChunk(value.slice());
  }
}

/** @param {string} name */
function missing(name) {
  return new EngineError(`A file the calculator needs is missing (${name}).`);
}

/**
 * @param {URL} folder
 * @param {Part} part
 * @returns {Promise<Bytes>}
 */
async function readLocal(folder, { local }) {
  if (!local) throw new EngineError("The calculators in this copy of the site need a web server.");
  /** @type {HTMLScriptElement & { packed?: string }} */
  const script = document.createElement("script");
  script.src = new URL(local, folder).href;
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(missing(local));
    document.head.append(script);
  }).finally(() => script.remove());
  if (!script.packed) throw damaged(local);
  try {
    return fromBase64(script.packed);
  } catch {
    throw damaged(local);
  }
}

/** @param {string} text */
export function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
