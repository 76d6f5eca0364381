// Adds creatures: ready-made, by name, from the bestiary, from a stat block or a file, or back from an earlier fight.
import { stepField } from "../../calculator/stepper.js";
import { button, element, find } from "../../dom.js";
import { loadBestiary, matching } from "../bestiary.js";
import { heroPicker } from "../hero-picker.js";
import { buildNamed, countedName } from "../names.js";
import { nameOf } from "../rules.js";
import { textOf } from "../storage/files.js";
import { FormatError, MAX_CREATURES } from "../storage/format.js";
import { Pasted } from "./pasted.js";
import { closeScreen, labelledField, showScreen, textInput } from "./screen.js";

/** @import { Build, Side } from "../storage/format.js" */
/** @import { Pattern } from "../table.js" */
/** @import { Dialogs } from "./dialogs.js" */

const MOST_AT_ONCE = 20;
const MATCHES_SHOWN = 8;
const MAX_FILE_MB = 5;
const LIKE_A_STAT_BLOCK = /^\s*(\{|\[\s*\{)|\S\s*\n\s*\S|\b(a?ac|armou?r class|hp|hd|hit points)\b\W*\d/i;

/** @type {string} What was typed when the screen was last closed with nothing added. */
let draft = "";

/**
 * @param {Dialogs} dialogs
 * @param {Side} side
 */
export function showAdd(dialogs, side) {
  const { table } = dialogs;
  const typed = Object.assign(document.createElement("textarea"), {
    rows: 2,
    spellcheck: false,
    value: draft,
  });
  const count = Object.assign(textInput("1"), { inputMode: "numeric" });
  const found = element("div", "ro-found");
  const status = element("p", "ro-fault");
  /** @type {Pattern | undefined} The monster that the typed name stands for. */
  let named;
  /** @type {Pasted | undefined} */
  let pasted;
  let isLookingUp = false;
  /** Add was tapped before the stat block was read, or the bestiary had loaded. */
  let isAddWaiting = false;

  function readCount() {
    const howMany = Number(count.value);
    if (Number.isInteger(howMany) && howMany >= 1 && howMany <= MOST_AT_ONCE) return howMany;
    status.replaceChildren(`How many: enter 1 to ${MOST_AT_ONCE}.`);
    return undefined;
  }

  /**
   * @param {Pattern[]} patterns
   * @param {boolean} [opensIt]
   */
  function add(patterns, opensIt) {
    const howMany = readCount();
    if (!howMany) return;
    table.store.load();
    const hasRoom = table.creatures.length + howMany * patterns.length <= MAX_CREATURES;
    const [first] = hasRoom ? patterns.map((each) => table.add(each, side, { count: howMany })) : [];
    if (!first) return status.replaceChildren(`The table has room for ${MAX_CREATURES}. Remove some first.`);
    draft = "";
    if (opensIt && howMany === 1) dialogs.edit(first);
    else closeScreen();
  }

  /**
   * @param {string} text
   * @param {string} [fileName]
   */
  function read(text, fileName) {
    isAddWaiting = false;
    pasted = new Pasted(dialogs, text, () => {
      status.replaceChildren();
      const [only, other] = pasted?.creatures ?? [];
      const stated = only && !other && countedName(only.name).count;
      if (stated) count.value = String(stated);
      if (isAddWaiting) confirm();
    });
    found.replaceChildren(fileName ? element("b", "", `From “${fileName}”`) : "", pasted.root);
  }

  /** @param {File} file */
  async function open(file) {
    try {
      read(await textOf(file, MAX_FILE_MB), file.name);
    } catch (error) {
      status.textContent = `“${file.name}” ${error instanceof FormatError ? error.message : "could not be read."}`;
    }
  }

  async function suggest() {
    const text = typed.value;
    const { name, count: stated } = countedName(text);
    if (stated) count.value = String(stated);
    const away = table.creatures.filter(
      (each) => each.away && each.side === side && nameOf(each).toLowerCase().includes(name.toLowerCase()),
    );
    const returning = away.map((creature) =>
      button(`Bring back ${nameOf(creature)}`, () => {
        table.change(`Brought back ${nameOf(creature)}`, [{ id: creature.id, put: { away: false } }]);
        table.select(creature);
        closeScreen();
      }),
    );
    found.replaceChildren(...returning);
    isLookingUp = true;
    const bestiary = await loadBestiary(table.rules.bestiary).catch(() => undefined);
    if (typed.value !== text || pasted) return;
    const matches = matching(bestiary ?? [], name).slice(0, MATCHES_SHOWN);
    const picks = matches.map((each) => {
      const pick = button(each.name, () => add([each]));
      const facts = Object.entries(each.numbers).slice(0, 2);
      pick.append(
        " ",
        element("small", "", facts.map(([key, n]) => `${table.rules.numbers[key].label} ${n}`).join(", ")),
      );
      return pick;
    });
    named = matches.find((each) => each.name.toLowerCase() === name.toLowerCase());
    const begun = matches.filter((each) => each.name.toLowerCase().startsWith(name.toLowerCase()));
    if (side === "foe" && begun.length === 1) named = begun[0];
    found.replaceChildren(...picks, ...returning, bestiary ? "" : "The bestiary couldn't be loaded.");
    isLookingUp = false;
    if (isAddWaiting && bestiary) confirm();
  }

  function update() {
    draft = typed.value;
    named = pasted = undefined;
    isAddWaiting = false;
    status.replaceChildren();
    dialogs.cancel();
    if (LIKE_A_STAT_BLOCK.test(typed.value)) read(typed.value);
    else suggest();
  }

  /** @param {Build} build */
  async function addHero(build) {
    const howMany = readCount();
    if (!howMany || confirming.disabled) return;
    confirming.disabled = true;
    try {
      await dialogs.heroes.add(build, side, howMany);
      draft = "";
      if (form.isConnected) closeScreen();
    } catch (error) {
      status.textContent = /** @type {Error} */ (error).message;
    }
    confirming.disabled = false;
  }

  function confirm() {
    const build = buildNamed(table.rules, countedName(typed.value).name);
    if (pasted) {
      const { creatures, advice } = pasted;
      isAddWaiting = !creatures;
      if (creatures?.length) add(creatures.map((each) => ({ ...each, name: countedName(each.name).name })));
      else if (creatures) status.replaceChildren(advice);
    } else if (build) {
      addHero(build);
    } else if (named) {
      add([named]);
    } else if (isLookingUp && !isAddWaiting) {
      isAddWaiting = true;
      found.replaceChildren("Looking it up… Tap Add again to use just the name.");
    } else {
      isAddWaiting = false;
      add([{ name: countedName(typed.value).name, numbers: {} }], true);
    }
  }

  const steppers = [-1, 1].map((step) => {
    const made = button(step < 0 ? "−" : "+", () => stepField(count, step));
    made.dataset.step = String(step);
    return Object.assign(made, { ariaLabel: step < 0 ? "Fewer" : "More" });
  });
  Object.assign(count.dataset, { min: "1", max: String(MOST_AT_ONCE) });
  const howMany = labelledField("How many", count, "count");
  howMany.append(element("div", "ro-entry", steppers[0], count, steppers[1]));
  const label = `${table.rules.bestiary ? "A monster or a name" : "A name"}, or paste a stat block`;
  const confirming = Object.assign(button("Add", confirm), { className: "ro-main" });
  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    for (const file of picker.files ?? []) await open(file);
    picker.value = "";
  });
  const opening = button("Open a file", () => picker.click());
  const readyMade = heroPicker(dialogs, side, readCount);
  const form = showScreen(
    side === "you" ? "Add to the party" : "Add foes",
    [
      labelledField(label, typed, "typed"),
      element("div", "ro-beside", howMany, confirming),
      status,
      found,
      ...(readyMade ? [readyMade] : []),
    ],
    {
      foot: [opening, picker],
      close: "Cancel",
      onLeave() {
        isAddWaiting = false;
        dialogs.cancel();
      },
    },
  );
  status.role = "status";
  // Several are added in a row, so the screen stays, and there is then nothing to cancel.
  readyMade?.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) find(form, "header > button").textContent = "Done";
  });
  typed.addEventListener("input", update);
  typed.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || LIKE_A_STAT_BLOCK.test(typed.value)) return;
    event.preventDefault();
    confirm();
  });
  // A phone's keyboard would cover the level and the classes.
  if (!(readyMade?.querySelector("select") && matchMedia("(pointer: coarse)").matches)) {
    typed.focus();
    typed.select();
  }
  update();
}
