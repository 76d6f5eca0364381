// Puts the entries that were found in order.
// First come those of the player's game that the whole query names, or that most of it points to, unless it
// names another game. Then come other games' that it names.
// The rest follow by how much of the query they account for, so that a stray word hides nothing.
import { mainWordsOf, stemOf, wordsOf } from "./words.js";

/** @import { TypedWord } from "./finder.js" */

/**
 * @typedef {object} Name An entry's title or one of its keywords, as the query has it.
 * @property {TypedWord[]} words The typed words that are in it.
 * @property {boolean} isWhole All of it was typed.
 * @property {number} distance
 */

/**
 * @typedef {object} Match
 * @property {SearchEntry} entry
 * @property {Name[]} names Those that have any of the typed words.
 * @property {boolean} hasEveryWord
 * @property {boolean} isNamed The query is one of its names, and perhaps its place.
 * @property {boolean} isInThisGame
 * @property {boolean} isPointedTo Most of the typed words are in its names.
 * @property {boolean} namesItsGame
 * @property {number} weight How much of the query it accounts for.
 * @property {number} distance From the query to its nearest name; infinite if it only mentions the words.
 * @property {number} score The index's own measure.
 */

// A name's distance from the query is the sum of these.
const BY_NAME = { title: { whole: 0, part: 20 }, keyword: { whole: 10, part: 30 } };
const BY_SPELLING = { same: 0, otherEnding: 3, unfinishedOrTypo: 16 };
const BY_KIND = { rule: 0, overview: 0, term: 1, ruling: 5, page: 15, creature: 15, spell: 5 };

// What a typed word adds to an entry's weight, by where the entry has it.
const WEIGHT = { wholeName: 3, game: 3, partOfName: 2, text: 1 };
// For an entry with a typed word in a name. It outweighs one more mention in another game's entry.
const WEIGHT_OF_THIS_GAME = 1.5;

/**
 * @param {SearchEntry} entry
 * @param {number} id Its position in the index.
 * @param {TypedWord[]} typed
 * @param {boolean} isInThisGame
 * @returns {Match}
 */
export function matchOf(entry, id, typed, isInThisGame) {
  const words = typed.filter((word) => word.scores.has(id));
  const place = wordsOf([entry.place, ...entry.nicknames].join(" "));
  const inPlace = words.filter((word) => place.some((part) => means(word, part)));
  const names = [
    nameOf(entry.title, words, BY_NAME.title),
    ...entry.keywords.map((keyword) => nameOf(keyword, words, BY_NAME.keyword)),
  ].filter((name) => name.words.length);
  const fitting = names.filter((name) =>
    typed.every((word) => name.words.includes(word) || inPlace.includes(word)),
  );
  // A ruling's title is a sentence, which a few of its words don't name.
  const isNamed = fitting.some((name) => name.isWhole || entry.kind !== "ruling");
  const weights = words.map((word) => weightOf(word, names, entry.folder ? inPlace : []));
  return {
    entry,
    names,
    hasEveryWord: words.length === typed.length,
    isNamed,
    isInThisGame,
    isPointedTo:
      entry.kind !== "ruling" && 2 * new Set(names.flatMap((name) => name.words)).size > typed.length,
    namesItsGame: Boolean(entry.folder) && inPlace.some((word) => word.isKnown),
    weight: sum(weights) + (isInThisGame && names.length ? WEIGHT_OF_THIS_GAME : 0),
    distance:
      Math.min(...(fitting.length ? fitting : names).map((name) => name.distance)) + BY_KIND[entry.kind],
    score: sum(words.map((word) => word.scores.get(id) ?? 0)),
  };
}

/** @param {Match[]} matches In the site's order, which settles ties. */
export function ranked(matches) {
  const named = matches.filter((match) => match.isNamed);
  const others = matches.filter((match) => !match.isNamed);
  const looksElsewhere = matches.some((match) => match.namesItsGame && !match.isInThisGame);
  const all = [
    ...named.sort((a, b) => thisGameFirst(a, b) || nearestFirst(a, b)),
    ...others.sort(
      (a, b) =>
        b.weight - a.weight ||
        thisGameFirst(a, b) ||
        nearestFirst(a, b) ||
        gamesBeforePages(a, b) ||
        b.score - a.score,
    ),
  ];
  const ours = all.filter((match) => !looksElsewhere && match.isInThisGame && match.isPointedTo);
  return [...new Set([...ours, ...all])];
}

/** @typedef {(a: Match, b: Match) => number} Order */

/** @type {Order} */
const thisGameFirst = (a, b) => Number(b.isInThisGame) - Number(a.isInThisGame);
/** @type {Order} */
const nearestFirst = (a, b) => (a.distance === b.distance ? 0 : a.distance - b.distance);
/** @type {Order} */
const gamesBeforePages = (a, b) => Number(!a.entry.folder) - Number(!b.entry.folder);

/**
 * @param {string} text
 * @param {TypedWord[]} typed
 * @param {{ whole: number, part: number }} distances
 * @returns {Name}
 */
function nameOf(text, typed, distances) {
  const parts = mainWordsOf(text);
  const words = typed.filter((word) => parts.some((part) => means(word, part)));
  const isWhole = parts.every((part) => words.some((word) => means(word, part)));
  const spelling = Math.max(...words.map((word) => spellingDistance(word, parts)));
  return { words, isWhole, distance: (isWhole ? distances.whole : distances.part) + spelling };
}

/**
 * @param {TypedWord} word
 * @param {Name[]} names
 * @param {TypedWord[]} namingTheGame
 */
function weightOf(word, names, namingTheGame) {
  const having = names.filter((name) => name.words.includes(word));
  if (having.some((name) => name.isWhole)) return WEIGHT.wholeName;
  if (namingTheGame.includes(word)) return WEIGHT.game;
  return having.length ? WEIGHT.partOfName : WEIGHT.text;
}

/**
 * @param {TypedWord} word
 * @param {string} part
 */
function means(word, part) {
  return word.readings.has(part) || word.readings.has(stemOf(part));
}

/**
 * @param {TypedWord} word
 * @param {string[]} parts
 */
function spellingDistance({ text }, parts) {
  if (parts.includes(text)) return BY_SPELLING.same;
  return parts.map(stemOf).includes(stemOf(text)) ? BY_SPELLING.otherEnding : BY_SPELLING.unfinishedOrTypo;
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}
