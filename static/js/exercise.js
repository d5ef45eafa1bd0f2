// Ties the modules to each exercise on the page, and keeps what a swap would otherwise lose.

import { announce } from "./announce.js";
import { restoreTabStop } from "./keyboard.js";
import { animate } from "./motion.js";
import { rootOf } from "./parts.js";
import "./patch.js";
import { lastDrop } from "./pointer.js";
import { inTurn, report, submit } from "./queue.js";
import { drop, showPending, tap } from "./taps.js";

// The queue has one request on its way at a time, so these are always about that one.
let kept = {};
let sent = { at: 0, text: null };

document.addEventListener("click", ({ target }) => {
  if (!target.closest(".read")) return;
  const words = rootOf(target).querySelector(".in-words");
  words.hidden = false;
  announce(words.textContent);
});

document.addEventListener("htmx:beforeRequest", ({ target }) => {
  const field = target.matches(".answer") ? rootOf(target).querySelector(".typed") : null;
  sent = { at: performance.now(), text: field?.value };
});

document.addEventListener("htmx:beforeSwap", ({ detail: { target: root } }) => {
  const field = root.querySelector(".typed");
  const isDraft = field && field.value !== field.defaultValue && field.value !== sent.text;
  kept = {
    draft: isDraft ? field.value : null,
    focused: root.contains(document.activeElement) ? document.activeElement : null,
    phase: root.dataset.phase,
    wordsHidden: root.querySelector(".in-words").hidden,
  };
});

document.addEventListener("htmx:afterSettle", ({ target: root }) => {
  if (root !== rootOf(root)) return;
  const [field, main] = [root.querySelector(".typed"), root.querySelector("[data-main]")];
  const text = kept.draft ?? field?.defaultValue;
  if (field && field.value !== text) field.value = text;
  root.querySelector(".in-words").hidden = kept.wordsHidden;
  restoreTabStop(root);
  if (kept.focused && document.activeElement !== kept.focused) {
    (document.getElementById(kept.focused.id) ?? main)?.focus({ preventScroll: true });
  }
  showPending(null);
  animate(root.querySelector(".board"), sent.at - lastDrop() < 50);
  announce(...[...root.querySelectorAll("[data-announce]")].map((each) => each.textContent));
  root.querySelector(".feedback")?.scrollIntoView({ block: "nearest" });
  report(root.querySelector("form.report"));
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

for (const board of document.querySelectorAll("[data-exercise] .board")) animate(board, false);

early.stop();
for (const { root, origin, target, form, button } of early.actions) {
  if (!root) inTurn(() => submit(form, button));
  else if (origin === target) tap(root, origin);
  else drop(root, origin, target);
}
