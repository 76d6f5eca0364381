// After a change, asks Python which conditions their givers can no longer keep up. They end as part of that
// change, so that one Undo brings back both the holder and its grip.
import { asPresent } from "./seats.js";
import { SIDES } from "./storage/format.js";

/** @import { Engine } from "../runtime/engine.js" */
/** @import { Change } from "./storage/store.js" */
/** @import { Changes, Table } from "./table.js" */

const CHANNEL = "settle";

export class Settling {
  #table;
  #engine;
  #asked = "";

  /**
   * @param {Table} table
   * @param {Engine} engine
   */
  constructor(table, engine) {
    this.#table = table;
    this.#engine = engine;
    table.listeners.add(this.#ask);
    // The last page may have been left before its answer came.
    this.#ask();
  }

  release() {
    this.#table.listeners.delete(this.#ask);
    this.#engine.cancel(CHANNEL);
  }

  /** Undefined if there is nothing to ask, or no change of this tab's to add the answer to. */
  #question() {
    const { rules, store, everyone, toUndo } = this.#table;
    const isKeptUp = everyone.some(
      ({ sources, state, abilities = {} }) =>
        sources ||
        Object.values(state).some((text) => text.includes('"sustained"')) ||
        Object.values(abilities).some((keys) => keys.lasting),
    );
    if (!toUndo || toUndo !== store.changes.at(-1) || !isKeptUp) return undefined;
    const [you, foe] = SIDES.map((seat) => this.#table.inSeat(seat).id);
    return {
      calculator: rules.game,
      view: CHANNEL,
      given: Object.entries(this.#table.rulings),
      creatures: everyone.map((each) => asPresent(rules, each)),
      seats: { you, foe },
      distance: store.table.distance,
    };
  }

  #ask = () => {
    const question = this.#question();
    const asked = JSON.stringify(question) ?? "";
    if (asked === this.#asked) return;
    this.#asked = asked;
    if (!question) return this.#engine.cancel(CHANNEL);
    /** @param {{ changes?: Changes }} reply */
    const answered = ({ changes }) => {
      this.#table.store.load();
      const last = this.#table.toUndo;
      const hasEnded = changes?.edits.length || changes?.lasting;
      if (last && hasEnded && JSON.stringify(this.#question()) === asked) this.#amend(last, changes);
    };
    // The page's own calculator tells of a Python that has failed. The next change asks again.
    this.#engine.ask(CHANNEL, question, answered).catch(() => (this.#asked = ""));
  };

  /**
   * @param {Change} last
   * @param {Changes} changes
   */
  #amend(last, changes) {
    // What the player has just entered stays. It was only a guess that this creature gave it.
    const isGuess = (/** @type {Change["steps"][number]} */ { id, giver, state = {} }) =>
      giver && changes.edits.some((edit) => edit.id === id && edit.key in state);
    if (last.steps.some(isGuess))
      return this.#table.amend(
        last,
        "",
        last.steps.map(({ giver: _, ...step }) => step),
      );
    // So does a spell that is being typed in, as its creature's concentration may be entered next.
    const isTyped = last.steps.some(({ entries }) => entries?.some(({ keys }) => keys?.lasting));
    const { steps, told } = this.#table.stepsFor(isTyped ? { ...changes, lasting: [] } : changes);
    if (steps.length) this.#table.amend(last, told, [...last.steps, ...steps]);
  }
}
