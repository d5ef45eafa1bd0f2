// Moves checkers along the tracks that the server worked out.

const MILLISECONDS_A_FLIGHT = { arrive: 230, bounce: 260, demo: 750, follow: 700 };
const flights = new WeakMap();

/** `carried` says that the learner has just dragged the checker to where it was going. */
export function animate(board, carried) {
  const pace = board.dataset.pace;
  // A patched board keeps its elements, and with them any earlier flight.
  for (const flight of flights.get(board) ?? []) flight.cancel();
  flights.set(board, []);
  if (!pace || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const mover of board.querySelectorAll(".mover")) {
    let frames = mover.dataset.track.split(" ").map(frameAt);
    if (pace === "arrive" && carried && mover.querySelector(`.${board.dataset.side}`)) continue;
    if (pace === "bounce") frames = carried ? frames.reverse() : [...frames, frames[0]];
    // A demonstration rests on its result before the checkers go back.
    if (pace === "demo") frames.push(frames.at(-1), frames.at(-1));
    const flight = mover.animate(frames, {
      fill: "backwards",
      duration: MILLISECONDS_A_FLIGHT[pace] * (frames.length - 1),
      delay: pace === "demo" || pace === "follow" ? 600 : 0,
    });
    flights.get(board).push(flight);
  }
}

function frameAt(offset) {
  const [x, y] = offset.split(",");
  return { transform: `translate(${x}px, ${y}px)`, opacity: 1, easing: "ease-in-out" };
}
