// A game against the perfect player: everything but the board itself.

import { call } from "./api.js";
import { button, classes, focusKey, h, redraw } from "./dom.js";
import { Form } from "./form.js";
import { say } from "./language.js";
import { pause } from "./motion.js";
import { Tab } from "./tab.js";

/** @typedef {{player: string, move: string, better?: string}} Turn */

/**
 * @template Board
 * @typedef {object} Game
 * @property {[string, string]} sides
 * @property {string} side
 * @property {string} winner
 * @property {boolean} over
 * @property {boolean} can_undo
 * @property {string} [hint]
 * @property {string[]} moves
 * @property {Turn[]} history
 * @property {Board} board
 * @property {Board} [before_reply]
 */

/**
 * @template Board
 * @typedef {(board: Board, offer: {hint?: string, last?: string, play: ((move: string) => void) | false}) => void} DrawBoard
 */

/**
 * @typedef {object} Wording
 * @property {(move: string) => string} move
 * @property {(move: string | undefined) => string} hint is given no move when none wins
 */

const replyDelay = 650;

/** @param {boolean} won */
const result = (won) => (won ? say("dueltabs:you-win") : say("dueltabs:you-lose"));

/**
 * @template Board
 * @param {"cardgame" | "plates"} name
 * @param {object} parts
 * @param {string} parts.example
 * @param {number[]} parts.sizes of the random starts on offer
 * @param {HTMLElement} parts.board
 * @param {DrawBoard<Board>} parts.drawBoard
 * @param {Wording} parts.wording
 */
export function duelTab(name, { example, sizes, board, drawBoard, wording }) {
  let input = example;
  /** @type {Game<Board>} */
  let game;

  const players = h("div", { class: "players" });
  const caption = h("p", { class: "caption", role: "status" });
  const tools = h("div", { class: "row" });
  const record = h("div", { class: "panels" });
  const form = new Form(name, {
    rows: 3,
    submit: () => start(form.text),
    shortcutsLabel: say("dueltabs:random"),
    shortcuts: sizes.map((size) => [say(`dueltabs:size.${name}`, size), () => deal(size)]),
  });
  const tab = new Tab(name, {
    form,
    stage: [h("div", { class: "felt" }, players, board, caption), tools, record],
    show(position) {
      const text = position.in ?? example;
      form.show(text);
      advance({ input: text, side: position.side, moves: position.moves ? position.moves.split(",") : [] }, "replace");
    },
  });

  /** @param {number} size */
  function deal(size) {
    tab.load((signal) => call(`deal/${name}`, { size }, signal), (/** @type {{input: string}} */ dealt) => start(dealt.input.trim()));
  }

  /** @param {string} text */
  function start(text) {
    form.show(text);
    tab.record({ in: text }, "push");
    advance({ input: text }, "replace").then(() => tab.reveal());
  }

  /**
   * @param {{input?: string, side?: string, moves?: string[], undo?: boolean}} request
   * @param {"push" | "replace"} how
   */
  function advance(request, how) {
    return tab.load((signal) => call(`play/${name}`, { input, ...request }, signal), async (/** @type {Game<Board>} */ next, signal) => {
      input = request.input ?? input;
      game = next;
      tab.record({ in: input, side: game.side, moves: game.moves.join(",") || undefined }, how);
      if (game.before_reply && how === "push") {
        drawBoard(game.before_reply, { last: game.history.at(-2)?.move, play: false });
        caption.textContent = say("dueltabs:replying");
        await pause(replyDelay);
      }
      if (!signal.aborted) draw(false);
    });
  }

  /** @param {string} move */
  function play(move) {
    if (!tab.busy) advance({ side: game.side, moves: [...game.moves, move] }, "push");
  }

  /** @param {boolean} hinted */
  function draw(hinted) {
    const { side, moves, over } = game;
    const otherSide = game.sides.find((each) => each !== side);
    const hadFocus = board.contains(document.activeElement);
    drawBoard(game.board, { hint: hinted ? game.hint : undefined, last: game.history.at(-1)?.move, play: !over && play });
    caption.textContent = captionOf(wording, game, hinted);
    redraw(players, ...game.sides.map((player) => drawPlayer(player, game)));
    redraw(tools,
      button("hint", !over && (() => tab.busy || draw(true)), { class: "primary" }, say("dueltabs:hint")),
      button("undo", game.can_undo && (() => tab.busy || advance({ side, moves, undo: true }, "push")), {}, say("dueltabs:undo")),
      button("restart", () => advance({ side }, "push"), {}, say("dueltabs:restart")),
      button("swap", () => advance({ side: otherSide }, "push"), {}, say("dueltabs:swap")));
    redraw(record, over && drawReview(wording, game), game.history.length > 0 && drawHistory(wording, game));
    if (over && hadFocus) focusKey(tools, "restart");
  }

  return tab;
}

/**
 * @param {Wording} wording
 * @param {Game<unknown>} game
 * @param {boolean} hinted
 */
function captionOf(wording, { side, winner, over, hint, history }, hinted) {
  if (hinted) return wording.hint(hint);
  const last = history.at(-1);
  const reply = last && last.player !== side ? say("dueltabs:replied", last.player, wording.move(last.move)) : "";
  return `${reply} ${over ? result(winner === side) : say("dueltabs:your-move")}`.trim();
}

/**
 * @param {string} player
 * @param {Game<unknown>} game
 */
function drawPlayer(player, { side, winner, over }) {
  return h("p", { class: classes({ player: true, leading: player === winner }) },
    h("span", {}, player === side ? say("dueltabs:you") : say("dueltabs:opponent")),
    h("b", {}, player),
    player === winner && h("em", {}, over ? say("dueltabs:won") : say("dueltabs:winning")));
}

/**
 * @param {Wording} wording
 * @param {Game<unknown>} game
 */
function drawHistory(wording, { history }) {
  return h("section", { class: "panel" },
    h("h2", {}, say("dueltabs:moves")),
    h("ol", { class: "list", tabindex: 0 }, ...history.map(({ player, move, better }) => h("li", {},
      h("b", {}, player), " ", wording.move(move), better && h("em", { class: "slip" }, say("dueltabs:mistake"))))));
}

/**
 * @param {Wording} wording
 * @param {Game<unknown>} game
 */
function drawReview(wording, { side, winner, history }) {
  const mistakes = history.flatMap(({ player, move, better }, i) =>
    (better ? [h("p", { class: "caution" }, say("dueltabs:threw-away", i + 1, player, wording.move(move), wording.move(better)))] : []));
  return h("section", { class: "panel review" },
    h("h2", {}, say("dueltabs:review")),
    h("p", { class: `verdict ${winner === side ? "good" : "bad"}` }, result(winner === side)),
    mistakes.length === 0 && h("p", {}, winner === side ? say("dueltabs:flawless") : say("dueltabs:lost-from-start")),
    ...mistakes);
}
