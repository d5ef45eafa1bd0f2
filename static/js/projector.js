// A clicker sends Page Down and Page Up, or arrow keys.

import { animate } from "./motion.js";

const KEYS = {
  PageDown: "next",
  ArrowRight: "next",
  ArrowDown: "next",
  " ": "next",
  PageUp: "back",
  ArrowLeft: "back",
  ArrowUp: "back",
};
const waiting = [];
let busy = false;

function advance() {
  while (!busy && waiting.length) document.getElementById(waiting.shift())?.click();
}

document.addEventListener("keydown", (event) => {
  const pressesAButton = event.key === " " && event.target.closest("button");
  if (!(event.key in KEYS) || pressesAButton || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!event.repeat) waiting.push(KEYS[event.key]);
  advance();
});

document.addEventListener("htmx:beforeRequest", ({ detail: { xhr } }) => {
  busy = true;
  xhr.addEventListener("loadend", () => {
    busy = false;
    const hasFailed = xhr.status !== 200;
    document.getElementById("offline").hidden = !hasFailed;
    // Presses made meanwhile were meant for slides that never came.
    if (hasFailed) waiting.length = 0;
    document.getElementById("said").focus({ preventScroll: true });
    show();
    advance();
  });
});

document.addEventListener("click", ({ target }) => {
  if (target.id !== "full-screen") return;
  // Left on this button, a clicker's Space would leave full screen instead of going on.
  document.getElementById("said").focus({ preventScroll: true });
  // Safari has had the unprefixed names only since 16.4, and an iPhone has neither.
  const page = document.documentElement;
  if (document.fullscreenElement ?? document.webkitFullscreenElement) {
    (document.exitFullscreen ?? document.webkitExitFullscreen).call(document);
  } else (page.requestFullscreen ?? page.webkitRequestFullscreen)?.call(page);
});

const show = () => animate(document.querySelector(".board"));
show();
