// The tournament tab: paste the cards or click them together, and watch.

import { call } from "./api.js";
import { cardLabel, cardName, drawBracket, layOut, mostPlayers } from "./bracket.js";
import { button, h, redraw } from "./dom.js";
import { Form } from "./form.js";
import { say } from "./language.js";
import { animate } from "./motion.js";
import { Stepper } from "./stepper.js";
import { Tab } from "./tab.js";
import { bounded } from "./url.js";

/** @import { Case, Layout, Match } from "./bracket.js" */
/** @import { Position } from "./url.js" */

const example = "3\n7\n1 2 3 3 2 1 1\n6\n2 1 1 2 3 3\n4\n1 3 2 1";
const mostAnswers = 50;

/** @param {number[][]} cases */
const inputOf = (cases) => [cases.length, ...cases.flatMap((cards) => [cards.length, cards.join(" ")])].join("\n");

/** @param {number} players */
const randomInput = (players) => inputOf([Array.from({ length: players }, () => 1 + Math.floor(Math.random() * 3))]);

export function tournamentTab() {
  /** @type {Position} */
  let position = {};
  /** @type {Case[]} */
  let cases = [];
  let chosen = 0;
  let drawnStep = 0;
  /** @type {Layout} */
  let layout;
  /** The chosen case's cards, ahead of the server, so that a quick second click builds on the first. @type {number[]} */
  let edited = [];

  const caption = h("p", { class: "caption", role: "status" });
  const board = h("div", { class: "scroller" });
  const legend = h("p", { class: "legend" });
  const tools = h("div", { class: "row spread" });
  const matches = h("section", { class: "panel" });
  const answers = h("section", { class: "panel", role: "status" });
  const stepper = new Stepper({ interval: 700, draw, settle: (step) => tab.record({ ...position, step }, "replace") });
  const form = new Form("tournament", {
    rows: 7,
    submit: () => start({ in: form.text }, true),
    shortcutsLabel: say("tournamenttab:random"),
    shortcuts: [5, 8, 13].map((players) => [say("tournamenttab:players", players), () => start({ in: randomInput(players) }, true)]),
  });
  const tab = new Tab("tournament", {
    form,
    stage: [tools, h("div", { class: "felt" }, caption, board, legend), stepper.element, h("div", { class: "panels" }, answers, matches)],
    show: (from) => show(from, false),
    leave: () => stepper.stop(),
  });

  /**
   * @param {Position} next
   * @param {boolean} watch
   */
  function start(next, watch) {
    tab.record(next, "push");
    show(next, watch);
  }

  /**
   * @param {Position} next
   * @param {boolean} watch
   */
  function show(next, watch) {
    const input = next.in ?? example;
    position = { in: input, case: next.case };
    form.show(input);
    stepper.stop();
    tab.load((signal) => call("explain/tournament", { input }, signal), (/** @type {{cases: Case[]}} */ answer) => {
      cases = answer.cases;
      chosen = bounded(next.case, { least: 1, most: cases.length, absent: 1 }) - 1;
      layout = layOut(cases[chosen]);
      drawAround();
      stepper.reset(layout.played.length, next.step, watch);
      if (watch) tab.reveal();
    });
  }

  /** @param {(cards: number[]) => number[]} change */
  function edit(change) {
    edited = change(edited);
    start({ ...position, in: inputOf(cases.map(({ cards }) => cards).with(chosen, edited)) }, false);
  }

  /** @param {Match} match */
  function describe({ left, right, winner, tie }) {
    const loser = winner === left ? right : left;
    const card = cardName(cases[chosen].cards[winner - 1]);
    return tie ? say("tournamenttab:tie", winner, loser, cardLabel(card)) : say(`tournamenttab:beats.${card}`, winner, loser);
  }

  /** @param {number} step */
  function draw(step) {
    const match = layout.played[step - 1]?.match;
    const title = step === layout.played.length ? say("tournamenttab:final") : say("tournamenttab:match", step, layout.played.length);
    caption.textContent = match ? `${title} · ${describe(match)}` : say("tournamenttab:ready");
    redraw(board, drawBracket(cases[chosen], layout, step,
      (player) => edit((cards) => cards.with(player - 1, (cards[player - 1] % 3) + 1))));
    const latest = board.querySelector(".latest");
    if (latest instanceof HTMLElement && step !== drawnStep) {
      // Not scrollIntoView, which would move the whole page too.
      board.scrollTo(latest.offsetLeft - board.clientWidth / 2, latest.offsetTop - board.clientHeight / 2);
      animate(latest, [{ opacity: 0, translate: "-24px 0" }, { opacity: 1, translate: "0 0" }]);
    }
    drawnStep = step;
  }

  function drawAround() {
    const { cards, winner } = cases[chosen];
    const open = (/** @type {number} */ i) => i >= 0 && i < cases.length && (() => start({ ...position, case: String(i + 1) }, false));
    edited = cards;
    legend.textContent = layout.whole ? say("tournamenttab:click-to-change") : say("tournamenttab:last-rounds-only", cards.length);
    redraw(tools,
      h("div", { class: "row" }, cases.length > 1 && h("div", { class: "counter" },
        button("previous-case", open(chosen - 1), { "aria-label": say("tournamenttab:previous-case") }, "‹"),
        h("span", {}, say("tournamenttab:case-of", chosen + 1, cases.length)),
        button("next-case", open(chosen + 1), { "aria-label": say("tournamenttab:next-case") }, "›"))),
      h("div", { class: "counter" },
        button("fewer", cards.length > 1 && (() => edit((now) => now.slice(0, Math.max(1, now.length - 1)))),
          { "aria-label": say("tournamenttab:remove-player") }, "−"),
        h("span", {}, say("tournamenttab:players", cards.length)),
        button("more", cards.length < mostPlayers && (() => edit((now) => [...now, 1])), { "aria-label": say("tournamenttab:add-player") }, "+")));
    redraw(answers,
      h("h2", {}, say("tournamenttab:champion")),
      h("p", { class: "verdict good" }, say("tournamenttab:winner", winner, cardLabel(cardName(cards[winner - 1])))),
      h("p", { class: "note" }, say("tournamenttab:output")),
      h("pre", { class: "output", tabindex: 0 },
        cases.slice(0, mostAnswers).map((each, i) => `#${i + 1} ${each.winner}`).join("\n"), cases.length > mostAnswers && "\n…"));
    redraw(matches,
      h("h2", {}, say("tournamenttab:matches")),
      h("ol", { class: "list", tabindex: 0 }, ...layout.played.map(({ match }) => match && h("li", {}, describe(match)))));
  }

  return tab;
}
