// What a tap on the board means. The server says which places hold a checker and how far the
// dice reach; whether a move is legal is never decided here.
//
// A tap takes effect in its turn, on the board that the server last sent. Until then, the board
// shows a guess at it, so that a checker moves at once however slow the line is.

import { askAbout, askAhead, takeAnswer } from "./ahead.js";
import { announce, phrases } from "./announce.js";
import { emptyHand, moveAhead, nudge, ownChecker, showSelection } from "./hand.js";
import { isMovable, isOpen, last, placeAt, stepForm, stepsWith, words } from "./parts.js";
import { awaitAnswer, inTurn, isButtonAhead, isIdle, submit } from "./queue.js";
import { swap } from "./swap.js";

const selected = new WeakMap();
/** The taps and drags that wait their turn, and the one that has been sent. */
const waiting = [];
let sent = null;
let timer;

export function tap(root, point) {
  enqueue({ root, points: [point], at: performance.now() }, (gesture) => {
    const [place, held] = [placeAt(root, point), selected.get(root)];
    // A wrong pick has already been let go, so a tap meant to let go of it only clears the mark.
    if (root.dataset.input !== "moves") return send(gesture, place.dataset.mark === "blame" ? [] : [point]);
    if (held === point) return choose(root, undefined);
    if (isMove(root, held, point, isMovable(place))) return send(gesture, [held, point]);
    choose(root, point);
  });
}

/** A finger rests on a place before it lifts, and its move can be asked about meanwhile. */
export function foresee(root, point) {
  const held = selected.get(root);
  if (!isIdle() || held === point) return;
  if (isMove(root, held, point, isMovable(placeAt(root, point)))) askAbout(root, [held, point]);
}

/** A checker that was dragged has made its flight already. */
export function drop(root, origin, target) {
  enqueue({ root, points: [origin, target], at: -Infinity }, (gesture) => send(gesture, gesture.points));
}

export function select(root, point) {
  if (selected.get(root) === point) return;
  selected.set(root, point);
  showGuess(root);
  askAhead(root, point);
}

/** Before a board is swapped. Returns how long its checker has been on its way, if it has. */
export function answered(root) {
  const headStart = sent?.isShown ? performance.now() - sent.at : 0;
  sent = null;
  selected.delete(root);
  emptyHand(root);
  return headStart;
}

/** A tap on another of one's own checkers picks that one up instead, unless the dice reach it. */
function isMove(root, held, point, isOwn) {
  if (held === undefined) return false;
  const from = placeAt(root, held);
  return !isOwn || !isMovable(from) || words(from.dataset.reach).includes(point);
}

function enqueue(gesture, action) {
  // Nobody can tell what the board will be after Undo or Hint.
  waiting.push(Object.assign(gesture, { canBeGuessed: !isButtonAhead() }));
  inTurn(() => {
    waiting.shift();
    // In the editor, a place may have gone with its last checker while this tap waited.
    const { root, points } = gesture;
    if (isOpen(root) && points.every((point) => placeAt(root, point))) action(gesture);
    else showGuess(root);
  });
  if (waiting.includes(gesture)) showGuess(gesture.root);
}

export function showGuess(root) {
  emptyHand(root);
  const isTurn = "turn" in root.dataset && isOpen(root);
  const mine = isTurn ? waiting.filter((each) => each.root === root && each.canBeGuessed) : [];
  let held = selected.get(root);
  if (isTurn && sent?.root === root) showMove(sent, ...sent.move);
  for (const gesture of mine.filter(({ points }) => points.every((each) => placeAt(root, each)))) {
    const [point, dropped] = gesture.points;
    const isOwn = Boolean(ownChecker(root, point));
    if (dropped !== undefined) held = showMove(gesture, point, dropped);
    else if (held === point) held = undefined;
    else if (isMove(root, held, point, isOwn)) held = showMove(gesture, held, point);
    else if (isOwn) held = point;
  }
  showSelection(root, held, !sent && !mine.length);
  markUnanswered();
}

function showMove(gesture, origin, target) {
  // One that had to wait behind a button sets out only now.
  if (!gesture.isShown && gesture.at > 0) gesture.at = performance.now();
  moveAhead(gesture.root, { origin, target, at: gesture.at, isHeard: gesture.isShown });
  gesture.isShown = true;
}

/**
 * Marks the taps that no checker could answer, so that a slow line still feels alive. It waits a
 * moment first: on a quick line, painting the marks would only hold the answer up.
 */
function markUnanswered() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    for (const place of document.querySelectorAll(".place.pending")) place.classList.remove("pending");
    for (const { root, points, canBeGuessed } of sent ? [sent, ...waiting] : waiting) {
      if (!canBeGuessed || !("turn" in root.dataset)) placeAt(root, last(points))?.classList.add("pending");
    }
  }, 120);
}

function choose(root, point) {
  if (point !== undefined && !isMovable(placeAt(root, point))) {
    announce(phrases.empty);
    showGuess(root);
    return nudge(root);
  }
  select(root, point);
  if (point === undefined) return announce(phrases.deselected);
  const lit = words(placeAt(root, point).dataset.lit);
  const label = (each) => `${placeAt(root, each).getAttribute("aria-label")}.`;
  announce(phrases.selected, label(point), lit.length ? phrases.lands : "", ...lit.map(label));
}

function send(gesture, move) {
  const { root } = gesture;
  const [form, steps] = [stepForm(root), stepsWith(root, move)];
  const answer = takeAnswer(root, steps);
  form.elements.steps.value = steps;
  sent = Object.assign(gesture, { move });
  selected.delete(root);
  if (answer) awaitAnswer(root, answer, (arrived) => (arrived ? swap(root, arrived, form) : submit(form.id)));
  else submit(form.id);
  showGuess(root);
}
