// @ts-check
// Who sits where, before the deal and during the game, with all that this page may do about each seat.

import { capital, h } from "./dom.js";
import { nameInput, select, submitting } from "./fields.js";
import { avatar } from "./pieces.js";
import { ROOT, recall, remember, transport } from "./server.js";
import { state } from "./state.js";
import { number, word } from "./words.js";

let ownName = recall("name") ?? "";
let isOwnSeatSought = false; // only then is a newcomer offered other people's seats
/** @type {any} */
let naming = null; // a message that waits for its name: `{ type, seat, name }`

/** A refusal could not be read behind a dialog. */
export function tell(message) {
  document.querySelector("dialog")?.close();
  state.send(message);
}

export const smallButton = (label, onclick, more) => h("button.small", { type: "button", onclick, ...more }, label);

export const frontPage = () => transport.isServed && h("a.button.small", { href: ROOT }, word("lobby-all-tables"));

/** This page has no seat, and none is to be had. */
export const isFull = () => !state.roster.mine.length && !state.roster.seats.some(({ free }) => free);

function askName(message) {
  naming = message;
  state.draw();
  /** @type {HTMLElement | null} */ (document.querySelector(".naming input"))?.focus();
}

function sendName(message) {
  const { mine } = state.roster;
  if (message.type === "sit" || (message.type === "rename" && mine.length === 1)) {
    ownName = message.name;
    remember("name", ownName);
  }
  naming = null;
  tell(message);
  state.draw();
}

/** `scores` are by seat, if they are to be shown. */
export function seating(scores) {
  const { seats, mine, host, may_host } = state.roster;
  const seek = () => {
    isOwnSeatSought = true;
    state.draw();
  };
  const seekOwnSeat = h("button.aside", { type: "button", onclick: seek }, word("lobby-already-seated"));
  const hasRoom = seats.some(({ free }) => free);
  const addPlayer = smallButton(word("lobby-add-player"), () => askName({ type: "add", name: "" }));
  return [
    hasRoom && !mine.length && !naming && joinForm(),
    isFull() && !host && h("div.buttons", null, h("p", { role: "status" }, word("lobby-seats-taken")), frontPage()),
    h(
      "ol.seats",
      { "aria-label": word("lobby-seats") },
      seats.map((each, seat) => row(each, seat, scores)),
    ),
    naming ? namingForm() : hasRoom && mine.length > 0 && addPlayer,
    may_host && smallButton(word("lobby-be-host"), () => tell({ type: "host" })),
    !mine.length && !isOwnSeatSought && seats.some(({ here }) => here) && seekOwnSeat,
  ];
}

const joinForm = () =>
  h(
    "form.join",
    { onsubmit: submitting(() => sendName({ type: "sit", name: ownName })) },
    h(
      "label.field",
      null,
      word("lobby-your-name"),
      nameInput(ownName, (typed) => (ownName = typed)),
    ),
    h("button.primary", null, word("lobby-join")),
  );

function namingForm() {
  const label = { add: "lobby-their-name", rename: "lobby-new-name", sit: "lobby-your-name" }[naming.type];
  return h(
    "form.join.naming",
    { onsubmit: submitting(() => sendName(naming)), key: `${naming.type} ${naming.seat}` },
    h(
      "label.field",
      null,
      word(label),
      nameInput(naming.name, (typed) => (naming.name = typed)),
    ),
    h("button.primary", null, word("lobby-ok")),
    smallButton(word("lobby-cancel"), () => askName(null)),
  );
}

function row({ name, bot, here, free }, seat, scores) {
  const { mine, host_seat } = state.roster;
  const notes = [
    mine.includes(seat) && (mine.length > 1 ? "lobby-this-device" : "lobby-you"),
    seat === host_seat && "lobby-host",
    !free && !here && "lobby-away",
    bot && "lobby-bot",
  ].filter(Boolean);
  const called = name ?? word("lobby-seat-number", { count: seat + 1 });
  const button = ([label, act]) =>
    smallButton(word(label), act, {
      key: label,
      "aria-label": word("lobby-for-seat", { action: word(label), seat: called }),
    });
  return h(
    "li",
    { key: seat, class: !name && "free" },
    name ? avatar(name, seat) : h("span.avatar", { "aria-hidden": true }, number(seat + 1)),
    h(
      "span.grow",
      null,
      h("bdi", null, name ?? word("lobby-free-seat")),
      scores && [" ", h("bdi.tally", { dir: "ltr" }, number(scores[seat]))],
      notes.map((note) => [" ", h("span.note", null, `(${word(note)})`)]),
    ),
    h("span.seat-buttons", null, deck(seat, called), actions(seat).filter(Boolean).map(button)),
  );
}

/** Each player chooses their own before the deal, and the host those of the bots. */
function deck(seat, called) {
  const { decks, seats, mine, host, started } = state.roster;
  if (!decks.length) return null;
  const labels = [["", word("lobby-deck-by-lot")], ...decks.map(({ name, label }) => [name, capital(label)])];
  if (started || !(mine.includes(seat) || (host && seats[seat].free)))
    return h("bdi.note", null, labels.find(([name]) => name === seats[seat].deck)?.[1]);
  const chooser = select(labels, seats[seat].deck, (name) => state.send({ type: "deck", seat, name }));
  return h("label.deck", null, h("span.unseen", null, word("lobby-deck-of", { seat: called })), chooser);
}

/** Pairs of a word and what it does. */
function actions(seat) {
  const { seats, mine, started, live: isLive, host, holding_up, claim } = state.roster;
  const { name, bot, here, free } = seats[seat];
  const send = (type) => () => tell({ type, seat });
  if (free && started) return [!mine.length && ["lobby-sit-here", () => askName({ type: "sit", seat, name: ownName })]];
  if (free)
    return [mine.length === 1 && ["lobby-sit-here", () => tell({ type: "sit", seat, name: seats[mine[0]].name })]];
  if (mine.includes(seat))
    return [
      isLive && mine.length > 1 && seat !== state.roster.seat && ["lobby-see-cards", send("pass")],
      isLive && (bot ? ["lobby-return", send("return")] : ["lobby-to-bot", send("bot")]),
      ["lobby-rename", () => askName({ type: "rename", seat, name })],
      ["lobby-leave", send("leave")],
    ];
  const mayHandOver = host || (mine.length > 0 && holding_up.includes(seat));
  const claiming = mine.length
    ? !here && "lobby-bring-here"
    : here
      ? isOwnSeatSought && "lobby-this-is-me"
      : "lobby-take-over";
  return [
    claim === null && claiming && [claiming, send("claim")],
    started ? isLive && mayHandOver && !bot && ["lobby-to-bot", send("bot")] : host && ["lobby-remove", send("bot")],
  ];
}
