// One request at a time. Whatever the learner does meanwhile waits, and is done in order on the
// board that comes back. A request that fails holds the queue until it is sent again.

import { announce } from "./announce.js";
import { afterOneFrame, painted } from "./frames.js";

const notice = document.querySelector(".failure");
const reason = notice.querySelector("p");
const noAnswer = reason.textContent;
const waiting = [];
let latest = null;
let failed = null;
let isReplay = false;
let pressed = null;
/** The button that is submitting its form. Safari 15 does not name it in the submit event. */
let clicked = null;
/** How many of the waiting actions are not taps. */
let buttonsWaiting = 0;
let active = null;
// Until htmx has taken the forms over, a step would load a whole page.
let busy = true;
document.addEventListener("DOMContentLoaded", resume);
let reports = null;

export const isIdle = () => !busy && !failed && waiting.length === 0;

/** Whether a button has been pressed and not yet answered. */
export const isButtonAhead = () => buttonsWaiting > 0 || Boolean((busy || failed) && pressed);

function counted(action) {
  buttonsWaiting++;
  return () => (buttonsWaiting--, action());
}

/** Runs `action` once everything before it has landed. It may start one request. */
export function inTurn(action) {
  waiting.push(action);
  advance();
}

/** Stands in for a request whose answer was asked for ahead. `use` may start a request after all. */
export async function awaitAnswer(root, answer, use) {
  [busy, pressed] = [true, null];
  root.setAttribute("aria-busy", "true");
  // The checker sets out first, since a whole answer takes longer to paint.
  const arrived = await afterOneFrame(answer);
  root.removeAttribute("aria-busy");
  waiting.unshift(() => use(arrived));
  resume();
}

/** Sends a mistake or help to be stored. No tap waits for it, and Done tells of both again. */
export function report(form) {
  if (!form) return;
  const [address, body] = [form.action, new URLSearchParams(new FormData(form))];
  const send = () => {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), 5000);
    return fetch(address, { method: "POST", body, keepalive: true, signal: patience.signal }).catch(() => {});
  };
  const mine = Promise.all([reports, painted()]).then(send).then(() => reports === mine && (reports = null));
  reports = mine;
}

/** Submits a form, which is looked up afresh because every swap replaces it. */
export function submit(formId, buttonId) {
  isReplay = true;
  // htmx learns which button was used from a click, and sends a form on its submit event alone.
  if (buttonId) document.getElementById(buttonId)?.click();
  else document.getElementById(formId)?.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
  isReplay = false;
}

document.addEventListener(
  "submit",
  (event) => {
    if (!event.target.matches("[hx-get], [hx-post]")) return;
    const submitter = clicked?.form === event.target ? clicked : null;
    const [formId, buttonId] = [event.target.id, submitter?.id];
    clicked = null;
    const again = () => submit(formId, buttonId);
    // The first report may make the learner, and an answer sent beside it would make another.
    const awaitsReports = reports && event.target.matches("[hx-post]");
    if ((isReplay || isIdle()) && !awaitsReports) {
      [latest, pressed] = [again, submitter];
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    if (!busy && !failed && awaitsReports) {
      [busy, pressed] = [true, submitter];
      waiting.unshift(counted(again));
      return reports.then(resume);
    }
    // On a slow line, a second press of the main button would go to the one that takes its place.
    const isRepeat = busy && !waiting.length && pressed === submitter;
    if (isRepeat && pressed?.matches("[data-main]")) return;
    waiting.push(counted(again));
    // A form cannot be submitted from inside its own submit event.
    setTimeout(advance);
  },
  true,
);

// A link with an id leads on from the board as it stands, so it too waits for the taps before it.
document.addEventListener(
  "click",
  (event) => {
    clicked = event.target.closest('[type="submit"]');
    const link = event.target.closest("a[id]");
    if (!link || !busy || isReplay || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    waiting.push(counted(() => submit(null, link.id)));
  },
  true,
);

function advance() {
  if (failed) resend();
  else drain();
}

function resume() {
  busy = false;
  drain();
}

function drain() {
  while (!busy && !failed && waiting.length) waiting.shift()();
}

function resend() {
  const again = failed;
  failed = null;
  if (notice.contains(document.activeElement)) active.querySelector(".controls .button")?.focus();
  notice.hidden = true;
  again();
}

document.addEventListener("htmx:beforeRequest", ({ detail: { xhr, target, elt, requestConfig } }) => {
  const { type } = requestConfig.triggeringEvent;
  // A link or a list asks without submitting a form.
  if (type !== "submit") latest = () => htmx.trigger(elt, type);
  [busy, active] = [true, target];
  target.setAttribute("aria-busy", "true");
  xhr.addEventListener("loadend", () => {
    busy = false;
    target.removeAttribute("aria-busy");
    if (xhr.status === 200) return drain();
    failed = latest;
    // The server's own refusals say why, in plain text.
    const isRefusal = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    reason.textContent = isRefusal ? xhr.responseText : noAnswer;
    notice.hidden = false;
    announce(notice.textContent);
  });
});

notice.querySelector("button").addEventListener("click", resend);
