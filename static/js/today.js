// Tells the site how far this device's clock is from UTC, so that "today" is the learner's own day.

const { today, again } = document.querySelector("script[data-today]").dataset;
const now = new Date();
const minutesAhead = -now.getTimezoneOffset();
const ownDate = new Date(now.getTime() + minutesAhead * 60_000).toISOString().slice(0, 10);

document.cookie = `clock=${minutesAhead}; path=/; max-age=${30 * 24 * 60 * 60}; samesite=lax`;

// The address works without cookies too. Asking only once is for a device whose clock is wrong.
const address = new URL(again ?? location.href, location.href);
if (ownDate !== today && address.searchParams.get("clock") !== String(minutesAhead)) {
  address.searchParams.set("clock", minutesAhead);
  location.replace(address);
}
