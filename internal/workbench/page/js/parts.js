// Small pieces that several parts of the page use.

import { h, redraw } from "/static/js/dom.js";
import { say } from "/static/js/language.js";
import { draft, setDraft } from "./drafts.js";

/** @import { Attributes, Child } from "/static/js/dom.js" */
/** @import { Excerpt } from "./server.js" */

/** @param {string} problem */
export const linkTo = (problem) => `#${new URLSearchParams({ problem })}`;

/** @param {Attributes} attributes */
export const textField = (attributes) => h("textarea", { spellcheck: "false", autocomplete: "off", autocapitalize: "off", ...attributes });

/**
 * Gives a field what was typed into it before a reload.
 * @template {HTMLTextAreaElement | HTMLInputElement} Field
 * @param {string} key
 * @param {Field} field
 */
export function remembered(key, field) {
  field.value = draft(key, "");
  field.addEventListener("input", () => setDraft(key, field.value || undefined));
  return field;
}

/**
 * A part that folds, and stays as it was left.
 * @param {string} key
 * @param {Attributes & {open?: boolean}} attributes
 * @param {Child[]} summary
 * @param {Child[]} children
 */
export function fold(key, attributes, summary, ...children) {
  const element = h("details", { ...attributes, open: draft(key, attributes.open ?? false) }, h("summary", {}, ...summary), ...children);
  element.addEventListener("toggle", () => setDraft(key, element.open));
  return element;
}

/**
 * Opens whatever hides a control, and gives it the focus.
 * @param {HTMLElement} control
 */
export function reveal(control) {
  for (let part = control.closest("details"); part; part = part.parentElement?.closest("details") ?? null) part.open = true;
  control.focus({ preventScroll: true });
  control.scrollIntoView({ block: "nearest" });
}

/** @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();

/**
 * Redraws only when the facts have changed, so that a click or a selection is never lost to a poll.
 * @param {HTMLElement} parent
 * @param {unknown} facts
 * @param {() => Child[]} draw
 */
export function update(parent, facts, draw) {
  const now = JSON.stringify([facts]);
  if (drawn.get(parent) !== now) redraw(parent, ...draw());
  drawn.set(parent, now);
}

/**
 * Somebody's text, with its mark.
 * @param {Excerpt} text
 * @param {string} name
 */
export function excerpt({ before, mark, after }, name) {
  const marked = mark !== undefined && h("mark", { class: mark === "" && "missing" }, mark || say("bench:ends-here"));
  const isEmpty = !marked && before + after === "";
  return h("pre", { class: `text ${name}`, tabindex: 0 }, before, marked, after, isEmpty && h("i", {}, say("bench:nothing")));
}

/**
 * @param {string} kind
 * @param {string | false} title
 * @param {string[] | undefined} lines
 */
export function callout(kind, title, lines) {
  if (!lines?.length) return undefined;
  return h("div", { class: `callout ${kind}` }, title && h("b", {}, title), ...lines.map((line) => h("p", {}, line)));
}
