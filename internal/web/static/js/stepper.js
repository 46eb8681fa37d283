// Play, pause and step through the frames 0 to last.

import { button, h, redraw } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./language.js";
import { stillness } from "./motion.js";
import { bounded } from "./url.js";

export class Stepper {
  #step = 0;
  #last = 0;
  /** @type {number | undefined} */
  #timer;
  #interval;
  #draw;
  #settle;
  // These are never built again, since a press on a button that is then replaced is lost.
  #watch = button("watch", () => this.#toggle(), { class: "primary watch" });
  #previous = button("previous", () => this.#rest(this.#step - 1), { class: "square", "aria-label": say("page:step.previous") }, icon("previous"));
  #next = button("next", () => this.#rest(this.#step + 1), { class: "square", "aria-label": say("page:step.next") }, icon("next"));
  #slider = h("input", {
    type: "range", min: 0, "aria-label": say("page:step.slider"),
    oninput: () => {
      this.stop();
      this.#show(this.#slider.valueAsNumber);
    },
    onchange: () => this.#rest(this.#step),
  });

  /**
   * @param {object} parts
   * @param {number} parts.interval milliseconds for each frame
   * @param {(step: number) => void} parts.draw
   * @param {(step: string | undefined) => void} parts.settle is told the step for the URL, where the last needs none
   */
  constructor({ interval, draw, settle }) {
    this.#interval = interval;
    this.#draw = draw;
    this.#settle = settle;
    this.element = h("div", { class: "stepper" }, h("div", { class: "row" }, this.#watch, this.#previous, this.#next), this.#slider);
  }

  /**
   * @param {number} last
   * @param {string | undefined} step from the URL
   * @param {boolean} watch plays from the start, unless motion is unwanted
   */
  reset(last, step, watch) {
    this.stop();
    this.#last = last;
    this.#slider.max = String(last);
    if (watch && last > 0 && !stillness()) this.#play(0);
    else this.#show(bounded(step, { least: 0, most: last, absent: last }));
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    redraw(this.#watch, icon("play"), say("page:step.watch"));
  }

  #toggle() {
    if (this.#timer !== undefined) this.#rest(this.#step);
    else if (this.#last > 0) this.#play(this.#step === this.#last ? 0 : this.#step + 1);
  }

  /** @param {number} from */
  #play(from) {
    this.#timer = setInterval(() => {
      if (this.#step + 1 < this.#last) this.#show(this.#step + 1);
      else this.#rest(this.#last);
    }, this.#interval);
    redraw(this.#watch, icon("pause"), say("page:step.pause"));
    this.#show(from);
  }

  /** @param {number} step */
  #rest(step) {
    if (step < 0 || step > this.#last) return;
    this.stop();
    this.#show(step);
    this.#settle(step === this.#last ? undefined : String(step));
  }

  /** @param {number} step */
  #show(step) {
    this.#step = this.#slider.valueAsNumber = step;
    this.#watch.ariaDisabled = this.#last === 0 ? "true" : null;
    this.#previous.ariaDisabled = step === 0 ? "true" : null;
    this.#next.ariaDisabled = step === this.#last ? "true" : null;
    this.#draw(step);
  }
}
