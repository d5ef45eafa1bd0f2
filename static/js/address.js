// The address holds all of an exercise's state, so each answer brings a new one, and Back need only
// load it.

export function setAddress(address, how = "replaceState") {
  history[how]({ isSwapped: true }, "", address);
  document.dispatchEvent(new Event("tavola:address"));
}

// htmx would do this too, but with writes to storage that hold the verdict up on a slow phone.
document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
  const address = xhr.getResponseHeader("HX-Replace-Url");
  if (!address) return;
  const otherHeaders = xhr.getAllResponseHeaders().replace(/^hx-replace-url:.*/im, "");
  xhr.getAllResponseHeaders = () => otherHeaders;
  setAddress(address);
});

addEventListener("popstate", ({ state }) => state?.isSwapped && location.reload());
