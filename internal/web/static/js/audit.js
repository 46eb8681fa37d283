// The audit tab: paste a log of decks, and see the verdict and the heat map.

import { call } from "./api.js";
import { h, redraw } from "./dom.js";
import { Form, textField } from "./form.js";
import { say } from "./language.js";
import { scientific } from "./numbers.js";
import { chart } from "./picture.js";
import { sampleLog, samples } from "./sample-logs.js";
import { Tab } from "./tab.js";

/** @import { Position } from "./url.js" */

/**
 * @typedef {object} Audit
 * @property {number} decks
 * @property {string} understood
 * @property {string[]} notes
 * @property {boolean} start_given
 * @property {number} alpha
 * @property {boolean} biased
 * @property {{cause: string, evidence: string, cure: string}[]} candidates
 * @property {string[]} could_have_missed
 * @property {{name: string, p: number, failed: boolean, finding: string}[]} tests
 * @property {{name: string, reason: string}[]} left_out
 */

const forms = ["decks", "deals", "draws"];

export function auditTab() {
  const verdict = h("section", { class: "panel", role: "status" });
  const heatMap = h("section", { class: "panel" });
  const tests = h("details", { class: "panel" });
  const logs = Object.fromEntries(samples.map((name) => [name, sampleLog(name)]));
  const form = new Form("audit", {
    rows: 8,
    submit: ({ input, ...options }) => start({ in: input, ...options, start: options.start.trim() }),
    fields: [
      h("label", { class: "note" }, say("shuffletabs:audit.start-order"), textField("start", 1)),
      h("details", { class: "note" },
        h("summary", {}, say("shuffletabs:audit.misread")),
        h("label", {}, say("shuffletabs:audit.form"), h("select", { id: "form" },
          h("option", { value: "" }, say("shuffletabs:audit.any-form")),
          ...forms.map((name) => h("option", { value: name }, say(`shuffletabs:audit.form.${name}`))))),
        h("label", {}, say("shuffletabs:audit.columns"), textField("columns", 1))),
    ],
    options: [h("label", { class: "option" }, h("input", { type: "checkbox", id: "skip" }), say("shuffletabs:audit.skip-bad"))],
    shortcutsLabel: say("page:examples"),
    shortcuts: samples.map((example) => [say(`shuffletabs:audit.sample.${example}`), () => start({ example })]),
  });
  const tab = new Tab("audit", { form, stage: [verdict, heatMap, tests], examples: Object.values(logs), show });

  /** @param {Position} position */
  function start(position) {
    tab.record(position, "push");
    show(position).then(() => tab.reveal());
  }

  /** @param {Position} position */
  function show(position) {
    const { start = "", skip = "", form: shape = "", columns = "" } = position;
    const input = position.in ?? logs[samples.find((name) => name === position.example) ?? samples[0]];
    form.show({ input, start, skip, form: shape, columns });
    const request = { input, start, form: shape, columns, skip_bad: skip === "1" };
    return tab.load((signal) => call("audit", request, signal), (/** @type {{report: Audit, svg: string, narrow_svg: string}} */ answer) => {
      const { report } = answer;
      redraw(verdict, ...drawVerdict(report));
      redraw(heatMap, chart(answer, say("shuffletabs:audit.heat-map")));
      redraw(tests, ...drawTests(report));
    });
  }

  return tab;
}

/** @param {string} cause an identifier, the same in every language */
const causeName = (cause) => say(`cause:${cause.toLowerCase().replaceAll(" ", "-")}`);

/** @param {Audit} audit */
function drawVerdict({ decks, understood, notes, start_given: startGiven, alpha, biased, candidates, could_have_missed: missed }) {
  return [
    h("h2", {}, say("shuffletabs:audit.verdict")),
    h("p", { class: `verdict ${biased ? "bad" : "good"}` }, biased ? say("shuffletabs:audit.biased") : say("shuffletabs:audit.no-bias", decks)),
    h("p", { class: "note" }, `${understood}. ${say("shuffletabs:audit.false-alarms", 100 * alpha)}`),
    ...notes.map((note) => h("p", { class: "note" }, note)),
    !startGiven && h("p", { class: "caution start-unknown" }, say("shuffletabs:audit.start-unknown")),
    ...candidates.map(({ cause, evidence, cure }) => h("div", { class: "caution suspect" },
      h("h3", {}, `${say("shuffletabs:audit.likely-cause")}: ${causeName(cause)}`),
      h("p", {}, evidence),
      cure && h("p", {}, h("b", {}, say("shuffletabs:audit.cure")), " ", cure))),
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
