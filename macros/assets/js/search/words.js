// Turns text into words that can be compared.
import { stemmer } from "../../vendor/stemmer.js";

const FILLERS = new Set(
  "a an and are at can do does for her his how i if in is it its me much my of on or s should someone the their to what when will with you your".split(
    " ",
  ),
);
/** @type {[RegExp, string][]} */
const BRITISH_TO_AMERICAN = [
  [/(..)our/, "$1or"],
  [/oeuvre?/, "euver"],
  [/ence(s?)$/, "ense$1"],
  [/([bt])re(s?)$/, "$1er$2"],
  [/(...[iy])s(e[ds]?|ing|ation)$/, "$1z$2"],
];

/**
 * In lower case, without accents. "nat20" is two words, but "d20" is one.
 * @param {string} text
 * @returns {string[]}
 */
export function wordsOf(text) {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/\p{L}{2,}|[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * Without words such as "how" and "the", unless there are no others.
 * @param {string} text
 */
export function mainWordsOf(text) {
  const words = wordsOf(text);
  const main = words.filter((word) => !FILLERS.has(word));
  return main.length ? main : words;
}

/** @type {Map<string, string>} */
const stems = new Map();

/**
 * The same for every ending and spelling of a word.
 * @param {string} word
 */
export function stemOf(word) {
  const stem =
    stems.get(word) ??
    stemmer(BRITISH_TO_AMERICAN.reduce((text, [from, to]) => text.replace(from, to), word));
  stems.set(word, stem);
  return stem;
}

/** @type {[RegExp, string][]} */
const SOUNDS = [
  [/ph/g, "f"],
  [/sh|ti(?=on)/g, "S"],
  [/dg|g(?=[eiy])/g, "j"],
  [/c(?=[eiy])|z/g, "s"],
  [/[cq]/g, "k"],
  [/x/g, "ks"],
  [/(.)\1+/g, "$1"],
  [/^[aeiou]/, "A"],
  [/(?!^)[aeiouyhw]/g, ""],
];

/**
 * Its consonants as they are heard: the same for "shove" and "shuv".
 * @param {string} word
 */
export function soundOf(word) {
  return SOUNDS.reduce((text, [from, to]) => text.replace(from, to), word);
}

/**
 * The word with each pair of neighbouring letters swapped.
 * @param {string} word
 */
export function swapsOf(word) {
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2),
  );
}
