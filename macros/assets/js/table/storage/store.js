// Keeps a game's table in the browser, as its older contents and then a list of single changes.
// Each change has a key of its own, so two tabs never write over each other.
// Whatever goes wrong, nothing that was stored is written over unread.
import { siteKey } from "../../settings.js";
import { emptyTable, FormatError, KEY_START, VERSION } from "./format.js";
import { readTable } from "./reading.js";
import { shelf } from "./shelf.js";
import { applyStep } from "./steps.js";
import { upgradedChange, withAbilities } from "./upgrade.js";

/** @import { Contents, Selection } from "./format.js" */
/** @import { Step } from "./steps.js" */

/**
 * @typedef {object} Change
 * @property {number} version
 * @property {string} id
 * @property {number} time Later than every change before it, even if the clock was put back.
 * @property {string} tab
 * @property {string} label For the player.
 * @property {Step[]} steps
 * @property {boolean} [undone]
 */

const ONLY_FOR_NOW = "Your changes last only for now: export them to keep them.";
// When there are twice as many, the older half can no longer be undone.
const CHANGES_KEPT = 100;

export function newId() {
  return Math.random().toString(36).slice(2, 12);
}

/** It is in the tab's storage only between pages, because a duplicated tab gets a copy of that storage. */
function claimTabId() {
  const key = "rules-tab";
  try {
    const id = sessionStorage.getItem(key) ?? newId();
    const take = () => sessionStorage.removeItem(key);
    const leave = () => sessionStorage.setItem(key, id);
    take();
    addEventListener("pageshow", take);
    addEventListener("pagehide", leave);
    // A phone freezes a hidden tab before it drops the page.
    document.addEventListener("resume", take);
    document.addEventListener("freeze", leave);
    return id;
  } catch {
    return newId();
  }
}

const TAB = claimTabId();

/**
 * @param {Contents} base
 * @param {Change[]} changes
 * @param {string[]} keys
 */
function withChanges(base, changes, keys) {
  const table = structuredClone(base);
  for (const step of changes.flatMap((change) => (change.undone ? [] : change.steps))) {
    // An older change may still edit the numbers that abilities are made from, so this waits until it must.
    if (step.entries || step.put?.abilities)
      table.creatures = table.creatures.map((each) =>
        each.id === step.id ? withAbilities(each, keys) : each,
      );
    applyStep(table, step);
  }
  return table;
}

/** @param {string | undefined} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

export class TableStore {
  tab = TAB;
  #game;
  #keys;
  #key;
  #base;
  /** @type {Map<string, string | null>} What storage refused, by key. It is offered again with each write. */
  #unsaved = new Map();
  /** Storage holds something that must be left as it is. */
  #isLocked = false;
  /** @type {Change[]} Oldest first. */
  changes = [];
  table;
  /** What went wrong, for the player; empty when all is well. */
  trouble = "";
  /** @type {Map<string, string>} By what follows this table's key. */
  #items = new Map();

  /**
   * @param {string} game
   * @param {string[]} keys All that its creatures can have.
   */
  constructor(game, keys) {
    this.#keys = keys;
    this.#game = game;
    this.#key = `${KEY_START}${siteKey()}:${game}`;
    this.#base = emptyTable(game);
    this.table = this.#base;
  }

  /** Reads afresh, as another tab may have changed things. */
  load() {
    this.trouble = this.#unsaved.size ? `This browser's storage is full or blocked. ${ONLY_FOR_NOW}` : "";
    this.#isLocked = false;
    this.#items = new Map();
    try {
      for (const [key, text] of shelf.read(this.#key)) this.#items.set(key.slice(this.#key.length), text);
    } catch {
      this.#lock("This browser blocks storage.");
    }
    this.#readBase();
    for (const [key, text] of this.#unsaved)
      text === null ? this.#items.delete(key) : this.#items.set(key, text);
    const foldedUntil = parsed(this.#items.get(""))?.folded_until ?? 0;
    this.changes = [...this.#items]
      .filter(([key]) => key.startsWith(":change:"))
      .map(([, text]) => upgradedChange(parsed(text)))
      .filter(
        (change) => change?.version === VERSION && Array.isArray(change.steps) && change.time > foldedUntil,
      )
      .sort((one, other) => one.time - other.time || one.id.localeCompare(other.id));
    this.table = this.without("");
  }

  /** @param {string} why */
  #lock(why) {
    this.trouble = `${why} ${ONLY_FOR_NOW}`;
    this.#isLocked = true;
    this.#items.clear();
  }

  #readBase() {
    const text = this.#items.get("");
    this.#base = emptyTable(this.#game);
    try {
      if (text !== undefined) this.#base = readTable(text, this.#game);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      if (error.isNewer || !this.#setAside(text ?? ""))
        this.#lock(`What this browser had saved ${error.message} It is left as it is.`);
    }
  }

  /** @param {string} text */
  #setAside(text) {
    const damaged = [this.note("damaged"), text].filter((each) => each !== undefined).join("\n");
    try {
      shelf.write(`${this.#key}:damaged`, damaged);
      shelf.write(this.#key, null);
    } catch {
      return false;
    }
    this.#items.set(":damaged", damaged).delete("");
    return true;
  }

  /**
   * The table as it would be without one change.
   * @param {string} id
   * @returns {Contents}
   */
  without(id) {
    const table = withChanges(
      this.#base,
      this.changes.filter((change) => change.id !== id),
      this.#keys,
    );
    const creatures = table.creatures.map((each) => withAbilities(each, this.#keys));
    return { ...table, creatures, selected: { ...table.selected, ...parsed(this.note("selected")) } };
  }

  /**
   * A text that is kept beside the table, and isn't part of its history.
   * @param {string} name
   */
  note(name) {
    return this.#items.get(`:${name}`);
  }

  /**
   * @param {string} name
   * @param {string | null} text
   */
  setNote(name, text) {
    this.#unsaved.set(`:${name}`, text);
    try {
      for (const [key, each] of this.#isLocked ? [] : this.#unsaved) {
        shelf.write(this.#key + key, each);
        this.#unsaved.delete(key);
      }
    } catch {}
    this.load();
  }

  /** @param {Selection} selected */
  select(selected) {
    this.load();
    this.setNote("selected", JSON.stringify({ ...this.table.selected, ...selected }));
  }

  /**
   * @param {string} label
   * @param {Step[]} steps With none, the change is taken back.
   * @param {string} [id] Of a change to replace, so that the letters of one word make one change.
   */
  change(label, steps, id = newId()) {
    this.load();
    const time = Math.max(Date.now(), (this.changes.at(-1)?.time ?? 0) + 1);
    const change = { version: VERSION, id, time, tab: this.tab, label, steps };
    this.setNote(`change:${id}`, steps.length ? JSON.stringify(change) : null);
    if (this.changes.length > 2 * CHANGES_KEPT && !this.trouble) this.#fold();
  }

  /**
   * @param {Change} change
   * @param {boolean} undone
   */
  setUndone(change, undone) {
    this.load();
    this.setNote(`change:${change.id}`, JSON.stringify({ ...change, undone }));
  }

  /** The contents are written first, and say which changes they hold, so a crash half way does no harm. */
  #fold() {
    const older = this.changes.slice(0, -CHANGES_KEPT);
    const until = older[older.length - 1].time;
    const folded = this.changes.filter(({ time }) => time <= until);
    try {
      shelf.write(
        this.#key,
        JSON.stringify({ ...withChanges(this.#base, folded, this.#keys), folded_until: until }),
      );
      for (const { id } of folded) shelf.write(`${this.#key}:change:${id}`, null);
    } catch {}
    this.load();
  }
}
