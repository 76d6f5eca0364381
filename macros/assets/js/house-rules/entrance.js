// Hands a page over to the workshop's script, if it is the workshop or its game has house rules in play.
import { button, element, find, findAll } from "../dom.js";
import { linkOf } from "../navigation/links.js";
import { settings } from "../settings.js";
import { loadScript } from "../table/bestiary.js";
import { inPlay, putInPlay } from "./in-play.js";

/** @import { Played } from "./in-play.js" */
/** @import { Lent, Workshop } from "../workshop/main.js" */

const WORKSHOP_PAGE = "workshop";
/** It stands in for each page that the site has no file for, which its address then names. */
const STAND_IN = "workshop/play";
const NAMED = "house-page";
const NO_HOUSE_RULES = { games: "", bases: {} };

/** The game of the page that is showing, and the page's name. */
function here() {
  const { page = "" } = settings();
  const path = page === STAND_IN ? (new URLSearchParams(location.search).get(NAMED) ?? "") : page;
  const [game, name] = path.split("/");
  return { game: name ? game : "", name };
}

/**
 * The address at which a game's page is found.
 * @param {URL} url As if the site had a file for it.
 */
export function routed(url) {
  const [, folder, name] = /([^/]+)\/([^/]+)\.html$/.exec(url.pathname)?.map(decodeURIComponent) ?? [];
  if (!name || url.host !== location.host || url.searchParams.has(NAMED)) return url;
  // A link to a neighbouring page leads into the stand-in's folder.
  const game = folder === WORKSHOP_PAGE ? here().game : folder;
  const isAdded = inPlay(game)?.added.includes(name);
  if (!isAdded && (game === folder || `${folder}/${name}` === STAND_IN)) return url;
  const path = `${encodeURIComponent(game)}/${encodeURIComponent(name)}`;
  const query = isAdded ? `?${NAMED}=${path}${url.search.replace("?", "&")}` : url.search;
  return new URL(`../${isAdded ? STAND_IN : path}.html${query}${url.hash}`, url);
}

export class Entrance {
  #lent;
  #onReady;
  #left = new AbortController();
  /** Of the rules that the page shows. */
  #stamp = "";
  #hasPlayed = false;

  /**
   * @param {Omit<Lent, "routed">} lent
   * @param {() => void} onReady Called once the page is that of the house rules.
   */
  constructor(lent, onReady) {
    this.#lent = { ...lent, routed };
    this.#onReady = onReady;
    for (const type of ["click", "auxclick", "contextmenu"])
      document.addEventListener(type, (event) => this.#mend(linkOf(event)), true);
    // Another tab may have changed what is in play. The page's inputs are safe in its address.
    for (const type of ["storage", "focus", "pageshow"]) {
      addEventListener(type, () => {
        if ((inPlay(here().game)?.stamp ?? "") !== this.#stamp) location.reload();
      });
    }
  }

  /** @param {HTMLAnchorElement | undefined} link */
  #mend(link) {
    if (!link) return;
    const url = routed(new URL(link.href));
    // The workshop's calculator starts from the numbers that this page has.
    for (const [name, text] of "changesRule" in link.dataset ? new URLSearchParams(location.search) : [])
      if (name.includes(".")) url.searchParams.set(`c1.${name}`, text);
    if (url.href !== link.href) link.href = url.href;
  }

  leave() {
    this.#left.abort();
  }

  /** Whether it takes the page over. */
  enter() {
    this.#left = new AbortController();
    const { game, name } = here();
    const played = game ? inPlay(game) : undefined;
    this.#stamp = played?.stamp ?? "";
    this.#hasPlayed ||= Boolean(played);
    if (played) this.#play(played, name, this.#left.signal);
    else if (settings().page === WORKSHOP_PAGE) this.#openWorkshop(this.#left.signal);
    else if (this.#hasPlayed) this.#lent.engine.prepare(NO_HOUSE_RULES);
    return Boolean(played);
  }

  /** @returns {Promise<Workshop>} */
  async #workshop() {
    const [workshop] = await loadScript(BUILD.workshop).catch(() => {
      throw new Error("The workshop could not be loaded. Check your connection, and reload.");
    });
    return workshop;
  }

  /** @param {AbortSignal} left */
  async #openWorkshop(left) {
    const root = find(document, "[data-workshop]");
    try {
      const workshop = await this.#workshop();
      if (!left.aborted) workshop.open(root, this.#lent, left);
    } catch (error) {
      root.dataset.state = "error";
      find(root, "[data-told]").textContent = /** @type {Error} */ (error).message;
    }
  }

  /**
   * @param {Played} played
   * @param {string} name
   * @param {AbortSignal} left
   */
  async #play(played, name, left) {
    const article = find(document, "article");
    const status = Object.assign(element("span", "ro-playing__status"), { role: "status" });
    const bar = element("div", "ro-playing", ...marking(played), status);
    // Until then it has the site's own odds, which must not be taken for the house's.
    const unchanged = findAll(article, ":scope > *");
    article.prepend(bar);
    article.dataset.awaitsRules = "";
    this.#lent.engine.start();
    try {
      const onSlow = () => status.replaceChildren("Making this page. A large game takes a while at first.");
      const { game, page } = await (await this.#workshop()).played(played, name, this.#lent, onSlow);
      if (left.aborted) return;
      if (!page) throw new Error("These rules have no such page.");
      status.replaceChildren();
      if (page.html) {
        for (const each of unchanged) each.remove();
        article.insertAdjacentHTML("beforeend", page.html);
        document.title = page.title;
      } else {
        find(article, "template[data-table]").dataset.table = game.table;
      }
      delete article.dataset.awaitsRules;
      this.#lent.engine.prepare(game.preparation);
      this.#onReady();
      document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
    } catch (error) {
      status.replaceChildren(/** @type {Error} */ (error).message);
    }
  }
}

/** @param {Played} played */
function marking({ game, title, draft, paths }) {
  const name = element("span", "", element("strong", "", "House rules in play: "), title);
  if (paths) return [name];
  const query = new URLSearchParams({ draft: draft ?? "", game, rule: here().name });
  const edit = Object.assign(element("a", "", "Edit"), { href: `../${WORKSHOP_PAGE}.html?${query}` });
  const stop = button("Stop", () => {
    putInPlay(game);
    if (settings().page === STAND_IN) location.assign(`../${WORKSHOP_PAGE}.html`);
    else location.reload();
  });
  stop.ariaLabel = "Stop using them";
  return [name, edit, stop];
}
