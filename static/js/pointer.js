// Taps and drags.

import { isMovable, isOpen, placeAt, rootOf } from "./parts.js";
import { isIdle } from "./queue.js";
import { drop, select, tap } from "./taps.js";

const DRAG_THRESHOLD = 8;
// A press may have begun before this module arrived.
let press = early.press;
let dragEnded = -Infinity;

/** When the latest drag ended. A checker that was carried need not fly there again. */
export const lastDrop = () => dragEnded;

const pointOf = (element) => element?.closest?.(".place")?.dataset.point;

/** The place under the pointer, if it is on the board where the press began. */
function pointUnder(event, root) {
  const element = document.elementFromPoint(event.clientX, event.clientY);
  return root.contains(element) ? pointOf(element) : undefined;
}

document.addEventListener("pointerdown", (event) => {
  const point = pointOf(event.target);
  if (point === undefined || event.button !== 0 || !event.isPrimary) return;
  press = { root: rootOf(event.target), point, x: event.clientX, y: event.clientY, dragging: false };
});

document.addEventListener("pointermove", (event) => {
  if (!press || !event.isPrimary || !canDrag(press)) return;
  const distance = Math.hypot(event.clientX - press.x, event.clientY - press.y);
  if (!press.dragging && distance < DRAG_THRESHOLD) return;
  press.dragging = true;
  if (isIdle() && isMovable(placeAt(press.root, press.point))) select(press.root, press.point);
  carry(event);
});

// Taps are read here rather than from clicks, which a swap between press and release would lose.
document.addEventListener("pointerup", (event) => {
  if (!press || !event.isPrimary) return;
  const { root, point, dragging } = release();
  const target = pointUnder(event, root);
  if (!dragging) {
    if (target === point) tap(root, point);
  } else if (target !== undefined && target !== point) {
    dragEnded = performance.now();
    drop(root, point, target);
  }
});

document.addEventListener("pointercancel", release);

// A screen reader may send a click with no pointer behind it.
let lastRelease = early.releasedAt;
document.addEventListener("click", (event) => {
  const point = pointOf(event.target);
  if (point !== undefined && performance.now() - lastRelease > 700) tap(rootOf(event.target), point);
});

// A finger on one's own checker drags it; anywhere else it scrolls the page.
document.addEventListener(
  "touchmove",
  (event) => {
    if (press && event.touches.length === 1 && canDrag(press)) event.preventDefault();
  },
  { passive: false },
);

function canDrag({ root, point }) {
  const isTurn = root.dataset.input === "moves";
  // While a move is on its way, the checker may not be drawn on its new point yet.
  return isTurn && isOpen(root) && (isMovable(placeAt(root, point)) || !isIdle());
}

function carry(event) {
  const board = placeAt(press.root, press.point).ownerSVGElement;
  let ghost = board.querySelector(".dragged");
  if (!ghost) {
    ghost = checkerIn(placeAt(press.root, press.point), board).cloneNode(true);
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
  placeAt(press.root, pointUnder(event, press.root))?.classList.add("over");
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
