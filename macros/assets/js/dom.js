// Building elements from text, which stays text.

/**
 * @param {string} label
 * @param {() => void} act
 */
export function button(label, act) {
  const made = Object.assign(document.createElement("button"), { type: "button", textContent: label });
  made.addEventListener("click", act);
  return made;
}

/**
 * An element that the page's template always has.
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function find(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function findAll(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(string | Node)[]} children
 */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/**
 * Replaces an element's children. The focus stays on its control, or on the new one in the same place.
 * @param {HTMLElement} parent
 * @param {Node[]} children
 */
export function redraw(parent, ...children) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const at = findAll(parent, "a, button").indexOf(focused);
  parent.replaceChildren(...children);
  if (at >= 0)
    (focused.isConnected ? focused : findAll(parent, "a, button")[at])?.focus({ preventScroll: true });
}

/**
 * Selects a field's text as it is tapped. Left to itself, the tap would end by placing the caret.
 * @param {MouseEvent} mousedown
 * @param {HTMLInputElement} input
 */
export function selectOnTap(mousedown, input) {
  mousedown.preventDefault();
  input.focus();
  input.select();
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content, type = "application/json") {
  // Without this mark, Excel reads a CSV in the system's old encoding.
  const mark = type === "text/csv" && /\P{ASCII}/u.test(String(content)) ? "\ufeff" : "";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([mark, content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
