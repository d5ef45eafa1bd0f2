// A page may hold many exercises. Each part is looked for inside the root of its own.

export const rootOf = (element) => element?.closest?.("[data-exercise]");
export const boardOf = (root) => root.querySelector(".board");
export const placesIn = (root) => [...root.querySelectorAll(".place")];
export const placeAt = (root, point) => root.querySelector(`.place[data-point="${point}"]`);
export const stepForm = (root) => root.querySelector("form.steps");
export const isMovable = (place) => "reach" in place.dataset;
export const isOpen = (root) => !("over" in root.dataset);
export const isInLongPage = (root) => Boolean(root.closest(".embedded"));
export const words = (text) => (text ? text.split(" ") : []);
export const last = (list) => list[list.length - 1];

/** `"1,2 3,4"` as `[[1, 2], [3, 4]]`. */
export const spots = (text) => words(text).map((pair) => pair.split(",").map(Number));

/** The steps made so far and one more, which is given as its places, as the server reads them. */
export function stepsWith(root, move) {
  const step = move.map((point) => placeAt(root, point).dataset.name ?? point).join("/");
  return `${stepForm(root).elements.steps.value} ${step}`.trim();
}
