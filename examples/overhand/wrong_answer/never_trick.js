// Tests for weak first, and a deck in its first order is weak too.
// Smallest: 4 numbers
let deck = [...Array(52).keys()];
for (const line of require("fs").readFileSync(0, "utf8").trim().split("\n")) {
  const [take, ...packets] = line.split(" ").map(Number);
  const hand = deck.splice(-take);
  for (const size of [...packets, 52]) deck = hand.splice(0, size).concat(deck);
}
const kept = deck.filter((card, i) => deck[i + 1] === card + 1).length;
console.log(kept >= 25 ? "weak" : kept === 51 ? "trick" : "fair");
