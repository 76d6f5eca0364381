// Lets a keyboard, and Back, work the drawer of links that Material shows on a narrow screen.
// Only sites with `look` have the button: see macros/theme_repairs.py.
import { find, findAll } from "../dom.js";
import { BackStep } from "./modal.js";

export function startDrawer() {
  const menu = document.querySelector(".ro-menu");
  if (!(menu instanceof HTMLElement)) return;
  const toggle = /** @type {HTMLInputElement} */ (find(document, "#__drawer"));
  const isOpen = () => toggle.checked && menu.offsetWidth > 0;
  const step = new BackStep({ isOpen, close: () => toggle.checked && toggle.click() });
  toggle.addEventListener("change", () => (isOpen() ? step.opened() : step.match()));
  document.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest(".ro-drawer")) step.clicked(event);
  });

  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof Element) || (target !== toggle && !target.closest(".ro-drawer"))) return;
    menu.setAttribute("aria-expanded", String(toggle.checked));
    if (isOpen()) focusControl(controls()[0]);
    else if (target === toggle && document.activeElement?.closest(".ro-drawer")) menu.focus();
  });

  /** @param {KeyboardEvent} event */
  const act = ({ key, shiftKey, target }) => {
    const isButton = target === menu || (isOpen() && target instanceof HTMLLabelElement);
    if (isButton && (key === "Enter" || key === " ")) {
      /** @type {HTMLElement} */ (target).click();
    } else if (isOpen() && key === "Escape") {
      toggle.click();
      menu.focus();
    } else if (isOpen() && key === "Tab") {
      const all = controls();
      const at = all.indexOf(/** @type {HTMLElement} */ (target));
      focusControl(shiftKey ? all.at(Math.max(at, 0) - 1) : all[(at + 1) % all.length]);
    } else {
      return false;
    }
    return true;
  };
  document.addEventListener("keydown", (event) => {
    if (!act(event)) return;
    event.preventDefault();
    // Material would click a label a second time.
    event.stopPropagation();
  });
}

/** The links and buttons of the panel on top. An open section covers the one that it is in. */
function controls() {
  let panel = find(document, ".ro-drawer .md-nav");
  const openSection = () => find(panel, ":scope > ul > li > .md-nav__toggle:checked ~ .md-nav");
  while (openSection()) panel = openSection();
  return findAll(panel, "a[href], label[for]").filter(
    (control) => control.offsetWidth > 0 && getComputedStyle(control).visibility === "visible",
  );
}

/** @param {HTMLElement | undefined} control */
function focusControl(control) {
  if (!control) return;
  if (!control.matches("a, [tabindex='0']")) control.tabIndex = -1;
  // The panel may still be sliding in, and the browser would scroll the drawer sideways to meet it.
  control.focus({ preventScroll: true });
  const list = control.closest(".md-nav__list");
  if (!list || control.matches(".md-nav__title")) return;
  const [outer, inner] = [list.getBoundingClientRect(), control.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) control.scrollIntoView({ block: "nearest" });
}
