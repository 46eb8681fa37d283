// The page's language, which is the one last chosen or else the browser's, and
// its words, which are in the catalogue that the server uses too.

/** @typedef {"en" | "ko"} Locale */
/** @typedef {{English: string, One: string, Korean: string}} Entry */

const storageKey = "simpan.language";

/** @type {Locale} */
export let locale = preferred() === "ko" ? "ko" : "en";

/** By file, and then by name. @type {Record<string, Record<string, Entry | undefined> | undefined>} */
let catalogue = {};

export async function loadCatalogue() {
  catalogue = await (await fetch("static/catalogue.json")).json();
}

/**
 * Words a message as the Go package msg does, for formats that hold only %v, %[2]v and %%.
 * @param {Locale} language
 * @param {string} id
 * @param {(string | number)[]} args
 */
export function sayIn(language, id, ...args) {
  const [file, name] = id.split(":");
  const entry = catalogue[file]?.[name];
  if (!entry) return id;
  const format = language === "ko" ? entry.Korean : (String(args[0]) === "1" && entry.One) || entry.English;
  let next = 0;
  return format.replace(/%%|%(?:\[(\d+)\])?v/g, (verb, index) => {
    if (index) next = index - 1;
    return verb === "%%" ? "%" : String(args[next++]);
  });
}

/** @type {(id: string, ...args: (string | number)[]) => string} */
export const say = (id, ...args) => sayIn(locale, id, ...args);

/**
 * Makes a sentence of a cause, which the server words to follow a colon.
 * @param {string} cause
 */
export function sentence(cause) {
  const text = locale === "en" ? cause[0].toUpperCase() + cause.slice(1) : cause;
  return text.endsWith(".") ? text : `${text}.`;
}

function preferred() {
  let chosen = null;
  try {
    chosen = localStorage.getItem(storageKey);
  } catch {
    // Storage can be forbidden.
  }
  return chosen ?? navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code === "ko" || code === "en");
}

/** @returns {Locale} */
export const otherLocale = () => (locale === "en" ? "ko" : "en");

export function switchLanguage() {
  locale = otherLocale();
  try {
    localStorage.setItem(storageKey, locale);
  } catch {
    // The choice then lasts until the page is closed.
  }
}
