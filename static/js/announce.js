// The page's one live region.

const region = document.getElementById("announcer");
let timer;

/** Phrases that the server put on the region, in the page's language. */
export const phrases = region.dataset;

export function announce(...parts) {
  const text = parts.join(" ").replace(/\s+/g, " ").trim();
  clearTimeout(timer);
  if (text !== region.textContent) {
    region.textContent = text;
    return;
  }
  // The same words are read again only if they go away first.
  region.textContent = "";
  timer = setTimeout(() => (region.textContent = text), 60);
}
