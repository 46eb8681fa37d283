// What is seldom needed: the statement, the tests, and limits of one's own.

import { button, h } from "/static/js/dom.js";
import { say } from "/static/js/language.js";
import { Editor } from "./editor.js";
import { Limit } from "./limit.js";
import { fold, remembered, textField, update } from "./parts.js";

/** @import { Bench } from "./problem.js" */
/** @import { Detail, Test } from "./server.js" */

const limits = /** @type {const} */ (["seconds", "megabytes", "tolerance"]);

export class ExtrasPart {
  #bench;
  #count = h("span", { class: "state" });
  #tests = h("div", { class: "stack" });
  #failures = h("div", { class: "row spread" });
  #form;
  #limits;
  #statementPart;

  /** @param {Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    this.statement = new Editor(bench, { id: "statement", rows: 14, class: "prose", "aria-label": say("bench:statement"), placeholder: say("bench:statement-example") });
    this.#limits = limits.map((name) => new Limit(bench, name));
    this.#form = this.#newTest();
    const part = (/** @type {string} */ id, /** @type {Node[]} */ summary, /** @type {Node[]} */ ...children) =>
      fold(`${bench.problem} ${id}`, { class: "panel", id }, summary, h("div", { class: "stack" }, ...children));
    this.#statementPart = part("statement-part", [h("h2", {}, say("bench:statement"))], this.statement.element);
    this.element = h("div", { class: "extras" },
      this.#statementPart,
      part("tests", [h("h2", {}, say("bench:tests")), this.#count], this.#tests, this.#form, this.#failures),
      part("limits", [h("h2", {}, say("bench:limits"))],
        h("div", { class: "limits" }, ...this.#limits.map(({ element }) => element)),
        h("p", { class: "note" }, say("bench:limits-help"))));
  }

  #newTest() {
    const [input, answer] = ["input", "answer"].map((part) => remembered(`${this.#bench.problem} new ${part}`, textField({ id: `new-${part}`, rows: 2 })));
    const add = async () => {
      if (!(await this.#bench.addTest("sample", { input: input.value, answer: answer.value }))) return;
      for (const field of [input, answer]) Object.assign(field, { value: "" }).dispatchEvent(new Event("input"));
    };
    return h("div", { class: "stack" },
      h("div", { class: "samples" }, h("label", {}, say("bench:new-input"), input), h("label", {}, say("bench:new-answer"), answer)),
      h("div", { class: "row" }, button("add-test", add, { class: "quiet" }, say("bench:add-test"))));
  }

  /** @param {Detail} detail */
  show({ statement, tests, more_tests, choices, game, interactive }) {
    this.#form.hidden = interactive;
    this.#statementPart.hidden = game !== "";
    this.statement.show(statement);
    this.#count.textContent = String(tests.length + more_tests);
    update(this.#tests, tests, () => [
      h("p", { class: "note" }, say("bench:tests-help")),
      ...tests.map((test) => this.#test(test)),
      more_tests > 0 && h("p", { class: "note" }, say("bench:more-tests", more_tests)),
    ]);
    for (const limit of this.#limits) limit.show(choices);
  }

  /** @param {Test} test */
  #test({ name, input, answer, files }) {
    const remove = () => this.#bench.act(() => this.#bench.tell("remove", { files }));
    return h("div", { class: "test" },
      h("div", { class: "row spread" }, h("h3", {}, name),
        files.length > 0 && button(`remove ${name}`, remove, { class: "link", "aria-label": `${say("bench:remove")}: ${name}` }, say("bench:remove"))),
      h("div", { class: "pair" }, h("pre", { class: "text" }, input), answer && h("pre", { class: "text" }, answer)));
  }

  draw() {
    const count = this.#bench.state?.failures ?? 0;
    const forget = () => this.#bench.act(() => this.#bench.tell("forget"));
    update(this.#failures, count, () => count === 0 ? [] : [
      h("p", { class: "note" }, say("bench:failures", count)),
      button("forget", forget, { class: "link" }, say("bench:forget")),
    ]);
  }
}
