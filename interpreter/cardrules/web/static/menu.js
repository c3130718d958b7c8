// Scores, events and the rule book, and the sheets that lie over the middle of the table.

import { h } from "./dom.js";
import { openPanel } from "./panel.js";
import { avatar, card } from "./pieces.js";
import { TABLE, tablePath } from "./server.js";
import { endPause } from "./staging.js";
import { mySeat, sentence, state } from "./state.js";

export function menu() {
  const item = (title, content) => h("button", { onclick: () => openPanel(title, content) }, title);
  return h(
    "nav",
    { "aria-label": "About the game" },
    item(state.kit.scored ? "Scores" : "Players", players),
    item("Events", events),
    item("Rules", ruleBook),
  );
}

function scoreTable(extra) {
  const { names, scores } = state.frame.view;
  const row = (name, seat) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, avatar(name, seat), h("bdi", null, name)),
      h("td", null, extra(seat)),
      state.kit.scored && h("td.total", null, scores[seat]),
    );
  return h("table.scores", null, h("tbody", null, names.map(row)));
}

export const handOverButton = (seat) =>
  h(
    "button.small",
    {
      onclick: () => state.send({ type: "bot", seat }),
      "aria-label": `Let a bot play for ${state.roster.seats[seat].name}`,
    },
    "Let a bot play",
  );

function players() {
  const { seats, host } = state.roster;
  const note = (seat) => (seats[seat].bot ? "bot" : [!seats[seat].here && "away ", host && handOverButton(seat)]);
  return [
    scoreTable(note),
    h("p", null, "Others can watch at ", h("a", { href: state.kit.invitation.link }, state.kit.invitation.link)),
  ];
}

const events = () =>
  h(
    "ol.events",
    { reversed: true },
    [...state.news].reverse().map((text) => h("li", { dir: "auto" }, sentence(text))),
  );

export const printLink = () => h("a.button", { href: `${tablePath(TABLE)}/print`, target: "_blank" }, "Print the deck");

export function ruleBook() {
  const entry = ({ label, text, marks, details }) =>
    h(
      "li",
      { dir: "auto" },
      label && h("b", null, `${label}: `),
      text,
      marks.map(({ verb, by }) => [" ", h("mark", null, `${verb} by ${by}`)]),
      details.length > 0 && h("ul", null, details.map(entry)),
    );
  const section = ({ heading, entries }) => [h("h3", { dir: "auto" }, heading), h("ul", null, entries.map(entry))];
  return h("div.book", null, h("p", { dir: "auto" }, state.kit.about), state.kit.book.map(section), printLink());
}

export function overlay() {
  const { frame, shown, roundScores, roster } = state;
  if (frame.fault)
    return h(
      "div.notice",
      { key: "fault", role: "alert" },
      h("h2", null, "The game has stopped"),
      h("pre.problem", null, frame.fault),
      whatNext(),
    );
  if (frame.view.over) return result(frame.view);
  if (roundScores) {
    const gain = (seat) =>
      roundScores.points.has(seat) && roundScores.points.get(seat).toLocaleString("en", { signDisplay: "always" });
    return h(
      "div.notice",
      { key: "round" },
      h("h2", { dir: "auto" }, sentence(roundScores.headline)),
      scoreTable(gain),
      h("button.small", { onclick: endPause }, "Go on"),
    );
  }
  if (shown)
    return h(
      "div.notice",
      { key: "shown" },
      h(
        "div.spread",
        null,
        shown.cards.map((id) => card(id)),
      ),
    );
  const away = frame.race
    ? undefined
    : frame.view.waiting_for.find((seat) => !roster.seats[seat].bot && !roster.seats[seat].here);
  return (
    away !== undefined &&
    h(
      "div.notice.slim",
      { key: "away" },
      h("p", null, h("bdi", null, frame.view.names[away]), " is away."),
      roster.host && handOverButton(away),
    )
  );
}

function result({ winners }) {
  const headline = winners.includes(mySeat()) ? "You win!" : sentence(state.news.at(-1) ?? "");
  return h(
    "div.notice.result",
    { key: "result" },
    h("h2", { dir: "auto" }, headline),
    scoreTable((seat) => winners.includes(seat) && h("b.winner", null, "★ winner")),
    whatNext(),
  );
}

function whatNext() {
  if (!state.roster.host) return h("p", null, "The host can deal again.");
  return h(
    "div.buttons",
    null,
    h("button.primary", { onclick: () => state.send({ type: "again" }) }, "Play again"),
    h("a.button", { href: "/" }, "Another game"),
  );
}
