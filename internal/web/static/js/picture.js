// A picture that the server drew.

import { h } from "./dom.js";
import { words } from "./language.js";

/**
 * Shows SVG as an image, where nothing in it can run, with its labels in the
 * page's language.
 * @param {string} source
 * @param {string} description
 */
export function picture(source, description) {
  const labelled = source.replace(/>([^<>]+)<\/text>/g, (_, label) => `>${words.fromServer(label)}</text>`);
  return h("img", { class: "picture", alt: description, src: `data:image/svg+xml,${encodeURIComponent(labelled)}` });
}
