// The parts of Node that a program is offered. Each is made anew for a run, and
// asking for any other part gives the run up.
"use strict";

const { Console } = require("node:console");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const readline = require("node:readline");
const { Writable } = require("node:stream");

/** @typedef {import("./run.cjs").Run} Run */

const TIMERS = { setTimeout: clearTimeout, setInterval: clearInterval, setImmediate: clearImmediate };
const OFFERED_GLOBALS = ["process", "Buffer", "clearTimeout", "clearInterval", "clearImmediate", ...Object.keys(TIMERS)];

/**
 * Stands in for one of Node's objects.
 * @param {Run} run
 * @param {Record<string, any>} real
 * @param {string} shared the names of its functions and constants that keep no state
 * @param {object} own what takes the place of others
 */
function standIn(run, real, shared, own = {}) {
  for (const name of shared.match(/\w+/g) ?? []) {
    Reflect.set(own, name, typeof real[name] === "function" ? run.whileRunning(real[name].bind(real)) : real[name]);
  }
  const check = (/** @type {string | symbol} */ name) => name in own || !(name in real) || run.giveUp();
  return new Proxy(own, {
    get: (_, name) => check(name) && Reflect.get(own, name),
    set: (_, name, value) => check(name) && Reflect.set(own, name, value),
    has: (_, name) => name in real || name in own,
    ownKeys: () => run.giveUp(),
  });
}

/**
 * @param {Run} run
 * @param {number} fd
 */
function output(run, fd) {
  const stream = new Writable({
    write(/** @type {Uint8Array} */ bytes, /** @type {string} */ _, /** @type {() => void} */ done) {
      if (!run.over) fs.writeSync(fd, bytes);
      done();
    },
    destroy: () => run.giveUp(),
  });
  return Object.assign(stream, { fd });
}

/**
 * Makes what Node does for an input that is a file, but with a descriptor that stays open.
 * @param {Run} run
 */
function input(run) {
  const read = (/** @type {any[]} */ ...args) => (run.over ? args.at(-1)(null, 0) : fs.read(...args));
  const close = (/** @type {number} */ _, /** @type {() => void} */ done) => done();
  return new fs.ReadStream(null, { fd: 0, autoClose: false, fs: { read, close } });
}

/** @param {Run} run */
function processFor(run) {
  /** @type {unknown} */
  let stdin;
  return standIn(run, process, "platform arch version execPath cwd nextTick", {
    argv: run.argv,
    env: { ...process.env },
    stdout: output(run, 1),
    stderr: output(run, 2),
    get stdin() { return (stdin ??= input(run)); },
    get exitCode() { return run.exitCode; },
    set exitCode(code) { run.exitCode = code; },
    exit: (/** @type {unknown[]} */ ...code) => run.exit(code.length > 0 ? code[0] : run.exitCode),
  });
}

/**
 * @param {Run} run
 * @returns {Record<string, unknown>} what Node adds to a context
 */
function globalsFor(run) {
  const process = processFor(run);
  /** @type {Record<string, unknown>} */
  const globals = {
    process,
    console: new Console(Reflect.get(process, "stdout"), Reflect.get(process, "stderr")),
    // Memory that is not cleared would show an earlier run's data.
    Buffer: standIn(run, Buffer, "from alloc concat byteLength isBuffer compare", { allocUnsafe: Buffer.alloc.bind(Buffer) }),
  };
  for (const [name, clear] of Object.entries(TIMERS)) {
    globals[clear.name] = run.whileRunning(clear);
    globals[name] = run.whileRunning((...args) => {
      const timer = Reflect.get(globalThis, name)(...args);
      run.cleanups.push(() => clear(timer));
      return timer;
    });
  }
  return globals;
}

/**
 * @param {Run} run
 * @param {Record<string, unknown>} globals
 * @param {object} exports an empty object of the program's context
 * @returns the variables that a CommonJS module begins with
 */
function moduleFor(run, { process, console }, exports) {
  /** @type {Record<string, () => unknown>} */
  const makers = {
    fs: () => standIn(run, fs, "readFileSync readSync writeSync writeFileSync appendFileSync existsSync fstatSync"),
    readline: () => standIn(run, readline, "createInterface"),
    path: () => standIn(run, path, "join resolve dirname basename sep"),
    os: () => standIn(run, os, "EOL"),
    process: () => process,
    console: () => console,
  };
  /** @type {Record<string, unknown>} */
  const made = {};
  const load = (/** @type {string} */ id) => {
    const name = String(id).replace(/^node:/, "");
    return Object.hasOwn(makers, name) ? (made[name] ??= makers[name]()) : run.giveUp();
  };
  const filename = run.argv[1];
  const main = standIn(run, require.main, "id", { exports, filename, parent: null });
  return {
    exports,
    require: standIn(run, require, "", Object.assign(load, { main })),
    module: main,
    __filename: filename,
    __dirname: path.dirname(filename),
  };
}

module.exports = { globalsFor, moduleFor, OFFERED_GLOBALS };
