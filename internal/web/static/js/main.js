// Shows the tab that the URL names.

import { auditTab } from "./audit.js";
import { cardgameTab } from "./cardgame.js";
import { h, redraw } from "./dom.js";
import { loadCatalogue, locale, otherLocale, say, sayIn, switchLanguage } from "./language.js";
import { overhandTab } from "./overhand.js";
import { platesTab } from "./plates.js";
import { tournamentTab } from "./tournament.js";
import { fragment, readURL, writeFragment } from "./url.js";

/** @import { Tab, TabName } from "./tab.js" */

/** @type {Record<TabName, () => Tab>} */
const makers = { overhand: overhandTab, cardgame: cardgameTab, tournament: tournamentTab, plates: platesTab, audit: auditTab };
const names = /** @type {TabName[]} */ (Object.keys(makers));

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Map<TabName, Tab>} */
const built = new Map();
/** Where each tab was left. @type {Map<TabName, string>} */
const leftAt = new Map();
/** @type {TabName} */
let current = names[0];

function route() {
  built.get(current)?.leave();
  const { tab, position } = readURL();
  current = names.find((name) => name === tab) ?? names[0];
  const shown = built.get(current) ?? makers[current]();
  built.set(current, shown);
  drawHeader();
  if (!shown.element.isConnected) byId("main").replaceChildren(shown.element);
  shown.show(position);
}

function drawHeader() {
  document.documentElement.lang = locale;
  document.title = `${say(`tabs:title.${current}`)} · simpan`;
  byId("language").textContent = sayIn(otherLocale(), "page:language");
  byId("language").lang = otherLocale();
  byId("tabs").ariaLabel = say("page:tabs");
  redraw(byId("tabs"), ...names.map((name) => h("a", {
    href: `#${name}`,
    "data-key": name,
    "aria-current": name === current && "page",
    onclick: (/** @type {MouseEvent} */ event) => open(name, event),
  }, say(`tabs:name.${name}`))));
}

/**
 * @param {TabName} name
 * @param {MouseEvent} event
 */
function open(name, event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  leftAt.set(current, fragment() || `#${current}`);
  writeFragment(leftAt.get(name) ?? `#${name}`, "push");
  route();
}

await loadCatalogue();
byId("language").addEventListener("click", () => {
  built.get(current)?.leave();
  built.clear();
  switchLanguage();
  route();
});
addEventListener("popstate", route);
route();
