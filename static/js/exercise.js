// Ties the modules to the page, and keeps what a swap would otherwise lose.

import { announce } from "./announce.js";
import { restoreTabStop } from "./keyboard.js";
import { animate } from "./motion.js";
import "./patch.js";
import { lastDrop } from "./pointer.js";
import { inTurn, submit } from "./queue.js";
import { drop, forgetSelection, showPending, tap } from "./taps.js";

const byId = (id) => document.getElementById(id);
const board = () => document.querySelector("#exercise .board");
let kept = {};
let sent = { at: 0, text: null };

document.addEventListener("click", (event) => {
  if (event.target.closest("#read")) {
    byId("in-words").hidden = false;
    announce(byId("in-words").textContent);
  }
});

document.addEventListener("htmx:beforeRequest", ({ target }) => {
  sent = { at: performance.now(), text: target.id === "answer-form" ? byId("typed")?.value : null };
});

document.addEventListener("htmx:beforeSwap", () => {
  const field = byId("typed");
  const isDraft = field && field.value !== field.defaultValue && field.value !== sent.text;
  kept = {
    draft: isDraft ? field.value : null,
    focus: byId("exercise").contains(document.activeElement) ? document.activeElement.id : null,
    phase: byId("exercise").dataset.phase,
    wordsHidden: byId("in-words").hidden,
  };
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id !== "exercise") return;
  const field = byId("typed");
  const text = kept.draft ?? field?.defaultValue;
  if (field && field.value !== text) field.value = text;
  byId("in-words").hidden = kept.wordsHidden;
  restoreTabStop();
  if (kept.focus !== null && document.activeElement.id !== kept.focus) {
    (byId(kept.focus) ?? byId("onward") ?? byId("done"))?.focus({ preventScroll: true });
  }
  forgetSelection();
  showPending(null);
  animate(board(), sent.at - lastDrop() < 50);
  announce(...[...target.querySelectorAll("[data-announce]")].map((each) => each.textContent));
  target.querySelector(".feedback")?.scrollIntoView({ block: "nearest" });
  // In a game, a list that was asked for lies below the board, and a play leads back up.
  if (document.querySelector("#why[data-asked]")) {
    byId("why").focus({ preventScroll: true });
    byId("why").scrollIntoView();
  } else if (kept.phase !== target.dataset.phase) {
    (byId("onward") ?? byId("done"))?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
});

animate(board(), false);

early.stop();
for (const { origin, target, form, button } of early.actions) {
  if (origin === undefined) inTurn(() => submit(form, button));
  else if (origin === target) tap(origin);
  else drop(origin, target);
}
