// The whole table: everyone's hit points and order, a new fight, files, and the history of changes.
import { button, element, redraw } from "../../dom.js";
import { acceptSums, Entering, readSum } from "../entering.js";
import { conditionOf, nameOf, present } from "../rules.js";
import { exportTable } from "../storage/files.js";
import { mayBeErased, SAFARI_WARNING } from "../strip.js";
import { undoButtons } from "../undo.js";
import { bringIn } from "./importing.js";
import { closeScreen, showScreen, textInput } from "./screen.js";

/** @import { Creature } from "../storage/format.js" */
/** @import { Dialogs } from "./dialogs.js" */

/** @param {Dialogs} dialogs */
export function showManager(dialogs) {
  const { table } = dialogs;
  const { rules } = table;
  const list = element("ol", "ro-list");
  const history = element("ol", "ro-list");
  const said = Object.assign(element("p", "ro-screen-dialog__said"), { role: "status" });
  const undo = undoButtons(table);
  const entering = new Entering(table, list);
  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    for (const file of picker.files ?? []) await bringIn(table, file, said);
    picker.value = "";
  });
  /** @type {Map<string, { row: HTMLElement, open: HTMLElement, hp: HTMLInputElement }>} Kept, so that typing goes on. */
  const rows = new Map();

  /** @param {Creature} creature */
  function rowFor({ id }) {
    const current = () => /** @type {Creature} */ (table.find(id));
    const open = Object.assign(
      button("", () => dialogs.edit(current())),
      { className: "ro-list__name" },
    );
    const hp = Object.assign(textInput(""), { id: `ro-screen-hp-${id}`, hidden: !rules.health });
    acceptSums(hp);
    hp.addEventListener("input", () => entering.enterNumber(current(), rules.health, hp, hp.value, false));
    hp.addEventListener("change", () => {
      const { value } = hp;
      hp.value = "";
      entering.enterNumber(current(), rules.health, hp, value, true);
      hp.value = present(rules, current(), rules.health);
    });
    const up = button("↑", () => {
      const before = table.creatures[table.creatures.indexOf(current()) - 1]?.id;
      if (before) table.change(`${nameOf(current())} acts earlier`, [{ id, before }]);
    });
    return { row: element("li", "", open, hp, up), open, hp };
  }

  function draw() {
    const shown = table.creatures.map((creature) => {
      const { row, open, hp } = rows.get(creature.id) ?? rowFor(creature);
      rows.set(creature.id, { row, open, hp });
      const where = creature.away ? "not in this fight" : creature.side === "you" ? "party" : "foe";
      const about = [where, conditionOf(rules, creature, table.creatures)].filter(Boolean).join(", ");
      open.replaceChildren(nameOf(creature), " ", element("small", "", about));
      hp.ariaLabel = `Hit points of ${nameOf(creature)}`;
      if (rules.health && !(hp === document.activeElement && readSum(hp.value)))
        hp.value = present(rules, creature, rules.health);
      row.lastElementChild?.setAttribute("aria-label", `${nameOf(creature)} acts earlier`);
      return row;
    });
    if (shown.some((row, at) => list.children[at] !== row) || list.children.length !== shown.length)
      redraw(list, ...shown);
    const changes = table.store.changes.map((change) => {
      const act = button(change.undone ? "Redo" : "Undo", () => table.setUndone(change, !change.undone));
      act.ariaLabel = `${act.textContent}: ${change.label}`;
      return element("li", "", element(change.undone ? "s" : "span", "", change.label), act);
    });
    redraw(history, ...changes.reverse());
    undo.draw();
  }

  const newFight = button("New fight", () => {
    table.newFight();
    closeScreen();
  });
  const adders = [
    button("Add to the party", () => dialogs.add("you")),
    button("Add foes", () => dialogs.add("foe")),
  ].map((each) => Object.assign(each, { className: "ro-main" }));
  const tools = [
    ...(table.isInUse ? [newFight] : []),
    button("Export", () => exportTable(table.store.table)),
    button("Import", () => picker.click()),
  ];
  const help = table.isInUse
    ? "New fight heals everyone, keeps the party, and sets the foes aside. Over hit points, type -7 for a wound or +3 to heal."
    : "Creatures keep their numbers, wounds and conditions from page to page, in this browser.";
  showScreen(
    "The table",
    [
      element("div", "ro-beside", ...adders),
      element("div", "ro-chips", ...tools, picker),
      said,
      element("p", "ro-small-print", help, mayBeErased() ? ` ${SAFARI_WARNING}` : ""),
      list,
      element("details", "ro-fold", element("summary", "", "History"), history),
    ],
    { foot: [undo.element], onLeave: () => table.listeners.delete(draw) },
  );
  table.listeners.add(draw);
  draw();
}
