// What this page knows, and the few questions that every part of it asks.

import { h } from "./dom.js";

export const state = {
  kit: null, // the game's drawings and labels
  cards: new Map(),
  roster: null, // who sits where
  frame: null, // the game as it is shown, which lags behind the server during a pause
  shownAt: 0, // when the frame's opening first appeared
  news: [],
  roundScores: null, // between rounds: the headline, and the points by seat
  shown: null, // cards that a rule is showing
  calls: new Map(), // by seat: what it has just called out
  pick: null, // a move that is half chosen
  linked: true,
  closed: "",
  on: {}, // by type of frame: who hears it
  send: () => {},
  draw: () => {},
};

export const mySeat = () => state.frame.view.seat;
export const nameOf = (seat) => state.frame.view.names[seat];
export const moveKind = (rule) => state.kit.moves.find((move) => move.rule === rule);
export const zoneAt = (name, owner, view = state.frame.view) =>
  view.zones.find((zone) => zone.name === name && zone.owner === owner);

/** A right-to-left name at the start of a sentence would turn the whole sentence round, unless it is set apart. */
export function sentence(text) {
  const names = state.frame.view.names.filter((name) => /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name));
  const [name] = names.filter((each) => text.includes(each)).sort((a, b) => b.length - a.length);
  return name ? text.split(name).flatMap((part, at) => [at > 0 && h("bdi", null, name), sentence(part)]) : text;
}

export const placeOf = ({ name, owner }) => `${name}/${owner ?? ""}`;

export function seesAll({ visible }, owner) {
  if (visible === "others") return mySeat() !== null && mySeat() !== owner;
  return visible === "everyone" || (visible === "owner" && owner === mySeat());
}
