// Picks the second build, which Compare sets beside the creature that acts.
import { button, element, redraw } from "../dom.js";
import { loadScript } from "./bestiary.js";
import { nameOf } from "./rules.js";
import { asPresent } from "./seats.js";

/** @import { Dialogs } from "./dialogs/dialogs.js" */
/** @import { Seats } from "./seats.js" */

export class Rival {
  #place;
  #seats;
  #dialogs;
  #onChange;
  /** The game's ready-made heroes, once two of them have been compared. */
  #heroes = "";

  /**
   * @param {HTMLElement} place
   * @param {Seats} seats
   * @param {Dialogs} dialogs
   * @param {() => void} onChange Called when there is more to tell Python.
   */
  constructor(place, seats, dialogs, onChange) {
    this.#place = place;
    this.#seats = seats;
    this.#dialogs = dialogs;
    this.#onChange = onChange;
    place.closest("details")?.addEventListener("toggle", () => this.#loadHeroes());
  }

  /** If that fails, the next change tries again. */
  async #loadHeroes() {
    const { actor, picked } = this.#others();
    if (this.#heroes || !(actor.build && picked?.build && this.#place.closest("details")?.open)) return;
    const [heroes] = await loadScript(this.#seats.table.rules.heroes?.script ?? "").catch(() => []);
    if (!heroes || this.#heroes || !this.#place.isConnected) return;
    this.#heroes = heroes;
    this.#onChange();
  }

  #others() {
    const { table } = this.#seats;
    const actor = table.inSeat("you");
    const others = table.creatures.filter(({ id, side }) => side === actor.side && id !== actor.id);
    return { actor, others, picked: others.find(({ id }) => id === table.store.note("rival")) ?? others[0] };
  }

  extras() {
    const { actor, picked } = this.#others();
    if (!picked || this.#seats.isVisiting) return {};
    const rival = asPresent(this.#seats.table.rules, picked);
    const areHeroes = this.#heroes && actor.build && picked.build;
    return areHeroes ? { rival, heroes: this.#heroes, builds: [actor, picked] } : { rival };
  }

  draw() {
    const { table, isVisiting } = this.#seats;
    const { actor, others, picked } = this.#others();
    if (isVisiting)
      return this.#place.replaceChildren("Keep the link's numbers first, to set another build beside them.");
    this.#loadHeroes();
    const chips = others.map((each) => {
      const chip = button(nameOf(each), () => table.setNote("rival", each.id));
      chip.setAttribute("aria-pressed", String(each === picked));
      return chip;
    });
    const copy = button(`Try a change to ${actor.name || "your numbers"}`, () => {
      // It stays out of the fight, so that it counts in no encounter.
      const made = table.add({ ...actor, name: actor.name || "Other build" }, actor.side, { away: true });
      if (!made) return;
      table.setNote("rival", made.id);
      this.#dialogs.edit(made);
    });
    const edit = picked ? [button(`Edit ${nameOf(picked)}`, () => this.#dialogs.edit(picked))] : [];
    redraw(this.#place, element("div", "ro-chips", ...chips), element("div", "ro-chips", ...edit, copy));
  }
}
