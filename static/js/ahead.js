// While a checker is held, asks the server about each place that the dice reach from it. The answer
// to the next tap is then often here already. A GET stores nothing, so asking is not a try.

import { placeAt, stepForm, stepsWith, words } from "./parts.js";
import { readAnswer } from "./swap.js";

/** In milliseconds. A move that follows sooner would gain little, and costs a single request. */
const HESITATION = 200;
/** In milliseconds. A tap that waits for an answer slower than this asks again itself. */
const PATIENCE = 4000;
/** What has been asked about the board as it stands, by the steps that it answers. */
const asked = new Map();
let timer;

export function askAhead(root, origin) {
  clearTimeout(timer);
  const isWanted = origin !== undefined && stepForm(root)?.matches("[data-asks-ahead]");
  if (!isWanted || navigator.connection?.saveData) return;
  timer = setTimeout(() => {
    const targets = words(placeAt(root, origin).dataset.reach).filter((target) => placeAt(root, target));
    for (const steps of targets.map((target) => stepsWith(root, [origin, target]))) {
      if (asked.get(steps)?.root !== root) asked.set(steps, ask(root, steps));
    }
  }, HESITATION);
}

function ask(root, steps) {
  const form = stepForm(root);
  const query = new URLSearchParams(new FormData(form));
  query.set("steps", steps);
  const request = new AbortController();
  setTimeout(() => request.abort(), PATIENCE);
  const answer = fetched(`${form.getAttribute("hx-get")}?${query}`, request.signal).catch(() => null);
  return { root, request, answer };
}

async function fetched(address, signal) {
  const response = await fetch(address, { headers: { "HX-Request": "true" }, signal });
  const text = response.status === 200 && (await response.text());
  return text ? readAnswer(text, response.headers.get("HX-Replace-Url")) : null;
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
