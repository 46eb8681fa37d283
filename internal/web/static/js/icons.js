// Line icons on a grid of 24.

import { svg } from "./dom.js";

const paths = {
  scissors: "M9 17.5a2.75 2.75 0 1 1-5.5 0 2.75 2.75 0 0 1 5.5 0zm11.5 0a2.75 2.75 0 1 1-5.5 0 2.75 2.75 0 0 1 5.5 0zM8 15.3 17.5 3M16 15.3 6.5 3",
  rock: "M3 15l2.5-7L12 4.5l6 2.5 3 7.5-3.5 5h-11zM5.5 8l5 3.5L18 7M10.5 11.5l1.5 8",
  paper: "M5.5 3h9L19 7.5V21H5.5zM14 3v5h5M9 12.5h6.5M9 16.5h6.5",
  previous: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  play: "M8 5l11 7-11 7z",
  pause: "M8.5 5v14M15.5 5v14",
};

/** @param {keyof typeof paths} name */
export function icon(name) {
  return svg("svg", { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: paths[name] }));
}
