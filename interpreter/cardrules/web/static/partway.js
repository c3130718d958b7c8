// The table in the middle of a move, worked out from the frame on show and the move's first events.

import { spotsOf, zoneKind } from "./plan.js";
import { mySeat, state, zoneOf } from "./state.js";

const POINTS = ["move", "say"];

/** There is nothing to do in it. `coming` is the frame that the events belong to. */
export function partway(coming, events) {
  const view = structuredClone(state.frame.view);
  for (const event of events) {
    if (event.type === "score") view.scores[event.seat] = event.score;
    if (event.type === "cards") transfer(view, event);
    if (event.type === "turn") turn(view, event);
  }
  // A new round has already swept away the deeds of this one.
  const lines = events.filter(({ type, minor }) => POINTS.includes(type) && !minor).map(({ text }) => text);
  const last = lines.length ? [{ lines, cards: [], rank: 0 }] : state.frame.told;
  return {
    ...state.frame,
    view: { ...view, waiting_for: [] },
    told: coming.view.round === view.round ? coming.told : last,
    offers: [],
    pressed: [],
    must_move: false,
    race: null,
    isPartway: true,
  };
}

function lay(zone, places) {
  Object.assign(zone, { places, count: places.length, cards: places.map(({ card }) => card).filter(Boolean) });
}

const placesOf = (zone) => spotsOf(zone).map(({ card, marks }) => ({ card, marks }));

function turn(view, { zone, position, card, face_up }) {
  const found = zoneOf(zone, view);
  const shown = face_up || seesAll(found, view) ? card : null;
  lay(
    found,
    placesOf(found).map((place, at) => (at === position ? { ...place, card: shown } : place)),
  );
}

function transfer(view, { from, to, cards, count, under, face_up }) {
  const [source, target] = [zoneOf(from, view), zoneOf(to, view)];
  const left = placesOf(source);
  for (let at = 0; at < count; at++) {
    const known = left.findLastIndex(({ card }) => card === cards[at]);
    left.splice(known < 0 ? left.findLastIndex(({ card }) => !card) : known, 1);
  }
  lay(source, left);
  const isSeen = face_up || seesAll(target, view) || (zoneKind(to.name).visible === "top" && !under);
  const come = Array.from({ length: count }, (_, at) => ({ card: (isSeen && cards.at(at - count)) || null }));
  lay(target, under ? [...come, ...placesOf(target)] : [...placesOf(target), ...come]);
}

function seesAll({ name, owner, team }, view) {
  const { visible } = zoneKind(name);
  const isOwner = team?.includes(mySeat()) ?? owner === mySeat();
  if (visible === "everyone" || mySeat() === null) return visible === "everyone";
  if (visible === "team")
    return isOwner || view.teams?.some((seats) => seats.includes(owner) && seats.includes(mySeat()));
  return visible === (isOwner ? "owner" : "others");
}
