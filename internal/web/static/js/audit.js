// The audit tab: paste a log of decks, and see the verdict and the heat map.

import { call } from "./api.js";
import { h, redraw } from "./dom.js";
import { Form, textField } from "./form.js";
import { words } from "./language.js";
import { picture } from "./picture.js";
import { sampleLog, samples } from "./sample-logs.js";
import { Tab } from "./tab.js";
import { scientific } from "./words/numbers.js";

/** @import { Position } from "./url.js" */

/**
 * @typedef {object} Audit
 * @property {number} decks
 * @property {string} understood
 * @property {string[]} notes
 * @property {number} alpha
 * @property {boolean} biased
 * @property {{cause: string, evidence: string, cure: string}[]} candidates
 * @property {string[]} could_have_missed
 * @property {{name: string, p: number, failed: boolean, finding: string}[]} tests
 * @property {{name: string, reason: string}[]} left_out
 */

export function auditTab() {
  const say = words.audit;
  const verdict = h("section", { class: "panel", role: "status" });
  const heatMap = h("section", { class: "panel" });
  const tests = h("details", { class: "panel" });
  const order = textField("start", 1);
  const skip = h("input", { type: "checkbox", id: "skip" });
  const form = new Form(say, {
    rows: 8,
    submit: () => start({ in: form.text, start: order.value.trim() ? order.value : undefined, skip: skip.checked ? "1" : undefined }),
    fields: [h("label", { class: "note" }, say.startOrder, order)],
    options: [h("label", { class: "option" }, skip, say.skipBad)],
    shortcutsLabel: words.examples,
    shortcuts: samples.map((example) => [say.samples[example], () => start({ example })]),
  });
  const tab = new Tab("audit", { form, stage: [verdict, heatMap, tests], show });

  /** @param {Position} position */
  function start(position) {
    tab.record(position, "push");
    show(position).then(() => tab.reveal());
  }

  /** @param {Position} position */
  function show(position) {
    const input = position.in ?? sampleLog(samples.find((name) => name === position.example) ?? samples[0]);
    form.show(input);
    order.value = position.start ?? "";
    skip.checked = position.skip === "1";
    const request = { input, start: order.value, skip_bad: skip.checked };
    return tab.load((signal) => call("audit", request, signal), (/** @type {{report: Audit, svg: string}} */ { report, svg }) => {
      redraw(verdict, ...drawVerdict(report));
      redraw(heatMap, picture(svg, say.heatMap));
      redraw(tests, ...drawTests(report));
    });
  }

  return tab;
}

/** @param {Audit} audit */
function drawVerdict({ decks, understood, notes, alpha, biased, candidates, could_have_missed: missed }) {
  const { audit: say, fromServer } = words;
  return [
    h("h2", {}, say.verdict),
    h("p", { class: `verdict ${biased ? "bad" : "good"}` }, biased ? say.biased : say.noBias(decks)),
    h("p", { class: "note" }, `${fromServer(understood)}. ${say.falseAlarms(100 * alpha)}`),
    ...notes.map((note) => h("p", { class: "note" }, fromServer(note))),
    candidates.length > 1 && h("p", {}, say.undecided),
    ...candidates.map(({ cause, evidence, cure }) => h("div", { class: "caution suspect" },
      h("h3", {}, `${candidates.length > 1 ? say.candidate : say.likelyCause}: ${fromServer(cause)}`),
      h("p", {}, fromServer(evidence)),
      h("p", {}, h("b", {}, say.cure), " ", fromServer(cure)))),
    !biased && h("p", {}, say.couldHaveMissed),
    !biased && h("ul", {}, ...missed.map((fault) => h("li", {}, fromServer(fault)))),
  ];
}

/** @param {Audit} audit */
function drawTests({ tests, left_out: leftOut }) {
  const { audit: say, fromServer } = words;
  /** @type {(name: string, detail: string, ...result: (Node | string | false)[]) => HTMLElement} */
  const row = (name, detail, ...result) =>
    h("tr", {}, h("th", { scope: "row" }, fromServer(name), h("span", { class: "note" }, fromServer(detail))), h("td", {}, ...result));
  const chance = (/** @type {number} */ p) => (p === 0 ? "p ≈ 0" : `p = ${scientific(p < 0.001 ? p.toExponential(1) : p.toPrecision(2))}`);
  return [
    h("summary", {}, say.tests(tests.filter((test) => test.failed).length, tests.length)),
    h("table", {},
      ...tests.map(({ name, finding, p, failed }) => row(name, finding, chance(p), failed && h("em", { class: "slip" }, say.failed))),
      ...leftOut.map(({ name, reason }) => row(name, reason, say.leftOut))),
  ];
}
