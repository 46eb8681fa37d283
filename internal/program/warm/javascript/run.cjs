"use strict";

const fs = require("node:fs");
const { inspect, types } = require("node:util");

const UNSURE = -1;

/** Is thrown to unwind a program whose run is over. */
const OVER = Symbol("the run is over");

/**
 * Words a crash as Node does, but for the line of source that Node quotes.
 * @param {unknown} error
 * @returns {string}
 */
function report(error) {
  const lines = inspect(error).split("\n").filter((/** @type {string} */ line) => !line.includes(__dirname));
  const place = lines.join("\n").match(/([^\s(]+:\d+):\d+\)?$/m)?.[1];
  return `${place}\n\n\n${lines.join("\n")}\n\nNode.js ${process.version}\n`;
}

/**
 * One run of the program. It cannot be stopped dead, since the program may catch
 * what is thrown. Instead, nothing that it does once it is over has any effect.
 */
class Run {
  /** @param {string[]} argv */
  constructor(argv) {
    this.argv = argv;
    /** @type {unknown} the program's process.exitCode */
    this.exitCode = undefined;
    /** @type {number | undefined} is set once the run is over */
    this.status = undefined;
    /** @type {(() => void)[]} */
    this.cleanups = [];
  }

  get over() {
    return this.status !== undefined;
  }

  /** @param {unknown} code */
  end(code) {
    this.status ??= code == null ? 0 : Number.isInteger(code) ? Number(code) & 0xff : UNSURE;
    for (const cleanup of this.cleanups.splice(0)) cleanup();
  }

  /**
   * @param {unknown} code
   * @returns {never}
   */
  exit(code) {
    this.end(code);
    throw OVER;
  }

  /**
   * Ends a run that asks for something that only a real process has.
   * @returns {never}
   */
  giveUp() {
    this.status ??= UNSURE;
    this.exit(undefined);
  }

  /** @param {unknown} error what the program did not catch */
  crash(error) {
    if (this.over) return;
    // An error with a code is Node's own, and may be about a stand-in.
    if (types.isNativeError(error) && !("code" in Object(error))) {
      fs.writeSync(2, report(error));
    } else {
      this.status = UNSURE;
    }
    this.end(1);
  }

  /** @returns {number} the exit status, or a negative number if a fresh run might have ended otherwise */
  finish() {
    this.end(this.exitCode);
    return this.status ?? UNSURE;
  }

  /**
   * @param {(...args: any[]) => unknown} action
   * @returns {(...args: any[]) => unknown} the same, for only as long as the run lasts
   */
  whileRunning(action) {
    return (...args) => (this.over ? this.exit(undefined) : action(...args));
  }
}

module.exports = { Run };
