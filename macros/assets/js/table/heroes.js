// Adds ready-made heroes and changes them. Python works out every number: see rules_py/view/table/hero.py.
import { loadScript } from "./bestiary.js";
import { freeNames } from "./names.js";
import { nameOf } from "./rules.js";
import { MAX_CREATURES } from "./storage/format.js";

/** @import { Engine } from "../runtime/engine.js" */
/** @import { Build, Side } from "./storage/format.js" */
/** @import { Pattern, Table } from "./table.js" */

/** Each change starts from what the one before it made, however fast they are tapped. */
let lastChange = Promise.resolve();

export class Heroes {
  #table;
  #engine;

  /**
   * @param {Table} table
   * @param {Engine} engine
   */
  constructor(table, engine) {
    this.#table = table;
    this.#engine = engine;
  }

  /**
   * Gives nothing if a newer question on the channel has replaced it. Rejects with a message for the player.
   * @param {string} channel
   * @param {object} request
   * @returns {Promise<{ slots: Record<string, string>, creatures: Pattern[], fault?: string } | undefined>}
   */
  async ask(channel, request) {
    const { game, heroes } = this.#table.rules;
    const [data] = await loadScript(heroes?.script ?? "").catch(() => []);
    if (!data) throw new Error("The ready-made creatures couldn't be loaded. Try again.");
    /** @type {any} */
    let answer;
    const whole = { calculator: game, given: [], view: "hero", heroes: data, ...request };
    await this.#engine.ask(channel, whole, (reply) => {
      if (reply.state) answer = reply;
    });
    if (answer?.fault) throw new Error(answer.fault);
    return answer;
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = lastChange.then(work);
    lastChange = done.catch(() => {});
    return done;
  }

  /**
   * @param {Build} build
   * @param {Side} side
   * @param {number} count
   */
  add(build, side, count) {
    return this.#inTurn(async () => {
      const reply = await this.ask("hero-change", { saved: { build }, change: {} });
      if (reply && !this.#table.add(reply.creatures[0], side, { count }))
        throw new Error(`The table has room for ${MAX_CREATURES}. Remove some first.`);
    });
  }

  /**
   * @param {string} id
   * @param {object} change
   * @param {string} told
   */
  change(id, change, told) {
    const table = this.#table;
    const current = () => {
      table.store.load();
      return table.find(id);
    };
    return this.#inTurn(async () => {
      // If it is edited while Python works, in this tab or another, Python is asked again.
      for (let saved = current(); saved?.build; saved = current()) {
        const reply = await this.ask("hero-change", { saved, change });
        if (!reply) return;
        if (JSON.stringify(current()) !== JSON.stringify(saved)) continue;
        const [put] = reply.creatures;
        const others = table.creatures.filter((each) => each.id !== id);
        if (put.name !== saved.name) [put.name] = freeNames(put.name, 1, others, put.build);
        const worn = Object.keys(put.numbers).filter((key) => table.rules.numbers[key]?.lasts === "full");
        return table.change(`${nameOf(saved)}: ${told}`, [{ id, put, worn }]);
      }
    });
  }
}
