// The top of a hero's screen: its level and its choices, as Python writes them.
import { replaceKeepingPlace } from "../../calculator/slots.js";
import { element } from "../../dom.js";

/** @import { Creature } from "../storage/format.js" */
/** @import { Heroes } from "../heroes.js" */

export class HeroPanel {
  #heroes;
  #current;
  #body = element("div", "ro-hero", "One moment…");
  #fault = Object.assign(element("p", "ro-fault"), { role: "status" });
  element = element("div", "", this.#fault, this.#body);
  #asked = "";
  /** The changes that Python has yet to make. Until then, what it says would undo a later tap. */
  #waiting = 0;

  /**
   * @param {Heroes} heroes
   * @param {() => Creature} current
   */
  constructor(heroes, current) {
    this.#heroes = heroes;
    this.#current = current;
    this.#body.addEventListener("change", ({ target }) => {
      const { value, checked, type, dataset, labels } = /** @type {HTMLInputElement} */ (target);
      const { choice } = dataset;
      if (!choice) this.#change({ level: Number(value) }, `level ${value}`);
      else if (type !== "checkbox")
        this.#change({ choice, text: value }, `${labels?.[0].textContent} ${value}`);
      else
        this.#change({ choice, text: value, ticked: checked }, `${checked ? "added" : "removed"} ${value}`);
    });
    this.#body.addEventListener("click", ({ target }) => {
      const { dataset, textContent } = /** @type {HTMLElement} */ (target);
      if ("up" in dataset) this.#change({ up: 1 }, "level up");
      else if (dataset.release) this.#change({ release: dataset.release }, textContent?.toLowerCase() ?? "");
    });
  }

  /**
   * @param {object} change
   * @param {string} told
   */
  async #change(change, told) {
    this.#fault.textContent = "";
    this.#waiting++;
    this.#asked = "";
    await this.#heroes.change(this.#current().id, change, told).catch(this.#fail);
    this.#waiting--;
    // What could not be used stays as it was typed.
    if (!this.#fault.textContent) this.draw();
  }

  /** @param {Error} error */
  #fail = (error) => {
    this.#fault.textContent = error.message;
    this.#asked = "";
    if (!this.#body.children.length) this.#body.textContent = "";
  };

  async draw() {
    const { name, build, numbers, abilities, traits } = this.#current();
    const saved = { name, build, numbers, abilities, traits };
    const asked = JSON.stringify(saved);
    if (this.#waiting || asked === this.#asked) return;
    this.#asked = asked;
    const reply = await this.#heroes.ask("hero", { saved }).catch(this.#fail);
    if (reply && this.#asked === asked) replaceKeepingPlace(this.#body, reply.slots.hero);
  }
}
