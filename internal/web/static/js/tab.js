// What every tab shares: its rules, its stage and its form, and the way from a
// position in the URL to an answer on the stage. The stage never shows the
// answer to one input as if it were the answer to another.

import { Latest, unreachable } from "./api.js";
import { h, redraw } from "./dom.js";
import { say } from "./language.js";
import { isOmitted, writeURL } from "./url.js";

/** @import { Fault, Outcome } from "./api.js" */
/** @import { Child } from "./dom.js" */
/** @import { Form } from "./form.js" */
/** @import { Position } from "./url.js" */

/** @typedef {"overhand" | "cardgame" | "tournament" | "plates" | "audit"} TabName */

export class Tab {
  #name;
  #parts;
  #latest = new Latest();
  #notice = h("p", { class: "notice", role: "status" });
  #stage;
  /** The form's values when the stage was drawn, as JSON. */
  #drawnFor = "";

  /**
   * @param {TabName} name
   * @param {object} parts
   * @param {Form} parts.form
   * @param {HTMLElement[]} parts.stage
   * @param {string[]} parts.examples the inputs that are ours
   * @param {(position: Position) => void} parts.show draws a position from the URL
   * @param {HTMLElement} [parts.rule] one that depends on the input
   * @param {() => void} [parts.leave]
   */
  constructor(name, parts) {
    const rules = say(`tabs:rules.${name}`).split("\n").map((rule) => h("p", {}, rule));
    this.#name = name;
    this.#parts = parts;
    this.#stage = h("div", { class: "stage", hidden: true }, this.#notice, ...parts.stage);
    this.element = h("article", { class: "tab", id: `${name}-tab`, oninput: () => this.#label() },
      h("section", { class: "rules" }, h("h1", {}, say(`tabs:title.${name}`)), ...rules, parts.rule),
      this.#stage,
      parts.form.element);
  }

  get busy() {
    return this.#stage.ariaBusy === "true";
  }

  /** @param {Position} position */
  show(position) {
    if (!isOmitted(position)) return this.#parts.show(position);
    this.#parts.form.show({});
    this.load(async () => ({ fault: { cause: say("page:omitted") } }), () => {});
  }

  leave() {
    this.#latest.next();
    this.#parts.leave?.();
  }

  /**
   * @param {Position} position
   * @param {"push" | "replace"} how
   */
  record(position, how) {
    writeURL(this.#name, position, how);
    this.#parts.form.noteLink();
  }

  /**
   * Asks the server and draws its answer. A fault goes beside the form and clears
   * the stage, unless the input is the same and only the server has gone.
   * @template Answer
   * @param {(signal: AbortSignal) => Promise<Outcome<Answer>>} ask
   * @param {(answer: Answer, signal: AbortSignal) => unknown} draw
   * @param {(fault: Fault) => Child} [remedy]
   */
  async load(ask, draw, remedy) {
    const { form } = this.#parts;
    const signal = this.#latest.next();
    const values = JSON.stringify(form.shown);
    this.#stage.ariaBusy = "true";
    const { answer, fault } = await ask(signal);
    if (signal.aborted) return;
    this.#stage.hidden = fault !== undefined && (fault.cause !== unreachable || values !== this.#drawnFor);
    this.#drawnFor = this.#stage.hidden ? "" : values;
    this.#label();
    form.report(fault, fault && remedy?.(fault));
    if (fault === undefined) await draw(answer, signal);
    if (!signal.aborted) this.#stage.ariaBusy = "false";
  }

  /** Says when the stage shows something other than the visitor's own input. */
  #label() {
    const { form, examples } = this.#parts;
    const example = examples.includes(form.shown.input) && say("page:example");
    redraw(this.#notice, example, example && " ", form.edited && say("page:edited", say(`tabs:submit.${this.#name}`)));
  }

  /** Brings an answer into view where the stage lies above the form, as on a phone. */
  reveal() {
    if (this.#stage.getBoundingClientRect().top < 0) this.#stage.scrollIntoView({ block: "start" });
  }
}
