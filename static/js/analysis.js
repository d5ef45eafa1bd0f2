// Has a game analysed when its review is opened, shows how far that has got, and brings the result.

const BETWEEN_QUESTIONS = 700;
const { classList } = document.documentElement;
const address = document.querySelector("[data-analysis]").action;

async function follow(method) {
  classList.add("analysing");
  try {
    const response = await fetch(address, { method, headers: { Accept: "application/json" } });
    const { done, total, running } = await response.json();
    if (done >= total) return document.getElementById("analysed").click();
    document.querySelector("[data-analysis] progress")?.setAttribute("value", done);
    if (running) return setTimeout(follow, BETWEEN_QUESTIONS, "GET");
  } catch {
    // The button that now appears tries again.
  }
  classList.remove("analysing");
}

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-analysis]")) return;
  event.preventDefault();
  follow("POST");
});

follow("POST");
