// Decides where each zone goes, from nothing but what the rules say of it.

import { mySeat, seesAll, state } from "./state.js";

export const holdsCards = ({ kind }) => kind === "card" || kind === "cards";

export function plan() {
  const { zones, variables } = state.kit;
  const drawn = zones.filter((zone) => zone.layout !== "hidden");
  const isOpen = (zone) => zone.visible === "everyone" || zone.visible === "top";
  const shared = drawn.filter((zone) => !zone.each);
  const personal = drawn.filter((zone) => zone.each);
  // With nothing else to look at, the middle gets the first zone that each player has face up.
  const hasFocus = shared.length > 0 || variables.some((variable) => holdsCards(variable));
  const central = hasFocus ? undefined : personal.find(isOpen);
  const seated = personal.filter((zone) => zone !== central);
  const rows = seated.filter((zone) => zone.layout === "row" && mySeat() !== null && seesAll(zone, mySeat()));
  return {
    shared,
    central,
    seated,
    hand: rows.find((zone) => zone.chosen_from) ?? rows.find((zone) => zone.visible === "owner"),
  };
}

/** Every seat clockwise, starting with this page's own. */
export function seatsFromMine() {
  const { names } = state.frame.view;
  return names.map((_, at) => (at + (mySeat() ?? 0)) % names.length);
}
