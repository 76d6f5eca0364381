// Asks how a roll fell. Python says what that does, by the action's effects.
import { element, findAll } from "../../dom.js";
import { conditionOf, nameOf } from "../rules.js";
import { closeScreen, showScreen } from "./screen.js";

/** @import { Pair } from "../../calculator/fields.js" */
/** @import { Seats } from "../seats.js" */
/** @import { Creature } from "../storage/format.js" */
/** @import { Changes } from "../table.js" */
/** @import { Dialogs } from "./dialogs.js" */

/**
 * @param {Dialogs} dialogs
 * @param {Seats} seats
 * @param {{ calculator: string, title: string, pairs: Pair[] }} action
 * @param {object} part Of a fight's move, as rules_py/solve/battle/questions/results.py has it.
 * @param {string} [ally] The id of whom it helps, until the player picks another.
 */
export function showResult(dialogs, seats, action, part, ally) {
  const { calculator, title, pairs } = action;
  const { table } = dialogs;
  const [you, foe] = [table.inSeat("you"), table.inSeat("foe")];
  const asked = element("div", "", "One moment…");
  const fault = Object.assign(element("p", "ro-fault"), { role: "status" });
  // A phone opens its keyboard only for a field that takes the focus during the tap.
  const standIn = Object.assign(document.createElement("input"), {
    className: "ro-unseen",
    inputMode: "numeric",
  });
  const described = (/** @type {Creature} */ creature) => {
    const condition = conditionOf(table.rules, creature, table.creatures);
    return condition ? `${nameOf(creature)} (${condition})` : nameOf(creature);
  };
  const who = element("p", "ro-small-print", `${described(you)} against ${described(foe)}. What happened?`);
  const form = showScreen(title, [who, asked, fault, standIn], {
    close: "Cancel",
    onLeave: () => dialogs.cancel(),
  });
  const texts = (/** @type {string} */ selector) =>
    Object.fromEntries(controls(selector).map(({ name, value }) => [name, value]));
  const controls = (/** @type {string} */ selector) =>
    /** @type {HTMLInputElement[]} */ (findAll(asked, selector));
  // The table is read afresh each time, in case another tab has changed it since.
  const request = () => ({
    calculator,
    given: [...pairs, ...Object.entries(table.rulings)],
    part,
    picks: { ...(ally ? { ":target": ally } : {}), ...texts("[data-pick]") },
    ...seats.extras(),
  });

  /** @param {{ slots: Record<string, string> }} reply */
  function showForm({ slots }) {
    const [typed, focused] = [texts("[data-amount]"), asked.querySelector(":focus")?.id];
    fault.innerHTML = slots.fault ?? "";
    // A pick that can't be read leaves the form as it is, to be corrected.
    if (slots.result !== undefined || standIn.isConnected) asked.innerHTML = slots.result ?? "";
    if (asked.querySelector("[name=':target']")) who.textContent = `${described(you)} acts. What happened?`;
    const amounts = controls("[data-amount]");
    for (const [at, input] of amounts.entries()) input.value = typed[input.name] ?? (at ? "" : standIn.value);
    const first = amounts[0] ?? asked.querySelector("select, button");
    (focused ? document.getElementById(focused) : first)?.focus();
    standIn.remove();
  }

  /**
   * @param {object} reply
   * @param {Record<string, string>} reply.slots
   * @param {Changes} [reply.changes]
   * @param {object} [reply.next_part]
   * @param {string[]} [reply.invalid]
   */
  function apply({ slots, changes, next_part: next, invalid }) {
    fault.innerHTML = slots.fault ?? "";
    controls("input")
      .find(({ name }) => invalid?.includes(name))
      ?.focus();
    if (!changes) return;
    if (table.inSeat("you").id !== you.id || table.inSeat("foe").id !== foe.id)
      return fault.replaceChildren("Another tab has picked other creatures. Cancel, and pick these again.");
    if (!next) {
      closeScreen();
      seats.endRoll();
    }
    table.applyResult(title, changes);
    if (next) showResult(dialogs, seats, action, next);
  }

  // What can happen may rest on what is picked.
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) dialogs.ask("result", request(), showForm, fault);
  });
  form.addEventListener("submit", ({ submitter }) => {
    const didNothing = submitter?.hasAttribute("data-no-effect");
    const amounts = Object.fromEntries(
      controls("[data-amount]").map(({ name, value }) => [name, didNothing ? "0" : value]),
    );
    const cameTrue = submitter?.dataset.cameTrue?.split(" ").filter(Boolean) ?? [];
    if (submitter) dialogs.ask("result", { ...request(), came_true: cameTrue, amounts }, apply, fault);
  });
  standIn.ariaLabel = "Amount";
  standIn.focus();
  dialogs.ask("result", request(), showForm, fault);
}
