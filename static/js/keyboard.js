// The board is one tab stop. Arrow keys go to the nearest place in that direction on the screen.

import { placeAt, placesIn, rootOf } from "./parts.js";
import { select, tap } from "./taps.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const tabStops = new WeakMap();

/** Puts the tab stop of `root` on the same place of `board`, which may be about to take over from it. */
function keepTabStop(root, board = root) {
  const stop = tabStops.has(root) && placeAt(board, tabStops.get(root));
  if (!stop || stop.tabIndex === 0) return;
  for (const place of board.querySelectorAll('.place[tabindex="0"]')) place.tabIndex = -1;
  stop.tabIndex = 0;
}

// Beforehand, because a change to the focused place makes the browser work out all styles at once.
document.addEventListener("tavola:before-swap", ({ target, detail: { fresh } }) => keepTabStop(target, fresh));

document.addEventListener("focusin", ({ target }) => {
  if (!target.matches?.(".place")) return;
  tabStops.set(rootOf(target), target.dataset.point);
  keepTabStop(rootOf(target));
});

// The focused place is outlined only for the keyboard. Safari 15 has no :focus-visible to say so.
document.addEventListener("keydown", () => document.body.setAttribute("data-keyboard", ""), true);
document.addEventListener("pointerdown", () => document.body.removeAttribute("data-keyboard"), true);

document.addEventListener("keydown", (event) => {
  const [place, root] = [event.target.closest?.(".place"), rootOf(event.target)];
  if (!place || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key in DIRECTIONS) neighbour(place, ...DIRECTIONS[event.key])?.focus();
  else if (event.key === "Home") placesIn(root)[0].focus();
  else if (event.key === "End") placesIn(root).pop().focus();
  else if (event.key === "Enter" || event.key === " ") event.repeat || tap(root, place.dataset.point);
  else if (event.key === "Escape") select(root, undefined);
  else return;
  event.preventDefault();
});

function box(place) {
  const { x, y, width, height } = place.firstElementChild.getBBox();
  return { x: x + width / 2, y: y + height / 2, width, height };
}

function neighbour(place, dx, dy) {
  if (dy) return nearestVertically(place, dy);
  // Sideways moves read like text: along the row, then on to the next, so they reach everything.
  const middle = place.ownerSVGElement.viewBox.baseVal.height / 2;
  const row = (each) => (box(each).width > box(each).height ? 2 : box(each).y > middle ? 1 : 0);
  const order = placesIn(rootOf(place)).sort((a, b) => row(a) - row(b) || box(a).x - box(b).x);
  return order[(order.indexOf(place) + dx + order.length) % order.length];
}

/** The closest place above or below, preferring one in line with this one. */
function nearestVertically(place, dy) {
  const here = box(place);
  const ahead = (to) => (to.y - here.y) * dy;
  const cost = (to) => ahead(to) + 20 * Math.max(0, Math.abs(to.x - here.x) - to.width / 2);
  const candidates = placesIn(rootOf(place)).filter((each) => ahead(box(each)) > 1);
  return candidates.sort((a, b) => cost(box(a)) - cost(box(b)))[0];
}
