// Ties the modules to each exercise on the page, and keeps what a swap would otherwise lose.

import { announce } from "./announce.js";
import { painted } from "./frames.js";
import "./keyboard.js";
import { animate, tumble } from "./motion.js";
import { fetchAhead } from "./onward.js";
import { boardOf, isInLongPage, rootOf } from "./parts.js";
import "./pointer.js";
import { inTurn, report, submit } from "./queue.js";
import { play, showSoundChoice } from "./sound.js";
import "./swap.js";
import { answered, drop, showGuess, tap } from "./taps.js";
import "./touch.js";
import { draftIn, placeField, restoreDraft } from "./typing.js";

const SOUND_OF = { right: "right", illegal: "refused", wrong: "refused" };
// The queue has one request on its way at a time, so this is always about that one.
let kept = {};

const throwOf = (root) => `${root.dataset.exercise} ${boardOf(root).dataset.roll}`;
const textsOf = (elements) => [...elements].map((each) => each.textContent.trim());

document.addEventListener("tavola:before-swap", ({ target: root }) => {
  kept = {
    draft: draftIn(root),
    focused: root.contains(document.activeElement) ? document.activeElement : null,
    phase: root.dataset.phase,
    throw: throwOf(root),
    headStart: answered(root),
  };
});

document.addEventListener("tavola:swapped", ({ target: root }) => {
  const main = root.querySelector("[data-main]");
  restoreDraft(root, kept.draft);
  placeField(root);
  showSoundChoice(root);
  animate(boardOf(root), kept.headStart);
  if (kept.throw !== throwOf(root)) tumble(boardOf(root));
  showGuess(root);
  announce(...textsOf(root.querySelectorAll("[data-announce]")));
  const sound = SOUND_OF[root.querySelector("[data-verdict]")?.dataset.verdict];
  if (sound) play(sound);
  report(root.querySelector("form.report"));
  // After all other changes, since it makes the browser lay the page out.
  if (kept.focused && (document.activeElement !== kept.focused || kept.focused.closest(".menu"))) {
    const twin = kept.focused.closest(".menu") ? null : document.getElementById(kept.focused.id);
    (twin ?? main ?? root.querySelector(".feedback"))?.focus({ preventScroll: true });
  }
  painted().then(() => (revealReply(root), fetchAhead()));
  // In a game, a list that was asked for lies below the board, and a play leads back up.
  const list = document.querySelector("[data-asked]");
  if (list) {
    list.focus({ preventScroll: true });
    list.scrollIntoView();
  } else if (kept.phase !== root.dataset.phase) {
    main?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
});

// Skip and Continue of a demonstration lead to the same page.
document.addEventListener("tavola:step", fetchAhead);

function revealReply(root) {
  const feedback = root.querySelector(".reply .feedback");
  if (!feedback || document.querySelector("[data-asked]")) return;
  feedback.scrollTop = 0;
  feedback.parentNode.scrollIntoView({ block: "nearest" });
}

document.addEventListener(
  "toggle",
  ({ target }) => {
    if (!target.open) return;
    if (target.matches(".in-words")) announce(target.lastElementChild.textContent);
    if (target.matches(".reread")) target.scrollIntoView({ block: "nearest" });
  },
  true,
);

function setGoing(root) {
  animate(boardOf(root));
  if (root.matches(".untouched") && !isInLongPage(root)) tumble(boardOf(root));
}

// A play that is to be judged must not be over before the reader has got to it.
const comingIntoView = new IntersectionObserver(
  (entries) => {
    for (const { target: board } of entries.filter((entry) => entry.isIntersecting)) {
      comingIntoView.unobserve(board);
      if (rootOf(board)?.matches(".untouched")) setGoing(rootOf(board));
    }
  },
  { threshold: 0.7 },
);

function begin() {
  for (const root of document.querySelectorAll("[data-exercise]")) {
    placeField(root);
    showSoundChoice(root);
    if (isInLongPage(root)) comingIntoView.observe(boardOf(root));
    else setGoing(root);
  }
  if (document.querySelector("[data-finished]")) play("finished");
  fetchAhead();
}

// Continue has brought the next page.
document.addEventListener("tavola:screen", () => {
  const screen = document.getElementById("screen");
  htmx.process(screen);
  begin();
  scrollTo(0, 0);
  screen.querySelector("h1").focus({ preventScroll: true });
  announce(...textsOf(screen.querySelectorAll(".task > p:not(.tip), .ask, .task [aria-live] .narration, [data-announce]")));
});

begin();
early.stop();
for (const { root, origin, target, button } of early.actions) {
  if (!root) inTurn(() => submit(null, button));
  else if (origin === target) tap(root, origin);
  else if (!isInLongPage(root)) drop(root, origin, target);
}
