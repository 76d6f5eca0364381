// Opens the table's screens, each of which may lead to another.
import { button, element } from "../../dom.js";
import { loadScript } from "../bestiary.js";
import { Heroes } from "../heroes.js";
import { nameOf } from "../rules.js";
import { showAdd } from "./add.js";
import { showEditor } from "./editor.js";
import { showManager } from "./manager.js";
import { showScreen } from "./screen.js";

/** @import { Engine } from "../../runtime/engine.js" */
/** @import { Creature, Side } from "../storage/format.js" */
/** @import { Table } from "../table.js" */

export class Dialogs {
  table;
  engine;
  heroes;
  /** Has the fields of a creature, once they have loaded. */
  template = document.createElement("template");
  /** @type {Promise<boolean> | undefined} */
  #loading;

  /**
   * @param {Table} table
   * @param {Engine} engine
   */
  constructor(table, engine) {
    this.table = table;
    this.engine = engine;
    this.heroes = new Heroes(table, engine);
  }

  /** Loads the fields of a creature ahead of need, and says whether they came. */
  prepare() {
    this.#loading ??= loadScript(this.table.rules.fields).then(
      ([html]) => Boolean(Object.assign(this.template, { innerHTML: html })),
      () => false,
    );
    return this.#loading;
  }

  /** @param {Side} side */
  add(side) {
    this.prepare();
    showAdd(this, side);
  }

  /** @param {Creature} creature */
  async edit(creature) {
    if (this.template.content.firstChild) return showEditor(this, creature);
    const status = Object.assign(element("p", "", "One moment…"), { role: "status" });
    let isWanted = true;
    showScreen(nameOf(creature), [status], {
      onLeave() {
        isWanted = false;
      },
    });
    // An earlier try may have failed.
    this.#loading = undefined;
    if (!(await this.prepare())) {
      const retry = button("Try again", () => this.edit(creature));
      status.replaceChildren("Its fields couldn't be loaded. ", retry);
    } else if (isWanted) {
      showEditor(this, creature);
    }
  }

  manage() {
    showManager(this);
  }

  /**
   * Asks Python. A newer question replaces an older one.
   * @param {string} view
   * @param {object} request
   * @param {(reply: any) => void} onAnswer
   * @param {HTMLElement} status Says if Python fails.
   */
  ask(view, request, onAnswer, status) {
    const whole = { calculator: this.table.rules.game, given: [], view, ...request };
    this.engine
      .ask("table", whole, (reply) => reply.state && onAnswer(reply))
      .catch((error) => status.replaceChildren(error.message));
  }

  cancel() {
    this.engine.cancel("table");
  }
}
