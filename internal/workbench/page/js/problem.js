// One problem: its steps on one side, and what comes of them on the other.

import { button, h } from "/static/js/dom.js";
import { say } from "/static/js/language.js";
import { ExtrasPart } from "./extras.js";
import { FormatStep } from "./format.js";
import { HuntPart } from "./hunt.js";
import { callout, update } from "./parts.js";
import { ask, explain, repeat } from "./server.js";
import { SourceStep } from "./source.js";
import { TrialPart } from "./trial.js";

/** @import { Outcome } from "/static/js/api.js" */
/** @import { Detail, Listing, Run, State } from "./server.js" */

export class Bench {
  /** Whatever can be typed into and saved. @type {{isEdited: boolean, save(): Promise<boolean>}[]} */
  editors = [];
  /** The last that the server told. There is none while it cannot tell. @type {State | undefined} */
  state;
  /** @type {Detail | undefined} */
  detail;
  /** Why there is no state, and why the last action failed. */
  #trouble = "";
  #refusal = "";
  /** What the last action did, where that does not show by itself. */
  #news = "";
  #alert = h("div", { class: "alert", role: "alert" });
  #facts = h("p", { class: "note" });
  #signal;
  /** Requests go one at a time, so that an old answer cannot follow a newer one. */
  #queue = Promise.resolve();
  #actions = 0;

  /**
   * @param {string} problem
   * @param {AbortSignal} signal aborts when the page is left
   */
  constructor(problem, signal) {
    this.problem = problem;
    this.#signal = signal;
    this.format = new FormatStep(this);
    this.program = new SourceStep(this, "program");
    this.reference = new SourceStep(this, "reference");
    this.extras = new ExtrasPart(this);
    this.hunt = new HuntPart(this);
    this.trial = new TrialPart(this);
    this.steps = h("div", { class: "steps", hidden: true }, this.format.element, this.program.element, this.reference.element, this.extras.element);
    this.element = h("div", { class: "bench", "aria-busy": "true" },
      h("div", { class: "bar" },
        h("div", {}, h("h1", {}, problem), this.#facts),
        button("hunt", () => this.go(), { class: "primary", "aria-keyshortcuts": "Control+Enter" }, say("bench:hunt"), h("kbd", { "aria-hidden": "true" }, "Ctrl ↵")),
        this.#alert),
      h("div", { class: "outcome" }, this.hunt.element, this.trial.element),
      this.steps);
    repeat(async () => {
      await this.#enqueue(() => this.#poll());
      return this.state?.hunt?.progress || this.state?.trial?.progress ? 150 : 400;
    }, signal);
  }

  /** @param {Listing} listing */
  list(listing) {
    this.program.list(listing);
    this.reference.list(listing);
  }

  /** @param {() => Promise<unknown>} task */
  #enqueue(task) {
    return (this.#queue = this.#queue.then(async () => void (await task())).catch(reportError));
  }

  /**
   * Does something, and then shows what has come of it.
   * @param {() => Promise<unknown>} action
   */
  act(action) {
    this.#actions++;
    this.element.ariaBusy = "true";
    return this.#enqueue(async () => {
      this.#refusal = this.#news = "";
      await action();
      this.#actions--;
      await this.#poll();
    });
  }

  /**
   * Asks something about this problem, within an action.
   * @template [Answer={}]
   * @param {string} route
   * @param {object} [request]
   */
  async tell(route, request) {
    /** @type {Outcome<Answer>} */
    const { answer, fault } = await ask(route, { problem: this.problem, ...request });
    if (fault) this.#refusal = explain(fault);
    return answer;
  }

  /**
   * Resolves to whether the test was added.
   * @param {"keep" | "sample"} route
   * @param {object} request
   */
  async addTest(route, request) {
    /** @type {{name: string} | undefined} */
    let added;
    await this.act(async () => {
      added = await this.tell(route, request);
      if (added) this.#news = say("bench:kept", added.name);
    });
    return added !== undefined;
  }

  get isEdited() {
    return this.editors.some((editor) => editor.isEdited);
  }

  async #saveAll() {
    for (const editor of this.editors) {
      if (editor.isEdited && !(await editor.save())) return false;
    }
    return true;
  }

  save() {
    this.act(() => this.#saveAll());
  }

  /**
   * Saves what was typed, and hunts or runs one input.
   * @param {string} [input]
   */
  go(input) {
    this.act(async () => {
      if (!(await this.#saveAll())) return;
      await this.#poll();
      if (this.detail?.choices.program === "") return this.program.focus();
      await this.tell("run", { input });
      if (input === undefined) this.hunt.element.scrollIntoView({ block: "nearest" });
    });
  }

  async #poll() {
    if (this.#signal.aborted) return;
    const before = this.state;
    const finished = [before?.hunt, before?.trial].filter((run) => run?.result);
    /** @type {Outcome<State>} */
    const { answer, fault } = await ask("state", { problem: this.problem, seen: [before?.stamp ?? "", ...finished.map((run) => run?.id)] });
    if (this.#signal.aborted) return;
    const whole = (/** @type {Run | undefined} */ run) => finished.find((seen) => seen?.id === run?.id) ?? run;
    this.state = answer && { ...answer, hunt: whole(answer.hunt), trial: whole(answer.trial) };
    this.#trouble = fault ? explain(fault) : "";
    if (answer?.detail) {
      this.detail = answer.detail;
      this.#facts.textContent = this.detail.facts;
      this.steps.hidden = false;
      for (const part of [this.format, this.program, this.reference, this.extras, this.trial]) part.show(this.detail);
    }
    this.draw();
    this.element.ariaBusy = String(this.#actions > 0);
  }

  draw() {
    const troubles = [this.#trouble || this.#refusal].filter(Boolean);
    update(this.#alert, [troubles, this.#news], () => [callout("error", false, troubles), callout("news", false, this.#news ? [this.#news] : [])]);
    for (const part of [this.hunt, this.trial, this.extras]) part.draw();
  }
}
