// Serves one whole version of the site from the device. A new version waits until it has been saved whole.
import { partOf } from "./range.js";
import { forget, SCOPE, worker } from "./scope.js";
import { fill, prune, read } from "./store.js";

const IS_LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
let isRetired = false;
/** The player has asked to see what the host has in place of this site. */
let letsNextPageThrough = false;

/** @param {unknown} error */
function reason(error) {
  const name = error instanceof DOMException && error.name;
  if (name === "QuotaExceededError") return "full";
  return name === "TimeoutError" ? "stalled" : "interrupted";
}

worker.addEventListener("install", (event) => {
  const report = (/** @type {unknown} */ error) => {
    new BroadcastChannel(SCOPE).postMessage(reason(error));
    throw error;
  };
  event.waitUntil(fill().catch(report));
});

worker.addEventListener("activate", (event) => {
  const { installing, waiting } = worker.registration;
  // A still newer version's files must stay.
  event.waitUntil(Promise.all([installing || waiting || prune(), worker.clients.claim()]));
});

worker.addEventListener("message", (event) => event.waitUntil(obey(event)));

/** @param {ExtendableMessageEvent} event */
async function obey({ data, ports, source }) {
  if (data === "check") {
    ports[0].postMessage(await fill().then(() => "ready", reason));
  } else if (data === "let-next-page-through") {
    letsNextPageThrough = true;
    ports[0].postMessage("done");
  } else if (data === "forget") {
    await forget();
    ports[0].postMessage("done");
  } else if (data === "take-over" || data === "take-over-if-alone") {
    const agrees = data === "take-over" || (await isAlone(source));
    // The page that asks is of an older version, which may want no reply.
    ports[0]?.postMessage(agrees);
    if (agrees) await worker.skipWaiting();
  }
}

/**
 * Whether the player is looking at no other page of the site, which a takeover would reload.
 * @param {unknown} asker
 */
async function isAlone(asker) {
  const { id } = /** @type {Client} */ (asker);
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return !pages.some((page) => page.id !== id && page.visibilityState === "visible" && find(page.url));
}

/**
 * The file that a host would send for an address.
 * @param {string} url
 * @returns {{ path: string, lacksSlash: boolean } | undefined}
 */
function find(url) {
  if (!url.startsWith(SCOPE)) return undefined;
  try {
    const name = decodeURIComponent(url.slice(SCOPE.length).split(/[?#]/)[0]);
    const inFolder = `${name}/index.html`;
    const paths =
      name === "" || name.endsWith("/") ? [`${name}index.html`] : [name, `${name}.html`, inFolder];
    const path = paths.find((each) => Object.hasOwn(FILES, each));
    return path ? { path, lacksSlash: path === inFolder } : undefined;
  } catch {
    return undefined;
  }
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (letsNextPageThrough && request.mode === "navigate") {
    letsNextPageThrough = false;
    // The browser's own cache may have the old page too.
    event.respondWith(fetch(request, { cache: "reload" }));
    return;
  }
  // Anything else, such as another site in a folder of this one, is left to the browser.
  const file = request.method === "GET" && !isRetired && find(request.url);
  if (file) event.respondWith(respond(request, file.path, file.lacksSlash));
});

/**
 * @param {Request} request
 * @param {string} path
 * @param {boolean} lacksSlash
 */
async function respond(request, path, lacksSlash) {
  const isPage = request.mode === "navigate";
  if (isPage && IS_LOOPBACK && (await hasBeenRetired())) return fetch(request);
  if (lacksSlash) {
    const url = new URL(request.url);
    url.pathname += "/";
    return Response.redirect(url);
  }
  const saved = await read(path, !isPage && request.cache === "reload").catch(() => undefined);
  if (!saved) return fetch(request);
  const range = request.headers.get("Range");
  return range ? partOf(saved, range) : saved;
}

/** Whether `mkdocs serve` has taken over this address. Its author must not see a saved page even once. */
async function hasBeenRetired() {
  try {
    const response = await fetch(location.href, { cache: "no-store", signal: AbortSignal.timeout(2000) });
    // The bundler heads each module with its name.
    isRetired = response.ok && /^\/\/ retire\.js$/m.test(await response.text());
  } catch {}
  // Waiting for retire.js won't do: Chromium may leave a new worker waiting while the page keeps this one busy.
  if (isRetired) await forget();
  return isRetired;
}
