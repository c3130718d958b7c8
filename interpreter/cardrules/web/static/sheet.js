// The sheet at the end of a round or a game: the cards that counted, each rule's points, and the scores.

import { capital, h } from "./dom.js";
import { whatNext } from "./menu.js";
import { avatar, card, zoneTitle } from "./pieces.js";
import { mySeat, nameOf, sentence, state } from "./state.js";
import { number, word } from "./words.js";

const signed = (points) => h("bdi", { dir: "ltr" }, `${points > 0 ? "+" : "−"}${number(Math.abs(points))}`);
const fold = (isFolded) => () => ((state.isSheetFolded = isFolded), state.draw());

export const hasSheet = () => Boolean(state.frame.fault || state.frame.view.over || state.sheet);
export const unfoldButton = () =>
  h("div.tray", null, h("button.action", { onclick: fold(false) }, word("page-see-sheet")));

export function sheet() {
  const { fault, view } = state.frame;
  if (fault) return notice("fault", word("page-stopped"), h("pre.problem", { dir: "ltr" }, fault), whatNext());
  if (!view.over) {
    const goOn = h("button.primary", { onclick: state.sheet.goOn }, word("page-go-on"));
    return notice("round", sentence(state.sheet.headline), details(state.sheet, []), goOn);
  }
  const told = state.frame.sheet ?? { headline: state.news.at(-1) ?? "", entries: [], gains: [], totals: view.scores };
  const headline = view.winners.includes(mySeat()) ? word("page-you-win") : sentence(told.headline);
  return notice("result", headline, details(told, view.winners), whatNext());
}

function notice(kind, headline, body, buttons) {
  return h(
    "div.shade",
    { key: kind },
    h(
      "section.notice",
      { class: kind, role: "alertdialog", "aria-labelledby": "notice-title" },
      h("h2", { id: "notice-title" }, headline),
      h("div.details", { tabindex: 0 }, body),
      h("div.buttons", null, buttons, h("button.small", { onclick: fold(true) }, word("page-see-table"))),
    ),
  );
}

function details({ entries, gains, totals }, winners) {
  const hasGains = gains.some(Boolean);
  const row = (name, seat) =>
    h(
      "tr",
      null,
      h(
        "th",
        { scope: "row" },
        avatar(name, seat),
        h("bdi", null, name),
        winners.includes(seat) && h("b.winner", null, ` ★ ${word("page-winner")}`),
      ),
      hasGains && h("td", null, gains[seat] !== 0 && signed(gains[seat])),
      h("td.total", null, h("bdi", { dir: "ltr" }, number(totals[seat]))),
    );
  const heading = (name) => h("th", { scope: "col" }, word(name));
  return [
    state.kit.scored &&
      h(
        "table.scores",
        null,
        hasGains && h("thead", null, h("tr", null, h("td"), heading("page-this-round"), heading("page-total"))),
        h("tbody", null, state.frame.view.names.map(row)),
      ),
    h("ul.entries", null, entries.map(entry)),
  ];
}

function entry({ text, cards, zone, points }) {
  const gain = ([seat, sum]) =>
    sum !== 0 && h("span.gain", null, h("bdi", null, nameOf(Number(seat))), " ", h("b", null, signed(sum)));
  return h(
    "li",
    null,
    (text || zone) && h("span", null, text ? sentence(capital(text)) : zoneTitle(zone)),
    cards.length > 0 &&
      h(
        "span.counted",
        null,
        cards.map((id) => card(id)),
      ),
    Object.keys(points).length > 0 && h("span.gains", null, Object.entries(points).map(gain)),
  );
}
