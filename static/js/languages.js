// The switcher leads to the page as it was served. Since then a move may have changed the address,
// and the server never sees the part after "#" at all. Other links that set a choice and come back
// to the page have the same need.

let hasMoved = false;
for (const event of ["htmx:replacedInHistory", "tavola:address"]) {
  document.addEventListener(event, () => (hasMoved = true));
}

function update({ target }) {
  const link = target.closest?.("#languages a, [data-comes-back]");
  // A page that keeps its address to itself gives a link with no way back.
  if (!link?.search) return;
  const page = location.pathname.replace(/^\/([^/]+)/, link.hreflang || "$1") + location.search;
  if (hasMoved || !link.hreflang) link.search = new URLSearchParams({ next: `/${page}` });
  link.hash = location.hash;
}

for (const event of ["pointerdown", "focusin", "click"]) document.addEventListener(event, update);
