// Logs to try the audit on. Links name them, so each must stay as it is.

const cards = 13;
const decks = 1500;

/** For each shuffler, the places that it may swap the place i with. @satisfies {Record<string, (i: number) => [from: number, to: number]>} */
const shufflers = {
  naive: () => [0, cards],
  sattolo: (i) => [Math.min(i + 1, cards - 1), cards],
  fair: (i) => [i, cards],
};

/** @typedef {keyof typeof shufflers} Sample */

export const samples = /** @type {Sample[]} */ (Object.keys(shufflers));

/** @param {Sample} name */
export function sampleLog(name) {
  let state = 1;
  // The Lehmer generator MINSTD, which is exact in doubles.
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  return Array.from({ length: decks }, () => {
    const deck = Array.from({ length: cards }, (_, i) => i + 1);
    for (let i = 0; i < cards; i++) {
      const [from, to] = shufflers[name](i);
      const j = from + Math.floor(random() * (to - from));
      [deck[i], deck[j]] = [deck[j], deck[i]];
    }
    return deck.join(" ");
  }).join("\n");
}
