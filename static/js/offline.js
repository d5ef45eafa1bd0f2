// Has the service worker keep the reference pages in this language, once the page itself is here.

import { tabStorage } from "./storage.js";

const { lang } = document.documentElement;

async function keepPages() {
  await navigator.serviceWorker.register("/service-worker.js");
  navigator.serviceWorker.onmessage = () => (tabStorage().keptPages = lang);
  (await navigator.serviceWorker.ready).active.postMessage(lang);
}

// A private window may refuse, and the site works as well without.
const tryToKeep = () => setTimeout(() => keepPages().catch(() => {}), 1500);

// Asking again on every page would keep a slow phone busy just as the first move is made.
if (navigator.serviceWorker && window === top && tabStorage().keptPages !== lang) {
  if (document.readyState === "complete") tryToKeep();
  else addEventListener("load", tryToKeep);
}
