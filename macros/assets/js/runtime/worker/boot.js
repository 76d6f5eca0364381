// Starts Pyodide from streams of packed bytes, with no request of its own.
import { EngineError, scriptUrl, unpack, verified } from "../parts.js";

/** @import { Bytes, Manifest, Part } from "../parts.js" */
/** @import { Respond } from "./scheduler.js" */

// Pyodide needs an address for its files, but every request for one is answered from memory.
const NOWHERE = "file:///pyodide/";
const PACKAGE_PATH = "/lib/rules_py.zip";
const WORKSHOP_PATH = "/lib/workshop.zip";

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
  const wasm = compile(open("wasm"), manifest.parts.wasm);
  const scripts = Promise.all([load("loader"), load("glue")]);
  const stdlib = read("stdlib");
  const ourPackage = read("package");
  const rules = read("rules");
  const workshop = manifest.parts.workshop && read("workshop");
  // Pyodide's script sets itself up while the wasm is still arriving.
  const booted = scripts.then(([loader, glue]) =>
    startPyodide(loader, wasm, stdlib, {
      lockFileContents: manifest.lockFile,
      createPyodideModule: glue.default,
      env: { PYTHONPATH: PACKAGE_PATH },
      fsInit: async (/** @type {any} */ files) => files.writeFile(PACKAGE_PATH, await ourPackage),
    }),
  );
  // Listing the files too reports a damaged one at once, by its name.
  const [pyodide, rulesBytes] = await Promise.all([booted, rules, wasm, stdlib, ourPackage, workshop]);

  const browser = pyodide.pyimport("rules_py.browser");
  // Bytes cross to Python in one copy, and text one character at a time.
  browser.load(pyodide.toPy(rulesBytes).tobytes());
  const { respond } = workshop ? startWorkshop(pyodide, await workshop) : browser;
  // startup.py turned collection off. Frozen objects are never scanned, which keeps later pauses short.
  const gc = pyodide.pyimport("gc");
  gc.freeze();
  gc.enable();
  return respond;
}

/**
 * @param {any} pyodide
 * @param {Bytes} archive Made by macros/workshop/packing.py.
 */
function startWorkshop(pyodide, archive) {
  pyodide.FS.writeFile(WORKSHOP_PATH, archive);
  pyodide.pyimport("sys").path.append(WORKSHOP_PATH);
  return pyodide.pyimport("unpacking").started(WORKSHOP_PATH);
}

/**
 * @param {{ loadPyodide(options: object): Promise<any> }} loader
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Promise<Bytes>} stdlib
 * @param {object} options
 * @returns {Promise<any>}
 */
function startPyodide(loader, wasm, stdlib, options) {
  const stdLibURL = `${NOWHERE}stdlib`;
  self.fetch = async (url) => new Response(String(url) === stdLibURL ? await stdlib : null);
  return new Promise((resolve, reject) => {
    // Pyodide swallows a failure here and then never settles, so this rejects in its stead.
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const module = await wasm;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    loader
      .loadPyodide({ indexURL: NOWHERE, packageBaseUrl: NOWHERE, stdLibURL, ...options })
      .then(resolve, reject);
  });
}

/**
 * Compiles the wasm while it downloads, on the strength of gzip's own checksum: hashing ten megabytes would
 * hold up the first answer. If that fails for any reason, the careful way finds out why.
 * @param {ReadableStream<Bytes>} packed
 * @param {Part} part
 */
async function compile(packed, part) {
  const [quick, careful] = packed.tee();
  try {
    const unzipped = quick.pipeThrough(new DecompressionStream("gzip"));
    const response = new Response(unzipped, { headers: { "Content-Type": "application/wasm" } });
    const module = await WebAssembly.compileStreaming(response);
    careful.cancel();
    return module;
  } catch {
    const bytes = await verified(await unpack(careful), part);
    return WebAssembly.compile(bytes).catch((cause) => {
      throw new EngineError("This browser cannot run the calculator. Updating it may help.", { cause });
    });
  }
}
