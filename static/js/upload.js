// Says that a match file is too long before it is sent, which on a phone could take minutes.

const form = document.querySelector("[data-longest]");
const { longest, tooLong } = form.dataset;

form.addEventListener("input", ({ target }) => {
  const size = target.files ? (target.files[0]?.size ?? 0) : target.value.length;
  target.setCustomValidity(size > Number(longest) ? tooLong : "");
  target.reportValidity();
});
