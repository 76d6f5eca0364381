// A calculator's inputs in the page's address. An embedded calculator's names carry its prefix.

/** @import { Pair } from "./fields.js" */

// Added by house rules in play, by the site's search, and by the apps that links are shared through.
const NOT_OURS = /^(house-page|h|q|ref|fbclid|gclid|igsh(id)?|si|mc_[ce]id|utm_\w+)$/;
const PREFIXED = /^c\d+\./;
const RETRY_MS = 2000;

/** @returns {Pair[]} */
function query() {
  // A + is a space in an address, but whoever writes 1d8+3 by hand means a plus, and never encodes one.
  const parts = location.search
    .split("&")
    .map((part) => (/%2B/i.test(part) ? part : part.replace(/(\d)\+(?=d?\d)/gi, "$1%2B")));
  return [...new URLSearchParams(parts.join("&"))];
}

/** @param {string[][]} pairs */
export function queryOf(pairs) {
  return String(new URLSearchParams(pairs)).replaceAll("+", "%20");
}

/** The address of the page that is showing, with nothing that was entered on it. */
export function withoutInputs() {
  const page = query().filter(([name]) => name === "house-page");
  return location.href.split(/[?#]/)[0] + (page.length ? `?${queryOf(page)}` : "");
}

export class Address {
  #prefix;
  #retry = 0;

  /** @param {string} prefix */
  constructor(prefix) {
    this.#prefix = prefix;
  }

  /** @param {string} name */
  #owns(name) {
    return this.#prefix ? name.startsWith(this.#prefix) : !NOT_OURS.test(name) && !PREFIXED.test(name);
  }

  /** @returns {Pair[]} */
  read() {
    return query()
      .filter(([name]) => this.#owns(name))
      .map(([name, text]) => [name.slice(this.#prefix.length), text]);
  }

  /**
   * The page's address with these inputs.
   * @param {Pair[]} pairs
   */
  with(pairs) {
    const others = query().filter(([name]) => !this.#owns(name));
    const url = new URL(location.href);
    url.search = queryOf([...others, ...pairs.map(([name, text]) => [this.#prefix + name, text])]);
    return url.href;
  }

  /**
   * Set if this page wrote the address from the table, and so it is nobody's link.
   * @returns {{ pinned: string[] } | undefined}
   */
  get own() {
    return history.state?.ownNumbers ? { pinned: history.state.ownNumbers.pinned ?? [] } : undefined;
  }

  /**
   * @param {Pair[]} pairs
   * @param {{ pinned: string[] }} [ownNumbers]
   */
  write(pairs, ownNumbers) {
    this.release();
    const wanted = this.with(pairs);
    // Browsers limit how often the address may change: some throw, and some ignore the call.
    try {
      history.replaceState({ ...history.state, ownNumbers }, "", wanted);
    } catch {}
    if (location.href !== wanted) this.#retry = setTimeout(() => this.write(pairs, ownNumbers), RETRY_MS);
  }

  release() {
    clearTimeout(this.#retry);
  }
}
