// The filters of a list of creatures or spells.
import { find, findAll } from "../dom.js";

// So many rows at a time keep the page a few screens long.
const ROWS = 60;

/** @param {HTMLElement} page */
export function startFilters(page) {
  const form = /** @type {HTMLFormElement} */ (find(page, ".ro-filters"));
  const [rows, more] = [findAll(page, ".ro-listed"), find(page, "[data-more]")];
  let most = ROWS;

  function draw() {
    const { name, ...picked } = Object.fromEntries(new FormData(form));
    const words = String(name).toLowerCase().split(/\s+/);
    const found = rows.filter(
      (row) =>
        words.every((word) => find(row, "b").textContent?.toLowerCase().includes(word)) &&
        Object.entries(picked).every(
          ([key, value]) => !value || row.dataset[key]?.split("|").includes(`${value}`),
        ),
    );
    const shown = new Set(found.slice(0, most));
    for (const row of rows) row.hidden = !shown.has(row);
    more.hidden = found.length <= most;
    more.textContent = `Show the other ${found.length - most}`;
    const all = `${rows.length} ${form.dataset.noun}${rows.length === 1 ? "" : "s"}.`;
    find(form, "[role=status]").textContent =
      found.length === rows.length ? all : `${found.length || "None"} of ${all}`;
    return found;
  }

  form.addEventListener("input", draw);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const [only, ...others] = draw();
    if (only && !others.length) find(only, "a").click();
  });
  more.addEventListener("click", () => {
    most = rows.length;
    find(draw()[ROWS], "a").focus();
  });
  draw();
}
