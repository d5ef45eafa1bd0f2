// A page may hold many exercises. Each part is looked for inside the root of its own.

export const rootOf = (element) => element?.closest?.("[data-exercise]");
export const placesIn = (root) => [...root.querySelectorAll(".place")];
export const placeAt = (root, point) => root.querySelector(`.place[data-point="${point}"]`);
export const isMovable = (place) => "reach" in place.dataset;
export const isOpen = (root) => !("over" in root.dataset);
