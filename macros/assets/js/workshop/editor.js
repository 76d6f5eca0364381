// CodeMirror, with completion, help and faults from Python.
import { element } from "../dom.js";

/** @import { Fault } from "./bench.js" */

/**
 * @typedef {typeof import("../../../../tools/codemirror.js")} Library
 * @typedef {{ length: number, isKey: boolean, words: [string, string][] }} Words From completion.py.
 *
 * @typedef {object} Hooks
 * @property {(text: string) => void} onEdit
 * @property {(before: string, channel: string) => Promise<Words | undefined>} wordsAfter
 */

const WORD = /^[\w.]*/;
// The buttons that stay at the foot of the screen must not hide the caret.
const FOOT_PX = 64;
const BLANK = "# Write only what differs from the original.";

export class Editor {
  /** Whether the file that is open has been given its faults. */
  isMarked = false;
  #library;
  #hooks;
  #view;
  #file = "";
  #readOnly;
  #isShowing = false;
  /** @type {Map<string, import("@codemirror/state").EditorState>} So that each file keeps its own Undo. */
  #states = new Map();

  /**
   * @param {HTMLElement} place
   * @param {Library} library
   * @param {Hooks} hooks
   */
  constructor(place, library, hooks) {
    this.#library = library;
    this.#hooks = hooks;
    this.#readOnly = new library.Compartment();
    this.#view = new library.EditorView({ parent: place });
  }

  release() {
    this.#view.destroy();
  }

  /** @param {string} text */
  #newState(text) {
    const cm = this.#library;
    const { tags } = cm;
    const colours = cm.HighlightStyle.define([
      { tag: tags.propertyName, color: "var(--ro-accent)" },
      { tag: tags.comment, color: "var(--ro-faint)", fontStyle: "italic" },
      { tag: tags.string, color: "var(--ro-good)" },
    ]);
    const extensions = [
      cm.yaml(),
      cm.syntaxHighlighting(colours),
      cm.lineNumbers(),
      cm.lintGutter(),
      cm.history(),
      cm.placeholder(BLANK),
      cm.EditorView.lineWrapping,
      cm.EditorView.scrollMargins.of(() => ({ bottom: FOOT_PX })),
      cm.EditorView.contentAttributes.of({ "aria-label": this.#file, tabindex: "0" }),
      cm.autocompletion({ override: [(context) => this.#complete(context)], icons: false }),
      cm.hoverTooltip((_, at) => this.#help(at)),
      cm.keymap.of([{ key: "Tab", run: cm.acceptCompletion }, cm.indentWithTab]),
      cm.keymap.of([...cm.defaultKeymap, ...cm.historyKeymap]),
      this.#readOnly.of([]),
      cm.EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !this.#isShowing) this.#hooks.onEdit(state.doc.toString());
      }),
    ];
    return cm.EditorState.create({ doc: text, extensions });
  }

  /**
   * @param {string} file
   * @param {string} text
   * @param {boolean} isReadOnly
   */
  show(file, text, isReadOnly) {
    const view = this.#view;
    if (file !== this.#file) {
      this.#states.set(this.#file, view.state);
      this.#file = file;
      view.setState(this.#states.get(file) ?? this.#newState(text));
    }
    const changes = difference(view.state.doc.toString(), text);
    if (!changes && view.state.readOnly === isReadOnly) return;
    const effects = this.#readOnly.reconfigure(this.#library.EditorState.readOnly.of(isReadOnly));
    this.#isShowing = true;
    view.dispatch({ changes, effects });
    this.#isShowing = false;
  }

  /** @param {number} line */
  #line(line) {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines)));
  }

  /** @param {Fault[]} faults */
  mark(faults) {
    const marks = faults.map(({ line, column, message, isNotice }) => {
      const { from, to } = this.#line(line);
      const severity = isNotice ? /** @type {const} */ ("warning") : /** @type {const} */ ("error");
      return { from: Math.max(from, Math.min(from + column - 1, to - 1)), to, message, severity };
    });
    this.isMarked = true;
    this.#view.dispatch(this.#library.setDiagnostics(this.#view.state, marks));
  }

  /** @param {number} line */
  goTo(line) {
    this.#view.dispatch({ selection: { anchor: this.#line(line).to }, scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {import("@codemirror/autocomplete").CompletionContext} context */
  async #complete(context) {
    const { state, pos, explicit } = context;
    if (!explicit && !context.matchBefore(/[A-Za-z_][\w.]*$/)) return null;
    const found = await this.#hooks.wordsAfter(state.sliceDoc(0, pos), "complete").catch(() => undefined);
    if (!found) return null;
    const lacksColon = found.isKey && !/^[\w.]*:/.test(state.sliceDoc(pos, state.doc.lineAt(pos).to));
    const options = found.words.map(([label, info], at) => ({
      label,
      info: info || undefined,
      apply: lacksColon ? `${label}: ` : label,
      boost: found.isKey ? -at / found.words.length : 0,
    }));
    return { from: pos - found.length, options, validFor: /^[\w.]*$/ };
  }

  /** @param {number} at */
  async #help(at) {
    const { state } = this.#view;
    const end = at + (WORD.exec(state.sliceDoc(at, state.doc.lineAt(at).to))?.[0].length ?? 0);
    const found = await this.#hooks.wordsAfter(state.sliceDoc(0, end), "help").catch(() => undefined);
    const start = end - (found?.length ?? 0);
    const text = new Map(found?.words).get(state.sliceDoc(start, end));
    return text
      ? { pos: start, end, create: () => ({ dom: element("div", "ro-workshop__help", text) }) }
      : null;
  }
}

/**
 * The least that turns one text into another, so that the caret stays where it is.
 * @param {string} old
 * @param {string} text
 */
function difference(old, text) {
  if (old === text) return undefined;
  let from = 0;
  let kept = 0;
  while (from < old.length && old[from] === text[from]) from++;
  while (kept < Math.min(old.length, text.length) - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}
