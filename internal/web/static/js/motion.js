// All movement goes through here, so that it stops for those who ask for none.

export const stillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} [duration]
 */
export function animate(element, frames, duration = 320) {
  if (!stillness()) element.animate(frames, { duration, easing: "cubic-bezier(.3, .7, .3, 1)" });
}

/**
 * Runs a redraw, and slides each element with a data-slide name from where its
 * namesake was.
 * @param {HTMLElement} parent
 * @param {() => void} change
 */
export function slide(parent, change) {
  const places = () => [...parent.querySelectorAll("[data-slide]")].map(
    (element) => ({ element, name: element.getAttribute("data-slide"), box: element.getBoundingClientRect() }));
  const before = new Map(places().map(({ name, box }) => [name, box]));
  change();
  for (const { element, name, box } of places()) {
    const from = before.get(name);
    if (from && (from.x !== box.x || from.y !== box.y)) {
      animate(element, [{ translate: `${from.x - box.x}px ${from.y - box.y}px` }, { translate: "0 0" }], 420);
    }
  }
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, stillness() ? 0 : milliseconds));
}
