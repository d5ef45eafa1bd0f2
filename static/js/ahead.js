// Asks the server about a move before it is made, so that the answer is often here already. A GET
// stores nothing, so asking is not a try.

import { placeAt, stepForm, stepsWith, words } from "./parts.js";
import { readAnswer } from "./swap.js";

/** In milliseconds. A move that follows sooner would gain little, and costs a single request. */
const HESITATION = 200;
/** In milliseconds. A tap that waits for an answer slower than this asks again itself. */
const PATIENCE = 4000;
/** What has been asked about the board as it stands, by the steps that it answers. */
const asked = new Map();
let timer;

const mayAsk = (root) => stepForm(root)?.matches("[data-asks-ahead]") && !navigator.connection?.saveData;

/** Asks about each place that the dice reach from a checker, once it has been held for a moment. */
export function askAhead(root, origin) {
  clearTimeout(timer);
  if (origin === undefined || !mayAsk(root)) return;
  timer = setTimeout(() => {
    const targets = words(placeAt(root, origin).dataset.reach).filter((target) => placeAt(root, target));
    for (const target of targets) askAbout(root, [origin, target]);
  }, HESITATION);
}

export function askAbout(root, move) {
  const steps = mayAsk(root) && stepsWith(root, move);
  if (steps && asked.get(steps)?.root !== root) asked.set(steps, ask(root, steps));
}

function ask(root, steps) {
  const form = stepForm(root);
  const query = new URLSearchParams(new FormData(form));
  query.set("steps", steps);
  // This has a time limit of its own, which `fetch` lacks in Safari 15.
  const request = new XMLHttpRequest();
  request.open("GET", `${form.getAttribute("hx-get")}?${query}`);
  request.setRequestHeader("HX-Request", "true");
  request.timeout = PATIENCE;
  const answer = new Promise((then) => (request.onloadend = () => then(answerTo(request))));
  request.send();
  return { root, request, answer };
}

function answerTo(request) {
  const text = request.status === 200 && request.response;
  return text ? readAnswer(text, request.getResponseHeader("HX-Replace-Url")) : null;
}

/** A promise of the answer to these steps, or of null if it was lost. Nothing if nobody asked. */
export function takeAnswer(root, steps) {
  const wanted = asked.get(steps)?.root === root ? asked.get(steps) : null;
  if (wanted) asked.delete(steps);
  forget();
  return wanted?.answer;
}

function forget() {
  clearTimeout(timer);
  for (const { request } of asked.values()) request.abort();
  asked.clear();
}

for (const type of ["htmx:beforeRequest", "tavola:before-swap", "tavola:screen"]) document.addEventListener(type, forget);
