// Running the program on one input of the user's.

import { button, h } from "/static/js/dom.js";
import { say } from "/static/js/language.js";
import { pointAt } from "/static/js/place.js";
import { entryView } from "./entry.js";
import { fold, remembered, reveal, textField, update } from "./parts.js";
import { Progress } from "./progress.js";
import { explain } from "./server.js";

/** @import { Bench } from "./problem.js" */
/** @import { Detail } from "./server.js" */

export class TrialPart {
  #bench;
  #field;
  #progress;
  #body = h("div", { class: "stack", id: "trial-result", "aria-live": "polite" });

  /** @param {Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    this.#progress = new Progress(bench);
    const run = () => bench.go(this.#field.value);
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      run();
    };
    this.#field = remembered(`${bench.problem} input`, textField({ id: "input", rows: 4, "aria-label": say("bench:input"), onkeydown }));
    this.#field.addEventListener("input", () => this.draw());
    this.element = fold(`${bench.problem} trial`, { class: "panel", id: "trial", hidden: true }, [h("h2", {}, say("bench:trial"))],
      h("div", { class: "stack" }, this.#field, h("div", { class: "row" }, button("run", run, {}, say("bench:run"))), this.#progress.element, this.#body));
  }

  /** @param {Detail} detail */
  show({ interactive, program }) {
    this.element.hidden = interactive || !program;
  }

  /** @param {string} input */
  edit(input) {
    this.#field.value = input;
    this.#field.dispatchEvent(new Event("input"));
    reveal(this.#field);
  }

  draw() {
    const { state, isEdited } = this.#bench;
    this.#field.rows = Math.min(10, Math.max(3, this.#field.value.split("\n", 10).length));
    this.#progress.show(state?.trial, this.#field);
    const run = !isEdited && state?.trial?.input === this.#field.value ? state.trial : undefined;
    const { entries = [], fault } = run?.result ?? {};
    this.#field.ariaInvalid = String(Boolean(fault?.line));
    update(this.#body, run?.result && run.id, () => {
      const [place, around] = fault?.line ? pointAt(this.#field, fault.line, fault.column ?? 1, fault.cause) : [];
      return [
        fault && h("div", { class: "fault" }, place, h("p", {}, explain(fault)), around, place && h("p", { class: "note" }, say("bench:illegal"))),
        run && entries[0] && entryView(this.#bench, entries[0], { run: run.id, entry: 0 }, true),
      ];
    });
  }
}
