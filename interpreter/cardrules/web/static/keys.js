// Play by keyboard: the keys that the rules name, arrows among what can be played, and focus that follows the game.

import { cancel } from "./choosing.js";
import { pressBig, racers } from "./racing.js";
import { state } from "./state.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const IN_ORDER = [
  ".options button, .dial input",
  ".held",
  ".table button[data-tap]:not([tabindex])",
  ".action:enabled",
  ".notice button",
];
let isByKeyboard = false;

const isAtTable = () => state.frame && document.querySelector(".board") && !document.querySelector("dialog[open]");

/** The move that a key makes, and on a shared device for whom. */
function boundTo(event) {
  if (!isAtTable() || document.querySelector(".notice")) return null;
  const key = event.key === " " ? "space" : event.key.toLowerCase();
  // On a keyboard of another script, a Latin letter or a digit is found by its place.
  const place = /^[a-z]/.test(key) ? null : event.code.replace(/^(Key|Digit)/, "").toLowerCase();
  for (const kind of state.kit.moves.filter(({ big }) => big)) {
    const seat = racers(kind)[Number(place) - 1];
    if (seat !== undefined) return [kind, seat];
    if (kind.key && state.frame.view.seat !== null && [key, place].includes(kind.key.toLowerCase())) return [kind];
  }
  return null;
}

function moveFocus(key) {
  const row = IN_ORDER.flatMap((selector) => [...document.querySelectorAll(selector)]).filter(
    (each) => !each.closest("[inert]"),
  );
  const at = row.indexOf(document.activeElement);
  if (at < 0) return (row.find((each) => each.matches("[data-tap]:not([data-aside]), input")) ?? row[0])?.focus();
  const isMirrored = getComputedStyle(row[at].parentElement).direction === "rtl" && /Left|Right/.test(key);
  row.at((at + (isMirrored ? -STEPS[key] : STEPS[key])) % row.length).focus();
}

addEventListener("pointerdown", () => (isByKeyboard = false));
addEventListener("keyup", (event) => boundTo(event) && event.preventDefault()); // or space would also press the focused button
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !event.key) return;
  isByKeyboard = true;
  if (!isAtTable()) return;
  const bound = boundTo(event);
  if (bound || (event.repeat && event.key === "Enter")) {
    event.preventDefault();
    if (!event.repeat) pressBig(...bound);
  } else if (event.key === "Escape") {
    cancel();
  } else if (event.target.matches(".dial input") && /Enter|Left|Right/.test(event.key)) {
    if (event.key === "Enter") document.querySelector(".confirm").click();
  } else if (event.key in STEPS && !event.target.matches(".details")) {
    event.preventDefault();
    moveFocus(event.key);
  }
});

/** When the focused thing has left the table, focus waits at the prompt, so that a stray Enter does nothing. */
export function keepFocus() {
  const { activeElement: focused, body } = document;
  if (!isByKeyboard || !isAtTable()) return;
  const isSpent = state.draft?.awaits && !state.draft.isOpen;
  if (!isSpent && focused !== body && !focused.matches(".prompt") && !focused.closest("[inert]")) return;
  // Someone who only flips and flips again is spared the arrow key.
  const [only, other] = isSpent || state.frame.race ? [] : state.frame.offers;
  const again = only && !other && !only.kind && only.rule === state.lastRule && document.querySelector(".action");
  (document.querySelector(".notice button") || again || document.querySelector(".prompt")).focus();
}
