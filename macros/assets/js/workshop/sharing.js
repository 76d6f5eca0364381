// The ways out of the workshop: into play, as a link, and as a zip.
import { download, element, find, findAll } from "../dom.js";
import { putInPlay } from "../house-rules/in-play.js";
import { toBase64 } from "../packed-text.js";
import { fromBase64 } from "../runtime/download.js";
import { IS_LOCAL, ROOT, settings } from "../settings.js";
import { newId } from "./drafts.js";
import { linkTo } from "./links.js";

/** @import { Bench, Shown } from "./bench.js" */

/**
 * One of the site's files that its offline copy lacks, in base64. Undefined if it can't be had.
 * @param {string} path
 */
async function fetched(path) {
  try {
    const response = await fetch(ROOT + path, { cache: "no-cache" });
    const bytes = new Uint8Array(await response.arrayBuffer());
    // Both are zips, and some hosts answer every unknown address with a page.
    return response.ok && bytes[0] === "P".charCodeAt(0) ? toBase64(bytes) : undefined;
  } catch {
    return undefined;
  }
}

export class Sharing {
  #bench;
  #done;
  #isBusy = false;

  /** @param {Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    this.#done = find(bench.root, "[data-done]");
    /** @type {Record<string, () => Promise<void> | void>} */
    const deeds = {
      keep: () => bench.accept(),
      play: () => this.#play(),
      link: () => this.#link(),
      site: () => this.#exportSite(),
      disk: () => this.#exportCopy(),
    };
    for (const each of findAll(bench.root, "[data-does]"))
      each.addEventListener("click", () => this.#do(deeds[each.dataset.does ?? ""]));
    find(bench.root, '[data-does="disk"]').hidden = IS_LOCAL || !settings().zip;
  }

  /** @param {() => Promise<void> | void} deed */
  async #do(deed) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#done.replaceChildren();
    try {
      await deed();
    } catch (error) {
      this.#tell(element("strong", "ro-fault", /** @type {Error} */ (error).message));
    }
    this.#isBusy = false;
  }

  /** @param {(string | Node)[]} told */
  #tell(...told) {
    this.#done.replaceChildren(...told);
    this.#done.scrollIntoView({ block: "nearest" });
  }

  /** @returns {Promise<Shown>} */
  async #sound() {
    const isSound = await this.#bench.settled();
    if (!isSound || !this.#bench.shown) throw new Error("The rules have a fault to mend first.");
    return this.#bench.shown;
  }

  async #play() {
    const { game, title, added, rule } = await this.#sound();
    const { draft, lent, root, left } = this.#bench;
    if (left.aborted) return;
    this.#bench.accept();
    try {
      putInPlay(game, { game, title, added, ...draft.texts, draft: draft.id, stamp: newId() });
    } catch {
      throw new Error("They can't be put in play, as this browser's storage is full or blocked.");
    }
    const page = new URL(
      `${encodeURIComponent(game)}/${encodeURIComponent(rule || "index")}.html`,
      location.href,
    );
    // Through a link, so that Python lives on where it can.
    const link = Object.assign(document.createElement("a"), { href: lent.routed(page), hidden: true });
    root.appendChild(link).click();
  }

  /** A draft with a fault has a link too, as that may be the only way to keep it. */
  async #link() {
    await this.#bench.written;
    const link = await linkTo(this.#bench.draft.texts);
    const field = Object.assign(document.createElement("input"), {
      type: "text",
      readOnly: true,
      value: link,
    });
    field.ariaLabel = "The link";
    field.addEventListener("focus", () => field.select());
    const isCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    const reach = IS_LOCAL
      ? "It opens only in this folder's copy of the site."
      : "It gives your players the rules as they are now.";
    this.#tell(`${isCopied ? "Link copied." : "Copy this link."} ${reach}`, field);
  }

  async #exportSite() {
    await this.#sound();
    this.#tell("Checking every rule…");
    const data = await fetched(WORKSHOP.wheel.path);
    await this.#export({ wheel: data && { name: WORKSHOP.wheel.name, data } });
    if (data) return;
    this.#done.append(
      " With no connection, the package that builds it was left out. Export again online, or see its requirements.txt.",
    );
  }

  async #exportCopy() {
    await this.#sound();
    this.#tell("Making every page…");
    const zip = await fetched(settings().zip ?? "");
    if (!zip) throw new Error("This needs a connection, to download the site once.");
    const script = document.querySelector('meta[name="rules"]')?.getAttribute("content");
    await this.#export({ offline_zip: zip, script });
  }

  /** @param {object} request */
  async #export(request) {
    const { name, data, faults } = await this.#bench.builder.answer({ do: "export", ...request });
    if (faults) {
      this.#bench.showFaults(faults);
      throw new Error("The site would not build. Mend the faults that are listed above.");
    }
    download(name, fromBase64(data), "application/zip");
    this.#tell(`Saved as ${name}.`);
  }
}
