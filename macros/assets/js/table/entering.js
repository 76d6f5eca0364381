// Turns what is typed into a creature's field into changes: one for each number, not one for each letter.
import { selectOnTap } from "../dom.js";
import { blankCreature } from "./storage/format.js";
import { newId } from "./storage/store.js";

/** @import { Creature } from "./storage/format.js" */
/** @import { Step } from "./storage/steps.js" */
/** @import { Table } from "./table.js" */

// Taps on − or + that come within this time of each other are one change.
const ONE_RUN_MS = 2000;
const SUM = /^\s*(\d*)\s*((?:[-+−–—]\s*\d*\s*)+)$/;

/**
 * Reads "-7", "+3" or "30-7-2". Undefined for a plain number, and for anything else.
 * @param {string} text
 */
export function readSum(text) {
  const found = SUM.exec(text.normalize("NFKC"));
  if (!found) return undefined;
  const terms =
    found[2]
      .replace(/\s/g, "")
      .replace(/[−–—]/g, "-")
      .match(/[+-]\d+/g) ?? [];
  return { start: found[1], change: terms.reduce((total, term) => total + Number(term), 0) };
}

/**
 * Whether text can stand as hit points. Storing a slip such as "-7x" would lose them.
 * @param {string} text
 */
export function isAmount(text) {
  return /^\s*\d+(?![\d\s]*[-+−–—])/.test(text.normalize("NFKC"));
}

/** The field for hit points in which a sum is being typed, if there is one. */
function unfinished() {
  const field = document.activeElement;
  return field instanceof HTMLInputElement && "sums" in field.dataset && readSum(field.value)
    ? field
    : undefined;
}

/** @param {Event} event */
const isOnButton = ({ target }) => target instanceof Element && Boolean(target.closest("button"));

// Leaving the field enters its sum, which redraws buttons. So it is left only once a tap on one has landed.
addEventListener("mousedown", (event) => isOnButton(event) && unfinished() && event.preventDefault(), true);
addEventListener("click", (event) => isOnButton(event) && unfinished()?.blur(), true);
addEventListener("pagehide", () => unfinished()?.blur());

/** @param {HTMLInputElement} input A field for hit points. */
export function acceptSums(input) {
  Object.assign(input.dataset, { min: "0", sums: "" });
  // An iPhone's number pad has no minus key.
  input.inputMode = /iPhone/.test(navigator.userAgent) ? "text" : "numeric";
  input.addEventListener("focus", () => input.select());
  input.addEventListener("mousedown", (event) => selectOnTap(event, input));
  // However the caret got there, "-9" typed into "5|9" means 59-9, and not 5-99.
  input.addEventListener("beforeinput", ({ data }) => {
    const end = input.value.length;
    if (readSum(data ?? "")?.start === "" && /^\d+$/.test(input.value) && input.selectionEnd !== end)
      input.setSelectionRange(end, end);
  });
}

export class Entering {
  #table;
  #run = { what: "", id: "", time: 0, isFocused: false };

  /**
   * @param {Table} table
   * @param {HTMLElement} root Holds the fields.
   */
  constructor(table, root) {
    this.#table = table;
    root.addEventListener("focusout", () => {
      if (this.#run.isFocused) this.#run.what = "";
    });
  }

  /**
   * @param {Creature} creature
   * @param {HTMLElement} control
   * @param {(before: Creature) => [label: string, steps: Step[]]} make Given the creature before this run.
   */
  enter(creature, control, make) {
    const table = this.#table;
    const what = `${creature.id} ${control.id}`;
    const { what: last, id, time, isFocused } = this.#run;
    const isText = control.matches("[type=text]");
    const goesOn =
      isText && what === last && table.toUndo?.id === id && (isFocused || Date.now() - time < ONE_RUN_MS);
    this.#run = {
      what,
      id: goesOn ? id : newId(),
      time: Date.now(),
      isFocused: control === document.activeElement,
    };
    table.store.load();
    const before = table.store.without(this.#run.id).creatures.find((each) => each.id === creature.id);
    table.change(...make(before ?? blankCreature(creature.id, creature.side)), this.#run.id);
  }

  /**
   * @param {HTMLElement} control
   * @param {string} text
   */
  enterDistance(control, text) {
    this.enter(blankCreature("", "you"), control, () => [`Distance ${text}`, [{ distance: text }]]);
  }

  /**
   * A creature's number as it is now. A sum for its hit points waits until it `isFinished`.
   * @param {Creature} creature
   * @param {string} key
   * @param {HTMLElement} control
   * @param {string} text
   * @param {boolean} isFinished
   * @param {Creature} [giver]
   */
  enterNumber(creature, key, control, text, isFinished, giver) {
    const table = this.#table;
    const sum = key === table.rules.health ? readSum(text) : undefined;
    if (isFinished && !sum) return;
    this.enter(creature, control, (before) => {
      if (!sum && key === table.rules.health && !isAmount(text)) return ["", []];
      if (!sum) return [table.describe(before, key, text), [table.setting(before, key, text, giver)]];
      if (!isFinished || !sum.change) return ["", []];
      const now = before.state[key] ?? before.numbers[key] ?? table.rules.numbers[key][before.side];
      const start = sum.start && sum.start !== now ? [table.setting(before, key, sum.start)] : [];
      const amount = `${sum.change < 0 ? "−" : "+"}${Math.abs(sum.change)}`;
      return [table.describe(before, key, amount), [...start, table.lowering(before, key, -sum.change)]];
    });
    if (isFinished) this.#run.what = "";
  }
}
