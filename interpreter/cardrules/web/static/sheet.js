// @ts-check
// The sheet at the end of a round or a game: why it ended, the scores, and what each point was for.

/** @import { Sheet, SheetLine } from "./types.js" */
import { capital, h } from "./dom.js";
import { whatNext } from "./menu.js";
import { avatar, card, signed } from "./pieces.js";
import { nameOf, scene, sentence, state } from "./state.js";
import { number, word } from "./words.js";

const [LONGEST_LARGE, LONGEST_BOLD] = [40, 90]; // letters

/** @param {boolean} isFolded */
const fold = (isFolded) => () => {
  state.isSheetFolded = isFolded;
  state.draw();
};

export const unfoldButton = () =>
  h("div.tray", null, h("button.action", { onclick: fold(false) }, word("page-see-sheet")));

export function sheet() {
  const { fault, sheet: told, goal } = scene();
  if (fault || !told)
    return notice("fault", word("page-stopped"), "", h("pre.problem", { dir: "ltr" }, fault), whatNext());
  const { final, headline, why, last, lines } = told;
  const body = [
    last && h("p.last", null, sentence(last)),
    told.totals.length > 0 && scores(told),
    h("ul.entries", null, lines.map(line)),
    !final && goal && h("p.last", null, sentence(goal)),
  ];
  const goOn = h("button.primary", { onclick: () => state.send({ type: "ready" }) }, word("page-go-on"));
  return notice(final ? "result" : "round", headline, why, body, final ? whatNext() : goOn);
}

/** The headline and the reason never scroll away. */
function notice(kind, headline, why, body, buttons) {
  return h(
    "div.shade",
    { key: kind },
    h(
      "section.notice",
      { class: kind, role: "alertdialog", "aria-labelledby": "notice-title", "aria-describedby": why && "notice-why" },
      h("h2", { id: "notice-title", class: headline.length > LONGEST_LARGE && "long" }, sentence(headline)),
      why && h("p.why", { id: "notice-why", class: why.length > LONGEST_BOLD && "long" }, sentence(why)),
      h("div.details", { tabindex: 0 }, body),
      h("div.buttons", null, buttons, h("button.small", { onclick: fold(true) }, word("page-see-table"))),
    ),
  );
}

/** @param {Sheet} sheet */
function scores({ gains, totals, winners }) {
  const hasGains = gains.some((gain, seat) => gain !== totals[seat]) && gains.some(Boolean);
  const row = (total, seat) =>
    h(
      "tr",
      null,
      h(
        "th",
        { scope: "row" },
        avatar(nameOf(seat), seat),
        h("bdi", null, nameOf(seat)),
        winners.includes(seat) && h("b.winner", null, ` ★ ${word("page-winner")}`),
      ),
      hasGains && h("td", null, gains[seat] !== 0 && signed(gains[seat])),
      h("td.total", null, h("bdi", { dir: "ltr" }, total < 0 ? signed(total) : number(total))),
    );
  const heading = (name) => h("th", { scope: "col" }, word(name));
  return h(
    "table.scores",
    null,
    hasGains && h("thead", null, h("tr", null, h("td"), heading("page-this-round"), heading("page-total"))),
    h("tbody", null, totals.map(row)),
  );
}

/** @param {SheetLine} line */
function line({ text, cards, points }) {
  const gain = ([seat, sum]) => h("span.gain", null, h("bdi", null, nameOf(seat)), " ", h("b", null, signed(sum)));
  const isShared = points.length === scene().seats.length && points.every(([, sum]) => sum && sum === points[0][1]);
  const gains = isShared ? h("b.gain", null, signed(points[0][1])) : points.filter(([, sum]) => sum).map(gain);
  return h(
    "li",
    null,
    text && h("span", null, sentence(capital(text))),
    cards.length > 0 &&
      h(
        "span.counted",
        null,
        cards.map((view) => card(view)),
      ),
    points.length > 0 && h("span.gains", null, gains),
  );
}
