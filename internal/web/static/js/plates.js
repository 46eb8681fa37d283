// The ring of plates. A move takes two clicks: a button, then flip or leave.

import { arrowKeys, button, classes, focusKey, h, redraw } from "./dom.js";
import { duelTab } from "./duel.js";
import { say } from "./language.js";
import { animate } from "./motion.js";

/** @import { DrawBoard, Wording } from "./duel.js" */

/** @typedef {{plates: string, pressed: boolean[]}} Ring */

// More plates than this are laid out in rows, to keep the buttons large enough.
const largestRing = () => (matchMedia("(max-width: 36rem)").matches ? 10 : 16);

/** @type {Wording} */
const wording = {
  move: (move) => (move[0] === "1" ? say("dueltabs:plates.flip-move", move.slice(2)) : say("dueltabs:plates.leave-move", move.slice(2))),
  made: (player, move) => (move[0] === "1" ? say("dueltabs:plates.flipped", player, move.slice(2)) : say("dueltabs:plates.left", player, move.slice(2))),
  hint: (move) => (move ? say("dueltabs:plates.hint", wording.move(move)) : say("dueltabs:plates.no-hint")),
};

export function platesTab() {
  const board = h("div", { class: "plates", onkeydown: (/** @type {KeyboardEvent} */ event) => event.target === board && arrowKeys(event) });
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
      // The choice as a whole takes the focus, so that one Enter too many does not make it.
      focusKey(board, k === undefined ? `button-${chosen}` : "choice");
    };
    const buttonLabel = (/** @type {number} */ k) => {
      const next = (k + 1) % plates.length;
      return pressed[k] ? say("dueltabs:plates.pressed-button", k, next) : say("dueltabs:plates.button", k, next);
    };
    /** @type {(k: number) => HTMLElement} */
    const plate = (k) => h("span", {
      class: classes({ plate: true, [plates[k] === "R" ? "red" : "blue"]: true, chosen: chosen === k || chosen === (k || plates.length) - 1 }),
      role: "img", "aria-label": plates[k] === "R" ? say("dueltabs:plates.red-plate", k) : say("dueltabs:plates.blue-plate", k),
    }, h("b", {}, plates[k]));
    const inRows = plates.length > largestRing();
    const pieces = [...plates].map((_, k) => h("span", { class: "place", "--turn": k / plates.length },
      plate(k),
      button(pressed[k] ? `pressed-${k}` : `button-${k}`, !pressed[k] && play && (() => choose(k)), {
        class: classes({ knob: true, pressed: pressed[k], hinted: hint?.endsWith(` ${k}`), latest: last?.endsWith(` ${k}`) }),
        tabindex: pressed[k] && -1, "aria-pressed": String(chosen === k), "aria-label": buttonLabel(k),
      }, String(k))));
    /** @type {(key: "flip" | "leave", move: string) => HTMLElement} */
    const choice = (key, move) => button(key, play && (() => play(move)), { class: classes({ hinted: hint === move }) }, say(`dueltabs:plates.choice.${key}`));
    redraw(board,
      h("div", { class: inRows ? "rows" : "ring", "--count": plates.length, onkeydown: arrowKeys }, ...pieces,
        inRows && h("span", { class: "place again" }, plate(0), h("span", { class: "legend" }, say("dueltabs:plates.circle"))),
        h("p", { class: "tally" },
          h("span", {}, h("b", {}, String(red)), say("dueltabs:plates.red")),
          h("span", {}, h("b", {}, String(plates.length - red)), say("dueltabs:plates.blue")))),
      h("div", {
        class: "choice", "data-key": "choice", tabindex: -1,
        onkeydown: (/** @type {KeyboardEvent} */ event) => (event.key === "Escape" ? choose(undefined) : arrowKeys(event)),
      }, ...(chosen === undefined
        ? [play && h("span", { class: "legend" }, say("dueltabs:plates.choose-button"))]
        : [h("span", {}, say("dueltabs:plates.chosen", chosen)), choice("flip", `1 ${chosen}`), choice("leave", `0 ${chosen}`)])));
    turnOver(plates);
  }

  /** @param {string} plates */
  function turnOver(plates) {
    board.querySelectorAll(".place:not(.again) .plate").forEach((plate, k) => {
      if (shown.length === plates.length && shown[k] !== plates[k]) animate(plate, [{ scale: "0 1.12" }, { scale: "1 1" }], 450);
    });
    shown = plates;
  }

  return duelTab("plates", { example: "8 here\nRRBRBBBR", sizes: [4, 8, 12], board, drawBoard: draw, wording });
}
