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
  #buttons = h("div", { class: "row" });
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
    this.element = h("div", { class: "stepper" }, this.#buttons, this.#slider);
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
  }

  /** @param {number} from */
  #play(from) {
    this.#timer = setInterval(() => {
      if (this.#step + 1 < this.#last) this.#show(this.#step + 1);
      else this.#rest(this.#last);
    }, this.#interval);
    this.#show(from);
  }

  /** @param {number} step */
  #rest(step) {
    this.stop();
    this.#show(step);
    this.#settle(step === this.#last ? undefined : String(step));
  }

  /** @param {number} step */
  #show(step) {
    const ended = step === this.#last;
    this.#step = this.#slider.valueAsNumber = step;
    redraw(this.#buttons,
      this.#timer === undefined
        ? button("watch", this.#last > 0 && (() => this.#play(ended ? 0 : step + 1)), { class: "primary watch" }, icon("play"), say("page:step.watch"))
        : button("watch", () => this.#rest(step), { class: "primary watch" }, icon("pause"), say("page:step.pause")),
      button("previous", step > 0 && (() => this.#rest(step - 1)), { class: "square", "aria-label": say("page:step.previous") }, icon("previous")),
      button("next", !ended && (() => this.#rest(step + 1)), { class: "square", "aria-label": say("page:step.next") }, icon("next")));
    this.#draw(step);
  }
}
