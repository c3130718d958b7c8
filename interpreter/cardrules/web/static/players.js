// @ts-check
// The players: each one's name, score, variables and zones.

/** @import { ZoneView } from "./types.js" */
/** @import { Targets } from "./targets.js" */
import { h } from "./dom.js";
import { avatar, chips, dice } from "./pieces.js";
import { nameOf, ownHand, scene, state } from "./state.js";
import { word } from "./words.js";
import { families, isSpread, zoneGroup } from "./zones.js";

const TEAM_COLOURS = ["#7cc4ff", "#ff9d6e", "#c9a6ff", "#9fe59a", "#ff9fd0"];
const MOST_UNCROWDED = 4;

/** Every seat clockwise, starting with this page's own. */
export function seatsFromMine() {
  const { seats, seat } = scene();
  return seats.map((_, at) => (at + (seat ?? 0)) % seats.length);
}

/** @param {number} seat */
function teamOf(seat) {
  const { seats, seat: reader } = scene();
  const { team } = seats[seat];
  if (team === null) return {};
  const isPartner = reader !== null && seat !== reader && seats[reader].team === team;
  const note = isPartner ? word("page-partner") : reader === null && word("page-team", { number: team });
  return { colour: TEAM_COLOURS[(team - 1) % TEAM_COLOURS.length], note };
}

/** @param {number} seat */
function plate(seat) {
  const { bot, here } = state.roster.seats[seat];
  const { name, score, active } = scene().seats[seat];
  const notes = [
    score !== null && word("page-points", { count: score }),
    !bot && !here ? word("page-away") : teamOf(seat).note || (bot && word("page-bot")),
  ].filter(Boolean);
  return h(
    "div.plate",
    null,
    avatar(name, seat),
    h("span.who", null, h("bdi", null, name), h("small", null, notes.join(" · "))),
    active && h("span.pointer", { role: "img", "aria-label": word("page-to-move") }),
  );
}

/**
 * It takes no room, and lies below or beside the name.
 * @param {number} seat
 */
function bubble(seat) {
  const said = state.bubbles.get(seat);
  const props = { key: said?.text, class: said?.isCall && "call", dir: "auto" };
  return h("span.voice", { "aria-hidden": true }, said && h("span.bubble", props, said.text));
}

/** @type {(seat: number) => ZoneView[][]} */
const zonesAt = (seat) => families((zone) => zone.seat === seat && zone.role !== "centre");

/**
 * A zone beside a player's main one takes up room only while it holds cards.
 * @param {number} seat
 */
function worthShowing(seat) {
  const hasHands = scene().zones.some(({ role, layout }) => role === "hand" && layout === "row");
  /** @param {ZoneView} zone */
  const isSteady = ({ role, index, layout }) =>
    role === "hand" || index !== null || layout === "grid" || (!hasHands && layout === "stack");
  return zonesAt(seat).filter(([zone], at) => (at === 0 && !hasHands) || isSteady(zone) || zone.cards.length);
}

/** @param {Targets} targets */
export function otherSeats(targets) {
  const seats = seatsFromMine().filter((seat) => seat !== scene().seat);
  if (!seats.length) return null;
  const zones = zonesAt(seats[0]);
  const isOpen = zones.some(
    ([{ index, layout, open }]) => index !== null || (layout === "row" ? open : layout !== "stack"),
  );
  return h(
    "section.others",
    {
      "aria-label": word("page-others"),
      class: [
        seats.length > MOST_UNCROWDED && "crowded",
        zones.length < 2 && "plain",
        isOpen && "open",
        seats.length === 1 && "lone",
      ],
      vars: { seats: seats.length, "half-seats": Math.ceil(seats.length / 2) },
    },
    seats.map((seat) => otherSeat(seat, targets)),
  );
}

/** @type {(seat: number, targets: Targets) => any} */
function otherSeat(seat, targets) {
  const tap = targets.seat(seat);
  const { colour } = teamOf(seat);
  return h(
    "div.seat",
    {
      key: seat,
      role: "group",
      "aria-label": nameOf(seat),
      "data-seat": seat,
      class: [scene().seats[seat].active && "awaited", tap && "target", colour && "teamed"],
      vars: { team: colour },
    },
    tap && h("button.cover", { ...tap, tabindex: -1, "aria-label": nameOf(seat) }),
    plate(seat),
    bubble(seat),
    h(
      "div.holdings",
      null,
      worthShowing(seat).map((members) => zoneGroup(members, targets)),
      dice(seat),
    ),
    h("div.chips", null, chips(seat)),
  );
}

/**
 * One's own zones but the hand: those that are `spread` lie large beside the middle, and the rest by one's name.
 * @param {Targets} targets
 */
export function ownSeat(targets) {
  const { seat } = scene();
  if (seat === null) return {};
  const zones = worthShowing(seat).filter(([zone]) => zone !== ownHand());
  /** @param {ZoneView[]} members */
  const isLarge = ([zone]) =>
    zone.layout === "stack" && zone.index === null
      ? zone.chosen
      : isSpread(zone) && (zone.chosen || zone.index !== null || zone.layout !== "row" || zone.role === "beside");
  const draw = (some) => some.map((members) => zoneGroup(members, targets));
  const large = draw(zones.filter(isLarge));
  const { colour } = teamOf(seat);
  return {
    spread: large.length > 0 && h("section.mine", { "aria-label": word("page-your-cards") }, large),
    strip: h(
      "section.own",
      { "aria-label": nameOf(seat), "data-seat": seat, class: colour && "teamed", vars: { team: colour } },
      plate(seat),
      h("div.chips", null, chips(seat)),
      bubble(seat),
      h("div.holdings", null, draw(zones.filter((members) => !isLarge(members))), dice(seat)),
    ),
  };
}
