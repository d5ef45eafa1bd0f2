// A term shows its definition and its other names on tap or focus. Without this script it is a link
// to the glossary.

const note = Object.assign(document.createElement("div"), { id: "definition", hidden: true });
note.setAttribute("role", "tooltip");
document.querySelector("main").append(note);
let shown = null;

function show(term) {
  shown?.removeAttribute("aria-describedby");
  shown = term;
  note.hidden = !term;
  if (!term) return;
  note.textContent = term.dataset.definition;
  for (const [lang, language, names] of JSON.parse(term.dataset.names)) {
    note.append(Object.assign(document.createElement("span"), { lang, dir: "auto", textContent: `${language}: ${names}` }));
  }
  term.setAttribute("aria-describedby", note.id);
  const word = term.getBoundingClientRect();
  const room = document.documentElement.clientWidth - note.offsetWidth - 8;
  const above = word.top - note.offsetHeight - 4;
  note.style.left = `${Math.max(8, Math.min(word.left, room))}px`;
  note.style.top = `${scrollY + (above > 0 ? above : word.bottom + 4)}px`;
}

document.addEventListener("focusin", ({ target }) => show(target.closest(".term")));
document.addEventListener("keydown", ({ key }) => key === "Escape" && show(null));
for (const type of ["tavola:before-swap", "tavola:screen"]) document.addEventListener(type, () => show(null));
document.addEventListener("click", (event) => {
  const term = event.target.closest(".term");
  // Enter, and a click with a key held, still follow the link.
  if (term && event.detail && !event.ctrlKey && !event.metaKey) event.preventDefault();
  show(term);
});
