// What was typed or chosen and is in no file. It belongs to one tab, and outlasts a reload.

/** Holds what the browser's storage would not take. @type {Map<string, unknown>} */
const unstored = new Map();
let prefix = "";

/** @param {string} dir another workbench may later have the same address */
export const keepDraftsFor = (dir) => (prefix = `${dir}\n`);

/**
 * @template Draft
 * @param {string} key
 * @param {Draft} otherwise
 * @returns {Draft}
 */
export function draft(key, otherwise) {
  try {
    return /** @type {Draft} */ (unstored.get(key)) ?? JSON.parse(sessionStorage.getItem(prefix + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value undefined drops the draft
 */
export function setDraft(key, value) {
  unstored.delete(key);
  try {
    sessionStorage.removeItem(prefix + key);
    if (value !== undefined) sessionStorage.setItem(prefix + key, JSON.stringify(value));
  } catch {
    if (value !== undefined) unstored.set(key, value);
  }
}

addEventListener("beforeunload", (event) => {
  if (unstored.size > 0) event.preventDefault();
});
