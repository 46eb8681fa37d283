// A position is the URL's fragment: "#TAB?KEY=VALUE&…". People keep these links,
// so a key never changes its meaning; docs/web.md lists them.

/** @typedef {Record<string, string | undefined>} Position */

// A longer position stays in the history entry, where Back still finds it, and the address says so.
const longestLink = 60_000;

/** @returns {string} */
export const fragment = () => (typeof history.state === "string" ? history.state : location.hash);

export const isShareable = () => typeof history.state !== "string";

/** @param {Position} position */
export const isOmitted = (position) => position.omitted !== undefined && position.in === undefined;

/** @returns {{tab: string, position: Position}} */
export function readURL() {
  const [, tab = "", query = ""] = /^#([^?]*)\??(.*)$/s.exec(fragment()) ?? [];
  return { tab, position: Object.fromEntries(new URLSearchParams(query)) };
}

/**
 * @param {string} tab
 * @param {Position} position
 * @param {"push" | "replace"} how
 */
export function writeURL(tab, position, how) {
  const pairs = Object.entries(position).flatMap(([key, value]) => (value || (value === "" && key === "in") ? [[key, value]] : []));
  const query = new URLSearchParams(pairs).toString().replaceAll("%2C", ",");
  writeFragment(`#${tab}${query && "?"}${query}`, how);
}

/**
 * @param {string} whole
 * @param {"push" | "replace"} how
 */
export function writeFragment(whole, how) {
  if (whole === fragment()) return;
  const fits = whole.length <= longestLink;
  history[how === "push" ? "pushState" : "replaceState"](fits ? null : whole, "", fits ? whole : `${whole.split("?")[0]}?omitted=1`);
}

/**
 * Reads a whole number, kept within bounds.
 * @param {string | undefined} text
 * @param {{least: number, most: number, absent: number}} bounds
 */
export function bounded(text, { least, most, absent }) {
  return /^\d+$/.test(text ?? "") ? Math.min(most, Math.max(least, Number(text))) : absent;
}
