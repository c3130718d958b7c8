// Play by keyboard: the keys that the rules name, arrows along a row, and focus that follows the game.

import { cancel } from "./choosing.js";
import { pressBig } from "./controls.js";
import { state } from "./state.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const PLAYABLE = ".option, .held, .action, .notice button";
let isByKeyboard = false;

function boundTo(event) {
  if (!state.frame || state.frame.view.seat === null || state.frame.view.over || document.querySelector("dialog[open]"))
    return null;
  const key = event.key === " " ? "space" : event.key.toLowerCase();
  // On a keyboard of another script, a Latin letter is found by its place.
  const place = /^[a-z]/.test(key) ? null : event.code.replace("Key", "").toLowerCase();
  return state.kit.moves.find((move) => move.key && [key, place].includes(move.key.toLowerCase()));
}

addEventListener("pointerdown", () => (isByKeyboard = false));
addEventListener("keyup", (event) => boundTo(event) && event.preventDefault()); // or space would also press the focused button
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !event.key || !state.frame) return;
  isByKeyboard = true;
  const bound = boundTo(event);
  if (bound || (event.repeat && event.key === "Enter")) {
    event.preventDefault();
    if (!event.repeat) pressBig(bound);
  } else if (document.querySelector("dialog[open]")) {
    return;
  } else if (event.key === "Escape" && state.pick) {
    cancel();
  } else if (event.key in STEPS) {
    event.preventDefault();
    const row = [...document.querySelectorAll(PLAYABLE)];
    row.at((row.indexOf(document.activeElement) + STEPS[event.key]) % row.length)?.focus();
  }
});

/** When the focused thing has left the table, focus goes to something that can be played. */
export function keepFocus() {
  if (!isByKeyboard || document.activeElement !== document.body) return;
  document.querySelector(".option, .held.legal, .action:not(.quiet), .result button")?.focus();
}
