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

/** The table behind a sheet: the cards that the rules showed at the end lie face up. */
export function laidOpen(frame, sheet) {
  const view = structuredClone(frame.view);
  for (const { zone, cards, lies_there } of sheet?.entries ?? []) {
    const found = lies_there && zoneOf(zone, view);
    const layout = found && zoneKind(zone.name).layout;
    // Where a card lies is not told, so only a row or a whole stack can be laid open.
    if (layout !== "row" && !(layout === "stack" && cards.length === found.count)) continue;
    const [places, unseen] = [placesOf(found), [...cards]];
    for (const { card } of places) if (unseen.includes(card)) unseen.splice(unseen.indexOf(card), 1);
    for (const place of places) place.card ??= unseen.shift() ?? null;
    lay(found, places);
  }
  // No event tells what the last move did to a count, so one from before that move is left out.
  const isCount = ({ name }) => state.kit.variables.some((kind) => kind.name === name && kind.kind === "number");
  if (frame.isPartway) view.variables = view.variables.filter((variable) => !isCount(variable));
  return { ...frame, view };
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
