// Continue without a wait. The next page is fetched while the verdict is read, since a GET stores
// nothing, and then takes this one's place. Any other kind of page is opened as usual.

import { setAddress } from "./address.js";

let ahead = null;

const styleSheets = (page) => [...page.querySelectorAll('link[rel="stylesheet"]')];
const isSame = (a) => (b) => a.getAttribute("href") === b.getAttribute("href");

export function fetchAhead() {
  const link = document.querySelector("#screen [data-fetch-ahead]");
  if (!link) ahead = null;
  else if (ahead?.href !== link.href) ahead = { href: link.href, page: fetched(link.href).catch(() => null) };
}

async function fetched(href) {
  const response = await fetch(href);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!response.ok || !page.getElementById("screen")) return null;
  const missing = styleSheets(page).filter((sheet) => !styleSheets(document).some(isSame(sheet)));
  const scripts = [...page.querySelectorAll("script[data-loads-ahead]")].map((script) => script.getAttribute("src"));
  await Promise.all([...missing.map(loadUnused), ...scripts.map((source) => import(source))]);
  return { page, address: response.url };
}

function loadUnused(sheet) {
  const link = Object.assign(document.importNode(sheet), { media: "not all" });
  document.head.append(link);
  return new Promise((loaded, failed) => Object.assign(link, { onload: loaded, onerror: failed }));
}

function show({ page, address }) {
  setAddress(location.href);
  setAddress(address, "pushState");
  document.title = page.title;
  document.body.className = page.body.className;
  for (const sheet of styleSheets(document)) {
    const media = styleSheets(page).some(isSame(sheet)) ? "" : "not all";
    if (sheet.media !== media) sheet.media = media;
  }
  for (const part of [".masthead", "#screen"]) document.querySelector(part).replaceWith(page.querySelector(part));
  document.dispatchEvent(new Event("tavola:screen"));
}

// On the window, so that the queue and the guard against double taps have had their say.
addEventListener("click", async (event) => {
  const link = event.target.closest?.("[data-fetch-ahead]");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || event.defaultPrevented || opensElsewhere || ahead?.href !== link.href) return;
  event.preventDefault();
  const wanted = ahead;
  if (wanted.isPressed) return;
  wanted.isPressed = true;
  const next = await wanted.page;
  if (ahead !== wanted) return;
  ahead = null;
  if (next) show(next);
  else location.assign(link.href);
});
