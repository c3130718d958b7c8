// The players: each one's name, score, variables and zones.

import { capital, h } from "./dom.js";
import { avatar, chips } from "./pieces.js";
import { seatsFromMine, zonesAt } from "./plan.js";
import { mySeat, nameOf, state } from "./state.js";
import { word } from "./words.js";
import { isSpread, zoneGroup } from "./zones.js";

const TEAM_COLOURS = ["#7cc4ff", "#ff9d6e", "#c9a6ff", "#9fe59a", "#ff9fd0"];
const MOST_UNCROWDED = 4;

function teamOf(seat) {
  const teams = state.frame.view.teams ?? [];
  const at = teams.findIndex((team) => team.includes(seat));
  if (teams.length < 2 || at < 0 || teams.every((team) => team.length < 2)) return {};
  const isPartner = seat !== mySeat() && teams[at].includes(mySeat());
  const note = isPartner ? word("page-partner") : mySeat() === null && word("page-team", { number: at + 1 });
  return { colour: TEAM_COLOURS[at % TEAM_COLOURS.length], note };
}

function isAwaited(seat) {
  const { view, race } = state.frame;
  return race ? view.turn === seat : view.waiting_for.includes(seat);
}

function plate(seat) {
  const { bot, here } = state.roster.seats[seat];
  const call = state.calls.get(seat);
  const notes = [
    state.kit.scored && word("page-points", { count: state.frame.view.scores[seat] }),
    !bot && !here ? word("page-away") : teamOf(seat).note || (bot && word("page-bot")),
  ].filter(Boolean);
  return h(
    "div.plate",
    null,
    avatar(nameOf(seat), seat),
    h("span.who", null, h("bdi", null, nameOf(seat)), h("small", null, notes.join(" · "))),
    isAwaited(seat) && h("span.pointer", { role: "img", "aria-label": word("page-to-move") }),
    call && h("span.call", { "aria-hidden": true }, word("page-call", { move: capital(call.label) })),
  );
}

/** A zone beside a player's main one takes up room only while it holds cards. */
function worthShowing({ seated, held }, seat) {
  const isSteady = (kind) => kind.family || kind.layout === "grid" || (!held && kind.layout === "stack");
  return seated.filter((kind, at) => at === 0 || isSteady(kind) || zonesAt(kind, seat).some(({ count }) => count));
}

export function otherSeats(zones, targets) {
  const { seated } = zones;
  const seats = seatsFromMine().filter((seat) => seat !== mySeat());
  const vars = { seats: seats.length, "half-seats": Math.ceil(seats.length / 2) };
  const isOpen = (kind) =>
    kind.family ||
    (kind.layout !== "stack" && (kind.layout !== "row" || ["everyone", "others", "team"].includes(kind.visible)));
  const classes = [
    seats.length > MOST_UNCROWDED && "crowded",
    seated.length < 2 && "plain",
    seated.some(isOpen) && "open",
  ];
  return (
    seats.length > 0 &&
    h(
      "section.others",
      { "aria-label": word("page-others"), class: classes, vars },
      seats.map((seat) => otherSeat(seat, zones, targets)),
    )
  );
}

function otherSeat(seat, zones, targets) {
  const tap = targets.seat(seat);
  const { colour } = teamOf(seat);
  return h(
    "div.seat",
    {
      key: seat,
      role: "group",
      "aria-label": nameOf(seat),
      "data-seat": seat,
      class: [isAwaited(seat) && "awaited", tap && "target", colour && "teamed"],
      vars: { team: colour },
    },
    plate(seat),
    h(
      "div.holdings",
      null,
      worthShowing(zones, seat).map((kind) => zoneGroup(kind, seat, targets)),
    ),
    h("div.chips", null, chips(seat)),
    tap && h("button.cover", { ...tap, tabindex: -1, "aria-label": nameOf(seat) }),
  );
}

/** One's own zones but the hand: those that are `spread` lie large beside the middle, and the rest by one's name. */
export function ownSeat(zones, targets) {
  const seat = mySeat();
  if (seat === null) return {};
  const kinds = worthShowing(zones, seat).filter((kind) => kind !== zones.held);
  const isLarge = (kind) =>
    kind.layout === "stack" && !kind.family
      ? kind.chosen_from
      : isSpread(kind, seat) && (kind.chosen_from || kind.family || kind.layout !== "row");
  const draw = (some) => some.map((kind) => zoneGroup(kind, seat, targets)).filter(Boolean);
  const large = draw(kinds.filter(isLarge));
  const { colour } = teamOf(seat);
  return {
    spread: large.length > 0 && h("section.mine", { "aria-label": word("page-your-cards") }, large),
    strip: h(
      "section.own",
      { "aria-label": nameOf(seat), "data-seat": seat, class: colour && "teamed", vars: { team: colour } },
      plate(seat),
      h("div.chips", null, chips(seat)),
      h("div.holdings", null, draw(kinds.filter((kind) => !isLarge(kind)))),
    ),
  };
}
