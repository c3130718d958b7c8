// The order of one's own hand: by one of the cards' attributes, which this device remembers for each game.

import { toast } from "./announce.js";
import { recall, remember } from "./server.js";
import { state } from "./state.js";
import { word } from "./words.js";

const keptAs = () => `order ${state.kit.title}`;

function current() {
  const kept = recall(keptAs());
  return Math.max(0, state.kit.orders.findIndex(({ name }) => name === kept));
}

/** Cards that are alike in the attribute keep the deck's order. */
export function sortSpots(spots) {
  const values = state.kit.orders[current()]?.values ?? [];
  const rank = (face) => (values.findIndex((value) => face.values.includes(value)) + 1 || values.length + 1);
  const faceOf = (spot) => state.cards.get(spot.card);
  spots.sort((a, b) => rank(faceOf(a)) - rank(faceOf(b)) || faceOf(a).place - faceOf(b).place);
}

export function sortOtherwise() {
  const { orders } = state.kit;
  const { name, label } = orders[(current() + 1) % orders.length];
  remember(keptAs(), name);
  toast(word("page-sorted", { attribute: label }));
  state.draw();
}
