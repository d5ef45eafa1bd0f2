// Asks the server for the game's turn number, and fetches the game when the other player has acted.
// Each question is answered at once, so a waiting player keeps nothing busy.

/** In milliseconds. With a round trip for the question and one for the board, under two seconds. */
const BETWEEN_QUESTIONS = 1100;
const PATIENCE = 8000;
let isAsking = false;

const watcher = () => document.querySelector("[data-watch]");

async function turnNow(address) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE);
  const response = await fetch(address, { signal: patience.signal });
  // The game has gone, and its page will say so.
  if (response.status === 404) return Infinity;
  return response.ok ? Number(await response.text()) : 0;
}

async function ask() {
  const form = watcher();
  if (!form || document.hidden || isAsking) return;
  isAsking = true;
  // With no signal, or while the server restarts, the next question will do.
  const turn = await turnNow(form.dataset.watch).catch(() => 0);
  isAsking = false;
  // One's own action raises the number too, and its answer may have landed meanwhile.
  const current = watcher();
  if (current && turn > Number(current.dataset.seen) && !current.closest("[aria-busy]")) {
    document.getElementById("refresh").click();
  }
}

setInterval(ask, BETWEEN_QUESTIONS);
document.addEventListener("visibilitychange", ask);
