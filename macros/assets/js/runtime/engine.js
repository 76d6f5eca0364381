// The page's handle on Python: ask a question on a channel, and get the replies as they come.
import { EngineError } from "./parts.js";
import { WorkerProcess } from "./process.js";

/** @import { Bytes, Manifest } from "./parts.js" */
/** @import { FromWorker } from "./worker/messages.js" */

/**
 * @typedef {object} Ask
 * @property {number} id
 * @property {(reply: any) => void} onReply
 * @property {() => void} resolve
 * @property {(error: unknown) => void} reject
 */

export class Engine {
  #folder;
  #manifest;
  #patience;
  /** @type {WorkerProcess | undefined} */
  #process;
  /** @type {Map<string, Ask>} The newest ask on each channel, until it ends. */
  #asks = new Map();
  /** @type {Map<string, Bytes[]>} Kept so that a restart needs no network. */
  #downloaded = new Map();
  /** @type {RequestCache} */
  #cache = "default";
  /** @type {object | undefined} */
  #preparation;
  #lastId = 0;
  #hasAnswered = false;

  /**
   * @param {string} folderUrl Where the runtime's files are; may be relative to the current page.
   * @param {Manifest} manifest
   * @param {{ patience?: number }} [options] Milliseconds without a byte after which a download has stalled.
   */
  constructor(folderUrl, manifest, { patience = 20_000 } = {}) {
    this.#folder = new URL(folderUrl.endsWith("/") ? folderUrl : `${folderUrl}/`, document.baseURI);
    this.#manifest = manifest;
    this.#patience = patience;
  }

  /** Whether Python has booted and is still running. */
  get started() {
    return this.#process?.ready ?? false;
  }

  /** Whether a player may be waiting for Python to boot, or for its first answer. */
  get starting() {
    return Boolean(this.#process) && (!this.started || (this.#asks.size > 0 && !this.#hasAnswered));
  }

  /** Boots Python, unless that has begun. If it fails with nothing asked, the next ask tries again. */
  start() {
    if (this.#process) return;
    this.#process = new WorkerProcess({
      folder: this.#folder,
      manifest: this.#manifest,
      patience: this.#patience,
      cache: this.#cache,
      downloaded: this.#downloaded,
      onMessage: (message) => this.#receive(message),
      onFailure: (error) => {
        if (!this.started) {
          // A bad file may be what failed, and the browser may have cached it.
          this.#downloaded = new Map();
          this.#cache = "reload";
        }
        this.#end(error);
      },
    });
    this.#sendPreparation();
  }

  /**
   * A request that later ones rest on, in place of any before it. A Python that starts again hears it first.
   * @param {object} request
   */
  prepare(request) {
    if (request === this.#preparation) return;
    this.#preparation = request;
    this.#sendPreparation();
  }

  #sendPreparation() {
    if (!this.#preparation) return;
    const id = ++this.#lastId;
    this.#process?.send({
      type: "ask",
      channel: `preparation-${id}`,
      id,
      json: JSON.stringify(this.#preparation),
    });
  }

  /**
   * Resolves after the last reply, or as soon as a newer ask or a cancel on this channel replaces this one.
   * Rejects with a message for the player.
   * @param {string} channel
   * @param {object} request
   * @param {(reply: any) => void} onReply
   * @returns {Promise<void>}
   */
  ask(channel, request, onReply) {
    return new Promise((resolve, reject) => {
      const json = JSON.stringify(request);
      const id = ++this.#lastId;
      this.#asks.get(channel)?.resolve();
      this.#asks.set(channel, { id, onReply, resolve, reject });
      this.start();
      this.#process?.send({ type: "ask", channel, id, json });
    });
  }

  /** @param {string} channel */
  cancel(channel) {
    this.#asks.get(channel)?.resolve();
    if (this.#asks.delete(channel)) this.#process?.send({ type: "cancel", channel });
  }

  /** Ends Python at once, even in the middle of a sum. Pending asks reject with `stopped` set. */
  stop() {
    const error = new EngineError("The calculation was stopped.");
    error.stopped = true;
    this.#end(error);
  }

  /** @param {EngineError} error */
  #end(error) {
    this.#process?.end();
    this.#process = undefined;
    for (const ask of this.#asks.values()) ask.reject(error);
    this.#asks.clear();
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (!("channel" in message)) return;
    const ask = this.#asks.get(message.channel);
    if (ask?.id !== message.id) return;
    this.#hasAnswered = true;
    if (message.type !== "reply") {
      this.#asks.delete(message.channel);
      if (message.type === "done") ask.resolve();
      else ask.reject(new EngineError(message.message));
      return;
    }
    try {
      ask.onReply(JSON.parse(message.json));
    } catch (error) {
      ask.reject(error);
      if (this.#asks.get(message.channel) === ask) this.cancel(message.channel);
    }
  }
}
