// Has the service worker keep the reference pages in this language, once the page itself is here.

async function keepPages() {
  await navigator.serviceWorker.register("/service-worker.js");
  (await navigator.serviceWorker.ready).active.postMessage(document.documentElement.lang);
}

// A private window may refuse, and the site works as well without.
const tryToKeep = () => setTimeout(() => keepPages().catch(() => {}), 1500);

if (navigator.serviceWorker && window === top) {
  if (document.readyState === "complete") tryToKeep();
  else addEventListener("load", tryToKeep);
}
