// How a form's controls answer to taps and keys: the − and + buttons, and the readings of unclear text.
import { button, findAll, selectOnTap } from "../dom.js";
import { stepField } from "./stepper.js";

export class Controls {
  #form;
  #onEdit;
  /** @type {{ field: HTMLInputElement, text: string, undo: HTMLElement } | undefined} The last reading tapped. */
  #chosen;

  /**
   * @param {HTMLElement} form Or a part of one.
   * @param {(control: HTMLInputElement) => void} onEdit
   */
  constructor(form, onEdit) {
    this.#form = form;
    this.#onEdit = onEdit;
    form.addEventListener("input", (event) => this.#edited(/** @type {HTMLInputElement} */ (event.target)));
    form.addEventListener("click", (event) => this.#clicked(/** @type {HTMLElement} */ (event.target)));
    form.addEventListener("mousedown", (event) => this.#tapped(event));
    form.addEventListener("keydown", (event) => this.#pressed(event));
  }

  /** @param {string[]} names */
  markInvalid(names) {
    for (const control of findAll(this.#form, "[name]")) {
      const isInvalid = names.includes(control.getAttribute("name") ?? "");
      if (isInvalid) control.setAttribute("aria-invalid", "true");
      else control.removeAttribute("aria-invalid");
      if (isInvalid) control.closest("details")?.setAttribute("open", "");
    }
  }

  /** The way back from a reading goes once its field holds anything else. */
  tidy() {
    if (this.#chosen && this.#chosen.field.value !== this.#chosen.text) this.#chosen.undo.remove();
  }

  /** @param {HTMLInputElement} control */
  #edited(control) {
    if (control.name) this.#onEdit(control);
    this.tidy();
  }

  /**
   * Typing replaces a bare number, or text that nobody entered. A second tap places the caret.
   * @param {MouseEvent} event
   */
  #tapped(event) {
    const input = event.target;
    if (!(input instanceof HTMLInputElement) || input.type !== "text" || input === document.activeElement)
      return;
    if (
      /^[-+]?\d+$/.test(input.value) ||
      input.value === input.defaultValue ||
      input.closest("[data-assumed]")
    )
      selectOnTap(event, input);
  }

  /** @param {HTMLElement} target */
  #clicked(target) {
    const input = target.parentElement?.querySelector("input");
    const reading = /** @type {HTMLElement | null} */ (target.closest("[data-reading-text]"));
    const field = target.closest(".ro-field")?.querySelector("input");
    if (target.dataset.step && input) {
      const before = input.value;
      if (!stepField(input, Number(target.dataset.step))) input.focus();
      else if (input.value !== before) this.#edited(input);
    } else if (reading && field) {
      this.#choose(field, reading);
    }
  }

  /**
   * Puts one reading of a field's text in its place, and offers the way back.
   * @param {HTMLInputElement} field
   * @param {HTMLElement} reading
   */
  #choose(field, reading) {
    const typed = field.value;
    const undo = document.createElement("span");
    const back = button("Back to what you typed", () => {
      field.value = typed;
      this.#edited(field);
      field.focus();
    });
    undo.className = "ro-offers";
    undo.append(back);
    field.value = reading.dataset.readingText ?? "";
    this.#edited(field);
    field.closest(".ro-field")?.append(undo);
    this.#chosen?.undo.remove();
    this.#chosen = { field, text: field.value, undo };
    // The tapped button is about to go, and the field itself would call up a phone's keyboard.
    back.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const input = event.target;
    if (!(input instanceof HTMLInputElement) || input.type !== "text") return;
    const [less, more] = findAll(/** @type {HTMLElement} */ (input.parentElement), "[data-step]");
    const stepper = { ArrowDown: less, ArrowUp: more }[event.key];
    if (stepper) {
      event.preventDefault();
      stepper.click();
    } else if (event.key === "Enter" && matchMedia("(pointer: coarse)").matches) {
      input.blur();
    }
  }
}
