// How many rounds the overhand tab's player needs: the mixing curve.

import { call, Latest } from "./api.js";
import { h, redraw } from "./dom.js";
import { wordFault } from "./form.js";
import { say } from "./language.js";
import { chart } from "./picture.js";

/** @import { Outcome } from "./api.js" */

/** @typedef {{report: {at_least: number, rows: unknown[]}, svg: string, narrow_svg: string}} Mixing */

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
    if (!answer) return redraw(element, heading, h("p", { class: "note" }, say("shuffletabs:mixing.unavailable"), " ", wordFault(fault)));
    const { at_least: needed, rows } = answer.report;
    const stopped = needed > rows.length;
    redraw(element,
      heading,
      h("p", { class: "verdict" }, stopped ? say("shuffletabs:mixing.more-than", rows.length) : say("shuffletabs:mixing.at-least", needed)),
      h("p", {}, stopped ? say("shuffletabs:mixing.stopped", rows.length, rounds) : say("shuffletabs:mixing.meaning", rounds)),
      chart(answer, say("shuffletabs:mixing.curve")),
      h("ul", { class: "note" }, ...say("shuffletabs:mixing.words").split("\n").map((line) => h("li", {}, line))));
  }

  return { element, show };
}
