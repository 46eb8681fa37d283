// What was found of one program.

import { button, h } from "/static/js/dom.js";
import { say } from "/static/js/language.js";
import { picture } from "/static/js/picture.js";
import { callout, excerpt } from "./parts.js";

/** @import { Child } from "/static/js/dom.js" */
/** @import { Bench } from "./problem.js" */
/** @import { Case, Entry, Excerpt, Figure, Place } from "./server.js" */
/** @typedef {{run: string, entry: number}} EntryID */

/** @param {Entry} entry */
export function tone({ verdict, unchecked, hazards }) {
  if (verdict === "AC" && !unchecked && !hazards) return "good";
  return verdict === "AC" || verdict === "" ? "doubtful" : "bad";
}

/**
 * @param {string} key
 * @param {string} label
 * @param {() => Promise<string | undefined>} text
 */
export function copyButton(key, label, text) {
  const copy = async () => {
    const copied = await text();
    if (copied === undefined) return;
    element.textContent = await navigator.clipboard.writeText(copied).then(() => say("bench:copied"), () => say("bench:not-copied"));
    setTimeout(() => (element.textContent = label), 2000);
  };
  const element = button(key, copy, { class: "quiet", "aria-live": "polite" }, label);
  return element;
}

/**
 * @param {string} title
 * @param {string | false | undefined} aside
 * @param {Child[]} children
 */
const section = (title, aside, ...children) => h("div", { class: "part" }, h("h3", {}, title, aside && h("span", { class: "note" }, aside)), ...children);

/**
 * @param {string} title
 * @param {string} name
 * @param {Excerpt | undefined} text
 */
const quoted = (title, name, text) => text && section(title, text.cut && say("bench:from-line", text.line), excerpt(text, name));

/**
 * @param {Bench} bench
 * @param {Entry} entry
 * @param {EntryID} id
 * @param {boolean} [isTrial] the input is then on the screen already
 */
export function entryView(bench, entry, id, isTrial = false) {
  const { case: shown, command, plot } = entry;
  const plotted = !isTrial && plot && h("div", { class: "plot" }, section(say("bench:plot"), false, picture(plot, say("bench:plot"))));
  return h("article", { class: isTrial ? "entry-view" : "entry-view panel" },
    h("div", { class: "headline" },
      h("p", { class: `verdict ${tone(entry)}` }, entry.heading),
      !isTrial && h("p", { class: "note path" }, entry.program.replace(`${bench.problem}/`, "")),
      ...(entry.remarks ?? []).map((remark) => h("p", { class: "remark" }, remark))),
    entry.trouble && h("pre", { class: "text trouble", tabindex: 0 }, entry.trouble),
    entry.verdict === "TLE" && plotted,
    shown?.place && section(say("bench:where"), false, sourceLine(bench, shown.place)),
    ...(shown ? caseView(bench, shown, id, isTrial) : []),
    ...(entry.hazards ?? []).map(({ message, place, input }) => h("div", { class: "callout doubt hazard" },
      h("b", {}, input ? say("bench:hazard") : say("bench:hazard-here")), h("p", {}, message),
      place && sourceLine(bench, place), quoted(say("bench:input"), "hazard-input", input),
      input && !input.cut && copyButton("copy-hazard", say("bench:copy-input"), async () => input.after))),
    entry.subtasks && section(say("bench:column.score"), entry.score,
      h("table", {}, ...entry.subtasks.map(([name, ...cells]) => h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell)))))),
    callout("doubt", false, entry.warnings),
    entry.verdict !== "TLE" && plotted,
    h("div", { class: "footnotes" }, ...(entry.notes ?? []).map((note) => h("p", { class: "note" }, note))),
    !isTrial && command && h("div", { class: "command" }, h("code", { tabindex: 0 }, command), copyButton("copy-command", say("bench:copy-command"), async () => command)));
}

/**
 * @param {Bench} bench
 * @param {Case} shown
 * @param {EntryID} id
 * @param {boolean} isTrial
 */
function caseView(bench, shown, id, isTrial) {
  const { input, expected, got, passing, figures = [] } = shown;
  return [
    h("div", { class: "pair drawn" },
      !isTrial && section(say("bench:counterexample"), figures.length === 0 && shown.size, excerpt(input, "input"),
        figures.length > 0 && h("p", { class: "note" }, shown.size), input.cut && h("p", { class: "note" }, say("bench:cut"))),
      ...figures.map(figure)),
    (expected || got) && h("div", { class: "pair" }, quoted(say("bench:expected"), "expected", expected), quoted(say("bench:got"), "got", got)),
    quoted(say("bench:transcript"), "transcript", shown.transcript),
    caseActions(bench, id, isTrial),
    callout("doubt", say("bench:check-input"), shown.doubts),
    quoted(say("bench:printed"), "printed", shown.printed),
    quoted(say("bench:stderr"), "stderr", shown.stderr),
    shown.explanation && section(say("bench:explanation"), false, h("pre", { class: "text explanation", tabindex: 0 }, shown.explanation)),
    (shown.free || passing) && h("div", { class: "pair" },
      passing && section(say("bench:passing"), say("bench:differs", shown.changed ?? ""), excerpt(passing, "passing")),
      shown.free && section(say("bench:matters"), false, h("p", { class: "remark" }, shown.free))),
  ];
}

/**
 * @param {Bench} bench
 * @param {EntryID} id
 * @param {boolean} isTrial
 */
function caseActions(bench, id, isTrial) {
  const whole = async () => {
    /** @type {{input: string} | undefined} */
    let answer;
    await bench.act(async () => (answer = await bench.tell("input", id)));
    return answer?.input;
  };
  const edit = async () => {
    const input = await whole();
    if (input !== undefined) bench.trial.edit(input);
  };
  const { interactive, program } = bench.detail ?? {};
  return h("div", { class: "row" },
    !isTrial && copyButton("copy-input", say("bench:copy-input"), whole),
    !isTrial && !interactive && program && button("edit-input", edit, { class: "quiet" }, say("bench:edit-input")),
    !interactive && button("keep", () => bench.addTest("keep", id), { class: "quiet" }, say("bench:keep")));
}

/** @param {Figure} drawn */
function figure({ caption, svg, arrows }) {
  const frame = h("div", { class: "frame", tabindex: 0 }, picture(svg, caption));
  const toggle = h("input", { type: "checkbox", onchange: () => frame.replaceChildren(picture(toggle.checked && arrows ? arrows : svg, caption)) });
  return h("figure", {}, h("figcaption", { class: "note" }, caption), frame, arrows && h("label", { class: "row note" }, toggle, say("bench:arrows")));
}

/**
 * @param {Bench} bench
 * @param {Place} place
 */
function sourceLine({ program: { editor } }, { file, line, source }) {
  const label = say("bench:line", file.split(/[\\/]/).at(-1) ?? file, line);
  const isShown = !editor.element.hidden && `/${editor.file.name}`.endsWith(`/${file.replaceAll("\\", "/")}`);
  return h("div", { class: "source" },
    isShown ? button(`line ${line}`, () => editor.goTo(line), { class: "link" }, label) : h("span", { class: "note" }, label),
    source && h("pre", { class: "text", tabindex: 0 }, source));
}
