// A tournament's bracket, filled up to some match.

import { arrowKeys, button, classes, h, svg } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./language.js";

/** @typedef {{first: number, last: number, left: number, right: number, winner: number, tie: boolean}} Match */
/** @typedef {{winner: number, cards: number[], matches: Match[]}} Case */

/**
 * @typedef {object} Seat
 * @property {number} player
 * @property {number} column
 * @property {number} row
 * @property {number} span how many rows feed it
 * @property {number} step at which it fills; 0 for a seat on the left edge
 * @property {Seat[]} feeders
 * @property {Match} [match]
 */

/** @typedef {{seats: Seat[], played: Seat[], rows: number, columns: number, whole: boolean}} Layout */

// A larger bracket shows only its last rounds.
export const mostPlayers = 128;
const lastRounds = 4;

const cardNames = /** @type {const} */ (["scissors", "rock", "paper"]);

/** @param {number} card */
export const cardName = (card) => cardNames[card - 1];

/** @param {string} name from cardName */
export const cardLabel = (name) => say(`tournamenttab:card.${name}`);

/**
 * @param {Case} tournament
 * @returns {Layout}
 */
export function layOut({ cards, matches }) {
  const whole = cards.length <= mostPlayers;
  /** @type {Seat[]} */
  const seats = [];
  let rows = 0;
  /**
   * Seats the players first to last, whose final is matches[end - 1].
   * @type {(first: number, last: number, end: number, depth: number) => Seat}
   */
  const place = (first, last, end, depth) => {
    const match = first < last ? matches[end - 1] : undefined;
    /** @type {Seat} */
    const seat = { player: match?.winner ?? first, column: 0, row: rows, span: 1, step: 0, feeders: [] };
    if (match && (whole || depth < lastRounds)) {
      const split = matches[end - 2]?.last === last ? matches[end - 2].first : last;
      const [upper, lower] = [place(first, split - 1, end - 1 - (last - split), depth + 1), place(split, last, end - 1, depth + 1)];
      Object.assign(seat, {
        match, feeders: [upper, lower], column: Math.max(upper.column, lower.column) + 1, row: (upper.row + lower.row) / 2, span: upper.span + lower.span,
      });
    } else {
      rows++;
    }
    seats.push(seat);
    return seat;
  };
  const columns = place(1, cards.length, matches.length, 0).column + 1;
  const played = seats.filter((seat) => seat.match).sort((a, b) => a.column - b.column);
  played.forEach((seat, i) => (seat.step = i + 1));
  return { seats, played, rows, columns, whole };
}

/**
 * @param {Case} tournament
 * @param {Layout} layout
 * @param {object} view
 * @param {number} view.step
 * @param {boolean} view.fit the whole bracket to the screen
 * @param {number} view.followed a player, or 0
 * @param {(player: number) => void} view.changeCard
 */
export function drawBracket({ cards, winner }, { seats, played, rows, columns, whole }, { step, fit, followed, changeCard }) {
  const crowned = (/** @type {Seat} */ seat) => step === played.length && seat.player === winner;
  const wires = played.flatMap((seat) => seat.feeders.map((feeder) => svg("path", {
    class: classes({ won: seat.step <= step && feeder.player === seat.player, champion: crowned(feeder), followed: feeder.step <= step && feeder.player === followed }),
    d: `M${feeder.column + 0.5} ${feeder.row + 0.5}H${seat.column}V${seat.row + 0.5}h0.5`,
  })));
  const tiles = seats.map((seat) => {
    const place = { "--column": seat.column, "--row": seat.row, "--span": seat.span };
    if (seat.step > step) return h("span", { class: "seat waiting", ...place });
    const card = cardName(cards[seat.player - 1]);
    const content = [h("b", {}, String(seat.player)), icon(card), h("span", {}, cardLabel(card))];
    const marks = { champion: crowned(seat), latest: step > 0 && seat.step === step, followed: seat.player === followed };
    const look = { class: classes({ seat: true, ...marks }), ...place };
    if (seat.match || !whole || fit) return h("span", look, ...content);
    const label = say("tournamenttab:change", seat.player, cardLabel(card));
    return button(`player-${seat.player}`, () => changeCard(seat.player), { ...look, "aria-label": label }, ...content);
  });
  return h("div", { class: classes({ bracket: true, fit, following: followed }), "--rows": rows, "--columns": columns, onkeydown: arrowKeys },
    svg("svg", { class: "wires", viewBox: `0 0 ${columns} ${rows}`, preserveAspectRatio: "none", "aria-hidden": "true" }, ...wires),
    ...tiles);
}
