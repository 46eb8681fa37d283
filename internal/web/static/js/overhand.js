// The overhand tab: a shuffle packet by packet, and its verdict.

import { call } from "./api.js";
import { h, redraw } from "./dom.js";
import { Form } from "./form.js";
import { say } from "./language.js";
import { mixingPanel } from "./mixing.js";
import { slide } from "./motion.js";
import { scientific } from "./numbers.js";
import { drawFrame, framesOf } from "./shuffle-table.js";
import { Stepper } from "./stepper.js";
import { Tab } from "./tab.js";
import { bounded } from "./url.js";

/** @import { Frame } from "./shuffle-table.js" */
/** @import { Position } from "./url.js" */

/**
 * @typedef {object} Overhand
 * @property {"fair" | "weak" | "trick"} verdict
 * @property {number} kept_pairs
 * @property {number} weak_pairs
 * @property {number[]} deck
 * @property {string} chance_text
 * @property {boolean} fair_but_unmixed
 * @property {number} round_count
 * @property {{take: number, packets: number[], kept_pairs: number, deck: number[]}[]} rounds
 */

const examples = {
  fair: "29 24\n19 18\n38 2 1 8 13 6 4\n47 15 16 5 2 1 7\n34 22 9 3\n44 9 10 11 3 1 7\n33 18 4 2 3 3",
  weak: "24 6 12 4\n25 3 19\n36 4 25 2\n19 11 1 3\n15 9 3\n37 5 27",
  trick: "26 13\n26 13\n26 13\n26 13",
};

const deckSizes = { least: 2, most: 10_000, absent: 52 };

export function overhandTab() {
  /** @type {Position} */
  let position = {};
  /** @type {Frame[]} */
  let frames = [];

  const table = h("div");
  const caption = h("p", { class: "caption", role: "status" });
  const verdict = h("section", { class: "panel", role: "status" });
  const mixing = mixingPanel();
  const size = h("input", { type: "number", id: "cards", min: deckSizes.least, max: deckSizes.most, required: true, "data-default": deckSizes.absent });
  const rule = h("p", { class: "threshold" });
  const stepper = new Stepper({
    interval: 900,
    draw(step) {
      slide(table, () => redraw(table, ...drawFrame(frames[step])));
      caption.textContent = frames[step].caption();
    },
    settle: (step) => tab.record({ ...position, step }, "replace"),
  });
  const form = new Form("overhand", {
    rows: 7,
    submit: ({ input, cards }) => start({ in: input, cards: Number(cards) === deckSizes.absent ? undefined : String(Number(cards)) }),
    options: [h("label", { class: "option" }, say("shuffletabs:overhand.deck-size"), size)],
    shortcutsLabel: say("page:examples"),
    shortcuts: Object.entries(examples).map(([name, text]) => [name, () => start({ in: text })]),
  });
  const legend = h("p", { class: "legend" },
    h("span", {}, say("shuffletabs:overhand.top-left")),
    h("span", { class: "key kept" }, say("shuffletabs:overhand.kept-pair")),
    h("span", { class: "key hand" }, say("shuffletabs:overhand.in-hand")));
  const tab = new Tab("overhand", {
    form,
    rule,
    examples: Object.values(examples),
    stage: [h("div", { class: "felt" }, caption, table, legend), stepper.element, verdict, mixing.element],
    show: (from) => show(from, false),
    leave: () => stepper.stop(),
  });

  /** @param {Position} next */
  function start(next) {
    tab.record(next, "push");
    show(next, true);
  }

  /**
   * @param {Position} next
   * @param {boolean} watch
   */
  function show(next, watch) {
    const input = next.in ?? examples.fair;
    const cards = bounded(next.cards, deckSizes);
    const request = { input, settings: { cards } };
    position = { in: input, cards: next.cards };
    form.show({ input, cards: String(cards) });
    stepper.stop();
    tab.load((signal) => call("explain/overhand", request, signal), (/** @type {Overhand} */ shuffle) => {
      frames = framesOf(shuffle);
      stepper.reset(frames.length - 1, next.step, watch);
      rule.textContent = say("shuffletabs:overhand.threshold", shuffle.deck.length, shuffle.weak_pairs);
      redraw(verdict, ...drawVerdict(shuffle));
      mixing.show(input, cards, shuffle.round_count);
      if (watch) tab.reveal();
    });
  }

  return tab;
}

/** @param {Overhand} shuffle */
function drawVerdict({ verdict, kept_pairs: kept, weak_pairs: weak, deck, chance_text: chance, fair_but_unmixed: unmixed }) {
  const pairs = deck.length - 1;
  return [
    h("h2", {}, say("shuffletabs:overhand.verdict")),
    h("p", { class: `verdict ${{ fair: "good", weak: "doubtful", trick: "bad" }[verdict]}` }, say(`shuffletabs:overhand.verdict.${verdict}`)),
    h("div", { class: "meter", "--value": kept / pairs, "--mark": weak / pairs, "aria-hidden": "true" }),
    h("p", {}, verdict === "trick" ? say("shuffletabs:overhand.unchanged") : say("shuffletabs:overhand.kept", pairs, kept, weak)),
    h("p", {}, say("shuffletabs:overhand.chance", scientific(chance))),
    unmixed && h("p", { class: "caution" }, say("shuffletabs:overhand.unmixed")),
  ];
}
