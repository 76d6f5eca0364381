// Shows a term or a ruling over the page. The page holds each one's text in a template.
import { button, element, findAll } from "../dom.js";
import { followedLink, staysOnPage } from "../navigation/links.js";
import { Modal } from "../navigation/modal.js";

export class Previews {
  #modal = new Modal("ro-preview md-typeset");
  #body = element("div", "ro-preview__body");

  constructor() {
    const close = button("Close", () => this.#modal.close());
    this.#body.tabIndex = -1;
    this.#body.addEventListener("click", (event) => this.#keepPlace(event));
    this.#modal.dialog.append(element("div", "ro-preview__frame", this.#body, close));
  }

  /**
   * Returns false if the link has no preview.
   * @param {HTMLAnchorElement} link
   */
  open(link) {
    const template = findAll(document, "template[data-preview]").find(
      (each) => each.dataset.preview === link.dataset.opens,
    );
    if (!(template instanceof HTMLTemplateElement)) return false;
    this.#body.replaceChildren(template.content.cloneNode(true));
    this.#modal.dialog.setAttribute("aria-label", this.#body.querySelector("h2")?.textContent ?? "");
    this.#modal.open();
    this.#body.scrollTop = 0;
    this.#body.focus({ preventScroll: true });
    return true;
  }

  /**
   * A link to the page underneath only uncovers it.
   * @param {MouseEvent} event
   */
  #keepPlace(event) {
    const link = followedLink(event);
    if (!link || link.host !== location.host || link.hash || !staysOnPage(new URL(link.href))) return;
    event.preventDefault();
    this.#modal.close();
  }
}
