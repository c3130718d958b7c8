// @ts-check
// The table in play. From the top: the others, the middle, what has happened, what to do, and one's own hand.

/** @import { News } from "./types.js" */
import { chime, hasSound, switchSound, toast } from "./announce.js";
import { isDrafting } from "./choosing.js";
import { prompt, tray } from "./controls.js";
import { h, svgUrl } from "./dom.js";
import { hand, ordersOf, sortOtherwise } from "./hand.js";
import { lookRound, lookThrough } from "./look.js";
import { menu } from "./menu.js";
import { card, chips, dice, latestCards, track } from "./pieces.js";
import { otherSeats, ownSeat, seatsFromMine } from "./players.js";
import { quickButtons } from "./racing.js";
import { sheet, unfoldButton } from "./sheet.js";
import { standing } from "./standing.js";
import { nameOf, ownHand, scene, sentence, state } from "./state.js";
import { Targets } from "./targets.js";
import { word } from "./words.js";
import { families, legend, zoneGroup } from "./zones.js";

// By the number of players: where each one's card lies, from the left and from the top. One's own comes first.
const RINGS = {
  3: [{ order: 1, down: 2 }, { order: 0 }, { order: 2 }],
  4: [{ order: 2, down: 2 }, { order: 0, down: 1 }, { order: 1 }, { order: 3, down: 1 }],
};
const MOST_THUMBNAILS = 8;
const SPEAKER = "M3 9.5h4L12 5v14l-5-4.5H3z";
const ICONS = {
  look: "M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5 21 21",
  sort: "M7 20V4M3 8l4-4 4 4M17 4v16M13 16l4 4 4-4",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-5",
  sound: `${SPEAKER}M15.5 9q2 3 0 6M18.5 6q5 6 0 12`,
  silence: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
};

export function board() {
  if (!Array.prototype.findLast) return h("main.sheet", null, h("p.box", { role: "alert" }, word("page-old-browser")));
  const { mood, race, opening, heading, goal, reminder, shown, news, seat, fault } = scene();
  const [targets, zone] = [new Targets(), ownHand()];
  // The table comes before the tray, which takes whatever options are left.
  const held = zone && hand(zone, targets);
  const own = ownSeat(targets);
  const isFanned = scene().zones.some(({ role, layout }) => role === "shared" && layout === "fan");
  const centre = h("div.centre", { class: isFanned && "fanned" }, middle(targets), own.spread);
  const table = [otherSeats(targets), scene().tracks.map(track), centre, own.strip];
  const hasSheet = Boolean(scene().sheet || fault);
  const isCovered = hasSheet && !state.isSheetFolded;
  const inert = isCovered && "";
  const isDue = seat !== null && (mood === "turn" || mood === "race");
  const timer = race && h("span.timer", { key: opening, vars: { seconds: `${race}s` } });
  const aims = [...heading, goal].filter(Boolean).map((text) => h("span", null, sentence(text)));
  return h(
    "main.board",
    {
      class: [
        isDue && "my-move",
        !held && "no-hand",
        isDrafting() && "drafting",
        !state.roster.mine.length && "watching",
      ],
      "aria-busy": Boolean(state.draft?.awaits),
    },
    h("header", null, h("h1", { dir: "auto" }, state.kit.title), menu(soundSwitch())),
    h("div.notices", null, standing()),
    h(
      "div.felt",
      { inert },
      aims.length > 0 && h("p.goal", null, aims),
      h(
        "div.table",
        null,
        h("div.cloth", null, table),
        shown.length > 0 &&
          h(
            "div.shown",
            null,
            shown.map((view) => card(view)),
          ),
      ),
    ),
    h(
      "div.talk",
      { inert },
      h("section.news", { "aria-label": word("page-news") }, news.map(newsItem)),
      reminder && h("p.reminder", null, sentence(reminder)),
      h("div.ask", null, h("p.prompt", { tabindex: -1 }, sentence(prompt()), timer), tools()),
      h("footer", null, hasSheet ? !isCovered && unfoldButton() : [tray(targets), quickButtons()]),
    ),
    held && h("section.holding", { inert }, held),
    isCovered && sheet(),
  );
}

/** @param {Targets} targets */
function middle(targets) {
  const { clockwise, variables, zones } = scene();
  const shared = families(({ role }) => role === "shared");
  const hasCentre = zones.some(({ role }) => role === "centre");
  const turning = {
    key: clockwise,
    role: "img",
    "aria-label": word(clockwise ? "page-clockwise" : "page-counter-clockwise"),
  };
  const direction = clockwise !== null && h("span.chip.direction", turning, clockwise ? "↻" : "↺");
  const hasChips = direction || variables.some(({ owner, cards }) => owner === null && !cards);
  const isLed = hasCentre || shared.some(([{ layout, index }]) => layout !== "stack" && index === null);
  const piles = shared.map((members) => zoneGroup(members, targets));
  return h(
    "section.middle",
    { "aria-label": word("page-middle"), class: isLed && "led" },
    h("div.piles", null, piles, latestCards(), hasCentre && centralZones(targets), dice(null)),
    hasChips && h("div.chips", null, chips(null), direction),
    legend(),
  );
}

/**
 * Each player's card lies on that player's side.
 * @param {Targets} targets
 */
function centralZones(targets) {
  const seats = seatsFromMine();
  const placed = (seat, at) =>
    h(
      "div.place",
      { key: seat, vars: RINGS[seats.length]?.[at] ?? { order: at || seats.length } },
      families((zone) => zone.role === "centre" && zone.owner === seat).map((members) =>
        zoneGroup(members, targets, seat === scene().seat ? word("page-you") : nameOf(seat)),
      ),
    );
  return h("div.central", null, seats.map(placed));
}

/** @param {News} news */
function newsItem({ lines, cards, mine, rank }) {
  const thumbnails = cards.slice(0, MOST_THUMBNAILS).map((view) => card(view));
  return h(
    "p",
    { class: [!rank && "newest", mine && "weighty"], "data-rank": rank },
    lines.map((line) => [sentence(line), " "]),
    cards.length > 0 &&
      h("button.thumbs", { onclick: () => lookThrough(cards) }, thumbnails, cards.length > MOST_THUMBNAILS && "…"),
  );
}

/** @type {(icon: keyof typeof ICONS, label: string, props: object) => any} */
function tool(icon, label, props) {
  const drawing = `<path d="${ICONS[icon]}" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>`;
  const src = svgUrl(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${drawing}</svg>`);
  return h("button.tool", { key: label, "aria-label": label, title: label, ...props }, h("img", { src, alt: "" }));
}

function soundSwitch() {
  const onclick = () => {
    switchSound();
    toast(word(hasSound() ? "page-sound-on" : "page-sound-off"));
    chime("turn");
    state.draw();
  };
  const props = { onclick, "aria-pressed": hasSound() };
  return scene().seats.length > 1 && tool(hasSound() ? "sound" : "silence", word("page-sound"), props);
}

/** A choice in the making has the whole width for its prompt, which may be a card's text. */
function tools() {
  const zone = ownHand();
  const asking = (type) => tool(type, word(`page-${type}`), { onclick: () => state.send({ type }) });
  const isIdle = !isDrafting();
  return h(
    "div.tools",
    null,
    isIdle &&
      zone &&
      ordersOf(zone).length > 1 &&
      tool("sort", word("page-sort"), { onclick: () => sortOtherwise(zone) }),
    tool("look", word("page-look"), { onclick: lookRound }),
    isIdle && scene().can_undo && [asking("hint"), asking("undo")],
  );
}
