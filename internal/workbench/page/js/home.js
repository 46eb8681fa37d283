// Where a problem is started or chosen.

import { button, h } from "/static/js/dom.js";
import { say } from "/static/js/language.js";
import { draft, setDraft } from "./drafts.js";
import { callout, linkTo, remembered, textField, update } from "./parts.js";
import { ask, explain } from "./server.js";

/** @import { Outcome } from "/static/js/api.js" */
/** @import { Listing } from "./server.js" */

export class Home {
  #statement = remembered("new statement", textField({ id: "statement", rows: 13, class: "prose", placeholder: say("bench:statement-example") }));
  #name = remembered("new name", h("input", { id: "name", type: "text", autocomplete: "off", placeholder: say("bench:name-example") }));
  /** @type {{input: HTMLTextAreaElement, answer: HTMLTextAreaElement}[]} */
  #samples = [];
  #sampleRows = h("div", { class: "samples" });
  #fault = h("div", { role: "alert" });
  #others = h("aside", { class: "others" });
  #isCreating = false;

  element = h("div", { class: "home" },
    h("form", { class: "start", onsubmit: (/** @type {Event} */ event) => (event.preventDefault(), this.go()) },
      h("h1", {}, say("bench:welcome")),
      h("p", { class: "lead" }, say("bench:lead")),
      h("label", { for: "statement" }, say("bench:statement")),
      this.#statement,
      this.#sampleRows,
      h("div", { class: "row spread" },
        button("add-sample", () => this.#addSample().focus(), { class: "link" }, say("bench:add-sample")),
        h("div", { class: "row" },
          h("label", { class: "option" }, say("bench:name"), this.#name),
          h("button", { type: "submit", class: "primary", "data-key": "start" }, say("bench:start")))),
      this.#fault),
    this.#others);

  constructor() {
    for (let left = draft("new samples", 0); left > 0; left--) this.#addSample();
  }

  #addSample() {
    const number = this.#samples.length + 1;
    const [input, answer] = ["input", "answer"].map((part) => remembered(`new ${part} ${number}`, textField({ id: `${part}-${number}`, rows: 3 })));
    this.#samples.push({ input, answer });
    setDraft("new samples", number);
    this.#sampleRows.append(h("label", {}, say("bench:sample-input", number), input), h("label", {}, say("bench:sample-answer", number), answer));
    return input;
  }

  async go() {
    const samples = this.#samples.map(({ input, answer }) => ({ input: input.value, answer: answer.value }));
    if (!(await this.#create({ name: this.#name.value, statement: this.#statement.value, samples }))) return;
    const typed = samples.flatMap((_, i) => [`input ${i + 1}`, `answer ${i + 1}`]);
    for (const key of ["statement", "name", "samples", ...typed]) setDraft(`new ${key}`, undefined);
  }

  /** @param {object} request */
  async #create(request) {
    if (this.#isCreating) return false;
    this.#isCreating = true;
    /** @type {Outcome<{problem: string}>} */
    const { answer, fault } = await ask("create", request);
    this.#isCreating = Boolean(answer); // the page is about to go
    update(this.#fault, fault, () => [fault && callout("error", false, [explain(fault)])]);
    if (answer) location.hash = linkTo(answer.problem);
    return Boolean(answer);
  }

  /** @param {Listing} listing */
  list({ dir, problems, folders, games, partial, companion: { port } }) {
    const others = folders.length === 1 ? [] : folders.filter((folder) => !problems.some((problem) => `${folder}/`.startsWith(`${problem}/`)));
    update(this.#others, [problems, others, port], () => {
      const folder = h("select", { "data-key": "folder", "aria-label": say("bench:other-folder") }, ...others.map((value) => h("option", { value }, value === "." ? say("bench:this-folder") : value)));
      return [
        h("section", { class: "panel" },
          h("h2", {}, say("bench:your-problems")),
          h("p", { class: "note path" }, dir),
          problems.length === 0 && h("p", { class: "note" }, say("bench:no-problems")),
          h("ul", { class: "choices" }, ...problems.map((name) => h("li", {}, h("a", { href: linkTo(name), "data-key": `problem ${name}` }, name)))),
          others.length > 0 && h("div", { class: "row folder" }, folder,
            button("open", () => (location.hash = linkTo(folder.value)), { class: "quiet" }, say("bench:other-folder"))),
          partial && h("p", { class: "note" }, say("bench:partial"))),
        h("section", { class: "panel" },
          h("h2", {}, "Competitive Companion"),
          h("p", { class: "note" }, port ? say("bench:companion", port) : say("bench:no-companion"))),
        h("section", { class: "panel" },
          h("h2", {}, say("bench:games")),
          h("ul", { class: "choices" }, ...games.map(({ value, label }) =>
            h("li", {}, button(`game ${value}`, () => this.#create({ game: value }), {}, value, h("span", { class: "note" }, label)))))),
      ];
    });
  }
}
