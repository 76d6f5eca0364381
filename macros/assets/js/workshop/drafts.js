// Keeps drafts in the browser. Each file has a key of its own, so two tabs can work on one draft.
import { VERSION, workshopKey } from "../house-rules/in-play.js";
import { shelf } from "../table/storage/shelf.js";

/**
 * @typedef {object} Label What the list of drafts knows of one.
 * @property {string} id
 * @property {number} version
 * @property {string} name
 * @property {string} title
 * @property {string} game As it last compiled.
 * @property {number} time Of the last change.
 */

export function newId() {
  return Math.random().toString(36).slice(2, 12);
}

/** @param {string} start What follows `draft:` in the keys that are wanted. */
function stored(start) {
  const key = workshopKey(`draft:${start}`);
  try {
    return [...shelf.read(key)].map(([each, text]) => [each.slice(key.length), text]);
  } catch {
    return [];
  }
}

/**
 * The latest first. One whose label is damaged is still listed, as its files may be whole.
 * @returns {Label[]}
 */
export function labels() {
  const all = new Map(stored("").map(([key, text]) => [key, text]));
  const ids = new Set([...all.keys()].map((key) => key.split(":")[0]));
  const read = (/** @type {string} */ id) => {
    const blank = { version: VERSION, name: "my-game", title: "A draft", game: "", time: 0 };
    try {
      return { ...blank, ...JSON.parse(all.get(id) ?? ""), id };
    } catch {
      return { ...blank, id };
    }
  };
  return [...ids].map(read).sort((one, other) => other.time - one.time);
}

export class Draft {
  /** Empty until it is first saved. */
  id = "";
  title = "A draft";
  game = "";
  name;
  files;
  /** @type {Set<string>} The files that storage hasn't taken. */
  #unsaved;
  hasTrouble = false;

  /** @param {import("./builder.js").Texts} texts */
  constructor({ name, files }) {
    this.name = name;
    this.files = files;
    this.#unsaved = new Set(Object.keys(files));
  }

  /** @param {Label} label */
  static saved({ id, version, name, title, game }) {
    if (version !== VERSION)
      throw new Error(`“${title}” is from a newer version of this site. It is left as it is.`);
    const draft = Object.assign(new Draft({ name, files: {} }), { id, title, game });
    draft.reload();
    return draft;
  }

  get texts() {
    return { name: this.name, files: this.files };
  }

  /** Takes up what another tab has written. Says whether there was any. */
  reload() {
    const found = this.id ? stored(`${this.id}:`) : [];
    // If another tab has deleted it, the next change here saves it whole again.
    if (!found.length) this.#unsaved = new Set(Object.keys(this.files));
    const fresh = found.filter(([file, text]) => !this.#unsaved.has(file) && text !== this.files[file]);
    this.files = { ...this.files, ...Object.fromEntries(fresh) };
    return fresh.length > 0;
  }

  /** @param {Record<string, string>} files */
  change(files) {
    for (const [file, text] of Object.entries(files)) if (text !== this.files[file]) this.#unsaved.add(file);
    this.files = { ...this.files, ...files };
    this.save();
  }

  save() {
    this.id ||= newId();
    const { name, title, game } = this;
    const label = { version: VERSION, name, title, game, time: Date.now() };
    try {
      shelf.write(workshopKey(`draft:${this.id}`), JSON.stringify(label));
      for (const file of this.#unsaved) {
        shelf.write(workshopKey(`draft:${this.id}:${file}`), this.files[file]);
        this.#unsaved.delete(file);
      }
      this.hasTrouble = false;
    } catch {
      this.hasTrouble = true;
    }
  }

  /** `save` puts it back. */
  remove() {
    this.#unsaved = new Set(Object.keys(this.files));
    for (const file of this.#unsaved) shelf.write(workshopKey(`draft:${this.id}:${file}`), null);
    shelf.write(workshopKey(`draft:${this.id}`), null);
  }
}
