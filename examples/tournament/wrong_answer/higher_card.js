// Forgets that scissors, the lowest card, beat paper, the highest.
// Smallest: 6 numbers
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
for (let number = 1; number <= Number(lines[0]); number++) {
  const cards = lines[2 * number].split(" ").map(Number);
  console.log(`#${number} ${cards.indexOf(Math.max(...cards)) + 1}`);
}
