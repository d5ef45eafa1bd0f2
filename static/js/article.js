// A lesson as one page. Its address keeps the state of every exercise and demonstration on it, so
// that a reload, Back or another language finds them all as they were left.

import { setAddress } from "./address.js";

const article = document.querySelector(".article");
const topBar = document.querySelector(".masthead");
let lastUsed = null;

function keepState({ target }) {
  const card = target.closest?.(".embedded");
  if (!card) return;
  const address = new URL(location);
  const { state } = card.querySelector("[data-state]").dataset;
  if (state) address.searchParams.set(`at-${card.id}`, state);
  else address.searchParams.delete(`at-${card.id}`);
  lastUsed = card;
  setAddress(address);
}

for (const event of ["tavola:swapped", "tavola:step"]) document.addEventListener(event, keepState);

/** What the reader is at: the card they last used if it is in sight, else what is at the top. */
function place() {
  const top = topBar.getBoundingClientRect().bottom;
  const isInSight = (element) => {
    const box = element.getBoundingClientRect();
    return box.bottom > top + 80 && box.top < innerHeight - 80;
  };
  if (lastUsed && isInSight(lastUsed)) return lastUsed;
  return scrollY < top ? lastUsed : [...article.querySelectorAll(":scope > [id]")].find(isInSight);
}

// Before languages.js reads the address.
for (const event of ["pointerdown", "focusin", "click"]) {
  document.addEventListener(
    event,
    ({ target }) => {
      if (!target.closest?.("#languages a, [data-comes-back]")) return;
      const id = (target.closest(".embedded") ?? place())?.id;
      setAddress(location.pathname + location.search + (id ? `#${id}` : ""));
    },
    true,
  );
}

// Following the link would add to the history, and Back would then lead to an older state.
addEventListener("click", (event) => {
  const card = event.target.closest?.("[data-reads-on]")?.closest(".embedded");
  if (!card || event.defaultPrevented) return;
  event.preventDefault();
  const next = card.nextElementSibling;
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  next.tabIndex = -1;
  next.focus({ preventScroll: true });
  next.scrollIntoView({ behavior: isStill ? "auto" : "smooth" });
});
