// The fields of a tab, with its faults beside them.

import { unreachable } from "./api.js";
import { button, h, redraw } from "./dom.js";
import { say, sentence } from "./language.js";
import { pointAt } from "./place.js";
import { isShareable } from "./url.js";

/** @import { Fault } from "./api.js" */
/** @import { Child } from "./dom.js" */
/** @import { TabName } from "./tab.js" */

/** What each field holds, by its ID. A ticked box holds "1". @typedef {Record<string, string>} Values */

/**
 * What each form was last given, and what has been typed over that. These
 * outlive the forms, which are built again in another language.
 * @type {Map<TabName, {shown: Values, typed: Values}>}
 */
const drafts = new Map();

/** @type {(a: Values, b: Values) => boolean} */
const same = (a, b) => Object.keys({ ...a, ...b }).every((id) => (a[id] ?? "") === (b[id] ?? ""));

/** @param {Fault} fault */
export const wordFault = ({ cause }) => (cause === unreachable ? say("page:unreachable") : sentence(cause));

/**
 * @param {string} id is also the field's name in a request, and so in a fault
 * @param {number} rows
 */
export function textField(id, rows) {
  return h("textarea", {
    id, rows, spellcheck: "false", autocapitalize: "off", autocomplete: "off", wrap: "off", "aria-describedby": "format fault",
    onkeydown: (/** @type {KeyboardEvent & {target: HTMLTextAreaElement}} */ event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.target.form?.requestSubmit();
    },
  });
}

export class Form {
  #name;
  #fault = h("div", { id: "fault", class: "fault", role: "alert" });
  #link = h("p", { class: "note", hidden: true }, say("page:too-long-to-share"));

  /**
   * @param {TabName} name
   * @param {object} parts
   * @param {(values: Values) => void} parts.submit
   * @param {Child[]} [parts.fields] more fields, below the text
   * @param {Child[]} [parts.options] fields beside the submit button
   * @param {[label: string, action: () => void][]} parts.shortcuts ways to fill the fields
   * @param {string} parts.shortcutsLabel
   * @param {number} parts.rows
   */
  constructor(name, { submit, fields = [], options = [], shortcuts, shortcutsLabel, rows }) {
    this.#name = name;
    this.element = h("form", {
      class: "entry",
      oninput: () => drafts.set(name, { shown: this.shown, typed: this.#values }),
      onsubmit: (/** @type {SubmitEvent} */ event) => {
        event.preventDefault();
        const values = this.#values;
        drafts.delete(name);
        submit(values);
      },
    },
    h("label", { for: "input" }, say(`tabs:label.${name}`)),
    h("p", { id: "format", class: "note" }, say(`tabs:format.${name}`)),
    textField("input", rows),
    ...fields,
    this.#fault,
    this.#link,
    h("div", { class: "row" }, h("button", { type: "submit", class: "primary" }, say(`tabs:submit.${name}`)), ...options),
    h("div", { class: "row shortcuts" }, h("span", { class: "note" }, shortcutsLabel), ...shortcuts.map(([label, action], i) =>
      button(`shortcut-${i}`, () => {
        drafts.delete(name);
        action();
      }, { class: "link" }, label))));
  }

  get #fields() {
    return /** @type {HTMLInputElement[]} */ ([...this.element.querySelectorAll("textarea, input, select")]);
  }

  /** @returns {Values} */
  get #values() {
    return Object.fromEntries(this.#fields.map(({ id, type, checked, value }) => [id, type === "checkbox" ? (checked ? "1" : "") : value]));
  }

  /** The values of the position on show. */
  get shown() {
    return drafts.get(this.#name)?.shown ?? {};
  }

  /** Whether the fields hold something that has not been submitted. */
  get edited() {
    const { shown = {}, typed = shown } = drafts.get(this.#name) ?? {};
    return !same(shown, typed);
  }

  /**
   * Shows a position's values. What was typed stays while those are unchanged.
   * @param {Values} shown
   */
  show(shown) {
    const draft = drafts.get(this.#name);
    const typed = draft && same(draft.shown, shown) ? draft.typed : shown;
    drafts.set(this.#name, { shown, typed });
    for (const field of this.#fields) {
      const value = typed[field.id] ?? field.dataset.default ?? "";
      if (field.type === "checkbox") field.checked = value === "1";
      else if (field.value !== value) field.value = value;
      if (value) field.closest("details")?.setAttribute("open", "");
    }
  }

  noteLink() {
    this.#link.hidden = isShareable();
  }

  /**
   * @param {Fault | undefined} fault
   * @param {Child} [remedy]
   */
  report(fault, remedy) {
    this.noteLink();
    const fields = [...this.element.querySelectorAll("textarea")];
    const faulty = fields.find(({ id }) => id === fault?.field);
    for (const field of fields) field.ariaInvalid = String(field === faulty);
    if (!fault) return redraw(this.#fault);
    const [place, excerpt] = faulty ? pointAt(faulty, fault.line ?? 1, fault.column ?? 1, fault.cause) : [];
    redraw(this.#fault, place, h("p", {}, wordFault(fault)), excerpt, remedy);
    this.#fault.scrollIntoView({ block: "nearest" });
  }
}
