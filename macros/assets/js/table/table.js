// One game's table, and all that a player can do to it.
import { pickedTexts } from "../calculator/presets.js";
import { IS_LOCAL } from "../settings.js";
import { becoming, resting } from "./entries.js";
import { freeNames } from "./names.js";
import { hasDropped, isList, nameOf, numberInWords, present } from "./rules.js";
import { arrivals, earlierFolders } from "./storage/files.js";
import { blankCreature, MAX_CREATURES, MAX_NAME, SIDES } from "./storage/format.js";
import { newId, TableStore } from "./storage/store.js";

/** @import { Creature, Side } from "./storage/format.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Step } from "./storage/steps.js" */
/** @import { Change } from "./storage/store.js" */

/** @typedef {Pick<Creature, "name" | "numbers" | "abilities" | "traits" | "not_counted" | "build">} Pattern */

/**
 * @typedef {object} Changes From rules_py/view/table/changes.py.
 * @property {{ id: string, key: string, text: string, sources: string[] | null }[]} edits
 * @property {string | null} distance
 * @property {Record<string, string>} spent By the abilities of whoever acts.
 * @property {{ id: string, name: string, level: string | null }[]} [lasting] Spells that start or end.
 */

// Asking makes Firefox put a question to the player, so it waits until there is something to lose.
const CHANGES_WORTH_KEEPING = 10;

/** @type {Map<string, Table>} One for each game, so that it outlives a page when storage can't. */
const tables = new Map();

/** @param {Side} side */
export function otherSide(side) {
  return side === "you" ? "foe" : "you";
}

export class Table {
  rules;
  /** @type {TableStore} */
  store;
  /** @type {Set<() => void>} */
  listeners = new Set();
  /** @type {string[]} The ids of what this tab has just undone, the latest last. */
  #undone = [];
  #hasAskedToKeep = false;
  /** The id of the last change to a creature or an encounter that was not typed. */
  #lastUntyped = "";

  /** @param {Rules} rules */
  static of(rules) {
    const table = tables.get(rules.game) ?? new Table(rules);
    tables.set(rules.game, table);
    // House rules may have been put in play since.
    table.rules = rules;
    table.store.load();
    return table;
  }

  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
    this.store = new TableStore(rules.game, [...Object.keys(rules.numbers), ...rules.lists]);
    this.store.load();
    for (const [key, earlier] of IS_LOCAL ? earlierFolders(rules.game) : []) {
      if (this.store.note(`taken:${key}`)) continue;
      this.store.change("Your earlier table", arrivals(this.store.table, earlier).steps);
      this.store.setNote(`taken:${key}`, "true");
    }
    const refresh = () => {
      this.store.load();
      this.#tell();
    };
    // Cookies, and a page that comes back from the browser's cache, get no storage event.
    for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, refresh);
  }

  #tell() {
    for (const listener of [...this.listeners]) listener();
  }

  /** The readings that were picked. Any that only house rules had are kept, but passed over without them. */
  get rulings() {
    const picked = Object.entries(this.store.table.rulings);
    return Object.fromEntries(
      picked.filter(([name, reading]) => this.rules.rulings[name]?.includes(reading)),
    );
  }

  get creatures() {
    return this.store.table.creatures;
  }

  /** Until then, a page only remembers the numbers in its fields, and shows nothing of the table. */
  get isInUse() {
    return this.creatures.some(({ name }) => name) || this.store.table.selected.acting === "foe";
  }

  /** There is more to it than the two creatures of a page. */
  get hasSurroundings() {
    return this.isInUse && (this.everyone.length > 2 || this.store.table.distance !== undefined);
  }

  /** Typing needs no Undo on a plain page, but a Reset or a removal does. */
  get offersUndo() {
    return this.isInUse || Boolean(this.toRedo) || this.toUndo?.id === this.#lastUntyped;
  }

  /** @param {string} id */
  find(id) {
    return this.creatures.find((each) => each.id === id);
  }

  /**
   * Those in this fight. A side with nobody has a blank creature, which is stored once it is edited.
   * @param {Side} side
   */
  inFight(side) {
    const found = this.creatures.filter((each) => each.side === side && !each.away);
    let id = String(side);
    while (this.find(id)) id += "+";
    return found.length ? found : [blankCreature(id, side)];
  }

  /**
   * Who sits as "you", and so acts, or as "foe".
   * @param {Side} seat
   */
  inSeat(seat) {
    const { selected } = this.store.table;
    const side = selected.acting === "foe" ? otherSide(seat) : seat;
    const found = this.inFight(side);
    return found.find(({ id }) => id === selected[side]) ?? found[0];
  }

  /** @param {Creature} creature */
  select(creature) {
    this.store.select({ [creature.side]: creature.id });
    this.#tell();
  }

  swap() {
    this.store.select({ acting: this.inSeat("foe").side });
    this.#tell();
  }

  /** If the target has dropped, turns to the next that stands. */
  turnToStanding() {
    const target = this.inSeat("foe");
    const next = this.inFight(target.side).find((each) => !hasDropped(this.rules, each));
    if (next && hasDropped(this.rules, target)) this.select(next);
  }

  /**
   * @param {string} name
   * @param {string | null} text
   */
  setNote(name, text) {
    this.store.setNote(name, text);
    this.#tell();
  }

  /**
   * @param {string} label
   * @param {Step[]} steps
   * @param {string} [id] Of the change that this replaces.
   */
  change(label, steps, id) {
    this.store.change(label, steps, id);
    if (!id && steps.some((step) => step.id || step.encounters || step.day))
      this.#lastUntyped = this.toUndo?.id ?? "";
    this.#undone = [];
    const isWorthKeeping =
      this.creatures.some(({ name }) => name) || this.store.changes.length >= CHANGES_WORTH_KEEPING;
    if (isWorthKeeping && !this.#hasAskedToKeep && !IS_LOCAL) {
      this.#hasAskedToKeep = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    this.#tell();
  }

  /**
   * @param {Change} change
   * @param {string} told What it does besides.
   * @param {Step[]} steps In place of its own.
   */
  amend({ id, label }, told, steps) {
    this.change(told ? `${label}; ${told}` : label, steps, id);
  }

  /** This tab's own, so that Undo never takes back what was entered in another. */
  get toUndo() {
    return this.#unlessOvertaken(
      this.store.changes.findLast(({ tab, undone }) => tab === this.store.tab && !undone),
    );
  }

  get toRedo() {
    return this.#unlessOvertaken(
      this.store.changes.find(({ id, undone }) => undone && id === this.#undone.at(-1)),
    );
  }

  /**
   * A step of a fight can't be undone or redone by itself once another tab has played on from there.
   * @param {Change | undefined} change
   */
  #unlessOvertaken(change) {
    if (!change?.steps.some(({ run }) => run)) return change;
    const later = this.store.changes.slice(this.store.changes.indexOf(change) + 1);
    return later.some(({ undone, steps }) => !undone && steps.some((step) => "run" in step))
      ? undefined
      : change;
  }

  /**
   * @param {Change} change
   * @param {boolean} undone
   */
  setUndone(change, undone) {
    this.store.setUndone(change, undone);
    this.#undone = [...this.#undone.filter((id) => id !== change.id), ...(undone ? [change.id] : [])];
    this.#tell();
  }

  /**
   * The start of a step for a creature.
   * @param {Creature} creature
   * @returns {Step}
   */
  stepFor({ id, name, side }) {
    return name ? { id } : { id, create: side };
  }

  /**
   * Takes an amount off a number that a fight wears down.
   * @param {Creature} creature
   * @param {string} key
   * @param {number} by
   * @returns {Step}
   */
  lowering(creature, key, by) {
    return { ...this.stepFor(creature), lower: { key, by, assumed: this.rules.numbers[key][creature.side] } };
  }

  /**
   * Gives a creature one number as it is now. The first hit points that it gets are its full ones.
   * @param {Creature} creature
   * @param {string} key
   * @param {string} text
   * @param {Creature} [giver] Who is taken to have given it, if it is a condition that remembers that.
   * @returns {Step}
   */
  setting(creature, key, text, giver) {
    const { lasts, sourced, [creature.side]: usual } = this.rules.numbers[key];
    const step = { ...this.stepFor(creature), ...(sourced && giver?.name ? { giver: giver.id } : {}) };
    if (isList(this.rules, key)) return { ...step, entries: becoming(creature, key, text) };
    const full = creature.numbers[key];
    if (lasts === "fight")
      return { ...step, numbers: { [key]: null }, state: { [key]: text === usual ? null : text } };
    const isUnhurt = creature.state[key] === undefined;
    const isFull = Number.isNaN(Number.parseInt(full, 10))
      ? isUnhurt && !(key === this.rules.health && text.trim() === "0")
      : isUnhurt && Number.parseInt(text, 10) > Number.parseInt(full, 10);
    if (lasts === "always" || isFull) return { ...step, numbers: { [key]: text } };
    return { ...step, state: { [key]: text === full ? null : text } };
  }

  /**
   * @param {Creature} creature
   * @param {string} key
   * @param {string} text
   */
  describe(creature, key, text) {
    return `${nameOf(creature)}: ${numberInWords(this.rules, key, text)}`;
  }

  /**
   * Fills in what was picked from a list, if the control is one.
   * @param {Creature} creature
   * @param {EventTarget | null} control
   */
  pick(creature, control) {
    const { rules } = this;
    const texts = pickedTexts(control, (key) =>
      key in rules.numbers
        ? { text: present(rules, creature, key), usual: rules.numbers[key][creature.side] }
        : undefined,
    );
    const label = `${nameOf(creature)}: ${/** @type {HTMLSelectElement} */ (control).value}`;
    if (texts.length)
      this.change(
        label,
        texts.map(([key, text]) => this.setting(creature, key, text)),
      );
  }

  /** Those in this fight, with any blank that sits in a seat. */
  get everyone() {
    const blanks = SIDES.map((seat) => this.inSeat(seat)).filter(({ id }) => !this.find(id));
    return [...this.creatures.filter(({ away }) => !away), ...blanks];
  }

  /**
   * The steps for what Python says must change, and the same in words.
   * @param {Changes} changes
   */
  stepsFor({ edits, distance, spent, lasting = [] }) {
    /** @type {Step[]} */
    const steps = [];
    const told = [];
    for (const { id, key, text, sources } of edits) {
      const creature = this.everyone.find((each) => each.id === id);
      if (!creature) continue;
      const by = Number.parseInt(present(this.rules, creature, key), 10) - Number(text);
      const isWorn = this.rules.numbers[key].lasts === "full";
      const step = isWorn ? this.lowering(creature, key, by) : this.setting(creature, key, text);
      steps.push(sources ? { ...step, sources: { [key]: sources } } : step);
      if (this.rules.numbers[key].hidden === "passing") continue;
      told.unshift(this.describe(creature, key, isWorn ? `${by < 0 ? "+" : "−"}${Math.abs(by)}` : text));
    }
    for (const [name, count] of Object.entries(spent)) {
      steps.push({
        id: this.inSeat("you").id,
        entries: [{ list: "abilities", name, keys: { spent: count } }],
      });
      told.push(`A use of ${name}`);
    }
    for (const { id, name, level } of lasting) {
      steps.push({ id, entries: [{ list: "abilities", name, keys: { lasting: level } }] });
      if (level === null) told.push(`${name} ends`);
    }
    if (distance !== null) {
      steps.push({ distance });
      told.push(`${distance} ft apart`);
    }
    return { steps, told: told.join("; ") };
  }

  /**
   * @param {string} title
   * @param {Changes} changes
   */
  applyResult(title, changes) {
    const { steps, told } = this.stepsFor(changes);
    this.change(`${title}. ${told}`, steps);
    this.turnToStanding();
  }

  /**
   * Returns the first of them, or nothing if there is no room.
   * @param {Pattern} pattern
   * @param {Side} side
   * @param {{ count?: number, away?: boolean }} [options]
   */
  add({ name, numbers, abilities, traits, not_counted, build }, side, { count = 1, away = false } = {}) {
    this.store.load();
    if (this.creatures.length + count > MAX_CREATURES) return undefined;
    const wanted = name.trim().slice(0, MAX_NAME) || (side === "you" ? "Hero" : "Foe");
    const names = freeNames(wanted, count, this.creatures, build);
    const extra = { ...(not_counted?.length ? { not_counted } : {}), ...(build ? { build } : {}) };
    const steps = names.map((each) => ({
      id: newId(),
      create: side,
      put: { name: each, numbers, abilities, traits, away, ...extra },
      entries: resting({ abilities }),
    }));
    this.change(`Added ${names.join(", ")}`, steps);
    const first = this.find(steps[0].id);
    if (first && !away) this.select(first);
    return first;
  }

  /** Everyone is healed and rested, but for what outlasts a fight. The foes leave the fight, and can be brought back. */
  newFight() {
    this.store.select({ acting: "you" });
    const rules = this.rules.numbers;
    const cleared = (/** @type {string[]} */ keys) =>
      Object.fromEntries(keys.filter((key) => !rules[key]?.outlasts).map((key) => [key, null]));
    const ending = Object.keys(rules).filter((key) => rules[key].lasts !== "always");
    const steps = this.creatures.map(({ id, side, away, numbers, state, abilities }) => ({
      id,
      entries: resting({ abilities }),
      // A file may have such things as cover among a creature's numbers.
      numbers: cleared(Object.keys(numbers).filter((key) => rules[key]?.lasts === "fight")),
      state: cleared([...Object.keys(state), ...ending]),
      put: { away: away || side === "foe" },
    }));
    this.change("New fight", [...steps, { distance: null, run: null }]);
  }
}
