// The page's language: the one last chosen, or else the browser's.

import { en } from "./words/en.js";
import { ko } from "./words/ko.js";

const storageKey = "simpan.language";

/** Everything that the page says, in the current language. */
export let words = preferred() === "ko" ? ko : en;

function preferred() {
  let chosen = null;
  try {
    chosen = localStorage.getItem(storageKey);
  } catch {
    // Storage can be forbidden.
  }
  return chosen ?? navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code === "ko" || code === "en");
}

export const otherLanguage = () => (words === en ? ko : en);

export function switchLanguage() {
  words = otherLanguage();
  try {
    localStorage.setItem(storageKey, words.code);
  } catch {
    // The choice then lasts until the page is closed.
  }
}
