// The − and + buttons. They edit the text; Python still reads it.

const NUMBER = /^([+-]?\d{1,9})?$/;
// A plain sum such as 5+1d4.
const SUM = /^[+-]?(\d*d)?\d{1,9}([+-](\d*d)?\d{1,9})*$/i;
const FLAT_TERM = /(^[+-]?|[+-])\d+(?=$|[+-])/;

// The bonus of a pasted attack, as in "Axe +1 +7 (1d8+4)", or else the last number of a pasted roll.
const ATTACK_BONUS =
  /[+-] ?\d{1,3}(?=\/[+-]| to hit|, (?:reach|range)|(?: [a-z]+){0,2}[,;:/ ] ?\(?\d*d\d|\()/i;
const ROLL_BONUS = /[+-] ?\d{1,3}(?=[^\d()]*$)/;

/** @param {number} number */
const signed = (number) => (number < 0 ? `${number}` : `+${number}`);

/**
 * @param {HTMLInputElement} input
 * @param {number} step
 */
function stepPasted(input, step) {
  const text = input.value.replace(/[−–]/g, "-");
  const hasDamage = /d(?!20)\d/i.test(text);
  const bonus = (hasDamage ? [ATTACK_BONUS] : [ATTACK_BONUS, ROLL_BONUS]).find((each) => each.test(text));
  if (bonus) input.value = text.replace(bonus, (term) => signed(Number(term.replace(" ", "")) + step));
  return Boolean(bonus);
}

/**
 * Changes a field's number by a step. Returns false if its text has no number to change.
 * @param {HTMLInputElement} input
 * @param {number} step
 */
export function stepField(input, step) {
  // Words at the end, such as "adv" or "to hit", stay as they are.
  const words = /(\s+[a-z]{2,})*$/i.exec(input.value.trim())?.[0] ?? "";
  const text = input.value
    .trim()
    .slice(0, words ? -words.length : undefined)
    .replace(/[−–]/g, "-")
    .replace(/\s*([+-])\s*/g, "$1");
  const isBonus = "signed" in input.dataset;
  if (NUMBER.test(text)) {
    const from = text ? Number(text) + step : Number(input.dataset.start ?? 0);
    const { full, max } = input.dataset;
    const most = full ? Math.max(Number(full), Number(text)) : Number(max);
    const number = Math.min(Math.max(from, Number(input.dataset.min)), most);
    input.value = isBonus ? signed(number) : `${number}`;
  } else if (isBonus && SUM.test(text)) {
    input.value = FLAT_TERM.test(text)
      ? text.replace(FLAT_TERM, (term) => signed(Number(term) + step))
      : text + signed(step);
  } else {
    return isBonus && stepPasted(input, step);
  }
  input.value += words;
  return true;
}
