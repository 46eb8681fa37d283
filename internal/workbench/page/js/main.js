// Shows the problem that the URL names, or else the start.

import { h } from "/static/js/dom.js";
import { loadCatalogue, locale, otherLocale, say, sayIn, switchLanguage } from "/static/js/language.js";
import { keepDraftsFor } from "./drafts.js";
import { Home } from "./home.js";
import { callout, linkTo, update } from "./parts.js";
import { Bench } from "./problem.js";
import { ask, explain, repeat } from "./server.js";

/** @import { Outcome } from "/static/js/api.js" */
/** @import { Listing } from "./server.js" */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Listing | undefined} */
let listing;
/** @type {Home | Bench | undefined} */
let shown;
let leaving = new AbortController();
/** A problem that Competitive Companion sent while another was open. */
let arrived = "";

function route() {
  const problem = new URLSearchParams(location.hash.slice(1)).get("problem");
  document.documentElement.lang = locale;
  document.title = `${problem ?? say("bench:title")} · simpan`;
  byId("language").textContent = sayIn(otherLocale(), "page:language");
  byId("language").lang = otherLocale();
  byId("places").replaceChildren(h("a", { href: "#", "data-key": "home", "aria-current": !problem && "page" }, say("bench:problems")));
  if (!listing) return;
  leaving.abort();
  leaving = new AbortController();
  if (problem === arrived) arrived = "";
  shown = problem ? new Bench(problem, leaving.signal) : new Home();
  shown.list(listing);
  byId("main").replaceChildren(shown.element);
}

async function list() {
  /** @type {Outcome<Listing>} */
  const { answer, fault } = await ask("listing", {});
  if (answer) {
    const before = listing;
    listing = answer;
    keepDraftsFor(answer.dir);
    if (before && answer.companion.received > before.companion.received) arrived = answer.companion.latest;
    if (arrived && shown instanceof Home) location.hash = linkTo(arrived);
    if (shown) shown.list(answer);
    else route();
  }
  const waiting = shown instanceof Bench && arrived;
  update(byId("notice"), [fault, waiting, locale], () => [
    fault && callout("error", false, [explain(fault)]),
    waiting && h("p", { class: "callout" }, say("bench:arrived"), " ", h("a", { href: linkTo(waiting), "data-key": "arrived" }, waiting)),
  ]);
  return answer?.partial ? 5000 : 1000;
}

await loadCatalogue();
byId("language").addEventListener("click", () => {
  switchLanguage();
  route();
  list();
});
addEventListener("hashchange", () => {
  route();
  scrollTo(0, 0);
  byId("main").tabIndex = -1;
  byId("main").focus({ preventScroll: true });
  list();
});
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
  if (event.key === "Enter") shown?.go();
  else if (event.code === "KeyS" && shown instanceof Bench) shown.save();
  else return;
  event.preventDefault();
});
route();
repeat(list, new AbortController().signal);
