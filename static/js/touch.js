// Presses an exercise's button as the finger lifts. The browser's own click comes a frame later,
// and a verdict would wait that much longer. In any doubt, the tap is left to the browser.

import { isInLongPage } from "./parts.js";

/** How far a tap may slide, and how near and how soon a second one makes it a double tap. */
const SLIDE_PIXELS = 8;
const DOUBLE_TAP_PIXELS = 40;
const DOUBLE_TAP_MILLISECONDS = 400;
let landed = null;
let previous = null;

const spotOf = ({ clientX: x, clientY: y }) => ({ x, y });
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

document.addEventListener(
  "touchstart",
  ({ touches }) => (landed = touches.length === 1 ? spotOf(touches[0]) : null),
  { passive: true },
);

document.addEventListener("touchend", (event) => {
  const button = event.target.closest?.('.controls [type="submit"], .choices [type="submit"]');
  const lifted = spotOf(event.changedTouches[0]);
  if (!button || !event.cancelable || !isPlainTap(button, lifted)) return;
  event.preventDefault();
  const isSecond =
    previous && event.timeStamp - previous.at < DOUBLE_TAP_MILLISECONDS && distance(previous, lifted) < DOUBLE_TAP_PIXELS;
  previous = { ...lifted, at: event.timeStamp };
  // double-tap.js reads the count.
  button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: isSecond ? 2 : 1 }));
});

function isPlainTap(button, lifted) {
  if (!landed || distance(landed, lifted) > SLIDE_PIXELS || button.disabled) return false;
  // In a long page a tap may only stop the scrolling, and after typing it puts the keyboard away.
  if (isInLongPage(button) || document.activeElement.matches("input")) return false;
  return button.contains(document.elementFromPoint(lifted.x, lifted.y));
}
