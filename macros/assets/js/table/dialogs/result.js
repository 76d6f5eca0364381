// Asks how a roll fell. Python says what that does, by the action's effects.
import { element } from "../../dom.js";
import { conditionOf, nameOf } from "../rules.js";
import { closeScreen, showScreen } from "./screen.js";

/** @import { Pair } from "../../calculator/fields.js" */
/** @import { Seats } from "../seats.js" */
/** @import { Creature } from "../storage/format.js" */
/** @import { Dialogs } from "./dialogs.js" */

/**
 * @param {Dialogs} dialogs
 * @param {Seats} seats
 * @param {{ calculator: string, title: string, pairs: Pair[] }} action
 */
export function showResult(dialogs, seats, { calculator, title, pairs }) {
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
    const condition = conditionOf(table.rules, creature);
    return condition ? `${nameOf(creature)} (${condition})` : nameOf(creature);
  };
  const who = element("p", "ro-small-print", `${described(you)} against ${described(foe)}. What happened?`);
  const form = showScreen(title, [who, asked, fault, standIn], {
    close: "Cancel",
    onLeave: () => dialogs.cancel(),
  });
  // The creatures' state comes last, in case another tab has changed it since.
  const request = () => ({ calculator, given: [...pairs, ...seats.statePairs()], ...seats.extras() });

  /** @param {{ slots: Record<string, string> }} reply */
  function showForm({ slots }) {
    asked.innerHTML = slots.result ?? "";
    fault.innerHTML = slots.fault ?? "";
    const first = asked.querySelector("input");
    if (first) first.value = standIn.value;
    (first ?? asked.querySelector("button"))?.focus();
    standIn.remove();
  }

  /**
   * @param {object} reply
   * @param {Record<string, string>} reply.slots
   * @param {Record<string, string>} [reply.changes]
   * @param {Record<string, string[]>} [reply.sources]
   * @param {string[]} [reply.invalid]
   */
  function apply({ slots, changes, sources, invalid }) {
    fault.innerHTML = slots.fault ?? "";
    [...asked.querySelectorAll("input")].find(({ name }) => invalid?.includes(name))?.focus();
    if (!changes) return;
    if (table.inSeat("you").id !== you.id || table.inSeat("foe").id !== foe.id)
      return fault.replaceChildren("Another tab has picked other creatures. Cancel, and pick these again.");
    closeScreen();
    seats.endRoll();
    table.applyResult(title, changes, sources);
  }

  form.addEventListener("submit", ({ submitter }) => {
    const didNothing = submitter?.hasAttribute("data-no-effect");
    const amounts = Object.fromEntries(
      [...asked.querySelectorAll("input")].map(({ name, value }) => [name, didNothing ? "0" : value]),
    );
    const cameTrue = submitter?.dataset.cameTrue?.split(" ").filter(Boolean) ?? [];
    if (submitter) dialogs.ask("result", { ...request(), came_true: cameTrue, amounts }, apply, fault);
  });
  standIn.ariaLabel = "Amount";
  standIn.focus();
  dialogs.ask("result", request(), showForm, fault);
}
