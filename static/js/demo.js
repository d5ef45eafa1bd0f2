// Steps through a demonstration. The server draws each step, and the next is fetched ahead.

import { setAddress } from "./address.js";
import { animate, freeze, isOnScreen, tumble } from "./motion.js";
import { boardOf } from "./parts.js";
import { patch } from "./patch.js";
import { showSoundChoice } from "./sound.js";

/** In milliseconds: to find the caption, to read each letter of it, and to see where a move ended. */
const TIME_TO_BEGIN = 700;
const TIME_A_LETTER = 55;
const TIME_TO_SEE = 500;
const fetched = new Map();
/** For each root, the latest of the turns of its page, which come one after another. */
const turning = new WeakMap();
let playing = null;
let timer;

// The rules page has no exercise, and so no early.js to say this.
document.documentElement.classList.add("scripted");

const demoOf = (element) => element.closest?.("[data-demo]");
const linkTo = (root, way) => root.querySelector(way === "back" ? '[data-step="back"]' : "[data-following]");

function stepAt(root, href) {
  const address = new URL(href);
  if (root.dataset.slot) address.searchParams.set("slot", root.dataset.slot);
  if (!fetched.has(address.href)) {
    const text = fetch(address, { headers: { "HX-Request": "true" } })
      .then((response) => (response.ok ? response.text() : Promise.reject()))
      .catch(() => void fetched.delete(address.href));
    fetched.set(address.href, text);
  }
  return fetched.get(address.href);
}

function turn(root, way) {
  turning.set(root, Promise.resolve(turning.get(root)).then(() => show(root, way)));
}

async function show(root, way) {
  // A tap too many must not start it all again.
  if (way === "next" && "last" in root.dataset) return;
  const { href } = linkTo(root, way);
  const text = href && (await stepAt(root, href));
  if (!href || !root.isConnected) return;
  // With no answer, the link does what it would with no script, and the browser says what is wrong.
  if (!text) return playing === root ? stop() : location.assign(href);
  const [hadFocus, roll] = [root.contains(document.activeElement), boardOf(root)?.dataset.roll];
  const fresh = new DOMParser().parseFromString(text, "text/html").body.firstElementChild;
  fresh.toggleAttribute("data-playing", playing === root);
  patch(root, fresh);
  if (hadFocus && !root.contains(document.activeElement)) root.querySelector("[data-main]").focus({ preventScroll: true });
  if (!root.dataset.slot) setAddress(href);
  if (roll !== boardOf(root).dataset.roll) tumble(boardOf(root));
  root.dispatchEvent(new Event("tavola:step", { bubbles: true }));
  begin(root);
}

function begin(root) {
  showSoundChoice(root);
  const timeToMove = animate(boardOf(root));
  const following = linkTo(root, "next");
  if (following) stepAt(root, following.href);
  if (playing === root) goOnAfter(root, timeToMove);
}

function goOnAfter(root, timeToMove) {
  clearTimeout(timer);
  if ("last" in root.dataset) return stop();
  const timeToRead = TIME_TO_BEGIN + TIME_A_LETTER * root.querySelector(".narration").textContent.length;
  const goOn = () => (root.isConnected && isOnScreen(root) ? turn(root, "next") : stop());
  timer = setTimeout(goOn, Math.max(timeToRead, timeToMove + TIME_TO_SEE));
}

function stop() {
  clearTimeout(timer);
  playing?.removeAttribute("data-playing");
  playing = null;
}

function start(root) {
  stop();
  playing = root;
  root.setAttribute("data-playing", "");
}

function playOrPause(root) {
  if (playing === root) {
    freeze(boardOf(root), true);
    return stop();
  }
  start(root);
  const timeLeft = freeze(boardOf(root), false);
  if (timeLeft) timer = setTimeout(() => turn(root, "next"), timeLeft + TIME_TO_SEE);
  else turn(root, "last" in root.dataset ? "round" : "next");
}

document.addEventListener("click", (event) => {
  const root = demoOf(event.target);
  if (!root || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const way = event.target.closest("[data-step]")?.dataset.step;
  if (event.target.closest('[data-does="play"]')) playOrPause(root);
  else if (event.target.closest('[data-does="again"]')) animate(boardOf(root));
  if (!way) return;
  event.preventDefault();
  stop();
  turn(root, way);
});

document.addEventListener("keydown", (event) => {
  const way = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
  const root = demoOf(event.target) ?? document.querySelector("#screen [data-demo]");
  if (!way || !root || !linkTo(root, way) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  stop();
  turn(root, way);
});

document.addEventListener("visibilitychange", stop);

/** For the demonstration that has a page to itself. Those in a longer page wait to be asked. */
function open() {
  stop();
  const root = document.querySelector("#screen [data-demo]");
  if (!root) return;
  if ("autoplay" in root.dataset) start(root);
  begin(root);
}

document.addEventListener("tavola:screen", open);
open();
