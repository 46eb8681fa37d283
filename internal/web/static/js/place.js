// Pointing at a mistake in a text field.

import { button, h } from "./dom.js";
import { say } from "./language.js";

/**
 * Returns a button that selects the token at a place, and the text around it.
 * @param {HTMLTextAreaElement} field
 * @param {number} line
 * @param {number} column
 */
export function pointAt(field, line, column) {
  const lines = field.value.split("\n");
  const characters = [...(lines[line - 1] ?? "")];
  const before = characters.slice(0, column - 1).join("");
  const [, token = "", after = ""] = /^([^\s,;]*)(.*)$/s.exec(characters.slice(column - 1).join("")) ?? [];
  const offset = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, before.length);
  const select = () => {
    field.setSelectionRange(offset, offset + token.length);
    field.focus();
  };
  return [
    button("place", select, { class: "link" }, say("page:place", line, column)),
    h("pre", {}, before.length > 16 && "…", before.slice(-16), h("mark", {}, token.slice(0, 24) || " "), after.slice(0, 16)),
  ];
}
