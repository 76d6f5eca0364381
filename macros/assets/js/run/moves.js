// The list of moves: which target each shows, and putting them in order when the player asks for that.
import { find, findAll } from "../dom.js";

/**
 * Shows the odds and the buttons for the target that is picked.
 * @param {HTMLSelectElement} select
 */
export function showTarget(select) {
  for (const pick of findAll(select.parentElement ?? select, "[data-pick]"))
    pick.hidden = pick.dataset.pick !== select.value;
}

/**
 * @param {HTMLElement} root
 * @param {string[]} picks The best first.
 */
export function sortMoves(root, picks) {
  /** @type {Set<HTMLElement>} */
  const rows = new Set();
  for (const pick of picks) {
    const row = /** @type {HTMLElement} */ (find(root, `[data-pick="${pick}"]`).parentElement);
    const select = rows.has(row) ? null : row.querySelector("select");
    if (select) showTarget(Object.assign(select, { value: pick }));
    rows.add(row);
  }
  const waiting = [...rows];
  const lists = findAll(root, "[data-moves]").map((list) => ({ list, count: list.children.length }));
  for (const { list, count } of lists) list.append(...waiting.splice(0, count));
}

/**
 * Whether the best move is the first one showing.
 * @param {HTMLElement} root
 * @param {string[]} picks
 */
export function startsWithBest(root, picks) {
  return root.querySelector("[data-pick]:not([hidden])")?.getAttribute("data-pick") === picks[0];
}
