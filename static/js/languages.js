// The switcher leads to the page as it was served. Since then a move may have changed the address,
// and the server never sees the part after "#" at all.

let hasMoved = false;
for (const event of ["htmx:replacedInHistory", "tavola:address"]) {
  document.addEventListener(event, () => (hasMoved = true));
}

function update({ target }) {
  const link = target.closest?.("#languages a");
  if (!link) return;
  const page = location.pathname.replace(/^\/[^/]+/, link.hreflang) + location.search;
  if (hasMoved) link.search = new URLSearchParams({ next: `/${page}` });
  link.hash = location.hash;
}

for (const event of ["pointerdown", "focusin", "click"]) document.addEventListener(event, update);
