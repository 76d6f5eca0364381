// One creature as it is now: what is left of its hit points, and its conditions.
import { Controls } from "../calculator/controls.js";
import { Fields } from "../calculator/fields.js";
import { button, element, findAll } from "../dom.js";
import { closeScreen, labelledField, showScreen, textInput } from "../table/dialogs/screen.js";
import { acceptSums, Entering } from "../table/entering.js";
import { nameOf, present } from "../table/rules.js";
import { undoButtons } from "../table/undo.js";

/** @import { Dialogs } from "../table/dialogs/dialogs.js" */
/** @import { Creature } from "../table/storage/format.js" */

/**
 * @param {Dialogs} dialogs
 * @param {Creature} opened
 */
export async function showCorrecting(dialogs, opened) {
  // Its full screen tells of fields that can't be loaded, and tries again.
  if (!(await dialogs.prepare())) return dialogs.edit(opened);
  const { table } = dialogs;
  const { rules } = table;
  const current = () => table.find(opened.id) ?? opened;
  const worn = Object.keys(rules.numbers)
    .filter((key) => rules.numbers[key].lasts === "full" && (key === rules.health || key in opened.numbers))
    .sort((one, other) => Number(other === rules.health) - Number(one === rules.health))
    .map((key) => Object.assign(textInput(""), { name: key, inputMode: "numeric" }));
  const conditions = findAll(
    /** @type {ParentNode} */ (dialogs.template.content.cloneNode(true)),
    ".ro-field",
  ).filter(
    (field) => rules.numbers[field.querySelector("[name]")?.getAttribute("name") ?? ""]?.lasts === "fight",
  );
  const leave = button("Leave the fight", () => {
    table.change(`${nameOf(current())} leaves the fight`, [{ id: opened.id, put: { away: true } }]);
    closeScreen();
  });
  const undo = undoButtons(table);
  const left = worn.map((input) =>
    labelledField(`${rules.numbers[input.name].label} now`, input, input.name),
  );
  const form = showScreen(
    nameOf(opened),
    [
      element("div", "ro-rest", ...left),
      element("p", "ro-small-print", "Over hit points, type -7 for a wound or +3 to heal."),
      element(
        "div",
        "ro-chips",
        button("All its numbers", () => dialogs.edit(current())),
        leave,
      ),
      element("div", "ro-rest", ...conditions),
    ],
    { foot: [undo.element], onLeave: () => table.listeners.delete(draw) },
  );
  const fields = new Fields(form);
  const entering = new Entering(table, form);
  /** @type {HTMLElement | undefined} */
  let typingIn;
  new Controls(form, (control) => {
    typingIn = control;
    entering.enterNumber(current(), control.name, control, fields.get(control.name), false);
    typingIn = undefined;
  });
  for (const hp of worn.filter(({ name }) => name === rules.health)) {
    acceptSums(hp);
    hp.addEventListener("change", () => {
      entering.enterNumber(current(), hp.name, hp, hp.value, true);
      draw();
    });
  }

  function draw() {
    for (const control of findAll(form, "[name]")) {
      const key = control.getAttribute("name") ?? "";
      if (control !== typingIn) fields.set(key, present(rules, current(), key));
    }
    undo.draw();
  }
  table.listeners.add(draw);
  draw();
}
