// Puts the server's answer into an exercise. htmx's own swap would hold a verdict up on a slow phone,
// and could not be given an answer that was read beforehand.

import { setAddress } from "./address.js";
import { painted } from "./frames.js";
import { patch } from "./patch.js";

/** What has come into the page and may hold forms or links. htmx is shown it after the verdict. */
const newcomers = [];

/** The exercise comes first in an answer, and then any other parts of the page that change with it. */
export function readAnswer(text, address) {
  const holder = document.createElement("template");
  holder.innerHTML = text;
  const [fresh, ...others] = holder.content.children;
  return { fresh, others, address };
}

/** `sender` is the form that asked. */
export function swap(root, { fresh, others, address }, sender) {
  const tell = (name, detail) => root.dispatchEvent(new CustomEvent(name, { bubbles: true, detail }));
  if (address) setAddress(address);
  tell("tavola:before-swap", { fresh, sender });
  newcomers.push(...patch(root, fresh));
  others.forEach(swapOther);
  tell("tavola:swapped");
  painted().then(introduceNewcomers);
}

/** A part is replaced, which empties its fields, unless it asks to be patched. */
function swapOther(part) {
  const old = document.getElementById(part.id);
  if (!old) return;
  if (part.hasAttribute("data-patches")) return void newcomers.push(...patch(old, part));
  const focused = old.contains(document.activeElement) && document.activeElement.id;
  old.replaceWith(part);
  newcomers.push(part);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

function introduceNewcomers() {
  for (const element of newcomers.splice(0)) htmx.process(element);
}

// A tap that waited its turn may use a new form before the page has been painted.
for (const type of ["click", "submit"]) addEventListener(type, introduceNewcomers, true);

document.addEventListener("htmx:beforeOnLoad", (event) => {
  const { xhr, target, elt: sender } = event.detail;
  // htmx deals with an error, and with the empty answer that sends it to another page.
  if (!target.matches("[data-exercise]") || xhr.status !== 200 || !xhr.response) return;
  event.preventDefault();
  swap(target, readAnswer(xhr.response, xhr.getResponseHeader("HX-Replace-Url")), sender);
});
