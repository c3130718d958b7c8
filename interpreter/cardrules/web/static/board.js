// The table in play. From the top: the others, the middle, what has happened, what to do, and one's own hand.

import { isInDoubt } from "./choosing.js";
import { prompt, tray } from "./controls.js";
import { h, svgUrl } from "./dom.js";
import { hand } from "./hand.js";
import { lookRound, lookThrough } from "./look.js";
import { menu } from "./menu.js";
import { card, chips, latestCards } from "./pieces.js";
import { holdsCards, plan, seatsFromMine } from "./plan.js";
import { otherSeats, ownSeat } from "./players.js";
import { bigButtons } from "./racing.js";
import { hasSheet, sheet, unfoldButton } from "./sheet.js";
import { sortOtherwise } from "./sorting.js";
import { standing } from "./standing.js";
import { mySeat, nameOf, sentence, state } from "./state.js";
import { Targets } from "./targets.js";
import { word } from "./words.js";
import { zoneGroup } from "./zones.js";

// By the number of players: where each one's card lies, from the left and from the top. One's own comes first.
const RINGS = {
  3: [{ order: 1, down: 2 }, { order: 0 }, { order: 2 }],
  4: [{ order: 2, down: 2 }, { order: 0, down: 1 }, { order: 1 }, { order: 3, down: 1 }],
};
const MOST_THUMBNAILS = 8;
const ICONS = {
  look: "M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5 21 21",
  sort: "M7 20V4M3 8l4-4 4 4M17 4v16M13 16l4 4 4-4",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-5",
};

export function board() {
  if (!Array.prototype.findLast) return h("main.sheet", null, h("p.box", { role: "alert" }, word("page-old-browser")));
  const { view, must_move, race, opening } = state.frame;
  const [zones, targets] = [plan(), new Targets()];
  // The table comes before the tray, which takes whatever options are left.
  const held = zones.held && mySeat() !== null && hand(zones.held, targets);
  const own = ownSeat(zones, targets);
  const others = otherSeats(zones, targets);
  const isFanned = zones.shared.some((kind) => kind.layout === "fan");
  const centre = h("div.centre", { class: isFanned && "fanned" }, middle(zones, targets), own.spread);
  const table = [others, centre, own.strip];
  const isCovered = hasSheet() && !state.isSheetFolded;
  const inert = isCovered && "";
  const isDrafting = state.torn || state.draft?.step.kind || isInDoubt();
  const timer = race && h("span.timer", { key: opening, vars: { seconds: `${race}s` } });
  const isWatching = !state.roster.mine.length;
  return h(
    "main.board",
    {
      class: [must_move && "my-move", !held && "no-hand", isDrafting && "drafting", isWatching && "watching"],
      "aria-busy": Boolean(state.draft?.awaits),
    },
    h(
      "header",
      null,
      h("h1", { dir: "auto" }, state.kit.title),
      view.round > 1 && h("span.round", null, word("page-round", { round: view.round })),
      menu(),
    ),
    h("div.felt", { inert }, standing(), h("div.table", null, h("div.cloth", null, table), shownCards())),
    h(
      "div.talk",
      { inert },
      h("section.news", { "aria-label": word("page-news") }, state.frame.told.map(deed)),
      h("div.ask", null, h("p.prompt", { tabindex: -1 }, sentence(prompt()), timer), tools(held, isDrafting)),
      h("footer", null, hasSheet() ? unfoldButton() : [tray(targets), bigButtons(Boolean(zones.held))]),
    ),
    held && h("section.holding", { inert }, held),
    isCovered && sheet(),
  );
}

function middle({ shared, central }, targets) {
  const seats = seatsFromMine();
  const { clockwise } = state.frame.view;
  const piles = [...shared.map((kind) => zoneGroup(kind, null, targets)), ...latestCards()].filter(Boolean);
  const turning = {
    key: clockwise,
    role: "img",
    "aria-label": word(clockwise ? "page-clockwise" : "page-counter-clockwise"),
  };
  const direction = state.kit.reverses && seats.length > 2 && h("span.chip.direction", turning, clockwise ? "↻" : "↺");
  const hasChips = direction || state.kit.variables.some((kind) => !kind.each && !holdsCards(kind));
  const isLed = central || shared.some((kind) => kind.layout !== "stack" && !kind.family);
  return h(
    "section.middle",
    { "aria-label": word("page-middle"), class: isLed && "led" },
    h("div.piles", null, piles, central && centralZones(central, seats, targets)),
    hasChips && h("div.chips", null, chips(null), direction),
  );
}

/** Each player's card lies on that player's side. */
function centralZones(kind, seats, targets) {
  const placed = (seat, at) =>
    h(
      "div.place",
      { key: seat, vars: RINGS[seats.length]?.[at] ?? { order: at || seats.length } },
      zoneGroup(kind, seat, targets, seat === mySeat() ? word("page-you") : nameOf(seat)),
    );
  return h("div.central", null, seats.map(placed));
}

const shownCards = () =>
  state.shown.length > 0 &&
  h(
    "div.shown",
    null,
    state.shown.map((id) => card(id)),
  );

function deed({ lines, cards, weight, rank }) {
  const thumbnails = cards.slice(0, MOST_THUMBNAILS).map((id) => card(id));
  return h(
    "p",
    { class: [!rank && "newest", weight && "weighty"], "data-rank": rank },
    lines.map((line) => [sentence(line), " "]),
    cards.length > 0 &&
      h("button.thumbs", { onclick: () => lookThrough(cards) }, thumbnails, cards.length > MOST_THUMBNAILS && "…"),
  );
}

function tools(hasHand, isDrafting) {
  const tool = (name, onclick, disabled) => {
    const drawing = `<path d="${ICONS[name]}" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>`;
    const src = svgUrl(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${drawing}</svg>`);
    const label = word(`page-${name}`);
    const props = { key: name, onclick, disabled, "aria-label": label, title: label };
    return h("button.tool", props, h("img", { src, alt: "" }));
  };
  const asking = (type) => tool(type, () => state.send({ type }));
  const { alone } = state.roster;
  const isSortable = hasHand && state.kit.orders.length > 1 && plan().held.visible !== "others";
  return h(
    "div.tools",
    { class: isSortable && alone && "many" },
    isSortable && tool("sort", sortOtherwise, Boolean(isDrafting || state.draft)),
    tool("look", lookRound),
    alone && [asking("hint"), asking("undo")],
  );
}
