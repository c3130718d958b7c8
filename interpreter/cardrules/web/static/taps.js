// @ts-check
// Input that was meant for one state of the table must not land on the next.

const ECHO_WITHIN = 450; // a second tap on the same spot, or a second Enter, is part of the first
const SAME_SPOT = 24;
const TOO_SOON = 200; // nobody answers this quickly to what has just appeared

let last = { at: -Infinity, x: 0, y: 0, isKey: false };
let [pressedAt, readyAt, isSpent] = [0, 0, false];

/** What can be tapped has just changed. */
export function steady(wait = TOO_SOON) {
  readyAt = performance.now() + wait;
}

export const isTooSoon = () => performance.now() < readyAt;

/** The finger that lifts after a drag or a long press taps nothing. */
export function swallowClick() {
  isSpent = true;
}

/** @param {MouseEvent} event */
const isByKey = (event) => event.type === "click" && !event.detail;

/** @param {MouseEvent} event */
export function isEcho(event) {
  if (performance.now() - last.at > ECHO_WITHIN) return false;
  if (isByKey(event)) return last.isKey;
  return !last.isKey && Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT;
}

/** @param {MouseEvent} event */
export function noteTap(event) {
  last = { at: performance.now(), x: event.clientX, y: event.clientY, isKey: isByKey(event) };
}

function notePress() {
  [pressedAt, isSpent] = [performance.now(), false];
}

/** @param {KeyboardEvent} event */
function noteKey({ key }) {
  if (last.isKey && key !== "Enter" && key !== " ") last.at = -Infinity;
}

/** @param {MouseEvent} event */
function screen(event) {
  const target = /** @type {Element} */ (event.target);
  if (!(isSpent && event.detail)) {
    if (target.closest("[data-repeats]")) return;
    const isEarly = target.closest("[data-tap], .notice") && (event.detail ? pressedAt < readyAt : isTooSoon());
    if (!target.closest(".board") || !(isEarly || isEcho(event))) return noteTap(event);
  }
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", notePress, true);
addEventListener("keydown", noteKey, true);
addEventListener("click", screen, true);
