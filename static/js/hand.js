// What the learner holds or has just let go of, drawn before the server has answered. All of it is
// taken off the board again when the answer comes.

import { hopAhead } from "./motion.js";
import { boardOf, isMovable, last, placeAt, placesIn, spots, words } from "./parts.js";

const undoings = new WeakMap();

const spotOf = (checker) => spots(checker.getAttribute("transform").match(/\((.*?)\)/)[1])[0];
const landingAt = (place) => spots(place.dataset.spots)[0];
const above = (place) => spots(place.dataset.spots)[1];

/** The learner's top checker on a place, counting those moved ahead. */
export function ownChecker(root, point) {
  return last(root.querySelectorAll(`.${boardOf(root).dataset.side}[data-checker="${point}"]`));
}

/** In the editor any checker can be moved, and a negative place is the opponent's bar or reserve. */
export function topChecker(root, point) {
  const others = `[data-checker="${Math.abs(point)}"]:not(.${boardOf(root).dataset.side})`;
  return ownChecker(root, point) ?? last(root.querySelectorAll(others));
}

export function handOf(root) {
  return root.querySelector(".hand") ?? add(boardOf(root), "g", { class: "hand", "aria-hidden": true });
}

function add(parent, name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return parent.appendChild(element);
}

const markAt = (root, spot) => add(handOf(root), "g", { class: "guide", transform: `translate(${spot})` });

function ring(root, point) {
  const mark = markAt(root, spotOf(topChecker(root, point)));
  for (const part of ["casing", "band"]) add(mark, "circle", { class: part, r: 14.4 });
  return mark;
}

function numberTab(root, point) {
  const number = root.querySelector(".numbers")?.children[point - 1];
  if (!number) return;
  const tab = markAt(root, [number.getAttribute("x"), number.getAttribute("y")]);
  add(tab, "rect", { class: "paper", x: -11, y: -7.3, width: 22, height: 14.6, rx: 5 });
  add(tab, "text", { class: "figure", dy: ".35em" }, number.textContent);
}

export function emptyHand(root) {
  for (const undo of (undoings.get(root) ?? []).reverse()) undo();
  undoings.delete(root);
  root.querySelector(".hand")?.remove();
  boardOf(root).classList.remove("in-hand");
}

/** Rings the checker, and in a guided exercise puts a dot with its number on each open point. */
export function showSelection(root, point, withDots) {
  const place = point === undefined ? null : placeAt(root, point);
  const [lit, numbers] = withDots && place ? [words(place.dataset.lit), words(place.dataset.numbers)] : [[], []];
  for (const each of placesIn(root)) {
    const pressed = String(each === place);
    if (isMovable(each) && each.getAttribute("aria-pressed") !== pressed) each.setAttribute("aria-pressed", pressed);
    each.classList.toggle("lit", lit.includes(each.dataset.point));
  }
  if (!place || !topChecker(root, point)) return;
  boardOf(root).classList.add("in-hand");
  ring(root, point);
  for (const each of [point, ...lit]) numberTab(root, each);
  lit.forEach((target, n) => {
    const dot = markAt(root, above(placeAt(root, target)));
    add(dot, "circle", { class: "badge", r: 8.8 });
    add(dot, "text", { class: "sign", dy: ".35em" }, numbers[n]);
  });
}

/** Takes a checker to where it was sent, legal or not. `move.at` is when that was asked for. */
export function moveAhead(root, move) {
  const [checker, target] = [ownChecker(root, move.origin), placeAt(root, move.target)];
  if (!checker || !target) return;
  const passed = placesIn(root).filter(({ dataset: { point } }) => {
    return Number(point) < Math.min(move.origin, 25) && Number(point) > move.target;
  });
  const flight = [spotOf(checker), ...passed.map(above), landingAt(target)];
  const [parent, next, transform] = [checker.parentNode, checker.nextSibling, checker.getAttribute("transform")];
  checker.setAttribute("transform", `translate(${last(flight)})`);
  checker.dataset.checker = move.target;
  handOf(root).append(checker);
  boardOf(root).classList.add("in-hand");
  const animation = hopAhead(boardOf(root), checker, flight, performance.now() - move.at, move.isHeard);
  const undo = () => {
    animation?.cancel();
    checker.setAttribute("transform", transform);
    checker.dataset.checker = move.origin;
    parent.insertBefore(checker, next);
  };
  undoings.set(root, [...(undoings.get(root) ?? []), undo]);
}

/** Shows which checkers are the learner's, after a tap on something else. */
export function nudge(root) {
  for (const place of placesIn(root).filter(isMovable)) {
    const mark = ring(root, place.dataset.point);
    mark.animate({ opacity: [1, 1, 0] }, 1100).onfinish = () => mark.remove();
  }
}
