// Ties the modules to the page, and keeps what a swap would otherwise lose.

import { announce } from "./announce.js";
import { restoreTabStop } from "./keyboard.js";
import { animate } from "./motion.js";
import { lastDrop } from "./pointer.js";
import { select, showPending } from "./taps.js";

const byId = (id) => document.getElementById(id);
const board = () => document.querySelector("#exercise .board");
let kept = {};
let sent = { at: 0, text: null };

// Next takes the place of Done, and a double tap on Done must not skip the verdict.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("#onward")) event.preventDefault();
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
    wordsHidden: byId("in-words").hidden,
  };
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id !== "exercise") return;
  if (kept.draft !== null) byId("typed").value = kept.draft;
  byId("in-words").hidden = kept.wordsHidden;
  restoreTabStop();
  if (kept.focus !== null) {
    (byId(kept.focus) ?? byId("onward") ?? byId("done"))?.focus({ preventScroll: true });
  }
  select(null);
  showPending();
  animate(board(), sent.at - lastDrop() < 50);
  announce(...[...target.querySelectorAll("[data-announce]")].map((each) => each.textContent));
  target.querySelector(".feedback")?.scrollIntoView({ block: "nearest" });
});

select(null);
animate(board(), false);
