// Runs before a page's own scripts, and times what a player would wait for. Times are in milliseconds.

/** Playwright would wait on a script for ever. */
const TIME_LIMIT = 60_000;

/** @param {() => unknown} holds @returns {Promise<number>} When it first held after a change to the page. */
function when(holds) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No answer in time at ${location.href}`)), TIME_LIMIT);
    const observer = new MutationObserver(() => {
      if (!holds()) return;
      clearTimeout(timer);
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document, {
      subtree: true,
      childList: true,
      attributeFilter: ["data-state", "data-stale"],
    });
  });
}

/** @param {string} [name] */
function answered(name) {
  const calculator = name ? `[data-calculator="${name}"]` : "[data-calculator]";
  return when(() => document.querySelector(`${calculator}:is([data-state=ready], [data-state=error])`));
}

/** @returns {Promise<number>} When the next frame has been laid out and painted. */
function painted() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    requestAnimationFrame(() => port2.postMessage(null));
  });
}

/** Waits for the charts and the other readings, and refuses to have timed an error. */
async function settled() {
  const isSettled = () => !document.querySelector("[data-calculator] [data-stale]");
  if (document.querySelector("[data-state=error]")) throw new Error(`No answer at ${location.href}`);
  if (!isSettled()) await when(isSettled);
}

/** @param {() => void} act @param {{ name?: string, paint?: boolean }} [options] */
async function timed(act, { name, paint = false } = {}) {
  const done = answered(name);
  const started = performance.now();
  act();
  const ended = await (paint ? done.then(painted) : done);
  await settled();
  return ended - started;
}

Object.assign(window, {
  probe: {
    firstAnswer: answered().then((time) => settled().then(() => time)),

    /** @param {string} name @param {string} url */
    follow(name, url) {
      const link = document.body.appendChild(Object.assign(document.createElement("a"), { href: url }));
      return timed(() => link.click(), { name }).finally(() => link.remove());
    },

    /** Steps the first number up and down, at moments spread over a frame. @param {number} count */
    async repaints(count) {
      const buttons = document.querySelectorAll("[data-calculator] [data-step]");
      const controls = buttons.length
        ? [buttons[1], buttons[0]]
        : document.querySelectorAll("form [type=checkbox]");
      const times = [];
      for (let change = 0; change < count; change++) {
        await painted();
        await new Promise((resolve) => setTimeout(resolve, (16 * change) / count));
        const control = /** @type {HTMLElement} */ (controls[buttons.length ? change % 2 : 0]);
        times.push(await timed(() => control.click(), { paint: true }));
      }
      return times;
    },
  },
});
