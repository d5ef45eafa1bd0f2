// Keeps the query in the address as it is typed, and says when search cannot be reached.

import { setAddress } from "./address.js";
import "./early-input.js";

const form = document.querySelector(".search form");
const notice = document.getElementById("no-search");

form.addEventListener("htmx:beforeRequest", () => {
  const query = form.elements.q.value;
  setAddress(location.pathname + (query.trim() ? `?${new URLSearchParams({ q: query })}` : ""));
});
form.addEventListener("htmx:afterOnLoad", () => (notice.hidden = true));
form.addEventListener("htmx:sendError", () => (notice.hidden = false));

// A page that was kept for offline use has no results, whatever its address asks.
const asked = new URLSearchParams(location.search).get("q");
if (asked?.trim() && !form.elements.q.defaultValue) notice.hidden = false;
