// Runs a JavaScript program once for each request, in a new context.
//
// Usage: runner.cjs MAIN. docs/warm-runners.md has the protocol.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");
const { Run } = require("./run.cjs");
const { globalsFor, moduleFor, OFFERED_GLOBALS } = require("./offered.cjs");

const REQUESTS = 3;
const REPLIES = 4;

// A context has its own Array, Object and so on, while Node's objects belong to
// the runner's. With these words a program could tell, or change what runs share.
const REVEALING = /\b(import|instanceof|__proto__|[gs]etPrototypeOf|globalThis)\b|[.'"`]constructor\b|(?<!this)\.(buffer|stack)\b/;

// Without this, a context's globals are slow, and strict code may assign to one that was never declared.
const PLAIN_GLOBALS = vm.constants?.DONT_CONTEXTIFY;
const STRICT = /\b(use strict|class)\b/;

/**
 * @param {string} source
 * @returns {boolean} whether it needs nothing that a context lacks
 */
function isPlain(source) {
  const inContext = new Set([...vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"), ...OFFERED_GLOBALS]);
  const words = new Set(source.match(/[\w$]+/g));
  if (REVEALING.test(source) || (!PLAIN_GLOBALS && STRICT.test(source))) return false;
  return Object.getOwnPropertyNames(globalThis).every((name) => inContext.has(name) || !words.has(name));
}

const chunk = Buffer.alloc(65536);

/** @returns {string[]} the arguments of the next run */
function readRequest() {
  let request = "";
  while (!request.endsWith("\n")) {
    request += chunk.toString("latin1", 0, fs.readSync(REQUESTS, chunk)) || process.exit(0);
  }
  return request.split(",").slice(0, -1).map((word) => Buffer.from(word, "hex").toString());
}

/**
 * @param {string} path
 * @param {string} source
 */
function serve(path, source) {
  vm.compileFunction(source); // throws for what a newer Node would run as an ES module
  /** @type {Run} */
  let run;
  const next = () => {
    run = new Run([process.execPath, path, ...readRequest()]);
    setImmediate(() => {
      const globals = globalsFor(run);
      const parsingContext = Object.assign(vm.createContext(PLAIN_GLOBALS ?? {}), globals);
      const scope = moduleFor(run, globals, vm.runInContext("({})", parsingContext));
      vm.compileFunction(source, Object.keys(scope), { filename: path, parsingContext }).apply(scope.exports, Object.values(scope));
    });
  };
  process.on("uncaughtException", (/** @type {unknown} */ error) => run.crash(error));
  // A run is over, as a process would be, when nothing is left to wait for.
  process.on("beforeExit", () => {
    fs.writeSync(REPLIES, `${run.finish()} 0 0 0\n`);
    next();
  });
  fs.writeSync(REPLIES, "ready 0\n");
  next();
}

const path = process.argv[2];
const source = fs.readFileSync(path, "utf8").replace(/^\uFEFF/, "");
if (!path.endsWith(".mjs") && isPlain(source)) serve(path, source);
