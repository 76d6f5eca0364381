// The saved files. Each is kept under its path and its hash, so versions share what is unchanged
// and can never overwrite each other.
import { CACHE, SCOPE } from "./scope.js";

const DOWNLOADS_AT_ONCE = 4;
// With no byte of any file for this long, the download has stalled.
const PATIENCE_MS = 20_000;

/** @typedef {{ signal: AbortSignal, onProgress: () => void }} Watch */

/** @param {string} path */
function address(path) {
  return SCOPE + path.split("/").map(encodeURIComponent).join("/");
}

/** @param {string} path */
function key(path) {
  return new URL(`${address(path)}?${FILES[path].sha256}`).href;
}

/**
 * @param {string} path
 * @param {ArrayBuffer} bytes
 */
async function isGenuine(path, bytes) {
  const { sha256, unpacked, stamp } = FILES[path];
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // Some hosts have the browser unpack a gzipped file, and some add their own markup to pages.
  if (hash === sha256 || hash === unpacked) return true;
  return stamp !== undefined && new TextDecoder().decode(bytes).includes(stamp);
}

/**
 * @param {string} path
 * @param {string} url
 * @param {RequestCache} cache
 * @param {Watch} watch
 */
async function fetchGenuine(path, url, cache, { signal, onProgress }) {
  const response = await fetch(url, { cache, signal, priority: "low" });
  onProgress();
  const counted = new TransformStream({
    transform(chunk, stream) {
      onProgress();
      stream.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(counted)).arrayBuffer();
  if (!response.ok || !(await isGenuine(path, bytes))) throw new Error(`${path} is not this version's.`);
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  // A new response, because a browser won't show a page from one that was redirected.
  return new Response(bytes, { headers });
}

/**
 * @param {string} path
 * @param {Watch} watch
 */
function download(path, watch) {
  // First from the browser's cache, which has the runtime that the page just used; then past every cache.
  return fetchGenuine(path, address(path), "force-cache", watch).catch(() =>
    fetchGenuine(path, key(path), "reload", watch),
  );
}

/** Saves what is missing, and rejects unless this version is then whole. */
export async function fill() {
  const cache = await caches.open(CACHE);
  const saved = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(FILES).filter((path) => !saved.has(key(path)));
  const downloads = new AbortController();
  const { signal } = downloads;
  let timer = 0;
  const onProgress = () => {
    clearTimeout(timer);
    timer = setTimeout(() => downloads.abort(new DOMException("Stalled", "TimeoutError")), PATIENCE_MS);
  };
  const work = async () => {
    for (let path = missing.pop(); path; path = missing.pop())
      await cache.put(key(path), await download(path, { signal, onProgress }));
  };
  try {
    onProgress();
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    clearTimeout(timer);
    // One failure ends them all, so that no connection is left hanging.
    downloads.abort();
  }
}

/** Removes the files of every other version. */
export async function prune() {
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(FILES).map(key));
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

/**
 * @param {string} path
 * @param {boolean} recheck Drops the saved copy if it has been damaged.
 */
export async function read(path, recheck) {
  // Opening the cache would make it again after it has been removed.
  const saved = await caches.match(key(path), { cacheName: CACHE });
  if (!saved || !recheck || (await isGenuine(path, await saved.clone().arrayBuffer()))) return saved;
  await (await caches.open(CACHE)).delete(key(path));
  return undefined;
}
