// Lets work wait until the learner has seen what came before it.

/** A page that is hidden or left is never painted again. */
export function painted() {
  return new Promise((then) => {
    if (document.hidden) return then();
    const end = () => (document.removeEventListener("visibilitychange", end), then());
    document.addEventListener("visibilitychange", end);
    requestAnimationFrame(() => setTimeout(end));
  });
}
