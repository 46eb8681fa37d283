// What every tab shares: its rules, its stage and its form, and the way from a
// position in the URL to an answer on the stage.

import { Latest, unreachable } from "./api.js";
import { h } from "./dom.js";
import { say } from "./language.js";
import { writeURL } from "./url.js";

/** @import { Outcome } from "./api.js" */
/** @import { Form } from "./form.js" */
/** @import { Position } from "./url.js" */

/** @typedef {"overhand" | "cardgame" | "tournament" | "plates" | "audit"} TabName */

export class Tab {
  #name;
  #form;
  #latest = new Latest();
  #stage;
  #onLeave;

  /**
   * @param {TabName} name
   * @param {object} parts
   * @param {Form} parts.form
   * @param {HTMLElement[]} parts.stage
   * @param {(position: Position) => void} parts.show draws a position from the URL
   * @param {() => void} [parts.leave]
   */
  constructor(name, { form, stage, show, leave }) {
    const rules = say(`tabs:rules.${name}`).split("\n");
    this.#name = name;
    this.#form = form;
    this.#onLeave = leave;
    this.#stage = h("div", { class: "stage empty" }, ...stage);
    this.show = show;
    this.element = h("article", { class: "tab", id: `${name}-tab` },
      h("section", { class: "rules" }, h("h1", {}, say(`tabs:title.${name}`)), ...rules.map((rule) => h("p", {}, rule))),
      this.#stage,
      form.element);
  }

  get busy() {
    return this.#stage.ariaBusy === "true";
  }

  leave() {
    this.#latest.next();
    this.#onLeave?.();
  }

  /**
   * @param {Position} position
   * @param {"push" | "replace"} how
   */
  record(position, how) {
    writeURL(this.#name, position, how);
    this.#form.noteLink();
  }

  /**
   * Asks the server and draws its answer. A fault goes beside the form. One in
   * the input also fades the stage, which no longer shows what the form holds.
   * @template Answer
   * @param {(signal: AbortSignal) => Promise<Outcome<Answer>>} ask
   * @param {(answer: Answer, signal: AbortSignal) => unknown} draw
   */
  async load(ask, draw) {
    const signal = this.#latest.next();
    this.#stage.ariaBusy = "true";
    const outcome = await ask(signal);
    if (signal.aborted) return;
    this.#form.report(outcome.fault);
    if (outcome.fault?.cause !== unreachable) this.#stage.inert = outcome.fault !== undefined;
    if (outcome.fault === undefined) {
      this.#stage.classList.remove("empty");
      await draw(outcome.answer, signal);
    }
    if (!signal.aborted) this.#stage.ariaBusy = "false";
  }

  /** Brings an answer into view where the stage lies above the form, as on a phone. */
  reveal() {
    if (!this.#stage.inert && this.#stage.getBoundingClientRect().top < 0) this.#stage.scrollIntoView({ block: "start" });
  }
}
