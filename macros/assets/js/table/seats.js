// Ties a form's fields to the two creatures that are selected. A link's numbers never touch the table.
import { findAll } from "../dom.js";
import { acceptSums, Entering, isAmount, readSum } from "./entering.js";
import { NOT_COUNTED, readLeftOut, toldOf } from "./left-out.js";
import { freeNames } from "./names.js";
import { allEntered, entered, isList, nameOf } from "./rules.js";
import { blankCreature, SIDES } from "./storage/format.js";
import { numbersIn } from "./storage/sources.js";
import { newId } from "./storage/store.js";
import { otherSide } from "./table.js";

/** @import { Fields, Pair } from "../calculator/fields.js" */
/** @import { LeftOut } from "./left-out.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Creature, Side } from "./storage/format.js" */
/** @import { Step } from "./storage/steps.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {object} Tie
 * @property {HTMLElement} field
 * @property {Side} seat
 * @property {string} key
 * @property {string} [sameAs] Set if it stands for a number with another id. Its entry, if that is a list.
 */

/** In an address: this site made the link from the table. It lists the inputs that are the link's own. */
export const FROM_TABLE = "from-table";

/** The hidden input by which a link tells of the rest of its sender's table. */
export const SURROUNDINGS = "surroundings";

const FOLLOWED = "rules-followed";

/**
 * Notes that a link with `FROM_TABLE` is being followed in the tab that made it. Anyone else gets its numbers.
 * @param {HTMLAnchorElement} link
 */
export function noteFollowed(link) {
  try {
    sessionStorage.setItem(FOLLOWED, link.search);
  } catch {}
}

function wasFollowed() {
  try {
    const followed = sessionStorage.getItem(FOLLOWED);
    sessionStorage.removeItem(FOLLOWED);
    return followed === location.search;
  } catch {
    return false;
  }
}

/** To assume one of these is to assume nothing, so it isn't marked. */
export const NOTHING = ["", "0", "false", "true", "none", "normal", "front"];

export class Seats {
  table;
  #form;
  #fields;
  #onChange;
  #entering;
  /** @type {Map<string, Tie>} By input. */
  #ties = new Map();
  /** @type {string[]} Inputs that keep what a line of Compare gave them, until they are edited. */
  pinned = [];
  /** @type {string[]} The inputs that show the table's distance. */
  #distances;
  /** Until the table has a distance, a page keeps its own. */
  #showsDistance = false;
  /** What Python last made of the table. It goes into links, and never back to Python. */
  surroundings = "";
  /** The form shows a link's numbers. */
  isVisiting = false;
  /** @type {LeftOut} What came with those numbers. */
  #linksLeftOut = {};
  /** The input that is being typed into, which must be left as it is. */
  #typingIn = "";
  #pair = "";
  /** What the field for hit points held when it took the focus. */
  #hpBefore = "";

  /**
   * @param {HTMLFormElement} form
   * @param {Fields} fields
   * @param {Table} table
   * @param {() => void} onChange Called when the table or the fields may have changed.
   */
  constructor(form, fields, table, onChange) {
    this.table = table;
    this.#form = form;
    this.#fields = fields;
    this.#onChange = onChange;
    this.#entering = new Entering(table, form);
    this.#distances = findAll(form, "[data-distance] [name]").map((each) => each.getAttribute("name") ?? "");
    for (const field of findAll(form, "[data-seat]")) {
      const control = /** @type {HTMLInputElement} */ (field.querySelector("[name]"));
      const { seat, key = "", sameAs } = field.dataset;
      this.#ties.set(control.name, { field, seat: /** @type {Side} */ (seat), key, sameAs });
      if (key !== table.rules.health) continue;
      acceptSums(control);
      control.addEventListener("focus", () => {
        if (isAmount(control.value)) this.#hpBefore = control.value;
      });
      control.addEventListener("change", () => this.#finishSum(control));
    }
    table.listeners.add(this.#follow);
  }

  release() {
    this.table.listeners.delete(this.#follow);
  }

  get #rulings() {
    return [...this.#fields.defaults.keys()].filter((name) => name.startsWith("ruling."));
  }

  /**
   * What the table has for an input. Undefined if it has nothing, so that the input is assumed.
   * @param {Tie} tie
   */
  #entered({ seat, key, sameAs }) {
    const text = entered(this.table.rules, this.table.inSeat(seat), key);
    return sameAs ? numbersIn(text ?? "")[Number(sameAs) - 1] : text;
  }

  /** @returns {Pair[]} */
  #own() {
    const { rules, store } = this.table;
    const usual = (/** @type {string} */ name) => this.#fields.defaults.get(name) ?? "";
    /** @type {Pair[]} */
    const numbers = [...this.#ties].map(([name, tie]) => {
      const { side } = this.table.inSeat(tie.seat);
      const assumed =
        side === tie.seat || tie.sameAs !== undefined ? usual(name) : rules.numbers[tie.key][side];
      return [name, this.#entered(tie) ?? assumed];
    });
    /** @type {Pair[]} */
    const rulings = this.#rulings.map((name) => [name, this.table.rulings[name] ?? usual(name)]);
    /** @type {Pair[]} */
    const shared = (this.#showsDistance ? this.#distances : []).map((name) => [
      name,
      store.table.distance ?? usual(name),
    ]);
    if (this.#fields.defaults.has(SURROUNDINGS)) shared.push([SURROUNDINGS, ""]);
    return [...numbers, ...rulings, ...shared].filter(([name]) => !this.pinned.includes(name));
  }

  /**
   * @param {Pair[]} address The inputs in the page's address.
   * @param {{ pinned: string[] } | undefined} own Set if this page wrote that address from the table.
   */
  open(address, own) {
    const marker = address.find(([name]) => name === FROM_TABLE);
    const carried = address.find(([name, text]) => name === NOT_COUNTED && readLeftOut(text));
    const link = address.filter((pair) => pair !== marker && pair !== carried);
    this.#linksLeftOut = readLeftOut(carried?.[1] ?? "") ?? {};
    const pinned = marker?.[1].split(",") ?? own?.pinned ?? [];
    this.pinned = pinned.filter(
      (name) => name !== SURROUNDINGS && this.#ties.get(name)?.sameAs === undefined,
    );
    this.#pair = this.#seated();
    // House rules may have been stopped since this page wrote one of their inputs there.
    this.#fields.load(own ? link.filter(([name]) => this.#fields.defaults.has(name)) : link);
    this.#showsDistance = this.table.store.table.distance !== undefined;
    const isOwn = !link.length || ((own || (marker && wasFollowed())) && !this.table.store.trouble);
    const isUnlike =
      this.#own().some(([name, text]) => this.#fields.get(name) !== text) ||
      (carried !== undefined && carried[1] !== JSON.stringify(this.leftOut));
    this.isVisiting = !isOwn && isUnlike;
    this.#show();
  }

  #seated() {
    return SIDES.map((seat) => this.table.inSeat(seat).id).join(" ");
  }

  #follow = () => {
    if (this.#pair !== this.#seated()) {
      if (!this.isVisiting) this.endRoll();
      for (const list of this.#form.querySelectorAll(".ro-preset select")) {
        if (list instanceof HTMLSelectElement) list.selectedIndex = 0;
      }
    }
    this.#pair = this.#seated();
    this.#show();
    this.#onChange();
  };

  #show() {
    this.#form.toggleAttribute("data-visiting", this.isVisiting);
    this.#showsDistance ||= this.table.store.table.distance !== undefined;
    for (const [name, text] of this.isVisiting ? [] : this.#own()) {
      const isHalfTyped =
        this.#ties.get(name)?.key === this.table.rules.health && !isAmount(this.#fields.get(name));
      const isUnfinished = name === this.#typingIn || (isHalfTyped && this.#isFocused(name));
      if (!isUnfinished && this.#fields.get(name) !== text) this.#fields.set(name, text);
    }
    const isSeated = this.table.isInUse && !this.isVisiting;
    for (const [name, tie] of this.#ties) {
      const [control] = this.#fields.controls(name);
      const mayBeAssumed = tie.sameAs !== undefined || this.table.rules.numbers[tie.key].lasts !== "fight";
      const isBlank = control.type === "checkbox" || NOTHING.includes(control.value);
      const isGiven = this.pinned.includes(name) || this.#entered(tie) !== undefined;
      markAssumed(tie.field, isSeated && mayBeAssumed && !isBlank && !isGiven);
      // + heals a creature up to its full hit points, and no further.
      const full = isSeated && Number.parseInt(this.table.inSeat(tie.seat).numbers[tie.key], 10);
      if (tie.key === this.table.rules.health) control.dataset.full = full ? String(full) : "";
    }
    const [you, foe] = SIDES.map((seat) =>
      this.isVisiting ? blankCreature(seat, seat) : this.table.inSeat(seat),
    );
    for (const legend of findAll(this.#form, "[data-name-of]"))
      legend.textContent = legend.dataset.nameOf === "you" ? nameOf(you) : nameOf(foe);
    const who = foe.name || foe.side === "you" ? `${nameOf(you)} against ${nameOf(foe)}` : you.name;
    this.#form.querySelector("[data-who]")?.replaceChildren(who);
  }

  /** @param {string} name */
  #isFocused(name) {
    return this.#fields.controls(name)[0] === document.activeElement;
  }

  /** @param {string} name */
  #isSum(name) {
    return this.#ties.get(name)?.key === this.table.rules.health && Boolean(readSum(this.#fields.get(name)));
  }

  /**
   * The form's inputs, with hit points as they stand while a sum is being typed over them.
   * @param {Pair[]} pairs
   * @returns {Pair[]}
   */
  settled(pairs) {
    return pairs.map(([name, text]) => [
      name,
      this.#isSum(name) && this.#isFocused(name) ? this.#hpBefore : text,
    ]);
  }

  /** @returns {LeftOut} */
  get leftOut() {
    if (this.isVisiting) return this.#linksLeftOut;
    const seated = this.#ties.size ? SIDES.map((seat) => [seat, toldOf(this.table.inSeat(seat))]) : [];
    return Object.fromEntries(seated.filter(([, told]) => told));
  }

  /** What a link needs to give someone else the same answer. */
  linked() {
    const pairs = this.settled(this.#fields.linked());
    if (Object.keys(this.leftOut).length) pairs.push([NOT_COUNTED, JSON.stringify(this.leftOut)]);
    const isTold = this.surroundings && this.table.hasSurroundings && !this.isVisiting;
    return isTold ? [...pairs, /** @type {Pair} */ ([SURROUNDINGS, this.surroundings])] : pairs;
  }

  /** @param {HTMLInputElement} control One that the player has just changed. */
  note(control) {
    const { name } = control;
    const tie = this.#ties.get(name);
    const text = this.#fields.get(name);
    if (this.isVisiting) return;
    this.pinned = this.pinned.filter((each) => each !== name);
    this.#typingIn = name;
    if (tie?.sameAs) {
      this.#enterEntry(tie, control, text);
    } else if (tie) {
      const [creature, other] = [this.table.inSeat(tie.seat), this.table.inSeat(otherSide(tie.seat))];
      this.#entering.enterNumber(creature, tie.key, control, text, false, other);
    } else if (this.#distances.includes(name) && (this.table.isInUse || this.#showsDistance)) {
      this.#entering.enterDistance(control, text);
    } else if (this.#rulings.includes(name)) {
      const title = control.closest("fieldset")?.querySelector("legend")?.textContent;
      this.table.change(`Ruling: ${title}`, [{ rulings: { [name]: text } }]);
    }
    this.#typingIn = "";
  }

  /**
   * @param {Tie} tie
   * @param {HTMLInputElement} control
   * @param {string} text
   */
  #enterEntry({ seat, key, sameAs }, control, text) {
    this.#entering.enter(this.table.inSeat(seat), control, (before) => {
      const entries = numbersIn(entered(this.table.rules, before, key) ?? "");
      entries[Number(sameAs) - 1] = text.trim();
      const list = entries.filter(Boolean).join(", ");
      const giver = this.table.inSeat(otherSide(seat));
      return [this.table.describe(before, key, list), [this.table.setting(before, key, list, giver)]];
    });
  }

  /** @param {HTMLInputElement} control */
  #finishSum(control) {
    const { name, value } = control;
    const [tie, sum] = [this.#ties.get(name), readSum(value)];
    if (!tie || !sum) return;
    control.value = String(Math.max(0, Number.parseInt(sum.start || this.#hpBefore, 10) + sum.change || 0));
    if (this.isVisiting) {
      this.#onChange();
    } else {
      this.#entering.enterNumber(this.table.inSeat(tie.seat), tie.key, control, value, true);
      if (tie.seat === "foe") this.table.turnToStanding();
    }
    this.#hpBefore = control.value;
    if (this.#isFocused(name)) control.select();
  }

  /**
   * Shows an ability's numbers for this roll, and leaves its creature's own as they are.
   * @param {Record<string, string>} texts By input.
   */
  pin(texts) {
    for (const name of this.pinned.filter((each) => this.#fields.defaults.has(each)))
      this.#fields.set(name, this.#fields.defaults.get(name) ?? "");
    this.pinned = Object.keys(texts).filter((name) => this.#fields.defaults.has(name));
    for (const name of this.pinned) this.#fields.set(name, texts[name]);
    this.#follow();
  }

  /** Clears what belonged to one roll: a total already on the table, or the GM's advantage. */
  endRoll() {
    this.pinned = [];
    for (const { name } of /** @type {HTMLInputElement[]} */ (findAll(this.#form, "[data-one-roll] [name]")))
      this.#fields.set(name, this.#fields.defaults.get(name) ?? "");
  }

  /** Back to the page's starting inputs. Creatures with a name keep their numbers, and rulings stay. */
  reset() {
    this.#fields.load([]);
    this.pinned = [];
    this.#linksLeftOut = {};
    /** @type {Step[]} */
    const steps = (this.isVisiting ? [] : [...this.#ties.values()]).flatMap(({ seat, key }) => {
      const creature = this.table.inSeat(seat);
      const edits = { [key]: null };
      if (creature.name || entered(this.table.rules, creature, key) === undefined) return [];
      return isList(this.table.rules, key)
        ? this.table.setting(creature, key, "")
        : { id: creature.id, numbers: edits, state: edits };
    });
    const hasDistance = this.#distances.length && this.table.store.table.distance !== undefined;
    if (hasDistance && !this.isVisiting && !this.table.isInUse) steps.push({ distance: null });
    if (steps.length) this.table.change("Reset", steps);
    else this.#follow();
  }

  leaveLink() {
    this.isVisiting = false;
    this.#fields.load([]);
    this.#follow();
  }

  /** The link's two creatures join the table. A ruling that it leaves at its default changes nothing. */
  adoptLink() {
    const { table } = this;
    const own = new Map(this.#own());
    const shown = (/** @type {string} */ name) => this.#fields.get(name);
    const changed = this.#rulings.filter((name) => shown(name) !== this.#fields.defaults.get(name));
    /** @type {Step[]} */
    const steps = [{ rulings: Object.fromEntries(changed.map((name) => [name, shown(name)])) }];
    for (const name of this.#distances)
      if (shown(name) !== (own.get(name) ?? this.#fields.defaults.get(name)))
        steps.push({ distance: shown(name) });
    /** @type {Record<string, string>} */
    const selected = { acting: "you" };
    for (const side of SIDES) {
      const ties = [...this.#ties].filter(([, tie]) => tie.seat === side);
      const [, ...lines] = this.#linksLeftOut[side] ?? [];
      const isKnown = lines.every((line) => table.inSeat(side).not_counted?.includes(line));
      const isSame = isKnown && ties.every(([name]) => own.get(name) === shown(name));
      if (table.inSeat(side).side === side && isSame) continue;
      const [name] = freeNames(side === "you" ? "From a link" : "Foe from a link", 1, table.creatures);
      const creature = {
        ...blankCreature(newId(), side),
        name,
        ...(lines.length ? { not_counted: lines } : {}),
      };
      steps.push({ id: creature.id, create: side, put: creature });
      for (const [input, { key }] of ties.filter(([input]) => shown(input)))
        steps.push(table.setting(creature, key, shown(input)));
      selected[side] = creature.id;
    }
    table.store.change("Kept a link's numbers", steps);
    table.store.select(selected);
    this.isVisiting = false;
    this.#pair = this.#seated();
    this.#follow();
  }

  /** For Python: see rules_py/view/table/request.py. */
  extras() {
    if (this.isVisiting) return {};
    const { rules, store, everyone } = this.table;
    const [you, foe] = SIDES.map((seat) => this.table.inSeat(seat).id);
    const creatures = everyone.filter(({ id }) => this.#ties.size || this.table.find(id));
    const shown = creatures.map((each) => asPresent(rules, each));
    return { creatures: shown, seats: { you, foe }, distance: store.table.distance };
  }
}

/**
 * @param {Rules} rules
 * @param {Creature} creature
 */
export function asPresent(rules, creature) {
  const { id, name, side, sources, not_counted } = creature;
  return { id, name, side, numbers: allEntered(rules, creature), sources, not_counted };
}

/**
 * @param {HTMLElement} field
 * @param {boolean} isAssumed
 */
export function markAssumed(field, isAssumed) {
  field.toggleAttribute("data-assumed", isAssumed);
  const control = field.querySelector("[name]");
  if (isAssumed) control?.setAttribute("aria-description", "assumed");
  else control?.removeAttribute("aria-description");
}
