// Carries your numbers, the foe's and the table's rulings from page to page, but never a link's.
import { button, element, find } from "./dom.js";
import { download, Roster } from "./roster.js";
import { partOf, SIDES, sameInputs } from "./table-format.js";
import { TableStore } from "./table-store.js";

/** @import { Fields, Pair } from "./fields.js" */
/** @import { Character, Side } from "./table-format.js" */

const HEADINGS = { you: "You", foe: "Foe" };

export class Memory {
  #form;
  #fields;
  #store;
  #roster;
  #onChange;
  /** The form shows a link's numbers, which are not the player's own. */
  #visiting = false;

  /**
   * @param {HTMLFormElement} form
   * @param {Fields} fields
   * @param {() => void} onChange Called when this has changed the fields.
   */
  constructor(form, fields, onChange) {
    this.#form = form;
    this.#fields = fields;
    this.#onChange = onChange;
    this.#store = TableStore.of(form.dataset.game ?? "");
    this.#roster = new Roster(find(form, "[data-roster]"), this.#store, {
      inputsOf: (side) => this.#inputsOf(side),
      saved: (side, character) => (this.#visiting ? this.#draw() : this.#switchTo(side, character)),
      imported: () => (this.#visiting ? this.#draw() : this.#recall()),
      changed: () => this.#draw(),
    });
  }

  /** The inputs on this form that carry over. Conditions of the moment don't. */
  #kept() {
    return [...this.#fields.defaults.keys()].filter(
      (name) => /^(you|foe|ruling)\./.test(name) && this.#fields.controls(name)[0].type !== "checkbox",
    );
  }

  /** @returns {Pair[]} What the player's own numbers put in each of those. */
  #own() {
    const { current } = this.#store.table;
    return this.#kept().map((name) => [name, current[name] ?? this.#fields.defaults.get(name) ?? ""]);
  }

  get showsOwn() {
    return !this.#visiting;
  }

  /**
   * @param {Pair[]} link The inputs in the page's address.
   * @param {boolean} isOwn The player has come back to it, and may have changed their numbers since.
   */
  open(link, isOwn) {
    const own = this.#own();
    this.#fields.load(link);
    if (!link.length || (isOwn && !this.#store.trouble))
      for (const [name, text] of own) this.#fields.set(name, text);
    this.#visiting = own.some(([name, text]) => this.#fields.get(name) !== text);
    this.#draw();
  }

  /** @param {string} name An input that the player has just changed. */
  note(name) {
    if (this.#visiting || !this.#kept().includes(name)) return;
    this.#store.change(({ current }) => Object.assign(current, { [name]: this.#fields.get(name) }));
    this.#draw();
  }

  /** Back to the starting numbers. The table's rulings stay. */
  reset() {
    if (!this.#visiting) {
      this.#store.change(({ current }) => {
        for (const name of this.#kept()) if (!name.startsWith("ruling.")) delete current[name];
      });
    }
    this.#fields.load(this.#visiting ? [] : this.#own());
    this.#visiting = this.#own().some(([name, text]) => this.#fields.get(name) !== text);
    this.#draw();
  }

  /** @param {Side} side */
  #inputsOf(side) {
    const shown = Object.fromEntries(this.#kept().map((name) => [name, this.#fields.get(name)]));
    return partOf({ ...(this.#visiting ? {} : this.#store.table.current), ...shown }, side);
  }

  /**
   * @param {Side} side
   * @param {Character} character
   */
  #switchTo(side, character) {
    this.#store.change((table) => {
      table.current = { ...partOf(table.current, side, false), ...partOf(character.inputs, side) };
    });
    this.#recall(side);
  }

  /** @param {Side} [side] The only side to take from the player's own numbers, if a link gives the rest. */
  #recall(side) {
    const own = this.#own();
    for (const [name, text] of own) {
      if (!side || name.startsWith(`${side}.`)) this.#fields.set(name, text);
    }
    this.#visiting = own.some(([name, text]) => this.#fields.get(name) !== text);
    this.#draw();
    this.#onChange();
  }

  #adopt() {
    this.#visiting = false;
    this.#store.change(({ current }) => {
      for (const name of this.#kept()) current[name] = this.#fields.get(name);
    });
    this.#recall();
  }

  /** @param {Side} side */
  #inUse(side) {
    const { current, saved } = this.#store.table;
    const shown = this.#own().every(
      ([name, text]) => !name.startsWith(`${side}.`) || this.#fields.get(name) === text,
    );
    return saved[side].filter(
      ({ inputs }) => shown && sameInputs(partOf(inputs, side), partOf(current, side)),
    );
  }

  /** @param {Side} side */
  #chips(side) {
    const inUse = this.#inUse(side).map(({ name }) => name);
    const chips = this.#store.table.saved[side].map((character) => {
      const chip = button(character.name, () => this.#switchTo(side, character));
      chip.setAttribute("aria-pressed", String(inUse.includes(character.name)));
      chip.dataset.key = `${side}:${character.name}`;
      return chip;
    });
    const row = element("div", "ro-chips", element("span", "", HEADINGS[side]), ...chips);
    row.setAttribute("role", "group");
    row.setAttribute("aria-label", side === "you" ? "Saved characters" : "Saved foes");
    return chips.length ? [row] : [];
  }

  #messages() {
    const store = this.#store;
    const { damaged, trouble } = store;
    /** @type {(string | HTMLElement)[][]} */
    const messages = trouble ? [[trouble]] : [];
    if (damaged !== null) {
      const discard = () => {
        store.discardDamaged();
        this.#draw();
      };
      messages.push([
        "What this browser had saved is damaged, so it was set aside.",
        button("Download it", () => download("damaged-characters.txt", damaged)),
        button("Discard it", discard),
      ]);
    }
    if (this.#visiting) {
      messages.push([
        "These numbers came with the link. Yours are untouched.",
        button("Use mine", () => this.#recall()),
        button("Keep these", () => this.#adopt()),
      ]);
    }
    return messages.map((parts) => element("p", "ro-message", ...parts));
  }

  #draw() {
    const place = find(this.#form, "[data-memory]");
    const focused =
      place.contains(document.activeElement) && /** @type {HTMLElement} */ (document.activeElement);
    const chips = SIDES.flatMap((side) => this.#chips(side));
    place.replaceChildren(...this.#messages(), ...chips);
    if (focused) {
      const again = [...place.querySelectorAll("button")].find(
        (each) => each.dataset.key === focused.dataset.key,
      );
      (again ?? find(this.#form, "summary")).focus({ preventScroll: true });
    }
    const names = SIDES.map((side) => this.#inUse(side)[0]?.name);
    this.#form
      .querySelector("[data-who]")
      ?.replaceChildren(names[1] ? `${names[0] ?? "You"} against ${names[1]}` : (names[0] ?? ""));
    this.#roster.draw();
  }
}
