// What is inside an open spell: its rule from the build, and its odds from Python. See rules_py/view/spells/.
import { Controls } from "../calculator/controls.js";
import { Slots } from "../calculator/slots.js";
import { button, element, find, findAll, redraw } from "../dom.js";
import { hasDropped, nameOf } from "../table/rules.js";
import { asPresent } from "../table/seats.js";

/** @import { Engine } from "../runtime/engine.js" */
/** @import { Creature, Side } from "../table/storage/format.js" */
/** @import { Table } from "../table/table.js" */

const CHANNEL = "spell";
const SLOT = "slot";

/** @type {Map<string, string>} What was typed for one spell serves the next. By game and field. */
const typed = new Map();

/**
 * @param {string} name
 * @param {string} [role]
 */
function slot(name, role) {
  const made = Object.assign(element("div", `ro-spell__${name}`), role ? { role } : {});
  made.dataset.slot = name;
  return made;
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
function copyOf(parent, selector) {
  return /** @type {HTMLTemplateElement} */ (find(parent, selector)).content.cloneNode(true);
}

/** @param {string} label */
function chipRow(label) {
  const chips = Object.assign(element("div", "ro-chips"), { role: "group", ariaLabel: label });
  return element("div", "ro-spell__chips", element("span", "ro-label", label), chips);
}

/** @param {Creature} creature */
function casts(creature) {
  return Object.values(creature.abilities ?? {}).some((keys) => "spell" in keys);
}

export class OpenSpell {
  #table;
  #engine;
  #name;
  #slots;
  #controls;
  #fields = element("div", "ro-spell__fields");
  #heroes = chipRow("Hero");
  #foes = chipRow("Foes");
  #status = Object.assign(element("p", "ro-small-print"), { role: "status" });
  /** @type {Set<string>} The ids of the foes that are left out of it. */
  #spared = new Set();
  #asked = "";
  body = Object.assign(element("div", "ro-screen-dialog__body ro-spell"), { tabIndex: 0 });

  /**
   * @param {HTMLElement} page
   * @param {Table} table
   * @param {Engine} engine
   * @param {string} name
   * @param {HTMLElement} row
   */
  constructor(page, table, engine, name, row) {
    this.#table = table;
    this.#engine = engine;
    this.#name = name;
    Object.assign(this.body, { role: "region", ariaLabel: "Its rule and odds" });
    this.#fields.append(copyOf(page, "template[data-fields]"));
    this.#keepFields(row.dataset.asks?.split(" ") ?? [], Number(row.dataset.level));
    // What changes its height comes after the controls, so that they stay where they are.
    this.body.append(
      copyOf(row, "template"),
      ...[this.#heroes, this.#foes, this.#fields],
      ...[slot("answer", "status"), this.#status, slot("figures"), slot("why")],
    );
    this.#slots = new Slots(this.body);
    this.#controls = new Controls(this.#fields, (control) => {
      if (control.name !== SLOT) typed.set(`${table.rules.game} ${control.name}`, control.value);
      this.#ask();
    });
    table.listeners.add(this.#ask);
    this.#ask();
  }

  release() {
    this.#table.listeners.delete(this.#ask);
    this.#engine.cancel(CHANNEL);
  }

  /** @param {ParentNode} parent */
  #controlsIn(parent) {
    return /** @type {HTMLInputElement[]} */ (findAll(parent, "[name]"));
  }

  /**
   * @param {string[]} names
   * @param {number} level The spell's own, below which no slot casts it.
   */
  #keepFields(names, level) {
    for (const control of this.#controlsIn(this.#fields)) {
      if (!names.includes(control.name)) control.closest(".ro-field")?.remove();
      control.value = typed.get(`${this.#table.rules.game} ${control.name}`) ?? control.value;
    }
    for (const option of findAll(this.#fields, `[name=${SLOT}] option`)) {
      if (Number(option.getAttribute("value")) < level) option.remove();
    }
    const usesFoes = names.some((name) => name.startsWith("foe."));
    if (!usesFoes) this.#foes.dataset.unused = "";
  }

  /**
   * Those that have a name and stand, the selected one first.
   * @param {Side} side
   */
  #standing(side) {
    const { rules, store, isInUse } = this.#table;
    const found = this.#table
      .inFight(side)
      .filter((each) => isInUse && this.#table.find(each.id) && !hasDropped(rules, each));
    return { all: found, selected: found.find(({ id }) => id === store.table.selected[side]) ?? found[0] };
  }

  /**
   * @param {HTMLElement} row
   * @param {Creature[]} creatures
   * @param {(creature: Creature) => boolean} isOn
   * @param {(creature: Creature) => void} tap
   */
  #drawChips(row, creatures, isOn, tap) {
    const chips = creatures.map((each) =>
      Object.assign(
        button(nameOf(each), () => tap(each)),
        { ariaPressed: String(isOn(each)) },
      ),
    );
    redraw(find(row, ".ro-chips"), ...chips);
    row.hidden = creatures.length < 2 || "unused" in row.dataset;
  }

  /** Shows the table's creatures, and fields for whatever it lacks. */
  #draw() {
    const [party, foes] = [this.#standing("you"), this.#standing("foe")];
    if (foes.all.every(({ id }) => this.#spared.has(id))) this.#spared.clear();
    const aimedAt = foes.all.filter(({ id }) => !this.#spared.has(id));
    const caster = party.selected && casts(party.selected) ? party.selected : undefined;
    this.#drawChips(
      this.#heroes,
      party.all,
      (each) => each === party.selected,
      (each) => this.#table.select(each),
    );
    this.#drawChips(
      this.#foes,
      foes.all,
      (each) => aimedAt.includes(each),
      ({ id }) => {
        if (!this.#spared.delete(id) && aimedAt.length > 1) this.#spared.add(id);
        this.#ask();
      },
    );
    /** @type {Record<string, unknown>} */
    const standsIn = { you: caster, ally: party.selected, foe: foes.selected };
    for (const group of findAll(this.#fields, "[data-group]"))
      group.hidden = Boolean(standsIn[group.dataset.group ?? ""]) || !this.#controlsIn(group).length;
    const selected = [party.selected, foes.selected];
    const creatures = [...party.all, ...aimedAt].sort(
      (one, other) => Number(selected.includes(other)) - Number(selected.includes(one)),
    );
    return { caster, creatures };
  }

  #ask = () => {
    const { rules, store } = this.#table;
    const { caster, creatures } = this.#draw();
    const showing = findAll(this.#fields, "[data-group]:not([hidden])").flatMap(this.#controlsIn);
    const request = {
      calculator: rules.game,
      view: "spell",
      spell: this.#name,
      given: [...showing.map(({ name, value }) => [name, value]), ...Object.entries(this.#table.rulings)],
      caster: caster && asPresent(rules, caster),
      creatures: creatures.map((each) => asPresent(rules, each)),
      distance: store.table.distance,
    };
    if (JSON.stringify(request) === this.#asked) return;
    this.#asked = JSON.stringify(request);
    this.#slots.markStale();
    this.body.dataset.state = "computing";
    // Once there is an answer, its fading says the same.
    this.#status.textContent = find(this.body, "[data-slot=answer]").firstChild
      ? ""
      : "Working out its odds…";
    this.#engine
      .ask(CHANNEL, request, (reply) => {
        this.#slots.fill(reply.slots);
        if (!reply.state) return;
        this.#slots.emptyStale();
        this.#controls.markInvalid(reply.invalid);
        this.#status.replaceChildren();
        this.body.dataset.state = reply.state;
      })
      .catch((error) => {
        this.#asked = "";
        this.body.dataset.state = "error";
        this.#status.replaceChildren(`${error.message} `, button("Retry", this.#ask));
      });
  };
}
