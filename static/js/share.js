// Copies the field beside a Copy button.

document.addEventListener("focusin", ({ target }) => target.matches(".copy input, .copy textarea") && target.select());

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Browsers offer the clipboard only over HTTPS and on localhost.
    field.select();
    if (!document.execCommand("copy")) return;
  }
  button.firstChild.data = button.dataset.copied;
});
