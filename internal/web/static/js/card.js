// The face of a playing card.

import { classes, h, svg } from "./dom.js";

/** @import { Attributes } from "./dom.js" */

// Spades, hearts, clubs and diamonds, drawn because fonts disagree on their size.
const suits = [
  "M10 0C7 4.5 1 8 1 12a4.2 4.2 0 0 0 8 1.8C9 17 8 18.7 6.5 20h7c-1.5-1.3-2.5-3-2.5-6.2a4.2 4.2 0 0 0 8-1.8c0-4-6-7.5-9-12z",
  "M10 19.5C7 14 .5 10.5.5 5.8A4.8 4.8 0 0 1 10 5a4.8 4.8 0 0 1 9.5.8c0 4.7-6.5 8.2-9.5 13.7z",
  "M7 7.9a4.5 4.5 0 1 1 6 0 4.5 4.5 0 1 1-2.1 6.2c.2 2.9 1.1 4.6 2.6 5.9h-7c1.5-1.3 2.4-3 2.6-5.9A4.5 4.5 0 1 1 7 7.9z",
  "M10 0q3.3 5.5 8 10-4.7 4.5-8 10-3.3-5.5-8-10 4.7-4.5 8-10z",
];
const ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/** For 1 to 10 pips, how far down each lies: in both side columns, and in the middle. */
const pipRows = [
  [[], [0.5]], [[], [0, 1]], [[], [0, 0.5, 1]], [[0, 1], []], [[0, 1], [0.5]], [[0, 0.5, 1], []], [[0, 0.5, 1], [0.25]],
  [[0, 0.5, 1], [0.25, 0.75]], [[0, 1 / 3, 2 / 3, 1], [0.5]], [[0, 1 / 3, 2 / 3, 1], [1 / 6, 5 / 6]],
];

/**
 * @param {number} suit
 * @param {Attributes} [attributes]
 */
function pip(suit, attributes) {
  return svg("svg", { viewBox: "0 0 20 20", ...attributes }, svg("path", { d: suits[suit] }));
}

/**
 * @param {string} index
 * @param {number} suit
 * @param {Element} middle
 */
function face(index, suit, middle) {
  const corner = () => index.length <= 3 && h("span", { class: "corner" }, h("b", {}, index), pip(suit));
  return h("span", { class: classes({ card: true, red: suit % 2 }), "aria-hidden": "true" }, corner(), middle, corner());
}

/**
 * A card of the take-away game, whose suit is only for show.
 * @param {string} number
 * @param {number} suit
 */
export function numberCard(number, suit) {
  const [sides, centre] = pipRows[Number(number) - 1] ?? [];
  if (!sides) return face(number, suit, h("span", { class: classes({ figure: true, long: number.length > 3 }) }, number));
  /** @type {(x: number) => (y: number) => SVGElement} */
  const at = (x) => (y) => pip(suit, { class: classes({ turned: y > 0.5 }), "--x": x, "--y": y });
  return face(number, suit, h("span", { class: "pips" }, ...sides.map(at(0)), ...centre.map(at(0.5)), ...sides.map(at(1))));
}

/**
 * The card that began at a place in a deck. Only a deck of 52 has suits.
 * @param {number} place
 * @param {number} deckSize
 */
export function deckCard(place, deckSize) {
  if (deckSize !== 52) return h("span", { class: "card", "aria-hidden": "true" }, h("span", { class: "figure" }, String(place)));
  const suit = Math.floor(place / 13);
  return face(ranks[place % 13], suit, pip(suit, { class: "suit" }));
}
