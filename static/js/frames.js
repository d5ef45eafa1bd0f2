// Lets work wait until the learner has seen what came before it.

const waiting = new Set();

export function painted() {
  return new Promise((then) => {
    if (document.hidden) return then();
    const end = () => (waiting.delete(end), then());
    waiting.add(end);
    requestAnimationFrame(() => setTimeout(end));
  });
}

/**
 * Gives what `promise` brings, but not before the next frame. If that has passed, there is no wait
 * for the timer of `painted`, which a busy browser may put behind a second frame.
 */
export async function afterOneFrame(promise) {
  let hasPassed = false;
  requestAnimationFrame(() => (hasPassed = true));
  const value = await promise;
  if (!hasPassed) await painted();
  return value;
}

// A page that is hidden or left is never painted again. One listener serves every wait, because
// this kind is slow to add and remove.
document.addEventListener("visibilitychange", () => waiting.forEach((end) => end()));
