// Checkers hop along the tracks that the server worked out, and dice tumble.

import { last, spots } from "./parts.js";
import { play } from "./sound.js";

/** In milliseconds. A long move hops faster, so that no flight outlasts LONGEST_FLIGHT. */
const TIME_A_HOP = { arrive: 110, bounce: 110, rewind: 170, follow: 170, demo: 260, count: 420, teach: 420 };
/** Several turns at speed take this long in all. */
const TIME_TO_HURRY = 4200;
const LONGEST_FLIGHT = 2000;
const TIME_TO_LOOK = 600;
const TIME_TO_GO_BACK = 260;
const running = new WeakMap();

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const isStill = () => reducedMotion.matches;
const stays = (flight) => String(flight[0]) === String(last(flight));
const frameAt = ([x, y], size = 1) => ({ transform: `translate(${x}px, ${y}px) scale(${size})`, opacity: 1 });

function timeOf(flight, pace) {
  return Math.min(Math.max(flight.length - 1, 2) * TIME_A_HOP[pace], LONGEST_FLIGHT);
}

/** Moments and frames, from `start`. Between two spots the checker rises towards the middle. */
function hops(board, flight, start, duration) {
  if (stays(flight)) return [[start + duration, frameAt(flight[0])]];
  const [middle, each] = [board.viewBox.baseVal.height / 2, duration / (flight.length - 1)];
  return flight.slice(1).flatMap(([x, y], n) => {
    const [fromX, fromY] = flight[n];
    const top = [(x + fromX) / 2, (y + fromY) / 2 + Math.sign(middle - y) * 9];
    return [[start + (n + 0.5) * each, frameAt(top, 1.15)], [start + (n + 1) * each, frameAt([x, y])]];
  });
}

function run(element, moments, elapsed) {
  const duration = last(moments)[0];
  const frames = moments.map(([moment, frame]) => ({ ...frame, offset: Math.min(moment / duration, 1) }));
  const animation = element.animate(frames, duration);
  animation.currentTime = Math.min(elapsed, duration);
  return animation;
}

function tick(flight, start, duration) {
  for (let n = 1; n < flight.length; n++) play("hop", start + (n * duration) / (flight.length - 1));
}

/** A move that the server has not answered yet, `elapsed` milliseconds after it was tapped. */
export function hopAhead(board, checker, flight, elapsed, isHeard) {
  const duration = timeOf(flight, "arrive");
  if (!isHeard) tick(flight, 0, duration);
  if (isStill()) return null;
  return run(checker, [[0, frameAt(flight[0])], ...hops(board, flight, 0, duration)], elapsed);
}

export function isOnScreen(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Holds a board's checkers where they are, or lets them go on. Returns the time they still need. */
export function freeze(board, isFrozen) {
  const unfinished = (running.get(board) ?? []).filter(({ playState }) => playState !== "finished");
  for (const animation of unfinished) isFrozen ? animation.pause() : animation.play();
  return Math.max(0, ...unfinished.map((each) => each.effect.getComputedTiming().endTime - each.currentTime));
}

/** The number on each point appears as the checker reaches it, and an arrow once its move is made. */
function countAlong(board, flights, starts, times) {
  const appear = (element, moment) => element.animate({ opacity: [0, 0] }, moment);
  // A number that a later move would cover is there only until that move has set out.
  const pass = (element, from, until) => element.animate({ opacity: [1, 1] }, { delay: from, duration: until - from });
  const tallies = flights.flatMap((flight, n) =>
    [...board.querySelectorAll(`.tally.flight-${n}`)].map((tally) => {
      const reached = starts[n] + (times[n] * tally.textContent) / (flight.length - 1);
      return tally.matches(".gone") ? pass(tally, reached, starts[n] + times[n] + TIME_A_HOP.teach) : appear(tally, reached);
    }),
  );
  const end = last(starts) + last(times);
  return [...tallies, ...[...board.querySelectorAll(".arrow")].map((arrow) => appear(arrow, end))];
}

/**
 * `headStart` is how long the learner's checker has been on its way already. Returns how long the
 * checkers will take.
 */
export function animate(board, headStart = 0) {
  // A patched board keeps its elements, and with them any earlier flight.
  for (const animation of running.get(board) ?? []) animation.cancel();
  running.delete(board);
  const pace = board.dataset.pace;
  const movers = [...board.querySelectorAll(".mover")];
  const tracks = movers.map((mover) => mover.dataset.track.split(";").map(spots));
  if (!movers.length) return 0;
  // One checker flies at a time, and the others wait.
  const turns = tracks[0].map((_, n) => Math.max(tracks.findIndex((track) => !stays(track[n])), 0));
  const times = turns.map((flyer, n) => (pace === "hurry" ? TIME_TO_HURRY / turns.length : timeOf(tracks[flyer][n], pace)));
  const wait = ["arrive", "bounce", "rewind", "hurry"].includes(pace) ? 0 : TIME_TO_LOOK;
  const starts = times.map((_, n) => times.slice(0, n).reduce((a, b) => a + b, wait));
  const end = last(starts) + last(times);
  // What follows the learner's own move, such as a blot's flight to the bar, is always shown.
  const other = turns.findIndex((flyer) => !movers[flyer].classList.contains(board.dataset.side));
  const elapsed = Math.min(headStart, other < 0 ? end : starts[other]);
  turns.forEach((flyer, n) => {
    if (pace !== "rewind" && movers[flyer].dataset.checker === "25" && n) play("hit", starts[n] - elapsed);
    else if (!headStart) tick(tracks[flyer][n], starts[n], times[n]);
  });
  if (isStill()) return 0;
  const animations = movers.map((mover, index) => {
    const track = tracks[index];
    const [first, final] = [frameAt(track[0][0]), frameAt(last(last(track)))];
    const moments = [[0, first], [wait, first], ...track.flatMap((f, n) => hops(board, f, starts[n], times[n]))];
    if (["bounce", "demo", "count"].includes(pace)) {
      moments.push([end + 2 * wait, final], [end + 2 * wait + TIME_TO_GO_BACK, first]);
    }
    return run(mover, moments, elapsed);
  });
  if (pace === "teach") animations.push(...countAlong(board, turns.map((flyer, n) => tracks[flyer][n]), starts, times));
  running.set(board, animations);
  return end;
}

export function tumble(board) {
  const dice = board.querySelectorAll(".die:not(.used)");
  if (dice.length) play("dice");
  if (isStill()) return;
  dice.forEach((die, n) => {
    const thrown = `translate(-14px, 8px) rotate(${n % 2 ? -200 : -290}deg) scale(0.7)`;
    die.animate({ transform: [thrown, "none"] }, { duration: 380, easing: "cubic-bezier(0.2, 0.8, 0.2, 1)" });
  });
}
