// Someone who follows a link away from the quick path is offered the way back, on every page, until
// they close the path or finish it. The tab remembers where they were.

import { tabStorage } from "./storage.js";

const offer = document.getElementById("way-back");
let isOnIt = false;

function update() {
  // The projector and an embedded puzzle make no such offer.
  if (!offer) return;
  isOnIt = Boolean(document.querySelector("[data-quick-path]"));
  // Without the language, which may have changed by the time they come back.
  if (isOnIt) tabStorage().quickPath = location.pathname.replace(/^\/[^/]+/, "") + location.search;
  if (document.querySelector("[data-leaves-quick-path]")) delete tabStorage().quickPath;
  const { quickPath } = tabStorage();
  offer.hidden = isOnIt || !quickPath;
  if (quickPath) offer.querySelector("a").href = `/${document.documentElement.lang}${quickPath}`;
}

document.addEventListener("click", ({ target }) => {
  const closesThePath = target.closest(".close") && document.querySelector("[data-quick-path]");
  if (!closesThePath && !target.closest("#way-back button")) return;
  delete tabStorage().quickPath;
  offer.hidden = true;
});

document.addEventListener("tavola:address", () => isOnIt && update());
document.addEventListener("tavola:screen", update);
addEventListener("pageshow", update);
update();
