// The one dialog in which the table's screens take turns.
import { button, element } from "../../dom.js";
import { Modal } from "../../navigation/modal.js";

/** @type {Modal | undefined} */
let modal;
/** @type {(() => void) | undefined} Tells the screen that is showing that it is over. */
let leave;

export function closeScreen() {
  modal?.close();
}

/**
 * @param {string} title
 * @param {HTMLElement[]} body
 * @param {{ foot?: HTMLElement[], close?: string, onLeave?: () => void }} [options]
 */
export function showScreen(title, body, { foot = [], close = "Done", onLeave } = {}) {
  if (!modal) {
    const made = new Modal("ro-screen-dialog md-typeset");
    // The event comes a moment after the closing, by when another screen may have opened.
    made.dialog.addEventListener("close", () => made.dialog.open || leave?.());
    modal = made;
  }
  leave?.();
  leave = () => {
    leave = undefined;
    onLeave?.();
  };
  const heading = Object.assign(element("h2", "", title), { tabIndex: -1 });
  const form = /** @type {HTMLFormElement} */ (
    element(
      "form",
      "ro-calculator",
      Object.assign(element("header", "", heading, button(close, closeScreen)), { role: "none" }),
      element("div", "ro-screen-dialog__body", ...body),
      ...(foot.length ? [element("footer", "", ...foot)] : []),
    )
  );
  form.autocomplete = "off";
  form.addEventListener("submit", (event) => event.preventDefault());
  modal.dialog.ariaLabel = title;
  modal.dialog.replaceChildren(form);
  modal.open();
  heading.focus();
  return form;
}

/**
 * @template {HTMLElement} Control
 * @param {string} label
 * @param {Control} control
 * @param {string} id
 */
export function labelledField(label, control, id) {
  control.id = `ro-screen-${id}`;
  return element(
    "div",
    "ro-field",
    Object.assign(element("label", "", label), { htmlFor: control.id }),
    control,
  );
}

/** @param {string} value */
export function textInput(value) {
  return Object.assign(document.createElement("input"), { type: "text", value, spellcheck: false });
}
