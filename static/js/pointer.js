// Taps and drags.

import { handOf, ownChecker, topChecker } from "./hand.js";
import { isInLongPage, isMovable, isOpen, placeAt, rootOf } from "./parts.js";
import { isIdle } from "./queue.js";
import { drop, foresee, select, tap } from "./taps.js";

const DRAG_THRESHOLD = 8;
/** In milliseconds. A finger that lands this soon after the page has moved is there to stop it. */
const STILL_SCROLLING = 120;
let scrolledAt = -Infinity;
let isSwiping = false;
let isIgnored = false;
// A press may have begun before this module arrived.
let press = early.press;

const pointOf = (element) => element?.closest?.(".place")?.dataset.point;

/** The place under the pointer, if it is on the board where the press began. */
function pointUnder(event, root) {
  const element = document.elementFromPoint(event.clientX, event.clientY);
  return root.contains(element) ? pointOf(element) : undefined;
}

document.addEventListener("pointerdown", (event) => {
  const point = pointOf(event.target);
  isIgnored = isSwiping = false;
  if (point === undefined || event.button !== 0 || !event.isPrimary) return;
  const root = rootOf(event.target);
  // In a long page a finger is mostly scrolling, so there it can tap but never drag.
  const mayScroll = event.pointerType !== "mouse" && isInLongPage(root);
  if (mayScroll && performance.now() - scrolledAt < STILL_SCROLLING) return void (isIgnored = true);
  press = { root, point, x: event.clientX, y: event.clientY, dragging: false, mayScroll };
  foresee(root, point);
});

// The browser cancels a pointer that it takes for scrolling. The page also scrolls to show a verdict.
document.addEventListener("pointercancel", () => (isSwiping = true));
addEventListener("scroll", () => (scrolledAt = isSwiping ? performance.now() : scrolledAt), { passive: true });

document.addEventListener("pointermove", (event) => {
  if (!press || !event.isPrimary) return;
  const distance = Math.hypot(event.clientX - press.x, event.clientY - press.y);
  if (press.mayScroll && distance > 2 * DRAG_THRESHOLD) return void release();
  if (!canDrag(press)) return;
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
    drop(root, point, target);
  }
});

document.addEventListener("pointercancel", release);

// A screen reader may send a click with no pointer behind it.
let lastRelease = early.releasedAt;
document.addEventListener("click", (event) => {
  const point = pointOf(event.target);
  if (point !== undefined && !isIgnored && performance.now() - lastRelease > 700) tap(rootOf(event.target), point);
});

// A finger on one's own checker drags it; anywhere else it scrolls the page.
document.addEventListener(
  "touchmove",
  (event) => {
    if (press && event.touches.length === 1 && canDrag(press)) event.preventDefault();
  },
  { passive: false },
);

// The tap that made a move needs no click after it, which would only hold the verdict up.
document.addEventListener("touchend", (event) => {
  const isTurn = event.target.closest?.('[data-input="moves"] .place');
  if (isTurn && event.cancelable && !isIdle()) event.preventDefault();
});

function canDrag({ root, point, mayScroll }) {
  const isTurn = root.dataset.input === "moves" && !mayScroll;
  // While a move is on its way, the server does not know of the checker on its new point yet.
  return isTurn && isOpen(root) && (isMovable(placeAt(root, point)) || (!isIdle() && ownChecker(root, point)));
}

function carry(event) {
  const { root, point } = press;
  const [board, checker] = [placeAt(root, point).ownerSVGElement, topChecker(root, point)];
  if (!checker) return;
  let ghost = board.querySelector(".dragged");
  if (!ghost) {
    ghost = handOf(root).appendChild(checker.cloneNode());
    ghost.removeAttribute("data-checker");
    ghost.setAttribute("class", "dragged");
  }
  const { x, y, width } = board.getBoundingClientRect();
  const scale = board.viewBox.baseVal.width / width;
  ghost.setAttribute("transform", `translate(${(event.clientX - x) * scale} ${(event.clientY - y) * scale}) scale(1.2)`);
  board.querySelector(".over")?.classList.remove("over");
  placeAt(root, pointUnder(event, root))?.classList.add("over");
}

function release() {
  const ended = press;
  press = null;
  if (ended) lastRelease = performance.now();
  document.querySelector(".dragged")?.remove();
  document.querySelector(".place.over")?.classList.remove("over");
  return ended;
}
