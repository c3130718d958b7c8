// The big buttons, for moves that cannot wait. They never move, and answer when the finger comes down.

import { toast } from "./announce.js";
import { open, press } from "./choosing.js";
import { capital, h } from "./dom.js";
import { isEcho, noteTap } from "./taps.js";
import { mySeat, nameOf, state } from "./state.js";
import { tapProps } from "./targets.js";
import { word } from "./words.js";

const SECOND_PRESS_WITHIN = 450;
const LONGEST_LARGE = 6; // letters
const pressedAt = new Map(); // by rule and seat
const answered = new Map(); // by seat of a shared device: the opening in which it pressed

/** The seats of a shared device, each of which has a button of its own in a race. */
export const racers = ({ racing, plain }) =>
  racing && plain && state.roster.mine.length > 1
    ? state.roster.mine.filter((seat) => !state.roster.seats[seat].bot)
    : [];

export function pressBig(kind, seat) {
  const { frame, roster } = state;
  const [key, now] = [`${kind.rule} ${seat}`, performance.now()];
  if (now - (pressedAt.get(key) ?? -Infinity) < SECOND_PRESS_WITHIN) return;
  pressedAt.set(key, now);
  const offer = frame.offers.find(({ rule }) => rule === kind.rule);
  if (frame.isPartway) toast(word("page-not-now"));
  else if (seat !== undefined) {
    answered.set(seat, frame.race && frame.opening);
    press(kind.word, { seat, stamp: roster.stamps[roster.mine.indexOf(seat)] });
    state.draw();
  } else if (offer?.kind) open(offer);
  // One that is not on offer is sent too: the offer may be on its way, and otherwise the rules say why not.
  else press(kind.word);
}

export function bigButtons(hasHand) {
  const { race, view } = state.frame;
  const buttons = state.kit.moves
    .filter(({ big }) => big)
    .flatMap((kind) => {
      if (racers(kind).length && (race || !hasHand))
        return racers(kind).map((seat, at) => bigButton(kind, seat, at + 1));
      return mySeat() === null ? [] : bigButton(kind);
    });
  return !view.over && buttons.length > 0 && h("div.bigs", { class: buttons.length > 1 && "many" }, buttons);
}

function bigButton(kind, seat, digit) {
  const { offers, pressed, race, opening } = state.frame;
  const isShared = seat !== undefined;
  const step = offers.find(({ rule }) => rule === kind.rule);
  const isDown = isShared ? race && answered.get(seat) === opening : pressed.some(({ rule }) => rule === kind.rule);
  const key = isShared ? String(digit) : kind.key;
  const label = capital(kind.label);
  return h(
    "button.big",
    {
      key: `${kind.rule} ${seat}`,
      class: [(isShared ? race : step) && "live", isDown && "down", label.length > LONGEST_LARGE && "long"],
      ...(step && (!isShared || seat === mySeat()) && tapProps([{ step }])),
      "data-repeats": true,
      "data-opens": step?.kind && kind.rule,
      "aria-keyshortcuts": key && capital(key),
      onpointerdown: (event) => {
        if (event.button !== 0 || isEcho(event)) return;
        noteTap(event);
        pressBig(kind, seat);
      },
      onclick: (event) => event.detail || pressBig(kind, seat),
    },
    isShared && h("small", null, h("bdi", null, nameOf(seat))),
    h("bdi", null, isDown ? `${label} ✓` : word("page-call", { move: label })),
    key && h("kbd", { "aria-hidden": true }, key === "space" ? word("page-space") : key),
  );
}
