// A form's controls as text, by input id.

/** @typedef {[name: string, text: string]} Pair */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

export class Fields {
  /** @type {Map<string, Control[]>} A ruling has a radio button for each option. */
  #controls = new Map();
  /** @type {Map<string, string>} Text from a link that a checkbox or a radio button can't hold. */
  #unheld = new Map();
  /** @type {Pair[]} The rest of a link: names with no control, and repeats. Python says what is wrong. */
  strays = [];
  /** @type {Map<string, string>} The texts that the page was built with. */
  defaults;

  /** @param {HTMLElement} form Or a part of one. */
  constructor(form) {
    for (const control of /** @type {NodeListOf<Control>} */ (
      form.querySelectorAll("input[name], select[name]")
    )) {
      this.#controls.set(control.name, [...this.controls(control.name), control]);
    }
    if (form instanceof HTMLFormElement) form.reset();
    this.defaults = new Map(this.pairs());
  }

  /** @param {string} name */
  controls(name) {
    return this.#controls.get(name) ?? [];
  }

  /** @param {string} name */
  get(name) {
    const controls = this.controls(name);
    const [first] = controls;
    const unheld = this.#unheld.get(name);
    if (unheld !== undefined) return unheld;
    if (first instanceof HTMLSelectElement || first.type === "text") return first.value;
    if (first.type === "checkbox") return String(first.checked);
    return controls.find((radio) => radio.matches(":checked"))?.value ?? "";
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  set(name, text) {
    this.#unheld.delete(name);
    for (const control of this.controls(name)) {
      if (control instanceof HTMLSelectElement) {
        control.querySelector("[data-typed]")?.remove();
        if (![...control.options].some((option) => option.value === text)) {
          control.appendChild(new Option(text, text)).dataset.typed = "";
        }
        control.value = text;
      } else if (control.type === "text") {
        // A text field would drop line breaks, and so join two numbers into one.
        control.value = text.replace(/[\r\n]/g, " ");
      } else {
        control.checked = control.value === text;
        control.indeterminate = control.type === "checkbox" && text !== "true" && text !== "false";
      }
    }
    if (this.get(name) !== text && this.controls(name)[0].type !== "text") this.#unheld.set(name, text);
  }

  /**
   * The player has changed this control, so what a link said of it no longer counts.
   * @param {string} name
   */
  touched(name) {
    this.#unheld.delete(name);
    this.strays = this.strays.filter(([stray]) => stray !== name);
  }

  /**
   * Sets these inputs, and the others to their defaults.
   * @param {Pair[]} pairs
   */
  load(pairs) {
    for (const [name, text] of this.defaults) this.set(name, text);
    this.strays = [];
    const seen = new Set();
    for (const [name, text] of pairs) {
      if (this.defaults.has(name) && !seen.has(name)) this.set(name, text);
      else this.strays.push([name, text]);
      seen.add(name);
    }
  }

  /** @returns {Pair[]} */
  pairs() {
    return [
      ...[...this.#controls.keys()].map((name) => /** @type {Pair} */ ([name, this.get(name)])),
      ...this.strays,
    ];
  }

  /** @returns {Pair[]} */
  changed() {
    return this.pairs().filter(([name, text]) => this.defaults.get(name) !== text);
  }

  /**
   * What a link needs to reproduce the answer: whatever is changed, and the main numbers.
   * @returns {Pair[]}
   */
  linked() {
    return this.pairs().filter(
      ([name, text]) => this.defaults.get(name) !== text || this.controls(name)[0].closest("[data-main]"),
    );
  }
}
