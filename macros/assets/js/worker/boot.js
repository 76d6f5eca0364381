// Starts Pyodide from streams of packed bytes, with no request of its own.
import { EngineError, scriptUrl, unpack, verified } from "../engine-parts.js";

/** @import { Bytes, Manifest, Part } from "../engine-parts.js" */
/** @import { Respond } from "./scheduler.js" */

// Pyodide needs an address for its files, but every request for one is answered from memory.
const NOWHERE = "file:///pyodide/";
const PACKAGE_PATH = "/lib/rules_py.zip";

/**
 * @param {Manifest} manifest
 * @param {(part: string) => ReadableStream<Bytes>} open Called for every part before the first await.
 * @param {boolean} local
 * @returns {Promise<Respond>}
 */
export async function bootPython(manifest, open, local) {
  /** @param {string} part */
  const read = async (part) => verified(await unpack(open(part)), manifest.parts[part]);
  /** @param {string} part */
  const load = async (part) => {
    const url = scriptUrl(await read(part), local);
    return import(url).finally(() => URL.revokeObjectURL(url));
  };
  const [wasm, glue, loader, stdlib, ourPackage, rules] = await Promise.all([
    compile(open("wasm"), manifest.parts.wasm),
    load("glue"),
    load("loader"),
    read("stdlib"),
    read("package"),
    read("rules"),
  ]);

  self.fetch = async (url) => new Response(String(url) === `${NOWHERE}stdlib` ? stdlib : null);
  /** @type {any} */
  const pyodide = await new Promise((resolve, reject) => {
    // Pyodide swallows a failure here and then never settles, so this rejects in its stead.
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject);
      return { module: wasm, instance: await instance };
    };
    loader
      .loadPyodide({
        indexURL: NOWHERE,
        packageBaseUrl: NOWHERE,
        stdLibURL: `${NOWHERE}stdlib`,
        lockFileContents: manifest.lockFile,
        createPyodideModule: glue.default,
        env: { PYTHONPATH: PACKAGE_PATH },
        fsInit: (/** @type {any} */ files) => files.writeFile(PACKAGE_PATH, ourPackage),
      })
      .then(resolve, reject);
  });
  const browser = pyodide.pyimport("rules_py.browser");
  browser.load(new TextDecoder().decode(rules));
  // startup.py turned collection off. Frozen objects are never scanned, which keeps later pauses short.
  pyodide.runPython("import gc; gc.freeze(); gc.enable()");
  return browser.respond;
}

/**
 * Compiles the wasm while it downloads.
 * @param {ReadableStream<Bytes>} packed
 * @param {Part} part
 */
async function compile(packed, part) {
  const [toCompile, toCheck] = (await unpack(packed)).tee();
  const response = new Response(toCompile, { headers: { "Content-Type": "application/wasm" } });
  const streamed = WebAssembly.compileStreaming(response).catch(() => null);
  const bytes = await verified(toCheck, part);
  try {
    return (await streamed) ?? (await WebAssembly.compile(bytes));
  } catch (cause) {
    throw new EngineError("This browser cannot run the calculator. Updating it may help.", { cause });
  }
}
