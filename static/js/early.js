// A board shows before the modules that run it have arrived. This script is there first, and keeps
// what the learner does in the meantime. `exercise.js` then takes over and does it all, in order.

window.early = (() => {
  const listening = new AbortController();
  const { classList } = document.documentElement;
  classList.add("scripted", "starting");
  const stop = () => (listening.abort(), classList.remove("starting"));
  const kept = { actions: [], press: null, releasedAt: -Infinity, stop };
  const pointOf = (element) => element?.closest?.(".place")?.dataset.point;
  const rootOf = (element) => element?.closest?.("[data-exercise]");
  const on = (type, listener) =>
    document.addEventListener(type, listener, { capture: true, signal: listening.signal });

  /** With no taps before it, a button or a link needs no script. After some, it must wait. */
  function hold(event, action) {
    if (!kept.actions.length) return;
    event.preventDefault();
    event.stopPropagation();
    kept.actions.push(action);
  }

  on("pointerdown", (event) => {
    const point = pointOf(event.target);
    if (point === undefined || event.button !== 0 || !event.isPrimary) return;
    kept.press = { root: rootOf(event.target), point, x: event.clientX, y: event.clientY, dragging: false };
  });

  on("pointerup", (event) => {
    if (!kept.press) return;
    const { root, point: origin } = kept.press;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    if (pointOf(under) && root.contains(under)) kept.actions.push({ root, origin, target: pointOf(under) });
    [kept.press, kept.releasedAt] = [null, performance.now()];
  });

  on("pointercancel", () => (kept.press = null));

  on("keydown", (event) => {
    const point = pointOf(event.target);
    if (point === undefined || event.repeat || ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    kept.actions.push({ root: rootOf(event.target), origin: point, target: point });
  });

  // Enter in a field clicks its form's button too.
  on("click", (event) => {
    const control = event.target.closest('a[id], [data-exercise] [type="submit"]');
    if (control) hold(event, { button: control.id });
  });

  // If the modules never come, the page must still work as it does without them.
  addEventListener("load", kept.stop);
  return kept;
})();
