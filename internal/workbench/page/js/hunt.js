// The next step, the hunt under way, or its result.

import { button, h } from "/static/js/dom.js";
import { say } from "/static/js/language.js";
import { classView } from "./class.js";
import { entryView } from "./entry.js";
import { callout, fold, reveal, update } from "./parts.js";
import { Progress } from "./progress.js";
import { explain } from "./server.js";

/** @import { Child } from "/static/js/dom.js" */
/** @import { Bench } from "./problem.js" */
/** @import { Result } from "./server.js" */

export class HuntPart {
  #bench;
  #progress;
  #body = h("div", { class: "stack", id: "result", tabindex: -1 });
  #announcement = h("p", { class: "unseen", role: "status" });

  /** @param {Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    this.#progress = new Progress(bench);
    this.element = h("section", { class: "stack hunt", "aria-label": say("bench:result") }, this.#progress.element, this.#body, this.#announcement);
  }

  draw() {
    const { state, isEdited } = this.#bench;
    const run = state?.hunt;
    this.#progress.show(run, this.#body);
    const heading = run?.result?.entries.length === 1 ? run.result.entries[0].heading : "";
    update(this.#announcement, heading, () => [heading]);
    if (!state || run?.progress) return update(this.#body, "", () => []);
    if (!run?.result) {
      const next = this.#next();
      return update(this.#body, next.text, () => [h("div", { class: "next" },
        h("h2", {}, say("bench:next")), h("p", {}, next.text), next.control && button("next", next.control, { class: "link" }, say("bench:go-there")))]);
    }
    const { id, result } = run;
    update(this.#body, [id, isEdited], () => !isEdited ? this.#result(id, result) : [
      h("div", { class: "next" }, h("h2", {}, say("bench:next")), h("p", {}, say("bench:next-edited"))),
      fold("former", { class: "former" }, [say("bench:former")], h("div", { class: "stack" }, ...this.#result(id, result))),
    ]);
  }

  /** @returns {{text: string, control?: () => void}} */
  #next() {
    const { detail, format, program, reference } = this.#bench;
    const has = (/** @type {typeof program} */ step) => step.editor.field.value.trim() !== "" || step.editor.element.hidden;
    if (detail?.trouble && !format.editor.isEdited) return { text: say("bench:next-format"), control: () => reveal(format.editor.field) };
    if (!has(program) && detail?.doubts.length && !format.editor.isEdited) return { text: say("bench:next-doubts"), control: () => reveal(format.editor.field) };
    if (!has(program)) return { text: say("bench:next-program"), control: () => program.focus() };
    if (!has(reference)) return { text: say("bench:next-reference"), control: () => reference.focus() };
    return { text: say("bench:next-hunt") };
  }

  /**
   * @param {string} run
   * @param {Result} result
   * @returns {Child[]}
   */
  #result(run, result) {
    const { entries, fault, stopped } = result;
    const trouble = fault && h("div", { class: "panel" }, h("p", { class: "verdict doubtful" }, say("bench:not-judged")), callout("error", false, [explain(fault)]));
    if (entries.length === 0) return [trouble, stopped && callout("", false, [say("bench:stopped")])];
    if (entries.length === 1 && this.#bench.detail?.program) return [trouble, entryView(this.#bench, entries[0], { run, entry: 0 })];
    return [trouble, classView(this.#bench, run, result)];
  }
}
