// Done, Continue and Roll take each other's place. The second tap of a double tap, however slow, must
// not press the button that the first one brought, on this page or on the next.

import { tabStorage } from "./storage.js";

/** In milliseconds: the slowest double tap, and the time it takes to see that a button is new. */
const SLOWEST_DOUBLE_TAP = 900;
const TIME_TO_NOTICE = 350;
let press = null;
let steppedAt = 0;

const mainLabel = (root) => root.querySelector("[data-main]")?.textContent;

function ignoreTapsUntil(moment, { classList }) {
  classList.add("settling");
  setTimeout(() => classList.remove("settling"), moment - Date.now());
}

document.addEventListener("click", (event) => {
  const button = event.target.closest(".controls .button");
  // A key or a script gives a click with no count.
  if (!button || !event.detail) return;
  // A demonstration may be stepped through as fast as one likes.
  if (button.matches("[data-step]")) return void (steppedAt = Date.now());
  if (event.detail > 1 && button.matches('[data-main], [name="action"], .why-form *')) return event.preventDefault();
  const root = button.closest("[data-exercise]");
  press = root && { root, at: Date.now(), label: mainLabel(root) };
  if (button.matches("a[data-main]")) tabStorage().nextPressedAt = Date.now();
});

document.addEventListener("tavola:swapped", ({ target }) => {
  if (target !== press?.root || mainLabel(target) === press.label) return;
  ignoreTapsUntil(Math.max(press.at + SLOWEST_DOUBLE_TAP, Date.now() + TIME_TO_NOTICE), target);
  press = null;
});

// An offer to resign may arrive just as a finger comes down on Done.
document.addEventListener("tavola:before-swap", ({ detail: { sender } }) => {
  if (sender.matches("[data-interrupts]")) ignoreTapsUntil(Date.now() + SLOWEST_DOUBLE_TAP, document.documentElement);
});

document.addEventListener("tavola:step", ({ target }) => {
  if ("last" in target.dataset && Date.now() < steppedAt + SLOWEST_DOUBLE_TAP) {
    ignoreTapsUntil(steppedAt + SLOWEST_DOUBLE_TAP, target);
  }
});

function guardNewPage() {
  const settled = Number(tabStorage().nextPressedAt) + SLOWEST_DOUBLE_TAP;
  if (Date.now() < settled) ignoreTapsUntil(settled, document.documentElement);
}

guardNewPage();
document.addEventListener("tavola:screen", guardNewPage);
