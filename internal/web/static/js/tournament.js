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
// A bracket of more players than this needs scrolling.
const mostInView = 8;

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
  let followed = 0;
  /** @type {Layout} */
  let layout;
  /** The chosen case's cards, ahead of the server, so that a quick second click builds on the first. @type {number[]} */
  let edited = [];

  const caption = h("p", { class: "caption", role: "status" });
  // Playing on would replace a player between the press and the click.
  const board = h("div", { class: "scroller", onpointerdown: () => stepper.stop() });
  const legend = h("p", { class: "legend" });
  const tools = h("div", { class: "row spread" });
  const follow = h("input", { type: "number", id: "follow", min: 1, oninput: () => look({ follow: follow.value }) });
  const fit = h("input", { type: "checkbox", id: "fit", oninput: () => look({ fit: fit.checked ? "1" : undefined }) });
  const lens = h("div", { class: "row lens" },
    h("label", { class: "option" }, fit, say("tournamenttab:fit")),
    h("label", { class: "option" }, say("tournamenttab:follow"), follow));
  const fate = h("p", { class: "caption fate", role: "status" });
  const matches = h("section", { class: "panel" });
  const answers = h("section", { class: "panel", role: "status" });
  const stepper = new Stepper({ interval: 700, draw, settle: (step) => tab.record({ ...position, step }, "replace") });
  const form = new Form("tournament", {
    rows: 7,
    submit: ({ input }) => start({ in: input }, true),
    shortcutsLabel: say("tournamenttab:random"),
    shortcuts: [5, 8, 13].map((players) => [say("tournamenttab:players", players), () => start({ in: randomInput(players) }, true)]),
  });
  const tab = new Tab("tournament", {
    form,
    examples: [example],
    stage: [tools, lens, h("div", { class: "felt" }, caption, fate, board, legend), stepper.element, h("div", { class: "panels" }, answers, matches)],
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
    position = { in: input, case: next.case, follow: next.follow, fit: next.fit };
    follow.value = next.follow ?? "";
    fit.checked = next.fit === "1";
    form.show({ input });
    stepper.stop();
    tab.load((signal) => call("explain/tournament", { input }, signal), (/** @type {{cases: Case[]}} */ answer) => {
      cases = answer.cases;
      chosen = bounded(next.case, { least: 1, most: cases.length, absent: 1 }) - 1;
      layout = layOut(cases[chosen]);
      drawAround();
      drawFollowed();
      stepper.reset(layout.played.length, next.step, watch);
      if (watch) tab.reveal();
    });
  }

  /**
   * Changes only how the bracket is shown.
   * @param {Position} change
   */
  function look(change) {
    position = { ...position, ...change };
    tab.record({ ...position, step: drawnStep < layout.played.length ? String(drawnStep) : undefined }, "replace");
    drawFollowed();
    draw(drawnStep);
    centre(board.querySelector(".seat.followed"));
  }

  /**
   * This is not scrollIntoView, which would move the whole page too.
   * @param {Element | null} seat
   */
  function centre(seat) {
    if (seat instanceof HTMLElement) board.scrollTo(seat.offsetLeft - board.clientWidth / 2, seat.offsetTop - board.clientHeight / 2);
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
    const changeCard = (/** @type {number} */ player) => edit((cards) => cards.with(player - 1, (cards[player - 1] % 3) + 1));
    redraw(board, drawBracket(cases[chosen], layout, { step, fit: fit.checked, followed, changeCard }));
    const latest = board.querySelector(".latest");
    if (latest && step !== drawnStep) {
      centre(followed ? [...board.querySelectorAll(".seat.followed")].at(-1) ?? null : latest);
      animate(latest, [{ opacity: 0, translate: "-24px 0" }, { opacity: 1, translate: "0 0" }]);
    }
    drawnStep = step;
  }

  function drawAround() {
    const { cards, winner } = cases[chosen];
    const open = (/** @type {number} */ i) => i >= 0 && i < cases.length && (() => start({ ...position, case: String(i + 1) }, false));
    edited = cards;
    follow.max = String(cards.length);
    lens.hidden = cards.length <= mostInView && !position.fit && !position.follow;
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
  }

  /** Lists every match that is drawn, or all of those that the followed player was in. */
  function drawFollowed() {
    const { cards, matches: all } = cases[chosen];
    followed = follow.validity.valid ? Number(follow.value) : 0;
    const own = all.filter(({ left, right }) => left === followed || right === followed);
    const loss = own.find(({ winner }) => winner !== followed);
    fate.hidden = follow.value === "";
    fate.textContent = !followed ? say("tournamenttab:no-such-player", cards.length)
      : loss ? say("tournamenttab:went-out", own.length - 1, followed, loss.winner) : say("tournamenttab:went-through", followed);
    legend.textContent = !layout.whole ? say("tournamenttab:last-rounds-only", cards.length) : fit.checked ? "" : say("tournamenttab:click-to-change");
    redraw(matches,
      h("h2", {}, followed ? say("tournamenttab:matches-of", followed) : say("tournamenttab:matches")),
      h("ol", { class: "list", tabindex: 0 }, ...(followed ? own : layout.played.map(({ match }) => match)).map((match) => match && h("li", {}, describe(match)))));
  }

  return tab;
}
