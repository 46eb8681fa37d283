const depth = (n) => (n ? depth(n - 1) + 1 : 0);
const answer = (line) => console.log(line.split(" ").reduce((sum, word) => sum + Number(word), 0));

const modes = {
  add: () => require("readline").createInterface({ input: process.stdin }).on("line", answer),
  deep: () => console.log(depth(500000)),
  runaway: () => depth(100000000),
  huge: () => Array.from({ length: 40 }, () => new Array(4e6).fill(0.5)),
  timer: () => (modes.add(), console.log(String(process.pid)), setTimeout(process.exit, 120000)),
  exit: () => (console.log("x".repeat(1e6)), process.exit()),
};
modes[process.argv[2]]();
