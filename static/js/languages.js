// The server never sees the part of an address after "#", so the switcher gets it here.

document.addEventListener("click", (event) => {
  const link = event.target.closest("#languages a");
  if (link) link.hash = location.hash;
});
