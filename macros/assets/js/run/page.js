// The Run page. It shows what Python says of the table's fight, and makes each step one change of the table.
import { withoutInputs } from "../calculator/address.js";
import { Slots } from "../calculator/slots.js";
import { button, element, find, findAll } from "../dom.js";
import { Dialogs } from "../table/dialogs/dialogs.js";
import { closeScreen, showScreen } from "../table/dialogs/screen.js";
import { asPresent } from "../table/seats.js";
import { Table } from "../table/table.js";
import { undoButtons } from "../table/undo.js";
import { showCorrecting } from "./correcting.js";
import { showTarget, sortMoves, startsWithBest } from "./moves.js";

/** @import { Engine } from "../runtime/engine.js" */
/** @import { Json, Texts } from "../table/storage/format.js" */
/** @import { Changes } from "../table/table.js" */

/**
 * @typedef {object} Stepped From rules_py/view/run/steps.py.
 * @property {string} label
 * @property {Record<string, Record<string, Texts>>} abilities By id and by name. An empty text takes its key away.
 * @property {Json} run
 * @property {string} token By which Python knows the fight after this step.
 */

const [SHOWING, STEPPING] = ["run", "run-step"];
const MOVED_ON = "The fight had moved on in another tab, so that tap did nothing.";

/** @param {HTMLElement} root */
function inputsIn(root) {
  return /** @type {HTMLInputElement[]} */ (findAll(root, "input"));
}

export class RunPage {
  #page;
  #form;
  #engine;
  #table;
  #dialogs;
  #slots;
  #undo;
  /** @type {Texts | undefined} The switches of a link that starts a fight. */
  #start;
  /** The fight as JSON: as Python was last asked about it, and as the buttons that are showing were made for. */
  #asked = "";
  #shown = "";
  #isStepping = false;
  /** The token of the step that is being written to the table. */
  #follows = "";
  /** @type {string[]} */
  #ranked = [];
  /** @type {HTMLElement | undefined} The screen that asks for a result, while it is open. */
  #typing;
  /** The player has just taken a step, so the next screen starts from its top. */
  #hasStepped = false;

  /**
   * @param {HTMLElement} page
   * @param {Engine} engine
   */
  constructor(page, engine) {
    const query = new URLSearchParams(location.search);
    this.#page = page;
    this.#form = find(page, "form");
    this.#engine = engine;
    this.#table = Table.of(JSON.parse(find(page, "template[data-table]").dataset.table ?? ""));
    this.#dialogs = new Dialogs(this.#table, engine);
    this.#slots = new Slots(page);
    this.#undo = undoButtons(this.#table);
    this.#start = query.has("start") ? Object.fromEntries(query) : undefined;
    find(page, "[data-foot]").prepend(this.#undo.element);
    this.#listenTo(this.#form);
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLSelectElement && target.closest("[data-moves]"))) return;
      showTarget(target);
      this.#offerSorting();
    });
    this.#dialogs.prepare();
    this.#table.listeners.add(this.#refresh);
    this.#refresh();
  }

  release() {
    this.#table.listeners.delete(this.#refresh);
    for (const channel of [SHOWING, STEPPING]) this.#engine.cancel(channel);
    closeScreen();
  }

  /** @param {HTMLElement} form */
  #listenTo(form) {
    form.addEventListener("click", ({ target }) => {
      const pressed = /** @type {HTMLElement} */ (target).closest("button");
      if (pressed) this.#pressed(pressed);
    });
    // Enter in a field presses the first button that goes with it.
    form.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      const buttons = event.target.closest("[data-entry]")?.querySelectorAll("button");
      if (buttons?.length === 1) buttons[0].click();
      else buttons?.[0].focus();
    });
  }

  /** @param {object} [more] */
  #question(more) {
    const { rules, store, creatures } = this.#table;
    const { rulings, run, distance } = store.table;
    const start = this.#start ?? (run ? undefined : { distance });
    const present = creatures.filter(({ away }) => !away);
    const full = present.map(({ id, side, numbers }) => [
      id,
      numbers[rules.health] ?? rules.numbers[rules.health]?.[side],
    ]);
    return {
      calculator: rules.game,
      view: "run",
      given: Object.entries(rulings),
      creatures: present.map((each) => asPresent(rules, each)),
      fight: { run, start, full: Object.fromEntries(full), ...more },
    };
  }

  /** @param {(string | Node)[]} told */
  #say(...told) {
    find(this.#page, "[data-said]").replaceChildren(...told.filter(Boolean));
  }

  #refresh = () => {
    const { store } = this.#table;
    const asked = JSON.stringify(this.#question());
    this.#undo.draw();
    find(this.#page, "[data-ending]").hidden = !store.table.run;
    find(this.#page, "[data-replacing]").hidden = !(store.table.run && this.#start);
    if (asked === this.#asked) return;
    this.#asked = asked;
    this.#shown = "";
    this.#form.ariaBusy = "true";
    this.#say(store.trouble || (this.#engine.started ? "" : "Starting the calculator…"));
    if (this.#typing) closeScreen();
    this.#engine
      .ask(SHOWING, this.#question({ follows: this.#follows }), (reply) => this.#show(reply, asked))
      .catch((error) => {
        this.#asked = "";
        this.#say(`${error.message} `, button("Try again", this.#refresh));
      });
  };

  /**
   * @param {{ stage?: string, slots: Texts, arranged?: { moves: string[] } }} reply
   * @param {string} asked
   */
  #show({ stage, slots: { moves, ...slots }, arranged }, asked) {
    if (moves !== undefined) {
      // Always afresh: the same list must not keep the last turn's targets, or what was typed into it.
      const list = find(this.#page, "[data-slot=moves]");
      const isStillStarting = stage === "starting" && this.#page.dataset.stage === stage;
      const typed = new Map(inputsIn(list).map(({ name, value }) => [name, value]));
      list.innerHTML = moves;
      // Initiatives outlast a creature that is added or corrected before the start.
      if (isStillStarting) for (const input of inputsIn(list)) input.value = typed.get(input.name) ?? "";
      this.#slots.scan();
    }
    this.#slots.fill(slots);
    if (stage) {
      this.#page.dataset.stage = stage;
      this.#shown = asked;
      this.#form.ariaBusy = "false";
      if (find(this.#page, "[data-said]").textContent !== MOVED_ON) this.#say(this.#table.store.trouble);
      if (this.#hasStepped) this.#toTop();
    }
    if (arranged) {
      this.#ranked = arranged.moves;
      this.#offerSorting();
    }
  }

  #toTop() {
    this.#hasStepped = false;
    if (this.#form.getBoundingClientRect().top < 0) this.#form.scrollIntoView();
    // What has just happened is at the end of the latest turn, which may be longer than its box.
    const told = find(this.#page, "[data-slot=told]");
    told.scrollTop = (told.firstElementChild?.clientHeight ?? 0) - told.clientHeight;
    if (!this.#form.contains(document.activeElement))
      find(this.#page, "[data-slot=turn]").focus({ preventScroll: true });
  }

  #offerSorting() {
    this.#form
      .querySelector("[data-sorts]")
      ?.toggleAttribute("disabled", startsWithBest(this.#form, this.#ranked));
  }

  /** @param {HTMLElement} pressed */
  #pressed(pressed) {
    const { act, edits, tool, sorts } = pressed.dataset;
    const creature = edits && this.#table.find(edits);
    if (act) this.#act(JSON.parse(act), pressed.closest("[data-entry]"));
    else if (creature) showCorrecting(this.#dialogs, creature);
    else if (tool === "you" || tool === "foe") this.#dialogs.add(tool);
    else if (tool === "table") this.#dialogs.manage();
    else if (tool === "resume") {
      this.#forgetLink();
      this.#refresh();
    } else if (tool && this.#isCurrent()) {
      if (tool === "new") this.#table.newFight();
      else this.#table.change("Ended the fight", [{ run: null }]);
    } else if (sorts !== undefined) {
      sortMoves(this.#form, this.#ranked);
      this.#offerSorting();
    }
  }

  /** A reload must go on with the fight, and not start another. */
  #forgetLink() {
    if (this.#start) history.replaceState(history.state, "", withoutInputs());
    this.#start = undefined;
  }

  /** Whether the screen is of the fight as it is stored. A tab may miss word of another's change. */
  #isCurrent() {
    if (!this.#shown) return false;
    this.#table.store.load();
    if (JSON.stringify(this.#question()) === this.#shown) return true;
    this.#refresh();
    this.#say(MOVED_ON);
    return false;
  }

  /**
   * @param {Json} command
   * @param {Element | null} entry Has the fields that go with it, and a place to say what is wrong with them.
   */
  #act(command, entry) {
    if (this.#isStepping || !this.#isCurrent()) return;
    const shown = this.#shown;
    const controls = /** @type {HTMLInputElement[]} */ ([
      ...(entry?.querySelectorAll("[type=text], :checked[name], select") ?? []),
    ]);
    const fields = Object.fromEntries(controls.map(({ name, value }) => [name, value]));
    const refuse = (/** @type {string} */ why) =>
      entry ? find(entry, ".ro-fault").replaceChildren(why) : this.#say(why);
    /** @param {{ state?: string, fault?: string, changes?: Changes & Stepped, slots: Texts }} reply */
    const answered = ({ state, fault, changes, slots }) => {
      this.#isStepping &&= !state;
      if (!state || shown !== this.#shown || !this.#isCurrent()) return;
      if (fault) refuse(fault);
      else if (changes) this.#write(changes);
      else this.#askForResult(slots.result);
    };
    this.#isStepping = true;
    this.#engine
      .ask(STEPPING, this.#question({ command: { ...command, fields } }), answered)
      .catch((error) => {
        this.#isStepping = false;
        refuse(error.message);
      });
  }

  /** @param {Changes & Stepped} changes */
  #write(changes) {
    const uses = Object.entries(changes.abilities).map(([id, abilities]) => ({
      id,
      entries: Object.entries(abilities).map(([name, texts]) => ({
        list: /** @type {const} */ ("abilities"),
        name,
        keys: Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, text || null])),
      })),
    }));
    this.#forgetLink();
    this.#hasStepped = true;
    this.#follows = changes.token;
    this.#table.change(changes.label, [
      ...this.#table.stepsFor(changes).steps,
      ...uses,
      { run: changes.run },
    ]);
    this.#follows = "";
  }

  /** @param {string} html */
  #askForResult(html) {
    const body = Object.assign(element("div", "ro-run__due"), { innerHTML: html });
    const onLeave = () => {
      this.#typing = undefined;
    };
    const form = showScreen("How did it fall?", [body], { close: "Cancel", onLeave });
    this.#typing = form;
    this.#listenTo(form);
    form.querySelector("input")?.focus();
  }
}
