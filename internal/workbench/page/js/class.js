// A folder of programs, as a table whose rows open.

import { button, h } from "/static/js/dom.js";
import { say } from "/static/js/language.js";
import { copyButton, entryView, tone } from "./entry.js";
import { callout, excerpt } from "./parts.js";

/** @import { Bench } from "./problem.js" */
/** @import { Entry, Result } from "./server.js" */

/**
 * @param {Bench} bench
 * @param {string} run
 * @param {Result} result
 */
export function classView(bench, run, { entries, groups = [], stopped, command }) {
  const nameOf = (/** @type {Entry} */ { program }) => program.replaceAll("\\", "/").replace(`${bench.detail?.choices.program}/`, "");
  const isScored = entries.some(({ score }) => score);
  const columns = ["program", "verdict", isScored && "score", "cases", "time"].filter(Boolean);

  const rows = entries.map((entry, i) => {
    const opened = h("tr", { class: "opened" }, h("td", { colspan: columns.length }));
    const toggle = () => {
      opener.ariaExpanded = String(!opened.isConnected);
      if (opened.isConnected) return opened.remove();
      opened.cells[0].replaceChildren(entryView(bench, entry, { run, entry: i }));
      row.after(opened);
    };
    const opener = button(`entry ${entry.program}`, toggle, { class: "link", "aria-expanded": "false" }, nameOf(entry));
    const row = h("tr", { class: "program" },
      h("th", { scope: "row" }, opener, h("span", { class: "note" }, entry.summary)),
      h("td", { class: tone(entry) }, entry.heading),
      isScored && h("td", {}, entry.score),
      h("td", {}, entry.time && String(entry.cases)),
      h("td", {}, entry.time));
    return row;
  });

  return h("div", { class: "panel class" },
    h("p", { class: "verdict" }, say("bench:accepted", entries.filter(({ verdict }) => verdict === "AC").length, entries.length)),
    stopped && callout("doubt", false, [say("bench:stopped-class")]),
    h("table", {},
      h("thead", {}, h("tr", {}, ...columns.map((name) => h("th", { scope: "col" }, say(`bench:column.${name}`))))),
      h("tbody", {}, ...rows)),
    ...groups.map((group) => h("div", { class: "part alike" },
      h("h3", {}, say("bench:alike", group.entries.length)),
      h("p", { class: "note" }, group.entries.map((i) => nameOf(entries[i])).join(", ")),
      excerpt(group.input, "input"))),
    h("div", { class: "row" }, copyButton("copy-class", say("bench:copy-command"), async () => command)));
}
