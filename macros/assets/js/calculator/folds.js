// A closed fold says what is set inside it, so that nothing that changes the answer is out of sight.
import { find, findAll } from "../dom.js";

/** @import { Fields } from "./fields.js" */

const MOST_LISTED = 6;

/** @param {Element | null | undefined} label */
function wordsOf(label) {
  const copy = /** @type {HTMLElement | undefined} */ (label?.cloneNode(true));
  for (const aside of copy ? findAll(copy, "small, .ro-would") : []) aside.remove();
  return copy?.textContent?.replace(/\s+/g, " ").trim() ?? "";
}

/**
 * @param {Fields} fields
 * @param {string} name
 */
function setting(fields, name) {
  const controls = fields.controls(name);
  const [control, text] = [controls[0], fields.get(name)];
  if (control.type === "radio") {
    const picked = controls.find(({ value }) => value === text);
    return `${wordsOf(control.closest("fieldset")?.querySelector("legend"))}: ${wordsOf(picked?.labels?.[0]) || text}`;
  }
  const label = wordsOf(control.labels?.[0]);
  const side = control.closest(".ro-side")?.querySelector("legend");
  const whose = side && !/\b(you|your|foe)\b/i.test(label) ? ` (${wordsOf(side)})` : "";
  if (control.type === "checkbox") return `${label}${whose}${text === "true" ? "" : ": no"}`;
  const shown = control instanceof HTMLSelectElement ? control.selectedOptions[0]?.text : text;
  return `${label}${whose}: ${shown || "none"}`;
}

/**
 * Returns the folds in which anything is set.
 * @param {HTMLFormElement} form
 * @param {Fields} fields
 */
export function showSettings(form, fields) {
  const changed = fields.changed().map(([name]) => name);
  return findAll(form, ".ro-fold[data-fold]").filter((fold) => {
    const names = changed.filter((name) => fold.contains(fields.controls(name)[0] ?? null));
    let told = [...new Set(names)].map((name) => setting(fields, name));
    if (told.length > MOST_LISTED)
      told = [...told.slice(0, MOST_LISTED - 1), `${told.length - MOST_LISTED + 1} more`];
    // A creature's own numbers are no surprise to its player. Those that it lacks are.
    if ("seated" in form.dataset && fold.dataset.fold === "main") {
      const assumed = fold.querySelectorAll("[data-assumed]").length;
      told = [assumed ? `${assumed} assumed` : "All entered"];
    }
    find(fold, ".ro-changed").textContent = told.join(" · ");
    return names.length;
  });
}
