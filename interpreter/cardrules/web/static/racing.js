// @ts-check
// The big buttons, for moves that cannot wait. They answer when the finger comes down.

/** @import { QuickMove } from "./types.js" */
import { open, press } from "./choosing.js";
import { capital, h } from "./dom.js";
import { nameOf, ownHand, scene, state } from "./state.js";
import { isEcho, noteTap } from "./taps.js";
import { tapProps } from "./targets.js";
import { word } from "./words.js";

const SECOND_PRESS_WITHIN = 450;
const LONGEST_LARGE = 6; // letters
const pressedAt = new Map(); // by rule and seat
const answered = new Map(); // by seat of a shared device: the opening in which it pressed

/**
 * The seats of a shared device, each of which has a button of its own in a race.
 * @type {(move: QuickMove) => number[]}
 */
export const racers = ({ racing, plain }) =>
  racing && plain && state.roster.mine.length > 1
    ? state.roster.mine.filter((seat) => !state.roster.seats[seat].bot)
    : [];

/** @type {(move: QuickMove, seat?: number) => void} */
export function pressQuick(move, seat) {
  const [key, now] = [`${move.rule} ${seat}`, performance.now()];
  if (now - (pressedAt.get(key) ?? -Infinity) < SECOND_PRESS_WITHIN) return;
  pressedAt.set(key, now);
  const offer = scene().offers.find(({ rule }) => rule === move.rule);
  if (seat !== undefined) {
    answered.set(seat, scene().race && scene().opening);
    press(move.word, { seat, stamp: state.roster.stamps[state.roster.mine.indexOf(seat)] });
    state.draw();
  } else if (offer && offer.kind !== "none") open({ offer, picks: [] });
  // One that is not on offer is sent too: the offer may be on its way, and otherwise the table says why not.
  else press(move.word);
}

export function quickButtons() {
  const { quick, race, over, seat, mood } = scene();
  // Several idle buttons would crowd out the moves of one's own turn.
  const isCrowded = mood === "turn" && quick.length > 1;
  const buttons = quick.flatMap((move) => {
    if (isCrowded && move.racing && !move.live) return [];
    if (racers(move).length && (race || !ownHand())) return racers(move).map((each, at) => button(move, each, at + 1));
    return seat === null ? [] : button(move);
  });
  return !over && buttons.length > 0 && h("div.bigs", { class: buttons.length > 1 && "many" }, buttons);
}

/** @type {(move: QuickMove, seat?: number, digit?: number) => any} */
function button(move, seat, digit) {
  const { offers, race, opening } = scene();
  const isShared = seat !== undefined;
  const offer = !isShared || seat === scene().seat ? offers.find(({ rule }) => rule === move.rule) : undefined;
  const isDown = isShared ? race && answered.get(seat) === opening : move.down;
  const key = isShared ? String(digit) : move.key;
  const label = capital(move.label);
  const onclick = (event) => event.detail || pressQuick(move, seat);
  return h(
    "button.big",
    {
      key: `${move.rule} ${seat}`,
      class: [(isShared ? race : move.live) && "live", isDown && "down", label.length > LONGEST_LARGE && "long"],
      ...(offer && tapProps([{ step: { offer, picks: [] } }], () => {})),
      "data-repeats": true,
      "data-opens": offer && offer.kind !== "none" && move.rule,
      "aria-keyshortcuts": key && capital(key),
      onpointerdown: (event) => {
        if (event.button !== 0 || isEcho(event)) return;
        noteTap(event);
        pressQuick(move, seat);
      },
      onclick,
    },
    isShared && h("small", null, h("bdi", null, nameOf(seat))),
    h("bdi", null, isDown ? `${label} ✓` : word("page-call", { move: label })),
    key && h("kbd", { "aria-hidden": true }, key === "space" ? word("page-space") : key),
  );
}
