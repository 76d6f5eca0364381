// Finds the entries that have the typed words, forgiving endings and typos.
import { matchOf, ranked } from "./ranking.js";
import { mainWordsOf, soundOf, stemOf, swapsOf, wordsOf } from "./words.js";

/** @import { Query, SearchResult } from "minisearch" */

/**
 * @typedef {object} TypedWord
 * @property {string} text
 * @property {boolean} isKnown False if it had to be read as a typo.
 * @property {Set<string>} readings The words and stems in the index that it may mean.
 * @property {Map<number, number>} scores For each entry that has it, by position.
 */

/**
 * @typedef {object} Findings
 * @property {"exact" | "close" | "none"} match With "none", the entries are places to start from.
 * @property {SearchEntry[]} entries The best first.
 */

const FIELD_WEIGHTS = { title: 8, keywords: 4, summary: 2, place: 1, nicknames: 1, text: 1 };
// A shorter word is too near to too many others.
const SHORTEST_FOR = { prefix: 3, sound: 3, oneTypo: 4, twoTypos: 7 };

/**
 * Lets "doublestrike" find "Double-strike".
 * @param {SearchEntry} entry
 */
function withUnhyphenatedTitle(entry) {
  if (!entry.title.includes("-")) return entry;
  return { ...entry, keywords: [...entry.keywords, entry.title.replaceAll("-", "")] };
}

export class Finder {
  #entries;
  /** Of the rules and the games, which people have heard and not always seen. */
  #titleWords;
  #index = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHTS),
    tokenize: wordsOf,
    // The whole word is kept too, so that a half-typed "grappli" finds it.
    processTerm: (word) => [...new Set([word, stemOf(word)])],
    searchOptions: { boost: FIELD_WEIGHTS, processTerm: (word) => word },
  });

  /** @param {SearchEntry[]} entries */
  constructor(entries) {
    this.#entries = entries.map(withUnhyphenatedTitle);
    const spoken = entries.filter(({ kind }) => ["rule", "term", "overview"].includes(kind));
    this.#titleWords = [...new Set(spoken.flatMap(({ title }) => mainWordsOf(title)))];
    this.#index.addAll(this.#entries.map((entry, id) => ({ ...entry, id })));
  }

  /**
   * @param {string} query
   * @param {(entry: SearchEntry) => boolean} isInThisGame
   * @returns {Findings}
   */
  find(query, isInThisGame) {
    const words = [...new Set(mainWordsOf(query))].map((word) => this.#read(word));
    const withSome = this.#entries.flatMap((entry, id) =>
      words.some((word) => word.scores.has(id)) ? [matchOf(entry, id, words, isInThisGame(entry))] : [],
    );
    if (!withSome.length) return { match: "none", entries: this.#overviews(isInThisGame) };
    const someHaveAll = withSome.some((match) => match.hasEveryWord);
    // Beside those, an entry that lacks a word is worth showing only if another word is in its name.
    const matches = ranked(
      withSome.filter((match) => !someHaveAll || match.hasEveryWord || match.names.length),
    );
    const isExact =
      (someHaveAll && words.every((word) => word.isKnown)) ||
      matches[0].names.some((name) => name.isWhole && name.words.every((word) => word.isKnown));
    return { match: isExact ? "exact" : "close", entries: matches.map((match) => match.entry) };
  }

  /** @param {(entry: SearchEntry) => boolean} isInThisGame */
  #overviews(isInThisGame) {
    return this.#entries
      .filter((entry) => entry.kind === "overview")
      .sort((a, b) => Number(isInThisGame(b)) - Number(isInThisGame(a)));
  }

  /**
   * @param {string} text
   * @returns {TypedWord}
   */
  #read(text) {
    const whole = this.#search(stemOf(text));
    // "AC" is a word of its own, and not the start of "action".
    const known =
      whole.length && text.length < SHORTEST_FOR.prefix
        ? whole
        : this.#search(stemOf(text), { queries: [text], prefix: true });
    const results = known.length ? known : this.#searchAsTypo(text);
    return {
      text,
      isKnown: known.length > 0,
      readings: new Set(results.flatMap((result) => result.terms)),
      scores: new Map(results.map((result) => [result.id, result.score])),
    };
  }

  /** @param {string} text */
  #searchAsTypo(text) {
    const heard =
      text.length < SHORTEST_FOR.sound
        ? []
        : this.#titleWords.filter((word) => soundOf(word) === soundOf(text));
    if (text.length < SHORTEST_FOR.oneTypo) return this.#search(...heard);
    // MiniSearch counts two swapped letters as two typos.
    const near = this.#search(...swapsOf(text).map(stemOf), { queries: [text, stemOf(text)], fuzzy: 1 });
    // The first letter is seldom the wrong one: "atack" is "attack", not "stack".
    const likely = near.flatMap((result) => result.terms).filter((term) => term[0] === text[0]);
    if (likely.length || heard.length) return this.#search(...new Set([...likely, ...heard]));
    if (near.length || text.length < SHORTEST_FOR.twoTypos) return near;
    return this.#search({ queries: [text], fuzzy: 2 });
  }

  /**
   * @param {Query[]} alternatives
   * @returns {SearchResult[]}
   */
  #search(...alternatives) {
    return this.#index.search({ queries: alternatives, combineWith: "OR" });
  }
}
