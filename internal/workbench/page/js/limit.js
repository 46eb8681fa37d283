// A number that replaces one of the problem's limits. It is saved when its field is left.

import { h } from "/static/js/dom.js";
import { say } from "/static/js/language.js";
import { draft, setDraft } from "./drafts.js";
import { reveal } from "./parts.js";

/** @import { Bench } from "./problem.js" */
/** @import { Choices } from "./server.js" */

export class Limit {
  #bench;
  #name;
  #key;
  #field;
  #saved = 0;

  /**
   * @param {Bench} bench
   * @param {"seconds" | "megabytes" | "tolerance"} name
   */
  constructor(bench, name) {
    this.#bench = bench;
    this.#name = name;
    this.#key = `${bench.problem} ${name}`;
    const oninput = () => {
      setDraft(this.#key, this.#field.value);
      bench.draw();
    };
    this.#field = h("input", { id: name, type: "number", min: 0, step: "any", oninput, onchange: () => bench.act(() => this.save()) });
    this.element = h("label", {}, say(`bench:limit.${name}`), this.#field);
    bench.editors.push(this);
  }

  get isEdited() {
    return Number(this.#field.value) !== this.#saved;
  }

  /** @param {Choices} choices */
  show(choices) {
    this.#saved = choices[this.#name];
    const text = draft(this.#key, String(this.#saved || ""));
    if (Number(this.#field.value) !== Number(text)) this.#field.value = text;
  }

  async save() {
    const text = this.#field.value;
    const isSaved = Boolean(await this.#bench.tell("choose", { choices: { [this.#name]: Number(text) } }));
    if (!isSaved) reveal(this.#field);
    else if (this.#field.value === text) setDraft(this.#key, undefined);
    return isSaved;
  }
}
