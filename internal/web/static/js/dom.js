// Building and redrawing elements. Text only ever becomes text nodes.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: never) => void)>} Attributes */

/**
 * Keys that begin with "--" are CSS variables, and functions are listeners.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    if (typeof value === "function") element.addEventListener(key.slice(2), /** @type {EventListener} */ (value));
    else if (key.startsWith("--")) element.style.setProperty(key, String(value));
    else element.setAttribute(key, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A button with no action is shown as disabled, but can keep the focus.
 * @param {string} key names the button across redraws
 * @param {(() => unknown) | false} action
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function button(key, action, attributes, ...children) {
  return h("button", { type: "button", "data-key": key, "aria-disabled": !action && "true", onclick: action, ...attributes }, ...children);
}

/** @param {Record<string, unknown>} names */
export function classes(names) {
  return Object.keys(names).filter((name) => names[name]).join(" ");
}

const usable = "button:not([aria-disabled])";

/**
 * Replaces an element's children. The focus goes to the control with the same
 * key, or else to the first usable one, or else stays on the element itself.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && focused !== parent && parent.contains(focused);
  parent.replaceChildren(...present(children));
  if (!hadFocus || focusKey(parent, focused.dataset.key ?? "")) return;
  parent.tabIndex = -1;
  /** @type {HTMLElement} */ (parent.querySelector(usable) ?? parent).focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} parent
 * @param {string} key
 */
export function focusKey(parent, key) {
  const control = parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  return control !== null;
}

/**
 * A keydown listener that lets the arrow keys move among an element's buttons.
 * @param {KeyboardEvent} event
 */
export function arrowKeys(event) {
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (!step || event.altKey || event.metaKey) return;
  const buttons = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll(usable)];
  const from = buttons.indexOf(/** @type {Element} */ (event.target));
  const next = buttons.at((from < 0 ? Math.min(step, 0) : from + step) % buttons.length);
  if (next instanceof HTMLElement) next.focus();
  event.preventDefault();
}
