// The text field of a tab, with its faults beside it.

import { unreachable } from "./api.js";
import { button, h, redraw } from "./dom.js";
import { words } from "./language.js";
import { isShareable } from "./url.js";

/** @import { Fault } from "./api.js" */
/** @import { Child } from "./dom.js" */

export class Form {
  #field;
  #fault = h("div", { id: "fault", class: "fault", role: "alert" });
  #link = h("p", { class: "note", hidden: true }, words.tooLongToShare);
  /** The text of the position on show. @type {string | undefined} */
  #shown;

  /**
   * @param {{label: string, format: string, submit: string}} text
   * @param {object} parts
   * @param {() => void} parts.submit
   * @param {Child[]} [parts.options] more controls, sent with the text
   * @param {[label: string, action: () => void][]} parts.shortcuts ways to fill the field
   * @param {string} parts.shortcutsLabel
   * @param {number} parts.rows
   */
  constructor(text, { submit, options = [], shortcuts, shortcutsLabel, rows }) {
    this.#field = h("textarea", {
      id: "input", rows, spellcheck: "false", autocapitalize: "off", autocomplete: "off", wrap: "off",
      "aria-describedby": "format fault",
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.element.requestSubmit();
      },
    });
    this.element = h("form", {
      class: "entry",
      onsubmit: (/** @type {SubmitEvent} */ event) => {
        event.preventDefault();
        submit();
      },
    },
    h("label", { for: "input" }, text.label),
    h("p", { id: "format", class: "note" }, text.format),
    this.#field,
    this.#fault,
    this.#link,
    h("div", { class: "row" }, h("button", { type: "submit", class: "primary" }, text.submit), ...options),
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
    this.#field.ariaInvalid = String(fault?.line !== undefined);
    if (!fault) return redraw(this.#fault);
    const { line, column = 1, cause } = fault;
    redraw(this.#fault,
      line !== undefined && button("place", () => this.#select(line, column), { class: "link" }, words.place(line, column)),
      h("p", {}, cause === unreachable ? words.unreachable : words.cause(cause)),
      line !== undefined && this.#excerpt(line, column));
    this.#fault.scrollIntoView({ block: "nearest" });
  }

  /**
   * Splits the text around the token at a place.
   * @param {number} line
   * @param {number} column
   */
  #around(line, column) {
    const lines = this.text.split("\n");
    const characters = [...(lines[line - 1] ?? "")];
    const before = characters.slice(0, column - 1).join("");
    const [, token = "", after = ""] = /^([^\s,;]*)(.*)$/s.exec(characters.slice(column - 1).join("")) ?? [];
    const offset = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, before.length);
    return { before, token, after, offset };
  }

  /**
   * @param {number} line
   * @param {number} column
   */
  #excerpt(line, column) {
    const { before, token, after } = this.#around(line, column);
    return h("pre", {}, before.length > 16 && "…", before.slice(-16), h("mark", {}, token.slice(0, 24) || " "), after.slice(0, 16));
  }

  /**
   * @param {number} line
   * @param {number} column
   */
  #select(line, column) {
    const { token, offset } = this.#around(line, column);
    this.#field.setSelectionRange(offset, offset + token.length);
    this.#field.focus();
  }
}
