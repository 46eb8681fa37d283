// Names the winner and stops, as if that were the whole answer.
// Smallest: 4 plates
const lines = [];
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  if (lines.push(line) < 2) return;
  const oddRed = line.split("R").length % 2 === 0;
  console.log(oddRed || lines[0].endsWith("everyone") ? "here" : "everyone");
  process.exit(0);
});
