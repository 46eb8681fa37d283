// The ring of plates. A move takes two clicks: a button, then flip or leave.

import { arrowKeys, button, classes, focusKey, h, redraw } from "./dom.js";
import { duelTab } from "./duel.js";
import { say } from "./language.js";
import { animate } from "./motion.js";

/** @import { DrawBoard, Wording } from "./duel.js" */

/** @typedef {{plates: string, pressed: boolean[]}} Ring */

// More plates than this are laid out in rows, to keep the buttons large enough.
const largestRing = 16;

/** @type {Wording} */
const wording = {
  move: (move) => (move[0] === "1" ? say("dueltabs:plates.flip-move", move.slice(2)) : say("dueltabs:plates.leave-move", move.slice(2))),
  hint: (move) => (move ? say("dueltabs:plates.hint", wording.move(move)) : say("dueltabs:plates.no-hint")),
};

export function platesTab() {
  const board = h("div", { class: "plates" });
  let shown = "";

  /**
   * @param {Ring} ring
   * @param {Parameters<DrawBoard<Ring>>[1]} offer
   * @param {number} [chosen] the button that awaits flip or leave
   */
  function draw(ring, offer, chosen) {
    const { plates, pressed } = ring;
    const { hint, last, play } = offer;
    const red = plates.replaceAll("B", "").length;
    const choose = (/** @type {number | undefined} */ k) => {
      draw(ring, offer, k);
      focusKey(board, k === undefined ? `button-${chosen}` : hint === `0 ${k}` ? "leave" : "flip");
    };
    const buttonLabel = (/** @type {number} */ k) => {
      const next = (k + 1) % plates.length;
      return pressed[k] ? say("dueltabs:plates.pressed-button", k, next) : say("dueltabs:plates.button", k, next);
    };
    const pieces = [...plates].map((colour, k) => h("span", { class: "place", "--turn": k / plates.length },
      h("span", {
        class: classes({ plate: true, [colour === "R" ? "red" : "blue"]: true, chosen: chosen === k || chosen === (k || plates.length) - 1 }),
        role: "img", "aria-label": colour === "R" ? say("dueltabs:plates.red-plate", k) : say("dueltabs:plates.blue-plate", k),
      }, h("b", {}, colour)),
      button(pressed[k] ? `pressed-${k}` : `button-${k}`, !pressed[k] && play && (() => choose(k)), {
        class: classes({ knob: true, pressed: pressed[k], hinted: hint?.endsWith(` ${k}`), latest: last?.endsWith(` ${k}`) }),
        tabindex: pressed[k] && -1, "aria-pressed": String(chosen === k), "aria-label": buttonLabel(k),
      }, String(k))));
    /** @type {(key: "flip" | "leave", move: string) => HTMLElement} */
    const choice = (key, move) => button(key, play && (() => play(move)), { class: classes({ hinted: hint === move }) }, say(`dueltabs:plates.choice.${key}`));
    redraw(board,
      h("div", { class: plates.length > largestRing ? "rows" : "ring", "--count": plates.length, onkeydown: arrowKeys }, ...pieces,
        h("p", { class: "tally" },
          h("span", {}, h("b", {}, String(red)), say("dueltabs:plates.red")),
          h("span", {}, h("b", {}, String(plates.length - red)), say("dueltabs:plates.blue")))),
      h("div", {
        class: "choice",
        onkeydown: (/** @type {KeyboardEvent} */ event) => (event.key === "Escape" ? choose(undefined) : arrowKeys(event)),
      }, ...(chosen === undefined
        ? [play && h("span", { class: "legend" }, say("dueltabs:plates.choose-button"))]
        : [h("span", {}, say("dueltabs:plates.chosen", chosen)), choice("flip", `1 ${chosen}`), choice("leave", `0 ${chosen}`)])));
    turnOver(plates);
  }

  /** @param {string} plates */
  function turnOver(plates) {
    board.querySelectorAll(".plate").forEach((plate, k) => {
      if (shown.length === plates.length && shown[k] !== plates[k]) animate(plate, [{ scale: "0 1.12" }, { scale: "1 1" }], 450);
    });
    shown = plates;
  }

  return duelTab("plates", { example: "8 here\nRRBRBBBR", sizes: [4, 8, 12], board, drawBoard: draw, wording });
}
