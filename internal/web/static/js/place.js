// Pointing at a mistake in a text field.

import { button, h } from "./dom.js";
import { say } from "./language.js";

/**
 * Returns a button that selects the token at a place, and the text around it.
 * @param {HTMLTextAreaElement} field
 * @param {number} line
 * @param {number} column
 * @param {string} [cause] may quote the token, and so tell where it ends
 */
export function pointAt(field, line, column, cause = "") {
  const lines = field.value.split("\n");
  const characters = [...(lines[line - 1] ?? "")];
  const before = characters.slice(0, column - 1).join("");
  const rest = characters.slice(column - 1).join("");
  const quoted = [...cause.matchAll(/"([^"]+)"/g)].map(([, text]) => text).find((text) => rest.startsWith(text));
  const token = quoted ?? /^\S?[^\s,;:|'"()[\]{}]*/.exec(rest)?.[0] ?? "";
  const offset = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, before.length);
  const select = () => {
    field.setSelectionRange(offset, offset + token.length);
    field.focus({ preventScroll: true });
    scrollTo(field, line, before);
  };
  return [
    button("place", select, { class: "link" }, say("page:place", line, column)),
    h("pre", {}, before.length > 16 && "…", before.slice(-16), h("mark", {}, token.slice(0, 24) || " "), rest.slice(token.length, token.length + 16)),
  ];
}

/**
 * A browser does not scroll a field to a selection that a script has made.
 * @param {HTMLTextAreaElement} field
 * @param {number} line
 * @param {string} before the text to the left
 */
function scrollTo(field, line, before) {
  const { fontSize, fontFamily, lineHeight } = getComputedStyle(field);
  const ruler = /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d"));
  ruler.font = `${fontSize} ${fontFamily}`;
  const left = before.split("\t").reduce((x, text, i) => {
    const stop = 8 * ruler.measureText(" ").width;
    return (i === 0 ? 0 : (Math.floor(x / stop + 0.01) + 1) * stop) + ruler.measureText(text).width;
  }, 0);
  field.scrollTo(left - field.clientWidth / 2, line * parseFloat(lineHeight) - field.clientHeight / 2);
  field.scrollIntoView({ block: "nearest" });
}
