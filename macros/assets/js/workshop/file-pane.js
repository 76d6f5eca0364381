// A draft's files: which one is open, its original, and adding another.
import { find } from "../dom.js";
import { Editor } from "./editor.js";

/** @import { Bench, Fault } from "./bench.js" */

export class FilePane {
  #bench;
  #fold;
  #files;
  #original;
  #file = "";
  /** @type {Fault[]} */
  #faults = [];
  /** @type {Editor | undefined} */
  #editor;
  /** @type {Promise<void> | undefined} */
  #loading;

  /** @param {Bench} bench */
  constructor(bench) {
    const { root } = bench;
    this.#bench = bench;
    this.#fold = /** @type {HTMLDetailsElement} */ (find(root, "[data-file-fold]"));
    this.#files = /** @type {HTMLSelectElement} */ (find(root, "#ro-workshop-file"));
    this.#original = /** @type {HTMLDetailsElement} */ (find(root, "[data-original]"));
    this.#fold.addEventListener("toggle", async () => {
      await this.#load();
      if (this.#fold.open) find(root, "[data-editor]").scrollIntoView({ block: "nearest" });
    });
    this.#original.addEventListener("toggle", () => this.#showOriginal());
    this.#files.addEventListener("change", () => this.#pick(this.#files.value));
    find(root, "[data-adds-file]").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#add(/** @type {HTMLInputElement} */ (find(root, "#ro-workshop-new")));
    });
    bench.left.addEventListener("abort", () => this.#editor?.release());
  }

  get isTypedIn() {
    return find(this.#fold, "[data-editor]").contains(document.activeElement);
  }

  #load() {
    const { root, lent, builder, left } = this.#bench;
    const place = find(root, "[data-editor]");
    this.#loading ??= lent.loadScript(WORKSHOP.editor).then(
      ([library]) => {
        if (left.aborted) return;
        place.replaceChildren();
        this.#editor = new Editor(place, library, {
          onEdit: (text) => this.#bench.edit({ [this.#file]: text }),
          wordsAfter: (before, channel) =>
            builder.answer({ do: "complete", file: this.#file, before }, channel),
        });
        this.draw();
      },
      () => {
        this.#loading = undefined;
        place.textContent = "The editor could not be loaded. Check your connection, and open this again.";
      },
    );
    return this.#loading;
  }

  /** @param {string} file */
  #pick(file) {
    const rule = file.replace(/\.ya?ml$/i, "");
    this.draw(file);
    if (rule in (this.#bench.shown?.rules ?? {})) this.#bench.showRule(rule);
  }

  /** @param {HTMLInputElement} input */
  async #add(input) {
    const { builder, draft } = this.#bench;
    try {
      const { file, rule, text } = await builder.answer({
        do: "add-rule",
        typed: input.value,
        draft: draft.texts,
      });
      input.value = "";
      this.#bench.edit({ [file]: draft.files[file] || text });
      this.draw(file);
      this.#bench.showRule(rule);
    } catch (error) {
      this.#bench.refuse(/** @type {Error} */ (error).message);
    }
  }

  /** @param {string} [file] To open in place of the one that is. */
  draw(file) {
    const { draft, shown, isOffered } = this.#bench;
    const names = new Set([...Object.keys(draft.files), shown?.file, file].flatMap((each) => each || []));
    const before = this.#file;
    this.#file = file ?? (before || [...names][0] || "ruleset.yaml");
    const listed = [...names.add(this.#file)].sort();
    if (listed.join() !== [...this.#files.options].map(({ value }) => value).join())
      this.#files.replaceChildren(...listed.map((name) => new Option(name, name)));
    this.#files.value = this.#file;
    this.#original.hidden = !shown?.changes;
    this.#editor?.show(this.#file, draft.files[this.#file] ?? "", isOffered);
    if (this.#file !== before) this.#showOriginal();
    if (this.#file !== before || !this.#editor?.isMarked) this.mark(this.#faults);
  }

  async #showOriginal() {
    if (!this.#original.open) return;
    const [place, { builder }] = [find(this.#original, "pre"), this.#bench];
    place.textContent = "";
    const found = await builder.answer({ do: "original", file: this.#file }, "original").catch(() => {});
    if (found) place.textContent = found.text || "The base game has no such file.";
  }

  /** @param {Fault[]} faults Of all the files. */
  mark(faults) {
    this.#faults = faults;
    this.#editor?.mark(faults.filter(({ file }) => file === this.#file));
  }

  /** @param {Fault} fault */
  async unfold({ file, line }) {
    this.#fold.open = true;
    this.draw(file || undefined);
    await this.#load();
    this.#editor?.goTo(line);
  }
}
