// An overhand shuffle as frames: one for each take and each packet dropped.

import { deckCard } from "./card.js";
import { classes, h } from "./dom.js";
import { say } from "./language.js";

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
  const start = deck.map((_, place) => place);
  /** @type {Frame[]} */
  const frames = [{ cards: () => start, held: 0, dropped: 0, caption: () => say("shuffletabs:overhand.start") }];
  rounds.forEach((round, i) => {
    const before = rounds[i - 1]?.deck ?? start;
    let left = round.take;
    for (const dropped of [0, ...round.packets]) {
      const held = (left -= dropped);
      const action = () => {
        if (dropped === 0) return say("shuffletabs:overhand.take", held);
        return held > 0 ? say("shuffletabs:overhand.drop", dropped, held) : say("shuffletabs:overhand.drop-last", round.kept_pairs, dropped);
      };
      frames.push({
        cards: () => [...before.slice(deck.length - held), ...round.deck.slice(held)],
        held,
        dropped,
        caption: () => `${say("shuffletabs:overhand.round", i + 1, total)} · ${action()}`,
      });
    }
  });
  if (total > rounds.length) {
    const caption = () => say("shuffletabs:overhand.skipped", total - rounds.length, say("shuffletabs:overhand.pairs-kept", kept));
    frames.push({ cards: () => deck, held: 0, dropped: 0, caption });
  }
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
    h("div", { class: "deck", role: "img", "aria-label": say("shuffletabs:overhand.deck-label", cards.slice(0, mostCards).join(" ")) }, ...slots),
    cards.length > mostCards && h("p", { class: "legend" }, say("shuffletabs:overhand.more-cards", cards.length - mostCards)),
  ];
}
