/** What macros/assets.py tells the script about the build that it belongs to. */
declare const BUILD: {
  manifest: import("./runtime/parts.js").Manifest;
  /** The workshop's script, if the site has one. */
  workshop: string;
};

/** What macros/workshop/publishing.py tells the workshop's script. */
declare const WORKSHOP: {
  part: import("./runtime/parts.js").Part;
  editor: string;
  wheel: { name: string; path: string };
};

interface Subject<T> {
  next(value: T): void;
  subscribe(listener: (value: T) => void): unknown;
}

interface Window {
  /** Set in a copy that the workshop exported to play from disk. */
  copyPlays?: import("./house-rules/in-play.js").Played;
  /** Put aside by macros/offline/local.py. */
  NativeWorker?: typeof Worker;
  /** Started by spare-worker.js, until the engine takes it. */
  spareWorker?: Worker;
  /** Calls off script-watch.js. */
  scriptHasStarted?: () => void;
  /** Material's: how far the next page has loaded, in percent. */
  progress$?: Subject<number>;
  /** Material's: the page has been replaced. */
  document$?: Subject<Document>;
  /** Material's: the page is about to be replaced. */
  location$?: Subject<URL>;
}
