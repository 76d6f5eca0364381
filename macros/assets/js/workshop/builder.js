// The workshop's own Python, which has the compiler and the templates: see macros/workshop/requests.py.
import { Engine } from "../runtime/engine.js";
import { ASSETS } from "../settings.js";

/** @import { Lent } from "./main.js" */

/** @typedef {{ name: string, files: Record<string, string> }} Texts */

export class Builder extends Engine {
  /** @type {Texts | undefined} What a request is about, unless it brings a draft of its own. */
  draft;
  #asked = 0;

  /**
   * Rejects with the reason if Python refuses.
   * @param {string} channel
   * @param {object} request
   * @param {(reply: any) => void} onReply
   */
  ask(channel, request, onReply) {
    return super.ask(channel, { draft: this.draft, ...request }, (reply) => {
      if (reply.refusal) throw new Error(reply.refusal);
      onReply(reply);
    });
  }

  /**
   * The one reply to a request. On a `channel` a newer request may replace it, and then there is none.
   * @param {object} request
   * @returns {Promise<any>}
   */
  async answer(request, channel = `request-${++this.#asked}`) {
    let found;
    await this.ask(channel, request, (reply) => {
      found = reply;
    });
    return found;
  }
}

/** @type {Builder | undefined} It outlives the page where it can, with all that it has compiled. */
let builder;

/** @param {Lent} lent */
export function theBuilder({ manifest }) {
  builder ??= new Builder(ASSETS, { ...manifest, parts: { ...manifest.parts, workshop: WORKSHOP.part } });
  return builder;
}
