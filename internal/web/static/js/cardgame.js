// The card game's table.

import { numberCard } from "./card.js";
import { arrowKeys, button, classes, h, redraw } from "./dom.js";
import { duelTab } from "./duel.js";
import { say } from "./language.js";
import { slide } from "./motion.js";

/** @import { DrawBoard, Wording } from "./duel.js" */

/** @typedef {{piles: {card: string, count: number}[]}} Table */

const deepestPile = 4;

/** @type {Wording} */
const wording = {
  move: (card) => say("dueltabs:cardgame.move", card),
  made: (player, card) => say("dueltabs:cardgame.made", player, card),
  hint: (card) => (card ? say("dueltabs:cardgame.hint", card) : say("dueltabs:cardgame.no-hint")),
};

export function cardgameTab() {
  const board = h("div", { class: "piles", onkeydown: arrowKeys });

  /** @type {DrawBoard<Table>} */
  const drawBoard = ({ piles }, { hint, play }) => slide(board, () => redraw(board,
    piles.length === 0 && h("p", { class: "legend" }, say("dueltabs:cardgame.empty")),
    ...piles.map(({ card, count }) => {
      const shown = Math.min(count, deepestPile);
      const look = { class: classes({ pile: true, hinted: card === hint }), "data-slide": card, "aria-label": say("dueltabs:cardgame.pile", count, card) };
      return button(`card-${card}`, play && (() => play(card)), look,
        h("span", { class: "fan", "--cards": shown }, ...Array.from({ length: shown }, (_, i) => numberCard(card, (Number(card.at(-1)) + i) % 4))),
        h("span", { class: classes({ count: true, odd: hint && count % 2 }) }, `×${count}`));
    })));

  return duelTab("cardgame", { example: "12\n2 3 3 5 5 5 7 7 9 9 10 10", sizes: [8, 12, 20], board, drawBoard, wording });
}
