// The field for a typed answer: out of the way on a touch screen, and never robbed of a draft.

import { rootOf } from "./parts.js";

const isTouch = matchMedia("(pointer: coarse)").matches;
const opened = new WeakSet();
let sentText = null;

/** The server sends the field open, for browsers with no script. */
export function placeField(root) {
  const typing = root.querySelector(".typing");
  if (!typing || opened.has(typing)) return;
  opened.add(typing);
  typing.open = "wanted" in typing.dataset || !(isTouch || root.closest(".first-turn, .embedded"));
}

/** What has been typed and not yet sent, if anything. */
export function draftIn(root) {
  const field = root.querySelector(".typed");
  return field && field.value !== field.defaultValue && field.value !== sentText ? field.value : null;
}

export function restoreDraft(root, draft) {
  const field = root.querySelector(".typed");
  const text = draft ?? field?.defaultValue;
  if (field && field.value !== text) field.value = text;
  sentText = null;
}

document.addEventListener("htmx:beforeRequest", ({ target }) => {
  sentText = target.matches(".answer") ? rootOf(target).querySelector(".typed")?.value : null;
});

document.addEventListener("click", ({ target }) => {
  if (!target.closest('[data-does="type"]')) return;
  const typing = rootOf(target).querySelector(".typing");
  typing.open = true;
  typing.querySelector("input").focus();
});
