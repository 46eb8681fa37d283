// A picture that the server drew.

import { h } from "./dom.js";

/**
 * Shows SVG as an image, where nothing in it can run.
 * @param {string} source
 * @param {string} description
 */
export function picture(source, description) {
  return h("img", { class: "picture", alt: description, src: `data:image/svg+xml,${encodeURIComponent(source)}` });
}
