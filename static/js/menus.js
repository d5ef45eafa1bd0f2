// Menus are <details>, so they open with no script. This closes them as people expect.

function closeAll(except) {
  for (const menu of document.querySelectorAll("[data-pops-up][open]")) {
    if (menu === except) continue;
    if (menu.contains(document.activeElement)) menu.querySelector("summary").focus();
    menu.open = false;
  }
}

document.addEventListener("keydown", ({ key }) => key === "Escape" && closeAll());

document.addEventListener("click", ({ target }) => {
  const wanted = document.getElementById(target.closest("[data-opens]")?.dataset.opens);
  const isChoice = target.closest('.options [type="submit"], [data-does="type"]');
  closeAll(wanted ?? (isChoice ? null : target.closest("[data-pops-up]")));
  if (!wanted) return;
  wanted.open = true;
  wanted.querySelector("a").focus();
});
