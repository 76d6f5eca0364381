// Where the site is, and what macros/offline/delivery.py says about the page that is showing.

const script = /** @type {HTMLScriptElement} */ (document.currentScript).src;

export const ASSETS = new URL(".", script).href;
export const ROOT = new URL("../..", script).href;
export const IS_LOCAL = location.protocol === "file:";

/**
 * @typedef {object} Settings
 * @property {string} [worker] The service worker, if the site works offline.
 * @property {string} [zip]
 * @property {string} [keepAlive]
 * @property {string} [page] On the plugin's own pages, their path, such as `game/action`.
 */

function tag() {
  return /** @type {HTMLMetaElement | null} */ (document.querySelector('meta[name="rules"]'));
}

/** @returns {Settings} */
export function settings() {
  return tag()?.dataset ?? {};
}

/** Sets this site's stored things apart. A folder may be moved, so it is known by the site's name. */
export function siteKey() {
  return IS_LOCAL ? settings().zip : new URL(ROOT).pathname;
}
