// One life of the worker: its downloads, its start, and the watch that neither hangs.
import { download } from "./engine-download.js";
import { EngineError, scriptUrl, unpack, verified } from "./engine-parts.js";

/** @import { Bytes, Manifest } from "./engine-parts.js" */
/** @import { FromWorker, ToWorker } from "./worker/messages.js" */

// Under file://, Material's search replaces window.Worker with a shim that cannot run Pyodide.
const NativeWorker = window.NativeWorker ?? window.Worker;

// Starting Python reports no progress, and an old phone is slow at it.
const START_PATIENCE_FACTOR = 6;

/**
 * @typedef {object} Setup
 * @property {URL} folder
 * @property {Manifest} manifest
 * @property {number} patience Milliseconds without a byte after which a download has stalled.
 * @property {RequestCache} cache
 * @property {Map<string, Bytes[]>} downloaded Finished downloads, by part, which are not fetched again.
 * @property {(message: FromWorker) => void} onMessage
 * @property {(error: EngineError) => void} onFailure
 */

export class WorkerProcess {
  #setup;
  #ended = new AbortController();
  /** @type {Worker | undefined} */
  #worker;
  /** @type {ToWorker[]} */
  #unsent = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;
  #url = "";
  ready = false;

  /** @param {Setup} setup */
  constructor(setup) {
    this.#setup = setup;
    this.#boot().catch((error) => this.#fail(error));
  }

  /** @param {ToWorker} message */
  send(message) {
    if (this.#worker) this.#worker.postMessage(message);
    else this.#unsent.push(message);
  }

  /** After this, no callback is called. */
  end() {
    this.#ended.abort();
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    URL.revokeObjectURL(this.#url);
  }

  async #boot() {
    if (typeof WebAssembly !== "object") {
      throw new EngineError("The calculator needs WebAssembly, which this browser lacks or has turned off.");
    }
    if (!NativeWorker || typeof DecompressionStream !== "function") {
      throw new EngineError("This browser is too old to run the calculator.");
    }
    const { manifest, folder, patience } = this.#setup;
    const local = folder.protocol === "file:";
    this.send({ type: "boot", manifest, local });
    this.#expectBytes();
    await Promise.all(
      Object.keys(manifest.parts).map((part) => (part === "worker" ? this.#spawn(local) : this.#relay(part))),
    );
    this.#watch(patience * START_PATIENCE_FACTOR, "The calculator took too long to start.");
  }

  /** @param {boolean} local */
  async #spawn(local) {
    const chunks = await this.#read("worker", () => {});
    const packed = new ReadableStream({
      start(controller) {
        for (const chunk of chunks) controller.enqueue(chunk);
        controller.close();
      },
    });
    const source = await verified(await unpack(packed), this.#setup.manifest.parts.worker);
    if (this.#ended.signal.aborted) return;
    this.#url = scriptUrl(source, local);
    this.#worker = new NativeWorker(this.#url, { type: "module" });
    this.#worker.onmessage = (event) => this.#receive(event.data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(event.message);
    };
    for (const message of this.#unsent.splice(0)) this.send(message);
  }

  /** @param {string} part */
  async #relay(part) {
    await this.#read(part, (bytes) => this.send({ type: "chunk", part, bytes }));
    this.send({ type: "chunk", part, bytes: null });
  }

  /**
   * @param {string} part
   * @param {(chunk: Bytes) => void} onChunk
   */
  async #read(part, onChunk) {
    const { folder, manifest, cache, downloaded } = this.#setup;
    const chunks = downloaded.get(part) ?? [];
    for (const chunk of chunks) onChunk(chunk);
    if (!downloaded.has(part)) {
      await download(folder, manifest.parts[part], { cache, signal: this.#ended.signal }, (chunk) => {
        this.#expectBytes();
        chunks.push(chunk);
        onChunk(chunk);
      });
      downloaded.set(part, chunks);
    }
    return chunks;
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (this.#ended.signal.aborted) return;
    if (message.type === "failed") {
      this.#fail(new EngineError(message.message));
    } else if (message.type === "ready") {
      this.ready = true;
      clearTimeout(this.#watchdog);
    } else {
      this.#setup.onMessage(message);
    }
  }

  #expectBytes() {
    this.#watch(this.#setup.patience, "The calculator's download has stalled. Check your connection.");
  }

  /**
   * @param {number} milliseconds
   * @param {string} message
   */
  #watch(milliseconds, message) {
    clearTimeout(this.#watchdog);
    if (this.ready || this.#ended.signal.aborted) return;
    this.#watchdog = setTimeout(() => this.#fail(new EngineError(message)), milliseconds);
  }

  /** @param {unknown} cause */
  #fail(cause) {
    if (this.#ended.signal.aborted) return;
    this.end();
    const message = this.ready ? "The calculator stopped unexpectedly." : "The calculator could not start.";
    this.#setup.onFailure(cause instanceof EngineError ? cause : new EngineError(message, { cause }));
  }
}
