// What a tap on the board means. The server says which places hold a checker and how far the
// dice reach; whether a move is legal is never decided here.

import { announce, phrases } from "./announce.js";
import { isMovable, isOpen, placeAt, placesIn } from "./parts.js";
import { inTurn, submit } from "./queue.js";

const numbers = (text) => (text ? text.split(" ") : []);
const selectedIn = (root) => root.querySelector('.place[aria-pressed="true"]')?.dataset.point;
/** The taps that wait their turn, and the one that has been sent. */
const pending = [];
let awaited = null;
let timer;

export function tap(root, point) {
  whenReady(root, [point], () => {
    const [place, selected] = [placeAt(root, point), selectedIn(root)];
    // A wrong pick has already been let go, so a tap meant to let go of it only clears the mark.
    if (root.dataset.input !== "moves") send(root, place.dataset.mark === "blame" ? [] : [point]);
    else if (selected === undefined) choose(root, point);
    else if (selected === point) choose(root, null);
    else if (isMovable(place) && !reaches(root, selected, point)) choose(root, point);
    else send(root, [selected, point]);
  });
}

export function drop(root, origin, target) {
  whenReady(root, [origin, target], () => send(root, [origin, target]));
}

export function select(root, point) {
  const lit = point === null ? [] : numbers(placeAt(root, point).dataset.lit);
  for (const place of placesIn(root)) {
    if (isMovable(place)) place.setAttribute("aria-pressed", place.dataset.point === point);
    place.classList.toggle("lit", lit.includes(place.dataset.point));
  }
  return lit;
}

/**
 * Marks the taps that have not been answered yet, so that a slow line still feels alive. It waits a
 * moment first: on a quick line, painting the marks would only hold the answer up.
 */
export function showPending(sent = awaited) {
  awaited = sent;
  clearTimeout(timer);
  timer = setTimeout(() => {
    for (const place of document.querySelectorAll(".place.pending")) place.classList.remove("pending");
    for (const { root, points } of awaited ? [awaited, ...pending] : pending) {
      for (const point of points) placeAt(root, point)?.classList.add("pending");
    }
  }, 120);
}

function whenReady(root, points, action) {
  pending.push({ root, points });
  showPending();
  inTurn(() => {
    pending.shift();
    showPending();
    // In the editor, a place may have gone with its last checker while this tap waited.
    if (isOpen(root) && points.every((point) => placeAt(root, point))) action();
  });
}

function reaches(root, origin, target) {
  return numbers(placeAt(root, origin).dataset.reach).includes(target);
}

function choose(root, point) {
  if (point !== null && !isMovable(placeAt(root, point))) {
    announce(phrases.empty);
    return nudge(root);
  }
  const lit = select(root, point);
  const label = (each) => `${placeAt(root, each).getAttribute("aria-label")}.`;
  if (point === null) announce(phrases.deselected);
  else announce(phrases.selected, label(point), lit.length ? phrases.lands : "", ...lit.map(label));
}

/** Shows which checkers are the learner's, after a tap on something else. */
function nudge(root) {
  for (const ring of root.querySelectorAll(".ring")) {
    ring.animate({ stroke: ["#0b5fb3", "#0b5fb300"], strokeWidth: [4, 4] }, 900);
  }
}

function send(root, points) {
  const step = points.map((point) => placeAt(root, point).dataset.name ?? point).join("/");
  const form = root.querySelector("form.steps");
  form.elements.steps.value = `${form.elements.steps.value} ${step}`.trim();
  showPending({ root, points: points.slice(-1) });
  submit(form.id);
}
