// How many rounds the overhand tab's player needs: the mixing curve.

import { call, Latest } from "./api.js";
import { h, redraw } from "./dom.js";
import { say, sentence } from "./language.js";
import { picture } from "./picture.js";

/** @import { Outcome } from "./api.js" */

/** @typedef {{report: {at_least: number}, svg: string}} Mixing */

/** The curve is slower than the verdict, so it loads by itself. */
export function mixingPanel() {
  const element = h("section", { class: "panel", id: "mixing" });
  const heading = h("h2", {}, say("shuffletabs:mixing.title"));
  const latest = new Latest();

  /**
   * @param {string} input
   * @param {number} cards
   * @param {number} rounds how many the input has
   */
  async function show(input, cards, rounds) {
    const signal = latest.next();
    redraw(element, heading, h("p", { class: "note" }, say("page:working")));
    /** @type {Outcome<Mixing>} */
    const { answer, fault } = await call("mix", { input, cards }, signal);
    if (signal.aborted) return;
    if (!answer) return redraw(element, heading, h("p", { class: "note" }, say("shuffletabs:mixing.unavailable"), " ", sentence(fault.cause)));
    const needed = answer.report.at_least;
    redraw(element,
      heading,
      h("p", { class: "verdict" }, say("shuffletabs:mixing.at-least", needed)),
      h("p", {}, say("shuffletabs:mixing.meaning", rounds)),
      picture(answer.svg, say("shuffletabs:mixing.curve")));
  }

  return { element, show };
}
