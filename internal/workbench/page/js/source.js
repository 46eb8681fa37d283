// The steps that choose the program and the reference: a file, or pasted code.

import { button, h } from "/static/js/dom.js";
import { say } from "/static/js/language.js";
import { draft, setDraft } from "./drafts.js";
import { Editor } from "./editor.js";
import { callout, fold, reveal, update } from "./parts.js";
import { ask } from "./server.js";

/** @import { Bench } from "./problem.js" */
/** @import { Detail, Listing } from "./server.js" */

export class SourceStep {
  #bench;
  #role;
  #state = h("span", { class: "state" });
  #language = h("select", { "aria-label": say("bench:language") });
  #under = h("div", { class: "stack" });
  /** @type {Listing | undefined} */
  #listing;

  /**
   * @param {Bench} bench
   * @param {"program" | "reference"} role
   */
  constructor(bench, role) {
    this.#bench = bench;
    this.#role = role;
    const title = say(`bench:step.${role}`);
    this.picker = h("select", { id: `${role}-file`, "aria-label": say("bench:file-of", title), onchange: () => this.#choose(this.picker.value) });
    this.editor = new Editor(bench, { id: role, rows: role === "program" ? 12 : 7, wrap: "off", "aria-label": title, placeholder: say(`bench:paste.${role}`) });
    this.#language.id = `${role}-language`;
    this.#language.addEventListener("change", () => setDraft(this.#languageKey, this.#language.value));
    this.element = fold(`${bench.problem} ${role}`, { class: "panel step", id: `${role}-step`, open: true },
      [h("h2", {}, title), this.#state],
      h("div", { class: "stack" }, h("div", { class: "row pickers" }, this.picker, this.#language), this.editor.element, this.#under));
  }

  get #languageKey() {
    return `${this.#bench.problem} ${this.#role} language`;
  }

  focus() {
    reveal(this.editor.element.hidden ? this.picker : this.editor.field);
  }

  /** @param {string} name */
  #choose(name) {
    this.#bench.act(async () => {
      if (!(await this.#bench.tell("choose", { choices: { [this.#role]: name } }))) this.#drawPicker();
    });
  }

  /** @param {Listing} listing */
  list(listing) {
    const before = this.#listing;
    this.#listing = listing;
    update(this.#language, listing.languages, () => [{ value: "", label: say("bench:detect") }, ...listing.languages].map(({ value, label }) =>
      h("option", { value, selected: value === draft(this.#languageKey, "") }, label)));
    if (String([before?.sources, before?.classes]) !== String([listing.sources, listing.classes])) this.#drawPicker();
  }

  #drawPicker() {
    const { detail, problem } = this.#bench;
    if (!detail || !this.#listing) return;
    const isProgram = this.#role === "program";
    const chosen = isProgram ? detail.choices.program : (detail.reference?.name ?? "");
    const classes = isProgram ? this.#listing.classes : [];
    const sources = [...new Set([...this.#listing.sources, chosen])].filter((name) => name && !classes.includes(name));
    const isNear = (/** @type {string} */ name) => name.startsWith(`${problem}/`);
    const group = (/** @type {string} */ label, /** @type {string[]} */ names, shown = (/** @type {string} */ name) => name) =>
      names.length > 0 && h("optgroup", { label }, ...names.map((value) => h("option", { value }, shown(value))));
    const canPaste = isProgram || !detail.own_reference;
    update(this.picker, [sources, classes, canPaste], () => [
      canPaste && h("option", { value: "" }, say("bench:paste")),
      group(say("bench:near-files"), sources.filter(isNear), (name) => name.slice(problem.length + 1)),
      group(say("bench:other-files"), sources.filter((name) => !isNear(name))),
      group(say("bench:classes"), classes, (name) => `${name}/`),
    ]);
    this.picker.value = chosen;
  }

  /** @param {Detail} detail */
  show(detail) {
    const { problem } = this.#bench;
    const isProgram = this.#role === "program";
    const file = detail[this.#role];
    const isClass = isProgram && !file && detail.choices.program !== "";
    this.element.hidden = !isProgram && (detail.game !== "" || detail.interactive);
    this.editor.element.hidden = isClass || this.element.hidden;
    this.#language.hidden = Boolean(file) || isClass;
    this.editor.create = file ? undefined : (text) => ask("paste", { problem, is_reference: !isProgram, extension: this.#language.value, text });
    this.editor.show(file ?? { name: `${problem}\n${this.#role}`, text: "", version: "" });
    const absent = isProgram ? "" : say("bench:optional");
    this.#state.textContent = isClass ? say("bench:programs", detail.programs) : (file?.name.split("/").at(-1) ?? absent);
    this.#drawPicker();

    const remove = () => this.#bench.act(async () => {
      if (await this.#bench.tell("remove", { files: [{ name: file?.name, version: file?.version }] })) await this.#bench.tell("choose", { choices: { reference: "" } });
    });
    const isMissing = Boolean(file) && file?.name === detail.missing;
    const isOwn = !isProgram && file?.name === detail.own_reference;
    update(this.#under, [file?.name, file?.version, isMissing, isClass, isOwn], () => [
      callout("error", false, isMissing ? [say("bench:missing", detail.missing)] : []),
      h("div", { class: "row spread" },
        h("p", { class: "note" }, isClass ? say("bench:class-help") : file ? say("bench:file-help") : say(`bench:help.${this.#role}`)),
        isOwn && button("remove-reference", remove, { class: "link" }, say("bench:remove"))),
    ]);
  }
}
