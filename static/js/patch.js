// Changes only what differs. A step alters a few of the board's several hundred elements, and a
// slow phone takes twice as long to replace them all.

import { last } from "./parts.js";

let newForms = [];

/** Returns the forms that are new or lead somewhere new, since htmx must be shown those. */
export function patch(old, fresh) {
  newForms = [];
  patchNode(old, fresh);
  return newForms;
}

function patchNode(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE || old.nodeName !== fresh.nodeName || old.id !== fresh.id) {
    return old.replaceWith(noted(fresh));
  }
  // Whether such a <details> is open is the learner's choice.
  if (old.hasAttribute("data-stays")) fresh.open = old.open || fresh.hasAttribute("data-wanted");
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) === value) continue;
    old.setAttribute(name, value);
    if (name.startsWith("hx-")) newForms.push(old);
  }
  patchChildren(old, [...old.childNodes], [...fresh.childNodes]);
}

function patchChildren(parent, olds, freshes) {
  // Where one child comes or goes, those after it are the same as before.
  while (olds.length && freshes.length && last(olds).isEqualNode(last(freshes))) {
    olds.pop();
    freshes.pop();
  }
  const tail = olds.length ? last(olds).nextSibling : parent.firstChild;
  freshes.forEach((child, n) => (olds[n] ? patchNode(olds[n], child) : parent.insertBefore(noted(child), tail)));
  for (const extra of olds.slice(freshes.length)) extra.remove();
}

function noted(node) {
  newForms.push(...(node.nodeName === "FORM" ? [node] : (node.querySelectorAll?.("form") ?? [])));
  return node;
}
