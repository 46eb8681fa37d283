const mode = process.argv[2], n = Number(process.argv[3]);
require("fs").writeSync(2, "noise: ".repeat(n) + "\n");
class Oops extends Error {}
const deep = (k) => (k ? deep(k - 1) + 1 : [][n].x); // deep
const modes = {
  deep: () => deep(n),
  library: () => require("fs").readFileSync("missing" + (n % 100)), // library
  json: () => JSON.parse("[".repeat(n % 3)), // json
  assert: () => require("assert").strictEqual(n, -1), // assert
  async: async () => BigInt(n) / 0n, // async
  own: () => { throw new Oops(n + "\nmore"); }, // own
  value: () => { throw "x" + n; }, // value
  runaway: () => deep(-1),
  memory: () => new ArrayBuffer(2 ** 50 + n),
};
modes[mode]();
