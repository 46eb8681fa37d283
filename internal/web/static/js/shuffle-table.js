// An overhand shuffle as frames: one for each take and each packet dropped.

import { deckCard } from "./card.js";
import { classes, h } from "./dom.js";
import { words } from "./language.js";

/** @import { Overhand } from "./overhand.js" */

/**
 * @typedef {object} Frame
 * @property {() => number[]} cards those in the hand, then the deck, each top first
 * @property {number} held
 * @property {number} dropped how many have just landed on the deck
 * @property {() => string} caption
 */

const mostCards = 208;

/**
 * The hand is always the bottom of the deck before the round, and what lies on
 * the table is the bottom of the deck after it.
 * @param {Overhand} shuffle
 */
export function framesOf({ deck, rounds, round_count: total, kept_pairs: kept }) {
  const say = words.overhand;
  const start = deck.map((_, place) => place);
  /** @type {Frame[]} */
  const frames = [{ cards: () => start, held: 0, dropped: 0, caption: () => say.start }];
  rounds.forEach((round, i) => {
    const before = rounds[i - 1]?.deck ?? start;
    let left = round.take;
    for (const dropped of [0, ...round.packets]) {
      const held = (left -= dropped);
      const action = () => (dropped === 0 ? say.take(held) : held > 0 ? say.drop(dropped, held) : say.dropLast(dropped, round.kept_pairs));
      frames.push({
        cards: () => [...before.slice(deck.length - held), ...round.deck.slice(held)],
        held,
        dropped,
        caption: () => `${say.round(i + 1, total)} · ${action()}`,
      });
    }
  });
  if (total > rounds.length) frames.push({ cards: () => deck, held: 0, dropped: 0, caption: () => say.skipped(total - rounds.length, kept) });
  return frames;
}

/** @param {Frame} frame */
export function drawFrame(frame) {
  const { held, dropped } = frame;
  const cards = frame.cards();
  const joined = (/** @type {number} */ i) => i + 1 !== held && cards[i + 1] === cards[i] + 1;
  const slots = cards.slice(0, mostCards).map((card, i) => h("span", {
    class: classes({
      slot: true, held: i < held, landed: held > 0 && i >= held && i < held + dropped,
      "joins-previous": joined(i - 1), "joins-next": joined(i),
    }),
  }, h("span", { "data-slide": card }, deckCard(card, cards.length))));
  return [
    h("div", { class: "deck", role: "img", "aria-label": words.overhand.deckLabel(cards.slice(0, mostCards).join(" ")) }, ...slots),
    cards.length > mostCards && h("p", { class: "legend" }, words.overhand.moreCards(cards.length - mostCards)),
  ];
}
