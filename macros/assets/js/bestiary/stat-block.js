// What is inside an open stat block: its text from the build, its odds from Python, and the ways to add it.
import { Slots } from "../calculator/slots.js";
import { button, element, redraw } from "../dom.js";
import { loadBestiary, loadScript } from "../table/bestiary.js";
import { nameOf } from "../table/rules.js";
import { asPresent } from "../table/seats.js";
import { blankCreature } from "../table/storage/format.js";

/** @import { Engine } from "../runtime/engine.js" */
/** @import { Pattern, Table } from "../table/table.js" */

const CHANNEL = "bestiary";

/** @param {string} name */
function slot(name) {
  const made = element("p", "ro-odds");
  made.dataset.slot = name;
  return made;
}

export class StatBlock {
  #page;
  #table;
  #engine;
  #name;
  #heroes = Object.assign(element("div", "ro-chips"), { role: "group", ariaLabel: "Against" });
  #status = Object.assign(element("p", "ro-small-print"), { role: "status" });
  #added = Object.assign(element("span", "ro-small-print"), { role: "status" });
  /** @type {Pattern | undefined} */
  #creature;
  #asked = "";
  #isReleased = false;
  body = Object.assign(element("div", "ro-screen-dialog__body ro-stat-block"), { tabIndex: 0 });
  foot = Object.assign(element("footer", ""), { role: "none" });

  /**
   * @param {HTMLElement} page
   * @param {Table} table
   * @param {Engine} engine
   * @param {string} name
   */
  constructor(page, table, engine, name) {
    this.#page = page;
    this.#table = table;
    this.#engine = engine;
    this.#name = name;
    Object.assign(this.body, { role: "region", ariaLabel: "Stat block" });
    table.listeners.add(this.#ask);
    this.#load();
  }

  release() {
    this.#isReleased = true;
    this.#table.listeners.delete(this.#ask);
    this.#engine.cancel(CHANNEL);
  }

  async #load() {
    this.body.replaceChildren(element("p", "", "One moment…"));
    try {
      const [creatures, texts] = await Promise.all([
        loadBestiary(this.#table.rules.bestiary),
        loadScript(this.#page.dataset.bestiary ?? ""),
      ]);
      const at = creatures.findIndex(({ name }) => name === this.#name);
      this.#creature = creatures[at];
      this.body.innerHTML = texts[at];
    } catch {
      const retry = button("Try again", () => this.#load());
      return this.body.replaceChildren(element("p", "ro-fault", "It couldn't be loaded. ", retry));
    }
    const odds = element("div", "ro-against", this.#heroes, slot("against"), slot("turn"), this.#status);
    this.body.insertBefore(odds, this.body.querySelector("h3"));
    const add = Object.assign(
      button("Add to the table", () => this.#add()),
      { className: "ro-main" },
    );
    const fight = Object.assign(element("a", "", "Fight it"), { href: this.#page.dataset.compare });
    fight.dataset.fight = "";
    // One that has just been added is the one to fight.
    fight.addEventListener(
      "click",
      (event) => this.#added.dataset.id || this.#add() || event.preventDefault(),
    );
    this.foot.replaceChildren(add, fight, this.#added);
    this.#ask();
  }

  #add() {
    const made = this.#creature && this.#table.add(this.#creature, "foe");
    this.#added.dataset.id = made?.id ?? "";
    this.#added.textContent = made ? `Added ${made.name}.` : "The table is full.";
    return made;
  }

  #ask = () => {
    if (!this.#creature || this.#isReleased) return;
    const table = this.#table;
    const party = table.inFight("you");
    const hero = party.find(({ id }) => id === table.store.table.selected.you) ?? party[0];
    const chips = party.map((each) =>
      Object.assign(
        button(nameOf(each), () => table.select(each)),
        { ariaPressed: String(each === hero) },
      ),
    );
    redraw(this.#heroes, ...chips);
    this.#heroes.hidden = party.length < 2;
    const request = {
      calculator: table.rules.game,
      view: "bestiary",
      given: Object.entries(table.rulings),
      shown: asPresent(table.rules, { ...blankCreature("shown", "foe"), ...this.#creature }),
      // A stat block is read between fights too, so the hero is as good as new.
      hero: asPresent(table.rules, { ...hero, state: {} }),
    };
    if (JSON.stringify(request) === this.#asked) return;
    this.#asked = JSON.stringify(request);
    const slots = new Slots(this.body);
    let state = "ready";
    slots.markStale();
    this.body.dataset.state = "computing";
    this.#status.textContent = "Working out its odds…";
    this.#engine
      .ask(CHANNEL, request, (reply) => {
        slots.fill(reply.slots);
        state = reply.state ?? state;
        if (!reply.done) return;
        slots.emptyStale();
        this.#status.replaceChildren();
        this.body.dataset.state = state;
      })
      .catch((error) => {
        this.#asked = "";
        this.body.dataset.state = "error";
        this.#status.replaceChildren(`${error.message} `, button("Retry", this.#ask));
      });
  };
}
