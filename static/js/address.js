// The address holds all of an exercise's state, so each answer brings a new one, and Back need only
// load it.

export function setAddress(address, how = "replaceState") {
  history[how]({ isSwapped: true }, "", address);
  document.dispatchEvent(new Event("tavola:address"));
}

addEventListener("popstate", ({ state }) => state?.isSwapped && location.reload());

// Back may have been pressed again before this script came.
const loaded = performance.getEntriesByType("navigation")[0]?.name.split("#")[0];
if (history.state?.isSwapped && loaded && loaded !== location.href.split("#")[0]) location.reload();
