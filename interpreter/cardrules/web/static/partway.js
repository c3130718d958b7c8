// The table in the middle of a move, worked out from the frame on show and the move's first events.

import { spotsOf, zoneKind } from "./plan.js";
import { mySeat, state, zoneOf } from "./state.js";

const POINTS = ["move", "say"];

/** There is nothing to do in it. `coming` is the frame that the events belong to. */
export function partway(coming, events) {
  const view = structuredClone(state.frame.view);
  for (const event of events) {
    if (event.type === "score") view.scores[event.seat] = event.score;
    if (event.type === "cards") transfer(view, event, coming.view);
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
  if (!found) return;
  const shown = face_up || seesAll(found, view) ? card : null;
  lay(
    found,
    placesOf(found).map((place, at) => (at === position ? { ...place, card: shown } : place)),
  );
}

function transfer(view, { from, to, cards, count, under }, after) {
  const [source, target] = [zoneOf(from, view), zoneOf(to, view)];
  if (!source || !target) return; // the zone of a team that this move forms
  const left = placesOf(source);
  for (let at = 0; at < count; at++) {
    const known = left.findLastIndex(({ card }) => card === cards[at]);
    left.splice(known < 0 ? left.findLastIndex(({ card }) => !card) : known, 1);
  }
  lay(source, left);
  const isOpen = seesAll(target, view) || (zoneKind(to.name).visible === "top" && !under);
  const seen = (card) => (card && (isOpen || zoneOf(to, after)?.cards.includes(card)) ? card : null);
  const come = Array.from({ length: count }, (_, at) => ({ card: seen(cards.at(at - count)) }));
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
