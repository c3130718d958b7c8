// Before the deal: people take seats, and the host starts the game.

import { capital, h, spaced } from "./dom.js";
import { field, numbered, range, select } from "./fields.js";
import { invitation } from "./invitation.js";
import { anotherGame, languages, printLink, ruleBook } from "./menu.js";
import { openPanel } from "./panel.js";
import { seating } from "./seats.js";
import { claims } from "./standing.js";
import { state } from "./state.js";
import { word } from "./words.js";

export function lobby() {
  const { kit, roster } = state;
  const line = (heading, items) => items.length > 0 && h("p", null, `${word(heading)}: `, h("bdi", null, items.join(`${word("comma")} `)));
  const readRules = () => openPanel(word("lobby-rules"), ruleBook);
  return h(
    "main.sheet.lobby",
    null,
    h("div.top", null, languages()),
    h("h1", { dir: "auto" }, kit.title),
    h("p", { dir: "auto" }, kit.about),
    line("lobby-house-rules", kit.house_rules.map(spaced).map(capital)),
    line("lobby-options", kit.settings),
    claims(),
    h(
      "section.box",
      null,
      roster.removed && h("p.problem", { role: "alert" }, word("lobby-removed")),
      h("div.heading", null, h("h2", null, word("lobby-seats")), roster.host && seatCount()),
      seating(),
      roster.host
        ? h("button.primary", { onclick: () => state.send({ type: "start" }) }, word("lobby-deal"))
        : h("p", { role: "status" }, word(waitingFor(roster))),
    ),
    invitation("section.box.invitation"),
    h("div.buttons", null, h("button", { onclick: readRules }, word("lobby-read-rules")), printLink(), anotherGame()),
  );
}

function waitingFor({ mine, seats, host_here }) {
  if (!mine.length && !seats.some(({ free }) => free)) return "lobby-seats-taken";
  return host_here ? "lobby-host-deals" : "lobby-host-away";
}

function seatCount() {
  const { seats, seat_range: [least, most] } = state.roster;
  const counts = range(Math.max(least, seats.filter(({ free }) => !free).length), most);
  const resize = (count) => state.send({ type: "seats", count: Number(count) });
  return counts.length > 1 && field(word("lobby-players"), select(numbered(counts), seats.length, resize));
}
