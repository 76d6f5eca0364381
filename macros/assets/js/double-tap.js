// When a tap changes what is under the finger, the second tap of a double tap must not land on the new thing.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;
const CHANGES_THE_SCREEN = `[data-opens], [data-result], [data-ends], [data-fight], [data-takes], [data-act], .ro-search-button, .ro-menu,
  :is(.ro-offers, .ro-strip, .ro-seats, .ro-undo, [data-rival], [data-offer], [data-kept-list], .ro-day) button, .ro-quiet,
  .ro-modal :is(a, button:not([data-step]))`;
// The first tap may load another page.
const STORED_AS = "rules-tap";

/** @typedef {{ time: number, x: number, y: number }} Tap */

/**
 * @param {MouseEvent} event
 * @returns {Tap}
 */
function tapOf({ timeStamp, x, y }) {
  return { time: performance.timeOrigin + timeStamp, x, y };
}

/** @returns {Tap | null} */
function storedTap() {
  try {
    return JSON.parse(sessionStorage.getItem(STORED_AS) ?? "null");
  } catch {
    return null;
  }
}

/** Call it before adding any other listener for clicks. */
export function ignoreSecondTaps() {
  let first = storedTap();

  /** @param {MouseEvent} event */
  const watch = (event) => {
    // A click by the keyboard or by a script has no count.
    if (!event.detail || !(event.target instanceof Element)) return;
    // The menu's button is a label, which passes its click on to this.
    if (event.target.id === "__drawer") return;
    const tap = tapOf(event);
    const isSecond =
      first &&
      Math.abs(tap.time - first.time) < DOUBLE_TAP_MS &&
      Math.hypot(tap.x - first.x, tap.y - first.y) < DOUBLE_TAP_PX;
    const isOnBackdrop = event.target.matches(".ro-modal");
    if (isSecond) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click" && (isOnBackdrop || event.target.closest(CHANGES_THE_SCREEN))) {
      first = tap;
      try {
        sessionStorage.setItem(STORED_AS, JSON.stringify(tap));
      } catch {}
    }
  };
  // It is the mousedown that moves the focus, and opens a menu.
  for (const type of /** @type {const} */ (["mousedown", "click"])) addEventListener(type, watch, true);
}
