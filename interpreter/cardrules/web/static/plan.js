// Decides where each zone goes, from nothing but what the rules say of it.

import { mySeat, state } from "./state.js";

export const holdsCards = ({ kind }) => kind === "card" || kind === "cards";
export const zoneKind = (name) => state.kit.zones.find((kind) => kind.name === name);

/** `held` is the kind of zone that is a player's hand. `central` lies in the middle, with a place for each player. */
export function plan() {
  const { zones, variables } = state.kit;
  const drawn = zones.filter((kind) => kind.layout !== "hidden");
  const shared = drawn.filter((kind) => !kind.each);
  const personal = drawn.filter((kind) => kind.each);
  const single = personal.filter((kind) => !kind.family && !kind.of_team);
  const rows = single.filter((kind) => kind.layout === "row");
  const isSecret = (kind) => ["owner", "team", "others"].includes(kind.visible);
  const held =
    rows.find((kind) => kind.chosen_from && isSecret(kind)) ??
    rows.find((kind) => kind.chosen_from && kind.visible === "everyone") ??
    rows.find((kind) => kind.visible === "owner");
  const hasFocus = shared.length > 0 || variables.some(holdsCards);
  const isOpen = (kind) => kind !== held && ["everyone", "top"].includes(kind.visible);
  const central = hasFocus ? held && rows.find((kind) => isOpen(kind) && kind.played_to) : single.find(isOpen);
  return { shared, central, held, seated: personal.filter((kind) => kind !== central) };
}

/** Every seat clockwise, starting with this page's own. */
export function seatsFromMine() {
  const { names } = state.frame.view;
  return names.map((_, at) => (at + (mySeat() ?? 0)) % names.length);
}

/** The zones of one kind that lie at a seat, or with null in the middle. One's own team's lie at one's own seat. */
export const zonesAt = (kind, seat) =>
  state.frame.view.zones.filter(
    ({ name, owner, team }) => name === kind.name && (team?.includes(mySeat()) ? mySeat() : owner) === seat,
  );

/** What the clues leave open is of no interest once everyone sees the card. */
function worthMarking(marks, zone) {
  if (zoneKind(zone.name).visible !== "everyone") return marks;
  const isClue = (name) => state.kit.marks.some((kind) => kind.name === name && kind.narrows);
  return Object.fromEntries(Object.entries(marks).filter(([name]) => !isClue(name)));
}

/** One for each card from the bottom. `card` is null where its face is not seen. */
export function spotsOf(zone) {
  return Array.from({ length: zone.count }, (_, position) => {
    const unseen = zone.count - zone.cards.length;
    const place = zone.places?.[position] ?? { card: zone.cards[position - unseen] };
    return { zone, position, card: place.card ?? null, marks: worthMarking(place.marks ?? {}, zone) };
  });
}
