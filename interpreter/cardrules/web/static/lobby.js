// @ts-check
// Before the deal: people take seats, and the host starts the game.

import { capital, h, spaced } from "./dom.js";
import { field, numbered, range, select } from "./fields.js";
import { invitation } from "./invitation.js";
import { anotherGame, languages, printLink, ruleBook } from "./menu.js";
import { openPanel } from "./panel.js";
import { frontPage, isFull, seating } from "./seats.js";
import { transport } from "./server.js";
import { claims } from "./standing.js";
import { state } from "./state.js";
import { word } from "./words.js";

export function lobby() {
  const { kit, roster } = state;
  const houseRules = kit.house_rules
    .map(spaced)
    .map(capital)
    .join(`${word("comma")} `);
  const setting = ([chosen, says]) => h("p", { dir: "auto" }, h("b", null, capital(chosen)), says && ` – ${says}`);
  const readRules = () => openPanel(word("lobby-rules"), ruleBook);
  return h(
    "main.sheet.lobby",
    { class: transport.isServed && "wide" },
    h("div.top", null, frontPage(), languages()),
    h("h1", { dir: "auto" }, roster.name && [h("bdi.called", null, roster.name), " "], h("bdi", null, kit.title)),
    h("p", { dir: "auto" }, kit.about),
    houseRules && h("p", null, h("b", null, `${word("lobby-house-rules")}: `), h("bdi", null, houseRules)),
    kit.settings.map(setting),
    claims(),
    h(
      "section.box",
      null,
      roster.removed && h("p.problem", { role: "alert" }, word("lobby-removed")),
      h("div.heading", null, h("h2", null, word("lobby-seats")), roster.host && seatCount()),
      seating(),
      roster.decks.map(({ label, about }) => about && setting([label, about])),
      roster.host
        ? h("button.primary", { onclick: () => state.send({ type: "start" }) }, word("lobby-deal"))
        : !isFull() && h("p", { role: "status" }, word(roster.host_here ? "lobby-host-deals" : "lobby-host-away")),
    ),
    invitation("section.box.invitation"),
    h("div.buttons", null, h("button", { onclick: readRules }, word("lobby-read-rules")), printLink(), anotherGame()),
  );
}

function seatCount() {
  const {
    seats,
    seat_range: [least, most],
  } = state.roster;
  const counts = range(Math.max(least, seats.filter(({ free }) => !free).length), most);
  const resize = (count) => state.send({ type: "seats", count: Number(count) });
  return counts.length > 1 && field(word("lobby-players"), select(numbered(counts), seats.length, resize));
}
