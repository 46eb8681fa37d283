// How many rounds the overhand tab's player needs: the mixing curve.

import { call, Latest } from "./api.js";
import { h, redraw } from "./dom.js";
import { words } from "./language.js";
import { picture } from "./picture.js";

/** @import { Outcome } from "./api.js" */

/** @typedef {{report: {at_least: number}, svg: string}} Mixing */

/** The curve is slower than the verdict, so it loads by itself. */
export function mixingPanel() {
  const say = words.mixing;
  const element = h("section", { class: "panel", id: "mixing" });
  const latest = new Latest();

  /**
   * @param {string} input
   * @param {number} cards
   * @param {number} rounds how many the input has
   */
  async function show(input, cards, rounds) {
    const signal = latest.next();
    redraw(element, h("h2", {}, say.title), h("p", { class: "note" }, words.working));
    /** @type {Outcome<Mixing>} */
    const { answer, fault } = await call("mix", { input, cards }, signal);
    if (signal.aborted) return;
    if (!answer) return redraw(element, h("h2", {}, say.title), h("p", { class: "note" }, say.unavailable, " ", words.cause(fault.cause)));
    const needed = answer.report.at_least;
    redraw(element,
      h("h2", {}, say.title),
      h("p", { class: "verdict" }, say.atLeast(needed)),
      h("p", {}, say.meaning(rounds)),
      picture(answer.svg, say.curve));
  }

  return { element, show };
}
