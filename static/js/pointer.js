// Taps and drags.

import { isIdle } from "./queue.js";
import { drop, isMovable, isOpen, placeAt, select, tap } from "./taps.js";

const DRAG_THRESHOLD = 8;
// A press may have begun before this module arrived.
let press = early.press;
let dragEnded = -Infinity;

/** When the latest drag ended. A checker that was carried need not fly there again. */
export const lastDrop = () => dragEnded;

const pointOf = (element) => element?.closest?.(".place")?.dataset.point;
const pointUnder = (event) => pointOf(document.elementFromPoint(event.clientX, event.clientY));

document.addEventListener("pointerdown", (event) => {
  const point = pointOf(event.target);
  if (point === undefined || event.button !== 0 || !event.isPrimary) return;
  press = { point, x: event.clientX, y: event.clientY, dragging: false };
});

document.addEventListener("pointermove", (event) => {
  if (!press || !event.isPrimary || !canDrag(press.point)) return;
  const distance = Math.hypot(event.clientX - press.x, event.clientY - press.y);
  if (!press.dragging && distance < DRAG_THRESHOLD) return;
  press.dragging = true;
  if (isIdle() && isMovable(placeAt(press.point))) select(press.point);
  carry(event);
});

// Taps are read here rather than from clicks, which a swap between press and release would lose.
document.addEventListener("pointerup", (event) => {
  if (!press || !event.isPrimary) return;
  const { point, dragging } = release();
  const target = pointUnder(event);
  if (!dragging) {
    if (target === point) tap(point);
  } else if (target !== undefined && target !== point) {
    dragEnded = performance.now();
    drop(point, target);
  }
});

document.addEventListener("pointercancel", release);

// A screen reader may send a click with no pointer behind it.
let lastRelease = early.releasedAt;
document.addEventListener("click", (event) => {
  const point = pointOf(event.target);
  if (point !== undefined && performance.now() - lastRelease > 700) tap(point);
});

// A finger on one's own checker drags it; anywhere else it scrolls the page.
document.addEventListener(
  "touchmove",
  (event) => {
    if (press && event.touches.length === 1 && canDrag(press.point)) event.preventDefault();
  },
  { passive: false },
);

function canDrag(point) {
  const isTurn = document.getElementById("exercise").dataset.kind === "play";
  // While a move is on its way, the checker may not be drawn on its new point yet.
  return isTurn && isOpen() && (isMovable(placeAt(point)) || !isIdle());
}

function carry(event) {
  const board = placeAt(press.point).ownerSVGElement;
  let ghost = board.querySelector(".dragged");
  if (!ghost) {
    ghost = checkerIn(placeAt(press.point), board).cloneNode(true);
    ghost.classList.add("dragged");
    board.append(ghost);
  }
  const disc = ghost.querySelector(".disc");
  const spot = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    board.getScreenCTM().inverse(),
  );
  const [x, y] = [spot.x - disc.cx.baseVal.value, spot.y - disc.cy.baseVal.value];
  ghost.setAttribute("transform", `translate(${x} ${y})`);
  board.querySelector(".over")?.classList.remove("over");
  placeAt(pointUnder(event))?.classList.add("over");
}

/** The checker under a place's ring; while a move is on its way, any of the learner's. */
function checkerIn(place, board) {
  const spot = (circle) => `${circle?.getAttribute("cx")} ${circle?.getAttribute("cy")}`;
  const ring = spot(place.querySelector(".ring"));
  const discs = [...board.querySelectorAll(".checker .disc")].reverse();
  const own = (disc) => disc.parentNode.classList.contains(board.dataset.side);
  return (discs.find((disc) => spot(disc) === ring) ?? discs.find(own)).parentNode;
}

function release() {
  const ended = press;
  press = null;
  if (ended) lastRelease = performance.now();
  document.querySelector(".dragged")?.remove();
  document.querySelector(".place.over")?.classList.remove("over");
  return ended;
}
