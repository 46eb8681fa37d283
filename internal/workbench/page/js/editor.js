// A text area for a file. What is typed is a draft until it is saved, and is
// saved only over the version that it began from.

import { button, h } from "/static/js/dom.js";
import { say } from "/static/js/language.js";
import { draft, setDraft } from "./drafts.js";
import { callout, reveal, textField, update } from "./parts.js";
import { ask, explain } from "./server.js";

/** @import { Attributes } from "/static/js/dom.js" */
/** @import { Outcome } from "/static/js/api.js" */
/** @import { Bench } from "./problem.js" */
/** @import { TextFile } from "./server.js" */
/** @typedef {{text: string, version: string}} Draft */

export class Editor {
  /** @type {TextFile} */
  file = { name: "", text: "", version: "" };
  /** The text of a file that is blank, or not there. */
  #otherwise = "";
  #fault = "";
  #status = h("div", { class: "status" });
  #bench;
  /** Takes the place of saving, while the text has no file yet. @type {((text: string) => Promise<Outcome<{}>>) | undefined} */
  create;
  onChange = () => {};

  /**
   * @param {Bench} bench
   * @param {Attributes} attributes
   */
  constructor(bench, attributes) {
    this.#bench = bench;
    this.field = textField({ ...attributes, oninput: () => this.#typed() });
    this.element = h("div", { class: "editor" }, this.field, this.#status);
    bench.editors.push(this);
  }

  get #key() {
    return `file ${this.file.name}`;
  }

  get #draft() {
    return draft(this.#key, /** @type {Draft | undefined} */ (undefined));
  }

  get #saved() {
    return (this.file.text.trim() === "" && this.#otherwise) || this.file.text;
  }

  get isEdited() {
    return !this.element.hidden && this.field.value !== this.#saved;
  }

  /**
   * @param {TextFile} file
   * @param {string} [otherwise]
   */
  show(file, otherwise = "") {
    [this.file, this.#otherwise] = [file, otherwise];
    if (this.#draft?.text === this.#saved) setDraft(this.#key, undefined);
    const text = this.#draft?.text ?? this.#saved;
    if (this.field.value !== text) this.field.value = text;
    this.field.readOnly = Boolean(file.trouble);
    this.#draw();
  }

  #typed() {
    const version = this.#draft?.version ?? this.file.version;
    setDraft(this.#key, this.isEdited ? { text: this.field.value, version } : undefined);
    this.#fault = "";
    this.#draw();
    this.#bench.draw();
  }

  #discard() {
    setDraft(this.#key, undefined);
    this.#fault = "";
    this.show(this.file, this.#otherwise);
    this.#bench.draw();
    this.field.focus();
  }

  #overwrite() {
    setDraft(this.#key, { text: this.field.value, version: this.file.version });
    this.field.focus();
    this.#bench.act(() => this.save());
  }

  /** Reports whether the file now holds the text. */
  async save() {
    const [key, name, text] = [this.#key, this.file.name, this.field.value];
    /** @type {Outcome<{file?: TextFile, changed?: boolean}>} */
    const { answer, fault } = await (this.create?.(text) ?? ask("save", { name, text, version: this.#draft?.version ?? this.file.version }));
    const isSaved = !fault && !answer.changed;
    this.#fault = fault ? explain(fault) : "";
    if (isSaved) {
      // More may have been typed meanwhile.
      setDraft(key, this.field.value === text ? undefined : { text: this.field.value, version: answer.file?.version ?? "" });
    }
    if (answer?.file) this.show(answer.file, this.#otherwise);
    else this.#draw();
    if (!isSaved) reveal(this.field);
    return isSaved;
  }

  /** @param {number} line from 1 */
  goTo(line) {
    const lines = this.field.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    reveal(this.field);
    this.field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.field.scrollTop = ((line - 3) / lines.length) * this.field.scrollHeight;
  }

  #draw() {
    const { isEdited, file } = this;
    const clashes = isEdited && (this.#draft?.version ?? file.version) !== file.version;
    const trouble = file.trouble || this.#fault;
    update(this.#status, [isEdited, clashes && file.text, clashes, trouble], () => [
      callout("error", false, trouble ? [trouble] : []),
      clashes && h("div", { class: "callout clash", role: "alert" },
        h("b", {}, say("bench:clash", file.name)),
        h("pre", { class: "text", tabindex: 0 }, file.version ? file.text : say("bench:clash-removed")),
        h("div", { class: "row" },
          button("keep-mine", () => this.#overwrite(), { class: "quiet" }, say("bench:keep-mine")),
          button("take-theirs", () => this.#discard(), { class: "quiet" }, say("bench:take-theirs")))),
      isEdited && !clashes && h("div", { class: "row" },
        button("save", () => (this.field.focus(), this.#bench.act(() => this.save())), { class: "quiet", "aria-keyshortcuts": "Control+S" }, say("bench:save")),
        button("discard", () => this.#discard(), { class: "link" }, say("bench:discard")),
        h("span", { class: "note" }, say("bench:unsaved"))),
    ]);
    this.onChange();
  }
}
