// The steps of a demonstration are pictures that only paper shows, so they load when it is wanted.

const button = document.getElementById("print");

function loadPictures() {
  const pictures = [...document.querySelectorAll(".on-paper img")];
  for (const picture of pictures) picture.setAttribute("loading", "eager");
  return Promise.allSettled(pictures.map((picture) => picture.decode()));
}

addEventListener("beforeprint", loadPictures);

if (button) {
  button.hidden = false;
  button.addEventListener("click", () => loadPictures().then(() => print()));
}
