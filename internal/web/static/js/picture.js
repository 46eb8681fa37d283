// A picture that the server drew.

import { h } from "./dom.js";

/** @param {string} source */
const address = (source) => `data:image/svg+xml,${encodeURIComponent(source)}`;

/**
 * Shows SVG as an image, where nothing in it can run.
 * @param {string} source
 * @param {string} description
 */
export function picture(source, description) {
  return h("img", { class: "picture", alt: description, src: address(source) });
}

/**
 * A picture that was drawn again for a phone, where it would shrink too far to read.
 * @param {{svg: string, narrow_svg: string}} drawn
 * @param {string} description
 */
export function chart({ svg, narrow_svg: narrow }, description) {
  return h("picture", {}, h("source", { media: "(max-width: 44rem)", srcset: address(narrow) }), picture(svg, description));
}
