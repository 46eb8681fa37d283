// Asking the workbench's server, and what it answers.

import { call, headers, unreachable } from "/static/js/api.js";
import { say, sentence } from "/static/js/language.js";

/** @import { Fault, Outcome } from "/static/js/api.js" */

/** @typedef {{value: string, label: string}} Option */
/**
 * @typedef {object} Listing
 * @property {string} dir
 * @property {string[]} problems
 * @property {string[]} folders
 * @property {string[]} sources
 * @property {string[]} classes
 * @property {boolean} partial
 * @property {Option[]} games
 * @property {Option[]} languages
 * @property {{port: number, latest: string, received: number}} companion
 */

/** @typedef {{name: string, text: string, version: string, trouble?: string}} TextFile */
/** @typedef {{program: string, reference: string, seconds: number, megabytes: number, tolerance: number}} Choices */
/** @typedef {{name: string, input: string, answer: string, files: TextFile[]}} Test */
/**
 * @typedef {object} Detail
 * @property {string} game
 * @property {boolean} interactive
 * @property {string} facts
 * @property {string} trouble
 * @property {string[]} warnings
 * @property {TextFile} statement
 * @property {TextFile} shape
 * @property {string} reading
 * @property {boolean} draft
 * @property {string[]} doubts
 * @property {Test[]} tests
 * @property {number} more_tests
 * @property {Choices} choices
 * @property {TextFile | null} program
 * @property {number} programs
 * @property {string} missing
 * @property {TextFile | null} reference
 * @property {string} own_reference
 */

/** @typedef {{before: string, mark?: string, after: string, line: number, cut: boolean}} Excerpt */
/** @typedef {{file: string, line: number, source: string}} Place */
/** @typedef {{caption: string, svg: string, arrows?: string}} Figure */
/**
 * @typedef {object} Case
 * @property {string} size
 * @property {Place} [place]
 * @property {string[]} [doubts]
 * @property {Excerpt} input
 * @property {Excerpt} [expected]
 * @property {Excerpt} [got]
 * @property {Excerpt} [transcript]
 * @property {Excerpt} [printed]
 * @property {Excerpt} [stderr]
 * @property {Figure[]} [figures]
 * @property {string} [explanation]
 * @property {string} [free]
 * @property {Excerpt} [passing]
 * @property {string} [changed]
 */
/**
 * @typedef {object} Entry
 * @property {string} program
 * @property {string} verdict
 * @property {string} heading
 * @property {boolean} unchecked
 * @property {string} summary
 * @property {string[]} [remarks]
 * @property {string} [trouble]
 * @property {number} cases
 * @property {string} [time]
 * @property {string} [score]
 * @property {string[][]} [subtasks]
 * @property {Case} [case]
 * @property {{message: string, place?: Place, input?: Excerpt}[]} [hazards]
 * @property {string} [plot]
 * @property {string[]} [warnings]
 * @property {string[]} [notes]
 * @property {string} [command]
 */
/** @typedef {{entries: Entry[], groups?: {entries: number[], input: Excerpt}[], command: string, stopped: boolean, fault?: Fault}} Result */
/** @typedef {{id: string, input?: string, progress?: {label: string, done: number, total: number}, result?: Result}} Run */
/** @typedef {{stamp: string, failures: number, detail?: Detail, hunt?: Run, trial?: Run}} State */

headers.Authorization = `Bearer ${new URLSearchParams(location.search).get("secret")}`;

/** @type {<Answer = {}>(route: string, request: object, signal?: AbortSignal) => Promise<Outcome<Answer>>} */
export const ask = call;

/** @param {Fault} fault */
export function explain({ cause }) {
  if (cause === unreachable) return say("bench:unreachable");
  // A cause that begins with a file's name, or has several lines, stays as it is.
  return /^\S*[./:]|\n/.test(cause) ? cause : sentence(cause);
}

/**
 * Repeats a step until a signal aborts. A hidden tab's timers are slowed, so it also steps when the tab is shown.
 * @param {() => Promise<number>} step gives the milliseconds until the next
 * @param {AbortSignal} signal
 */
export async function repeat(step, signal) {
  let wake = () => {};
  document.addEventListener("visibilitychange", () => wake(), { signal });
  while (!signal.aborted) {
    const pause = await step();
    await new Promise((resolve) => setTimeout((wake = () => resolve(undefined)), pause));
  }
}
