// A game against the perfect player: everything but the board itself.

import { call } from "./api.js";
import { button, classes, h, redraw } from "./dom.js";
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
 * @property {(move: string) => string} move names one
 * @property {(player: string, move: string) => string} made tells that it was made
 * @property {(move: string | undefined) => string} hint is given no move when none wins
 */

/** @typedef {{input?: string, side?: string, moves?: string[], undo?: boolean}} Request */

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
  /** The game that a restart or a swap has just replaced. @type {Request | undefined} */
  let replaced;

  const players = h("div", { class: "players" });
  const caption = h("p", { class: "caption", role: "status" });
  const tools = h("div", { class: "row" });
  const record = h("div", { class: "panels" });
  const form = new Form(name, {
    rows: 3,
    submit: (values) => start(values.input),
    shortcutsLabel: say("dueltabs:random"),
    shortcuts: sizes.map((size) => [say(`dueltabs:size.${name}`, size), () => deal(size)]),
  });
  const tab = new Tab(name, {
    form,
    examples: [example],
    stage: [h("div", { class: "felt" }, players, caption, board), tools, record],
    show(position) {
      const text = position.in ?? example;
      form.show({ input: text });
      advance({ input: text, side: position.side, moves: position.moves ? position.moves.split(",") : [] }, "replace");
    },
  });

  board.tabIndex = -1;
  // The second half of a double click would land on whatever the first has put there.
  board.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });

  /** @param {number} size */
  function deal(size) {
    tab.load((signal) => call(`deal/${name}`, { size }, signal), (/** @type {{input: string}} */ dealt) => start(dealt.input.trim()));
  }

  /** @param {string} text */
  function start(text) {
    form.show({ input: text });
    tab.record({ in: text }, "push");
    advance({ input: text }, "replace").then(() => tab.reveal());
  }

  /**
   * @param {Request} request
   * @param {"push" | "replace"} how
   * @param {Request} [replacing] what Undo should then bring back
   * @returns {Promise<void>}
   */
  function advance(request, how, replacing) {
    return tab.load((signal) => call(`play/${name}`, { input, ...request }, signal), async (/** @type {Game<Board>} */ next, signal) => {
      input = request.input ?? input;
      game = next;
      replaced = replacing;
      tab.record({ in: input, side: game.side, moves: game.moves.join(",") }, how);
      if (game.before_reply && how === "push") {
        drawBoard(game.before_reply, { last: game.history.at(-2)?.move, play: false });
        drawTools(false);
        caption.textContent = say("dueltabs:replying");
        await pause(replyDelay);
      }
      if (!signal.aborted) draw(false);
    }, ({ legal_moves: legal }) => legal !== undefined &&
      button("before", () => advance({ ...request, moves: request.moves?.slice(0, legal) }, "push"), {}, say("dueltabs:before-fault")));
  }

  /** @param {string} move */
  async function play(move) {
    if (tab.busy) return;
    // On a button, one Enter too many would make another move.
    board.focus({ preventScroll: true });
    await advance({ side: game.side, moves: [...game.moves, move] }, "push");
    record.querySelector(".review")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string | undefined} side */
  function restart(side) {
    const begun = game.history.some(({ player }) => player === game.side) && game.moves.length > 0;
    advance({ side }, "push", begun ? { side: game.side, moves: game.moves } : replaced);
  }

  /** @param {boolean} ready is false while the perfect player replies */
  function drawTools(ready) {
    const { side, sides, moves, over } = game;
    const undo = replaced ?? (game.can_undo && { side, moves, undo: true });
    redraw(tools,
      button("hint", ready && !over && (() => draw(true)), { class: "primary" }, say("dueltabs:hint")),
      button("undo", ready && undo && (() => advance(undo, "push")), {}, say("dueltabs:undo")),
      button("restart", ready && (() => restart(side)), {}, say("dueltabs:restart")),
      button("swap", ready && (() => restart(sides.find((each) => each !== side))), {}, say("dueltabs:swap")),
      replaced && h("span", { class: "note", role: "status" }, say("dueltabs:replaced")));
  }

  /** @param {boolean} hinted */
  function draw(hinted) {
    drawBoard(game.board, { hint: hinted ? game.hint : undefined, last: game.history.at(-1)?.move, play: !game.over && play });
    caption.textContent = captionOf(wording, game, hinted);
    redraw(players, ...game.sides.map((player) => drawPlayer(player, game)));
    drawTools(true);
    redraw(record, game.over && drawReview(wording, game), game.history.length > 0 && drawHistory(wording, game));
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
  const reply = last && last.player !== side ? wording.made(last.player, last.move) : "";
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
