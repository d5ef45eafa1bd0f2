// One request at a time. Whatever the learner does meanwhile waits, and is done in order on the
// board that comes back. A request that fails holds the queue until it is sent again.

import { announce } from "./announce.js";

const notice = document.getElementById("failure");
const waiting = [];
let latest = null;
let failed = null;
let busy = false;

export const isIdle = () => !busy && !failed && waiting.length === 0;

/** Runs `action` once everything before it has landed. It may start one request. */
export function inTurn(action) {
  waiting.push(action);
  if (failed) resend();
  else drain();
}

/** Submits a form, which is looked up afresh because every swap replaces it. */
export function submit(formId, buttonId) {
  const form = document.getElementById(formId);
  const button = buttonId && document.getElementById(buttonId);
  if (!form || (buttonId && !button)) return;
  latest = () => submit(formId, buttonId);
  submit.isOurs = true;
  // htmx learns which button was used from a click, not from requestSubmit.
  if (button) button.click();
  else form.requestSubmit();
  submit.isOurs = false;
}

function drain() {
  while (!busy && !failed && waiting.length) waiting.shift()();
}

function resend() {
  const again = failed;
  failed = null;
  if (notice.contains(document.activeElement)) document.querySelector("#done, #help")?.focus();
  notice.hidden = true;
  again();
}

document.addEventListener("htmx:beforeRequest", ({ detail: { xhr } }) => {
  busy = true;
  document.getElementById("exercise").setAttribute("aria-busy", "true");
  xhr.addEventListener("loadend", () => {
    busy = false;
    document.getElementById("exercise").removeAttribute("aria-busy");
    if (xhr.status === 200) return drain();
    failed = latest;
    notice.hidden = false;
    announce(notice.textContent);
  });
});

notice.querySelector("button").addEventListener("click", resend);
