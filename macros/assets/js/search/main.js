// The ways into the search: a button in the header, the / key, and an address with ?q=WORD.
import { ignoreSecondTaps } from "../double-tap.js";
import { addSearchButton } from "./button.js";
import { SearchDialog } from "./dialog.js";

/** @type {SearchDialog | undefined} */
let dialog;

/** @param {string} [query] */
function open(query) {
  dialog ??= new SearchDialog();
  dialog.open(query);
}

/** @param {KeyboardEvent} event */
function openOnSlash(event) {
  const isTyping =
    event.target instanceof HTMLElement &&
    (event.target.isContentEditable ||
      event.target.matches("textarea, input:not([type=checkbox], [type=radio])"));
  if (event.key !== "/" || event.ctrlKey || event.metaKey || isTyping) return;
  event.preventDefault();
  open();
}

function openFromAddress() {
  const query = new URLSearchParams(location.search).get("q");
  if (!query) return;
  // Left in the address, it would open the search again on Back, and in every link shared from here.
  const url = new URL(location.href);
  url.searchParams.delete("q");
  history.replaceState(history.state, "", url);
  open(query);
}

ignoreSecondTaps();
addSearchButton(() => open());
addEventListener("keydown", openOnSlash);
openFromAddress();
window.document$?.subscribe(openFromAddress);
