// A creature's own screen. Each field edits it directly, so there is nothing to save.
import { Controls } from "../../calculator/controls.js";
import { Fields } from "../../calculator/fields.js";
import { Slots } from "../../calculator/slots.js";
import { button, element, findAll, redraw } from "../../dom.js";
import { Entering, isAmount } from "../entering.js";
import { entered, nameOf, numberInWords } from "../rules.js";
import { asPresent, markAssumed, NOTHING } from "../seats.js";
import { blankCreature, MAX_NAME } from "../storage/format.js";
import { otherSide } from "../table.js";
import { undoButtons } from "../undo.js";
import { pickWay } from "../ways.js";
import { EntryForms } from "./entry-forms.js";
import { EntryLists } from "./entry-lists.js";
import { HeroPanel } from "./hero-panel.js";
import { closeScreen, labelledField, showScreen, textInput } from "./screen.js";

/** @import { Creature } from "../storage/format.js" */
/** @import { Dialogs } from "./dialogs.js" */
/** @import { Said } from "./entry-card.js" */

/**
 * @param {Dialogs} dialogs
 * @param {Creature} opened
 */
export function showEditor(dialogs, opened) {
  const { table } = dialogs;
  const { rules } = table;
  const current = () =>
    table.find(opened.id) ?? { ...blankCreature(opened.id, opened.side), name: opened.name };
  const name = Object.assign(textInput(""), { maxLength: MAX_NAME });
  const status = element("p", "ro-fault");
  const leftOut = element("p", "ro-small-print");
  const lasting = element("div", "ro-chips");
  const undo = undoButtons(table);
  const numbers = element("div", "", dialogs.template.content.cloneNode(true));
  const move = button("", () => {
    const side = otherSide(current().side);
    table.change(`${nameOf(current())} changes sides`, [{ ...table.stepFor(current()), put: { side } }]);
  });
  const bench = button("", () => {
    const away = !current().away;
    const label = `${nameOf(current())} ${away ? "leaves" : "joins"} the fight`;
    table.change(label, [{ ...table.stepFor(current()), put: { away } }]);
  });
  const copy = button("Copy", () => {
    table.add({ ...current(), name: nameOf(current()) }, current().side);
    closeScreen();
  });
  const remove = button("Remove", () => {
    table.change(`Removed ${nameOf(current())}`, [{ id: opened.id, remove: true }]);
    closeScreen();
  });
  const hero = opened.build && new HeroPanel(dialogs.heroes, current);
  const [ways, slotsLeft] = ["ways", "slots"].map((slot) => {
    const made = element("div", "");
    made.dataset.slot = slot;
    return made;
  });
  const naming = labelledField("Name", name, "name");
  const raw = element("details", "ro-fold ro-raw", element("summary", "", "All its numbers"));
  if (hero) raw.append(numbers);
  // A hero picks its weapon among its choices, where the bonuses follow.
  for (const list of hero ? findAll(numbers, ".ro-preset") : []) list.remove();
  const body = [
    ...(hero
      ? [hero.element, ways, slotsLeft, lasting, naming, leftOut, status, raw]
      : [naming, leftOut, lasting, status, ways, slotsLeft, numbers]),
    element("div", "ro-chips", copy, move, bench, remove),
  ];
  const form = showScreen(nameOf(opened), body, {
    foot: [undo.element],
    onLeave() {
      table.listeners.delete(draw);
      lists.finish();
      dialogs.cancel();
    },
  });
  const fields = new Fields(form);
  const slots = new Slots(form);
  const entering = new Entering(table, form);
  const forms = new EntryForms(dialogs.template);
  const lists = new EntryLists({ table, forms, entering, current });
  // What a creature can do comes before its numbers. For one with nothing listed, the fold waits below them.
  if (forms.lists.length)
    (hero ? raw : numbers)[lists.element.hasAttribute("open") ? "before" : "after"](lists.element);
  if (hero) lists.element.removeAttribute("open");
  /** @type {HTMLElement | undefined} */
  let typingIn;
  const controls = new Controls(form, (control) => {
    if (lists.edited(control)) return;
    const [key, text] = [control.name, fields.get(control.name)];
    const isSlip = key === rules.health && Boolean(text.trim()) && !isAmount(text);
    status.textContent = isSlip
      ? "Enter its full hit points here. Type a wound, such as -7, under Table."
      : "";
    typingIn = control;
    entering.enter(current(), control, (before) => {
      if (isSlip) return ["", []];
      // Here a number that a fight wears down is the full one. Emptied, a number is assumed again.
      const whole = { ...table.stepFor(before), numbers: { [key]: text.trim() ? text : null } };
      return [
        table.describe(before, key, text),
        [rules.numbers[key].lasts === "fight" ? table.setting(before, key, text) : whole],
      ];
    });
    typingIn = undefined;
  });
  name.addEventListener("input", () => {
    typingIn = name;
    const put = { name: name.value.trim() };
    entering.enter(current(), name, (before) => [
      `Renamed ${nameOf(before)}`,
      [{ ...table.stepFor(before), put }],
    ]);
    typingIn = undefined;
  });
  form.addEventListener("change", (event) => table.pick(current(), event.target));
  ways.addEventListener("change", ({ target }) => pickWay(table, target));
  slotsLeft.addEventListener("click", ({ target }) => {
    const { key, becomes = "" } = /** @type {HTMLElement} */ (target).dataset;
    if (key) table.change(table.describe(current(), key, becomes), [table.setting(current(), key, becomes)]);
  });
  form.addEventListener("focusout", () => draw());

  function draw() {
    const creature = current();
    if (opened.name && !table.find(opened.id)) return closeScreen();
    if (typingIn !== name && name.value.trim() !== creature.name) name.value = creature.name;
    name.placeholder = nameOf(creature);
    form.querySelector("h2")?.replaceChildren(nameOf(creature));
    move.textContent = creature.side === "you" ? "Make it a foe" : "Move to the party";
    bench.textContent = creature.away ? "Join the fight" : "Leave the fight";
    leftOut.textContent = creature.not_counted?.length
      ? `Not counted: ${creature.not_counted.join("; ")}.`
      : "";
    // What an ability has left on it may have no field to be cleared in.
    const clearers = Object.entries(creature.state)
      .filter(([key]) => rules.numbers[key]?.hidden === "lasting")
      .map(([key, text]) => {
        const [told, usual] = [numberInWords(rules, key, text), rules.numbers[key][creature.side]];
        const clear = () =>
          table.change(`${nameOf(creature)}: cleared ${told}`, [table.setting(creature, key, usual)]);
        return button(`Clear: ${told}`, clear);
      });
    // A tap starts by moving the focus, which draws this again, and its button must outlive that.
    if (lasting.textContent !== clearers.map((each) => each.textContent).join(""))
      redraw(lasting, ...clearers);
    /** @type {[string, string][]} */
    const given = [];
    for (const field of findAll(numbers, ".ro-field")) {
      const control = /** @type {HTMLInputElement} */ (field.querySelector("[name]"));
      const { lasts, [creature.side]: usual } = rules.numbers[control.name];
      const text =
        lasts === "fight" ? entered(rules, creature, control.name) : creature.numbers[control.name];
      if (control !== typingIn && fields.get(control.name) !== (text ?? usual))
        fields.set(control.name, text ?? usual);
      markAssumed(field, text === undefined && lasts !== "fight" && !NOTHING.includes(usual));
      if (text !== undefined) given.push([control.name, text]);
    }
    hero?.draw();
    lists.draw();
    undo.draw();
    /** @param {Said & { entries: Record<string, Record<string, Said>>, spells: string[] }} reply */
    const show = (reply) => {
      slots.markStale();
      slots.fill(reply.slots);
      slots.emptyStale();
      lists.offer(reply.spells);
      controls.markInvalid([...reply.invalid, ...lists.show(reply.entries)]);
    };
    dialogs.ask("creature", { given, lists: lists.typed, shown: asPresent(rules, creature) }, show, status);
  }

  table.listeners.add(draw);
  draw();
}
