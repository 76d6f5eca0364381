// Names for new creatures.

/** @import { Rules } from "./rules.js" */
/** @import { Build, Creature } from "./storage/format.js" */

/**
 * A name that is taken, or that several share, gets a number.
 * @param {string} name
 * @param {number} count
 * @param {Pick<Creature, "name">[]} others
 * @param {Build} [build] If the name ends in its level, the number is marked, as in "Fighter 5 #2".
 */
export function freeNames(name, count, others, build) {
  const taken = new Set(others.map((each) => each.name));
  const mark = build && name.replace(/ #\d+$/, "") === `${build.name} ${build.level}` ? " #" : " ";
  const stem = name.replace(new RegExp(`${mark}\\d+$`), "");
  if (count === 1 && !taken.has(name) && !taken.has(`${name}${mark}1`)) return [name];
  const names = [];
  for (let number = taken.has(stem) ? 2 : 1; names.length < count; number++) {
    if (!taken.has(stem + mark + number)) names.push(stem + mark + number);
  }
  return names;
}

/**
 * "3 bandits" is three of Bandit. So are "3x bandit" and "bandit x3".
 * @param {string} text
 * @returns {{ name: string, count?: number }}
 */
export function countedName(text) {
  const found = /^(?<before>[1-9]\d?) ?[x×]? (?<name>\D.*)$|^(?<first>.+?) [x×] ?(?<after>[1-9]\d?)$/i.exec(
    text.trim(),
  );
  const { before, name, first, after } = found?.groups ?? {};
  if (!found) return { name: text.trim() };
  const count = Number(before ?? after);
  const singular = (name ?? first)
    .replace(/(?<=[lr])ves$/i, "f")
    .replace(/(?<=ch|sh|ss|x)es$|(?<![su])s$/i, "");
  const kept = count > 1 ? singular : (name ?? first);
  return { name: kept[0].toUpperCase() + kept.slice(1), count };
}

/**
 * "cleric 7" names a ready-made creature. Without its level, it is only a name.
 * @param {Rules} rules
 * @param {string} text
 * @returns {Build | undefined}
 */
export function buildNamed({ heroes }, text) {
  const [, typed = "", level = "0"] = /^(.*?)s?(?: +(\d{1,6}))?$/.exec(text.trim().toLowerCase()) ?? [];
  const found = Object.entries({ ...heroes?.you, ...heroes?.foe }).find(
    ([name, levels]) => name.toLowerCase().replace(/s$/, "") === typed && !levels === (level === "0"),
  );
  return found && { name: found[0], level: Number(level), changed: {} };
}
