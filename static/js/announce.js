// The page's one live region.

const region = document.getElementById("announcer");
let timer;

/** Phrases that the server put on the region, in the page's language. */
export const phrases = region.dataset;

export function announce(...parts) {
  // A heading has no full stop, and would run into the sentence after it. The pattern names
  // the marks and not the letters, because `\p{L}` is slow to compile.
  const sentences = parts.filter(Boolean).map((part) => part.replace(/[^\s.,:;!?…"”»)]$/, "$&."));
  const text = sentences.join(" ").replace(/\s+/g, " ").trim();
  clearTimeout(timer);
  if (text !== region.textContent) {
    region.textContent = text;
    return;
  }
  // The same words are read again only if they go away first.
  region.textContent = "";
  timer = setTimeout(() => (region.textContent = text), 60);
}
