// A game's ready-made creatures for one side: the level is set once, and each is then one tap.
import { button, element } from "../dom.js";

/** @import { Dialogs } from "./dialogs/dialogs.js" */
/** @import { Side } from "./storage/format.js" */

const FIRST_LEVEL = 1;
let pickers = 0;

/**
 * Undefined if the game has none for that side.
 * @param {Dialogs} dialogs
 * @param {Side} side
 * @param {() => number | undefined} [howMany] Undefined if that can't be read, and the player has been told.
 */
export function heroPicker({ table, heroes }, side, howMany = () => 1) {
  const offered = Object.entries(table.rules.heroes?.[side] ?? {});
  if (!offered.length) return undefined;
  const most = Math.max(...offered.map(([, levels]) => levels));
  const level = Object.assign(document.createElement("select"), { id: `ro-heroes-level-${++pickers}` });
  level.append(...Array.from({ length: most }, (_, at) => new Option(String(at + 1))));
  const last = table.creatures.findLast(({ build }) => build?.level)?.build?.level;
  level.value = String(Math.min(most, last ?? FIRST_LEVEL));
  const said = Object.assign(element("p", "ro-small-print"), { role: "status" });
  /** @type {string[]} */
  const added = [];
  let waiting = 0;

  /**
   * @param {string} name
   * @param {number} levels
   */
  async function add(name, levels) {
    const [build, count] = [{ name, level: Math.min(levels, Number(level.value)), changed: {} }, howMany()];
    if (!count) return;
    said.className = "ro-small-print";
    said.textContent = `Adding ${name}…`;
    waiting++;
    try {
      await heroes.add(build, side, count).finally(() => waiting--);
      added.push(count > 1 ? `${name} × ${count}` : name);
      if (!waiting) said.textContent = `Added ${added.join(", ")}.`;
    } catch (error) {
      said.className = "ro-fault";
      said.textContent = `${name} was not added. ${/** @type {Error} */ (error).message}`;
    }
  }

  const title = table.rules.heroes?.title ?? "";
  const levelling = [Object.assign(element("label", "", "Level"), { htmlFor: level.id }), level];
  const buttons = offered.map(([name, levels]) =>
    Object.assign(
      button(name, () => add(name, levels)),
      { ariaLabel: `Add ${name}` },
    ),
  );
  const picker = element(
    "div",
    "ro-heroes",
    element("div", "ro-heroes__head", element("b", "", title), ...(most ? levelling : [])),
    element("div", "ro-heroes__list", ...buttons),
    said,
  );
  return Object.assign(picker, { role: "group", ariaLabel: title });
}
