// A text as part of a link: its version, a dot, and the text deflated and in base64.
import { fromBase64 } from "./runtime/download.js";
import { FormatError } from "./table/storage/format.js";

const MEGABYTE = 1_000_000;
export const DAMAGED = "is damaged, or was cut short. Ask for it again.";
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

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  const pieces = [];
  for (let at = 0; at < bytes.length; at += 8192)
    pieces.push(String.fromCharCode(...bytes.subarray(at, at + 8192)));
  return btoa(pieces.join(""));
}

/**
 * Throws a FormatError.
 * @param {string} text
 * @param {number} version
 */
export async function packed(text, version) {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > MEGABYTE) throw new FormatError(TOO_LARGE);
  const letters = toBase64(await through(bytes, new CompressionStream("deflate")));
  return `${version}.${letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * Throws a FormatError.
 * @param {string} part
 * @param {number} version
 */
export async function unpacked(part, version) {
  if (part.length > 2 * MEGABYTE) throw new FormatError(TOO_LARGE);
  const [, found, letters] = /^(\d+)\.(.*)$/.exec(part) ?? [];
  if (Number(found) > version) throw new FormatError("is from a newer version of this site.");
  if (Number(found) !== version) throw new FormatError(DAMAGED);
  try {
    const bytes = fromBase64(letters.replaceAll("-", "+").replaceAll("_", "/"));
    const whole = await through(bytes, new DecompressionStream("deflate"));
    return new TextDecoder("utf-8", { fatal: true }).decode(whole);
  } catch (error) {
    throw error instanceof FormatError ? error : new FormatError(DAMAGED);
  }
}
