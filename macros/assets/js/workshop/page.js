// The workshop's page: finds the draft that its address asks for, or else offers the ways to start one.
import { button, element, find, findAll } from "../dom.js";
import { inPlay } from "../house-rules/in-play.js";
import { addressed } from "./address.js";
import { Bench } from "./bench.js";
import { theBuilder } from "./builder.js";
import { Draft, labels, newId } from "./drafts.js";
import { isLinked, readLink } from "./links.js";
import { openingRequest } from "./opening.js";

/** @import { Label } from "./drafts.js" */
/** @import { Lent } from "./main.js" */

/** @typedef {{ draft: Draft, isOffered?: boolean }} Found One that is offered came from someone else. */

/**
 * @param {HTMLElement} root
 * @param {Lent} lent
 * @param {AbortSignal} left
 */
export function openWorkshop(root, lent, left) {
  const [builder, told, starts] = [theBuilder(lent), find(root, "[data-told]"), find(root, "[data-starts]")];
  /** @param {() => Promise<Found | undefined>} findDraft */
  const open = async (findDraft) => {
    root.dataset.state = "computing";
    told.textContent = "Opening the workshop…";
    starts.hidden = true;
    try {
      const found = await findDraft();
      if (left.aborted) return;
      told.textContent = "";
      if (found) return new Bench(root, found.draft, Boolean(found.isOffered), lent, left);
      root.dataset.state = "ready";
    } catch (error) {
      root.dataset.state = "error";
      told.replaceChildren(element("span", "ro-fault", /** @type {Error} */ (error).message));
    }
    starts.hidden = false;
    listDrafts(root);
  };
  builder.start();
  open(() => wanted(lent));
  // A link that is opened over the workshop loads nothing.
  addEventListener("hashchange", () => isLinked() && location.reload(), { signal: left });
  for (const input of /** @type {HTMLInputElement[]} */ (findAll(root, "[data-picked]"))) {
    const { picked } = input.dataset;
    find(root, `[data-picks="${picked}"]`).addEventListener("click", () => input.click());
    input.addEventListener("change", () => {
      const files = [...(input.files ?? [])];
      if (!files.length) return;
      open(async () => {
        const request = await openingRequest(files, picked === "zip").finally(() => {
          input.value = "";
        });
        return { draft: new Draft(await builder.answer(request)), isOffered: true };
      });
    });
  }
}

/**
 * @param {Lent} lent
 * @returns {Promise<Found | undefined>}
 */
async function wanted(lent) {
  if (isLinked()) return { draft: new Draft(await readLink()), isOffered: true };
  const [id, game, pick] = ["draft", "game", "new"].map(addressed);
  const [all, played] = [labels(), game && pick === null ? inPlay(game) : undefined];
  const label =
    all.find((each) => each.id === (id ?? played?.draft)) ??
    all.find((each) => !played && !id && pick === null && game && each.game === game);
  if (label) return { draft: Draft.saved(label) };
  if (played) return { draft: new Draft(played) };
  if (id) throw new Error("That draft isn't in this browser. To send rules, use “Copy a link”.");
  if (game === null && pick === null) return undefined;
  const request = { do: "start", game: game ?? "", pick: pick ?? "", rule: addressed("rule") ?? "" };
  const { files } = await theBuilder(lent).answer(request);
  // A game's name is also that of its table, which two games must not share.
  return { draft: new Draft({ name: `game-${newId().slice(0, 5)}`, files }) };
}

/** @param {HTMLElement} root */
function listDrafts(root) {
  const all = labels();
  find(root, "[data-drafts]").hidden = !all.length;
  find(root, "[data-drafts] ul").replaceChildren(...all.map(draftRow));
}

/** @param {Label} label */
function draftRow(label) {
  const { id, title, game, time } = label;
  const link = Object.assign(element("a", "", title), {
    href: `workshop.html?draft=${encodeURIComponent(id)}`,
  });
  const when = new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  const about = `${inPlay(game)?.draft === id ? "In play. " : ""}${time ? `Changed ${when}.` : ""}`;
  const said = element("span", "", about);
  /** @type {Draft | undefined} */
  let deleted;
  const remove = button("Delete", () => {
    try {
      if (deleted) deleted.save();
      deleted = deleted ? undefined : Draft.saved(label);
      deleted?.remove();
      said.textContent = deleted ? "Deleted." : about;
    } catch (error) {
      said.textContent = /** @type {Error} */ (error).message;
    }
    remove.textContent = deleted ? "Undo" : "Delete";
    link.inert = Boolean(deleted);
  });
  return element("li", "ro-workshop__draft", link, said, remove);
}
