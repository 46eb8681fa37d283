// How far a run has come. Its elements stay in place, so that Stop never misses a click.

import { button, h } from "/static/js/dom.js";
import { say } from "/static/js/language.js";

/** @import { Bench } from "./problem.js" */
/** @import { Run } from "./server.js" */

export class Progress {
  #label = h("p", { class: "doing" });
  #bar = h("progress", { "aria-label": say("bench:progress") });
  #run = "";

  /** @param {Bench} bench */
  constructor(bench) {
    const stop = () => bench.act(() => bench.tell("stop", { run: this.#run }));
    this.element = h("div", { class: "progress", hidden: true }, this.#label, button("stop", stop, { class: "quiet" }, say("bench:stop")), this.#bar);
  }

  /**
   * @param {Run | undefined} run
   * @param {HTMLElement} heir takes the focus if this had it
   */
  show(run, heir) {
    const progress = run?.progress;
    if (!progress && this.element.contains(document.activeElement)) heir.focus();
    this.element.hidden = !progress;
    if (!progress) return;
    this.#run = run.id;
    this.#label.textContent = progress.label;
    if (progress.total > 0) this.#bar.value = progress.done / progress.total;
    else this.#bar.removeAttribute("value");
  }
}
