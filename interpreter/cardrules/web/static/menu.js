// @ts-check
// What lies behind the buttons at the top: the people and their scores, the events and the rule book.

import { h } from "./dom.js";
import { languageChooser } from "./fields.js";
import { invitation } from "./invitation.js";
import { openPanel } from "./panel.js";
import { frontPage, isFull, seating, smallButton, tell } from "./seats.js";
import { ROOT, TABLE, tablePath, transport } from "./server.js";
import { sentence, state } from "./state.js";
import { language, word } from "./words.js";

let ending = null; // the word of what the host has asked for, and has yet to confirm

export function openPlayers() {
  ending = null;
  openPanel(word("lobby-players"), players);
}

export function menu(extraButtons) {
  const item = (name, content) => h("button", { onclick: () => openPanel(word(name), content) }, word(name));
  return h(
    "nav",
    { "aria-label": word("lobby-menu") },
    extraButtons,
    h("button", { onclick: openPlayers }, word("lobby-players")),
    item("lobby-events", events),
    item("lobby-rules", ruleBook),
  );
}

export const languages = () => languageChooser(state.kit.languages, () => location.reload());

function players() {
  const { scene, roster } = state;
  return h(
    "div.people",
    null,
    seating(scene && scene.seats[0].score !== null && scene.seats.map(({ score }) => score)),
    roster.changes.length > 0 &&
      h(
        "ul.changes",
        null,
        roster.changes.map(([key, text]) => h("li", { key, dir: "auto" }, text)),
      ),
    roster.host && roster.started && hostsButtons(),
    h("div.buttons", null, languages(), !isFull() && frontPage()),
    invitation("section.invitation"),
  );
}

function hostsButtons() {
  const ask = (name) => () => {
    ending = name;
    state.draw();
  };
  const end = () => {
    tell({ type: "end" });
    if (ending === "lobby-redeal") tell({ type: "start" });
  };
  const isMoving = ending === "lobby-another-game";
  const another = state.roster.live
    ? anotherGame() && smallButton(word("lobby-another-game"), ask("lobby-another-game"))
    : anotherGame("small");
  const buttons = ending
    ? [
        smallButton(word("lobby-cancel"), ask(null)),
        isMoving ? anotherGame("small") : smallButton(word(ending), end, { class: "grave" }),
      ]
    : [["lobby-redeal", "lobby-end"].map((name) => smallButton(word(name), ask(name))), another];
  const means = ending && h("p", { role: "alert" }, word(isMoving ? "lobby-another-means" : "lobby-end-means"));
  return h("div.buttons", { key: ending }, means, buttons);
}

/** The people of this table are brought to the next. A guest who does the host's work may open no table. */
export function anotherGame(size) {
  const { host, owner, seats } = state.roster;
  const href = `${ROOT}?after=${TABLE}&people=${seats.filter(({ free }) => !free).length}`;
  return transport.isServed && host && owner && h("a.button", { href, class: size }, word("lobby-another-game"));
}

export function whatNext() {
  if (!state.roster.host) return h("p", null, word("lobby-host-deals-again"));
  const again = h("button.primary", { onclick: () => state.send({ type: "again" }) }, word("lobby-again"));
  return h("div.buttons", null, again, anotherGame());
}

const events = () =>
  h(
    "ol.events",
    { reversed: true },
    [...state.story].reverse().map((text) => h("li", { dir: "auto" }, sentence(text))),
  );

export const printLink = () =>
  transport.isServed &&
  h(
    "a.button",
    { href: `${tablePath(TABLE)}/print?language=${language().code}`, target: "_blank" },
    word("lobby-print"),
  );

export function ruleBook() {
  const entry = ({ label, text, marks, details }) =>
    h(
      "li",
      { dir: "auto" },
      label && h("b", null, `${label}: `),
      text,
      marks.map(({ worded }) => [" ", h("mark", null, worded)]),
      details.length > 0 && h("ul", null, details.map(entry)),
    );
  const section = ({ heading, entries }) => [h("h3", { dir: "auto" }, heading), h("ul", null, entries.map(entry))];
  return h("div.book", null, h("p", { dir: "auto" }, state.kit.about), state.kit.book.map(section), printLink());
}
