// The first step: what was understood of the inputs.

import { Latest } from "/static/js/api.js";
import { button, h } from "/static/js/dom.js";
import { say } from "/static/js/language.js";
import { pointAt } from "/static/js/place.js";
import { Editor } from "./editor.js";
import { callout, excerpt, fold, update } from "./parts.js";
import { ask, explain } from "./server.js";

/** @import { Fault, Outcome } from "/static/js/api.js" */
/** @import { Bench } from "./problem.js" */
/** @import { Detail, Excerpt } from "./server.js" */
/** @typedef {{examples: Excerpt[], warnings: string[], mistake?: Fault}} Preview */

const guide = () => [
  ["n: 1..100, m: 0..n", say("bench:guide.line")],
  ["a[n]: -1e9..1e9", say("bench:guide.list")],
  ["s: [a-z]{1..50}", say("bench:guide.word")],
  ["repeat n { row: [.#]{m} }", say("bench:guide.repeat")],
  ["a[n]: 1..n where distinct(a)", say("bench:guide.where")],
  ["repeat n-1 { u: 1..n, v: 1..n }\nwhere tree(u, v)", say("bench:guide.tree")],
];

export class FormatStep {
  #bench;
  #state = h("span", { class: "state" });
  #doubts = h("div", { class: "stack" });
  #mistake = h("div", { class: "stack", id: "shape-mistake", "aria-live": "polite" });
  #examples = h("div", { class: "examples" });
  #source = h("div", { class: "row" });
  #writing;
  #latest = new Latest();
  #seed = 1;
  #previewed = "";

  /** @param {Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    this.editor = new Editor(bench, {
      id: "shape", rows: 7, wrap: "off", "aria-label": say("bench:format"), "aria-describedby": "shape-mistake", placeholder: "n: 1..100\na[n]: -1e9..1e9",
    });
    this.editor.onChange = () => this.#preview();
    const rows = guide().map(([shape, meaning]) => h("tr", {}, h("td", {}, h("code", {}, shape)), h("td", {}, meaning)));
    this.#writing = h("div", { class: "stack" },
      h("div", { class: "beside" }, h("div", { class: "stack" }, this.editor.element, this.#mistake), this.#examples),
      this.#source,
      fold("guide", { class: "guide" }, [say("bench:guide")], h("table", {}, ...rows)));
    this.element = fold(`${bench.problem} format`, { class: "panel step", id: "format", open: true },
      [h("h2", {}, say("bench:format")), this.#state],
      h("div", { class: "stack" }, this.#doubts, this.#writing));
  }

  /** @param {Detail} detail */
  show({ shape, reading, draft, doubts, trouble, game, warnings }) {
    this.#writing.hidden = Boolean(game && !reading);
    const isOwn = shape.version !== "" && shape.text.trim() !== "";
    const origin = isOwn ? say("bench:format-own") : reading ? say("bench:format-read") : say("bench:format-none");
    const needsLook = Boolean(trouble) || doubts.length > 0 || draft;
    this.#state.textContent = game ? "" : needsLook ? say("bench:needs-look") : origin;
    this.#state.classList.toggle("doubtful", needsLook);
    update(this.#doubts, [doubts, trouble, warnings, draft, game, origin], () => [
      h("p", { class: "note" }, game || (isOwn || reading ? say("bench:format-help") : say("bench:format-optional"))),
      callout("error", false, trouble ? [trouble] : []),
      callout("doubt", say("bench:doubts"), doubts),
      callout("doubt", false, warnings),
      draft && h("div", { class: "callout doubt" }, h("p", {}, say("bench:draft")),
        button("use-draft", () => this.#bench.act(() => this.editor.save()), { class: "quiet" }, say("bench:use-draft"))),
    ]);
    const readAgain = () => this.#bench.act(() => this.#bench.tell("remove", { files: [{ name: shape.name, version: shape.version }] }));
    update(this.#source, shape.version, () => [shape.version && button("read-again", readAgain, { class: "link" }, say("bench:read-again"))]);
    this.#previewed = ""; // the tests may have changed
    this.editor.show(shape, reading);
    this.editor.field.readOnly ||= Boolean(game);
  }

  async #preview() {
    const { field } = this.editor;
    const shape = field.value;
    if (this.#previewed === `${this.#seed} ${shape}`) return;
    this.#previewed = `${this.#seed} ${shape}`;
    field.rows = Math.min(16, Math.max(7, shape.split("\n").length + 1));
    const signal = this.#latest.next();
    // Examples of the text before are not left beside this one.
    this.#examples.ariaBusy = "true";
    await new Promise((resolve) => setTimeout(resolve, 120));
    /** @type {Outcome<Preview>} */
    const { answer, fault } = shape.trim() && !signal.aborted
      ? await ask("preview", { problem: this.#bench.problem, shape, seed: this.#seed }, signal)
      : { answer: { examples: [], warnings: [] } };
    if (signal.aborted) return;
    const mistake = fault ?? answer.mistake;
    field.ariaInvalid = String(Boolean(mistake));
    update(this.#mistake, [mistake && shape, mistake, answer?.warnings], () => {
      const [place, around] = mistake?.line ? pointAt(field, mistake.line, mistake.column ?? 1, mistake.cause) : [];
      return [mistake && h("div", { class: "fault" }, place, h("p", {}, explain(mistake)), around), callout("doubt", false, answer?.warnings)];
    });
    const more = () => (this.#seed++, this.#preview());
    update(this.#examples, answer?.examples, () => [
      h("div", { class: "row spread" }, h("h3", {}, say("bench:examples")),
        Boolean(answer?.examples.length) && button("more", more, { class: "link" }, say("bench:more-examples"))),
      ...(answer?.examples ?? []).map((example) => excerpt(example, "example")),
    ]);
    this.#examples.ariaBusy = "false";
  }
}
