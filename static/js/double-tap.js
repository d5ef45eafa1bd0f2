// Done, Continue and Roll take each other's place. The second tap of a double tap, however slow, must
// not press the button that the first one brought, on this page or on the next.

/** In milliseconds: the slowest double tap, and the time it takes to see that a button is new. */
const SLOWEST_DOUBLE_TAP = 900;
const TIME_TO_NOTICE = 350;
let press = null;

const mainLabel = (root) => root.querySelector("[data-main]")?.textContent;

function ignoreTapsUntil(moment, { classList }) {
  classList.add("settling");
  setTimeout(() => classList.remove("settling"), moment - Date.now());
}

/** The tab's own storage, which a browser that blocks cookies refuses. */
function storage() {
  try {
    return sessionStorage;
  } catch {
    return {};
  }
}

document.addEventListener("click", (event) => {
  const button = event.target.closest(".controls .button");
  // A key or a script gives a click with no count.
  if (!button || !event.detail) return;
  if (event.detail > 1 && button.matches('[data-main], [name="action"], .why-form *')) return event.preventDefault();
  const root = button.closest("[data-exercise]");
  press = root && { root, at: Date.now(), label: mainLabel(root) };
  if (button.matches("a[data-main]")) storage().nextPressedAt = Date.now();
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target !== press?.root || mainLabel(target) === press.label) return;
  ignoreTapsUntil(Math.max(press.at + SLOWEST_DOUBLE_TAP, Date.now() + TIME_TO_NOTICE), target);
  press = null;
});

function guardNewPage() {
  const settled = Number(storage().nextPressedAt) + SLOWEST_DOUBLE_TAP;
  if (Date.now() < settled) ignoreTapsUntil(settled, document.documentElement);
}

guardNewPage();
document.addEventListener("tavola:screen", guardNewPage);
