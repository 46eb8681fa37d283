// The audit tab: paste a log of decks, and see the verdict and the heat map.

import { call } from "./api.js";
import { h, redraw } from "./dom.js";
import { Form, textField } from "./form.js";
import { say } from "./language.js";
import { scientific } from "./numbers.js";
import { picture } from "./picture.js";
import { sampleLog, samples } from "./sample-logs.js";
import { Tab } from "./tab.js";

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
  const verdict = h("section", { class: "panel", role: "status" });
  const heatMap = h("section", { class: "panel" });
  const tests = h("details", { class: "panel" });
  const order = textField("start", 1);
  const skip = h("input", { type: "checkbox", id: "skip" });
  const form = new Form("audit", {
    rows: 8,
    submit: () => start({ in: form.text, start: order.value.trim() ? order.value : undefined, skip: skip.checked ? "1" : undefined }),
    fields: [h("label", { class: "note" }, say("shuffletabs:audit.start-order"), order)],
    options: [h("label", { class: "option" }, skip, say("shuffletabs:audit.skip-bad"))],
    shortcutsLabel: say("page:examples"),
    shortcuts: samples.map((example) => [say(`shuffletabs:audit.sample.${example}`), () => start({ example })]),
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
      redraw(heatMap, picture(svg, say("shuffletabs:audit.heat-map")));
      redraw(tests, ...drawTests(report));
    });
  }

  return tab;
}

/** @param {string} cause an identifier, the same in every language */
const causeName = (cause) => say(`cause:${cause.toLowerCase().replaceAll(" ", "-")}`);

/** @param {Audit} audit */
function drawVerdict({ decks, understood, notes, alpha, biased, candidates, could_have_missed: missed }) {
  return [
    h("h2", {}, say("shuffletabs:audit.verdict")),
    h("p", { class: `verdict ${biased ? "bad" : "good"}` }, biased ? say("shuffletabs:audit.biased") : say("shuffletabs:audit.no-bias", decks)),
    h("p", { class: "note" }, `${understood}. ${say("shuffletabs:audit.false-alarms", 100 * alpha)}`),
    ...notes.map((note) => h("p", { class: "note" }, note)),
    candidates.length > 1 && h("p", {}, say("shuffletabs:audit.undecided")),
    ...candidates.map(({ cause, evidence, cure }) => h("div", { class: "caution suspect" },
      h("h3", {}, `${candidates.length > 1 ? say("shuffletabs:audit.candidate") : say("shuffletabs:audit.likely-cause")}: ${causeName(cause)}`),
      h("p", {}, evidence),
      h("p", {}, h("b", {}, say("shuffletabs:audit.cure")), " ", cure))),
    !biased && h("p", {}, say("shuffletabs:audit.could-have-missed")),
    !biased && h("ul", {}, ...missed.map((fault) => h("li", {}, fault))),
  ];
}

/** @param {Audit} audit */
function drawTests({ tests, left_out: leftOut }) {
  /** @type {(name: string, detail: string, ...result: (Node | string | false)[]) => HTMLElement} */
  const row = (name, detail, ...result) =>
    h("tr", {}, h("th", { scope: "row" }, name, h("span", { class: "note" }, detail)), h("td", {}, ...result));
  const chance = (/** @type {number} */ p) => (p === 0 ? "p ≈ 0" : `p = ${scientific(p < 0.001 ? p.toExponential(1) : p.toPrecision(2))}`);
  return [
    h("summary", {}, say("shuffletabs:audit.tests", tests.length, tests.filter((test) => test.failed).length)),
    h("table", {},
      ...tests.map(({ name, finding, p, failed }) => row(name, finding, chance(p), failed && h("em", { class: "slip" }, say("shuffletabs:audit.failed")))),
      ...leftOut.map(({ name, reason }) => row(name, reason, say("shuffletabs:audit.left-out")))),
  ];
}
