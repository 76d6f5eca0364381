// The pages of rules that are in play. They are made once, and kept until the rules or the site change.
import { workshopKey } from "../house-rules/in-play.js";
import { theBuilder } from "./builder.js";

/** @import { Played } from "../house-rules/in-play.js" */
/** @import { Lent } from "./main.js" */

const GAME = ":game";
const STORE = "pages";
// Its name follows all that it is made of, the compiler and the site's games among them.
const BUILT_BY = /** @type {HTMLScriptElement} */ (document.currentScript).src;

/** @type {Map<string, { stamp: string, value: any }>} */
const inMemory = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * With no storage, pages only have to be made again.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} use
 */
async function withStore(mode, use) {
  try {
    if (!database) {
      const opening = indexedDB.open("rules-workshop");
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      database = resultOf(opening);
    }
    return await resultOf(use((await database).transaction(STORE, mode).objectStore(STORE)));
  } catch {
    return undefined;
  }
}

class Items {
  #played;
  #lent;
  #stamp;

  /**
   * @param {Played} played
   * @param {Lent} lent
   */
  constructor(played, lent) {
    this.#played = played;
    this.#lent = lent;
    this.#stamp = `${BUILT_BY} ${played.stamp}`;
  }

  /** @param {string} item */
  #key(item) {
    return workshopKey(`${this.#played.game}:${item}`);
  }

  /** @param {string} item */
  async get(item) {
    const [key, stamp, path] = [this.#key(item), this.#stamp, this.#played.paths?.[item]];
    if (inMemory.get(key)?.stamp !== stamp) {
      const found = path
        ? { stamp, value: (await this.#lent.loadScript(path))[0] }
        : await withStore("readonly", (store) => store.get(key));
      if (found?.stamp === stamp) inMemory.set(key, found);
    }
    return inMemory.get(key)?.stamp === stamp ? inMemory.get(key)?.value : undefined;
  }

  /**
   * Resolves once the game and this page are there. The other pages follow.
   * @param {string} first
   */
  async build(first) {
    const game = await this.get(GAME);
    /** @type {string[]} */
    const done = [];
    for (const item of game ? [GAME, ...game.pages] : []) if (await this.get(item)) done.push(item);
    const { name, files } = this.#played;
    const request = { do: "build", draft: { name, files }, first, done };
    await new Promise((resolve, reject) => {
      const keep = (/** @type {{ item: string, value: any }} */ { item, value }) => {
        const found = { stamp: this.#stamp, value };
        inMemory.set(this.#key(item), found);
        withStore("readwrite", (store) => store.put(found, this.#key(item)));
        if (item === first || (item === GAME && !value.pages.includes(first))) resolve(undefined);
      };
      theBuilder(this.#lent).ask("build", request, keep).then(resolve, reject);
    });
  }
}

/**
 * @param {Played} played
 * @param {string} name
 * @param {Lent} lent
 * @param {() => void} onSlow Called if the page has yet to be made.
 * @returns {Promise<{ game: { table: string, preparation: object }, page?: { title: string, html?: string } }>}
 */
export async function playedPage(played, name, lent, onSlow) {
  const items = new Items(played, lent);
  const known = await items.get(GAME);
  if (!known || (known.pages.includes(name) && !(await items.get(name)))) {
    onSlow();
    await items.build(name);
  }
  const game = await items.get(GAME);
  for (const [path, list] of Object.entries(game?.data ?? {})) lent.provideScript(path, list);
  return { game, page: await items.get(name) };
}
