// One open draft. Each change is saved, compiled and shown.
import { button, element, find, findAll } from "../dom.js";
import { addressed, readdress } from "./address.js";
import { theBuilder } from "./builder.js";
import { Fields } from "./fields.js";
import { FilePane } from "./file-pane.js";
import { Preview } from "./preview.js";
import { Report } from "./report.js";
import { Sharing } from "./sharing.js";

/** @import { Draft } from "./drafts.js" */
/** @import { Lent } from "./main.js" */

/**
 * @typedef {{ file: string, line: number, column: number, message: string, isNotice?: boolean }} Fault
 *
 * @typedef {object} Shown From macros/workshop/showing.py, for a draft with no fault.
 * @property {string} game
 * @property {string} changes The site's game that it is house rules for, if any.
 * @property {string} title
 * @property {string} main The name of its ruleset.yaml.
 * @property {string[]} added
 * @property {Record<string, string>} rules
 * @property {string} rule
 * @property {string} table
 * @property {string} [file] That rule's.
 * @property {string} [fields]
 * @property {string} [page]
 */

// Compiling can't be broken off, so it waits for a gap in the typing.
const TYPING_MS = 150;
const SLOW_MS = 4000;

export class Bench {
  root;
  draft;
  isOffered;
  lent;
  builder;
  left;
  /** @type {Shown | undefined} The last version with no fault. */
  shown;
  /** @type {Promise<boolean>} Whether the draft as it now stands has no fault. */
  #isSound = Promise.resolve(false);
  #rule = addressed("rule") ?? "";
  #timer = 0;
  #slowTimer = 0;
  #status;
  #rules;
  #fields;
  #pane;
  #preview;
  #report;

  /**
   * @param {HTMLElement} root
   * @param {Draft} draft
   * @param {boolean} isOffered It is someone else's, and only shown until it is accepted.
   * @param {Lent} lent
   * @param {AbortSignal} left
   */
  constructor(root, draft, isOffered, lent, left) {
    this.root = root;
    this.draft = draft;
    this.isOffered = isOffered;
    this.lent = lent;
    this.left = left;
    this.builder = theBuilder(lent);
    this.#status = find(root, "[data-status]");
    this.#rules = /** @type {HTMLSelectElement} */ (find(root, "#ro-workshop-rule"));
    this.#fields = new Fields(this);
    this.#pane = new FilePane(this);
    this.#preview = new Preview(this, () => this.#report.ask());
    this.#report = new Report(this);
    new Sharing(this);
    this.#rules.addEventListener("change", () => this.showRule(this.#rules.value));
    // Cookies, and a page that comes back from the browser's cache, get no storage event.
    for (const type of ["storage", "focus", "pageshow"])
      addEventListener(type, () => this.#catchUp(), { signal: left });
    const isUnsaved = () => draft.hasTrouble || this.#fields.isWriting;
    addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault(), { signal: left });
    left.addEventListener("abort", () => {
      this.#pause();
      this.builder.cancel("show");
    });
    find(root, "[data-bench]").hidden = false;
    this.#drawOwnership();
    this.#compile();
  }

  /** @param {Record<string, string>} files Those that change. */
  edit(files) {
    this.draft.change(files);
    // A field's last entry may be written after another page has taken this one's place.
    if (this.left.aborted) return;
    this.#drawOwnership();
    this.#changed();
  }

  /** Or else the draft's first changed rule would be shown, which an edit can make another. */
  stayOnRule() {
    this.#rule ||= this.shown?.rule ?? "";
  }

  /** With another tab, which may have changed the draft or the table. */
  #catchUp() {
    if (this.draft.reload()) this.#changed();
    else if (this.root.dataset.state === "ready") this.#report.ask();
  }

  /** Makes it the reader's own, and saves it. */
  accept() {
    this.isOffered = false;
    this.draft.save();
    this.#drawOwnership();
    this.#pane.draw();
  }

  /**
   * @param {string} rule
   * @param {Iterable<string[]>} [inputs] For its calculator.
   */
  showRule(rule, inputs = []) {
    if (this.left.aborted) return;
    this.#rule = rule;
    this.#preview.startFrom(inputs);
    readdress(({ searchParams }) => searchParams.set("rule", rule));
    this.#compile();
  }

  /** Resolves once all that was typed has been compiled, to whether it has no fault. */
  async settled() {
    let written;
    let compiled;
    do {
      written = this.written;
      await written;
      if (this.#timer) this.#compile();
      compiled = this.#isSound;
      await compiled;
    } while (written !== this.written || compiled !== this.#isSound || this.#timer);
    return this.#isSound;
  }

  /** @param {string} why A field's entry could not be written. */
  refuse(why) {
    this.#isSound.then((isSound) => {
      if (!this.#timer) this.root.dataset.state = isSound ? "ready" : "error";
    });
    this.#status.replaceChildren(element("strong", "ro-fault", why));
  }

  #drawOwnership() {
    const { root, draft, isOffered } = this;
    find(root, "[data-offered]").hidden = !isOffered;
    for (const each of findAll(root, "[data-own]")) each.hidden = isOffered;
    find(root, "[data-unsaved]").hidden = !draft.hasTrouble;
    const saved = draft.id ? "Saved in this browser." : "Your first change saves it.";
    find(root, "[data-saved]").textContent = draft.hasTrouble ? "" : saved;
    if (!draft.id || draft.hasTrouble) return;
    readdress((url) => {
      url.searchParams.set("draft", draft.id);
      url.searchParams.delete("new");
      url.hash = "";
    });
  }

  #pause() {
    clearTimeout(this.#timer);
    clearTimeout(this.#slowTimer);
    this.#timer = 0;
    this.#report.cancel();
  }

  #changed() {
    this.#pause();
    this.builder.cancel("show");
    // A link or a zip that was made before no longer holds these rules.
    find(this.root, "[data-done]").replaceChildren();
    this.#pane.draw();
    this.root.dataset.state = "computing";
    this.#timer = setTimeout(() => this.#compile(), TYPING_MS);
  }

  #compile() {
    this.#pause();
    this.root.dataset.state = "computing";
    if (!this.shown) this.#status.textContent = "Reading the rules…";
    this.#slowTimer = setTimeout(() => {
      const stop = button("Stop", () => this.builder.stop());
      this.#status.replaceChildren("Reading the rules. A large game takes a while at first. ", stop);
    }, SLOW_MS);
    const { texts } = this.draft;
    this.#isSound = new Promise((resolve) => {
      const onReply = (/** @type {any} */ reply) => {
        if (reply.sound) {
          this.builder.draft = texts;
          this.#show(reply);
        }
        if (reply.faults) this.showFaults(reply.faults);
        if (reply.sound === undefined) return;
        this.#settle(reply.sound ? "" : "There is a fault to mend.");
        if (!reply.sound && !this.shown) this.#pane.unfold(reply.faults[0]);
        resolve(reply.sound);
      };
      this.builder
        .ask("show", { do: "show", draft: texts, rule: this.#rule }, onReply)
        .catch((error) =>
          this.#settle(
            error.message,
            button("Try again", () => this.#compile()),
          ),
        )
        .finally(() => resolve(false));
    });
  }

  /**
   * @param {string} trouble
   * @param {Node[]} offers
   */
  #settle(trouble, ...offers) {
    clearTimeout(this.#slowTimer);
    this.root.dataset.state = trouble ? "error" : "ready";
    const stale = this.shown ? " The page and the odds are those of your last version without one." : "";
    const told = element("strong", "ro-fault", trouble);
    this.#status.replaceChildren(...(trouble ? [told, offers.length ? " " : stale, ...offers] : []));
  }

  /** @param {Shown} shown */
  #show(shown) {
    const { draft } = this;
    const isRenamed = draft.title !== shown.title || draft.game !== shown.game;
    Object.assign(draft, { title: shown.title, game: shown.game });
    if (isRenamed && draft.id) draft.save();
    const isAnotherRule = shown.rule !== this.shown?.rule;
    this.shown = shown;
    find(this.root, "[data-title]").textContent = shown.title;
    if (this.isOffered) this.#listContents();
    const options = Object.entries(shown.rules);
    this.#rules.replaceChildren(
      ...options.map(([id, title]) => new Option(title, id, false, id === shown.rule)),
    );
    this.#fields.draw(shown);
    this.#pane.draw(isAnotherRule && !this.#pane.isTypedIn ? shown.file : undefined);
    this.#preview.draw(shown);
    this.#report.ask();
  }

  async #listContents() {
    const request = { do: "contents", draft: this.draft.texts };
    const found = await this.builder.answer(request, "contents").catch(() => {});
    const rows = (found?.lines ?? []).map((/** @type {string} */ line) => element("li", "", line));
    if (found) find(this.root, "[data-contents]").replaceChildren(...rows);
  }

  /** @param {Fault[]} faults */
  showFaults(faults) {
    this.#pane.mark(faults);
    const rows = faults.map((fault) => {
      const place = fault.file
        ? [button(`${fault.file}, line ${fault.line}`, () => this.#pane.unfold(fault)), " "]
        : [];
      return element("li", fault.isNotice ? "" : "ro-fault", ...place, fault.message);
    });
    find(this.root, "[data-faults]").replaceChildren(...rows);
  }

  /** Settles when all that was entered in the fields is in the files. */
  get written() {
    return this.#fields.written;
  }

  /** The inputs of the rule's calculator, as typed. */
  get inputs() {
    return this.#preview.inputs;
  }
}
