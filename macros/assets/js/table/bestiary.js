// Loads a game's bestiary when it is first wanted, and finds creatures in it.
import { ROOT } from "../settings.js";

/** @import { Pattern } from "./table.js" */

/** @type {Map<string, Promise<any[]>>} */
const loaded = new Map();

/**
 * @param {string} path Empty if the game has none.
 * @returns {Promise<Pattern[]>}
 */
export function loadBestiary(path) {
  return loadScript(path);
}

/** @param {string} path Of a script that hands over a list. */
export function loadScript(path) {
  /** @type {Promise<any[]>} */
  const loading =
    loaded.get(path) ??
    new Promise((resolve, reject) => {
      if (!path) return resolve([]);
      const script = Object.assign(document.createElement("script"), { src: ROOT + path });
      script.addEventListener("data", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
      // A script that was cut off loads, but hands over nothing.
      for (const type of ["load", "error"]) script.addEventListener(type, () => reject(script.remove()));
      document.head.append(script);
    });
  loaded.set(path, loading);
  loading.catch(() => loaded.delete(path));
  return loading;
}

/**
 * Has `loadScript` give a list that was made in the browser.
 * @param {string} path
 * @param {any[]} items
 */
export function provideScript(path, items) {
  loaded.set(path, Promise.resolve(items));
}

/** @param {string} text */
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * Those that have every word typed, the closest first.
 * @param {Pattern[]} creatures
 * @param {string} typed
 */
export function matching(creatures, typed) {
  const wanted = wordsOf(typed);
  /** @param {Pattern} creature */
  const distance = ({ name }) =>
    name.length + (wordsOf(name).join(" ").startsWith(wanted.join(" ")) ? 0 : 100);
  return creatures
    .filter(({ name }) => wanted.length && wanted.every((word) => name.toLowerCase().includes(word)))
    .sort((one, other) => distance(one) - distance(other));
}
