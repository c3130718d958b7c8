// @ts-check
// Play by keyboard: the keys that the rules name, arrows among what can be played, and focus that follows the game.

/** @import { QuickMove } from "./types.js" */
import { cancel, isBusy } from "./choosing.js";
import { all } from "./dom.js";
import { pressQuick, racers } from "./racing.js";
import { scene, state } from "./state.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const IN_ORDER = [
  ".options button, .dial input",
  ".held",
  ".table button[data-tap]:not([tabindex])",
  ".action:enabled",
  ".notice button",
];
let isByKeyboard = false;

const isAtTable = () => state.scene && document.querySelector(".board") && !document.querySelector("dialog[open]");

/**
 * The move that a key makes, and on a shared device for whom.
 * @type {(event: KeyboardEvent) => [QuickMove, number?] | null}
 */
function boundTo(event) {
  if (!event.key || !isAtTable() || document.querySelector(".notice")) return null;
  const key = event.key === " " ? "space" : event.key.toLowerCase();
  // On a keyboard of another script, a Latin letter or a digit is found by its place.
  const place = /^[a-z]/.test(key) ? null : event.code.replace(/^(Key|Digit)/, "").toLowerCase();
  for (const move of scene().quick) {
    const seat = racers(move)[Number(place) - 1];
    if (seat !== undefined) return [move, seat];
    if (move.key && scene().seat !== null && [key, place].includes(move.key.toLowerCase())) return [move];
  }
  return null;
}

/** @param {string} key */
function moveFocus(key) {
  const row = IN_ORDER.flatMap((selector) => all(selector)).filter((each) => !each.closest("[inert]"));
  const at = row.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  if (at < 0) return (row.find((each) => each.matches("[data-tap]:not([data-aside]), input")) ?? row[0])?.focus();
  const isMirrored = getComputedStyle(row[at].parentElement ?? row[at]).direction === "rtl" && /Left|Right/.test(key);
  row.at((at + (isMirrored ? -STEPS[key] : STEPS[key])) % row.length)?.focus();
}

addEventListener("pointerdown", () => {
  isByKeyboard = false;
});
addEventListener("keyup", (event) => boundTo(event) && event.preventDefault()); // or space would also press the focused button
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !event.key) return;
  isByKeyboard = true;
  if (!isAtTable()) return;
  const [bound, target] = [boundTo(event), /** @type {Element} */ (event.target)];
  if (bound || (event.repeat && event.key === "Enter")) {
    event.preventDefault();
    if (bound && !event.repeat) pressQuick(...bound);
  } else if (event.key === "Escape") {
    cancel();
  } else if (target.matches(".dial input") && /Enter|Left|Right/.test(event.key)) {
    if (event.key === "Enter") all(".confirm")[0].click();
  } else if (event.key in STEPS && !target.matches(".details")) {
    event.preventDefault();
    moveFocus(event.key);
  }
});

/** When the focused thing has left the table, focus waits at the prompt, so that a stray Enter does nothing. */
export function keepFocus() {
  const { activeElement: focused, body } = document;
  if (!isByKeyboard || !isAtTable()) return;
  if (!isBusy() && focused !== body && !focused?.matches(".prompt") && !focused?.closest("[inert]")) return;
  // Someone who only flips and flips again is spared the arrow key.
  const [only, other] = isBusy() || scene().mood === "race" ? [] : scene().offers;
  const isAgain = only && !other && only.kind === "none" && only.rule === state.lastRule;
  [...all(".notice button"), ...(isAgain ? all(".action") : []), ...all(".prompt")][0].focus();
}
