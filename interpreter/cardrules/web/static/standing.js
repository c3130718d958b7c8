// @ts-check
// What stands between a person and their next move: a bot in their seat, somebody away, a device to pass on.

import { h } from "./dom.js";
import { apart } from "./fields.js";
import { openPlayers } from "./menu.js";
import { avatar } from "./pieces.js";
import { frontPage, isFull, smallButton } from "./seats.js";
import { scene, state } from "./state.js";
import { word } from "./words.js";

const SECOND_TAP_WITHIN = 500;
let covered = { seat: null, at: 0 };

const isActive = (seat) => scene().seats[seat]?.active;
const about = (name, seat) => word(name, { player: apart(state.roster.seats[seat].name) });
const sending = (label, message) => smallButton(label, () => state.send(message), { key: message.type });
const strip = (key, text, ...buttons) =>
  h("div.standing", { key, role: "status" }, text && h("p", null, text), buttons);

/** A seat is on its way to another device, or has gone there. */
export function claims() {
  const { asked, claim, lost } = state.roster;
  if (claim) return strip("claiming", claim.text, sending(word("lobby-cancel"), { type: "claim" }));
  if (asked.length) {
    const answer = (label, yes) => sending(word(label), { type: "allow", seat: asked[0].seat, yes });
    return strip("claimed", asked[0].text, answer("lobby-let-in", true), answer("lobby-keep-out", false));
  }
  const [seat] = lost;
  return lost.length
    ? strip("lost", about("lobby-seat-lost", seat), sending(word("lobby-take-back"), { type: "claim", seat }))
    : null;
}

export function standing() {
  const { seats, seat, mine, host, may_host, next_up } = state.roster;
  const { over, fault } = scene();
  if (claims() || over || fault) return claims();
  if (!mine.length && may_host)
    return strip(
      "hosting",
      word("lobby-watching"),
      smallButton(word("lobby-players"), openPlayers),
      sending(word("lobby-be-host"), { type: "host" }),
    );
  if (isFull() && !host) return strip("full", word("lobby-seats-taken"), frontPage());
  if (!mine.length && !host)
    return strip("watching", word("lobby-watching"), smallButton(word("lobby-take-a-seat"), openPlayers));
  if (seats[seat]?.bot)
    return strip("bot", word("lobby-bot-for-you"), sending(word("lobby-return"), { type: "return" }));
  if (next_up !== null && !isActive(seat))
    return strip("pass", null, sending(about("lobby-pass-to", next_up), { type: "pass", seat: next_up }));
  return holdUp();
}

function holdUp() {
  const { seats, mine, holding_up } = state.roster;
  const { race } = scene();
  const seat = holding_up.find((each) => isActive(each) && !mine.includes(each));
  if (race || seat === undefined) return null;
  const text = about(seats[seat].here ? "lobby-is-slow" : "lobby-is-away", seat);
  return strip(`held ${seat}`, text, sending(word("lobby-to-bot"), { type: "bot", seat }));
}

/** Null unless a shared device is between two people. The server sends it no hand meanwhile. */
export function cover() {
  const { pass_to: seat, seats } = state.roster;
  if (seat !== covered.seat) covered = { seat, at: performance.now() };
  if (seat === null) return null;
  // The last player's second tap must not uncover the next one's cards.
  const show = () => performance.now() - covered.at > SECOND_TAP_WITHIN && state.send({ type: "show", seat });
  return h(
    "main.sheet.passing",
    { key: seat },
    avatar(seats[seat].name, seat),
    h("h1", { role: "alert" }, about("lobby-pass-device", seat)),
    h("button.primary", { onclick: () => void show() }, about("lobby-show-cards", seat)),
    h("div.buttons", null, smallButton(word("lobby-players"), openPlayers)),
    claims(),
  );
}
