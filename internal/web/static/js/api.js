// Calls to the server, which knows all the rules.

import { locale } from "./language.js";

/** @typedef {{field?: string, line?: number, column?: number, legal_moves?: number, cause: string}} Fault */

/**
 * @template Answer
 * @typedef {{answer: Answer, fault?: undefined} | {answer?: undefined, fault: Fault}} Outcome
 */

/** The cause of a fault when the server did not answer. */
export const unreachable = "unreachable";

/** These go with every call. The workbench adds its secret. @type {Record<string, string>} */
export const headers = { "Content-Type": "application/json" };

/**
 * @template Answer
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Outcome<Answer>>}
 */
export async function call(route, request, signal) {
  try {
    const response = await fetch(`api/${route}?locale=${locale}`, { method: "POST", headers, body: JSON.stringify(request), signal });
    const body = await response.json();
    return body.fault ? { fault: body.fault } : { answer: body };
  } catch {
    return { fault: { cause: unreachable } };
  }
}

/** Hands out signals of which only the newest is not aborted, so that a slow answer cannot overwrite a later one. */
export class Latest {
  #controller = new AbortController();

  next() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
