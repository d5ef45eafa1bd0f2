// Copies the link beside a QR code.

const field = document.getElementById("share");
const button = document.getElementById("copy");

field.addEventListener("focus", () => field.select());
// Browsers offer the clipboard only over HTTPS and on localhost.
button.hidden = !navigator.clipboard;
button.addEventListener("click", () =>
  navigator.clipboard.writeText(field.value).then(
    () => (button.textContent = button.dataset.copied),
    () => field.focus(),
  ),
);
