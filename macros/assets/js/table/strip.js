// Who acts and against whom, in a line that opens, and whatever the player must know of their table.
import { button, download, element, find, redraw } from "../dom.js";
import { IS_LOCAL } from "../settings.js";
import { heroPicker } from "./hero-picker.js";
import { leftOutInWords, toldOf } from "./left-out.js";
import { conditionOf, hasDropped, nameOf } from "./rules.js";
import { exportTable } from "./storage/files.js";
import { SIDES } from "./storage/format.js";

/** @import { Dialogs } from "./dialogs/dialogs.js" */
/** @import { Creature, Side } from "./storage/format.js" */
/** @import { Seats } from "./seats.js" */

export const SAFARI_WARNING =
  "Safari may erase this table after a week without a visit. Export it, or add the site to your Home Screen " +
  "and import it there.";

export function mayBeErased() {
  return (
    navigator.vendor.startsWith("Apple") && !IS_LOCAL && !matchMedia("(display-mode: standalone)").matches
  );
}

/**
 * @param {string} text
 * @param {string} label
 * @param {() => void} act
 */
function labelled(text, label, act) {
  return Object.assign(button(text, act), { ariaLabel: label, title: label });
}

export class Strip {
  #place;
  #seats;
  #dialogs;
  #undo;
  /** On the encounter's page nobody is selected, and a tap on a creature opens it. */
  #showsEveryone;
  #leftOut = element("p", "ro-left-out ro-small-print");
  /** Under the answer, so that it stays in sight with it. */
  #line;
  #isOpen = false;
  /** @type {{ element?: HTMLElement, foes: number } | undefined} The heroes on offer, and the foes as that began. */
  #offer;

  /**
   * @param {HTMLElement} place
   * @param {Seats} seats
   * @param {Dialogs} dialogs
   * @param {HTMLElement} undo
   */
  constructor(place, seats, dialogs, undo) {
    this.#place = place;
    this.#seats = seats;
    this.#dialogs = dialogs;
    this.#undo = undo;
    this.#showsEveryone = place.dataset.strip === "everyone";
    const form = /** @type {HTMLFormElement} */ (place.closest("form"));
    this.#line = find(form, "[data-seats]");
    form.append(this.#leftOut);
    this.#line.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest(".ro-seats__all button")) this.#setOpen(false);
    });
  }

  draw() {
    const { table, isVisiting } = this.#seats;
    const everyone = () => [...SIDES.map((seat) => this.#row(seat)), this.#tools()];
    const messages = this.#messages().map((each) => element("p", "ro-message", ...each));
    this.#leftOut.textContent = this.#notCounted();
    if (this.#showsEveryone) this.#offerHeroes();
    if (this.#showsEveryone && !isVisiting) return redraw(this.#place, ...everyone(), ...messages);
    redraw(this.#place, ...messages);
    if (isVisiting || !table.isInUse)
      return redraw(this.#line, ...(table.offersUndo && !isVisiting ? [this.#undo] : []));
    const all = Object.assign(element("div", "ro-seats__all", ...everyone()), { hidden: !this.#isOpen });
    redraw(this.#line, element("div", "ro-seats__line", this.#opener(), this.#adder("foe"), this.#undo), all);
  }

  /** From when there is no party until the player turns to the foes. Above the strip, they stay under the thumb. */
  #offerHeroes() {
    const { creatures } = this.#seats.table;
    const [party, foes] = SIDES.map(
      (side) => creatures.filter((each) => each.side === side && !each.away).length,
    );
    if (!party) {
      this.#offer = { element: this.#offer?.element ?? heroPicker(this.#dialogs, "you"), foes };
      if (this.#offer.element?.isConnected === false) this.#place.before(this.#offer.element);
    } else if (this.#offer && this.#offer.foes !== foes) {
      this.#offer.element?.remove();
      this.#offer = undefined;
    }
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    const hadFocus = this.#line.contains(document.activeElement);
    this.#isOpen = isOpen;
    this.draw();
    if (hadFocus) this.#line.querySelector("button")?.focus({ preventScroll: true });
  }

  #opener() {
    const { table } = this.#seats;
    const [you, foe] = SIDES.map((seat) => element("span", "", ...this.#named(table.inSeat(seat))));
    const opener = button("", () => this.#setOpen(!this.#isOpen));
    opener.append(you, " ", element("i", "", "against"), " ", foe);
    opener.className = "ro-seats__opener";
    opener.setAttribute("aria-expanded", String(this.#isOpen));
    return opener;
  }

  /** @param {Creature} creature */
  #named(creature) {
    const { rules, creatures } = this.#seats.table;
    const condition = conditionOf(rules, creature, creatures);
    return [
      element("span", "", nameOf(creature)),
      ...(condition ? [" ", element("small", "", condition)] : []),
    ];
  }

  /** @param {Side} side */
  #adder(side) {
    const add = labelled("+", side === "you" ? "Add to the party" : "Add foes", () =>
      this.#dialogs.add(side),
    );
    return Object.assign(add, { className: "ro-strip__add" });
  }

  #notCounted() {
    const { table, leftOut, isVisiting } = this.#seats;
    const showsAll =
      !isVisiting &&
      (this.#showsEveryone || this.#place.closest("form")?.querySelector("[data-slot=danger]"));
    return leftOutInWords(showsAll ? table.everyone.map(toldOf) : Object.values(leftOut));
  }

  /** @param {Side} seat */
  #row(seat) {
    const { table } = this.#seats;
    const selected = this.#showsEveryone ? undefined : table.inSeat(seat);
    const side = selected?.side ?? seat;
    const heading = (selected ? { you: "Acts", foe: "Against" } : { you: "Party", foe: "Foes" })[seat];
    const creatures = table.inFight(side).filter(({ id }) => selected || table.find(id));
    const add = this.#adder(side);
    const chips = element("div", "ro-chips", ...creatures.map((each) => this.#chip(each, selected)));
    const row = element("div", "ro-strip__row", element("span", "ro-strip__heading", heading), chips, add);
    row.setAttribute("role", "group");
    row.ariaLabel = heading;
    return row;
  }

  /**
   * @param {Creature} creature
   * @param {Creature} [selected]
   */
  #chip(creature, selected) {
    const { table } = this.#seats;
    const chip = button("", () => (selected ? table.select(creature) : this.#dialogs.edit(creature)));
    chip.append(...this.#named(creature));
    chip.dataset.creature = creature.id;
    chip.toggleAttribute("data-dropped", hasDropped(table.rules, creature));
    if (selected) chip.setAttribute("aria-pressed", String(creature.id === selected.id));
    return chip;
  }

  #tools() {
    const { table } = this.#seats;
    const manage = button("Table", () => this.#dialogs.manage());
    if (this.#showsEveryone) return element("div", "ro-strip__tools", manage, this.#undo);
    const edits = SIDES.map((seat) => table.inSeat(seat)).map((each) =>
      Object.assign(
        labelled(`✎ ${nameOf(each)}`, `Edit ${nameOf(each)}`, () => this.#dialogs.edit(each)),
        { className: "ro-strip__edit" },
      ),
    );
    const swap = labelled("Swap", "Swap who acts", () => table.swap());
    return element("div", "ro-strip__tools", ...edits, swap, manage);
  }

  #messages() {
    const seats = this.#seats;
    const { table } = seats;
    const damaged = table.store.note("damaged");
    /** @type {(string | HTMLElement)[][]} */
    const found = table.store.trouble ? [[table.store.trouble]] : [];
    if (damaged !== undefined) {
      found.push([
        "What this browser had saved is damaged, so it was set aside.",
        button("Download it", () => download("damaged-table.txt", damaged)),
        button("Discard it", () => table.setNote("damaged", null)),
      ]);
    }
    if (!seats.isVisiting && !this.#showsEveryone && table.inSeat("you").side === "foe") {
      const [actor, target] = SIDES.map((seat) => table.inSeat(seat).name);
      found.push([
        `Swapped: here “you” is ${actor || "your foe"}, and “the foe” is ${target || "your character"}.`,
      ]);
    }
    if (seats.isVisiting) {
      const choices = [
        button("Use mine", () => seats.leaveLink()),
        button("Keep these", () => seats.adoptLink()),
      ];
      found.push([
        `These numbers came with the link.${table.isInUse ? " Your table is untouched." : ""}`,
        ...choices,
      ]);
    } else if (mayBeErased() && table.creatures.some(({ name }) => name) && !table.store.note("warned")) {
      const exported = button("Export", () => exportTable(table.store.table));
      found.push([SAFARI_WARNING, exported, button("Got it", () => table.setNote("warned", "true"))]);
    }
    return found;
  }
}
