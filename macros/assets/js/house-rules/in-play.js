// Which of the workshop's rules are in play, game by game.
import { siteKey } from "../settings.js";
import { shelf } from "../table/storage/shelf.js";

/**
 * @typedef {object} Played A draft as it was when it was put in play.
 * @property {string} game
 * @property {string} title
 * @property {string} name
 * @property {Record<string, string>} files
 * @property {string[]} added Its pages that the site has no file for.
 * @property {string} [draft] The id of the draft that it was taken from.
 * @property {string} [stamp] Differs each time that rules are put in play.
 * @property {Record<string, string>} [paths] In a copy to play from disk: the script that holds each item.
 */

export const VERSION = 1;

/** @param {string} name */
export function workshopKey(name) {
  return `rules-workshop:${siteKey()}:${name}`;
}

/**
 * @param {string} game
 * @returns {Played | undefined}
 */
export function inPlay(game) {
  const key = workshopKey(`playing:${game}`);
  try {
    const played = JSON.parse(shelf.read(key).get(key) ?? "null");
    // All of a site's copies on a disk share their storage, and a later export must show its own rules.
    if (played?.version === VERSION && played.copy === window.copyPlays?.stamp) return played;
  } catch {}
  return window.copyPlays?.game === game ? window.copyPlays : undefined;
}

/**
 * Throws if the browser refuses to store it.
 * @param {string} game
 * @param {Played} [played] Without it, the site's own rules are back.
 */
export function putInPlay(game, played) {
  shelf.write(
    workshopKey(`playing:${game}`),
    played ? JSON.stringify({ version: VERSION, ...played, copy: window.copyPlays?.stamp }) : null,
  );
}
