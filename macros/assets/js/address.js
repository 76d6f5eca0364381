// A calculator's inputs in the page's address. An embedded calculator's names carry its prefix.

/** @import { Pair } from "./fields.js" */

// Added by the site's search, and by the apps that links are shared through.
const NOT_OURS = /^(h|q|ref|fbclid|gclid|igsh(id)?|si|mc_[ce]id|utm_\w+)$/;
const PREFIXED = /^c\d+\./;
const RETRY_MS = 2000;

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
    return [...new URLSearchParams(location.search)]
      .filter(([name]) => this.#owns(name))
      .map(([name, text]) => [name.slice(this.#prefix.length), text]);
  }

  /**
   * The page's address with these inputs.
   * @param {Pair[]} pairs
   */
  with(pairs) {
    const others = [...new URLSearchParams(location.search)].filter(([name]) => !this.#owns(name));
    const url = new URL(location.href);
    url.search = String(
      new URLSearchParams([...others, ...pairs.map(([name, text]) => [this.#prefix + name, text])]),
    );
    return url.href;
  }

  /** @param {Pair[]} pairs */
  write(pairs) {
    this.release();
    const wanted = this.with(pairs);
    // Browsers limit how often the address may change: some throw, and some ignore the call.
    try {
      if (location.href !== wanted) history.replaceState(history.state, "", wanted);
    } catch {}
    if (location.href !== wanted) this.#retry = setTimeout(() => this.write(pairs), RETRY_MS);
  }

  release() {
    clearTimeout(this.#retry);
  }
}
