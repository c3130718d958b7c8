// Input that was meant for one state of the table must not land on the next.

const ECHO_WITHIN = 450; // a second tap on the same spot, or a second Enter, is part of the first
const SAME_SPOT = 24;
const TOO_SOON = 200; // nobody answers this quickly to what has just appeared

let last = { at: -Infinity };
let [pressedAt, readyAt] = [0, 0];

/** What can be tapped has just changed. */
export const steady = (wait = TOO_SOON) => (readyAt = performance.now() + wait);

export function isEcho(event) {
  if (performance.now() - last.at > ECHO_WITHIN) return false;
  if (event.type === "click" && !event.detail) return last.isKey;
  return !last.isKey && Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT;
}

export function noteTap(event) {
  last = { at: performance.now(), x: event.clientX, y: event.clientY, isKey: event.type === "click" && !event.detail };
}

addEventListener("pointerdown", () => (pressedAt = performance.now()), true);
addEventListener("keydown", ({ key }) => ["Enter", " "].includes(key) || (last.isKey && (last.at = -Infinity)), true);
addEventListener(
  "click",
  (event) => {
    if (event.target.closest("[data-repeats]")) return;
    const isEarly =
      event.target.closest("[data-tap], .notice") && (event.detail ? pressedAt : performance.now()) < readyAt;
    if (!event.target.closest(".board") || !(isEarly || isEcho(event))) return noteTap(event);
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
