// What macros/search/scripts.py gives the two scripts.

/** See macros/search/entries.py. */
interface SearchEntry {
  kind: "rule" | "term" | "ruling" | "overview" | "page" | "creature" | "spell";
  address: string;
  title: string;
  place: string;
  summary: string;
  text: string;
  keywords: string[];
  folder: string;
  nicknames: string[];
}

/** For main.js: the path of the index's script, from the top of the site. */
declare const SEARCH_INDEX: string;

/** For index.js. */
declare const SEARCH_ENTRIES: SearchEntry[];
declare const MiniSearch: typeof import("minisearch").default;
