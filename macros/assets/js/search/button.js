// The search's button in the header.
import { button, element } from "../dom.js";
import { Modal } from "../navigation/modal.js";

/** @param {() => void} open */
export function addSearchButton(open) {
  const opener = button("", open);
  opener.className = "ro-search-button";
  opener.setAttribute("aria-label", "Search");
  opener.setAttribute("aria-haspopup", "dialog");
  opener.setAttribute("aria-keyshortcuts", "/");
  opener.append(element("span", "", "Search"), element("kbd", "", "/"));
  const header = document.querySelector(".md-header__inner");
  header?.insertBefore(opener, header.querySelector(".md-header__source"));
}

/** For the page's main script: if the search's own script has failed, its button says so. */
export function standInForSearch() {
  const hasFailed = () =>
    document.querySelector('script[src*="assets/rules/search-"]') &&
    !document.querySelector(".ro-search-button");
  addEventListener("load", () => {
    if (!hasFailed()) return;
    const modal = new Modal("ro-preview md-typeset");
    const told = element(
      "p",
      "",
      "The search didn't load. Every rule is in the menu, or you can reload the page.",
    );
    const choices = [button("Reload", () => location.reload()), button("Close", () => modal.close())];
    modal.dialog.ariaLabel = "Search";
    modal.dialog.append(element("div", "ro-preview__frame", told, element("p", "ro-buttons", ...choices)));
    addSearchButton(() => modal.open());
  });
}
