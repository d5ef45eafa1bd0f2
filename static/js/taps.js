// What a tap on the board means. The server says which places hold a checker and how far the
// dice reach; whether a move is legal is never decided here.

import { announce, phrases } from "./announce.js";
import { inTurn, submit } from "./queue.js";

const exercise = () => document.getElementById("exercise");
const numbers = (text) => (text ? text.split(" ") : []);
export const placeAt = (point) => document.getElementById(`place-${point}`);
export const isMovable = (place) => "reach" in place.dataset;
export const isOpen = () => !("over" in exercise().dataset);

let selected = null;
const pending = [];
let awaited = null;
let timer;

export function tap(point) {
  whenReady([point], () => {
    const { kind } = exercise().dataset;
    // A wrong pick has already been let go, so a tap meant to let go of it only clears the mark.
    if (kind !== "play" && placeAt(point).dataset.mark === "blame") submit("step-form");
    else if (kind !== "play") send(point);
    else if (selected === null) choose(point);
    else if (selected === point) choose(null);
    else if (isMovable(placeAt(point)) && !reaches(selected, point)) choose(point);
    else send(selected, point);
  });
}

export function drop(origin, target) {
  whenReady([origin, target], () => send(origin, target));
}

/** A new board comes with nothing selected. */
export function forgetSelection() {
  selected = null;
}

export function select(point) {
  selected = point;
  const lit = point === null ? [] : numbers(placeAt(point).dataset.lit);
  for (const place of exercise().querySelectorAll(".place")) {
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
    const points = [awaited, ...pending.flat()];
    for (const place of exercise().querySelectorAll(".place")) {
      place.classList.toggle("pending", points.includes(place.dataset.point));
    }
  }, 120);
}

function whenReady(points, action) {
  pending.push(points);
  showPending();
  inTurn(() => {
    pending.shift();
    showPending();
    // In the editor, a place may have gone with its last checker while this tap waited.
    if (isOpen() && points.every(placeAt)) action();
  });
}

function reaches(origin, target) {
  return numbers(placeAt(origin).dataset.reach).includes(target);
}

function choose(point) {
  if (point !== null && !isMovable(placeAt(point))) {
    announce(phrases.empty);
    return nudge();
  }
  const lit = select(point);
  const label = (each) => `${placeAt(each).getAttribute("aria-label")}.`;
  if (point === null) announce(phrases.deselected);
  else announce(phrases.selected, label(point), lit.length ? phrases.lands : "", ...lit.map(label));
}

/** Shows which checkers are the learner's, after a tap on something else. */
function nudge() {
  for (const ring of exercise().querySelectorAll(".ring")) {
    ring.animate({ stroke: ["#0b5fb3", "#0b5fb300"], strokeWidth: [4, 4] }, 900);
  }
}

function send(...points) {
  const step = points.map((point) => placeAt(point).dataset.name ?? point).join("/");
  const { steps } = document.getElementById("step-form").elements;
  steps.value = `${steps.value} ${step}`.trim();
  showPending(points.at(-1));
  submit("step-form");
}
