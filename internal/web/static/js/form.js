// The text field of a tab, with its faults beside it.

import { unreachable } from "./api.js";
import { button, h, redraw } from "./dom.js";
import { say, sentence } from "./language.js";
import { pointAt } from "./place.js";
import { isShareable } from "./url.js";

/** @import { Fault } from "./api.js" */
/** @import { Child } from "./dom.js" */
/** @import { TabName } from "./tab.js" */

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
  #field;
  #fault = h("div", { id: "fault", class: "fault", role: "alert" });
  #link = h("p", { class: "note", hidden: true }, say("page:too-long-to-share"));
  /** The text of the position on show. @type {string | undefined} */
  #shown;

  /**
   * @param {TabName} name
   * @param {object} parts
   * @param {() => void} parts.submit
   * @param {Child[]} [parts.fields] more text fields
   * @param {Child[]} [parts.options] controls beside the submit button
   * @param {[label: string, action: () => void][]} parts.shortcuts ways to fill the field
   * @param {string} parts.shortcutsLabel
   * @param {number} parts.rows
   */
  constructor(name, { submit, fields = [], options = [], shortcuts, shortcutsLabel, rows }) {
    this.#field = textField("input", rows);
    this.element = h("form", {
      class: "entry",
      onsubmit: (/** @type {SubmitEvent} */ event) => {
        event.preventDefault();
        submit();
      },
    },
    h("label", { for: "input" }, say(`tabs:label.${name}`)),
    h("p", { id: "format", class: "note" }, say(`tabs:format.${name}`)),
    this.#field,
    ...fields,
    this.#fault,
    this.#link,
    h("div", { class: "row" }, h("button", { type: "submit", class: "primary" }, say(`tabs:submit.${name}`)), ...options),
    h("div", { class: "row shortcuts" }, h("span", { class: "note" }, shortcutsLabel), ...shortcuts.map(([label, action], i) =>
      button(`shortcut-${i}`, () => {
        this.#shown = undefined;
        action();
      }, { class: "link" }, label))));
  }

  get text() {
    return this.#field.value;
  }

  /**
   * Shows a position's text. What is being typed stays while that is unchanged.
   * @param {string} text
   */
  show(text) {
    if (text !== this.#shown) this.#field.value = this.#shown = text;
  }

  noteLink() {
    this.#link.hidden = isShareable();
  }

  /** @param {Fault | undefined} fault */
  report(fault) {
    this.noteLink();
    const fields = [...this.element.querySelectorAll("textarea")];
    const faulty = fields.find(({ id }) => id === fault?.field);
    for (const field of fields) field.ariaInvalid = String(field === faulty);
    if (!fault) return redraw(this.#fault);
    const { line = 1, column = 1, cause } = fault;
    const [place, excerpt] = faulty ? pointAt(faulty, line, column) : [];
    redraw(this.#fault, place, h("p", {}, cause === unreachable ? say("page:unreachable") : sentence(cause)), excerpt);
    this.#fault.scrollIntoView({ block: "nearest" });
  }
}
